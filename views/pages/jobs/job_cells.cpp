#include "views/pages/jobs/job_cells.h"
#include "model/domain/core/tr.h"
#include "model/domain/search/matching.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/parts.h"

#include <QLocale>
#include <QTimeZone>

namespace qs {

QString briefMoment(std::optional<Instant> instant, Instant now)
{
    if (!instant)
        return ui::moment(instant);
    const QDateTime shown = ui::inZone(*instant);
    const qint64 days = shown.date().daysTo(ui::inZone(now).date());
    if (days < 0 || days > 6)
        return ui::moment(instant);
    return QLocale().toString(shown, days == 0 ? "HH:mm:ss" : "ddd HH:mm:ss");
}

Cell argumentsCell(const Job& job)
{
    ArgumentLine line = lineOf(job.arguments);
    return {.text = std::move(line.text), .matches = std::move(line.matches)};
}

Cell enqueuedCell(const Job& job, Instant now)
{
    return Cell{briefMoment(job.created.at, now)}.at(job.created.at);
}

Cell whyCell(const Job& job, Instant now)
{
    if (!job.failure.isEmpty())
        return {job.failure, true};
    if (job.hold || job.state == JobState::Stuck || job.state == JobState::Failed || !job.assumptions.isEmpty())
        return {withAssumptions(job.reason, job.assumptions).text(), true};
    if (job.state != JobState::Scheduled && job.state != JobState::Retrying)
        return {};
    return {job.due.at > now ? Tr::tr("Due in %1").arg(formatSpan(*job.due.at - now)) : job.reason.text(), true};
}

} // namespace qs
