#include "views/pages/pages.h"

#include "model/domain/core/tr.h"
#include "views/pages/jobs/jobs_page.h"
#include "views/pages/overview/overview_page.h"
#include "views/pages/queues/queues_page.h"

namespace qs {

namespace {

template <typename Kind>
SourcePage* makePage(SourceViewState& viewState)
{
    return new Kind(viewState);
}

} // namespace

QList<PageKind> pageKinds()
{
    return {{Tr::tr("&Overview"), Qt::Key_1, Content::Anything, makePage<OverviewPage>},
            {Tr::tr("&Queues"), Qt::Key_2, Content::Jobs, makePage<QueuesPage>},
            {Tr::tr("&Workers"), Qt::Key_3, Content::Workers, makeWorkersPage},
            {Tr::tr("&Jobs"), Qt::Key_4, Content::Jobs, makePage<JobsPage>},
            {Tr::tr("Fail&ures"), Qt::Key_5, Content::Jobs, makeFailuresPage},
            {Tr::tr("&Timers"), Qt::Key_6, Content::Anything, makeTimersPage},
            {Tr::tr("S&chedules"), Qt::Key_7, Content::Schedules, makeSchedulesPage},
            {Tr::tr("Workf&lows"), {}, Content::Workflows, makeWorkflowsPage},
            {Tr::tr("Ti&meline"), Qt::Key_8, Content::Anything, makeTimelinePage},
            {Tr::tr("Jour&nal"), Qt::Key_9, Content::Changes, makeJournalPage}};
}

} // namespace qs
