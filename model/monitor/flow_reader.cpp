#include "model/monitor/flow_reader.h"
#include <ranges>

namespace qs {

namespace {

/// After a longer pause the rows tell more of that time than two counts of the jobs that wait.
constexpr Duration longestPause = 2min;
/// Where finished jobs are deleted the rows tell nothing, so the counts and ids are relied on for longer.
constexpr Duration longestEstimatedPause = 10min;
/// A job that ends longer than this after a gap in the flow is not looked for, since that would read all later rows.
constexpr Duration longestJob = 24h;
constexpr Duration longestSlice = std::chrono::days(32);

/// The times in which each wall time occurs twice, so that the rows do not tell which was meant.
QList<TimeRange> ambiguousTimes(const TimeRange& range, const Observation& observation)
{
    const Zone& zone = observation.context.zone;
    QList<TimeRange> times;
    for (Instant at = flow::floorTo(range.from - 1h, 30min); observation.traits.times.zoneless && at < range.to + 1h;
         at += 30min) {
        if (const Duration setBack = zone.offsetAt(at - 1s) - zone.offsetAt(at); setBack > 0s)
            times << TimeRange{at - setBack, at + setBack};
    }
    return times;
}

flow::Reading readingOf(AttemptPage page, const Observation& observation)
{
    const JobTotals& jobs = observation.summary.jobs;
    const Instant now = observation.context.now;
    // In a zone that is only guessed, everything may be hours from where it belongs.
    page.partial = page.partial || observation.context.zoneAssumed;
    return {now,
            std::move(page),
            jobs.loads,
            jobs.keepsFinished,
            jobs.counts.value(JobState::Pending).capped || jobs.counts.value(JobState::Retrying).capped,
            ambiguousTimes({now - 1min, now}, observation).value(0).length()};
}

std::optional<Instant> firstTimeOf(const JobAttempt& attempt)
{
    return earlier(earlier(attempt.arrival ? attempt.firstDue : std::nullopt, attempt.due),
                   earlier(attempt.began, attempt.ended));
}

} // namespace

FlowReader::FlowReader(const Reach& reach, flow::Flow stored, const flow::Coverage& covered)
    : m_reach(reach), m_flow(std::move(stored)), m_covered(covered)
{
    for (const auto& each : m_flow.known().stretches())
        m_covered.add(each.range, each.basis);
}

void FlowReader::follow(RunHistory& rows, const Observation& observation)
{
    const ReadContext& context = observation.context;
    // Times that were read in a zone that was wrong are read again. A measured zone also changes with summer time.
    if (const auto was = m_zone; was && m_begun &&
                                 (was->second ? !context.zoneAssumed
                                              : context.settings.zone() && was->first.offsetAt(context.now) !=
                                                                               context.zone.offsetAt(context.now)))
        restart();
    m_zone = {context.zone, context.zoneAssumed};
    if (!m_follower)
        return;
    const Instant now = observation.context.now;
    const Duration pause = now - m_follower->until();
    const bool keepsFinished = observation.summary.jobs.keepsFinished;
    if (pause < -longestPause) {
        forgetFrom(now);
    } else if (pause > (keepsFinished ? longestPause : longestEstimatedPause)) {
        m_follower.reset();
    } else {
        AttemptQuery query = m_follower->nextQuery(keepsFinished);
        query.limit = m_reach.rowsPerSlice;
        AttemptPage page = rows.attempts(query, context);
        m_hasGaps = m_hasGaps || page.completeFrom > m_follower->until();
        m_flow.age(now);
        m_sample.add(m_follower->follow(m_flow, readingOf(std::move(page), observation)));
    }
}

/// The clock was set back, so what was counted after this instant has not happened yet.
void FlowReader::forgetFrom(Instant now)
{
    const TimeRange past{Instant(), m_flow.stepAt(now).from};
    m_flow = m_flow.within(past);
    m_covered = m_covered.within(past);
    m_follower.reset();
    m_pass.reset();
}

void FlowReader::begin(const Observation& observation)
{
    const Instant now = observation.context.now;
    if (!m_begun)
        m_flow = flow::Flow(m_reach.grain, now, m_flow.within({Instant(), now}));
    else if (const Instant minute = flow::floorTo(now, 1min); !m_follower && m_reach.saves && m_savedUntil < minute)
        m_unsaved << m_flow.within({m_savedUntil, minute});
    m_flow.age(now);
    for (const auto& each : m_flow.known().stretches())
        m_covered.add(each.range, each.basis);
    m_pass = Pass{.counted = m_follower ? m_follower->until() : now + 1us,
                  .window = m_begun ? 1h : 24h,
                  .rowsToRead = std::exchange(m_begun, true) ? 0 : m_reach.firstRows};
    m_hasGaps = false;
    if (!m_follower)
        m_savedUntil = flow::floorTo(now, 1min);
}

void FlowReader::readPast(RunHistory& rows, const Observation& observation)
{
    if (!m_follower || (!m_pass && m_hasGaps))
        begin(observation);
    while (m_pass) {
        // It works on a copy, so that a slice which fails is read again.
        Pass pass = *m_pass;
        readSlice(rows, observation, pass);
        const Instant wanted = observation.context.now - m_reach.span;
        const bool more =
            pass.counted > wanted && (pass.rowsToRead > 0 || !m_covered.gapsIn({wanted, pass.counted}).isEmpty());
        m_pass = more ? std::optional(pass) : std::nullopt;
        if (pass.rowsToRead <= 0)
            break;
    }
}

void FlowReader::readSlice(RunHistory& rows, const Observation& observation, Pass& pass)
{
    const Instant now = observation.context.now;
    const Instant wanted = now - m_reach.span;
    const bool first = pass.cursor == Instant::max();
    AttemptQuery query{.ended = {{}, pass.cursor},
                       .looksFurther = true,
                       .brief = !first && pass.rowsToRead <= 0,
                       .limit = m_reach.rowsPerSlice};
    Instant top = pass.counted;
    if (first) {
        query.openSince = Instant();
        query.lastId = observation.summary.jobs.keepsFinished ? std::nullopt : std::optional<qint64>(0);
    } else if (pass.rowsToRead <= 0) {
        query.madeBefore = top = m_covered.gapsIn({wanted, pass.counted}).last().to;
        query.ended.to = std::min(pass.cursor, top + longestJob);
    }
    query.ended.from = flow::floorTo(std::max(wanted, std::min(top, query.ended.to) - pass.window), 1h);
    flow::Reading reading = readingOf(rows.attempts(query, observation.context), observation);
    AttemptPage& page = reading.page;
    if (!m_follower)
        m_follower.emplace(pass.counted, reading);

    const bool cut = page.completeFrom > query.ended.from;
    const bool last = !cut && !page.earlierSuccesses && !page.earlierFailures;
    if (!query.brief)
        m_sample.add(page.attempts);
    pass.rowsToRead -= page.attempts.size();
    page.attempts << pass.carried;
    pass.carried = std::move(page.attempts);
    pass.basis = pass.basis & flow::Basis{.exact = !reading.page.partial, .starts = !page.lacksStarts};
    const Instant from =
        std::min(pass.counted, last ? flow::floorTo(wanted, 1h) : flow::ceilTo(page.completeFrom, 10s));
    for (const TimeRange& each : ambiguousTimes({from, pass.counted}, observation))
        m_covered.add(flow::overlapOf(each, {from, pass.counted}), {});
    addPart(coverageOf({from, pass.counted}, pass, page), pass.carried, reading);
    // Time before the oldest row is not looked for again.
    m_covered.add({from, pass.counted}, {});
    pass.carried.removeIf([&](const JobAttempt& each) { return firstTimeOf(each).value_or(from) >= from; });
    pass.window =
        std::clamp<Duration>((cut ? 2 : 4) * (std::min(top, query.ended.to) - page.completeFrom), 1h, longestSlice);
    pass.cursor = page.completeFrom;
    pass.counted = from;
}

/// Before the oldest success that is stored, the others may have been deleted. So that time is not known to be quiet.
flow::Coverage FlowReader::coverageOf(const TimeRange& range, Pass& pass, const AttemptPage& page)
{
    /// The time just before that success is kept, since its own arrival lies there, and those of its neighbours.
    constexpr Duration beforeOldest = 1h;
    Instant oldest = range.to;
    for (const JobAttempt& each : std::as_const(pass.carried) | std::views::reverse) {
        oldest = std::min(oldest, firstTimeOf(each).value_or(oldest));
        if (each.outcome == JobAttempt::Outcome::Done &&
            (!pass.oldestSuccess || each.ended < pass.oldestSuccess->ended))
            pass.oldestSuccess = each;
    }
    flow::Coverage found;
    const auto add = [&](Instant from, const flow::Basis& basis) {
        found.add({std::max(from, range.from), range.to}, pass.basis & basis);
    };
    if (page.earlierSuccesses) {
        add(range.from, {});
    } else if (const auto& success = pass.oldestSuccess; success && success->ended) {
        add(*success->ended, {});
        const Instant own = firstTimeOf(*success).value_or(*success->ended);
        add(std::max(*success->ended - beforeOldest, oldest >= own - 5min ? oldest : own), {.exact = false});
    }
    add(page.earlierFailures ? range.from : oldest, {.exact = false, .successes = false});
    return found;
}

void FlowReader::addPart(const flow::Coverage& found, const QList<JobAttempt>& attempts, const flow::Reading& reading)
{
    const flow::Grain& kept = m_reach.grain;
    const flow::Grain stored = m_reach.saves ? flow::Grain() : kept;
    flow::Flow part({kept.tenSeconds, std::max(kept.minutes, stored.minutes), std::max(kept.quarters, stored.quarters)},
                    reading.now);
    QList<TimeRange> times;
    for (const auto& [range, basis] : found.stretches()) {
        for (const TimeRange& gap : m_covered.gapsIn(range)) {
            part.known().add(gap, basis);
            m_covered.add(gap, basis);
            times << gap;
        }
    }
    flow::countAttempts(part, attempts, times);
    if (!reading.keepsFinished)
        flow::countMissingIds(part, attempts, reading.page.idStep, times);
    m_flow.add(part);
    if (m_reach.saves)
        m_unsaved << part.within({Instant(), m_savedUntil});
}

QList<flow::Flow> FlowReader::takeUnsaved()
{
    const Instant settled = flow::floorTo(m_flow.known().extent().to - flow::Follower::lateRows, 1min);
    if (m_reach.saves && m_begun && settled > m_savedUntil)
        m_unsaved << m_flow.within({std::exchange(m_savedUntil, settled), settled});
    return std::exchange(m_unsaved, {});
}

} // namespace qs
