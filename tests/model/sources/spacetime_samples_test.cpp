#include "model/sources/spacetime/exact_json.h"
#include "model/sources/spacetime/metrics.h"
#include "model/sources/spacetime/schedule_tables.h"
#include "model/sources/spacetime/values.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRandomGenerator>

using namespace qs;
using namespace qs::test;
using namespace qs::spacetime;

/// Replies that others recorded, or that were made from the server's source.
class SpacetimeSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("QUEUESCOPE_CAPTURES"))
            QS_SKIP_FOR_LACK("QUEUESCOPE_CAPTURES is not set");
    }

    void scheduleRowsKeepTheirIdsAndTimes()
    {
        const QList<Timer> timers = m_table.timersIn(parseExactly(sample("constructed_sql_schedule_rows.json"))[0]);
        QCOMPARE(timers.size(), 3);
        QCOMPARE(timers[0].period, Duration(200ms));
        QCOMPARE(timers[1].due.at, Instant(1786265033970840us));
        QCOMPARE(timers[2].id, "tick/18446744073709551615");
    }

    void aValueReadsAlikeByPositionAndByName()
    {
        const QJsonValue type =
            parseExactly(sample("constructed_sql_schedule_rows.json"))[0]["schema"]["elements"][1]["algebraic_type"];
        QCOMPARE(spell(parseExactly("{\"Interval\":{\"__time_duration_micros__\":100000}}"), type),
                 QString("Interval(100000 µs)"));
        QCOMPARE(spell(parseExactly("[0,[100000]]"), type), QString("Interval(100000 µs)"));
    }

    void aConnectionIdKeepsAllItsDigits()
    {
        const QByteArray text = sample("recorded_sql_st_client.json");
        const QString id = unwrapped(parseExactly(text)[0]["rows"][0][1]);
        QVERIFY(id.size() > 30);
        QVERIFY(text.contains(',' + id.toLatin1() + ']'));
    }

    void metricsAreReadForOneDatabaseOnly()
    {
        const QByteArray text = sample("constructed_metrics.txt");
        const Metrics metrics = Metrics::parse(text, "c2" + QString(61, '0') + '1');
        QCOMPARE(metrics.scheduledStarts.value("run_tick"), 110);
        QCOMPARE(metrics.scheduledDelay.value("run_tick"), Duration(240ms));
        QCOMPARE(metrics.reducerCalls.value("run_tick"), 110);
        QVERIFY(!Metrics::parse(text, "c2" + QString(61, '0') + '2').mentionsDatabase);
    }

    void damagedRowsAreReadOrRefused()
    {
        const QByteArray whole = sample("constructed_sql_schedule_rows.json");
        QRandomGenerator random(6);
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray damaged = whole;
            damaged[random.bounded(damaged.size())] = static_cast<char>(random.bounded(32, 127));
            const auto timers = attempt([&] { return m_table.timersIn(parseExactly(damaged)[0]); });
            QVERIFY(timers || timers.error().kind() != ErrorKind::Other);
            refused += timers ? 0 : 1;
        }
        QVERIFY(refused > 0 && refused < 3000);
    }

private:
    static QByteArray sample(const QString& name)
    {
        return readFile(qEnvironmentVariable("QUEUESCOPE_CAPTURES") + "/spacetimedb/" + name);
    }

    ScheduleTable m_table{.name = "tick", .function = "run_tick", .timePosition = 1};
};

QS_SUITE(SpacetimeSamplesTest)
#include "spacetime_samples_test.moc"
