#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/flow/capacity.h"
#include "tests/model/domain/catalogue/kind_cases.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

namespace {

constexpr auto gaveUp = JobAttempt::Outcome::GaveUp;

QList<Finding> alarmsOf(Site& site)
{
    QList<Finding> findings = site.look().findings;
    findings.removeIf([](const Finding& each) { return each.severity == Severity::Notice; });
    return findings;
}

QStringList alarmKeys(Site& site)
{
    QStringList keys;
    for (const Finding& each : alarmsOf(site))
        keys << each.key();
    return keys;
}

/// Three days of a job every minute or so, up to that long ago.
void addQuietDays(Site& site, Duration until, const QString& task = "Sync")
{
    site.add({.count = 4000, .age = until, .apart = 67s, .wait = 1s, .task = task});
}

} // namespace

/// Late, failing and missing work, against what is usual.
class SymptomsTest : public QObject {
    Q_OBJECT

private slots:
    void aLongWaitIsUsualOnlyAtItsTimeOfDay()
    {
        for (const auto& [earlier, keys] :
             QList<std::pair<Duration, QStringList>>{{24h, {}}, {31h, {"queue-behind/mail"}}}) {
            Site site;
            addQuietDays(site, 41min);
            for (const Duration age : QList<Duration>{earlier, earlier + 24h})
                site.add({.count = 100, .age = age + 30min, .wait = 45min});
            site.backlog(35, 67s);
            QCOMPARE(alarmKeys(site), keys);
            QCOMPARE(idOf(site.look().queues.first().state), keys.isEmpty() ? "flowing" : "behind");
        }
    }

    void aLongOutageDoesNotBecomeUsual()
    {
        Site site;
        addQuietDays(site, 30h);
        for (int hour = 29; hour > 0; --hour)
            site.stage({.count = 54, .age = hour * 1h, .apart = 67s, .wait = (30 - hour) * 20min});
        site.backlog(54, 67s);
        site.seen.summary.jobs.loads.first().oldestDue = site.at(7h);
        const QList<Finding> alarms = alarmsOf(site);
        QCOMPARE(alarms.size(), 1);
        QVERIFY(abs(alarms.first().since.value_or(Instant()) - site.at(30h)) <= 30min);
        QCOMPARE(site.look().queues.first().usualWait, 1s);
    }

    void aPunctualDailyJobIsMissedOnceSummerTimeCannotExplainIt()
    {
        for (const auto& [late, jitter, missed] :
             QList<std::tuple<Duration, Duration, bool>>{{70min, 0s, false}, {2h, 0s, true}, {2h, 10min, false}}) {
            Site site;
            for (int day = 1; day <= 9; ++day)
                site.add({.count = 1, .age = (day * 24h) + late + (day == 4 ? 2 * jitter : 0s)});
            QCOMPARE(alarmKeys(site), missed ? QStringList{"schedule-missed/Sync"} : QStringList());
        }
    }

    void aTaskThatWasRenamedIsNotMissed()
    {
        for (const Duration apart : QList<Duration>{7s, 10min}) {
            for (const Duration later : QList<Duration>{0h, 2h}) {
                Site site;
                site.add({.count = 2000, .age = 5h + apart, .apart = apart});
                site.add({.count = static_cast<int>((5h - later) / apart) + 1,
                          .apart = apart,
                          .task = "New",
                          .queue = "other"});
                QCOMPARE(alarmKeys(site).size(), later == 0h ? 0 : 1);
            }
        }
    }

    void aRegularTaskIsJudgedByItsNewTiming()
    {
        for (const auto& [quiet, alarms] : QList<std::pair<Duration, int>>{{40min, 0}, {2h, 1}}) {
            Site site;
            site.add({.count = 90, .age = quiet + 4h, .apart = 5min});
            site.add({.count = 4, .age = quiet, .apart = 1h});
            QCOMPARE(alarmKeys(site).size(), alarms);
        }
    }

    void aTaskThatHasOnlyFailuresLeftIsFailingIfItsQueueKeepsSuccesses()
    {
        for (const QString queue : {"mail", "other"}) {
            Site site;
            addQuietDays(site, 2s);
            site.add({.count = 60,
                      .age = 25min,
                      .apart = 1937s,
                      .outcome = gaveUp,
                      .error = "No",
                      .task = "Trim",
                      .queue = queue});
            QCOMPARE(alarmKeys(site), queue == "mail" ? QStringList{"failure-wave/Trim"} : QStringList());
        }
    }

    void runsThatPileUpForDaysHangThoughNoneIsKnownToHaveFinished()
    {
        for (const Duration apart : QList<Duration>{1s, 5h}) {
            Site site;
            site.seen.traits.workers.heartbeatsDuringJobs = true;
            site.worker("node", 1s);
            for (int run = 0; run < 3; ++run) {
                Job& job = site.claim("node", 30h + (run * apart));
                job.task = "Export-" + QString::number(run);
                job.timeout = 0s;
            }
            QCOMPARE(alarmKeys(site), apart == 1s ? QStringList() : QStringList{"slow-run/Export"});
        }
    }

    void oneWorkerCannotBeRunningScoresOfJobsForHours()
    {
        for (const int workers : {1, 10}) {
            Site site;
            for (int run = 0; run < 60; ++run)
                site.claim(QString::number(run % workers), 61min + (run * 1min)).timeout = 4h;
            QCOMPARE(alarmKeys(site), workers == 1 ? QStringList{"slow-run/Export"} : QStringList());
        }
    }

    void failuresAfterTheSameTimeLookLikeATimeout()
    {
        for (const Duration spread : QList<Duration>{0s, 20s}) {
            Site site;
            addQuietDays(site, 30min);
            for (int job = 0; job < 20; ++job)
                site.add({.count = 1, .age = 5min + (job * 67s), .run = 1min + (job % 2 * spread), .outcome = gaveUp});
            QCOMPARE(alarmsOf(site).value(0).evidence.text().contains("after about 1 min"), spread == 0s);
        }
    }

    void jobsThatArePutOffForHoursAreLateOnlyWhileMorePileUp()
    {
        for (const bool arriving : {true, false}) {
            Site site;
            addQuietDays(site, 3h);
            site.add({.count = 20, .age = arriving ? 1min : 2h, .outcome = JobAttempt::Outcome::Waiting});
            for (int job = 0; job < 20; ++job)
                site.seen.past.tasks["Sync"].failures << JobAttempt{.job = "held-" + QString::number(job),
                                                                    .number = 6,
                                                                    .outcome = JobAttempt::Outcome::Failed,
                                                                    .created = site.at(170min),
                                                                    .ended = site.at(1min),
                                                                    .meaning = ErrorMeaning::PutOff};
            site.seen.summary.jobs.loads = {
                {.queue = "mail", .task = "Sync", .retrying = 40, .oldestRetrying = site.at(170min)}};
            QCOMPARE(alarmKeys(site).contains("retries-late/Sync"), arriving);
        }
    }

    void jobsMadeInTheFutureContradictAZoneThatIsOnlyAssumed()
    {
        Site site;
        site.seen.context.zoneAssumed = true;
        site.seen.summary.jobs.loads = {{.queue = "mail", .task = "Sync", .lastMade = site.at(-2h)}};
        QCOMPARE(alarmsOf(site).value(0).kind, "time-zone");
    }

    void tasksThatFailWithOneErrorAreOneFindingWheneverEachBegan()
    {
        for (const QString error : {"Down", "No such account"}) {
            Site site;
            for (const auto& [task, hours] : QList<std::pair<QString, int>>{{"Sync", 9}, {"Bill", 6}}) {
                addQuietDays(site, hours * 1h, task);
                site.add({.count = 2 * (hours - 1),
                          .age = 20min,
                          .apart = 31min,
                          .outcome = gaveUp,
                          .error = task == "Sync" ? "Down" : error,
                          .task = task});
            }
            QCOMPARE(alarmKeys(site).filter("failure-wave").size(), error == "Down" ? 1 : 2);
        }
    }

    void noJobIsExpectedOfAPausedSchedulesSteps()
    {
        for (const Duration apart : QList<Duration>{7s, 10min}) {
            Site site;
            site.add({.count = 2000, .age = 5h, .apart = apart, .task = "shop.export.items"});
            site.seen.summary.schedules = {{.name = "shop.export", .kind = Schedule::foreignKind}};
            QCOMPARE(alarmKeys(site).size(), 1);
            site.seen.summary.schedules.first().paused = true;
            site.history.findings = {};
            QCOMPARE(alarmKeys(site), QStringList());
        }
    }

    void aGrowingBacklogSaysSinceWhen()
    {
        Site site;
        addQuietDays(site, 5min);
        site.backlog(240, 1s);
        const Finding growing = alarmsOf(site).value(0);
        QCOMPARE(growing.kind, "backlog-growing");
        QCOMPARE(growing.since, site.at(4min));
        QS_CONTAINS(growing.title, "because more jobs of Sync arrive");
        QS_CONTAINS(growing.evidence, "From 0 to 240 waiting jobs in 4 min");
    }

    void aBatchThatIsBeingWorkedOffIsNotLate()
    {
        Site site;
        addQuietDays(site, 1h);
        for (int minute = 1; minute <= 40; ++minute)
            site.stage({.count = 30, .age = 20min, .apart = 0s, .wait = minute * 1min - 5s, .task = "Export"});
        site.countStaged();
        site.waiting(600, 20min, "Export").lastTaken = site.at(1s);
        const QStringList keys = alarmKeys(site);
        QVERIFY2(keys.filter("mail").isEmpty(), qPrintable(keys.join(' ')));
        QCOMPARE(site.look().queues.first().emptyIn, 20min);
    }

    void workersThatCronStartsAreMissedOnlyAfterTheirRound()
    {
        for (const auto& [idle, alarms] : QList<std::pair<Duration, bool>>{{9min, false}, {25min, true}}) {
            Site site;
            site.seen.fleet.workers.clear();
            for (int round = 0; round < 60; ++round)
                site.stage({.count = 1, .age = idle + round * 617s + 9min, .wait = 9min});
            site.add({.age = idle, .wait = 1000h});
            site.waiting(1, idle);
            QCOMPARE(!alarmsOf(site).isEmpty(), alarms);
        }
    }

    void ratesAreThoseOfNowAndGiveTheSlotsNeeded()
    {
        Site site;
        site.add({.count = 3000, .age = 5min, .apart = 1050ms, .run = 600ms});
        // For five minutes, two slots have taken 5.6 s for each of 57 jobs a minute.
        for (int job = 0; job < 285; ++job)
            site.stage({.age = 5min - job * 1052ms, .wait = (job / 2) * 5600ms - job * 1052ms + 1052ms, .run = 5600ms});
        site.countStaged();
        site.waiting(179, 188s).lastTaken = site.at(1s);
        const JudgedQueue queue = site.look().queues.first();
        QVERIFY(queue.rateSpan <= 3min);
        QVERIFY(std::abs(queue.arrivalsPerMinute.value_or(0) - 57) < 1);
        QVERIFY(std::abs(queue.finishedPerMinute.value_or(0) - 21.4) < 1);
        QCOMPARE(queue.capacity.slotCount, 2);
        QCOMPARE(queue.capacity.slotsNeeded, 6);
        QCOMPARE(flow::slotsToClear(queue, 5min), 9);
        QCOMPARE(alarmKeys(site), QStringList{"slow-task/Sync"});
        const Finding slow = alarmsOf(site).first();
        QS_CONTAINS(slow.consequences.value(0), "because jobs of Sync run far longer than usual");
        QS_CONTAINS(slow.advice.text, "6 slots would keep up");
    }

    void emptyInFollowsAFixWithinAMinute()
    {
        Site site;
        site.add({.count = 200, .age = 20min, .apart = 6100ms, .wait = 19min});
        site.add({.count = 60, .age = 15min, .apart = 1s, .wait = 15min - 1s, .run = 100ms});
        site.add({.count = 150, .apart = 6100ms, .wait = 1000h});
        site.waiting(150, 15min).lastTaken = site.at(1s);
        const auto emptyIn = site.look().queues.first().emptyIn;
        QVERIFY(emptyIn > 150s && emptyIn < 200s);
    }

    void halfOfAYoungTasksJobsFailingIsFound()
    {
        Site site;
        site.add({.count = 30, .age = 2s, .apart = 14s});
        site.add({.count = 30, .age = 9s, .apart = 14s, .outcome = JobAttempt::Outcome::Failed, .error = "Refused"});
        QCOMPARE(alarmKeys(site), QStringList{"failure-wave/Sync"});
    }

    void aTaskThatUsuallyFailsIsLeftInPeace()
    {
        Site site;
        addQuietDays(site, 2s);
        site.add({.count = 3000, .age = 2s, .apart = 89s, .outcome = gaveUp, .error = "No such user"});
        QCOMPARE(alarmKeys(site), QStringList());
    }

    void failuresAreDatedAndQuoteEachError()
    {
        Site site;
        addQuietDays(site, 2s);
        site.add({.count = 40, .age = 2s, .apart = 30s, .outcome = gaveUp, .error = "Refused"});
        site.add({.count = 20, .age = 2s, .apart = 30s, .outcome = gaveUp, .error = "Quota is used up"});
        const Finding wave = alarmsOf(site).value(0);
        QCOMPARE(wave.since, site.at(39 * 30s + 1s));
        QCOMPARE(wave.affected, 60);
        QS_CONTAINS(wave.evidence, "2 errors: Refused · Quota is used up");
    }

    void failuresThatHaveStoppedAreNoLongerFound()
    {
        // On a young database most of the last quarter of an hour has still failed.
        for (const int earlierJobs : {2000, 5}) {
            Site site;
            site.add({.count = earlierJobs, .age = 12min});
            site.add({.count = 80, .age = 2min, .outcome = gaveUp, .error = "Refused"});
            site.add({.count = 15, .age = 2s});
            QCOMPARE(alarmKeys(site), QStringList());
        }
    }

    void onlyTasksThatBeganToFailTogetherAreOneFinding()
    {
        Site site;
        for (const auto& [task, failures] :
             QList<std::pair<QString, int>>{{"A", 400}, {"B", 401}, {"C", 402}, {"D", 30}}) {
            site.add({.count = 300, .age = failures * 17s, .apart = 37s, .task = task});
            site.add({.count = failures, .age = 2s, .apart = 17s, .outcome = gaveUp, .task = task});
        }
        QCOMPARE(alarmKeys(site), (QStringList{"failure-wave/", "failure-wave/D"}));
        QCOMPARE(alarmsOf(site).first().concerns.tasks.size(), 3);
    }

    void aScheduleWhoseJobsFailIsToldUnderThem()
    {
        Site site;
        site.add({.count = 300, .age = 20min, .apart = 37s});
        site.add({.count = 60, .age = 2s, .apart = 17s, .outcome = gaveUp});
        site.seen.summary.schedules = {{.name = "nightly",
                                        .kind = "procedure",
                                        .nextDue = site.at(-1min),
                                        .lastRun = Schedule::Run{.outcome = "failed"},
                                        .task = "Sync"}};
        QCOMPARE(alarmKeys(site), QStringList{"failure-wave/Sync"});
        QCOMPARE(std::ranges::count(site.look().findings, "schedule-failing/nightly", &Finding::key), 1);
    }

    void aStuckJobDoesNotExplainAKeyThatAnotherHolds()
    {
        Site site;
        site.claim("w", 11min).queue = "mail";
        site.seen.summary.holds.groups << HeldJobs{
            .hold = {.kind = HoldKind::Lock, .key = "account", .holder = "77", .tellsHolder = true},
            .queue = "mail",
            .task = "Export",
            .count = 1,
            .oldestDue = site.at(11min)};
        site.seen.summary.holds.holders["77"] = {.id = "77", .task = "Export", .state = JobState::Failed};
        QCOMPARE(alarmKeys(site).size(), 2);
    }

    void aThousandUnservedQueuesAreOneAlarm()
    {
        Site site;
        site.seen.fleet.workers.first().queues = QStringList{"mail"};
        for (int tenant = 0; tenant < 1000; ++tenant)
            site.waiting(1, 1h, "Sync", "tenant-" + QString::number(tenant));
        QCOMPARE(alarmKeys(site), QStringList{"unclaimed-jobs/*"});
        QCOMPARE(alarmsOf(site).first().affected, 1000);
    }

    void whatHasStoppedExplainsNothingThatGoesOn()
    {
        Site site;
        site.seen.context.settings.set(setting::queueMaxWait("mail"), "1m");
        site.add({.count = 2000, .age = 20min});
        site.add({.count = 20, .age = 12min, .wait = 10min, .run = 1min});
        site.backlog(100, 7s);
        QCOMPARE(alarmKeys(site), QStringList{"slow-task/Sync"});
        site.add({.count = 60, .age = 12min, .apart = 1s, .wait = 12min - 2s});
        QS_CONTAINS(alarmKeys(site).join(' '), "queue-behind/mail");
    }

    void aStreamIsMissedOnlyWhenItUsuallyComes()
    {
        for (const auto& [pauseBefore, keys] :
             QList<std::pair<Duration, QStringList>>{{0h, {"jobs-missing/Sync"}}, {9h, {}}}) {
            Site site;
            for (int day = 0; day < 3; ++day)
                site.add({.count = static_cast<int>((24h - pauseBefore) / 67s), .age = 2h + day * 24h, .apart = 67s});
            QCOMPARE(alarmKeys(site), keys);
        }
    }

    void aQuietWeekendDoesNotHideASilenceOnAWorkingDay()
    {
        Site site;
        for (int day = 0; day < 9; ++day) {
            const Duration apart = day == 1 || day == 2 || day == 8 ? 83min : 277s;
            const Duration end = std::max<Duration>(100min, day * 24h - 12h);
            site.stage({.count = static_cast<int>((day * 24h + 12h - end) / apart), .age = end, .apart = apart});
        }
        site.countStaged();
        QCOMPARE(alarmKeys(site), QStringList{"jobs-missing/Sync"});
    }

    void aFindingSaysThatTheWorkersWereReplacedAsItBegan()
    {
        Site site;
        site.seen.fleet.workers.first().started = site.ago(22min);
        addQuietDays(site, 20min);
        site.add({.count = 40, .age = 2s, .apart = 30s, .outcome = gaveUp});
        QCOMPARE(textsOf(alarmsOf(site).value(0).changes), QStringList{"The only worker started 2 min before."});
    }
};

QS_SUITE(SymptomsTest)
#include "symptoms_test.moc"
