#include "model/domain/comparison/comparison.h"
#include "model/sources/arguments/job_arguments.h"
#include "model/sources/payload.h"
#include "tests/support/suite.h"

using namespace qs;

namespace {

QString pairsIn(const QByteArray& payload, const QString& path = {})
{
    QStringList pairs;
    for (const Argument& each : argumentsIn(payload, path, SecretFilter("Our-Own-1")))
        pairs << each.name + '=' + each.value;
    return pairs.join(' ');
}

} // namespace

class PayloadTest : public QObject {
    Q_OBJECT
private slots:
    void jsonKeepsItsOrderDigitsAndText()
    {
        QCOMPARE(makeReadable("\xEF\xBB\xBF [1.10,-2E+3,null,{}] ").text, "[\n  1.10,\n  -2E+3,\n  null,\n  {}\n]");
        QCOMPARE(makeReadable(R"({"b":"\/\n\u0000","a":1,"b":true})").text,
                 "{\n  \"b\": \"/\\n\\u0000\",\n  \"a\": 1,\n  \"b\": true\n}");
    }

    void anythingButOneShallowObjectOrArrayIsText()
    {
        const auto nested = [](int depth) { return QByteArray(depth, '[') + QByteArray(depth, ']'); };
        QCOMPARE(makeReadable(nested(64)).format.text(), "JSON");
        for (const QByteArray& text : QByteArrayList{nested(65), nested(100'000), "17", "{} {}", "[1,", "[\"\xff\"]"})
            QCOMPARE(makeReadable(text).format.text(), "text");
    }

    void argumentsComeOutOfEachEnvelope_data();
    void argumentsComeOutOfEachEnvelope()
    {
        QFETCH(const QByteArray, payload);
        QTEST(pairsIn(payload), "pairs");
    }

    void aProfileMaySayWhereTheArgumentsAre()
    {
        QCOMPARE(pairsIn(R"({"trace":1,"call":{"with":{"a":2}}})", "call.with"), "a=2");
        QCOMPARE(pairsIn(R"({"trace":1,"body":"[2]"})", "body"), "0=2");
        QCOMPARE(pairsIn(R"({"trace":1})", "body"), "");
    }

    void argumentsHaveLimits()
    {
        const auto list = [](int size) { return '[' + QByteArray("1,").repeated(size - 1) + "1]"; };
        const auto nested = [](int depth) { return QByteArray(depth, '[') + '1' + QByteArray(depth, ']'); };
        QCOMPARE(argumentsIn(list(1000)).size(), mostArguments);
        QCOMPARE(argumentsIn('[' + list(1000) + ",2]").size(), mostElementsOfAList + 1);
        QCOMPARE(argumentsIn(list(longestPayloadWithArguments)).size(), 0);
        QCOMPARE(pairsIn(nested(deepestArgument)), "0.0.0.0.0.0=1");
        QCOMPARE(pairsIn(nested(deepestArgument + 1)), "");
        QCOMPARE(pairsIn(nested(100'000)), "");
        QCOMPARE(pairsIn("[\"" + QByteArray(5000, 'x') + "\"]"), "0=" + QString(longestArgument, 'x') + "…");
    }

    void aWorkersKeyMayTellItsHost()
    {
        HostFinder byRows(Fleet{.workers = {{.key = "key1", .host = "db-1"}}});
        QCOMPARE(byRows("key1"), "db-1");
        QCOMPARE(byRows("key2"), "");
        HostFinder hostOf(Fleet{});
        QStringList hosts;
        for (const char* key : {"8", "shop@10.0.0.3", "web_1_2026_11_12T19_15_50_418204", "web-2:4711", "web-3",
                                "worker-0a1b2c3d4e5f6a7b8c", ""})
            hosts << hostOf(key);
        QCOMPARE(hosts.join(','), ",10.0.0.3,web_1,web-2,web-3,,");
    }
};

// Outside the class, since moc cannot read some of these raw strings.
void PayloadTest::argumentsComeOutOfEachEnvelope_data()
{
    QTest::addColumn<QByteArray>("payload");
    QTest::addColumn<QString>("pairs");
    const auto row = [](const char* name, const QByteArray& payload, const QString& pairs) {
        QTest::newRow(name) << payload << pairs;
    };
    row("an object", R"({ "order_id" : 12345678901234567890, "to": "Zo\u00eb", "x": null, "_cron": {"ts": 1}})",
        "order_id=12345678901234567890 to=Zoë x=null");
    row("nested", R"({"from":{"city":"a","zip":1},"to":{"city":"b"},"user":{"id":7},"tags":["x","y"]})",
        "from.city=a zip=1 to.city=b user.id=7 tags.0=x tags.1=y");
    row("by place", R"([17,"mail",{"tenant":"acme"}])", "0=17 1=mail tenant=acme");
    row("Active Job",
        R"({"job_class":"J","job_id":"u","arguments":[{"_aj_globalid":"gid://shop/Order/48213"},)"
        R"({"mode":{"_aj_serialized":"ActiveJob::Serializers::SymbolSerializer","value":"fast"},"id":3,"_aj_ruby2_keywords":["mode","id"]}],"locale":"en"})",
        "0=Order/48213 mode=fast id=3");
    row("Laravel",
        R"({"displayName":"J","job":"H@call","data":{"commandName":"J","command":"O:1:\"J\":3:{s:8:\"\u0000*\u0000order\";)"
        R"(O:45:\"Illuminate\\Contracts\\Database\\ModelIdentifier\":2:{s:5:\"class\";s:9:\"App\\Order\";s:2:\"id\";i:7;})"
        R"(s:5:\"queue\";s:4:\"mail\";s:2:\"to\";s:4:\"Zo\u00eb\";}"}})",
        "order=Order/7 to=Zoë");
    row("Laravel, encrypted", R"({"displayName":"J","job":"H@call","data":{"commandName":"J","command":"eyJpdiI6"}})",
        "");
    row("Messenger",
        R"(O:36:\"Symfony\\Component\\Messenger\\Envelope\":2:{s:44:\"\0Symfony\\Component\\Messenger\\Envelope\0stamps\";a:0:{})"
        R"(s:45:\"\0Symfony\\Component\\Messenger\\Envelope\0message\";O:8:\"App\\Send\":1:{s:12:\"\0App\\Send\0to\";s:7:\"O\'Brien\";}})",
        "to=O'Brien");
    row("PHP", R"(a:2:{s:1:"n";d:1.5;s:3:"ids";a:1:{i:0;b:1;}})", "n=1.5 ids.0=true");
    row("YAML", "--- !ruby/struct:Note\n:to: 'it''s'\nnone:\nids: &1\n- 7\nagain: *1\n",
        "to=it's none=null ids.0=7 again=*1");
    row("YAML of Active Job",
        "--- !ruby/object:A::JobWrapper\njob_data:\n  job_class: J\n  arguments:\n  - _aj_globalid: gid://shop/Order/5\n",
        "0=Order/5");
    row("YAML of a record",
        "---\nuser: !ruby/object:User\n  concise_attributes:\n  - name: mail\n  - name: id\n    value_before_type_cast: 9\n",
        "user=User/9");
    row("broken YAML", "---\na: [1, {b\n", "");
    row("deep YAML", "---\na: " + QByteArray(100, '[') + QByteArray(100, ']'), "");
    row("a line", "order 17\n", "0=order 17");
    row("a number", "17", "0=17");
    row("nothing", "", "");
    row("broken", R"({"a":1,"b":)", "");
    row("Java", R"(\254\355\000\005t)", "");
    row("secrets",
        R"({"password":"a","credentials":{"user":"b"},"url":"https://u:c@h/","program":["x","--token","d"],)"
        R"("header":{"name":"Authorization","value":"e"},"note":"Our-Own-1"})",
        "password=*** user=*** url=https://u:***@h/ program.0=x program.1=--token program.2=*** name=Authorization value=*** note=***");
}

QS_SUITE(PayloadTest)
#include "payload_test.moc"
