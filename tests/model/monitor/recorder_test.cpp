#include "app/paths.h"
#include "model/monitor/recording/recorder.h"
#include "model/monitor/recording/replay.h"
#include "tests/support/cakephp_stage.h"
#include "tests/support/command_line.h"
#include "tests/support/rig.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <csignal>

using namespace qs;
using namespace qs::test;
using std::chrono::days;

namespace {

/// A recorder fed with scenes, on a clock that they move.
struct Studio {
    AssessmentPtr film(Duration later = 1s)
    {
        auto assessment = std::make_shared<const Assessment>(scene.look(later));
        recorder->record(assessment);
        return assessment;
    }
    void restart() { recorder.emplace(archives, address); }
    QStringList events() const
    {
        Timeline timeline;
        TimelineReader(allTime.from).fill(timeline, past, 0s);
        QStringList labels;
        for (const Span& event : timeline.events(allTime))
            labels << event.label;
        return labels;
    }

    QTemporaryDir folder;
    Archives archives{folder.filePath("journal.db"), folder.filePath("recordings.db")};
    db::Address address{.database = "/srv/shop.db"};
    LocalPast past{archives, address.identity()};
    std::optional<Recorder> recorder{std::in_place, archives, address};
    Scene scene;
};

} // namespace

class RecorderTest : public QObject {
    Q_OBJECT

private slots:
    void everyPastInstantComesBackAsItWasSeen()
    {
        Studio studio;
        QRandomGenerator random(7);
        QList<AssessmentPtr> seen;
        for (int step = 0; step < 150; ++step) {
            auto& fleet = studio.scene.seen.fleet;
            if (step % 10 == 0)
                studio.scene.worker("w/" + QString::number(step), 0s);
            if (step % 25 == 24)
                fleet.workers.removeFirst();
            fleet.workers[random.bounded(fleet.workers.size())].heartbeat = studio.scene.ago(0s);
            if (fleet.claims.isEmpty())
                studio.scene.claim(fleet.workers.last().key, 0s);
            else if (random.bounded(4) == 0)
                fleet.claims.clear();
            studio.scene.seen.jobs.counts[JobState::Pending] = {step};
            seen << studio.film(5s);
        }
        QVERIFY(studio.past.segments(allTime).size() > 2);
        for (const AssessmentPtr& then : seen) {
            const MomentPtr moment = momentAt(studio.past, then->now() + 4s * (then != seen.last()));
            QVERIFY(moment);
            QCOMPARE(Facts(*moment->assessment).changesSince(Facts(*then)), QJsonObject());
            QCOMPARE(kindsOf(moment->assessment->findings), kindsOf(then->findings));
            QCOMPARE(moment->assessment->history.backlog, then->history.backlog);
        }
        QVERIFY(!momentAt(studio.past, seen.first()->now() - 1s));
    }

    void aFrameHoldsOnlyWhatChanged()
    {
        Studio studio;
        for (int index = 0; index < 50; ++index)
            studio.scene.worker(QString::number(index), 0s);
        studio.film();
        studio.scene.seen.fleet.workers[7].heartbeat = studio.scene.ago(0s);
        const Instant at = studio.film()->now();
        QJsonObject changes;
        studio.past.read(studio.past.segments(allTime).first(), {at, at}, Past::State,
                         [&](const Frame& frame) { changes = frame.facts; });
        QCOMPARE(changes.keys(), (QStringList{"clock", "jobs", "worker/7"}));
        QCOMPARE(changes["worker/7"].toObject().keys(), (QStringList{"beat", "heartbeat", "last_heard"}));
    }

    void timeAwayAndOutagesAreGaps()
    {
        Studio studio;
        studio.scene.worker("w", 0s);
        const Instant left = studio.film()->now();
        studio.restart();
        studio.scene.seen.fleet.workers.clear();
        studio.film(1min);
        studio.recorder->noteFailedPoll();
        studio.film(5s);
        studio.restart();
        studio.film(1s);
        QCOMPARE(studio.events(), (QStringList{"not watching", "not watching", "went while we were not watching",
                                               "no answer from the source"}));
        QVERIFY(momentAt(studio.past, left + 1s));
        QVERIFY(!momentAt(studio.past, left + 30s));
    }

    void aClockThatIsSetBackLosesNothing()
    {
        Studio studio;
        studio.scene.worker("early", 0s);
        const Instant first = studio.film()->now();
        studio.scene.worker("late", 0s);
        const Instant second = studio.film(-1h)->now();
        QCOMPARE(momentAt(studio.past, first)->assessment->workers.size(), 1);
        QCOMPARE(momentAt(studio.past, second)->assessment->workers.size(), 2);
    }

    void onlyOneOfTwoRecordersWritesAndTheOtherTakesOver()
    {
        Studio studio;
        Recorder second(studio.archives, studio.address);
        for (int step = 0; step < 3; ++step)
            second.record(studio.film());
        QCOMPARE(recordedBacklog(studio.past, allTime).size(), 3);
        QCOMPARE(studio.past.segments(allTime).size(), 1);
        studio.recorder.reset();
        second.record(std::make_shared<const Assessment>(studio.scene.look(1s)));
        QCOMPARE(recordedBacklog(studio.past, allTime).size(), 4);
        QCOMPARE(studio.events(), QStringList{"not watching"});
    }

    void theTimeAroundIncidentsOutlivesTheRest()
    {
        Studio studio;
        const Instant quiet = studio.film()->now();
        const Instant runUp = studio.film(1h)->now();
        studio.scene.seen.database.heartbeatBlockers = {{"7"}};
        const Instant critical = studio.film(10min)->now();
        studio.scene.seen.database = {};
        const Instant acted = studio.film(2h)->now();
        Journal(studio.archives.journalPath)
            .begin({.id = "r", .sourceIdentity = studio.address.identity(), .started = acted + 1min});
        const auto kept = [&] {
            QList<bool> each;
            for (const Instant instant : {quiet, runUp, critical, acted})
                each << (momentAt(studio.past, instant) != nullptr);
            return each;
        };
        studio.film(20h);
        QCOMPARE(kept(), (QList{true, true, true, true}));
        studio.film(days(28));
        QCOMPARE(kept(), (QList{false, true, true, true}));
        studio.film(days(2));
        QCOMPARE(kept(), (QList{false, false, false, false}));
    }

    void theFileKeepsToItsSizeAndIncidentsGoLast()
    {
        constexpr qint64 limit = 300'000;
        Studio studio;
        RecordingStore store(studio.archives.recordingsPath, Access::ReadWrite);
        store.setLimits({.bytes = limit});
        studio.scene.seen.database.heartbeatBlockers = {{"7"}};
        const Instant critical = studio.film()->now();
        studio.scene.seen.database = {};
        const Instant quiet = studio.film(16min)->now();
        QRandomGenerator random(1);
        Instant latest;
        for (int step = 0; step < 600; ++step) {
            studio.scene.seen.fleet.workers.clear();
            for (int index = 0; index < 20; ++index)
                studio.scene.worker(QString::number(random.generate64()), 0s);
            latest = studio.film()->now();
            QVERIFY(store.bytesUsed() <= limit);
        }
        QVERIFY(momentAt(studio.past, critical) && momentAt(studio.past, latest) && !momentAt(studio.past, quiet));
        QVERIFY(studio.events().contains("not kept"));
    }

    void someoneElsesOrANewerFileIsRefusedAndLeftAlone()
    {
        Studio studio;
        writeFile(studio.archives.recordingsPath, {});
        const db::Address file{.database = studio.archives.recordingsPath};
        runClient(file, "CREATE TABLE precious (n);");
        const QByteArray before = readFile(file.database);
        QS_CONTAINS(failureOf([&] { studio.film(); }).message(), "some other database");
        QCOMPARE(readFile(file.database), before);
        QFile::remove(file.database);
        studio.film();
        studio.restart();
        runClient(file, "PRAGMA user_version = 99;");
        QS_CONTAINS(failureOf([&] { studio.film(); }).message(), "newer QueueScope");
    }

    void aKilledRecorderLosesNothingThatItHadWritten()
    {
        CakephpStage stage(db::Engine::Sqlite);
        stage.addWorker("dead", 10min);
        const LocalPast past({paths::journal(), paths::recordings()}, stage.database().address().identity());
        const QStringList record{"record", stage.database().url(), "--set", "time-zone=Europe/Berlin"};
        Process killed("queuescopectl", record);
        QVERIFY(eventually(
            [&] { return attempt([&] { return recordedBacklog(past, allTime).size(); }).value_or(0) >= 2; }));
        killed.sendSignal(SIGKILL);
        killed.waitForFinished();
        const auto written = recordedBacklog(past, allTime);

        Process next("queuescopectl", record);
        QVERIFY(eventually([&] { return recordedBacklog(past, allTime).size() > written.size(); }));
        next.sendSignal(SIGTERM);
        const Outcome ended = next.finish();
        QCOMPARE(ended.status, 0);
        QS_CONTAINS(ended.out, "Warning: 1 worker is stale");
        QCOMPARE(momentAt(past, written.lastKey())->assessment->workers.first().verdict, Verdict::Stale);
        QS_CONTAINS(complaint({"record", "/no/such/queue.db"}), "does not exist");
    }
};

QS_SUITE(RecorderTest)
#include "recorder_test.moc"
