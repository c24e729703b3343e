#include "model/alerts/source_glance.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/watching/source_findings.h"
#include "model/domain/flow/rates.h"
#include "model/domain/flow/trend.h"

namespace qs {

SourceGlance SourceGlance::of(const Monitor& monitor)
{
    return {monitor.config().name, monitor.assessment(),
            troubleWatching(monitor.error(), monitor.overdue(), monitor.clock().now()), monitor.age()};
}

SourceGlance SourceGlance::of(const QString& name, const Result<AssessmentPtr>& read)
{
    return read ? SourceGlance{name, *read} : SourceGlance{name, nullptr, unreachableFinding(read.error(), {})};
}

QList<Finding> SourceGlance::problems() const
{
    QList<Finding> found = assessment ? assessment->rootCauses() : QList<Finding>();
    found.removeIf([](const Finding& each) { return each.severity >= Severity::Notice; });
    if (trouble)
        found.prepend(*trouble);
    return found;
}

Severity SourceGlance::health() const
{
    if (trouble)
        return trouble->severity;
    return assessment ? assessment->health() : Severity::Notice;
}

std::optional<std::pair<qint64, qint64>> SourceGlance::workers() const
{
    if (!assessment || !assessment->traits().workers.storesHeartbeats ||
        !assessment->traits().about.workersNote.isEmpty())
        return {};
    return std::pair<qint64, qint64>(std::ranges::count_if(assessment->workers, &JudgedWorker::mayBeAlive),
                                     assessment->workers.size());
}

std::optional<Count> SourceGlance::waiting() const
{
    if (!assessment || !assessment->traits().about.jobsNote.isEmpty())
        return {};
    return Count{assessment->observation.summary.jobs.waiting(), assessment->count(JobState::Pending).capped};
}

std::optional<Count> SourceGlance::failed() const
{
    const bool kept = waiting() && assessment->observation.summary.jobs.counts.contains(JobState::Failed);
    return kept ? std::optional(assessment->count(JobState::Failed)) : std::nullopt;
}

std::optional<Duration> SourceGlance::oldestWait() const
{
    std::optional<Duration> oldest;
    for (const JudgedQueue& queue : assessment ? assessment->queues : QList<JudgedQueue>())
        oldest = std::max(oldest, queue.oldestWait);
    return oldest;
}

std::optional<double> SourceGlance::finishedPerMinute() const
{
    std::optional<double> sum;
    for (const JudgedQueue& queue : assessment ? assessment->queues : QList<JudgedQueue>())
        sum = queue.finishedPerMinute ? sum.value_or(0) + *queue.finishedPerMinute : sum;
    return sum;
}

std::optional<double> SourceGlance::failureRate() const
{
    const auto rates = assessment ? flow::ratesNow(assessment->history.flow, {}) : std::nullopt;
    return rates ? rates->failureShare() : std::nullopt;
}

QList<qint64> SourceGlance::course() const
{
    if (!waiting())
        return {};
    constexpr Duration courseSpan = 15min;
    const Instant end = assessment->now() + 1us;
    return flow::waitingPoints(assessment->history.flow, {end - courseSpan, end}).byEnd.values();
}

QString SourceGlance::workersText() const
{
    const auto counts = workers();
    return counts ? Tr::tr("%1 of %2").arg(Count{counts->first}.text(), Count{counts->second}.text()) : "—";
}

QString healthCounts(const QList<SourceGlance>& sources)
{
    const auto count = [&](Severity health) { return std::ranges::count(sources, health, &SourceGlance::health); };
    QStringList parts;
    if (count(Severity::Critical) > 0)
        parts << Tr::tr("%L1 critical").arg(count(Severity::Critical));
    if (count(Severity::Warning) > 0)
        parts << Tr::tr("%L1 with warnings").arg(count(Severity::Warning));
    if (count(Severity::Fine) > 0)
        parts << Tr::tr("%L1 fine").arg(count(Severity::Fine));
    if (count(Severity::Notice) > 0)
        parts << Tr::tr("%L1 not read yet").arg(count(Severity::Notice));
    return parts.join(", ");
}

QList<std::pair<qsizetype, Finding>> problemsOf(const QList<SourceGlance>& sources)
{
    QList<std::pair<qsizetype, Finding>> all;
    for (qsizetype place = 0; place < sources.size(); ++place) {
        for (const Finding& finding : sources[place].problems())
            all.emplace_back(place, finding);
    }
    std::ranges::stable_sort(all, {}, [](const auto& each) {
        // To the minute, so that two of about the same age do not keep changing places.
        return std::pair(each.second.severity,
                         std::chrono::floor<std::chrono::minutes>(each.second.since.value_or(Instant::max())));
    });
    return all;
}

} // namespace qs
