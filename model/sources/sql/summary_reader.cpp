#include "model/sources/sql/summary_reader.h"
#include "model/domain/core/tr.h"
#include "model/sources/job_totals.h"
#include "model/sources/sql/load_query.h"

namespace qs {

namespace {

constexpr qint64 mostDoneCounted = 10'000;
/// What workers took within this time shows what they are working on.
constexpr Duration takenLately = 10min;
/// A queue whose last job ended longer ago than this has stood still for longer than any rule waits.
constexpr Duration finishedLately = 30min;

qint64 countUpTo(const JobTable& table, JobState state, qint64 cap)
{
    const db::Sql query = "SELECT COUNT(*) FROM (SELECT 1 AS one" + table.inState(state) +
                          db::Sql(" LIMIT " + QString::number(cap) + ") t");
    return table.run(Tr::tr("count of %1").arg(idOf(state)), query, false).value().scalar().toInteger();
}

class SummaryReader {
public:
    SummaryReader(const JobTable& table, Summary& summary, LoadQuery::Loads& loads)
        : m_table(table), m_now(summary.takenAt), m_summary(summary), m_loads(loads)
    {
    }

    void read()
    {
        using enum JobState;
        for (const JobState state : m_table.states) {
            if (state == Pending)
                readPending();
            else if (state == Scheduled)
                readScheduled();
            else if (state == Running)
                readRunning();
            else if (state == Failed || state == Retrying)
                readFailures(state);
            // The latest name the tasks of finished jobs, so these need only be counted, which an index can do.
            else if (state == Done && m_table.finishedSince)
                setCount(state, countUpTo(m_table, state, mostDoneCounted + 1));
            else
                count(state, LoadQuery(m_table, m_now));
        }

        if (!m_table.finishedSince)
            return;
        m_summary.jobs.keepsFinished = m_summary.jobs.counts.value(Done).value > 0;
        readRecentlyFinished();
    }

private:
    static qint64 capFor(JobState state) { return state == JobState::Done ? mostDoneCounted : mostCounted; }

    void setCount(JobState state, qint64 counted)
    {
        m_summary.jobs.counts[state] = {std::min(counted, capFor(state)), counted > capFor(state) || m_table.partial};
    }

    void count(JobState state, const LoadQuery& query)
    {
        setCount(
            state,
            query.run(Tr::tr("count of %1").arg(idOf(state)), m_table.inState(state), capFor(state), m_loads).value());
    }

    QString attempts(LoadQuery& query) const
    {
        return query.column(m_table.attempts == "NULL" ? m_table.attempts : m_table.dialect.integer(m_table.attempts));
    }

    void addUnfinished(LoadQuery& query) const
    {
        query.count(attempts(query) + " >= " + QString::number(TaskLoad::manyAttempts), &TaskLoad::looping);
        query.add("MAX(" + attempts(query) + ')', [](TaskLoad& load, const Value& most) {
            load.mostAttempts = std::max(load.mostAttempts, most.toInteger());
        });
        query.latest(query.column(m_table.created), {}, &TaskLoad::lastMade);
    }

    void addTaken(LoadQuery& query, const QString& when) const
    {
        const QString due = query.column(m_table.due);
        query.latest(when, {}, &TaskLoad::lastTaken);
        query.earliest(due, query.within(when, takenLately), &TaskLoad::oldestTaken);
        query.latest(due, query.within(when, takenLately), &TaskLoad::youngestTaken);
    }

    static void addExpiry(LoadQuery& query, const QString& expires, const QString& doomed)
    {
        query.count(doomed, &TaskLoad::expiring);
        query.earliest(expires, doomed, &TaskLoad::firstExpiry);
    }

    Result<qint64> readPending(bool withHolds)
    {
        LoadQuery query(m_table, m_now);
        const QString due = query.column(m_table.due);
        const QString expires = query.column(m_table.expires);
        const QString free = withHolds ? query.column(m_table.isHeld) + " = 0" : QString();
        query.count(free, &TaskLoad::waiting);
        if (withHolds)
            query.count("NOT " + free, &TaskLoad::held);
        query.earliest(due, free, &TaskLoad::oldestDue);
        addUnfinished(query);
        addExpiry(query, expires,
                  query.within(expires, TaskLoad::expiryHorizon) + " AND NOT " +
                      query.within(expires, -TaskLoad::expiryHorizon) + " AND NOT " + query.within(due, 5min));
        return query.run(Tr::tr("count of %1").arg(idOf(JobState::Pending)),
                         withHolds ? m_table.pendingWithHolds : m_table.inState(JobState::Pending), mostCounted,
                         m_loads, withHolds);
    }

    void readPending()
    {
        auto counted = readPending(!m_table.isHeld.isEmpty());
        if (!counted) {
            m_summary.gaps
                << Tr::phrase("Holds: they could not be read. %1").arg(Phrase::quotedError(counted.error().message()));
            counted = readPending(false);
        }
        setCount(JobState::Pending, counted.value());
    }

    void readScheduled()
    {
        LoadQuery query(m_table, m_now);
        const QString due = query.column(m_table.due);
        const QString expires = query.column(m_table.expires);
        query.add("MIN(" + due + ')', [this](TaskLoad&, const Value& next) {
            m_summary.timers.next = earlier(m_summary.timers.next, m_table.instantOf(next));
        });
        addUnfinished(query);
        addExpiry(query, expires, expires + " < " + due);
        count(JobState::Scheduled, query);
        m_summary.timers.pending = m_summary.jobs.counts[JobState::Scheduled];
    }

    /// The fleet's claims come from another snapshot, so running jobs are counted here again.
    void readRunning()
    {
        LoadQuery query(m_table, m_now);
        const QString claimed = query.column(m_table.claimed);
        query.count({}, &TaskLoad::running);
        addUnfinished(query);
        addTaken(query, claimed);
        std::ignore = query.run(Tr::tr("count of %1").arg(idOf(JobState::Running)), m_table.inState(JobState::Running),
                                mostCounted, m_loads);
    }

    void readFailures(JobState state)
    {
        LoadQuery query(m_table, m_now);
        const QString failed = query.column(m_table.failed);
        if (state == JobState::Failed) {
            query.count({}, &TaskLoad::failed);
        } else {
            query.count({}, &TaskLoad::retrying);
            query.earliest(query.column(m_table.created), {}, &TaskLoad::oldestRetrying);
            addUnfinished(query);
        }
        // Its due time may have moved on with the failure, and tells nothing of its place in line.
        query.latest(failed, "NOT " + query.within(failed, -1min), &TaskLoad::lastTaken);
        const LoadQuery::Loads before = m_loads;
        count(state, query);
        if (m_summary.jobs.counts[state].value == mostCounted)
            recountNewest(state, query, before);
    }

    /// Old rows come first in a table, and would hide those that fail now. Sorting them costs too much to do always.
    void recountNewest(JobState state, const LoadQuery& query, LoadQuery::Loads loads)
    {
        const bool sorted =
            query
                .run(Tr::tr("count of %1").arg(idOf(state)),
                     m_table.inState(state) + db::Sql(" ORDER BY " + m_table.order + " DESC"), mostCounted, loads, true)
                .has_value();
        if (sorted)
            m_loads = loads;
        m_summary.gaps << (sorted ? Tr::phrase("Jobs in the state %1, beyond the newest %2.")
                                  : Tr::phrase("Jobs in the state %1, beyond the first %2."))
                              .arg(idOf(state), Count{mostCounted}.phrase());
    }

    void readRecentlyFinished()
    {
        LoadQuery query(m_table, m_now);
        const QString finished = query.column(m_table.finished);
        std::optional<Instant> earliest;
        query.add("MIN(" + finished + ')',
                  [&](TaskLoad&, const Value& stored) { earliest = earlier(earliest, m_table.instantOf(stored)); });
        addTaken(query, finished);
        if (query.run(Tr::tr("recent successes"), m_table.finishedSince(m_now - finishedLately), mostCounted, m_loads)
                .value() > mostCounted)
            m_summary.jobs.finishedCountedSince = earliest;
    }

    const JobTable& m_table;
    Instant m_now;
    Summary& m_summary;
    LoadQuery::Loads& m_loads;
};

} // namespace

Summary readSummary(const QList<JobTable>& tables, Instant now)
{
    Summary summary{.takenAt = now};
    LoadQuery::Loads loads;
    for (const JobTable& table : tables)
        SummaryReader(table, summary, loads).read();
    setLoads(summary.jobs, loads.values());
    if (!summary.jobs.counts.contains(JobState::Failed))
        summary.gaps << Tr::phrase("Jobs that failed for good: this database does not keep them.");
    return summary;
}

Retention readRetention(const JobTable& table, Retention retention, Instant now)
{
    // Old rows come first in a table, more or less; finding the very oldest could take a pass over all.
    const db::Sql query =
        db::Sql("SELECT " + table.dialect.exact("MIN(t.ended)") + " FROM (SELECT " + table.finished + " AS ended") +
        table.inState(JobState::Done) + " LIMIT 100) t";
    retention.oldest = table.instantOf(table.run(Tr::tr("the oldest finished job"), query, false).value().scalar());
    if (retention.isOverdue(now))
        retention.rows = countUpTo(table, JobState::Done, Retention::manyRows);
    return retention;
}

} // namespace qs
