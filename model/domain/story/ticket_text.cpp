#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/core/visible_text.h"
#include "model/domain/search/matching.h"
#include "model/domain/story/job_story.h"

namespace qs {

namespace {

QString standingOf(const ToldJob& told)
{
    QList<Argument> searched = told.job.arguments;
    searched.removeIf([](const Argument& each) { return !each.matched; });
    const QString job = searched.isEmpty() ? told.job.label() : told.job.label() + " (" + lineOf(searched).text + ')';
    switch (told.job.state) {
    case JobState::Stuck: return Tr::tr("%1 in %2 is stuck.").arg(job, told.source);
    case JobState::Failed:
        return Tr::tr("%1 in %2 has failed, and will not run again by itself.").arg(job, told.source);
    case JobState::Retrying: return Tr::tr("%1 in %2 has failed, and will try again.").arg(job, told.source);
    case JobState::Running: return Tr::tr("%1 in %2 is running.").arg(job, told.source);
    case JobState::Pending: return Tr::tr("%1 in %2 is waiting.").arg(job, told.source);
    case JobState::Scheduled: return Tr::tr("%1 in %2 is not due yet.").arg(job, told.source);
    case JobState::Cancelled: return Tr::tr("%1 in %2 was cancelled.").arg(job, told.source);
    case JobState::Done: break;
    }
    return Tr::tr("%1 in %2 is done.").arg(job, told.source);
}

QString sumOf(const QList<ToldJob>& jobs)
{
    QMap<JobState, int> counts;
    for (const ToldJob& each : jobs)
        ++counts[each.job.state];
    QStringList parts;
    for (const auto& [state, count] : counts.asKeyValueRange())
        parts << QString::number(count) + ' ' + labelOf(state).toLower();
    return Tr::tr("%Ln {job|jobs}: %1.", nullptr, jobs.size()).arg(parts.join(", "));
}

} // namespace

QString ticketText(QList<ToldJob> jobs, const QTimeZone& zone)
{
    std::ranges::stable_sort(jobs, {}, [](const ToldJob& each) { return enqueuedAt(each.job); });
    QStringList paragraphs;
    if (jobs.size() > 1)
        paragraphs << sumOf(jobs);
    for (const ToldJob& each : std::as_const(jobs)) {
        QStringList lines{standingOf(each)};
        for (const StoryLine& line : each.story)
            lines << "- " +
                         (line.time.at ? toDateTime(*line.time.at).toTimeZone(zone).toString("yyyy-MM-dd HH:mm:ss: ")
                                       : QString()) +
                         line.text;
        paragraphs << lines.join('\n');
    }
    paragraphs << Tr::tr("Times are in %1.").arg(QString::fromUtf8(zone.id()));
    return withControlsShown(withoutCredentials(paragraphs.join("\n\n")));
}

} // namespace qs
