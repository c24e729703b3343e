#include "model/domain/search/matching.h"
#include "model/domain/search/typed_filter.h"
#include "model/sources/arguments/job_match.h"
#include "model/workspace/sources/saved_sources.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/runtime_fixture.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace qs;
using namespace qs::test;

namespace {

TypedFilter typedOnThursday(const QString& text)
{
    return parseFilter(text, toDateTime(parseInstant("2026-03-12T09:00:00Z")).toTimeZone(QTimeZone("Europe/Berlin")));
}

QString fieldsOfFound(const QJsonDocument& listing, const QStringList& names)
{
    QStringList all;
    for (const QJsonValue each : listing.array()) {
        for (const QString& name : names)
            all << each[name].toString();
    }
    return all.join(' ');
}

void saveForFinding(const QString& name, SourceConfig config)
{
    config.name = name;
    savedSources().save(config);
}

} // namespace

class FindTest : public QObject {
    Q_OBJECT
private slots:
    void anArgumentMatchesWholeInEveryEnvelope_data();

    void anArgumentMatchesWholeInEveryEnvelope()
    {
        QFETCH(const QByteArray, payload);
        QFETCH(const QString, typed);
        QFETCH(const QString, matched);
        JobQuery query = typedOnThursday(typed).jobsAt({});
        query.withArguments = true;
        Job job;
        QCOMPARE(admit(job, {payload}, query), !matched.isEmpty());
        QCOMPARE(job.matched, matched);
    }

    void termsAreToldFromText()
    {
        const Filter filter =
            typedOnThursday("SMTP state:Failed task:App::Mail 550 since:monday before:9:30 \"state\":DE").filter;
        QCOMPARE(filter.state, JobState::Failed);
        QCOMPARE(filter.task, "App::Mail");
        QCOMPARE(filter.text, "SMTP 550");
        QCOMPARE(filter.from, parseInstant("2026-03-08T23:00:00Z"));
        QCOMPARE(filter.to, parseInstant("2026-03-12T08:30:00Z"));
        QCOMPARE(filter.arguments, (QList<WantedArgument>{{"state", "DE"}}));
        for (const char* text : {"TypeError: x is 5", "App::Mail", "https://example.com/a", "12:30", "failed: no route",
                                 "key \"currency\" not found", "application_job.rb:14"})
            QCOMPARE(typedOnThursday(text).filter.text, text);
        for (const QString value : {"two words", "\"", "a,", ":a", ""})
            QCOMPARE(typedOnThursday(termOf("queue", value)).filter.queue, value);
        for (const char* wrong : {"order_id:", "state:broken", "since:soon", "since:1h before:2h"})
            QCOMPARE(failureOf([&] { typedOnThursday(wrong); }).kind(), ErrorKind::BadInput);
    }

    void findLooksEverywhereAndAnActionTakesOnlyTheArgument()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        RuntimeFixture mailer(db::Engine::Sqlite);
        QStringList orders;
        for (int each = 0; each < 3; ++each) {
            orders.prepend(
                shop.addJob({.state = JobState::Failed, .age = 3h - each * 1min, .payload = R"({"order_id": 48213})"}));
            shop.addJob({.state = JobState::Failed, .payload = R"({"order_id":148213})"});
        }
        shop.addFinishedJobs(6000);
        shop.addJob({.state = JobState::Failed, .age = 1min, .payload = R"({"order_id":7,"cents":48213})"});
        mailer.addJob({.payload = R"({"orderId":"48213","password":"hunter2"})"});
        saveForFinding("shop", configFor(shop));
        saveForFinding("mailer", configFor(mailer));
        saveForFinding("gone", {.address = {.database = shop.database().url() + ".gone"}});

        const Outcome found = ctl({"find", "48213", "--json"});
        QCOMPARE(found.status, 0);
        QCOMPARE(fieldsOfFound(QJsonDocument::fromJson(found.out.toUtf8()), {"source", "matched"}),
                 "mailer orderId shop cents shop order_id shop order_id shop order_id");
        QS_CONTAINS(found.err, "gone was not searched");
        QVERIFY(!found.out.contains("hunter2"));
        QCOMPARE(ctl({"find", "order_id:1"}).status, 3);
        QCOMPARE(fieldsOfFound(ctlJson({"find", "order_id:48213", "shop", "mailer", "--from", "2h"}), {"source"}),
                 "mailer");
        QCOMPARE(fieldsOfFound(ctlJson({"jobs", "shop", "--arg", "order_id=48213", "--limit", "1"}), {"id"}),
                 orders.first());
        QCOMPARE(fieldsOfFound(ctlJson({"jobs", "shop", "--search", "\"order_id\":48213"}), {"id"}), orders.join(' '));

        QS_CONTAINS(complaint({"find", "\"\"", "shop"}), "Say what to find");
        QS_CONTAINS(complaint({"find", "#1", "shop", "--state", "done"}), "alone");
        QS_CONTAINS(ctl({"find", "localhost:5432", "shop"}).err, "double quotes");
        QS_CONTAINS(complaint({"retry", "shop", "--arg", "order_id=", "--yes"}), "NAME=VALUE");
        QCOMPARE(ctlJson({"retry", "shop", "--arg", "order_id=48213", "--yes"})["applied"].toInt(), 3);
        QCOMPARE(fieldsOfFound(ctlJson({"jobs", "shop", "--state", "pending"}), {"id"}), orders.join(' '));
    }
};

// These rows stand after the class, because moc cannot read such raw strings.
void FindTest::anArgumentMatchesWholeInEveryEnvelope_data()
{
    QTest::addColumn<QByteArray>("payload");
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("matched");
    const auto row = [](const char* name, const QByteArray& payload, const char* typed, const char* matched) {
        QTest::newRow(name) << payload << typed << matched;
    };
    const QByteArray activeJob =
        R"({"job_class":"Mail","provider_job_id":77,"arguments":[{"_aj_globalid":"gid://shop/Order/48213"},)"
        R"({"locale":"de","_aj_ruby2_keywords":["locale"]}]})";
    const QByteArray php = R"(a:2:{s:8:"order_id";i:48213;s:4:"paid";b:1;})";
    row("spaced and quoted", "{ \"order_id\"\n:  \"48213\" }", "order_id:48213", "order_id");
    row("pasted JSON", R"({"order_id":48213})", R"("order_id": 48213,)", "order_id");
    row("escaped", R"({"url":"a\/\u00e4 b"})", "url:\"a/ä b\"", "url");
    row("encoded twice", R"("{\"order_id\":48213}")", "order_id=48213", "order_id");
    row("camel case", R"({"orderId":48213.0})", "order_id:48213", "orderId");
    row("longer", R"({"order_id":148213})", "order_id:48213", "");
    row("another's", R"({"order_id":1,"cents":48213,"parent_order_id":48213})", "order_id:48213", "");
    row("its own comes first", R"({"order_id":1,"previous":{"order_id":48213}})", "order_id:48213", "");
    row("nested", R"({"lines":[{"order_id":1},{"order_id":48213}]})", "order_id:48213", "lines.1.order_id");
    row("an object's id", R"({"order":{"id":48213}})", "order_id:48213", "order.id");
    row("a bare id", R"({"order":{"id":48213}})", "id:48213", "");
    row("far down a list", "{\"ids\":[" + QByteArray("1,").repeated(500) + "48213]}", "ids:48213", "ids.500");
    row("positional", R"([7,48213])", "1:48213", "1");
    row("another place", R"([7,48213])", "0:48213", "");
    row("GlobalID", activeJob, "order_id:48213 locale:de", "0");
    row("another model", activeJob, "user_id:48213", "");
    row("envelope", activeJob, "77", "");
    row("PHP", php, "order_id:48213 paid:true", "order_id");
    row("Laravel",
        R"({"displayName":"M","job":"x","data":{"commandName":"M","command":"O:1:\"M\":1:{s:10:\"\u0000*\u0000orderId\";i:48213;}"}})",
        "order_id:48213", "orderId");
    row("Messenger",
        R"(O:8:\"Envelope\":1:{s:17:\"\0Envelope\0message\";O:1:\"M\":1:{s:10:\"\0M\0orderId\";i:48213;}})",
        "order_id:48213", "orderId");
    row("a value", R"({"a":148213,"cents":48213})", "48213", "cents");
    row("in words", R"({"subject":"Your order #48213."})", "48213", "subject");
    row("in other numbers", R"({"a":148213,"b":1.48213,"c":"9fa48213e0"})", "48213", "");
}

QS_SUITE(FindTest)
#include "find_test.moc"
