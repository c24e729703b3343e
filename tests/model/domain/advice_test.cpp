#include "model/domain/records/advice.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace qs;
using namespace qs::test;

/// Each command is given to a real shell, which must pass the name on unchanged.
class AdviceTest : public QObject {
    Q_OBJECT

    static QString printed(const QString& argument, const QString& name)
    {
        const QString command = Advice{{}, "printf %s " + argument}.filled({{{"key", name}, {"queue", "q"}}}).command;
        if (command.isEmpty() || command.contains('\n'))
            throw std::runtime_error("Not one line: " + command.toStdString());
        return mustRun(name.endsWith('\n') ? "bash" : "sh", {"-c", command});
    }

private slots:
    void aNameArrivesWhole_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"mail", "größe", "my queue", "it's \"so\"", "two\nlines", "ends\n", "-n\t50%s\\n",
                                 "$(echo x) `echo y` #{z} !", "{queue}", "a\u202eb", "(a.b)*[c]"})
            QTest::newRow(name) << QString::fromUtf8(name);
    }

    void aNameArrivesWhole()
    {
        QFETCH(const QString, name);
        QCOMPARE(printed("{key}", name), name);
        for (const QString quote : {"'", "\""}) {
            const QString literal = printed(quote + "[{key:string}]" + quote, name);
            QCOMPARE(QJsonDocument::fromJson(literal.toUtf8())[0].toString(), name);
            QVERIFY(!literal.contains("#{"));
            QCOMPARE(printed(quote + "{key:sql}" + quote, name), '\'' + QString(name).replace('\'', "''") + '\'');
            const QRegularExpression pattern("\\A" + printed(quote + "{key:regex}" + quote, name) + "\\z");
            QVERIFY(name.contains(pattern));
            QVERIFY(!QString(name).replace('.', 'x').append('x').contains(pattern));
        }
    }

    void insideQuotesAndWithNoFormOnlyAHarmlessNameIsWritten()
    {
        const Advice advice = Advice{{}, "run \"free('{key}')\""}.filled({{{"key", "größe 2"}}, {{"key", "a'); b('"}}});
        QCOMPARE(advice.command, "run \"free('größe 2')\"");
        QS_CONTAINS(advice.text, "No command is given for 1 name");
    }

    void tooManyLinesAreSaidToBeCut()
    {
        QList<QMap<QString, QString>> values;
        for (int number = 0; number < 250; ++number)
            values << QMap<QString, QString>{{"job", QString::number(number)}};
        const Advice retry{{}, "retry {job}"};
        QVERIFY(retry.filled(values.first(200)).text.isEmpty());
        QCOMPARE(retry.filled(values).command.count('\n'), 199);
        QS_CONTAINS(retry.filled(values).text, "first 200 of 250");
    }
};

QS_SUITE(AdviceTest)
#include "advice_test.moc"
