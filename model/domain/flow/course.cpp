#include "model/domain/flow/course.h"
#include "model/domain/flow/capacity.h"

namespace qs::flow {

namespace {

/// About one for every two pixels of a chart.
constexpr qint64 mostCoursePoints = 300;
/// However few the jobs are, a change can be placed in a range that has about so many.
constexpr qint64 fewestCoursePoints = 30;
/// With fewer jobs than this in a step, its figures are mostly chance, and much of its busy time belongs to jobs that
/// end in another.
constexpr qint64 fewestEnded = 10;

std::optional<Duration> timePerJobIn(const TrendStep& step)
{
    const qint64 ended = step.finished.value_or(0) + step.gaveUp.value_or(0);
    if (!step.busySlots || ended < fewestEnded)
        return step.run.mean();
    return std::chrono::duration_cast<Duration>(step.known * *step.busySlots / ended);
}

Duration stepOfCourse(const Flow& flow, const Scope& scope, const TimeRange& range, Detail detail)
{
    qint64 jobs = 0;
    flow.forEach(scope, [&](const Key&, const Steps& steps) {
        for (const Step& step : stepsWithin(steps, range))
            jobs += step.figures.arrived;
    });
    const qint64 inWholeRange = jobs * (range.length() / std::max<Duration>(1s, flow.known().shareOf(range).length));
    const qint64 points = jobs == 0 || detail == Detail::Finest
                              ? mostCoursePoints
                              : std::clamp(inWholeRange / fewestEnded, fewestCoursePoints, mostCoursePoints);
    return possibleStep(flow, range, range.length() <= 10s * points ? 10s : stepFor(range, points));
}

bool holdsMostly(const Coverage& known, bool Basis::* quality)
{
    Duration lead{};
    for (const Coverage::Stretch& each : known.stretches())
        lead += each.basis.*quality ? each.range.length() : -each.range.length();
    return lead >= 0s;
}

} // namespace

Course courseOf(const Flow& flow, const Scope& scope, const TimeRange& range, Detail detail)
{
    const Coverage known = flow.known().within(range);
    Course course{range, {}, holdsMostly(known, &Basis::successes), holdsMostly(known, &Basis::starts)};
    if (known.isEmpty())
        return course;
    const Duration length = stepOfCourse(flow, scope, range, detail);
    const QList<TrendStep> steps = trendOf(flow, scope, range, length);
    const QList<UsualBands> bands = usualBands(flow, scope, range, length);
    const Instant end = flow.known().extent().to;
    std::optional<Duration> timePerJob;
    qint64 runs = 0;
    qint64 ages = 0;
    for (qsizetype place = 0; place < steps.size(); ++place) {
        Course::Point point{steps[place], bands.value(place)};
        // The first moments of a step give a rate that is mostly chance, but a young source has nothing else.
        if (end - point.step.range.from < std::min<Duration>(length / 2, 1min) &&
            known.extent().from < point.step.range.from)
            break;
        point.step.range.to = std::min(point.step.range.to, end);
        timePerJob = timePerJobIn(point.step).or_else([&] { return timePerJob; });
        if (const auto arrivals = point.step.perMinute(point.step.arrived);
            arrivals && point.step.busySlots && (timePerJob || *arrivals == 0))
            point.slotsNeeded = static_cast<double>(slotsToKeepUp(*arrivals, timePerJob.value_or(0s)));
        course.points << point;
        runs += point.step.run.count();
        ages += point.step.age.count();
    }
    // Where only the starts of jobs that were seen running are known, the quick ones would be missing.
    course.starts = course.starts && 2 * runs >= ages;
    // The newest point stands for the moments since, which would otherwise flicker as a gap.
    if (TimeRange& newest = course.points.last().step.range; range.to - newest.to < std::max<Duration>(length, 1min))
        newest.to = range.to;
    return course;
}

} // namespace qs::flow
