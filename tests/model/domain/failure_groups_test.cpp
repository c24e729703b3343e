#include "model/domain/failures/error_class.h"
#include "model/domain/failures/error_headline.h"
#include "model/domain/failures/failure_grouper.h"
#include "tests/support/suite.h"
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUuid>

using namespace qs;
using namespace qs::test;

namespace {

QString withVaryingValues(QString error, QRandomGenerator& random)
{
    static const QStringList words =
        QString("acme globex initech umbrella hooli stark wayne wonka tyrell soylent oscorp vandelay").split(' ');
    const auto word = [&] { return words[random.bounded(words.size())]; };
    const auto below = [&](int bound) { return QString::number(random.bounded(bound)); };
    const auto hex = [&](int digits) { return QString::number(random.generate64() | (1ULL << 63), 16).right(digits); };
    const QMap<QString, QString> values{{"n", below(random.bounded(2) == 0 ? 600 : 1'000'000)},
                                        {"hex", hex(10)},
                                        {"uuid", QStringList{hex(8), hex(4), hex(4), hex(4), hex(12)}.join('-')},
                                        {"word", word()},
                                        {"name", 'A' + word() + " B" + word()},
                                        {"email", word() + '@' + word() + ".com"},
                                        {"host", "api." + word() + ".com"},
                                        {"path", "/srv/" + word() + '/' + word() + ".txt"},
                                        {"ip", "10.0." + below(255) + '.' + below(255)},
                                        {"time", "2026-03-12 04:1" + below(10) + ":11"},
                                        {"token", "cus_N7" + hex(6).toUpper() + 'x' + hex(5)}};
    for (const auto& [name, value] : values.asKeyValueRange())
        error.replace('{' + name + '}', value);
    return error;
}

QStringList groupIdsOf(const QStringList& errors)
{
    failures::FailureGrouper grouper;
    for (const QString& error : errors)
        grouper.sample(error.toStdString());
    grouper.learn();
    QStringList ids;
    for (const QString& error : errors)
        ids << grouper.groupOf(error.toStdString(), "Task").id;
    return ids;
}

} // namespace

class FailureGroupsTest : public QObject {
    Q_OBJECT

private slots:
    void eachCauseIsExactlyOneGroup()
    {
        constexpr qsizetype each = 40;
        const QStringList causes =
            QString::fromUtf8(readFile(QUEUESCOPE_TESTS "/errors/causes.txt")).split("\n%%\n").mid(1);
        QVERIFY(causes.size() > 50);
        QRandomGenerator random(1);
        QStringList errors;
        for (qsizetype place = 0; place < causes.size() * each; ++place)
            errors << withVaryingValues(causes[place / each], random);
        const QStringList ids = groupIdsOf(errors);
        for (qsizetype place = 0; place < ids.size(); place += each)
            QVERIFY2(ids.mid(place, each).count(ids[place]) == each && ids.count(ids[place]) == each,
                     qPrintable(errors[place]));
    }

    void anIdDoesNotDependOnTheOtherErrors()
    {
        QCOMPARE(groupIdsOf({"KeyError: 'vat'", "Order 17 is gone"}).last(),
                 groupIdsOf({"Order 9041 is gone", "Disk full"}).first());
    }

    void aProgramsMessageMayStandBeforeItsTrace()
    {
        QCOMPARE(failures::headlineOf("Exited with status 1\nKeyError: 'vat'\n  File \"tasks.py\", line 8, in total"),
                 "Exited with status 1: KeyError: 'vat'");
    }

    void aClassIsNeverAWordOfTheMessage()
    {
        const QList<std::pair<QString, QString>> cases{
            {"TypeError: Cannot read properties of undefined (reading 'vatRate')\n    at total (/app/a.js:3:9)",
             "TypeError"},
            {R"({"name":"Error","message":"no such file 'ada.txt'","code":"ENOENT"})", "ENOENT"},
            {R"({"exception_class":"Net::ReadTimeout","message":"Ada"})", "Net::ReadTimeout"},
            {"App\\Exceptions\\Declined: Ada in /app/Pay.php:7", "App\\Exceptions\\Declined"},
            {"Traceback (most recent call last):\n  File \"a.py\", line 1\npsycopg2.errors.DeadlockDetected: Ada",
             "psycopg2.errors.DeadlockDetected"},
            {"** (Ecto.NoResultsError) Ada", "Ecto.NoResultsError"},
            {"java.lang.IllegalStateException: Ada", "java.lang.IllegalStateException"},
            {"undefined method for Ada (NoMethodError)", "NoMethodError"},
            {"Exited with status 1\nKeyError: 'ada'", "KeyError"},
            {"Exited with status 3\nAda is gone", "Exited with status 3"},
            {"The bank of Ada said HTTP 401", "HTTP 401"},
            {"McDonald: card declined", ""},
            {"Ada.Lovelace: no such customer", ""},
            {"Error: ERIC has no account (Lovelace)", ""},
            {"", ""}};
        for (const auto& [error, expected] : cases)
            QCOMPARE(failures::classOf(error), expected);
        QCOMPARE(failures::quoted("KeyError: 'ada'").withoutQuotedErrors().text(), "KeyError");
    }

    void aMailServersReplyCodeTellsCausesApart()
    {
        const QStringList ids = groupIdsOf({"SMTP 550: not delivered", "SMTP 421: not delivered"});
        QVERIFY(ids.first() != ids.last());
    }
};

QS_SUITE(FailureGroupsTest)

#include "failure_groups_test.moc"
