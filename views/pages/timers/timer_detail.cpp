#include "views/pages/timers/timer_detail.h"

#include "model/domain/core/tr.h"
#include "model/domain/timeline/timer_kind.h"
#include "views/kit/widgets/parts.h"

namespace qs {

namespace {

QString meaningOfTimeout(const QString& timeout)
{
    return QMap<QString, QString>{
        {"start-to-close", Tr::tr("It ends an attempt that has begun and not finished by then.")},
        {"schedule-to-start", Tr::tr("It ends an attempt that no worker has taken by then.")},
        {"schedule-to-close", Tr::tr("It ends the activity, whatever attempts it has left.")},
        {"heartbeat", Tr::tr("It ends an attempt whose worker has sent no further heartbeat by then.")},
        {"retry", Tr::tr("It starts the workflow's next attempt.")},
        {"cron", Tr::tr("It starts the workflow's next scheduled run.")},
        {"delayed start", Tr::tr("It starts the workflow after its delay.")}}
        .value(timeout);
}

} // namespace

QString describeEngineTimer(const Timer& timer, Instant now)
{
    const QString kind =
        timer.attempt ? Tr::tr("%1, attempt %2").arg(kindOf(timer), QString::number(*timer.attempt)) : kindOf(timer);
    const QString meaning = meaningOfTimeout(timer.timeout);
    QStringList lines{meaning.isEmpty() ? kind : kind + ". " + meaning,
                      labelOf(timer.state) + ": " + timer.reason.text()};
    if (!timer.owner.isEmpty())
        lines << (timer.run.isEmpty()
                      ? Tr::tr("Workflow %1, in %2").arg(timer.owner, timer.domain)
                      : Tr::tr("Workflow %1, in %2 · run %3").arg(timer.owner, timer.domain, timer.run));
    const QString row = Tr::tr("shard %1, task %2").arg(timer.id.section('/', 0, 0), timer.id.section('/', 1));
    if (const auto due = timer.due.at)
        lines << (*due >= now ? Tr::tr("Due %1, in %2 · %3") : Tr::tr("Due %1, %2 ago · %3"))
                     .arg(ui::moment(due), formatSpan(abs(*due - now)), row);
    else
        lines << row;
    return lines.join('\n');
}

} // namespace qs
