#include "model/monitor/slot_feed.h"

#include "model/domain/core/tr.h"
#include "model/sources/firing_history.h"

namespace qs {

namespace {

/// Judging takes no more than one part in so many of the time.
constexpr int restPerSlotCost = 50;

QList<Schedule> schedulesWithSlots(const Assessment& assessment)
{
    QList<Schedule> schedules = assessment.observation.summary.schedules;
    schedules.removeIf([](const Schedule& each) { return !hasSlots(each); });
    return schedules;
}

/// Only then can a job's row change while its schedule's does not.
bool hasOpenJob(const Firings& firings)
{
    return std::ranges::any_of(firings.bySchedule, [](const QList<ScheduleFiring>& own) {
        return std::ranges::any_of(own, [](const ScheduleFiring& each) { return !each.ended; });
    });
}

} // namespace

void Monitor::readFirings(const FiringQuery& query, QObject* receiver, Reply<Firings> reply)
{
    m_browsing.run(
        m_config.address,
        [query, context = m_assessment ? m_assessment->context() : ReadContext()](Source& source) {
            return qs::readFirings(source, query, context);
        },
        receiver, std::move(reply));
}

void SlotFeed::want(const TimeRange& shown, const Timeline& timeline)
{
    const AssessmentPtr& assessment = m_monitor.assessment();
    const QList<Schedule> schedules = assessment ? schedulesWithSlots(*assessment) : QList<Schedule>();
    if (schedules.isEmpty() && m_bySchedule.isEmpty())
        return;
    // The newest rows are read first, so a range that ends long after the time shown may not reach back to it.
    const Duration margin = std::max<Duration>(shown.length(), 1h);
    if (shown.from < m_range.from || shown.to > m_range.to ||
        std::min(m_range.to, m_monitor.now()) - shown.to > 6 * margin) {
        m_range = {shown.from - std::max<Duration>(margin, 24h), shown.to + margin};
        m_mayJudgeAt = {};
    }
    QList<std::optional<Instant>> lastFired;
    for (const Schedule& each : schedules) {
        lastFired << (each.lastRun ? std::optional(each.lastRun->ended) : std::nullopt);
        if (const Timeline::Lane* lane = timeline.laneOf(Timeline::laneKeyOf(each)))
            m_watched.insert(each.name, {.watched = lane->firings, .pauseEnds = lane->pauseEnds});
    }

    // A snapshot holds only some of the jobs, so one that it lacks would look missed.
    const bool readable = !schedules.isEmpty() && !m_monitor.isSnapshot() && !m_monitor.isOutdated() &&
                          !assessment->context().zoneAssumed;
    const Duration now = m_monitor.clock().steady();
    const bool outdated = lastFired != m_readAfter || now - m_readAt > (hasOpenJob(m_firings) ? 3s : 1min);
    if (readable && !m_reading && now >= m_mayReadAt &&
        (m_range != m_readRange || (outdated && now >= m_mayRefreshAt))) {
        m_readAfter = lastFired;
        read(schedules);
    }
    if (!m_reading && now >= m_mayJudgeAt)
        judge();
}

void SlotFeed::read(const QList<Schedule>& schedules)
{
    m_reading = true;
    m_readRange = m_range;
    m_readAt = m_monitor.clock().steady();
    m_monitor.readFirings({schedules, m_range}, this, [this, began = Clock().steady()](const Result<Firings>& firings) {
        m_reading = false;
        const Duration cost = Clock().steady() - began;
        const auto failure = failureKind(firings);
        // Someone waits for another range, but nobody for a refresh.
        m_mayReadAt = m_monitor.clock().steady() + cost;
        m_mayRefreshAt = m_monitor.clock().steady() + m_monitor.noteListing(cost, failure);
        if (failure == ErrorKind::Cancelled) {
            m_readRange = {};
            return;
        }
        m_problem =
            firings ? QString() : Tr::tr("The schedules' past could not be read. %1").arg(firings.error().message());
        if (firings)
            m_firings = *firings;
        judge();
    });
}

void SlotFeed::judge()
{
    m_mayJudgeAt = {};
    if (!m_monitor.assessment() || std::exchange(m_judging, true))
        return;
    using Judged = QHash<QString, ScheduleSlots>;
    m_executor.run(
        [assessment = m_monitor.assessment(), firings = m_firings, watched = m_watched, range = m_range] {
            Judged judged;
            for (const Schedule& each : schedulesWithSlots(*assessment)) {
                FiringEvidence evidence = watched.value(each.name);
                evidence.stored = firings.bySchedule.value(each.name);
                evidence.readUntil = firings.readUntil;
                evidence.alike = firings.alike.value(each.name, 1);
                judged.insert(each.name, slotsOf(each, evidence, range, assessment->now()));
            }
            return judged;
        },
        this,
        [this, began = Clock().steady(), range = m_range,
         readUntil = m_firings.readUntil](const Result<Judged>& judged) {
            m_judging = false;
            m_bySchedule = judged.value_or(Judged());
            m_mayJudgeAt = m_monitor.clock().steady() +
                           std::clamp<Duration>(restPerSlotCost * (Clock().steady() - began), 1s, 10s);
            if (range != m_range || readUntil != m_firings.readUntil)
                judge();
            emit changed();
        });
}

} // namespace qs
