#include "model/runtime/scheduler/timetable.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace qs;

namespace {

QString ticks(const char* expression, const char* zone, const char* from, int count)
{
    const runtime::Timetable timetable(api::Cron{expression, zone});
    QStringList times;
    for (const Instant tick : timetable.upcoming(timetable.first(parseInstant(from)), count))
        times << formatInstant(tick).mid(5, 11);
    return times.join(' ');
}

/// A random field, as text and as the values that it stands for.
struct Field {
    QString text;
    QSet<int> values;

    Field(QRandomGenerator& random, int lowest, int highest, int favouredHighest)
    {
        const int form = random.bounded(5);
        const int first = form < 2 ? lowest : random.bounded(lowest, favouredHighest + 1);
        const int last = form < 2 ? highest : (form == 2 ? first : random.bounded(first, highest + 1));
        const int step = form == 1 || form == 4 ? random.bounded(2, 5) : 1;
        text = QStringList{"*", "*/%3", "%1", "%1-%2", "%1-%2/%3"}[form];
        text.replace("%1", QString::number(first))
            .replace("%2", QString::number(last))
            .replace("%3", QString::number(step));
        for (int value = first; value <= last; value += step)
            values << value;
    }
    bool isStar() const { return text.startsWith('*'); }
};

/// The rules as a daemon would follow them, waking at every real minute and reading the wall clock.
struct Daemon {
    Field minute, hour, day, weekday;

    bool matches(const QDateTime& wall) const
    {
        const bool byDate = day.values.contains(wall.date().day());
        const bool byWeekday = weekday.values.contains(wall.date().dayOfWeek() % 7);
        return minute.values.contains(wall.time().minute()) && hour.values.contains(wall.time().hour()) &&
               (day.isStar() || weekday.isStar() ? byDate && byWeekday : byDate || byWeekday);
    }

    QList<Instant> run(const Zone& zone, Instant from, Instant to) const
    {
        QList<Instant> fired;
        const auto wallAt = [&](Instant instant) { return Instant(zone.toWall(instant).time_since_epoch()); };
        Instant furthest = wallAt(from);
        for (Instant now = from + 1min; now <= to; now += 1min) {
            const Instant wall = wallAt(now);
            bool due = hour.isStar() && matches(toDateTime(wall));
            for (; furthest < wall; furthest += 1min)
                due = due || (!hour.isStar() && matches(toDateTime(furthest + 1min)));
            if (due)
                fired << now;
        }
        return fired;
    }
};

} // namespace

class CronTest : public QObject {
    Q_OBJECT
private slots:
    void namesRangesStepsAndNicknames()
    {
        QCOMPARE(ticks("*/20 9 * JAN,mar Mon-Fri", "UTC", "2026-01-30T09:20:00Z", 3),
                 "01-30T09:40 03-02T09:00 03-02T09:20");
        QCOMPARE(ticks("@Weekly", "Asia/Kolkata", "2026-03-12T00:00:00Z", 1), "03-14T18:30");
        QCOMPARE(ticks("0 0 * * sat-sun", "UTC", "2026-03-12T00:00:00Z", 3), "03-14T00:00 03-15T00:00 03-21T00:00");
        QCOMPARE(ticks("0 0 29 2 *", "UTC", "2026-03-12T00:00:00Z", 1), "02-29T00:00");
    }

    void eitherDayCounts()
    {
        QCOMPARE(ticks("0 0 13 * 1", "UTC", "2026-03-12T00:00:00Z", 2), "03-13T00:00 03-16T00:00");
    }

    void aFixedTimeRunsOnceThroughBothChanges()
    {
        QCOMPARE(ticks("15,30 2 * * *", "Europe/Berlin", "2026-03-28T12:00:00Z", 2), "03-29T01:00 03-30T00:15");
        QCOMPARE(ticks("30 2 * * *", "Europe/Berlin", "2026-10-24T12:00:00Z", 2), "10-25T00:30 10-26T01:30");
    }

    void anyHourFollowsTheRealClock()
    {
        QCOMPARE(ticks("30 * * * *", "Europe/Berlin", "2026-03-29T00:00:00Z", 2), "03-29T00:30 03-29T01:30");
        QCOMPARE(ticks("30 */2 * * *", "Europe/Berlin", "2026-10-25T00:00:00Z", 3),
                 "10-25T00:30 10-25T01:30 10-25T03:30");
    }

    void mistakesAreRefused()
    {
        for (const char* bad : {"", "* * * *", "* * * * * *", "60 * * * *", "*/0 * * * *", "5-1 * * * *", "0 0 30 2 *",
                                "@reboot", "0 0 * * fry", "1,,2 * * * *"})
            QS_FAILS_WITH(ErrorKind::BadInput, Cron(bad, Zone()));
    }

    void randomExpressionsAgreeWithADaemonAcrossZones_data()
    {
        QTest::addColumn<QString>("change");
        for (const char* row :
             {"Europe/Berlin 2026-03-29", "Europe/Berlin 2026-10-25", "America/New_York 2026-03-08",
              "America/New_York 2026-11-01", "Australia/Lord_Howe 2026-04-04", "Australia/Lord_Howe 2026-10-03",
              "America/Santiago 2026-04-05", "America/Havana 2026-03-08", "America/St_Johns 2010-11-07",
              "Pacific/Apia 2011-12-30", "Antarctica/Troll 2026-10-25", "Asia/Kathmandu 2026-02-28"})
            QTest::newRow(row) << row;
    }

    void randomExpressionsAgreeWithADaemonAcrossZones()
    {
        QFETCH(const QString, change);
        const Zone zone = Zone::named(change.section(' ', 0, 0));
        const Instant from = parseInstant(change.section(' ', 1) + "T00:00:00Z") - 24h;
        const Instant to = from + 72h;
        QRandomGenerator random(static_cast<quint32>(change.size()) + 2026);
        qsizetype compared = 0;
        for (int round = 0; round < 25; ++round) {
            const Daemon daemon{{random, 0, 59, 59}, {random, 0, 23, 3}, {random, 1, 31, 9}, {random, 0, 6, 1}};
            const QString expression =
                QStringList{daemon.minute.text, daemon.hour.text, daemon.day.text, "*", daemon.weekday.text}.join(' ');
            const Cron cron(expression, zone);
            const QList<Instant> expected = daemon.run(zone, from, to);
            QList<Instant> listed;
            cron.forEachTick(from + 1us, to, [&](Instant tick) { listed << tick; });
            QVERIFY2(listed == expected, qPrintable(expression));
            for (qsizetype index = 1; index < expected.size(); index += 1 + (expected.size() / 100))
                QVERIFY2(cron.next(expected[index - 1]) == expected[index], qPrintable(expression));
            compared += expected.size();
        }
        QVERIFY(compared > 100);
    }
};

QS_SUITE(CronTest)
#include "cron_test.moc"
