#include "model/domain/flow/capacity.h"
#include "model/domain/core/tr.h"
#include <cmath>

namespace qs::flow {

namespace {

/// The mean time of fewer jobs than this is too rough to plan by.
constexpr qint64 fewestJobs = 10;
/// Workers need a moment between jobs, so a limit that is used this far is used up.
constexpr double usedUp = 0.85;

Duration ofSeconds(double seconds)
{
    return std::chrono::milliseconds(std::llround(1000 * seconds));
}

/// Jobs waited all through the time of its rates, so whatever could run did.
bool isFull(const Flow& flow, const JudgedQueue& queue, const Rates& rates)
{
    const Steps steps = flow.stepsOf({queue.name}, rates.range);
    Duration waited{};
    for (const Step& step : steps)
        waited += step.waiting > 0 ? flow.stepAt(step.from).length() : 0s;
    return queue.waiting.value > 0 && queue.oldestWait > 10s && waited >= rates.span() * 9 / 10;
}

/// The most that ran at once in the latest steps in which every job had to wait.
std::optional<qint64> slotsWhenLastFull(const Flow& flow, const QString& queue)
{
    const Instant now = flow.known().extent().to;
    const Steps steps = flow.stepsOf({queue}, {now - 24h, flow.stepAt(now).from});
    double most = 0;
    int looked = 0;
    for (qsizetype place = steps.size() - 1; place > 0 && looked < 20; --place) {
        const Step& step = steps[place];
        if (step.waiting == 0 || steps[place - 1].waiting == 0 || flow.stepAt(steps[place - 1].from).to != step.from ||
            step.figures.wait.quantile(0.05) < 5s)
            continue;
        ++looked;
        most = std::max(most, step.figures.busySeconds / toSeconds(flow.stepAt(step.from).length()));
    }
    return most >= 0.5 ? std::optional(std::llround(most)) : std::nullopt;
}

Capacity::Bottleneck bottleneckOf(const JudgedQueue& queue, const Rates& rates, double busy)
{
    using enum Capacity::Bottleneck;
    if (queue.held + queue.waiting.value == 0 || queue.state == QueueState::Paused)
        return None;
    if (const auto most = queue.limits.concurrency; most && busy >= usedUp * static_cast<double>(*most))
        return Limit;
    if (const auto rate = queue.limits.rate;
        rate &&
        rates.sum.started / toSeconds(rates.span()) >= usedUp * static_cast<double>(rate->jobs) / toSeconds(rate->span))
        return Rate;
    return queue.held > 3 * queue.waiting.value ? Key : None;
}

} // namespace

Capacity capacityOf(const Flow& flow, const JudgedQueue& queue, const std::optional<Rates>& rates,
                    std::optional<qint64> storedSlots, bool shared)
{
    Capacity capacity{.slotCount = storedSlots};
    if (storedSlots && queue.limits.concurrency)
        capacity.slotCount = std::min(storedSlots, queue.limits.concurrency);
    if (!rates)
        return capacity;
    const bool full = isFull(flow, queue, *rates);
    const auto running = static_cast<double>(queue.running - queue.stuck);
    // Without starts, only a full queue tells how many run: as many as at any moment.
    capacity.busySlots = full && !rates->busySlots() ? std::optional(running) : rates->busySlots();
    const double busy = capacity.busySlots.value_or(running);
    if (full && busy >= 0.5 && (!storedSlots || shared)) {
        capacity.slotCount = std::max<qint64>(std::llround(busy), storedSlots ? 1 : std::llround(running));
        capacity.slotsSeen = true;
    } else if (!storedSlots) {
        capacity.slotCount = slotsWhenLastFull(flow, queue.name);
        capacity.slotsSeen = capacity.slotCount.has_value();
        if (capacity.slotCount)
            capacity.slotCount = std::max<qint64>(*capacity.slotCount, std::llround(std::ceil(busy - 0.05)));
    }
    capacity.bottleneck = bottleneckOf(queue, *rates, busy);

    const auto ended = static_cast<double>(rates->sum.ended());
    if (ended >= fewestJobs && capacity.busySlots > 0) {
        // A full queue also shows the time that workers lose between jobs, unless that is so much that they are idle.
        const auto all = static_cast<double>(capacity.slotCount.value_or(0));
        capacity.timePerJob =
            ofSeconds((full && busy >= 0.6 * all ? std::max(busy, all) : busy) * toSeconds(rates->span()) / ended);
    } else {
        capacity.timePerJob = latestSuccesses(flow, {queue.name}, 3 * fewestJobs).run.mean();
    }
    if (capacity.bottleneck != Capacity::Bottleneck::None)
        capacity.slotsNeeded = std::max<qint64>(1, std::llround(std::ceil(busy - 0.05)));
    else if (capacity.timePerJob && queue.arrivalsPerMinute)
        capacity.slotsNeeded = std::max<qint64>(slotsToKeepUp(*queue.arrivalsPerMinute, *capacity.timePerJob),
                                                queue.waiting.value + queue.running > 0 ? 1 : 0);
    return capacity;
}

qint64 slotsToKeepUp(double jobsPerMinute, Duration timePerJob)
{
    /// Slots that are busy all the time never catch up with a chance burst.
    constexpr double headroom = 1.02;
    const double busy = jobsPerMinute * toSeconds(timePerJob) / 60;
    return jobsPerMinute > 0 ? std::max<qint64>(1, std::llround(std::ceil(headroom * busy))) : 0;
}

std::optional<qint64> slotsToClear(const JudgedQueue& queue, Duration within)
{
    const Capacity& capacity = queue.capacity;
    if (!capacity.timePerJob || !queue.arrivalsPerMinute || capacity.bottleneck != Capacity::Bottleneck::None ||
        within <= 0s)
        return {};
    const double perMinute =
        *queue.arrivalsPerMinute + (60 * static_cast<double>(queue.waiting.value) / toSeconds(within));
    return std::max<qint64>(slotsToKeepUp(*queue.arrivalsPerMinute, *capacity.timePerJob),
                            std::llround(std::ceil(perMinute * toSeconds(*capacity.timePerJob) / 60)));
}

std::optional<Duration> timeToClear(const JudgedQueue& queue, qint64 slotCount)
{
    if (queue.capacity.timePerJob <= 0s || !queue.arrivalsPerMinute)
        return {};
    const double sparePerSecond = (static_cast<double>(slotCount) / toSeconds(queue.capacity.timePerJob.value_or(1s))) -
                                  (*queue.arrivalsPerMinute / 60);
    if (sparePerSecond < 1e-6)
        return {};
    return std::chrono::seconds(std::llround(static_cast<double>(queue.waiting.value) / sparePerSecond));
}

Phrase capacityAdvice(const JudgedQueue& queue, Duration clearWithin)
{
    using enum Capacity::Bottleneck;
    switch (queue.capacity.bottleneck) {
    case Key: return Tr::phrase("More slots would not help: its jobs wait for a key or for other jobs.");
    case Limit:
    case Rate: return Tr::phrase("More slots would not help: it runs at its limit of %1.").arg(queue.limits.phrase());
    case None: break;
    }
    const auto needed = queue.capacity.slotsNeeded;
    if (!needed)
        return queue.arrivalsPerMinute
                   ? Tr::phrase("How many slots it needs is not known: the rows do not tell how long its jobs run.")
                   : Tr::phrase("How many slots it needs is not known: the rows do not tell how many jobs arrive.");
    Phrase keepsUp = Tr::phrase("%Ln {slot|slots} would keep up.", nullptr, *needed);
    const qint64 clearing = slotsToClear(queue, clearWithin).value_or(0);
    const auto time = timeToClear(queue, clearing);
    if (time < 1min)
        return keepsUp;
    return Tr::phrase("%1 %L2 would clear the backlog in %3.")
        .arg(keepsUp, clearing, Phrase::span(std::chrono::round<std::chrono::minutes>(time.value_or(0s))));
}

} // namespace qs::flow
