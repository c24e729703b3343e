#include "model/domain/flow/rates.h"
#include "model/domain/timeline/slots.h"
#include "model/sources/firing_history.h"
#include "model/sources/job_past_reader.h"
#include "model/sources/judged_listings.h"
#include "model/sources/redis/rq/call.h"
#include "tests/support/guard_harness.h"
#include "tests/support/redis_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

namespace {

qint64 finishedIn(const Assessment& assessment, const std::optional<QString>& task = {})
{
    qint64 finished = 0;
    assessment.history.flow.forEach({}, [&](const flow::Key& key, const flow::Steps& steps) {
        for (const flow::Step& step : steps)
            finished += key.task == task.value_or(key.task) ? step.figures.finished : 0;
    });
    return finished;
}

} // namespace

/// What is particular to reading Redis. The contract suites have the rest.
class RedisReadingTest : public QObject {
    Q_OBJECT
private slots:
    void aLongListIsCountedExactlyAndListedOnce()
    {
        const auto fixture = RedisFixture::of("sidekiq");
        fixture->addJobs({.age = 1h}, 1);
        fixture->keys().run(
            {"EVAL", R"(for i = 1, 13000 do redis.call('LPUSH', KEYS[1], '{"class":"Bulk","jid":"b' .. i .. '"}') end)",
             "1", "queue:default"});
        GuardHarness harness(*fixture);
        const Assessment& seen = harness.look();
        QCOMPARE(seen.queue("default")->waiting.value, 13'001);
        QVERIFY(seen.queue("default")->oldestWait >= 1h);
        QS_CONTAINS(Phrase::join(seen.unchecked, " "), "estimated from its two ends");

        // Far more are pushed between two pages than one read holds.
        const Page<Job> first = listJudgedJobs(harness.source(), seen, {.page = {.limit = 2}});
        fixture->addJobs({}, 700);
        QCOMPARE(listJudgedJobs(harness.source(), seen, {.page = {first.next, 1}}).items.value(0).id, "b12998");
    }

    void readingLargeJobsDoesNotMakeRedisEvictThem()
    {
        RedisServer server("maxmemory 45mb\nmaxmemory-policy allkeys-lru\n");
        const auto fixture = RedisFixture::of("sidekiq", server);
        fixture->addJob({});
        fixture->keys().run(
            {"EVAL",
             R"(for i = 1, 1500 do redis.call('LPUSH', KEYS[1], '{"jid":"b' .. i .. '","args":["' .. string.rep('x', 20000) .. '"]}') end)",
             "1", "queue:default"});
        GuardHarness harness(*fixture);
        const Assessment& seen = harness.look();
        QCOMPARE(seen.queue("default")->waiting.value, 1501);
        QCOMPARE(listJudgedJobs(harness.source(), seen, {.page = {.limit = 1000}}).items.size(), 1000);
        QS_CONTAINS(QString(fixture->keys().run({"INFO", "stats"}).bytes), "evicted_keys:0\r");
    }

    void aProcessWhoseClockIsBehindIsAlive()
    {
        const auto fixture = RedisFixture::of("sidekiq");
        fixture->addWorker("behind", 70s);
        fixture->keys().run({"EXPIRE", "behind", "60"});
        QCOMPARE(GuardHarness(*fixture).verdictOf("behind"), "alive");
    }

    void theJobsOfSeveralQueuesComeNewestFirst()
    {
        const auto fixture = RedisFixture::of("rq");
        QStringList newestFirst;
        for (int age = 9; age > 0; --age)
            newestFirst.prepend(
                fixture->addJob({.state = JobState::Failed, .age = age * 1min, .queue = QString::number(age % 3)}));
        GuardHarness harness(*fixture);
        const Assessment& seen = harness.look();
        QStringList listed;
        for (Page<Job> page; listed.isEmpty() || !page.next.isEmpty();) {
            page = listJudgedJobs(harness.source(), seen, {.state = JobState::Failed, .page = {page.next, 2}});
            std::ranges::transform(page.items, std::back_inserter(listed), &Job::id);
        }
        QCOMPARE(listed, newestFirst);
    }

    void sidekiqsCountersTellOfJobsThatNoPollSaw()
    {
        const auto fixture = RedisFixture::of("sidekiq");
        fixture->addJobs({}, 3);
        GuardHarness harness(*fixture);
        harness.look();
        const QByteArray minute = "j|" + QDateTime::currentDateTimeUtc().toString("yyMMdd|H:mm").toLatin1();
        fixture->keys().runAll({{"DEL", "queue:default"},
                                {"SET", "stat:processed", "45"},
                                {"SET", "stat:failed", "2"},
                                {"HSET", minute, "Mail|p", "42", "Mail|f", "2"}});
        QCOMPARE(finishedIn(harness.look()), 43);
        QCOMPARE(finishedIn(harness.look(), "Mail"), 40);

        // Mail only fails from now on.
        fixture->keys().runAll({{"SET", "stat:processed", "4055"},
                                {"SET", "stat:failed", "12"},
                                {"HSET", minute, "Mail|p", "52", "Mail|f", "12", "Note|p", "4000"}});
        const Assessment later = harness.look();
        QCOMPARE(finishedIn(later, "Mail"), 40);
        QVERIFY(later.history.flow.sum({}, {Instant(), Instant::max()}).run.isEmpty());
    }

    void bullMqsEventsTellOfJobsThatWereRemoved()
    {
        const auto fixture = RedisFixture::of("bullmq");
        const auto log = [&](const QByteArray& id) {
            for (const char* event : {"added", "waiting", "active", "completed"})
                fixture->keys().run(
                    {"XADD", "bull:default:events", "*", "event", event, "jobId", id, "name", "Export"});
        };
        log(fixture->addJob({.state = JobState::Done, .age = 0s}).section(':', 1).toUtf8());
        log("removed-before");
        GuardHarness harness(*fixture);
        QCOMPARE(finishedIn(harness.look(), "Export"), 2);
        const Instant looked = Clock().now();
        QVERIFY(eventually([&] { return Clock().now() > looked + 2ms; }));
        log("removed-since");
        QCOMPARE(finishedIn(harness.look(), "Export"), 3);
    }

    void aRetriedBullMqJobWaitsOnlySinceItsRetry()
    {
        const auto fixture = RedisFixture::of("bullmq");
        fixture->addJob({.state = JobState::Failed, .age = 48h});
        GuardHarness harness(*fixture);
        harness.act(Intent::onAll(Action::Retry));
        QVERIFY(GuardHarness(*fixture).look().queue("default")->oldestWait < 1min);
    }

    void aBullMqSchedulersJobCountsForTheSlotThatItWasMadeAheadOf()
    {
        const auto fixture = RedisFixture::of("bullmq");
        const Instant next = std::chrono::floor<std::chrono::seconds>(Clock().now()) + 5min;
        const auto stamp = [](Instant at, qint64 factor = 1) {
            return QByteArray::number(toMilliseconds(at.time_since_epoch()) * factor);
        };
        const auto add = [&](const QByteArray& base, Instant slot, const QByteArray& set) {
            const QByteArray own = "repeat:tick:" + stamp(slot);
            redis::Command hash{"HSET", base + own, "name", "Tick", "rjk", "tick", "opts", R"({"delay":600000})"};
            hash << "timestamp" << stamp(slot - 10min);
            if (slot < next)
                hash << "processedOn" << stamp(slot) << "ats" << "1" << "atm" << "1";
            if (set != "delayed")
                hash << "finishedOn" << stamp(slot + 1s);
            fixture->keys().runAll(
                {hash, {"ZADD", base + set, set == "delayed" ? stamp(next, 4096) : stamp(slot + 1s), own}});
        };
        for (const QByteArray base : {"bull:default:", "bull:mail:"}) {
            fixture->keys().runAll({{"HSET", base + "meta", "version", "bullmq:5.81.6"},
                                    {"ZADD", base + "repeat", stamp(next), "tick"},
                                    {"HSET", base + "repeat:tick", "name", "Tick", "every", "600000"}});
            add(base, next, "delayed");
        }
        add("bull:default:", next - 50min, "completed");
        add("bull:default:", next - 40min, "failed");
        add("bull:default:", next - 20min, "completed");
        add("bull:default:", next - 10min, "delayed");

        GuardHarness harness(*fixture);
        const Assessment& seen = harness.look();
        const QList<Schedule>& schedules = seen.observation.summary.schedules;
        const TimeRange range{next - 1h, next};
        const Firings found = readFirings(harness.source(), {schedules, range}, seen.context());
        QCOMPARE(found.bySchedule.keys(), QStringList{"default:tick"});
        const ScheduleSlots judged =
            slotsOf(schedules.first(), {found.bySchedule.value("default:tick"), found.readUntil}, range, seen.now());
        QList<Slot::State> states;
        for (const Slot& slot : judged.list.mid(0, 6))
            states << slot.state;
        using enum Slot::State;
        QCOMPARE(states, (QList{OnTime, Failed, Missed, OnTime, Failed, Coming}));
        QCOMPARE(judged.list.first().at, next - 50min);
    }

    void aDelayedBullMqJobFailedNoEarlierThanItFellDue()
    {
        const auto fixture = RedisFixture::of("bullmq");
        JobDetail detail;
        detail.job.id = fixture->addJob({.state = JobState::Failed, .age = 1min});
        const Instant made = std::chrono::floor<std::chrono::seconds>(Clock().now()) - 24h - 2min;
        fixture->keys().run({"HSET", "bull:default:1", "ats", "2", "atm", "2", "opts", R"({"delay":86400000})",
                             "timestamp", QByteArray::number(toMilliseconds(made.time_since_epoch()))});
        GuardHarness harness(*fixture);
        const ReadContext context = harness.look().context();
        harness.source().as<JobPastReader>().addPast(detail, context);
        QCOMPARE(detail.attempts.size(), 2);
        QVERIFY(detail.attempts.first().created == made);
        QVERIFY(detail.attempts.first().ended == made + 24h);
    }

    void aFailedChildHoldsItsParent()
    {
        const auto fixture = RedisFixture::of("bullmq");
        const QString child = fixture->addJob({.state = JobState::Failed, .age = 3h});
        fixture->addJob({.age = 3h, .queue = "parents"});
        fixture->keys().runAll({{"DEL", "bull:parents:wait"},
                                {"ZADD", "bull:parents:waiting-children", "1", "2"},
                                {"SADD", "bull:parents:2:dependencies", "bull:default:1"}});
        QCOMPARE(GuardHarness(*fixture).look().findings.value(0).guardedCommand, "retry {source} --job " + child);
    }

    void aStuckJobDoesNotExplainThatItsQueueHasNoWorker()
    {
        const auto fixture = RedisFixture::of("bullmq");
        fixture->addJob({.state = JobState::Stuck, .age = 3min});
        fixture->addJob({.age = 3min});
        QCOMPARE(kindsOf(GuardHarness(*fixture).look().rootCauses()), QStringList{"unclaimed-jobs"});
    }

    void sidekiqCronIsReadInEveryNamespace()
    {
        const auto fixture = RedisFixture::of("sidekiq");
        for (const QByteArray space : {"default", "billing"}) {
            const QByteArray key = "cron_job:" + space + ":tick";
            fixture->keys().runAll(
                {{"SADD", "cron_jobs:" + space, key},
                 {"HSET", key, "name", "tick", "namespace", space, "klass", "Note", "cron", "0 3 * * *"}});
        }
        GuardHarness harness(*fixture);
        QStringList names;
        for (const Schedule& each : harness.look().observation.summary.schedules)
            names << each.name;
        QCOMPARE(names, (QStringList{"billing:tick", "tick"}));
    }

    void aGroupingReadsFailedJobsAsALookUpDoes()
    {
        for (const QString& system : RedisFixture::systems()) {
            const auto fixture = RedisFixture::of(system);
            const QStringList ids = fixture->addJobs({.state = JobState::Failed, .age = 1h}, 3);
            GuardHarness harness(*fixture);
            const ReadContext context = harness.look().context();
            const auto read = [&](const FailedJobQuery& query) {
                QStringList told;
                for (const FailedJob& job : harness.source().as<JobScanner>().failedJobs(query, context).items)
                    told << QByteArrayList{job.id, job.task, job.queue, job.error,
                                           QByteArray::number(
                                               toMilliseconds(job.at.value_or(Instant()).time_since_epoch()))}
                                .join(' ');
                told.sort();
                return told;
            };
            const QStringList grouped = read({.page = {.limit = 10'000}});
            QCOMPARE(grouped.size(), 3);
            QCOMPARE(grouped, read({.ids = ids}));
        }
    }

    void rqsDueJobsWaitForTheScheduler()
    {
        const auto fixture = RedisFixture::of("rq");
        fixture->addWorker("idle", 1s);
        fixture->keys().run({"HSET", "rq:worker:idle", "birth", "2026-01-01T00:00:00.000000Z"});
        fixture->addJob({.state = JobState::Scheduled, .age = -10min});
        GuardHarness harness(*fixture);
        const Finding finding = harness.look().findings.value(0);
        QCOMPARE(finding.title.text(), "There is no scheduler");
        QCOMPARE(finding.advice.command, "rq worker --with-scheduler default");
    }

    void aPickleIsReadAndNeverEvaluated()
    {
        // ("shop.mail", None, (-70000, [1.5, True]), {"to": "Zoë", "on": datetime.date(2026, 1, 2)}), in protocol 4.
        const auto call = redis::rq::callIn(QByteArray::fromHex(
            "8004955a00000000000000288c0973686f702e6d61696c944e4a90eefeff5d9428473ff8000000000000886586947d94288c0274"
            "6f948c045a6fc3ab948c026f6e948c086461746574696d65948c0464617465949394430407ea010294859452947574942e"));
        QCOMPARE(call.value_or(redis::rq::Call()).function, "shop.mail");
        QCOMPARE(call.value_or(redis::rq::Call()).arguments, R"({"0":-70000,"1":[1.5,true],"to":"Zoë","on":"<date>"})");
        // A list that holds itself twice, and one that is cut short.
        QVERIFY(!redis::rq::callIn(QByteArray::fromHex("80045d942868006800652e")));
        QVERIFY(!redis::rq::callIn(QByteArray::fromHex("80048cff41")));
    }
};

QS_SUITE(RedisReadingTest)
#include "redis_reading_test.moc"
