#include "model/domain/core/csv.h"
#include "model/domain/core/settings.h"
#include "tests/support/suite.h"

using namespace qs;

class ValuesTest : public QObject {
    Q_OBJECT
private slots:
    void durationsReadAsDocumented()
    {
        QCOMPARE(parseDuration("200ms"), Duration(200ms));
        QCOMPARE(parseDuration(" 90S "), Duration(90s));
        QCOMPARE(parseDuration("1.5h"), Duration(90min));
        QCOMPARE(parseDuration("30d"), Duration(720h));
        for (const char* bad : {"", "90", "-5s", "1e9s", "10 minutes", "9999999999d"})
            QS_FAILS_WITH(ErrorKind::BadInput, parseDuration(bad));
    }

    void instantsNeedAnOffset()
    {
        QCOMPARE(formatInstant(parseInstant("2026-03-12t04:15:00.25+01:00")), "2026-03-12T03:15:00.250000Z");
        for (const char* bad : {"2026-03-12T03:15:00", "2026-02-30T03:15:00Z", "yesterday"})
            QS_FAILS_WITH(ErrorKind::BadInput, parseInstant(bad));
    }

    void spansReadLikeTheDesign()
    {
        QCOMPARE(formatSpan(2400ms), "2 s");
        QCOMPARE(formatBriefSpan(0s), "under 1 s");
        QCOMPARE(formatBriefSpan(300us), "0.3 ms");
        QCOMPARE(formatSpan(14min + 2s), "14 min 02 s");
        QCOMPARE(formatSpan(3h + 5min), "3 h 05 min");
    }

    void theRepeatedHourNeverAgesAHeartbeat()
    {
        const Zone berlin = Zone::named("europe/berlin");
        const WallTime twice = parseWallTime("2026-10-25 02:30:00").value_or(WallTime());
        QCOMPARE(formatInstant(berlin.toInstant(twice, parseInstant("2026-10-25T00:30:05Z"))), "2026-10-25T00:30:00Z");
        QCOMPARE(formatInstant(berlin.toInstant(twice, parseInstant("2026-10-25T01:30:05Z"))), "2026-10-25T01:30:00Z");
    }

    void settingsAreValidatedAndCanBeUnset()
    {
        Settings settings;
        settings.assign("Time-Zone=asia/kolkata");
        settings.assign("task.Queue.Email.timeout=5s");
        settings.assign("max-workers=0");
        QCOMPARE(settings.values().value("time-zone"), "Asia/Kolkata");
        QCOMPARE(settings.tasksWithOverrides(), QStringList{"Queue.Email"});
        QVERIFY(!settings.workerLimit());
        settings.assign("time-zone=+01:00");
        QCOMPARE(settings.zone().value_or(Zone()).offsetAt({}), Duration(1h));
        settings.assign("time-zone=");
        QVERIFY(!settings.zone());
        for (const char* bad : {"timezone=UTC", "time-zone=Mars/Olympus", "time-zone=Berlin", "retries=-1",
                                "stale-threshold=0s", "retries"})
            QS_FAILS_WITH(ErrorKind::BadInput, settings.assign(bad));
    }

    void csvIsSafeInASpreadsheet()
    {
        QCOMPARE(csvRecord({"=1+1", "@x", "-2", "-2+3", "a,b", "say \"hi\"", "two\nlines"}),
                 "'=1+1,'@x,-2,'-2+3,\"a,b\",\"say \"\"hi\"\"\",\"two\nlines\"\r\n");
    }

    void controlAndDirectionCharactersAreShown()
    {
        QCOMPARE(csvRecord({"a\x1b[2J\u202eb", "two\nlines"}), "a␛[2J<U+202E>b,\"two\nlines\"\r\n");
    }
};

QS_SUITE(ValuesTest)
#include "values_test.moc"
