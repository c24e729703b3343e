#include "model/domain/diagnosis/failures/task_failures.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/failures/error_class.h"
#include <cmath>
#include <ranges>

namespace qs {

namespace {

/// The failures of one task that a finding is about.
struct Failing {
    Instant since;
    Phrase figures;
};

class TaskFailures {
public:
    TaskFailures(QString task, const Assessment& assessment)
        : m_task(std::move(task)), m_assessment(assessment), m_flow(flowOfTask(m_task, assessment)),
          m_now(assessment.now()), m_past(assessment.observation.past.tasks.value(m_task)),
          m_study(studyOf(assessment).tasks.value(m_task))
    {
    }

    std::optional<Failing> find() const
    {
        for (const auto way : {&TaskFailures::moreThanUsual, &TaskFailures::withNoUsual, &TaskFailures::everyTime}) {
            if (auto found = (this->*way)())
                return found;
        }
        return {};
    }

    Finding findingOf(const Failing& failing) const
    {
        const flow::Figures sum = sumSince(failing.since);
        const QList<JobAttempt> seen = failuresSince(failing.since);
        Finding finding{.kind = idOf(FindingKind::FailureWave),
                        .subject = m_task,
                        .title = Tr::phrase("Jobs of %1 are failing").arg(m_task),
                        .evidence = Phrase::join({failing.figures, errorsSince(failing.since)}, " "),
                        .since = failing.since,
                        .rows = Filter{.state = sum.gaveUp > 0 ? JobState::Failed : JobState::Retrying, .task = m_task},
                        .measured = true,
                        .advice = {Phrase(), "queuescopectl failures {source} --task " + shellWord(m_task)},
                        .concerns = {.tasks = {m_task}},
                        // The sample shows how many attempts go to a job.
                        .affected = std::max<qint64>({sum.gaveUp, jobsAmong(seen),
                                                      sum.failed * jobsAmong(seen) / std::max<qint64>(1, seen.size())}),
                        .figure = Figure{Figure::Measure::Failed, {}, m_task}};
        for (const JobAttempt& each : seen)
            finding.concerns.queues << each.queue;
        finding.concerns.queues.removeDuplicates();
        return finding;
    }

private:
    flow::Figures sumSince(Instant since) const
    {
        const Instant from = m_flow.stepAt(since).from;
        const auto known = m_sums.constFind(from);
        return known != m_sums.cend() ? *known : *m_sums.insert(from, m_flow.sum({}, {from, Instant::max()}));
    }

    QList<JobAttempt> failuresSince(Instant since) const
    {
        QList<JobAttempt> some = m_past.failures;
        some.removeIf([&](const JobAttempt& each) { return each.ended < since || !each.hasFailed(); });
        return some;
    }

    static qint64 jobsAmong(const QList<JobAttempt>& attempts)
    {
        QSet<QString> jobs;
        for (const JobAttempt& each : attempts)
            jobs << each.job;
        return jobs.size();
    }

    /// Enough jobs fail, for long enough, and they have not stopped coming.
    bool goesOn(Instant since, qint64 fewestJobs) const
    {
        const QList<JobAttempt> seen = failuresSince(since);
        const flow::Figures sum = sumSince(since);
        // Some systems forget a failure as soon as the next attempt begins, so the flow may know of more jobs.
        if (jobsAmong(seen) < fewestJobs && (!sum.guessed || sum.failed < 2 * *fewestFailing))
            return false;
        Instant last = seen.value(0).ended.value_or(since);
        for (const flow::Step& step : sum.guessed ? m_flow.stepsOf({}, {last, m_now}) : flow::Steps())
            last = step.figures.failed > 0 ? step.from : last;
        const Duration quietFor =
            std::max<Duration>(TaskLoad::recentSpan, 4 * (last - since) / std::max(1, sum.failed - 1));
        return m_now - last <= quietFor && (sum.gaveUp >= fewestJobs || last - since >= *lastingFailure) &&
               !succeedsAgain(since, sum);
    }

    /// Its latest attempts went far better than those before, and by more than chance.
    bool succeedsAgain(Instant since, const flow::Figures& sum) const
    {
        constexpr double evidenceOfRecovery = 7;

        flow::Tally before{{}, static_cast<double>(sum.failed), static_cast<double>(sum.failed + sum.finished)};
        flow::Tally latest;
        const flow::Steps steps = m_flow.stepsOf({}, {since, Instant::max()});
        for (const flow::Step& step : steps | std::views::reverse) {
            const double attempts = step.figures.failed + step.figures.finished;
            before = {{}, before.bad - step.figures.failed, before.all - attempts};
            latest = {{}, latest.bad + step.figures.failed, latest.all + attempts};
            if (10 * latest.share() < before.share() && flow::evidenceOfChange(before, latest) >= evidenceOfRecovery)
                return true;
        }
        return false;
    }

    Phrase shareSince(Instant since) const
    {
        const flow::Figures sum = sumSince(since);
        const Phrase span = Phrase::span(m_now - since);
        if (m_flow.known().lengthWithSuccesses({since, m_now}) < (m_now - since) / 2)
            return Tr::phrase("%L1 failed in the last %2.").arg(sum.failed, span);
        const Phrase share =
            Tr::phrase("%L1 of %L2 failed in the last %3.").arg(sum.failed, sum.failed + sum.finished, span);
        return m_study.usualFailureShare && m_study.firstSeen < since - 1min
                   ? Tr::phrase("%1 Usually %2% do.").arg(share, percent(*m_study.usualFailureShare))
                   : share;
    }

    /// The step in which it began is known, and the first failure in that step may be too.
    Instant firstFailureFrom(Instant from) const
    {
        const QList<JobAttempt> seen = failuresSince(from);
        const Instant first = seen.isEmpty() ? from : seen.last().ended.value_or(from);
        return first < m_flow.stepAt(from).to ? first : from;
    }

    /// The first few failures may be too far apart to count, or placed by a guess. A new error dates them better.
    Instant firstOfItsError(Instant since) const
    {
        const auto isNew = [&](const SeenError& each) {
            return abs(each.seen.from - since) < 1h && 2 * each.count >= sumSince(since).gaveUp &&
                   each.count >= *fewestFailing;
        };
        const auto found = std::ranges::find_if(m_past.errors, isNew);
        if (found == m_past.errors.end())
            return since;
        // Where earlier errors are overwritten, the first that is left may have come much later.
        return sumSince(since).guessed && sumSince(since).gaveUp < found->count ? std::min(since, found->seen.from)
                                                                                : found->seen.from;
    }

    std::optional<Failing> moreThanUsual() const
    {
        const auto& rise = m_study.failing ? m_study.failing : m_study.givingUp;
        if (!rise)
            return {};
        const Instant since = firstOfItsError(firstFailureFrom(rise->during.when.from));
        const bool most = m_study.failing && rise->during.share() >= 0.5;
        if (!goesOn(since, most && rise->during.all < 4 * *fewestFailing ? 3 : *fewestFailing))
            return {};
        return Failing{since, shareSince(since)};
    }

    std::optional<Failing> withNoUsual() const
    {
        const flow::Coverage& known = m_flow.known();
        const TimeRange lately{m_now - TaskLoad::recentSpan, m_now};
        const flow::Figures sum = sumSince(lately.from);
        const bool young = m_now - m_study.firstSeen < *youngPast;
        const double share = sum.failed / std::max<double>(1, sum.failed + sum.finished);
        const bool fails =
            m_assessment.observation.summary.jobs.keepsFinished || known.lengthWithSuccesses(lately) == lately.length()
                ? share >= (young ? *defaultShare : *hopelessShare) && sum.gaveUp + sum.failed >= 2 * *fewestFailing
                : failsAgainAndAgain(sum, young);
        const Instant since = firstFailureFrom(young ? firstOfRun() : std::max(firstOfRun(), m_study.firstSeen));
        return fails && goesOn(since, *fewestFailing) ? std::optional(Failing{since, shareSince(since)}) : std::nullopt;
    }

    /// Where successes leave no row. A job that failed once and waits for its retry is routine.
    bool failsAgainAndAgain(const flow::Figures& lately, bool young) const
    {
        qint64 again = 0;
        for (const JobAttempt& each : failuresSince(m_now - TaskLoad::recentSpan))
            again += each.outcome == JobAttempt::Outcome::Failed ? std::min(each.number - 1, 2) : 0;
        return (young ? lately.gaveUp : 0) + again / 2 >= *withoutSuccesses;
    }

    /// Goes back through its failures for as long as they follow one another closely.
    Instant firstOfRun() const
    {
        const flow::Steps steps = m_flow.stepsOf({}, {Instant(), Instant::max()});
        Instant first = m_now;
        for (auto step = steps.crbegin();
             step != steps.crend() && first - m_flow.stepAt(step->from).to < 2 * TaskLoad::recentSpan; ++step)
            first = step->figures.failed > 0 ? step->from : first;
        return first;
    }

    /// Its own may all have been cleared away since it began to fail. Those of its queue then show that they are kept.
    bool keepsItsSuccesses(const QList<JobAttempt>& failures) const
    {
        const JobAttempt& latest = failures.first();
        return m_past.runs > 0 ||
               (failures.size() >= 2 * *fewestFailing && m_assessment.observation.summary.jobs.keepsFinished &&
                m_assessment.history.flow
                        .sum({latest.queue}, {Instant(), failures[*fewestFailing].ended.value_or(m_now)})
                        .finished > 0);
    }

    /// A task that runs seldom never has many failures in a few minutes.
    std::optional<Failing> everyTime() const
    {
        const qint64 inARow = m_past.failedInARow;
        const QList<JobAttempt> seen = failuresSince(m_past.successes.value(0).ended.value_or(Instant()));
        // A task that often fails has such runs by chance.
        if (seen.isEmpty() || (std::pow(m_study.usualFailureShare.value_or(0), inARow) > 1e-4 &&
                               m_study.usualFailureShare < *hopelessShare && inARow < m_past.runs))
            return {};
        const Duration quiet = m_now - seen.first().ended.value_or(Instant());
        const bool fails = !m_past.series.isEmpty() ? inARow >= 3 && quiet <= 2 * m_past.series.first().period
                                                    : keepsItsSuccesses(seen) && inARow >= *fewestFailing &&
                                                          quiet <= (inARow >= 4 * *fewestFailing ? 6h : 1h);
        if (!fails)
            return {};
        return Failing{seen.last().ended.value_or(m_now), Tr::phrase("The last %Ln failed for good.", nullptr, inARow)};
    }

    Phrase errorsSince(Instant since) const
    {
        constexpr qsizetype mostQuoted = 3;
        QList<SeenError> errors = m_past.errors;
        errors.removeIf(
            [&](const SeenError& each) { return each.seen.to < since || each.meaning == ErrorMeaning::PutOff; });
        // Those that came with the fault say more than those that were there before.
        std::ranges::stable_sort(errors, std::greater(), [&](const SeenError& each) {
            return std::pair(each.seen.from >= since - *lastingFailure && each.count >= *fewestFailing, each.count);
        });
        Phrases quoted;
        for (const SeenError& each : errors.mid(0, mostQuoted))
            quoted << failures::quoted(each.text);
        if (errors.size() > 1)
            return Tr::phrase("%Ln errors: %1", nullptr, errors.size()).arg(Phrase::join(quoted, " · "));
        return errors.isEmpty() ? Phrase() : Tr::phrase("The error: %1").arg(quoted.first());
    }

    QString m_task;
    const Assessment& m_assessment;
    const flow::Flow& m_flow;
    Instant m_now;
    TaskPast m_past;
    flow::TaskStudy m_study;
    mutable QMap<Instant, flow::Figures> m_sums;
};

} // namespace

Phrase percent(double share)
{
    return Phrase::number(100 * share, share > 0 && share < 0.01 ? 1 : 0);
}

std::optional<Finding> failuresOfTask(const QString& task, const Assessment& assessment)
{
    const TaskFailures failures(task, assessment);
    return failures.find().transform([&](const Failing& found) { return failures.findingOf(found); });
}

} // namespace qs
