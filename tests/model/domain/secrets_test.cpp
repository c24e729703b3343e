#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/records/advice.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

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
              "https://hunter2@git.example/kept",
              "SyncJob/api_token/9f8ahunter2c5d4e3f2a/kept",
              "Charge/sk_live_51hunter2abcdefgh/kept",
              "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0In0.hunter2abcdefgh kept",
              "https://hooks.slack.com/services/T0/B0/hunter2 kept",
              "X-Api-Key: hunter2\r\nkept"})
            QTest::newRow(text) << text;
    }
    void theUsualFormsAreBlanked()
    {
        QFETCH(const QString, text);
        const QString blanked = withoutCredentials(text);
        QVERIFY2(!blanked.contains("hunter2") && blanked.contains("kept"), qPrintable(blanked));
        const QString name = SecretFilter().name(text);
        QVERIFY2(!name.contains("hunter2") && name.contains("kept"), qPrintable(name));
    }

    void whatNamesACauseIsKept()
    {
        for (const char* text : {"KeyError: 'customer_id'", "duplicate key value violates unique constraint",
                                 "at Token.php:12", "TokenMismatchException: try again", "Token::refresh()",
                                 "--token --verbose", "refresh_token_for_2fa_customers", "PasswordReset/01HV6Z3K"})
            QCOMPARE(withoutCredentials(text), text);
    }

    void halfACharacterHidesNoSecret()
    {
        QVERIFY(!withoutCredentials("token=hunter2 " + QString(QChar(0xd83d))).contains("hunter2"));
    }

    void namesStayDifferentAndStable()
    {
        const SecretFilter filter;
        QCOMPARE(filter.name("sync token=hunter2"), "sync token=***f52fbd32");
        QVERIFY(filter.name("sync token=hunter3") != filter.name("sync token=hunter2"));
        QCOMPARE(filter.name("sync token=***f52fbd32"), "sync token=***f52fbd32");
        QVERIFY(SecretFilter({}, "salt").name("token=hunter2") != filter.name("token=hunter2"));
        QCOMPARE(SecretFilter("s3cr3t!").name("lock-s3cr3t!"), "lock-***");
        QCOMPARE(SecretFilter("postgres").name("postgresql://postgres@db"), "postgresql://postgres@db");
    }

    void ourOwnWordsAreNoSecret()
    {
        const Phrase title = Tr::phrase("%Ln {job waits|jobs wait} for %1 keys: %2", nullptr, 3)
                                 .arg(2, listSome(QStringList{"a", "token=hunter2"}));
        QCOMPARE(SecretFilter().sentence(title), "3 jobs wait for 2 keys: a, token=***");
        QCOMPARE(Phrase::fromStored(SecretFilter().stored(title.stored())).text(),
                 "3 jobs wait for 2 keys: a, token=***f52fbd32");
    }

    void aSecretIsFoundInACommandHoweverItIsQuoted()
    {
        const auto commandsWith = [](const QString& key) {
            QStringList commands;
            for (const char* form :
                 {"free {key}", "Locks.free(key: {key:string})", "run 'Lock.where(key: {key:string}).delete_all'",
                  "run \"Lock.free({key:string})\"", "sql \"DELETE FROM locks WHERE key = {key:sql}\"",
                  "clear --regex '^{key:regex}$'"})
                commands << Advice{.command = form}.filled({{{"key", key}}}).command;
            return commands;
        };
        for (const QString key :
             {"a?token=hunter2", "{\"token\":\"hunter2\"}", "'token' => 'hunter2'", "token:\nhunter2",
              "\n'token': 'hunter-2'", "redis://u:hunter2@h", "Bearer hunter2abc"}) {
            for (const QString& command : commandsWith(key))
                QVERIFY2(SecretFilter().findsSecretIn(command), qPrintable(command));
        }
        for (const QString& command : commandsWith("a key: hunter2"))
            QVERIFY2(SecretFilter().findsSecretIn(command, {"a key: hunter2"}), qPrintable(command));
        for (const QString& command : commandsWith("SyncJob/Account/5512"))
            QVERIFY2(!SecretFilter().findsSecretIn(command, {"SyncJob/Account/5512", "token=other"}),
                     qPrintable(command));
    }

    void noBuiltInRemedyIsTakenForASecret()
    {
        const QRegularExpression command("command = (?|\"\"\"((?s).+?)\"\"\"|\"(.+)\"|'(.+)')");
        const QRegularExpression literal("[{]\\w+:(?:string|sql)[}]");
        const QRegularExpression word("[{]\\w+(?::\\w+)?[}]");
        int commands = 0;
        for (const QFileInfo& profile : QDir(QUEUESCOPE_TESTS "/../resources/profiles").entryInfoList({"*.toml"})) {
            for (const QRegularExpressionMatch& match :
                 command.globalMatch(QString(test::readFile(profile.filePath())))) {
                const QString filled = match.captured(1).replace(literal, "\"mail\"").replace(word, "mail");
                QVERIFY2(!SecretFilter().findsSecretIn(filled), qPrintable(filled));
                ++commands;
            }
        }
        QVERIFY(commands > 0);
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
