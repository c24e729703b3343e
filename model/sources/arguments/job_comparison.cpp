#include "model/sources/arguments/job_comparison.h"

#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/failures/error_headline.h"
#include "model/domain/failures/error_pattern.h"
#include "model/sources/arguments/input_reader.h"
#include "model/sources/judged_listings.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace qs {

namespace {

constexpr int mostCompared = 1000;
/// The compared jobs are cut into this many stretches of time, and others are read for each.
constexpr qsizetype stretchesOfTime = 8;
constexpr int othersPerRead = 300;
/// A task with fewer among those gets a read of its own, if it is one of the commonest.
constexpr qsizetype enoughOfATask = 100;
constexpr qsizetype mostTasksLookedUp = 5;
/// With fewer of a task from the same time, its earlier jobs count too.
constexpr qsizetype fewestOfATask = 15;
/// Of either side.
constexpr qsizetype mostPayloadBytes = 16 << 20;
constexpr Duration longestReading = 15s;
/// A run is slow at this many times its task's median. Load alone can double it.
constexpr int slowRunFactor = 3;

Instant latestEventOf(const Job& job)
{
    return job.finished.at.value_or(job.claimed.at.value_or(job.created.at.value_or(job.due.at.value_or(Instant()))));
}

QString kindOfError(const QString& error)
{
    static const QRegularExpression quotes("[\\x02-\\x04]");
    const std::string pattern = failures::patternOf(failures::headlineOf(withoutCredentials(error).toStdString()));
    return QString::fromStdString(pattern)
        .replace(QChar(failures::mark::variable), QChar(0x2026))
        .replace(quotes, "\"");
}

QStringList idsOfJobs(const QList<Job>& jobs)
{
    QStringList ids;
    for (const Job& job : jobs)
        ids << job.id;
    return ids;
}

class JobComparer {
public:
    JobComparer(Source& source, const Assessment& assessment, const Filter& filter)
        : m_source(source), m_assessment(assessment), m_query(filter.jobsAt(assessment.now())),
          m_hostOf(assessment.observation.fleet)
    {
    }

    Comparison compare()
    {
        const bool allDone = m_query.state == JobState::Done;
        const bool byKind = m_query.readsPayloads() || !m_query.worker.isEmpty() || !m_query.failure.isEmpty() ||
                            m_query.holdKey || m_query.held || (m_query.state && !allDone);
        const bool byTime = m_query.since || m_query.before;
        const Page<Job> page = list(m_query, allDone && !byKind && !byTime ? 3 * mostCompared : mostCompared);
        m_these = page.items;
        if (m_these.isEmpty())
            return {.notes = {page.next.isEmpty() ? Tr::phrase("No job matches the filter.")
                                                  : Tr::phrase("None of the newest jobs matches. Narrow the filter.")}};
        if (!page.next.isEmpty())
            m_notes << Tr::phrase("This is a sample: the newest %L1 jobs that match.").arg(m_these.size());
        if (byKind)
            againstThoseThatWentWell();
        else if (byTime)
            againstOtherTimes();
        else if (allDone)
            slowAgainstTheRest();
        else
            againstOtherTasks();
        return result();
    }

private:
    Page<Job> list(JobQuery query, int limit)
    {
        Page<Job> all;
        do {
            query.page = {all.next, limit - static_cast<int>(all.items.size())};
            const Page<Job> page = listJudgedJobs(m_source, m_assessment, query);
            all.items << page.items;
            all.next = page.next;
        } while (!all.next.isEmpty() && all.items.size() < limit && !m_deadline.hasExpired());
        return all;
    }

    JobQuery inScope(JobState state) const { return {.state = state, .task = m_query.task, .queue = m_query.queue}; }

    /// Those just before the filter's time, or else after it.
    QList<Job> atOtherTimes()
    {
        JobQuery query = m_query;
        query.before = std::exchange(query.since, {});
        QList<Job> jobs = query.before ? list(query, mostCompared).items : QList<Job>();
        query.before.reset();
        query.since = m_query.before;
        return jobs.isEmpty() && query.since ? list(query, mostCompared).items : jobs;
    }

    QList<Job> doneMeanwhile(JobQuery query)
    {
        QList<Instant> times;
        for (const Job& job : std::as_const(m_these))
            times << latestEventOf(job);
        std::ranges::sort(times, std::greater());
        const qsizetype step = (times.size() + stretchesOfTime - 1) / stretchesOfTime;
        QList<Job> done;
        Instant reached = Instant::max();
        for (qsizetype first = 0; first < times.size() && !m_deadline.hasExpired(); first += step) {
            if (reached <= times[std::min(first + step, times.size()) - 1])
                continue;
            query.before = std::min(reached, times[first] + 1s);
            const Page<Job> page = list(query, othersPerRead);
            done << page.items;
            if (page.next.isEmpty() || page.items.isEmpty())
                break;
            reached = latestEventOf(std::ranges::min(page.items, {}, latestEventOf));
        }
        // The successes of that time may have been cleared already, or the jobs are older than any.
        query.before.reset();
        return done.size() < enoughOfATask ? done + list(query, othersPerRead).items : done;
    }

    QList<Job> doneOfRareTasks(const QList<Job>& done)
    {
        QMap<QString, std::pair<qsizetype, Instant>> countAndLatest;
        for (const Job& job : std::as_const(m_these)) {
            auto& [count, latest] = countAndLatest[job.task];
            ++count;
            latest = std::max(latest, latestEventOf(job));
        }
        QStringList tasks = countAndLatest.keys();
        std::ranges::stable_sort(tasks, std::greater(),
                                 [&](const QString& task) { return countAndLatest[task].first; });
        QList<Job> more;
        for (const QString& task : tasks.mid(0, mostTasksLookedUp)) {
            if (std::ranges::count(done, task, &Job::task) >= enoughOfATask || m_deadline.hasExpired())
                continue;
            JobQuery query = inScope(JobState::Done);
            query.task = task;
            query.before = countAndLatest[task].second + 1s;
            more << list(query, othersPerRead).items;
        }
        return more;
    }

    QList<Job> notFailedYet()
    {
        QList<Job> jobs;
        for (const JobState state : {JobState::Running, JobState::Pending, JobState::Scheduled})
            jobs << list(inScope(state), othersPerRead).items;
        jobs.removeIf(
            [](const Job& job) { return !job.failure.isEmpty() || job.attempts > (job.isClaimed() ? 1 : 0); });
        return jobs;
    }

    /// Each once, and none that the filter takes.
    QList<Job> onlyOthers(QList<Job> jobs)
    {
        QSet<QString> leftOut;
        for (qsizetype first = 0; first < jobs.size(); first += othersPerRead) {
            JobQuery matching = m_query;
            const QList<Job> some = jobs.mid(first, othersPerRead);
            if (m_query.state && !std::ranges::count(some, *m_query.state, &Job::state))
                continue;
            matching.ids = idsOfJobs(some);
            for (const Job& job : m_query.failure.isEmpty() ? list(matching, othersPerRead).items : QList<Job>())
                leftOut << job.id;
        }
        jobs.removeIf([&](const Job& job) {
            const bool seen = leftOut.contains(job.id);
            leftOut << job.id;
            return seen;
        });
        return jobs;
    }

    /// Those from before a fault hide it: a host that has failed since then did well until then.
    QList<Job> withoutEarlierOnes(QList<Job> done) const
    {
        const Instant first = latestEventOf(std::ranges::min(m_these, {}, latestEventOf));
        QHash<QString, qsizetype> meanwhile;
        for (const Job& job : std::as_const(done))
            meanwhile[job.task] += latestEventOf(job) >= first ? 1 : 0;
        done.removeIf(
            [&](const Job& job) { return latestEventOf(job) < first && meanwhile[job.task] >= fewestOfATask; });
        return done;
    }

    void againstThoseThatWentWell()
    {
        const QList<Job> done = doneMeanwhile(inScope(JobState::Done));
        m_forErrors = atOtherTimes();
        if (!done.isEmpty()) {
            m_any = onlyOthers(done);
            m_like = withoutEarlierOnes(m_query.task.isEmpty() ? onlyOthers(done + doneOfRareTasks(done)) : m_any);
            m_againstWhat =
                Tr::phrase("%Ln {job|jobs}, against %L1 of the same tasks that succeeded at about the same time.",
                           nullptr, m_these.size());
            return;
        }
        // Where successes are deleted, the jobs that are left show what is usual.
        const QList<Job> open = onlyOthers(notFailedYet());
        m_like = m_any = open.size() < enoughOfATask ? onlyOthers(open + m_forErrors) : open;
        m_againstWhat = Tr::phrase(
            "%Ln {job|jobs}, against %L1 of the same tasks that have not failed or came at another time, since no success is stored.",
            nullptr, m_these.size());
    }

    void againstOtherTimes()
    {
        m_like = m_any = m_forErrors = atOtherTimes();
        m_againstWhat = Tr::phrase("%Ln {job|jobs}, against %L1 of the same tasks from just outside that time.",
                                   nullptr, m_these.size());
    }

    void slowAgainstTheRest()
    {
        const auto runTime = [](const Job& job) {
            return latestEventOf(job) - job.claimed.at.value_or(latestEventOf(job));
        };
        QHash<QString, QList<Duration>> runs;
        for (const Job& job : std::as_const(m_these))
            runs[job.task] << runTime(job);
        for (QList<Duration>& each : runs)
            std::ranges::sort(each);
        for (const Job& job : std::exchange(m_these, {})) {
            const QList<Duration>& all = runs[job.task];
            // Times may be stored in whole seconds.
            (runTime(job) > slowRunFactor * all[all.size() / 2] + 1s ? m_these : m_any) << job;
        }
        m_like = m_any;
        m_againstWhat = Tr::phrase(
            "%Ln {job|jobs} that ran over three times as long as most of their task, against %L1 that did not.",
            nullptr, m_these.size());
    }

    void againstOtherTasks()
    {
        m_like = m_any = onlyOthers(list({}, 2 * mostCompared).items);
        m_byTask = false;
        m_againstWhat = Tr::phrase("%Ln {job|jobs}, against %L1 of the newest others.", nullptr, m_these.size());
    }

    JobInputs inputsOf(const QList<Job>& jobs)
    {
        QStringList ids = idsOfJobs(jobs);
        // If not all can be read, those that are come from all times and tasks.
        std::ranges::sort(ids, {}, [](const QString& id) { return qHash(id); });
        const auto inputs =
            attempt([&] { return readInputs(m_source, m_assessment.context(), ids, mostPayloadBytes); });
        if (!inputs && inputs.error().kind() == ErrorKind::NoPrivilege) {
            m_notes << Tr::phrase("Arguments are not compared, since this login may not read payloads.");
            return {};
        }
        if (inputs && inputs->size() < ids.size() / 2)
            m_notes << Tr::phrase("Arguments are compared only for the jobs whose payloads were read.");
        return valueOrThrow(inputs);
    }

    QList<ComparedJob> compared(const QList<Job>& jobs, const JobInputs& inputs = {})
    {
        QList<ComparedJob> all;
        for (const Job& job : jobs) {
            // A job that waits may still name the worker of an earlier attempt.
            const QString worker =
                job.state == JobState::Pending || job.state == JobState::Scheduled ? QString() : job.workerKey;
            if (!job.failure.isEmpty() && !m_errors.contains(job.failure))
                m_errors.insert(job.failure, kindOfError(job.failure));
            all << ComparedJob{job.task, job.queue,         m_hostOf(worker), worker, m_errors.value(job.failure),
                               {},       latestEventOf(job)};
            if (const auto input = inputs.constFind(job.id); input != inputs.cend()) {
                all.last().input = *input;
                if (input->key.isEmpty() && job.hold)
                    all.last().input->key = SecretFilter().name(job.hold->key);
            }
        }
        return all;
    }

    Comparison result()
    {
        using enum SharedValue::Field;
        QSet<QString> tasks;
        for (const Job& job : std::as_const(m_these))
            tasks << job.task;
        m_like.removeIf([&](const Job& job) { return m_byTask && !tasks.contains(job.task); });
        QList<Contrast> contrasts{{{Host, Worker, Argument, Key}, compared(m_like, inputsOf(m_like)), m_byTask},
                                  {{Task, Queue}, compared(m_any)},
                                  {{Error}, compared(m_forErrors)}};
        // That they have what the filter asks for is no news.
        for (Contrast& contrast : contrasts)
            contrast.fields.removeIf([this](SharedValue::Field field) {
                return (field == Task && !m_query.task.isEmpty()) || (field == Queue && m_query.queue) ||
                       (field == Key && m_query.holdKey) || (field == Error && !m_query.failure.isEmpty()) ||
                       ((field == Worker || field == Host) && !m_query.worker.isEmpty());
            });
        const QList<SharedValue> values = sharedValues(compared(m_these, inputsOf(m_these)), contrasts);
        m_notes.prepend(
            m_like.isEmpty() && !m_these.isEmpty()
                ? Tr::phrase(
                      "%Ln {job|jobs}. No others of the same tasks are stored, so nothing shows whether their hosts or arguments are unusual.",
                      nullptr, m_these.size())
                : m_againstWhat.arg(m_like.size()));
        return {values, m_these.size(), withoutRepeats(m_notes)};
    }

    Source& m_source;
    const Assessment& m_assessment;
    JobQuery m_query;
    HostFinder m_hostOf;
    QDeadlineTimer m_deadline{longestReading};
    QList<Job> m_these;
    /// The others: for tasks and queues, for errors, and for all else.
    QList<Job> m_any;
    QList<Job> m_forErrors;
    QList<Job> m_like;
    bool m_byTask = true;
    /// With the number of others left to fill in.
    Phrase m_againstWhat;
    Phrases m_notes;
    QHash<QString, QString> m_errors;
};

} // namespace

Comparison compareJobs(Source& source, const Assessment& assessment, const Filter& filter)
{
    if (const Phrase& noJobs = assessment.traits().about.jobsNote; !noJobs.isEmpty())
        return {.notes = {noJobs}};
    return JobComparer(source, assessment, filter).compare();
}

} // namespace qs
