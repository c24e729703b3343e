#include "model/domain/diagnosis/verdicts/function_verdicts.h"
#include "model/domain/core/tr.h"

#include <ranges>

namespace qs {

namespace {

/// A call shows in the counters only at the next poll.
constexpr Duration grace = 2s;
/// A rate over less time than this is mostly chance.
constexpr Duration shortestWindow = 10s;
/// A function is slow below this share of the starts that its rows promise: a loaded server misses some ticks.
constexpr double fewestStarts = 0.5;
/// It fires too often above this share and these spare starts: a doubled row makes twice as many, a client a few more.
constexpr double mostStarts = 1.5;
constexpr double spareStarts = 4;
/// One-shots that seem overdue are read again no more often than this.
constexpr Duration oneShotRecheck = 10s;

/// A command watches for a second, and a rate is shown for that.
constexpr Duration shortestShownWindow = 900ms;

using Sample = FunctionTrack::Sample;

/// Three periods tell a stop from a late tick; a long period needs only a minute more than one.
Duration patienceFor(Duration period)
{
    return std::max(grace, period + std::min<Duration>(2 * period, 1min));
}

Phrase describeTimers(const ScheduledFunction& function)
{
    if (!function.unreadable.isEmpty())
        return Tr::phrase("unknown");
    Phrases parts;
    const Phrase period = Phrase::briefSpan(function.shortestPeriod);
    if (function.intervals > 0)
        parts << (function.intervals == 1 ? Tr::phrase("every %1").arg(period)
                                          : Tr::phrase("%L1 intervals, from %2").arg(function.intervals).arg(period));
    if (function.oneShots > 0)
        parts << Tr::phrase("%1 {one-shot|one-shots}", nullptr, function.oneShots)
                     .arg(Count{function.oneShots, function.capped}.phrase());
    return parts.isEmpty() ? Tr::phrase("none") : Phrase::join(parts, ", ");
}

/// The stretch of samples that a rate is taken over.
struct Window {
    /// Over fewer, one tick more or less changes the rate too much.
    static constexpr int fewestPeriods = 5;

    Sample first;
    Sample last;
    /// It is long enough to judge by, and the rows promised the same throughout.
    bool telling = false;

    explicit Window(const FunctionTrack& track) : last(track.samples.last())
    {
        const Duration wanted = std::max(shortestWindow, fewestPeriods * track.shortestPeriod);
        bool unchanged = true;
        for (const Sample& sample : std::views::reverse(track.samples)) {
            first = sample;
            unchanged = unchanged && qFuzzyCompare(1 + sample.expectedPerMinute, 1 + last.expectedPerMinute);
            if (length() >= wanted)
                break;
        }
        telling = unchanged && length() >= wanted;
    }

    Duration length() const { return last.at - first.at; }
    qint64 starts() const { return last.counters.starts - first.counters.starts; }
    double expected() const { return last.expectedPerMinute * toSeconds(length()) / 60; }
};

/// What the counters suggest, were the rows still as they were read.
void judgeByCounters(JudgedFunction& judged, const ScheduledFunction& function, const FunctionTrack& track, Instant now)
{
    const Window window(track);
    const auto starts = static_cast<double>(window.starts());
    const Phrase tally = Tr::phrase("%Ln {start|starts} in %1, where its rows promise %2", nullptr, window.starts())
                             .arg(Phrase::span(window.length()), ratePhrase(window.expected()));
    const bool comparable = window.telling && !function.capped;
    // One-shots can come and fire between two reads of the rows.
    const bool onlyIntervals =
        function.oneShots == 0 && window.first.counters.insertedRows == window.last.counters.insertedRows;
    const auto rule = [&](Firing state, const Phrase& reason, std::optional<Instant> since = {}) {
        std::tie(judged.state, judged.reason, judged.since) = std::tie(state, reason, since);
    };

    if (function.intervals == 0 && track.lastStart > now - 2 * grace)
        rule(Firing::Steady,
             Tr::phrase("%Ln {start|starts} in %1", nullptr, window.starts()).arg(Phrase::span(window.length())));
    else if (function.intervals == 0 && function.oneShots == 0 && function.procedure && function.counters.starts > 0)
        rule(Firing::Unknown, Tr::phrase("It has no timer row, but a call may still be running"));
    else if (function.intervals == 0)
        rule(Firing::Idle,
             function.oneShots > 0 ? Tr::phrase("It waits for its one-shots") : Tr::phrase("It has no timer row"));
    else if (now - track.quietSince >= patienceFor(function.shortestPeriod))
        rule(Firing::Starved,
             Tr::phrase("No start for %1, with a period of %2")
                 .arg(Phrase::span(now - track.quietSince), Phrase::briefSpan(function.shortestPeriod)),
             track.quietSince);
    else if (comparable && starts + 1 < fewestStarts * window.expected())
        rule(Firing::Slow, tally, window.first.at);
    else if (comparable && onlyIntervals && starts > (mostStarts * window.expected()) + spareStarts)
        rule(Firing::TooOften, tally, window.first.at);
    else if (track.lastStart)
        rule(Firing::Steady, tally);
    else
        rule(Firing::Unknown, Tr::phrase("Not yet watched for long enough to see it fire"));
}

/// A module may have changed its rows since they were read, which would explain any count.
void confirmByRows(JudgedFunction& judged, FunctionTrack& track, Assessment& assessment,
                   const SchedulerMetrics& schedulerMetrics)
{
    const Instant now = assessment.now();
    if (judged.state > Firing::TooOften)
        return;
    TimeRange& spell = track.doubted[judged.state];
    spell = {now - spell.to < SchedulerMetrics::rowLifetime ? spell.from : now, now};
    if (schedulerMetrics.rowsReadAt >= spell.from || isSchedulerBlocked(assessment))
        return;
    assessment.history.schedulerMetrics.wantsRows |= schedulerMetrics.rowsProblem.isEmpty();
    judged.state = Firing::Unknown;
    judged.reason = Tr::phrase("%1; its rows are being read again").arg(judged.reason);
}

JudgedFunction judgeFunction(const ScheduledFunction& function, Assessment& assessment,
                             const SchedulerMetrics& schedulerMetrics)
{
    JudgedFunction judged{.name = function.name,
                          .procedure = function.procedure,
                          .timers = describeTimers(function),
                          .reason = function.unreadable.isEmpty() ? function.uncounted
                                                                  : Tr::phrase("Its timers cannot be read"),
                          .rate = {function.expectedPerMinute}};
    if (!function.uncounted.isEmpty())
        return judged;
    FunctionTrack& track = assessment.history.schedulerMetrics.tracks[function.name];
    const Window window(track);
    if (window.length() >= shortestShownWindow)
        judged.rate.observedPerMinute = 60 * static_cast<double>(window.starts()) / toSeconds(window.length());
    if (schedulerMetrics.measuresDelay && window.starts() > 0)
        judged.rate.delay = (window.last.counters.delay - window.first.counters.delay) / window.starts();
    if (function.unreadable.isEmpty()) {
        judgeByCounters(judged, function, track, assessment.now());
        confirmByRows(judged, track, assessment, schedulerMetrics);
    }
    return judged;
}

bool noStartSince(Instant due, const QString& function, const Assessment& assessment)
{
    const auto track = assessment.history.schedulerMetrics.tracks.find(function);
    return track != assessment.history.schedulerMetrics.tracks.end() && track->quietSince <= due;
}

bool isOverdue(const Timer& timer, const Assessment& assessment, const SchedulerMetrics& schedulerMetrics)
{
    if (!timer.due.at || assessment.now() - *timer.due.at < grace)
        return false;
    return schedulerMetrics.rowsReadAt >= *timer.due.at + grace ||
           (isSchedulerBlocked(assessment) &&
            (schedulerMetrics.rowsAskedAt <= timer.due.at || noStartSince(*timer.due.at, timer.name, assessment)));
}

Phrases uncheckedFunctions(const Assessment& assessment, const SchedulerMetrics& schedulerMetrics)
{
    QStringList capped;
    QStringList unknown;
    for (const ScheduledFunction& function : schedulerMetrics.functions) {
        if (function.capped)
            capped << function.name;
    }
    for (const JudgedFunction& function : assessment.functions) {
        if (function.state == Firing::Unknown)
            unknown << function.name;
    }
    Phrases gaps;
    if (!capped.isEmpty())
        gaps << Tr::phrase(
                    "Overdue one-shots and intervals beyond the rows that were read, and the rate of starts: %1.")
                    .arg(listSome(capped));
    if (!unknown.isEmpty())
        gaps << Tr::phrase("Whether these functions fire: %1.").arg(listSome(unknown));
    return gaps;
}

} // namespace

Phrase ratePhrase(std::optional<double> perMinute)
{
    return perMinute ? Phrase::number(*perMinute, *perMinute > 0 && *perMinute < 3 ? 2 : 0) : "—";
}

bool isSchedulerBlocked(const Assessment& assessment)
{
    const auto& schedulerMetrics = assessment.observation.summary.schedulerMetrics;
    return schedulerMetrics && schedulerMetrics->rowsAskedAt &&
           assessment.now() - *schedulerMetrics->rowsAskedAt >= grace;
}

Timer judgeTimer(Timer timer, const Assessment& assessment)
{
    const auto& schedulerMetrics = assessment.observation.summary.schedulerMetrics;
    const auto function = std::ranges::find(assessment.functions, timer.name, &JudgedFunction::name);
    if (!schedulerMetrics || function == assessment.functions.end())
        return timer;
    if (timer.period) {
        timer.state = function->state == Firing::Starved ? TimerState::Overdue : TimerState::Pending;
        timer.reason = phraseOf(function->state) + ": " + function->reason;
    } else if (isOverdue(timer, assessment, *schedulerMetrics)) {
        timer.state = TimerState::Overdue;
        timer.reason = function->procedure ? Tr::phrase("Past due, and its call has not begun")
                                           : Tr::phrase("Past due: its call has not begun, or is still running");
    } else {
        timer.reason = timer.due.at < assessment.now() ? Tr::phrase("It may have fired since the rows were read")
                                                       : Tr::phrase("Fires once");
    }
    return timer;
}

void judgeFunctions(Assessment& assessment)
{
    Summary& summary = assessment.observation.summary;
    if (!summary.schedulerMetrics)
        return;
    const SchedulerMetrics& schedulerMetrics = *summary.schedulerMetrics;
    const Instant now = assessment.now();
    FunctionHistory& history = assessment.history.schedulerMetrics;

    QHash<QString, qint64> overdue;
    for (const Timer& timer : schedulerMetrics.timers) {
        if (timer.due.at > now - grace)
            break;
        const bool late = isOverdue(timer, assessment, schedulerMetrics);
        overdue[timer.name] += late ? 1 : 0;
        if (timer.due.at && schedulerMetrics.rowsReadAt < now - oneShotRecheck &&
            schedulerMetrics.rowsProblem.isEmpty())
            history.wantsRows |= late || noStartSince(*timer.due.at, timer.name, assessment);
    }

    for (const ScheduledFunction& function : schedulerMetrics.functions) {
        JudgedFunction judged = judgeFunction(function, assessment, schedulerMetrics);
        judged.overdue = overdue.value(function.name);
        if (judged.overdue > 0 && judged.state > Firing::Overdue) {
            judged.state = Firing::Overdue;
            judged.reason = Tr::phrase("%Ln {one-shot is|one-shots are} past due", nullptr, judged.overdue);
        }
        assessment.functions << judged;
    }
    summary.gaps << uncheckedFunctions(assessment, schedulerMetrics);
    for (const Timer& timer : schedulerMetrics.timers.mid(0, TimerTotals::mostSoonest))
        summary.timers.soonest << judgeTimer(timer, assessment);
}

} // namespace qs
