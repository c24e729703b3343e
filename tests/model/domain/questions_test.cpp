#include "model/domain/diagnosis/explanations/chains.h"
#include "model/domain/diagnosis/explanations/what_they_share.h"
#include "tests/model/domain/catalogue/kind_cases.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

namespace {

QString evidenceOn(const QString& key, Site& site)
{
    const QList<Finding> findings = site.look().findings;
    const auto found = std::ranges::find(findings, key, &Finding::key);
    return found != findings.end() ? found->evidence.text() : QString();
}

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void whySaysToWaitOnlyWithinTheUsualTime()
    {
        Site site;
        site.waiting(1, 1s).lastTaken = site.at(1s);
        const auto adviceOn = [&](JobState state, Duration age, int attempts = 0) {
            const Job job{.id = "1",
                          .task = "Sync",
                          .queue = "mail",
                          .state = state,
                          .due = site.ago(age),
                          .claimed = site.ago(age),
                          .attempts = attempts};
            return explainJob({.job = job}, site.look()).remedy.advice.text.text();
        };
        QS_CONTAINS(adviceOn(JobState::Pending, 1s), "Nothing to do but wait: jobs here should start within");
        QS_CONTAINS(adviceOn(JobState::Pending, 3h), "It has waited 3 h");
        QS_CONTAINS(adviceOn(JobState::Running, 5min), "No finished run tells");
        site.seen.past.tasks["Sync"] = {.longest = 2min, .runs = 9, .mostAttempts = 2};
        QS_CONTAINS(adviceOn(JobState::Running, 1min), "Nothing to do but wait: such a job has taken up to 2 min");
        QS_CONTAINS(adviceOn(JobState::Running, 5min), "no finished run took over 2 min");
        QS_CONTAINS(adviceOn(JobState::Retrying, -1min, 1), "Nothing to do but wait: it is due in 1 min");
        QS_CONTAINS(adviceOn(JobState::Retrying, -1min, 7), "7 attempts, which is more than usual");
    }

    void aQueueThatADeployDroppedIsSaidSo()
    {
        Site site;
        site.seen.fleet.workers.first().queues = {"other"};
        site.worker("old", 59min).queues = {"other", "mail"};
        site.seen.fleet.workers.last().started = site.ago(9h);
        site.waiting(3, 50min);
        QS_CONTAINS(evidenceOn("unclaimed-jobs/mail", site), "until the workers were replaced 1 h");
        site.seen.fleet.workers.last().queues = {"other"};
        QVERIFY(!evidenceOn("unclaimed-jobs/mail", site).contains("replaced"));
    }

    void aStoppedQueueNamesWhatIsFirstAndWhatFillsItsSlots()
    {
        Site site;
        site.waiting(3, 50min);
        site.seen.summary.clues.firstInLine["mail"] = {.id = "7", .task = "Sync", .attempts = 2};
        QS_CONTAINS(evidenceOn("unclaimed-jobs/mail", site), "First in line is Sync #7, which has had 2 attempts");
        site.claim("w", 55min).timeout = 2h;
        QS_CONTAINS(evidenceOn("unclaimed-jobs/mail", site), "Export fills 1 of the 1 slots in use, for up to 55 min");
    }

    void workersThatDiedInTheFirstPassOfTheRepeatedHourTookNothingInTheSecond()
    {
        Site site;
        site.seen.context.now = parseInstant("2026-10-25T01:20:00Z");
        site.seen.context.zone = Zone::named("Europe/Berlin");
        site.seen.fleet.workers = {{"w", "web-1", "1", site.ago(9h), site.ago(25min)}};
        site.waiting(3, 19min).lastTaken = site.at(10s);
        QS_CONTAINS(evidenceOn("unclaimed-jobs/mail", site), "No worker");
    }

    void aJobThatHangsAgainIsOneFindingSinceItsFirstAttempt()
    {
        Site site;
        site.worker("first", 25min);
        site.worker("second", 11min);
        Job& job = site.claim("second", 11min);
        std::tie(job.created, job.attempts, job.attemptsLeft) = std::tuple(site.ago(25min), 2, false);
        QList<Finding> roots = site.look().rootCauses();
        roots.removeIf([](const Finding& each) { return each.severity == Severity::Notice; });
        QCOMPARE(roots.size(), 1);
        QCOMPARE(roots.first().kind, "stuck-last-attempt");
        QCOMPARE(roots.first().since, site.at(21min));
    }

    void aHostIsBlamedOnlyIfAnotherDidWellMeanwhile()
    {
        for (const auto& [othersUntil, title] :
             QList<std::pair<Duration, QString>>{{1s, "Sync fails"}, {5min, "Sync fails, on the host old"}}) {
            Site site;
            site.stage({.count = 40, .age = 4min, .outcome = JobAttempt::Outcome::GaveUp});
            site.stage({.count = 20, .age = othersUntil});
            for (JobAttempt& each : site.attempts)
                each.worker = each.hasFailed() ? "old:1" : "new:1";
            site.countStaged();
            site.seen.fleet.workers.clear();
            QList<Finding> findings{{.title = QString("Sync fails"),
                                     .since = site.at(10min),
                                     .concerns = {.tasks = {"Sync"}},
                                     .figure = Figure{Figure::Measure::Failed}}};
            addWhatTheyShare(findings, site.look());
            QCOMPARE(findings.first().title.text(), title);
        }
    }

    void aJobThatOnlyPutsItselfOffIsNoAlarm()
    {
        Site site;
        site.seen.traits.errors = {{"Snoozed", ErrorMeaning::PutOff}};
        site.seen.summary.jobs.loads = {{.task = "Sync", .looping = 1, .mostAttempts = 500}};
        site.seen.summary.clues.mostTried = {{{.id = "1", .task = "Sync", .attempts = 500, .failure = "Snoozed"}}};
        QCOMPARE(idOf(site.look().health()), "fine");
        site.seen.summary.clues.mostTried.first().job.failure = "Refused";
        QCOMPARE(idOf(site.look().health()), "warning");
    }
};

QS_SUITE(QuestionsTest)
#include "questions_test.moc"
