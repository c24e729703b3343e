#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"

#include <algorithm>

namespace qs {

namespace {

constexpr Duration shortestGrowth = 2min;
constexpr qint64 smallestGrowth = 20;
constexpr Duration shortLife = 5min;
constexpr qsizetype deathsInALoop = 3;
constexpr Duration startTogether = 2s;

std::optional<Finding> growingBacklog(const Assessment& assessment)
{
    const QMap<Instant, qint64>& samples = assessment.history.backlog;
    if (samples.isEmpty())
        return {};
    auto lowest = samples.begin();
    for (auto sample = samples.begin(); sample != samples.end(); ++sample) {
        if (*sample <= *lowest)
            lowest = sample;
    }
    // Counting stops at a cap, so the course is known only up to there.
    const Count waiting{assessment.observation.summary.jobs.waiting(), assessment.count(JobState::Pending).capped};
    const Instant now = waiting.capped ? std::find(lowest, samples.end(), samples.last()).key() : samples.lastKey();
    const Duration length = now - lowest.key();
    const qint64 rise = std::min(samples.last() - *lowest, waiting.value - assessment.waitingAsAllowed());
    if (length < shortestGrowth || rise < std::max(smallestGrowth, *lowest / 10))
        return {};

    // One large batch that is being worked off also ends higher than it began, so each third must rise.
    const qint64 second = *samples.lowerBound(lowest.key() + length / 3);
    const qint64 third = *samples.lowerBound(lowest.key() + 2 * length / 3);
    if (second <= *lowest || third <= second || samples.last() <= third)
        return {};
    const Phrase growth = Tr::phrase("From %1 to %2 waiting jobs in %3.")
                              .arg(Count{*lowest}.phrase(), waiting.phrase(), Phrase::span(length));
    return Finding{.kind = "backlog-growing",
                   .title = Tr::phrase("The backlog is growing"),
                   .evidence =
                       lowest == samples.begin() ? Tr::phrase("%1 It may have begun before that.").arg(growth) : growth,
                   .since = lowest.key(),
                   .rows = JobState::Pending,
                   .measured = true};
}

std::optional<Finding> noProgress(const Assessment& assessment)
{
    const Duration threshold = assessment.context().settings.staleThreshold();
    const Instant now = assessment.now();
    const auto beating = std::ranges::count_if(assessment.history.workers, [&](const WorkerTrack& track) {
        return !track.beats.isEmpty() && now - track.beats.last() <= threshold;
    });
    const auto since = assessment.history.stalledSince;
    const qint64 allowed = assessment.waitingAsAllowed();
    if (allowed > 0 && allowed >= assessment.observation.summary.jobs.waiting())
        return {};
    if (beating == 0 || !since || now - *since <= std::max<Duration>(2 * threshold, 1min))
        return {};
    // Long jobs look just like hung ones. A timeout settles it; without one it is worth only a notice.
    const bool allAtWork = std::ranges::all_of(assessment.workersWith(Verdict::Alive), [](const JudgedWorker& each) {
        return !each.jobs.isEmpty() && std::ranges::count(each.jobs, JobState::Stuck, &Job::state) == 0;
    });
    if (allAtWork && std::ranges::count(assessment.claims, 0s, &Job::timeout) == 0)
        return {};
    return Finding{
        .kind = "no-progress",
        .severity = allAtWork ? Severity::Notice : Severity::Warning,
        .title = Tr::phrase("Heartbeats are fresh, but nothing progresses"),
        .evidence = Tr::phrase(
            "%Ln {worker sends|workers send} heartbeats and jobs are waiting, but no job has started, finished or made progress.",
            nullptr, beating),
        .since = since,
        .rows = JobState::Running,
        .measured = true};
}

QList<Finding> crashLoops(const Assessment& assessment)
{
    QMap<QString, QList<Death>> byHost;
    for (const Death& death : assessment.history.deaths) {
        if (death.lastHeard - death.started <= shortLife)
            byHost[death.host] << death;
    }
    QList<Finding> findings;
    for (auto [host, deaths] : byHost.asKeyValueRange()) {
        // Workers that died at the same time share one cause, whereas a crash loop kills one after another. Workers
        // that start together may each have sent only their first heartbeat.
        std::ranges::sort(deaths, {}, &Death::lastHeard);
        QList<Death> chain;
        Duration longest{};
        for (const Death& death : deaths) {
            if (chain.isEmpty() ||
                death.started > std::max(chain.last().lastHeard, chain.last().started + startTogether)) {
                chain << death;
                longest = std::max(longest, death.lastHeard - death.started);
            }
        }
        const bool certain = std::ranges::count(chain, false, &Death::doubtful) >= deathsInALoop;
        if (chain.size() >= deathsInALoop)
            findings << Finding{.kind = "crash-loop",
                                .subject = host,
                                .severity = certain ? Severity::Critical : Severity::Warning,
                                .title = (certain ? Tr::phrase("Workers on %1 keep dying")
                                                  : Tr::phrase("Workers on %1 may keep dying in their jobs"))
                                             .arg(hostLabel(host)),
                                .evidence = Tr::phrase("%Ln started one after another, and each fell silent within %1.",
                                                       nullptr, chain.size())
                                                .arg(Phrase::span(longest + 1s)),
                                .since = chain.first().lastHeard,
                                .rows = TimeRange{chain.first().started, chain.last().lastHeard},
                                .measured = true};
    }
    return findings;
}

} // namespace

QHash<QString, Death> rememberDeaths(const Assessment& assessment)
{
    QHash<QString, Death> deaths = assessment.history.deaths;
    for (const JudgedWorker& each : assessment.workers) {
        const bool silent = each.verdict == Verdict::Stale || each.verdict == Verdict::Suspect;
        if (silent && each.worker.started.at && each.lastHeard && !assessment.context().zoneAssumed)
            deaths.insert(each.worker.key, {each.worker.host, *each.worker.started.at, *each.lastHeard,
                                            each.verdict == Verdict::Suspect});
        else
            deaths.remove(each.worker.key);
    }
    deaths.removeIf([&](QHash<QString, Death>::iterator death) {
        return assessment.now() - death->lastHeard > History::deathSpan;
    });
    return deaths;
}

QList<Finding> trendFindings(const Assessment& assessment)
{
    return crashLoops(assessment) + present({growingBacklog(assessment), noProgress(assessment)});
}

} // namespace qs
