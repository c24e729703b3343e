#include "model/domain/schedules/series.h"
#include <QMap>

namespace qs {

namespace {

constexpr Duration shortestPeriod = 10s;
constexpr Duration sameTick = 3s;
/// Older jobs may have followed a timing that has since been changed.
constexpr qsizetype newestJobs = 100;

struct Tick {
    Instant at;
    int jobs = 0;
};

int commonSize(const QList<Tick>& ticks)
{
    return std::ranges::count(ticks, ticks.first().jobs, &Tick::jobs) == ticks.size() ? ticks.first().jobs : 0;
}

/// Schedules use round intervals, which tells them from traffic that merely happens to be even.
std::optional<Duration> roundPeriod(Duration measured)
{
    Duration unit = 5s;
    if (measured > 50s)
        unit = measured > 50min ? 30min : 1min;
    const Duration round = unit * ((measured + unit / 2) / unit);
    return abs(round - measured) <= std::max<Duration>(1s, round / 100) ? std::optional(round) : std::nullopt;
}

std::optional<Series> seriesOf(QList<MadeJob> jobs, const QString& reference)
{
    std::ranges::stable_sort(jobs, {}, &MadeJob::at);
    QList<Tick> ticks;
    for (const MadeJob& job : jobs) {
        if (ticks.isEmpty() || job.at - ticks.last().at > sameTick)
            ticks << Tick{job.at};
        ++ticks.last().jobs;
    }
    QList<Duration> gaps;
    for (qsizetype place = 1; place < ticks.size(); ++place)
        gaps << ticks[place].at - ticks[place - 1].at;
    if (gaps.size() < 5)
        return {};
    const auto [shortest, longest] = std::ranges::minmax(gaps.last(3));
    std::ranges::sort(gaps);
    const Duration median = gaps[gaps.size() / 2];
    QList<Duration> steady;
    for (const Duration gap : std::as_const(gaps)) {
        if (abs(gap - median) <= std::max<Duration>(2s, median / 10))
            steady << abs(gap - median);
    }
    // A job that enqueues its own successor drifts by its run time, and ends its series by failing.
    const auto period = jobs.last().failed ? roundPeriod(median).value_or(median) : roundPeriod(median);
    if (!period || *period < shortestPeriod || steady.size() * 4 < gaps.size() * 3 ||
        (*period < 1h && gaps.size() < 10))
        return {};
    // Three longer gaps that are alike show a new timing.
    const bool retimed = shortest > *period * 3 / 2 && longest - shortest <= shortest / 10;
    return Series{reference,
                  retimed ? roundPeriod(longest).value_or(longest) : *period,
                  ticks.last().at,
                  jobs.last().id,
                  jobs.last().failed,
                  commonSize(ticks.last(3)),
                  commonSize(ticks.mid(1, 3)),
                  std::ranges::max(steady)};
}

} // namespace

QList<Series> findSeries(const QList<MadeJob>& jobs)
{
    const QList<MadeJob> all = jobs.mid(0, newestJobs);
    QMap<QString, QList<MadeJob>> byReference;
    for (const MadeJob& job : all) {
        if (!job.reference.isEmpty())
            byReference[job.reference] << job;
    }
    if (const auto whole =
            seriesOf(all, byReference.size() == 1 && byReference.first().size() == all.size() ? byReference.firstKey()
                                                                                              : QString()))
        return {*whole};
    QList<Series> found;
    for (const auto& [reference, some] : byReference.asKeyValueRange()) {
        if (const auto series = seriesOf(some, reference))
            found << *series;
    }
    return found;
}

bool hasStopped(const Series& series, Instant now)
{
    // Even a punctual one moves by an hour when summer time ends.
    const Duration usual = std::min(std::max<Duration>(series.period / 4, 30min), 75min + (4 * series.jitter));
    const Duration allowed = std::max<Duration>(2min, std::min(2 * series.period, usual));
    return now - series.last - series.period > allowed;
}

bool restedLikeThis(const Series& series, const QList<MadeJob>& jobs, Instant now)
{
    QList<Instant> times;
    for (const MadeJob& job : jobs) {
        if (series.reference.isEmpty() || job.reference == series.reference)
            times.prepend(job.at);
    }
    const Duration silence = now - series.last;
    const Duration cycle = silence > 24h ? Duration(std::chrono::weeks(1)) : 24h;
    // An hour more, for a change to summer time.
    const Duration tolerance = std::min<Duration>(series.period, 1h) + 1h;
    for (qsizetype place = 1; place < times.size(); ++place) {
        const Duration phase = (series.last - times[place - 1]) % cycle;
        if (times[place] - times[place - 1] + tolerance >= silence &&
            times[place] - times[place - 1] > series.period * 3 / 2 && series.last - times[place - 1] > cycle / 2 &&
            std::min(phase, cycle - phase) <= tolerance)
            return true;
    }
    return false;
}

} // namespace qs
