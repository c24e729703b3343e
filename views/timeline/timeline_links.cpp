#include "views/timeline/timeline_links.h"

#include "model/domain/timeline/flow_lanes.h"
#include "views/incidents/open_incident.h"
#include "views/pages/page.h"

namespace qs {

namespace {

to::Timers timersOf(const Span& span, bool sharded)
{
    if (!sharded)
        return {.selectedId = span.jobId};
    if (span.kind == Span::Kind::Timer)
        return {.scope = {.workflow = span.queue}, .selectedId = span.jobId};
    if (span.lane == lane::orphanGrowth)
        return {.state = TimerState::Orphan};
    return {.state = stateWithId(span.lane, TimerState::Pending), .dueAfter = span.began - 1us};
}

Filter jobsOf(const Span& step)
{
    Filter filter{.from = step.began, .to = step.ended};
    if (step.lane != flow::Key::otherName() && step.group == Span::Group::Queues)
        filter.queue = step.lane;
    else if (step.lane != flow::Key::otherName())
        filter.task = step.lane;
    return filter;
}

} // namespace

void openSpan(SourcePage& page, const Span& span)
{
    SourceViewState& viewState = page.viewState();
    Monitor& monitor = viewState.monitor();
    if (span.kind == Span::Kind::Incident) {
        openIncident(&page, monitor, span.jobId);
    } else if (span.group == Span::Group::Timers) {
        viewState.setCursor({});
        emit page.rowsWanted(timersOf(span, monitor.assessment() && monitor.assessment()->traits().timers.sharded));
    } else if (span.kind == Span::Kind::Step) {
        viewState.setCursor({});
        emit page.rowsWanted(jobsOf(span));
    } else if (!span.jobId.isEmpty()) {
        // A job's own row is read in the present, unless the recording is all that holds it.
        const StoredRows* stored = monitor.isSnapshot() ? &monitor.snapshot()->rows : nullptr;
        viewState.setCursor(stored != nullptr && !stored->detail(span.jobId) && span.ended != Span::open
                                ? std::optional(span.ended + 2s)
                                : std::nullopt);
        emit page.rowsWanted(to::JobsById{{span.jobId}});
    } else if (span.group == Span::Group::Workers) {
        // A worker that is gone can be shown only at a past instant.
        if (const AssessmentPtr shown = viewState.assessment(); !shown || shown->worker(span.lane) == nullptr)
            viewState.setCursor(span.kind == Span::Kind::Note ? span.began
                                                              : std::min(span.ended, viewState.present()) - 1us);
        emit page.rowsWanted(to::Workers{span.lane});
    } else if (span.kind == Span::Kind::Action) {
        emit page.rowsWanted(to::Journal());
    } else if (span.group == Span::Group::Events) {
        viewState.setCursor(span.began);
    } else {
        emit page.rowsWanted(to::Schedules{span.lane});
    }
}

} // namespace qs
