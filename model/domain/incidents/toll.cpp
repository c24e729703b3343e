#include "model/domain/incidents/toll.h"

#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/failures/error_class.h"
#include "model/domain/failures/failure_grouper.h"
#include "model/domain/flow/counting.h"
#include "model/domain/incidents/grouping.h"

namespace qs::incidents {

namespace {

using Outcome = JobAttempt::Outcome;
using Fate = QStringList IncidentCause::*;

constexpr std::array fates{&IncidentCause::stillFailed, &IncidentCause::retrying, &IncidentCause::recovered,
                           &IncidentCause::gone};
/// The jobs of further errors are counted under one cause.
constexpr qsizetype mostErrors = 20;

/// All that the rows hold of one job.
struct JobCourse {
    QString id;
    QList<const JobAttempt*> attempts;

    const JobAttempt& latest() const { return *attempts.last(); }
    Fate fate() const
    {
        switch (latest().outcome) {
        case Outcome::Done: return &IncidentCause::recovered;
        case Outcome::GaveUp: return &IncidentCause::stillFailed;
        case Outcome::Cancelled: return &IncidentCause::gone;
        default: return &IncidentCause::retrying;
        }
    }
    /// Its last failure in that time, or if there is one the last that has a text. Of guessed attempts only the first
    /// has a time to go by.
    const JobAttempt* failureIn(const TimeRange& range) const
    {
        const JobAttempt* found = nullptr;
        for (const JobAttempt* each : attempts) {
            if (each->hasFailed() && (!each->guessed || each->number == 1) && each->ended >= range.from &&
                each->ended <= range.to && (found == nullptr || found->error.isEmpty() || !each->error.isEmpty()))
                found = each;
        }
        return found;
    }
};

QList<JobCourse> coursesOf(const QList<JobAttempt>& attempts)
{
    QList<JobCourse> jobs;
    QHash<QString, qsizetype> places;
    for (const JobAttempt& each : attempts) {
        const QString& id = each.laterJob.isEmpty() ? each.job : each.laterJob;
        if (!places.contains(id)) {
            places.insert(id, jobs.size());
            jobs << JobCourse{id};
        }
        jobs[places.value(id)].attempts << &each;
    }
    for (JobCourse& job : jobs)
        std::ranges::stable_sort(job.attempts, {}, &JobAttempt::number);
    return jobs;
}

/// Sorts the failed jobs of an incident by their errors.
class ErrorCounter {
public:
    ErrorCounter(Incident& incident, const QList<JobCourse>& jobs, const TollRows& rows)
        : m_incident(incident), m_jobs(jobs), m_rows(rows), m_during(extentOf(incident)),
          m_before{tollRangeOf(incident).from, m_during.from - 1us}
    {
        // A finding may be over a moment before the last attempt that began under its fault.
        m_during.to += 1min;
        for (IncidentCause& cause : incident.causes) {
            for (const Fate fate : fates) {
                for (const QString& id : std::exchange(cause.*fate, {}))
                    m_known.insert(id, {cause.title, fate});
            }
        }
        for (const JobCourse& job : jobs) {
            if (const JobAttempt* failure = job.failureIn({m_before.from, m_during.to}))
                m_grouper.sample(failure->error.toStdString());
        }
        m_grouper.learn();
    }

    /// Returns the ids of the jobs that failed.
    QSet<QString> count()
    {
        const QSet<QString> unusual = unusualErrors();
        QSet<QString> failed;
        for (const JobCourse& job : m_jobs) {
            std::optional<Phrase> title;
            for (const JobAttempt* each : job.attempts) {
                if (const auto known = m_known.constFind(each->job); known != m_known.cend()) {
                    title = known->first;
                    m_known.erase(known);
                }
            }
            const JobAttempt* failure = job.failureIn(m_during);
            if (failure != nullptr && (title ? !failure->error.isEmpty() : unusual.contains(patternOf(*failure))))
                title = noteFailure(job, *failure);
            if (!title)
                continue;
            causeWith(*title).*job.fate() << job.id;
            failed << job.id;
            if (job.fate() == &IncidentCause::recovered)
                m_incident.lastRecovery = std::max(m_incident.lastRecovery, job.latest().ended);
        }
        keepThoseThatLeft();
        return failed;
    }

private:
    static bool isUnknown(const QString& pattern) { return pattern.startsWith('\n'); }

    /// Those whose error is not stored are told apart by their task.
    QString patternOf(const JobAttempt& failure)
    {
        return failure.error.isEmpty() ? '\n' + failure.task
                                       : m_grouper.groupOf(failure.error.toStdString(), {}).pattern;
    }

    /// A job that succeeds may lose its error. If all other jobs of its task had the same one, so had it.
    QString likelyPatternOf(const JobAttempt& failure)
    {
        const QString own = patternOf(failure);
        const QSet<QString> others = m_patternsByTask.value(failure.task);
        return isUnknown(own) && others.size() == 1 ? *others.begin() : own;
    }

    /// Those that came far more often than before it, and by more than chance unless their task was found failing.
    QSet<QString> unusualErrors()
    {
        constexpr double timesAsOften = 3;
        /// So many fail now and then in any queue.
        constexpr double rareShare = 0.01;

        QStringList failingTasks;
        for (const Episode& each : std::as_const(m_incident.episodes))
            failingTasks << (isFailing(each) ? each.tasks : QStringList());
        QHash<QString, double> during;
        QHash<QString, double> before;
        QSet<QString> ofFailingTasks;
        for (const JobCourse& job : m_jobs) {
            // Failures elsewhere are another incident's.
            if (!m_incident.queues.isEmpty() && !m_incident.queues.contains(job.latest().queue) &&
                !failingTasks.contains(job.latest().task))
                continue;
            if (const JobAttempt* failure = job.failureIn(m_during)) {
                ++during[patternOf(*failure)];
                if (!failure->error.isEmpty())
                    m_patternsByTask[failure->task] << patternOf(*failure);
                if (failingTasks.contains(failure->task))
                    ofFailingTasks << patternOf(*failure);
            } else if (const JobAttempt* earlier = job.failureIn(m_before)) {
                ++before[patternOf(*earlier)];
            }
        }
        const double all = std::accumulate(during.begin(), during.end(), 0.0);
        QSet<QString> unusual;
        for (const auto& [pattern, count] : during.asKeyValueRange()) {
            const double expected = before.value(pattern) * toSeconds(m_during.length()) / toSeconds(m_before.length());
            const bool many =
                ofFailingTasks.contains(pattern)
                    ? count >= fewestJobs || (20 * count >= all && (count > 1 || !isUnknown(pattern)))
                    : count >= std::max<double>(fewestJobs, rareShare * static_cast<double>(m_jobs.size()));
            // A fault may be that a usual error comes more often.
            if (many && (count > timesAsOften * expected || (ofFailingTasks.contains(pattern) && 2 * count > all)))
                unusual << pattern;
        }
        return unusual;
    }

    Phrase noteFailure(const JobCourse& job, const JobAttempt& failure)
    {
        const QString pattern = likelyPatternOf(failure);
        auto named = m_titles.find(pattern);
        if (named == m_titles.end()) {
            const bool quoted = !isUnknown(pattern) && m_titles.size() < mostErrors;
            const QString errorClass = quoted ? failures::classOf(pattern) : QString();
            const Phrase title = quoted ? Phrase::quotedError(withoutCredentials(pattern), errorClass)
                                 : m_titles.size() < mostErrors
                                     ? Tr::phrase("An error of %1 that the rows do not hold").arg(failure.task)
                                     : Tr::phrase("Other errors");
            causeWith(title).errorClass = errorClass;
            named = m_titles.insert(pattern, title);
        }
        IncidentCause& cause = causeWith(*named);
        if (!cause.tasks.contains(failure.task))
            cause.tasks.insert(std::ranges::upper_bound(std::as_const(cause.tasks), failure.task), failure.task);
        for (const JobAttempt* each : job.attempts) {
            const Instant at = each->ended.value_or(Instant());
            if (each == &failure || (each->hasFailed() && (!each->guessed || each->number == 1) &&
                                     at >= m_during.from && at < failure.ended))
                cause.seen = {std::min(cause.seen.from, at), std::max(cause.seen.to, at)};
        }
        return *named;
    }

    IncidentCause& causeWith(const Phrase& title)
    {
        const auto found = std::ranges::find(m_incident.causes, title, &IncidentCause::title);
        return found != m_incident.causes.end()
                   ? *found
                   : m_incident.causes.emplace_back(
                         IncidentCause{.kind = errorCause, .title = title, .seen = {Instant::max(), Instant()}});
    }

    /// Where a success is deleted, a job that was to run again and is gone has succeeded.
    void keepThoseThatLeft()
    {
        const auto leftFailed =
            std::ranges::count(m_known, &IncidentCause::stillFailed, &std::pair<Phrase, Fate>::second);
        for (auto [id, known] : m_known.asKeyValueRange()) {
            Fate& fate = known.second;
            const bool ranAgain = fate == &IncidentCause::retrying ||
                                  (fate == &IncidentCause::stillFailed && leftFailed <= m_rows.retried);
            const bool mayStillWait = std::ranges::any_of(causeWith(known.first).tasks, [&](const QString& task) {
                return m_rows.tasksNotCaughtUp.contains(task);
            });
            if (m_rows.complete && fate != &IncidentCause::recovered)
                fate = !ranAgain || m_rows.keepsFinished ? &IncidentCause::gone
                       : mayStillWait                    ? &IncidentCause::retrying
                                                         : &IncidentCause::recovered;
            if (ranAgain && fate == &IncidentCause::recovered)
                m_incident.lastRecovery = m_rows.now;
            causeWith(known.first).*fate << id;
        }
    }

    Incident& m_incident;
    const QList<JobCourse>& m_jobs;
    const TollRows& m_rows;
    TimeRange m_during;
    TimeRange m_before;
    failures::FailureGrouper m_grouper;
    QHash<QString, QSet<QString>> m_patternsByTask;
    /// By pattern.
    QHash<QString, Phrase> m_titles;
    /// The title of its cause and its fate, of each job that an earlier count found and this one has not yet.
    QHash<QString, std::pair<Phrase, Fate>> m_known;
};

struct TimedJob {
    const JobCourse* job = nullptr;
    /// From falling due until its first attempt was over, or until now.
    TimeRange life;
    bool late = false;
    bool slowerThanUsual = false;
};

/// By when they fell due.
QList<TimedJob> timedJobs(const Incident& incident, const QList<JobCourse>& jobs, Instant now,
                          const Allowances& allowances)
{
    QList<TimedJob> timed;
    for (const JobCourse& job : jobs) {
        const JobAttempt& first = *job.attempts.first();
        if (first.guessed || first.number > 1 || !first.firstDue || first.outcome == Outcome::Cancelled ||
            (!incident.queues.isEmpty() && !incident.queues.contains(first.queue)))
            continue;
        const Allowance allowed = allowances.value(flow::keyOf(first));
        const TimeRange life{*first.firstDue, first.ended.value_or(now)};
        timed << TimedJob{&job, life,
                          life.length() > allowed.age || (first.began && life.to - *first.began > allowed.run),
                          life.length() > allowed.usualAge};
    }
    std::ranges::sort(timed, {}, [](const TimedJob& each) { return each.life.from; });
    return timed;
}

void countLateJobs(Incident& incident, const QList<TimedJob>& jobs, const QSet<QString>& failed)
{
    constexpr Duration longestHang = 24h;

    const TimeRange extent = extentOf(incident);
    QSet<QString> late(incident.lateJobs.begin(), incident.lateJobs.end());
    // When the unbroken run of jobs began that were slower than usual.
    std::optional<Instant> slowSince;
    for (const TimedJob& each : jobs) {
        slowSince = each.slowerThanUsual || each.late ? slowSince.value_or(each.life.from) : std::optional<Instant>();
        if (!each.late || each.life.from > extent.to || each.life.to < extent.from)
            continue;
        late << each.job->id;
        // One that was late already, or stays so, does not date it, unless it hung and then failed.
        const Instant earliest = extent.from - (failed.contains(each.job->id) ? longestHang : 1min);
        if (each.life.from < earliest || (failed.contains(each.job->id) && !each.job->attempts.first()->hasFailed()))
            continue;
        const TimeRange own{std::max(slowSince.value_or(each.life.from), earliest - longestPause),
                            std::min(each.life.to, extent.to + 1min)};
        const TimeRange known = incident.lateTime.value_or(own);
        incident.lateTime = {std::min(known.from, own.from), std::max(known.to, own.to)};
    }
    incident.lateJobs = late.subtract(failed).values();
    incident.lateJobs.sort();
}

qint64 jobsInFlow(const Incident& incident, bool failing)
{
    qint64 most = 0;
    for (const Episode& each : incident.episodes) {
        if (!each.isWatched() && isFailing(each) == failing && each.kind != FindingKind::JobsMissing)
            most = std::max(most, each.jobs.value_or(0));
    }
    return most;
}

void sumUp(Incident& incident, const TollRows& rows)
{
    FailedJobs sum;
    for (IncidentCause& cause : incident.causes) {
        cause.stillFailed.sort();
        const FailedJobs own{cause.stillFailed.size() + cause.retrying.size() + cause.recovered.size() +
                                 cause.gone.size(),
                             cause.recovered.size(), cause.stillFailed.size(), cause.retrying.size()};
        cause.jobs = own;
        sum = {sum.all + own.all, sum.recovered + own.recovered, sum.stillFailed + own.stillFailed,
               sum.retrying + own.retrying};
    }
    incident.causes.removeIf([](const IncidentCause& each) { return each.jobs == FailedJobs(); });
    incident.jobsFailed = sum;

    // What was counted while the rows still held it stays whole.
    const bool countedInTime = incident.jobsLate && incident.untold.isEmpty();
    const bool whole = rows.complete && ((rows.keepsFinished && rows.hasSuccesses) || countedInTime);
    const qint64 late = std::max<qint64>(incident.lateJobs.size(), whole ? 0 : jobsInFlow(incident, false));
    incident.jobsLate = whole || late > 0 ? std::optional(late) : std::nullopt;

    incident.untold.clear();
    if (!rows.complete)
        incident.untold << Tr::phrase("It had more than %L1 jobs, so its counts are the least that it cost.")
                               .arg(Incident::mostJobs);
    else if (!whole)
        incident.untold
            << (rows.keepsFinished
                    ? Tr::phrase(
                          "The finished jobs of that time were cleaned up, so some that were late or that recovered are not counted.")
                    : Tr::phrase(
                          "This system deletes a job when it succeeds, so some that were late or that recovered are not counted."));
    if (const qint64 gone = sum.all - sum.recovered - sum.stillFailed - sum.retrying; gone > 0)
        incident.untold << Tr::phrase("%Ln of the failed jobs {was|were} deleted or cancelled since.", nullptr, gone);
}

} // namespace

TimeRange tollRangeOf(const Incident& incident)
{
    const TimeRange extent = extentOf(incident);
    return {extent.from - std::clamp<Duration>(extent.length(), longestPause, 3h), extent.to + 1min};
}

void countToll(Incident& incident, const TollRows& rows, const Allowances& allowances)
{
    const QList<JobCourse> jobs = coursesOf(rows.attempts);
    incident.causes.removeIf([](const IncidentCause& each) { return each.kind != errorCause; });
    const QSet<QString> failed = ErrorCounter(incident, jobs, rows).count();
    countLateJobs(incident, timedJobs(incident, jobs, rows.now, allowances), failed);
    sumUp(incident, rows);
    incident.counted = rows.now;
    summarise(incident);
}

bool isRefuted(const Incident& incident, const TollRows& rows)
{
    const auto needsNoToll = [](const Episode& each) {
        return each.isWatched() || each.kind == FindingKind::JobsMissing;
    };
    // Where successes leave no trace, only what the rows held from the start can be checked against them.
    const bool checkable = rows.keepsFinished ? rows.hasSuccesses : incident.seen == Incident::Seen::WorkedOut;
    // A single job can take down its worker again and again.
    const TimeRange extent = extentOf(incident);
    const auto deaths = std::ranges::count_if(rows.attempts, [&](const JobAttempt& each) {
        return (each.meaning == ErrorMeaning::Interrupted || each.meaning == ErrorMeaning::Rescued) &&
               each.ended >= extent.from && each.ended <= extent.to;
    });
    return rows.complete && checkable && deaths < fewestJobs - 1 &&
           std::ranges::none_of(incident.episodes, needsNoToll) &&
           incident.jobsFailed.value_or(FailedJobs()).all + incident.jobsLate.value_or(0) < fewestJobs;
}

} // namespace qs::incidents
