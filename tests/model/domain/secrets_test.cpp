#include "model/domain/core/secrets.h"
#include "tests/support/suite.h"

using namespace qs;

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void theUsualFormsAreBlanked_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"secret_key=hunter2&kept",
              "AWS_SECRET_ACCESS_KEY=hunter2/x+y kept",
              "{\"private_key\": \"a \\\"b\\\" hunter2\", \"n\": \"kept\"}",
              "['client_secret' => 'a hunter2', 'kept']",
              "run --token hunter2 kept",
              "run --db-password 'a hunter2' kept",
              "[\n  \"--api-key\",\n  \"hunter2\",\n  \"kept\"\n]",
              "Cookie: a=1; sid=hunter2\nkept",
              "Set-Cookie: sid=hunter2; Secure\nkept",
              "{\"body\":\"{\\\"accessToken\\\":\\\"a hunter2\\\",\\\"n\\\":\\\"kept\\\"}\"}",
              "\"{\\\"a\\\":\\\"{\\\\\\\"Secret\\\\\\\":\\\\\\\"a hunter2\\\\\\\"}\\\",\\\"kept\\\"}\"",
              "{\"secrets\": {\"db\": [\"hunter2\"]}, \"kept\": 1}",
              "a:2:{s:8:\"password\";s:9:\"a hunter2\";s:4:\"kept\";}",
              "[apiKey] => hunter2\nkept",
              "<Password>a hunter2</Password>kept",
              "curl -u me:hunter2 kept",
              "Authorization: Bearer hunter2 kept",
              "sent Bearer hunter2abc, kept",
              "[{\"name\": \"API_TOKEN\", \"value\": \"hunter2\"}, \"kept\"]",
              "redis://:hunter2@h/kept",
              "amqp:\\/\\/u:hunter2@h\\/kept",
              "-----BEGIN RSA PRIVATE KEY-----\nab-c\nhunter2\n-----END RSA PRIVATE KEY-----kept",
              ":token=>\"hunter2\", kept",
              "kept \"password\": \"cut off in hunter2",
              "X-Api-Key: hunter2\r\nkept"})
            QTest::newRow(text) << text;
    }
    void theUsualFormsAreBlanked()
    {
        QFETCH(const QString, text);
        const QString blanked = withoutCredentials(text);
        QVERIFY2(!blanked.contains("hunter2") && blanked.contains("kept"), qPrintable(blanked));
    }

    void whatNamesACauseIsKept()
    {
        for (const char* text :
             {"KeyError: 'customer_id'", "duplicate key value violates unique constraint", "at Token.php:12",
              "TokenMismatchException: try again", "Token::refresh()", "--token --verbose"})
            QCOMPARE(withoutCredentials(text), text);
    }

    void aLongTextIsBlankedToItsEnd()
    {
        for (const char* filler : {"key", "\\", "token=\"\\n", "secret: {"})
            QVERIFY2(
                !withoutCredentials(QString(filler).repeated(50'000) + "\"\" \n\" pwd=hunter2").contains("hunter2"),
                filler);
    }
};

QS_SUITE(SecretsTest)
#include "secrets_test.moc"
