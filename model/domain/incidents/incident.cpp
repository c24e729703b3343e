#include "model/domain/incidents/incident.h"

#include "model/domain/core/tr.h"
#include "model/domain/incidents/grouping.h"

namespace qs {

namespace {

/// A release or a restart this close to an incident may have to do with it.
constexpr Duration nearby = 30min;

Phrase fateOf(const FailedJobs& jobs)
{
    if (jobs.recovered == jobs.all)
        return Tr::phrase("%Ln {job failed, and has|jobs failed, and all have} recovered.", nullptr, jobs.all);
    Phrases fates;
    if (jobs.recovered > 0)
        fates << Tr::phrase("%Ln {has|have} recovered", nullptr, jobs.recovered);
    if (jobs.retrying > 0)
        fates << Tr::phrase("%Ln {is|are} being tried again", nullptr, jobs.retrying);
    if (jobs.stillFailed > 0)
        fates << Tr::phrase("%Ln still {needs|need} a retry", nullptr, jobs.stillFailed);
    if (fates.isEmpty())
        return Tr::phrase("%Ln {job|jobs} failed.", nullptr, jobs.all);
    const Phrase last = fates.takeLast();
    return Tr::phrase("%Ln {job|jobs} failed: %1.", nullptr, jobs.all)
        .arg(fates.isEmpty() ? last : Tr::phrase("%1, and %2").arg(Phrase::join(fates, ", "), last));
}

QList<SourceEvent> ownCourse(const Incident& incident)
{
    QList<SourceEvent> course;
    const auto add = [&](Instant at, const Phrase& text) {
        course << SourceEvent{at, SourceEvent::Kind::Course, text};
    };
    const std::optional<TimeRange> failures = incidents::failureTimeOf(incident);
    if (failures)
        add(failures->from, Tr::phrase("The first failure."));
    if (incident.lateTime)
        add(incident.lateTime->from, Tr::phrase("Jobs began to be delayed."));
    if (course.isEmpty() || std::ranges::min(course, {}, &SourceEvent::at).at > incident.began + 1min)
        add(incident.began, Tr::phrase("It began."));

    Phrases changes;
    bool failingNoticed = false;
    for (const Episode& episode : incident.episodes) {
        // Failures that spread from task to task are noticed once.
        if (episode.noticed && !(incidents::isFailing(episode) && std::exchange(failingNoticed, true)))
            add(*episode.noticed, Tr::phrase("Noticed: %1.").arg(episode.title));
        changes << episode.changes;
    }
    SourceEvent& first = *std::ranges::min_element(course, {}, &SourceEvent::at);
    first.text = Phrase::join(Phrases{first.text} + withoutRepeats(changes), " ");

    if (!incident.ended)
        return course;
    if (failures)
        add(failures->to, Tr::phrase("The last failure."));
    if (!failures || *incident.ended > failures->to + 1min)
        add(*incident.ended, incident.lateTime ? Tr::phrase("Jobs were on time again.") : Tr::phrase("It was over."));
    if (const FailedJobs jobs = incident.jobsFailed.value_or(FailedJobs()); incident.lastRecovery > incident.ended)
        add(incident.lastRecovery.value_or(Instant()),
            Tr::phrase("By now %Ln of the failed jobs had succeeded.", nullptr, jobs.recovered));
    return course;
}

} // namespace

template <>
QList<StateName<Incident::Seen>> stateNames()
{
    using enum Incident::Seen;
    return {{Watched, "watched", Tr::phrase("Watched as it happened")},
            {PartlyWatched, "partly-watched", Tr::phrase("Partly watched")},
            {WorkedOut, "worked-out", Tr::phrase("Worked out afterwards")}};
}

QStringList Incident::findings() const
{
    QStringList keys;
    for (const Episode& each : episodes) {
        if (each.isWatched())
            keys << each.finding;
    }
    keys.removeDuplicates();
    return keys;
}

QStringList Incident::stillFailed() const
{
    QStringList ids;
    for (const IncidentCause& cause : causes)
        ids << cause.stillFailed;
    return ids;
}

bool Incident::hasJob(const QString& job) const
{
    return lateJobs.contains(job) || std::ranges::any_of(causes, [&](const IncidentCause& cause) {
               return cause.stillFailed.contains(job) || cause.retrying.contains(job) ||
                      cause.recovered.contains(job) || cause.gone.contains(job);
           });
}

Phrase tollOf(const Incident& incident)
{
    Phrases sentences;
    if (incident.jobsFailed && incident.jobsFailed->all > 0)
        sentences << fateOf(*incident.jobsFailed);
    if (const qint64 late = incident.jobsLate.value_or(0); late > 0)
        sentences << (incident.ended ? Tr::phrase("%Ln {job was|jobs were} late.", nullptr, late)
                                     : Tr::phrase("%Ln {job has|jobs have} been late so far.", nullptr, late));
    if (sentences.isEmpty() && incident.jobsFailed && incident.jobsLate)
        return Tr::phrase("No job failed, and none was late.");
    return Phrase::join(sentences, " ");
}

TimeRange eventRangeOf(const Incident& incident)
{
    return {incident.began - nearby, std::max(incident.range().to + nearby, incident.updated + 1min)};
}

QList<SourceEvent> orderOfEvents(const Incident& incident, const QList<SourceEvent>& events)
{
    QList<SourceEvent> order = ownCourse(incident);
    for (const SourceEvent& event : events) {
        const bool near = event.at >= incident.began - nearby && event.at <= incident.range().to + nearby;
        // Some systems store a job's end in whole seconds.
        const bool mayHaveHelped =
            event.retried > 0 && event.at >= incident.began && event.at - 1s <= incident.lastRecovery;
        if (event.kind == SourceEvent::Kind::Alert ? event.about == incident.id : near || mayHaveHelped)
            order << event;
    }
    std::ranges::stable_sort(order, {}, &SourceEvent::at);
    return order;
}

} // namespace qs
