#include "model/monitor/incident_feed.h"

#include "model/domain/core/query_budget.h"
#include "model/domain/incidents/grouping.h"
#include "model/monitor/incident_keeper.h"

namespace qs {

namespace {

/// How old an incident's times and counts may get while they may change soon, and otherwise.
constexpr Duration whileUnsettled = 10s;
constexpr Duration whileQuiet = 1min;
/// Searching a large flow takes a while, and may use one part in so many of this machine's time.
constexpr int restFactor = 30;

bool mayChangeSoon(const Incident& incident)
{
    return !incidents::hasSettled(incident) || incident.jobsFailed.value_or(FailedJobs()).retrying > 0;
}

} // namespace

struct IncidentFeed::Work {
    Environment environment;
    db::Address address;
    std::optional<IncidentKeeper> keeper;
    /// Open only while there are jobs to count.
    std::unique_ptr<Source> source;

    News followFindings(const Assessment& latest)
    {
        if (!keeper)
            keeper.emplace(environment.historyFiles, address);
        keeper->followFindings(latest);
        return news(latest.now(), 0s);
    }

    News lookBack(const Assessment& latest)
    {
        std::unique_ptr<Source> opened = std::move(source);
        std::optional<Duration> firstAsked;
        const auto rows = [&] {
            firstAsked = firstAsked.value_or(environment.clock->steady());
            if (!opened)
                opened = environment.opener(address);
            return opened->ability<RunHistory>();
        };
        keeper.value().lookBack(latest, latest.history.flow,
                                {latest.now() - flow::Grain::inMemory().hours, latest.now()}, rows,
                                IncidentKeeper::Count::IfDue);
        source = firstAsked ? std::move(opened) : nullptr;
        return news(latest.now(), firstAsked ? environment.clock->steady() - *firstAsked : 0s);
    }

    News news(Instant now, Duration cost)
    {
        return {keeper->incidents({now - 24h, allTime.to}, IncidentStore::Detail::WithChart), keeper->takeNewEvents(),
                cost, keeper->problem()};
    }
};

IncidentFeed::IncidentFeed(const Environment& environment, const db::Address& address,
                           std::function<void(const News&)> tell)
    : m_clock(environment.clock), m_tell(std::move(tell)), m_work(std::make_shared<Work>(environment, address)),
      m_executor([work = m_work] {
          work->keeper.reset();
          work->source.reset();
      })
{
}

void IncidentFeed::follow(const AssessmentPtr& latest)
{
    if (m_busy)
        return;
    QStringList findings;
    for (const Episode& each : incidents::watchedEpisodes(*latest))
        findings << each.finding + idOf(each.severity);
    const bool changed = std::exchange(m_findings, findings) != findings;
    m_hurried = m_hurried || changed;
    if (!changed && m_followedAt && m_clock->steady() < *m_followedAt + whileUnsettled) {
        lookBackIfDue(latest);
        return;
    }
    m_busy = true;
    m_followedAt = m_clock->steady();
    m_executor.run([work = m_work, latest] { return work->followFindings(*latest); }, &m_receiver,
                   [this, latest](const Result<News>& news) {
                       m_busy = false;
                       if (!news)
                           return;
                       m_anyUnsettled = std::ranges::any_of(news->incidents, mayChangeSoon);
                       lookBackIfDue(latest);
                       m_tell(*news);
                   });
}

void IncidentFeed::lookBackIfDue(const AssessmentPtr& latest)
{
    const Duration began = m_clock->steady();
    if (m_lookedAt && began < *m_lookedAt + std::max(m_rest, m_hurried        ? 0s
                                                             : m_anyUnsettled ? whileUnsettled
                                                                              : whileQuiet))
        return;
    m_busy = true;
    m_hurried = false;
    // What keeps it from the rows keeps the polls from them too, and they report it.
    m_executor.run([work = m_work, latest] { return work->lookBack(*latest); }, &m_receiver,
                   [this, began, budget = QueryBudget(latest->context().settings)](const Result<News>& news) {
                       m_busy = false;
                       m_lookedAt = m_clock->steady();
                       const Duration spent = *m_lookedAt - began;
                       m_rest = std::max(restFactor * spent, budget.restAfterListing(news ? news->cost : spent));
                       if (news)
                           m_tell(*news);
                   });
}

} // namespace qs
