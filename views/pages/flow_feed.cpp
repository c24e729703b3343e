#include "views/pages/flow_feed.h"
#include "model/domain/core/tr.h"

namespace qs {

namespace {

/// A chart that stays open keeps a thread busy for no more than one part in so many.
constexpr int restPerCost = 30;

FlowFeed::Sums sumsOf(const flow::Flow& flow, const FlowFeed::Request& request, TimeRange range)
{
    if (const flow::Coverage known = flow.known().within(range); request.shortest < request.length && !known.isEmpty())
        range.from = std::min(known.extent().from, range.to - request.shortest);
    if (request.byTask)
        return {request, {}, flow::taskPeriods(flow, request.scope.queue.value_or(QString()), range)};
    return {request, flow::courseOf(flow, request.scope, range, request.detail)};
}

} // namespace

FlowFeed::FlowFeed(SourceViewState& viewState, QObject* parent) : QObject(parent), m_viewState(viewState)
{
    connect(&viewState, &SourceViewState::travelled, this, [this] { m_outdated = true; });
}

void FlowFeed::want(const Request& request)
{
    m_outdated = std::exchange(m_wanted, request) != request || m_outdated;
    if (!m_reading && (m_outdated || std::chrono::milliseconds(m_sinceBegun.elapsed()) >= restPerCost * m_cost))
        read();
}

QString FlowFeed::excuse() const
{
    if (!m_problem.isEmpty())
        return m_problem;
    if (!m_viewState.assessment())
        return m_viewState.excuse();
    return m_sums.request == m_wanted ? Tr::tr("Nothing is known of this time.") : Tr::tr("Reading…");
}

void FlowFeed::read()
{
    const bool past = m_viewState.cursor() && !m_wanted.untilPresent;
    const AssessmentPtr shown = m_viewState.cursor() ? m_viewState.monitor().assessment() : m_viewState.assessment();
    const Instant end = past || !shown ? m_viewState.now() : shown->now();
    if (std::exchange(m_end, end) == end && !m_outdated)
        return;
    m_outdated = false;
    m_reading = true;
    m_sinceBegun.start();
    const TimeRange range{end - m_wanted.length, end};
    // The last hours are in memory at their finest, with the days to compare them with.
    if (shown && !past && !m_viewState.monitor().isSnapshot() && range.length() <= flow::Grain::inMemory().minutes) {
        sum(shown->history.flow, m_wanted, range);
        return;
    }
    const Duration compared = m_wanted.byTask ? std::chrono::weeks(1) : flow::comparedPast;
    m_viewState.monitor().readFlow(
        {.range = {range.from - compared, end}, .scope = m_wanted.scope, .byTask = m_wanted.byTask}, this,
        [this, request = m_wanted, range](const Result<flow::Flow>& flow) { sum(flow, request, range); });
}

void FlowFeed::sum(const Result<flow::Flow>& flow, const Request& request, const TimeRange& range)
{
    if (flow)
        m_executor.run([flow = *flow, request, range] { return sumsOf(flow, request, range); }, this,
                       [this, request](const Result<Sums>& sums) { take(request, sums); });
    else
        take(request, std::unexpected(flow.error()));
}

void FlowFeed::take(const Request& request, const Result<Sums>& sums)
{
    m_reading = false;
    m_cost = std::chrono::milliseconds(m_sinceBegun.elapsed());
    m_problem = sums ? QString() : sums.error().message();
    m_sums = sums.value_or(Sums{request});
    if (m_outdated)
        read();
    emit changed();
}

} // namespace qs
