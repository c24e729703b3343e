#pragma once

#include "views/pages/page.h"

namespace qs {

/// One tab, as the source's view and the View menu know it.
struct PageKind {
    /// With its mnemonic.
    QString title;
    /// With Ctrl. It is the same for every source, whichever tabs that lacks.
    std::optional<Qt::Key> key;
    Content needs = Content::Anything;
    SourcePage* (*make)(SourceViewState&) = nullptr;
};

/// The places of the tabs, in the order of `pageKinds`.
namespace tab {
enum : int { Overview, Queues, Workers, Jobs, Failures, Timers, Schedules, Workflows, Timeline, Journal };
}

QList<PageKind> pageKinds();

SourcePage* makeOverviewPage(SourceViewState& viewState);
SourcePage* makeQueuesPage(SourceViewState& viewState);
SourcePage* makeWorkersPage(SourceViewState& viewState);
SourcePage* makeJobsPage(SourceViewState& viewState);
SourcePage* makeFailuresPage(SourceViewState& viewState);
SourcePage* makeTimersPage(SourceViewState& viewState);
SourcePage* makeSchedulesPage(SourceViewState& viewState);
SourcePage* makeWorkflowsPage(SourceViewState& viewState);
SourcePage* makeTimelinePage(SourceViewState& viewState);
SourcePage* makeJournalPage(SourceViewState& viewState);

} // namespace qs
