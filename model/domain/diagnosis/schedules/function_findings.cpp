#include "model/domain/diagnosis/schedules/function_findings.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/verdicts/function_verdicts.h"

namespace qs {

namespace {

constexpr Threshold stalledAfter{5s, "No start was counted for %1.", "A reducer that is merely slow ends sooner."};
constexpr Threshold longOverdue{1min, "It is critical once one is over %1 late.",
                                "No ordinary call holds the scheduler for that long."};
constexpr Threshold quickPeriod{1s, "Its period is over %1.", "A quicker one is seen to fire within the first look."};
/// A start is counted up to a poll after it happened.
constexpr Duration countingDelay = 2s;

class FunctionFindings {
public:
    FunctionFindings(const Assessment& assessment, const SchedulerMetrics& schedulerMetrics)
        : m_assessment(assessment), m_schedulerMetrics(schedulerMetrics),
          m_tracks(assessment.history.schedulerMetrics.tracks)
    {
    }

    std::optional<Finding> starved() const
    {
        auto finding = about(Firing::Starved, Tr::phrase("%1 starves"));
        if (finding)
            finding->severity = Severity::Critical;
        return finding;
    }

    std::optional<Finding> slow() const { return about(Firing::Slow, Tr::phrase("%1 misses most of its ticks")); }

    std::optional<Finding> tooOften() const
    {
        auto finding = about(Firing::TooOften, Tr::phrase("%1 fires too often"));
        if (finding && m_schedulerMetrics.measuresDelay) {
            finding->evidence =
                finding->evidence +
                Tr::phrase("The scheduler may hold a row more than once; a restart rebuilds its queue.");
        } else if (finding) {
            finding->severity = Severity::Notice;
            finding->evidence =
                finding->evidence + Tr::phrase("This server counts clients' calls too, which may explain it.");
        }
        return finding;
    }

    std::optional<Finding> overdue() const
    {
        const QList<Timer> timers = overdueTimers();
        if (timers.isEmpty())
            return {};
        const Instant due = timers.first().due.at.value_or(m_assessment.now());
        return Finding{
            .severity = m_assessment.now() - due > *longOverdue ? Severity::Critical : Severity::Warning,
            .title = Tr::phrase("%Ln one-shot {timer is|timers are} overdue", nullptr, timers.size()),
            .evidence =
                Tr::phrase("The oldest is %1, for %2. %3").arg(timers.first().id, timers.first().name, cause(due)),
            .since = due,
            .rows = TimerState::Overdue};
    }

    std::optional<Finding> stalled() const
    {
        std::optional<Instant> since;
        for (const FunctionTrack& track : m_tracks)
            since = std::max(track.quietSince, since.value_or(Instant()));
        const bool held = isSchedulerBlocked(m_assessment);
        if (held)
            since = std::max(since, m_schedulerMetrics.rowsAskedAt);
        const bool somethingIsDue = !overdueTimers().isEmpty() || !with(Firing::Starved).isEmpty();
        // If a procedure is the cause, the finding about the functions that it blocks already covers this.
        if (!since || m_assessment.now() - *since < *stalledAfter || !(held || somethingIsDue) ||
            !procedureHolding(*since).isEmpty())
            return {};
        return Finding{.severity = Severity::Critical,
                       .title = Tr::phrase("The server answers, but no timer is advancing"),
                       .evidence = cause(*since),
                       .since = since,
                       .rows = TimeRange{*since, m_assessment.now()}};
    }

    std::optional<Finding> unknownFiring() const
    {
        const auto blind = [](const ScheduledFunction& each) {
            return each.intervals > 0 && !each.uncounted.isEmpty();
        };
        const auto first = std::ranges::find_if(m_schedulerMetrics.functions, blind);
        if (first == m_schedulerMetrics.functions.end())
            return {};
        return Finding{.title = Tr::phrase("It is unknown whether %1 {fires|fire}", nullptr, names(blind).size())
                                    .arg(listSome(names(blind))),
                       .evidence = Tr::phrase("%1. An interval's row does not show its runs.").arg(first->uncounted),
                       .rows = AllSchedules()};
    }

    std::optional<Finding> unseen() const
    {
        const QStringList slow = names([&](const ScheduledFunction& each) {
            const auto judged = std::ranges::find(m_assessment.functions, each.name, &JudgedFunction::name);
            return each.shortestPeriod > *quickPeriod && each.uncounted.isEmpty() && !m_tracks[each.name].lastStart &&
                   judged->state == Firing::Unknown;
        });
        if (slow.isEmpty())
            return {};
        return Finding{.severity = Severity::Notice,
                       .title = Tr::phrase("Not yet seen to fire: %1").arg(listSome(slow)),
                       .evidence = Tr::phrase("It takes up to three periods of watching to tell."),
                       .rows = AllSchedules()};
    }

    std::optional<Finding> unknownRows() const
    {
        const auto hidden = [](const ScheduledFunction& each) { return !each.unreadable.isEmpty(); };
        const auto first = std::ranges::find_if(m_schedulerMetrics.functions, hidden);
        if (first == m_schedulerMetrics.functions.end() && m_schedulerMetrics.rowsProblem.isEmpty())
            return {};
        const bool all = first == m_schedulerMetrics.functions.end();
        return Finding{.title = all ? Tr::phrase("The timers could not be read again")
                                    : Tr::phrase("The timers of %1 are unknown").arg(listSome(names(hidden))),
                       .evidence = all ? Phrase(m_schedulerMetrics.rowsProblem) : first->unreadable,
                       .rows = AllSchedules(),
                       .quotesError = true};
    }

private:
    QList<JudgedFunction> with(Firing state) const
    {
        QList<JudgedFunction> found = m_assessment.functions;
        found.removeIf([&](const JudgedFunction& each) { return each.state != state; });
        // A procedure that seems starved may be the one that is running.
        std::ranges::stable_sort(found, {}, &JudgedFunction::procedure);
        return found;
    }

    QStringList names(const std::function<bool(const ScheduledFunction&)>& matches) const
    {
        QStringList found;
        for (const ScheduledFunction& each : m_schedulerMetrics.functions) {
            if (matches(each))
                found << each.name;
        }
        return found;
    }

    /// A running one-shot procedure has no row any more, and its transactions bear no name: only its start shows.
    Phrase procedureHolding(Instant since) const
    {
        if (m_schedulerMetrics.fixedIn.isEmpty() || isSchedulerBlocked(m_assessment))
            return {};
        const auto procedures = [&](const auto& suspect) {
            return listSome(names([&](const ScheduledFunction& each) { return each.procedure && suspect(each); }));
        };
        std::optional<Instant> latest;
        for (const ScheduledFunction& each : m_schedulerMetrics.functions)
            latest = std::max(latest, each.procedure ? m_tracks[each.name].lastStart : std::nullopt);
        if (latest >= since - countingDelay)
            return Tr::phrase("The likely cause is the procedure %1, which started just then.")
                .arg(procedures([&](const auto& each) { return m_tracks[each.name].lastStart == latest; }));
        const Phrase earlier =
            procedures([](const auto& each) { return each.counters.starts > 0 || !each.uncounted.isEmpty(); });
        return earlier.isEmpty()
                   ? Phrase()
                   : Tr::phrase("The likely cause is a procedure that started earlier and still runs: %1.")
                         .arg(earlier);
    }

    Phrase cause(Instant since) const
    {
        if (isSchedulerBlocked(m_assessment))
            return Tr::phrase(
                       "A long transaction, most likely a reducer, blocks the scheduler: our own read has waited %1.")
                .arg(Phrase::span(m_assessment.now() - m_schedulerMetrics.rowsAskedAt.value_or(since)));
        const Phrase procedure = procedureHolding(since);
        if (procedure.isEmpty())
            return Tr::phrase("The counters do not show why; see the server's log.");
        return Tr::phrase("%1 Shorten it, or upgrade to %2. Cancelling a timer interrupts no running call.")
            .arg(procedure, m_schedulerMetrics.fixedIn);
    }

    /// One finding for all functions in a state: they mostly share a cause.
    std::optional<Finding> about(Firing state, const Phrase& title) const
    {
        const QList<JudgedFunction> found = with(state);
        if (found.isEmpty())
            return {};
        const JudgedFunction& first = found.first();
        const Instant since = first.since.value_or(m_assessment.now());
        Finding finding{.title = title.arg(first.name),
                        .evidence = first.reason + ". ",
                        .since = since,
                        .rows = TimeRange{since, m_assessment.now()},
                        .measured = true};
        if (found.size() > 1)
            finding.title = Tr::phrase("%1, as {does|do} %Ln more", nullptr, found.size() - 1).arg(finding.title);
        if (state != Firing::TooOften)
            finding.evidence = finding.evidence + cause(since);
        return finding;
    }

    QList<Timer> overdueTimers() const
    {
        QList<Timer> found;
        for (const Timer& timer : m_schedulerMetrics.timers) {
            if (timer.due.at > m_assessment.now())
                break;
            if (timer.due.at && judgeTimer(timer, m_assessment).state == TimerState::Overdue)
                found << timer;
        }
        return found;
    }

    const Assessment& m_assessment;
    const SchedulerMetrics& m_schedulerMetrics;
    const QHash<QString, FunctionTrack>& m_tracks;
};

std::optional<Finding> byCounters(std::optional<Finding> (FunctionFindings::*rule)() const,
                                  const Assessment& assessment)
{
    const auto& metrics = assessment.observation.summary.schedulerMetrics;
    return metrics ? (FunctionFindings(assessment, *metrics).*rule)() : std::nullopt;
}

} // namespace

std::optional<Finding> starvedFunctions(const Assessment& assessment)
{
    return byCounters(&FunctionFindings::starved, assessment);
}

std::optional<Finding> slowFunctions(const Assessment& assessment)
{
    return byCounters(&FunctionFindings::slow, assessment);
}

std::optional<Finding> functionsFiringTooOften(const Assessment& assessment)
{
    return byCounters(&FunctionFindings::tooOften, assessment);
}

template <>
KindInfo declareKind<FindingKind::SchedulerStalled>()
{
    return {.id = "scheduler-stalled",
            .topic = Topic::Schedules,
            .meaning = "SpacetimeDB answers, but no timer advances. It is critical.",
            .is = Symptom::Missing,
            .explains = {Symptom::Late},
            .thresholds = {stalledAfter},
            .advice = Tr::phrase("Shorten or pause the work that holds the scheduler up."),
            .rules = {std::bind_front(byCounters, &FunctionFindings::stalled)}};
}

template <>
KindInfo declareKind<FindingKind::TimersOverdue>()
{
    return {.id = "timers-overdue",
            .topic = Topic::Schedules,
            .meaning = "In SpacetimeDB, one-shot timers are overdue.",
            .is = Symptom::Late,
            .thresholds = {longOverdue},
            .advice = Tr::phrase("Shorten or pause the work that holds the scheduler up."),
            .rules = {std::bind_front(byCounters, &FunctionFindings::overdue)}};
}

template <>
KindInfo declareKind<FindingKind::FiringUnknown>()
{
    return {.id = "firing-unknown",
            .topic = Topic::Schedules,
            .meaning = "In SpacetimeDB, QueueScope cannot tell whether functions fire.",
            .advice = Tr::phrase("Keep watching, with a login that can read the server's metrics."),
            .rules = {std::bind_front(byCounters, &FunctionFindings::unknownFiring)}};
}

template <>
KindInfo declareKind<FindingKind::FiringUnseen>()
{
    return {.id = "firing-unseen",
            .topic = Topic::Schedules,
            .meaning =
                "In SpacetimeDB, QueueScope has not watched a function for long enough to see it fire. It is a notice.",
            .thresholds = {quickPeriod},
            .advice = Tr::phrase("Keep watching, with a login that can read the server's metrics."),
            .rules = {std::bind_front(byCounters, &FunctionFindings::unseen)}};
}

template <>
KindInfo declareKind<FindingKind::TimersUnreadable>()
{
    return {.id = "timers-unreadable",
            .topic = Topic::Schedules,
            .meaning = "In SpacetimeDB, QueueScope cannot read the timers.",
            .advice = Tr::phrase("Check the login's privileges and the server's log."),
            .rules = {std::bind_front(byCounters, &FunctionFindings::unknownRows)}};
}

} // namespace qs
