#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/incidents/grouping.h"

namespace qs::incidents {

namespace {

void widen(std::optional<TimeRange>& range, const TimeRange& other)
{
    range = {std::min(range.value_or(other).from, other.from), std::max(range.value_or(other).to, other.to)};
}

/// Some systems keep a retried job's first due time, so that it seems to have waited ever since it failed.
QList<Episode> episodesThatHarmed(const Incident& incident)
{
    QList<Episode> episodes = incident.episodes;
    if (incident.jobsLate == 0 && !incident.causes.isEmpty() && std::ranges::any_of(episodes, isFailing))
        episodes.removeIf([](const Episode& each) {
            const KindInfo& kind = infoOf(Finding{.kind = each.kind});
            return kind.is == Symptom::Late && kind.topic == Topic::Queues;
        });
    return episodes;
}

/// The rows date failures and delays better than steps and findings do.
void date(Incident& incident)
{
    std::optional<TimeRange> failures = failureTimeOf(incident);
    if (failures && incident.lateTime)
        failures->from = std::min(failures->from, incident.lateTime->from);
    std::optional<TimeRange> all;
    for (const Episode& each : episodesThatHarmed(incident)) {
        const bool ofDelays = !each.isWatched() && !isFailing(each) && each.kind != FindingKind::JobsMissing;
        widen(all, (isFailing(each) ? failures : ofDelays ? incident.lateTime : std::nullopt).value_or(each.range));
    }
    incident.began = all.value_or(TimeRange()).from;
    incident.ended =
        std::ranges::all_of(incident.episodes, &Episode::over) && all ? std::optional(all->to) : std::nullopt;
}

/// Those that say something which the errors and the others do not. What was watched knows more of the cause, and
/// what was found in the flow more of the whole.
QList<Episode> tellingEpisodes(const Incident& incident)
{
    QList<Episode> telling = episodesThatHarmed(incident);
    telling.removeIf([&](const Episode& each) {
        const auto replacesIt = [&](const Episode& other) {
            const bool sameScope = other.queues == each.queues || other.tasks == each.tasks;
            return haveOneSymptom(other, each) && sameScope && other.isWatched() && !each.isWatched();
        };
        return (isFailing(each) && !incident.causes.isEmpty()) || std::ranges::any_of(incident.episodes, replacesIt);
    });
    std::ranges::stable_sort(telling, {}, [](const Episode& each) {
        return std::tuple(each.severity, !each.isWatched(), -each.jobs.value_or(0));
    });
    return telling;
}

Phrase titleOfErrors(const Incident& incident, bool ended)
{
    QList<IncidentCause> errors = knownErrorsOf(incident);
    QStringList tasks;
    for (const IncidentCause& each : std::as_const(errors))
        tasks << each.tasks;
    // An error that is not stored is one more only where no other error of its task is known.
    for (const IncidentCause& each : incident.causes) {
        if (!tasks.contains(each.tasks.value(0))) {
            errors << each;
            tasks << each.tasks;
        }
    }
    tasks.removeDuplicates();
    tasks.sort();
    const Phrase title = (ended ? Tr::phrase("Jobs of %1 failed") : Tr::phrase("Jobs of %1 fail")).arg(listSome(tasks));
    if (errors.size() > 1 && errors.first().title != errors.first().title.withoutQuotedErrors())
        return Tr::phrase("%1 with %Ln {error|errors}", nullptr, errors.size()).arg(title);
    return errors.first().errorClass.isEmpty() ? title : Tr::phrase("%1 with %2").arg(title, errors.first().errorClass);
}

} // namespace

QList<IncidentCause> knownErrorsOf(const Incident& incident)
{
    QList<IncidentCause> errors = incident.causes;
    errors.removeIf([](const IncidentCause& each) { return each.kind != errorCause; });
    const auto isUnknown = [](const IncidentCause& each) { return each.title == each.title.withoutQuotedErrors(); };
    if (!std::ranges::all_of(errors, isUnknown))
        errors.removeIf(isUnknown);
    return errors;
}

std::optional<TimeRange> failureTimeOf(const Incident& incident)
{
    const QList<IncidentCause> known = knownErrorsOf(incident);
    qint64 jobs = 0;
    for (const IncidentCause& each : known)
        jobs += each.jobs.value_or(FailedJobs()).all;
    // An error that is not stored may have been a usual one, so it counts only where it is that of most jobs.
    std::optional<TimeRange> all;
    for (const IncidentCause& each :
         3 * jobs > incident.jobsFailed.value_or(FailedJobs()).all ? known : incident.causes) {
        if (each.kind == errorCause)
            all = {std::min(all.value_or(each.seen).from, each.seen.from),
                   std::max(all.value_or(each.seen).to, each.seen.to)};
    }
    return all;
}

void summarise(Incident& incident)
{
    incident.causes.removeIf([](const IncidentCause& each) { return each.kind != errorCause; });
    std::ranges::stable_sort(incident.causes, std::greater(),
                             [](const IncidentCause& each) { return each.jobs.value_or(FailedJobs()).all; });
    date(incident);

    incident.queues.clear();
    incident.tasks.clear();
    incident.severity = Severity::Warning;
    for (const Episode& each : std::as_const(incident.episodes)) {
        incident.queues << each.queues;
        incident.tasks << each.tasks;
        incident.severity = std::min(incident.severity, each.severity);
    }
    for (const IncidentCause& each : std::as_const(incident.causes))
        incident.tasks << each.tasks;
    for (QStringList* names : {&incident.queues, &incident.tasks}) {
        names->removeAll(flow::Key::otherName());
        names->removeDuplicates();
        names->sort();
    }

    const QList<Episode> telling = tellingEpisodes(incident);
    const qint64 failed = incident.jobsFailed.value_or(FailedJobs()).all;
    const bool errorsLead = !incident.causes.isEmpty() && std::ranges::any_of(incident.episodes, isFailing) &&
                            (telling.isEmpty() || (telling.first().severity != Severity::Critical &&
                                                   2 * failed >= incident.jobsLate.value_or(0)));
    const bool failuresEnded =
        std::ranges::all_of(incident.episodes, [](const Episode& each) { return each.over || !isFailing(each); });
    incident.title = errorsLead ? titleOfErrors(incident, failuresEnded) : telling.value(0).title;
    QList<IncidentCause> others;
    for (const Episode& each : telling)
        others << IncidentCause{.kind = each.kind, .title = each.title, .tasks = each.tasks, .seen = each.range};
    incident.causes = errorsLead ? incident.causes + others : others + incident.causes;
}

} // namespace qs::incidents
