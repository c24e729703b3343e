#pragma once

#include "views/pages/page.h"

namespace qs {

SourcePage* makeWorkersPage(SourceViewState& viewState);
SourcePage* makeFailuresPage(SourceViewState& viewState);
SourcePage* makeTimersPage(SourceViewState& viewState);
SourcePage* makeSchedulesPage(SourceViewState& viewState);
SourcePage* makeTimelinePage(SourceViewState& viewState);
SourcePage* makeJournalPage(SourceViewState& viewState);

} // namespace qs
