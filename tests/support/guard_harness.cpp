#include "tests/support/guard_harness.h"

#include "model/sources/judged_listings.h"

namespace qs::test {
namespace {

template <typename Item>
QStringList pluck(const QList<Item>& items, QString Item::* field)
{
    QStringList values;
    for (const Item& item : items)
        values << item.*field;
    return values;
}

} // namespace

SourceConfig configFor(QueueFixture& fixture)
{
    return {.name = "shop",
            .address = fixture.address(),
            .settings = fixture.settings(),
            .policy = {.allowedAt = Clock().now()}};
}

GuardHarness::GuardHarness(const SourceConfig& config, std::optional<Instant> asOf, const SourceOpener& opener)
    : m_config(config), m_poller(opener, config, m_clock, asOf)
{
}

const Assessment& GuardHarness::look()
{
    m_poller.expireSummary();
    return poll();
}

const Assessment& GuardHarness::poll()
{
    m_latest = m_poller.poll();
    return *m_latest;
}

QString GuardHarness::verdictOf(const QString& workerKey)
{
    const JudgedWorker* judged = look().worker(workerKey);
    return judged != nullptr ? idOf(judged->verdict) : "gone";
}

QList<Job> GuardHarness::jobs(JobQuery query)
{
    const Assessment& assessment = look();
    return listJudgedJobs(source(), assessment, std::move(query)).items;
}

QString GuardHarness::stateOf(const QString& jobId)
{
    const QList<Job> found = jobs({.ids = {jobId}});
    return found.isEmpty() ? "gone" : idOf(found.first().state);
}

Plan GuardHarness::plan(const Intent& intent)
{
    const Assessment& assessment = look();
    return guard().plan(intent, assessment);
}

Receipt GuardHarness::apply(const Plan& plan, const Approval& approval, const Progress& progress)
{
    return guard().apply(plan, *m_latest, approval, progress);
}

QStringList kindsOf(const QList<Finding>& findings)
{
    return pluck(findings, &Finding::kind);
}

QStringList causesOf(const QList<Doubt>& doubts)
{
    return pluck(doubts, &Doubt::cause);
}

QStringList idsOf(const QList<PlanItem>& items)
{
    return pluck(items, &PlanItem::id);
}

} // namespace qs::test
