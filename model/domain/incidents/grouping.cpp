#include "model/domain/incidents/grouping.h"

#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/incidents/episodes.h"

namespace qs::incidents {

namespace {

/// One fault takes this long to show in all that it touches.
constexpr Duration together = 10min;
/// A fault that has lasted longer no longer takes in whatever else goes wrong in its queues.
constexpr Duration standing = 12h;
/// With no review for this long, nobody was watching.
constexpr Duration unwatched = 5min;

bool shareAName(const QStringList& some, const QStringList& others)
{
    return std::ranges::any_of(some, [&](const QString& name) { return others.contains(name); });
}

bool shareAScope(const Episode& one, const Episode& other)
{
    const auto isEverywhere = [](const Episode& each) { return each.queues.isEmpty() && each.tasks.isEmpty(); };
    return shareAName(one.queues, other.queues) || shareAName(one.tasks, other.tasks) || isEverywhere(one) ||
           isEverywhere(other);
}

Duration pauseBetween(const TimeRange& one, const TimeRange& other)
{
    return -flow::overlapOf(one, other).length();
}

bool belongTogether(const Episode& known, const Episode& added)
{
    const Duration apart = abs(known.range.from - added.range.from);
    const Duration pause = pauseBetween(known.range, added.range);
    const bool sameSymptom = haveOneSymptom(known, added);
    // Where jobs are few, one fault shows in each task at another time.
    const bool sideBySide =
        known.over && added.over && sameSymptom && -pause > std::max(known.range.length(), added.range.length()) / 3;
    const bool follows = sameSymptom ? pause <= longestPause : pause <= together / 2 && apart <= standing;
    return apart <= together || sideBySide || (follows && shareAScope(known, added));
}

Incident& incidentFor(QList<Incident>& incidents, const Episode& episode, Instant watchedSince)
{
    const auto found = std::ranges::find_if(incidents, [&](const Incident& each) {
        return std::ranges::any_of(each.episodes, [&](const Episode& known) { return belongTogether(known, episode); });
    });
    if (found != incidents.end())
        return *found;
    Incident& added = incidents.emplace_back();
    if (watchedSince <= episode.range.from + 1min)
        added.seen = Incident::Seen::Watched;
    else if (!episode.over || watchedSince < episode.range.to - 1min)
        added.seen = Incident::Seen::PartlyWatched;
    return added;
}

/// Whether a finding that is seen now is the one of that episode. While nobody looked, it may have gone on.
bool continues(const Episode& known, const Episode& seen)
{
    const bool undated = seen.range.from == seen.noticed;
    return known.finding == seen.finding &&
           (seen.range.from <= known.range.to + longestPause || (undated && !known.over));
}

void carryOn(Episode& known, const Episode& seen)
{
    const Episode before = std::exchange(known, seen);
    known.range.from = std::min(before.range.from, seen.range.from);
    known.noticed = before.noticed;
    known.severity = std::min(before.severity, seen.severity);
    known.changes = before.changes.isEmpty() ? seen.changes : before.changes;
    // It keeps the words of its worst moment.
    if (seen.jobs < before.jobs || seen.severity > before.severity)
        std::tie(known.title, known.jobs) = std::tie(before.title, before.jobs);
}

} // namespace

bool isFailing(const Episode& episode)
{
    const KindInfo& kind = infoOf(Finding{.kind = episode.kind});
    return kind.is == Symptom::Failing && kind.topic == Topic::Failures;
}

bool haveOneSymptom(const Episode& one, const Episode& other)
{
    const auto symptom = infoOf(Finding{.kind = one.kind}).is;
    return one.kind == other.kind || (symptom && symptom == infoOf(Finding{.kind = other.kind}).is);
}

QList<Episode> watchedEpisodes(const Assessment& assessment)
{
    /// More would be one fault seen many times, and nobody reads so many.
    constexpr qsizetype mostNames = 50;

    const Instant now = assessment.now();
    QList<Episode> episodes;
    for (const Finding& each : assessment.rootCauses()) {
        if (each.severity > Severity::Warning || each.easing || infoOf(each).topic == Topic::Watching)
            continue;
        episodes << Episode{.kind = each.kind,
                            .finding = each.key(),
                            .range = {std::min(each.since.value_or(now), now), now},
                            .severity = each.severity,
                            .title = each.title.withoutQuotedErrors(),
                            .queues = each.concerns.queues.mid(0, mostNames),
                            .tasks = each.concerns.tasks.mid(0, mostNames),
                            .figure = each.figure,
                            .noticed = now,
                            .jobs = each.affected,
                            .changes = each.changes};
    }
    return episodes;
}

void followFindings(QList<Incident>& incidents, const QList<Episode>& present, Instant watchedSince, Instant now)
{
    QList<Episode> unplaced = present;
    for (Incident& incident : incidents) {
        for (Episode& known : incident.episodes) {
            if (!known.over && incident.seen == Incident::Seen::Watched && now - known.range.to > unwatched)
                incident.seen = Incident::Seen::PartlyWatched;
            const auto seen =
                std::ranges::find_if(unplaced, [&](const Episode& each) { return continues(known, each); });
            if (seen != unplaced.end()) {
                carryOn(known, *seen);
                unplaced.erase(seen);
            } else if (!std::exchange(known.over, true) && now - known.range.to <= unwatched) {
                known.range.to = std::max(known.range.to, now);
            }
        }
    }
    for (const Episode& each : std::as_const(unplaced)) {
        Incident& incident = incidentFor(incidents, each, watchedSince);
        incident.seen = std::min(incident.seen, Incident::Seen::PartlyWatched);
        incident.episodes << each;
    }
}

void addEpisodes(QList<Incident>& incidents, const QList<Episode>& found, Instant watchedSince)
{
    for (const Episode& each : found) {
        Incident& incident = incidentFor(incidents, each, watchedSince);
        if (hasSettled(incident))
            continue;
        const auto same = std::ranges::find_if(incident.episodes, [&](const Episode& known) {
            const auto scope = [](const Episode& of) {
                const Figure figure = of.figure.value_or(Figure());
                return std::tuple(figure.measure, figure.queue, figure.task);
            };
            return !known.isWatched() && scope(known) == scope(each) && pauseBetween(known.range, each.range) <= 0s;
        });
        if (same == incident.episodes.end()) {
            incident.episodes << each;
            continue;
        }
        // The rows forget, so it only grows.
        const TimeRange both{std::min(same->range.from, each.range.from), std::max(same->range.to, each.range.to)};
        *same = each.jobs >= same->jobs ? each : *same;
        same->range = both;
    }
}

bool hasSettled(const Incident& incident)
{
    return incident.ended && incident.counted > extentOf(incident).to + longestPause;
}

TimeRange extentOf(const Incident& incident)
{
    TimeRange extent = incident.episodes.value(0).range;
    for (const Episode& each : incident.episodes)
        extent = {std::min(extent.from, each.range.from), std::max(extent.to, each.range.to)};
    return extent;
}

} // namespace qs::incidents
