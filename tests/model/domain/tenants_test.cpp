#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "tests/model/domain/catalogue/kind_cases.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

/// With a queue for each tenant, the rules look things up and do not search. They must find the same.
class TenantsTest : public QObject {
    Q_OBJECT

private slots:
    void poolsCountEachWorkerThatMayServeAQueueOnce()
    {
        const QList<std::optional<QStringList>> lists{std::nullopt,           {{"*", "mail"}},      {{"mail", "ma*"}},
                                                      {{"mail", "ma*"}},      {{"*-eu", "t-*-us"}}, {{"t-*", "t-1-eu"}},
                                                      {{"m*i*l", "reports"}}, {{"ab*ba"}},          {QStringList()}};
        QList<JudgedWorker> workers;
        for (const auto& queues : lists) {
            for (const Verdict verdict : {Verdict::Alive, Verdict::Stale})
                workers << JudgedWorker{.worker = {.queues = queues, .slotCount = 3}, .verdict = verdict};
        }
        workers << JudgedWorker{.worker = {.role = "scheduler"}, .verdict = Verdict::Alive};
        const WorkerPools pools(workers);
        for (const char* queue : {"mail", "mal", "t-1-eu", "t-2-us", "t-us", "reports", "aba", "abba", ""}) {
            const auto all =
                std::ranges::count_if(workers, [&](const JudgedWorker& each) { return each.worker.mayServe(queue); });
            const Servers servers = pools.serversOf(queue);
            QCOMPARE(servers.all, all);
            QCOMPARE(servers.living, all / 2);
            QCOMPARE(servers.slotCount, 3 * all / 2);
        }
        QCOMPARE(pools.serversOf("mail").living, 5);
    }

    void amongHundredsOfCausesEachEffectFindsItsOwn()
    {
        constexpr int tenants = 300;
        Assessment assessment;
        for (const FindingKind kind : {FindingKind::UnclaimedJobs, FindingKind::JobsExpiring}) {
            for (int tenant = 0; tenant < tenants; ++tenant) {
                const QString queue = QString::number(tenant);
                assessment.findings << Finding{.kind = idOf(kind), .subject = queue, .concerns = {.queues = {queue}}};
            }
        }
        assessment.findings.removeIf(
            [](const Finding& each) { return each.kind == FindingKind::UnclaimedJobs && each.subject == "299"; });
        linkToRootCauses(assessment);
        QStringList unexplained;
        for (const Finding& each : assessment.rootCauses())
            unexplained << each.key();
        QCOMPARE(unexplained, (QStringList{"jobs-expiring/299", "unclaimed-jobs/*"}));
    }

    void anIndexAnswersAsASearchDoes()
    {
        Site site;
        for (int tenant = 0; tenant < 30; ++tenant) {
            const QString name = QString::number(tenant);
            site.worker(name, tenant % 3 == 0 ? 2h : 1s).queues = {name};
            site.claim(name, tenant % 2 == 0 ? 3h : 1s).queue = name;
        }
        const Assessment indexed = site.look();
        Assessment searched = indexed;
        searched.index.reset();
        for (const JudgedQueue& queue : indexed.queues) {
            QCOMPARE(indexed.queue(queue.name), &queue);
            QCOMPARE(indexed.worker(queue.name), searched.worker(queue.name));
            QCOMPARE(claimsInQueue(queue.name, indexed), claimsInQueue(queue.name, searched));
        }
        QCOMPARE(indexed.queues.size(), 30);
        QVERIFY(!indexed.findings.isEmpty() && indexed.worker("none") == nullptr);
        for (const Finding& each : indexed.findings)
            QCOMPARE(indexed.consequencesOf(each).size(), searched.consequencesOf(each).size());
    }
};

QS_SUITE(TenantsTest)
#include "tenants_test.moc"
