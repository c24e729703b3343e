#include "views/pages/pages.h"

#include "model/domain/core/tr.h"

namespace qs {

QList<PageKind> pageKinds()
{
    return {{Tr::tr("&Overview"), Qt::Key_1, Content::Anything, makeOverviewPage},
            {Tr::tr("&Queues"), Qt::Key_2, Content::Jobs, makeQueuesPage},
            {Tr::tr("&Workers"), Qt::Key_3, Content::Workers, makeWorkersPage},
            {Tr::tr("&Jobs"), Qt::Key_4, Content::Jobs, makeJobsPage},
            {Tr::tr("Fail&ures"), Qt::Key_5, Content::Jobs, makeFailuresPage},
            {Tr::tr("&Timers"), Qt::Key_6, Content::Anything, makeTimersPage},
            {Tr::tr("S&chedules"), Qt::Key_7, Content::Schedules, makeSchedulesPage},
            {Tr::tr("Workf&lows"), {}, Content::Workflows, makeWorkflowsPage},
            {Tr::tr("Ti&meline"), Qt::Key_8, Content::Anything, makeTimelinePage},
            {Tr::tr("Jour&nal"), Qt::Key_9, Content::Changes, makeJournalPage}};
}

} // namespace qs
