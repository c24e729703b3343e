#include "model/sources/sql/summary_reader.h"

#include "model/domain/rules/history.h"

#include <QSet>

namespace qs {
namespace {

constexpr qint64 mostDoneCounted = 10'000;

class SummaryReader {
public:
    SummaryReader(const JobTable& table, Instant now) : m_table(table), m_summary{.takenAt = now} {}

    Summary read()
    {
        for (const JobState state : m_table.states) {
            if (state == JobState::Pending)
                readBacklog();
            else if (state == JobState::Scheduled)
                readScheduled();
            else if (state == JobState::Failed)
                readFailed();
            // The throughput names the tasks of finished jobs, so these need only be counted, which an index can do.
            else if (state == JobState::Done && m_table.finishedSince)
                countOnly(state);
            else if (state != JobState::Running && state != JobState::Stuck)
                countByTask(state, "NULL");
        }
        if (m_table.finishedSince)
            readThroughput();
        m_summary.jobs.backlog = m_backlog.values();
        m_summary.jobs.tasks = m_tasks.values();
        m_summary.jobs.tasks.sort(Qt::CaseInsensitive);
        return m_summary;
    }

private:
    /// The jobs of one group and task, with their earliest or latest time.
    struct TaskCount {
        QString group;
        QString task;
        qint64 count = 0;
        std::optional<Instant> time;
    };

    static qint64 capFor(std::optional<JobState> state)
    {
        return state == JobState::Done ? mostDoneCounted : mostCounted;
    }

    static qint64 total(const QList<TaskCount>& counts)
    {
        qint64 sum = 0;
        for (const TaskCount& each : counts)
            sum += each.count;
        return sum;
    }

    static db::Sql fromCapped(const QString& columns, const db::Sql& rows, qint64 cap)
    {
        return db::Sql(" FROM (SELECT " + columns) + rows + db::Sql(" LIMIT " + QString::number(cap + 1) + ") t");
    }

    /// For a state, with the earliest time. Otherwise by minute too, with the latest.
    QList<TaskCount> group(const db::Sql& rows, const QString& time, std::optional<JobState> state)
    {
        const db::Dialect& dialect = m_table.dialect;
        const QString keys = dialect.exact("t.job_group") + ", " + dialect.exact("t.job_task");
        const QString columns =
            m_table.group + " AS job_group, " + m_table.task + " AS job_task, " + time + " AS moment";
        const db::Sql query =
            db::Sql("SELECT " + keys + ", COUNT(*), " + dialect.exact(state ? "MIN(t.moment)" : "MAX(t.moment)")) +
            fromCapped(columns, rows, capFor(state)) +
            db::Sql(" GROUP BY " + keys + (state ? QString() : ", " + m_table.minuteOf("t.moment")));
        QList<TaskCount> counts;
        for (const db::Row& row : m_table.run(query, state)) {
            counts << TaskCount{row[0].toString(), row[1].toString(), row[2].toInteger(), m_table.instantOf(row[3])};
            m_tasks << row[1].toString();
        }
        return counts;
    }

    void setCount(JobState state, qint64 counted)
    {
        m_summary.jobs.counts[state] = {std::min(counted, capFor(state)), counted > capFor(state) || m_table.partial};
    }

    void countOnly(JobState state)
    {
        const db::Sql query = "SELECT COUNT(*)" + fromCapped("1 AS one", m_table.inState(state), capFor(state));
        setCount(state, m_table.run(query, state).value(0).value(0).toInteger());
    }

    QList<TaskCount> countByTask(JobState state, const QString& time)
    {
        const QList<TaskCount> counts = group(m_table.inState(state), time, state);
        setCount(state, total(counts));
        return counts;
    }

    void readBacklog()
    {
        for (const TaskCount& each : countByTask(JobState::Pending, m_table.due)) {
            GroupBacklog& backlog = m_backlog[each.group];
            backlog = {each.group,
                       {backlog.waiting.value + each.count, m_summary.jobs.counts[JobState::Pending].capped},
                       earlier(backlog.oldestDue, each.time)};
        }
    }

    void readScheduled()
    {
        for (const TaskCount& each : countByTask(JobState::Scheduled, m_table.due))
            m_summary.timers.next = earlier(m_summary.timers.next, each.time);
        m_summary.timers.pending = m_summary.jobs.counts[JobState::Scheduled];
    }

    void readFailed()
    {
        for (const TaskCount& each : countByTask(JobState::Failed, "NULL"))
            m_summary.jobs.failedByTask[each.task] += each.count;
    }

    void readThroughput()
    {
        Instant since = std::chrono::floor<std::chrono::minutes>(m_summary.takenAt - History::chartSpan);
        const QList<TaskCount> finished = group(m_table.finishedSince(since), m_table.finished, {});
        QMap<Instant, qint64> perMinute;
        for (const TaskCount& each : finished) {
            if (each.time)
                perMinute[std::chrono::floor<std::chrono::minutes>(*each.time)] += each.count;
            if (const auto waiting = m_backlog.find(each.group); waiting != m_backlog.end())
                waiting->lastFinished = std::max(waiting->lastFinished, each.time);
        }
        // Where the cap cut them off, the oldest minute is not whole.
        if (total(finished) > mostCounted && !perMinute.isEmpty())
            since = std::max(since, perMinute.firstKey() + 1min);
        for (Instant minute = since; minute + 1min <= m_summary.takenAt; minute += 1min)
            m_summary.jobs.finishedPerMinute.insert(minute, perMinute.value(minute));
    }

    const JobTable& m_table;
    Summary m_summary;
    QMap<QString, GroupBacklog> m_backlog;
    QSet<QString> m_tasks;
};

} // namespace

Summary readSummary(const JobTable& table, Instant now)
{
    return SummaryReader(table, now).read();
}

std::optional<Instant> earlier(std::optional<Instant> one, std::optional<Instant> other)
{
    return one && other ? std::min(one, other) : std::max(one, other);
}

} // namespace qs
