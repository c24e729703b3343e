#include "model/domain/timeline/timeline.h"
#include "model/recording/recorder.h"
#include "model/recording/replay.h"
#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/observation_builder.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <csignal>

using namespace qs;
using namespace qs::test;
using std::chrono::days;

namespace {

qint64 framesIn(const RecordingReader& recording)
{
    qint64 frames = 0;
    for (const Segment& segment : recording.segments(allTime))
        recording.read(segment, allTime, RecordingReader::Spans, [&](const Frame&) { ++frames; });
    return frames;
}

/// A recorder fed with scenes, on a clock that they move.
struct RecorderFixture {
    AssessmentPtr film(Duration later = 1s)
    {
        auto assessment = std::make_shared<const Assessment>(builder.look(later));
        recorder->record(assessment);
        return assessment;
    }
    void restart() { recorder.emplace(historyFiles, address); }
    QStringList events() const
    {
        Timeline timeline;
        TimelineReader(allTime.from).fill(timeline, recording, 0s);
        QStringList labels;
        for (const Span& event : timeline.events(allTime))
            labels << event.label.text();
        return labels;
    }

    QTemporaryDir folder;
    HistoryFiles historyFiles{folder.filePath("journal.db"), folder.filePath("recordings.db")};
    db::Address address{.database = "/srv/shop.db"};
    LocalRecordingReader recording{historyFiles, address};
    std::optional<Recorder> recorder{std::in_place, historyFiles, address};
    ObservationBuilder builder;
};

} // namespace

class RecorderTest : public QObject {
    Q_OBJECT

private slots:
    void everyPastInstantComesBackAsItWasSeen()
    {
        RecorderFixture recording;
        QRandomGenerator random(7);
        QList<AssessmentPtr> seen;
        for (int step = 0; step < 150; ++step) {
            auto& fleet = recording.builder.seen.fleet;
            if (step % 10 == 0)
                recording.builder.worker("w/" + QString::number(step), 0s);
            if (step % 25 == 24)
                fleet.workers.removeFirst();
            fleet.workers[random.bounded(fleet.workers.size())].heartbeat = recording.builder.ago(0s);
            if (fleet.claims.isEmpty())
                recording.builder.claim(fleet.workers.last().key, 0s);
            else if (random.bounded(4) == 0)
                fleet.claims.clear();
            recording.builder.seen.summary.jobs.counts[JobState::Pending] = {step};
            seen << recording.film(5s);
        }
        QVERIFY(recording.recording.segments(allTime).size() > 2);
        for (const AssessmentPtr& then : seen) {
            const RecordedStatePtr moment =
                recordedStateAt(recording.recording, then->now() + 4s * (then != seen.last()));
            QVERIFY(moment);
            QCOMPARE(Facts(*moment->assessment).changesSince(Facts(*then)), QJsonObject());
            QCOMPARE(kindsOf(moment->assessment->findings), kindsOf(then->findings));
        }
        QVERIFY(!recordedStateAt(recording.recording, seen.first()->now() - 1s));
    }

    void aFrameHoldsOnlyWhatChanged()
    {
        RecorderFixture recording;
        for (int index = 0; index < 50; ++index)
            recording.builder.worker(QString::number(index), 0s);
        recording.film();
        recording.builder.seen.fleet.workers[7].heartbeat = recording.builder.ago(0s);
        const Instant at = recording.film()->now();
        QJsonObject changes;
        recording.recording.read(recording.recording.segments(allTime).first(), {at, at}, RecordingReader::State,
                                 [&](const Frame& frame) { changes = frame.facts; });
        QCOMPARE(changes.keys(), (QStringList{"clock", "jobs", "worker/7"}));
        QCOMPARE(changes["worker/7"].toObject().keys(), (QStringList{"beat", "heartbeat", "last_heard"}));
    }

    void timeAwayAndOutagesAreGaps()
    {
        RecorderFixture recording;
        recording.builder.worker("w", 0s);
        const Instant left = recording.film()->now();
        recording.restart();
        recording.builder.seen.fleet.workers.clear();
        recording.film(1min);
        recording.recorder->noteFailedPoll();
        recording.film(5s);
        recording.restart();
        recording.film(1s);
        QCOMPARE(recording.events(), (QStringList{"not watching", "not watching", "went while we were not watching",
                                                  "no answer from the source"}));
        QVERIFY(recordedStateAt(recording.recording, left + 1s));
        QVERIFY(!recordedStateAt(recording.recording, left + 30s));
    }

    void aClockThatIsSetBackLosesNothing()
    {
        RecorderFixture recording;
        recording.builder.worker("early", 0s);
        const Instant first = recording.film()->now();
        recording.builder.worker("late", 0s);
        const Instant second = recording.film(-1h)->now();
        QCOMPARE(recordedStateAt(recording.recording, first)->assessment->workers.size(), 1);
        QCOMPARE(recordedStateAt(recording.recording, second)->assessment->workers.size(), 2);
    }

    void onlyOneOfTwoRecordersWritesAndTheOtherTakesOver()
    {
        RecorderFixture recording;
        Recorder second(recording.historyFiles, recording.address);
        for (int step = 0; step < 3; ++step)
            second.record(recording.film());
        QCOMPARE(framesIn(recording.recording), 3);
        QCOMPARE(recording.recording.segments(allTime).size(), 1);
        recording.recorder.reset();
        second.record(std::make_shared<const Assessment>(recording.builder.look(1s)));
        QCOMPARE(framesIn(recording.recording), 4);
        QCOMPARE(recording.events(), QStringList{"not watching"});
    }

    void theTimeAroundIncidentsOutlivesTheRest()
    {
        RecorderFixture recording;
        const Instant quiet = recording.film()->now();
        const Instant runUp = recording.film(1h)->now();
        recording.builder.seen.server.health.heartbeatBlockers = {{"7"}};
        const Instant critical = recording.film(10min)->now();
        recording.builder.seen.server.health = {};
        const Instant acted = recording.film(2h)->now();
        Journal(recording.historyFiles.journalPath)
            .begin({.id = "r", .sourceIdentity = recording.address.identity(), .started = acted + 1min});
        const auto kept = [&] {
            QList<bool> each;
            for (const Instant instant : {quiet, runUp, critical, acted})
                each << (recordedStateAt(recording.recording, instant) != nullptr);
            return each;
        };
        recording.film(20h);
        QCOMPARE(kept(), (QList{true, true, true, true}));
        recording.film(days(28));
        QCOMPARE(kept(), (QList{false, true, true, true}));
        recording.film(days(2));
        QCOMPARE(kept(), (QList{false, false, false, false}));
    }

    void theFileKeepsToItsSizeAndIncidentsGoLast()
    {
        constexpr qint64 limit = 300'000;
        RecorderFixture recording;
        RecordingStore store(recording.historyFiles.recordingsPath, Access::ReadWrite);
        store.setLimits({.bytes = limit});
        recording.builder.seen.server.health.heartbeatBlockers = {{"7"}};
        const Instant critical = recording.film()->now();
        recording.builder.seen.server.health = {};
        const Instant quiet = recording.film(16min)->now();
        QRandomGenerator random(1);
        Instant latest;
        for (int step = 0; step < 600; ++step) {
            recording.builder.seen.fleet.workers.clear();
            for (int index = 0; index < 20; ++index)
                recording.builder.worker(QString::number(random.generate64()), 0s);
            latest = recording.film()->now();
            QVERIFY(store.bytesUsed() <= limit);
        }
        QVERIFY(recordedStateAt(recording.recording, critical) && recordedStateAt(recording.recording, latest) &&
                !recordedStateAt(recording.recording, quiet));
        QVERIFY(recording.events().contains("not kept"));
    }

    void someoneElsesOrANewerFileIsRefusedAndLeftAlone()
    {
        RecorderFixture recording;
        writeFile(recording.historyFiles.recordingsPath, {});
        const db::Address file{.database = recording.historyFiles.recordingsPath};
        runClient(file, "CREATE TABLE precious (n);");
        const QByteArray before = readFile(file.database);
        QS_CONTAINS(failureOf([&] { recording.film(); }).message(), "some other database");
        QCOMPARE(readFile(file.database), before);
        QFile::remove(file.database);
        recording.film();
        recording.restart();
        runClient(file, "PRAGMA user_version = 99;");
        QS_CONTAINS(failureOf([&] { recording.film(); }).message(), "newer QueueScope");
    }

    void aKilledRecorderLosesNothingThatItHadWritten()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.addWorker("dead", 10min);
        const LocalRecordingReader recording({paths::journal(), paths::recordings()}, fixture.database().address());
        const QStringList record{"record", fixture.database().url(), "--set", "time-zone=Europe/Berlin"};
        Process killed("queuescopectl", record);
        QVERIFY(eventually([&] { return attempt([&] { return framesIn(recording); }).value_or(0) >= 2; }));
        killed.sendSignal(SIGKILL);
        killed.waitForFinished();
        const qint64 written = framesIn(recording);
        const Instant lastWritten = recording.segments(allTime).last().range.to;

        Process next("queuescopectl", record);
        QVERIFY(eventually([&] { return framesIn(recording) > written; }));
        next.sendSignal(SIGTERM);
        const Outcome ended = next.finish();
        QCOMPARE(ended.status, 0);
        QS_CONTAINS(ended.out, "Warning: 1 worker is stale");
        QCOMPARE(recordedStateAt(recording, lastWritten)->assessment->workers.first().verdict, Verdict::Stale);
        QS_CONTAINS(complaint({"record", "/no/such/queue.db"}), "does not exist");
    }
};

QS_SUITE(RecorderTest)
#include "recorder_test.moc"
