#include "model/sources/payload.h"
#include "tests/support/suite.h"

using namespace qs;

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
};

QS_SUITE(PayloadTest)
#include "payload_test.moc"
