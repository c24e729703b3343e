#include "model/sources/sql/attempt_reader.h"
#include "model/domain/core/tr.h"
#include "model/domain/failures/error_headline.h"
#include "model/sources/sql/job_attempts.h"
#include <QHash>
#include <QSet>
#include <span>

namespace qs {

namespace {

using db::Sql;

/// Jobs that fall due this soon are read beforehand, where they may be gone by the next reading.
constexpr Duration dueSoon = 1min;
constexpr qsizetype idsPerQuery = 5000;

/// The columns of a row of jobs. In a row of earlier attempts the reference is the id that its job has now.
enum AttemptColumn { JobId, QueueName, TaskName, JobReference, Number, Made, FellDue, Began, Ended, RunBy, ErrorText };

/// Unlike `inState`, it never ends in an order.
Sql rowsInState(const JobTable& table, JobState state)
{
    return state == JobState::Scheduled ? table.listed({.state = state}).value_or(table.all + " AND 1 = 0")
                                        : table.inState(state);
}

class AttemptReader {
public:
    AttemptReader(const JobTable& table, const AttemptQuery& query, const ReadContext& context, AttemptPage& page)
        : m_table(table), m_query(query), m_context(context), m_page(page)
    {
    }

    /// May move the page's `completeFrom` later.
    void readEnded()
    {
        using enum JobState;
        for (const JobState state : {Done, Failed, Cancelled}) {
            if (m_table.states.contains(state) && endOf(state) != "NULL")
                readEnded(state);
        }
    }

    /// Once no table can move `completeFrom` any more.
    void dropThoseOutside()
    {
        std::erase_if(m_jobs, [&](const JobRow& job) {
            return job.stored.ended < m_page.completeFrom || job.stored.ended >= m_query.ended.to;
        });
    }

    void readOpen(Instant since)
    {
        using enum JobState;
        const bool all = since == Instant();
        readOpen(Running, "1 = 1");
        readOpen(Pending, all ? "1 = 1"
                              : atOrAfter(m_table.due, since) + " OR " + atOrAfter(m_table.created, since) + " OR " +
                                    atOrAfter(m_table.failed, since));
        readOpen(Retrying, all ? "1 = 1" : atOrAfter(m_table.failed, since));
        QStringList scheduled;
        // A job that puts itself off counts as scheduled, though it has arrived.
        if (m_table.earlierAttempts && !m_table.retriesInNewRows && m_table.attempts != "NULL")
            scheduled << m_table.attempts + " > 0 AND " + atOrAfter(m_table.claimed, since);
        if (m_query.lastId)
            scheduled << m_table.due + " < " + m_table.time(m_context.now + dueSoon);
        if (!scheduled.isEmpty())
            readOpen(Scheduled, scheduled.join(" OR "));
    }

    void readThoseThatRan()
    {
        using enum JobState;
        if (m_table.retriesInNewRows || m_query.wereRunning.isEmpty())
            return;
        QSet<QString> missing(m_query.wereRunning.begin(), m_query.wereRunning.end());
        for (const JobRow& job : m_jobs)
            missing.remove(job.stored.job);
        for (const JobState state : missing.isEmpty() ? QList<JobState>() : QList{Failed, Retrying, Pending, Scheduled})
            readOpen(state, m_table.hasId(missing.values().mid(0, idsPerQuery)));
    }

    void readOne(const Job& job) { readOpen(job.isClaimed() ? JobState::Running : job.state, m_table.hasId({job.id})); }

    void addAttempts()
    {
        const auto listed = readEarlier();
        const QList<JobAttempt> none;
        m_page.attempts.reserve(m_page.attempts.size() + std::ssize(m_jobs));
        for (const JobRow& job : m_jobs) {
            const QList<JobAttempt> own = listed && job.earlierOnes() > 0 ? listed->value(job.stored.job) : none;
            addAttemptsOf(job, listed ? &own : nullptr, m_context.now, m_page.attempts);
        }
        const auto isDone = [](const JobRow& job) { return job.state == JobState::Done; };
        if (std::ranges::any_of(m_jobs, isDone))
            m_page.lacksStarts =
                std::ranges::none_of(m_jobs, [&](const JobRow& job) { return isDone(job) && job.stored.began; });
    }

    bool hasEarlier(JobState state) const
    {
        if (!m_table.states.contains(state) || endOf(state) == "NULL")
            return false;
        const Sql query = "SELECT 1" + m_table.inState(state) +
                          Sql(" AND " + endOf(state) + " < " + m_table.time(m_page.completeFrom) + " LIMIT 1");
        return !valueOrThrow(m_table.run(Tr::tr("past attempts"), query, false)).rows.isEmpty();
    }

private:
    QString endOf(JobState state) const
    {
        return state == JobState::Done || state == JobState::Cancelled ? m_table.finished : m_table.failed;
    }

    QStringList columnsFor(JobState state) const
    {
        const bool failure = state != JobState::Done && state != JobState::Running && state != JobState::Cancelled;
        return {m_table.id,
                m_table.queue,
                m_table.task,
                m_query.brief ? "NULL" : m_table.reference,
                m_table.attempts,
                m_table.created,
                m_table.due,
                m_table.claimed,
                endOf(state),
                m_query.brief ? "NULL" : m_table.worker,
                failure ? m_table.error : "NULL"};
    }

    /// Stored times can be rounded, and wall time runs backwards when summer time ends. So the database is asked for a
    /// little more, and the exact bounds are applied to what it gives.
    Instant somewhatBefore(Instant at) const
    {
        return at - 1s - std::max<Duration>(0s, m_context.zone.offsetAt(at - 2h) - m_context.zone.offsetAt(at + 2h));
    }
    QString atOrAfter(const QString& time, Instant at) const
    {
        return time + " >= " + m_table.time(at == Instant() ? at : somewhatBefore(at));
    }
    QString before(const QString& time, Instant at) const
    {
        return time + " < " + m_table.time(std::chrono::ceil<std::chrono::seconds>(at));
    }

    /// The inner query picks the rows, so that only those are cast to text.
    Sql select(const QStringList& expressions, const Sql& rows) const
    {
        QStringList inner;
        QStringList outer;
        for (const QString& each : expressions) {
            const QString name = "c" + QString::number(outer.size());
            if (each == "NULL") {
                outer << each;
                continue;
            }
            inner << each + " AS " + name;
            outer << (outer.size() == ErrorText ? m_table.dialect.ends("t." + name, 500)
                                                : m_table.dialect.exact("t." + name));
        }
        return Sql("SELECT " + db::Dialect::selectList(outer) + " FROM (SELECT " + inner.join(", ")) + rows +
               Sql(" LIMIT " + QString::number(m_query.limit) + ") t");
    }

    /// Returns how many it found.
    qsizetype read(JobState state, const Sql& condition)
    {
        const Sql query = select(columnsFor(state), rowsInState(m_table, state) + " AND " + condition);
        const QList<db::Row> rows = valueOrThrow(m_table.run(Tr::tr("past attempts"), query, false)).rows;
        m_jobs.reserve(m_jobs.size() + rows.size());
        for (const db::Row& row : rows)
            m_jobs.push_back({state, attemptIn(row), m_table.retriesInNewRows});
        return rows.size();
    }

    void readOpen(JobState state, const Sql& condition)
    {
        if (m_table.states.contains(state) && read(state, "(" + condition + ")") == m_query.limit)
            m_page.partial = true;
    }

    void readEnded(JobState state)
    {
        const QString end = endOf(state);
        QStringList conditions{atOrAfter(end, m_page.completeFrom)};
        if (m_query.ended.to != Instant::max())
            conditions << before(end, m_query.ended.to);
        // A retry's row is made later than its job was.
        if (m_query.madeBefore && m_table.created != "NULL" && !m_table.retriesInNewRows)
            conditions << before(m_table.created, *m_query.madeBefore);
        if (state == JobState::Done && m_table.doneBetween) {
            readDoneInWindows(conditions.join(" AND "));
            return;
        }
        if (m_table.touchedSince && state != JobState::Cancelled)
            conditions << m_table.touchedSince(somewhatBefore(m_page.completeFrom));
        if (read(state, conditions.join(" AND ") + " ORDER BY " + end + " DESC") == m_query.limit)
            noteCutOff();
    }

    /// Sorting all done jobs would take a pass over them, so ever longer windows are read, the latest first.
    void readDoneInWindows(const QString& condition)
    {
        const QString& end = m_table.finished;
        const Instant first = m_page.completeFrom == Instant() ? Instant() : somewhatBefore(m_page.completeFrom);
        Instant from = std::chrono::floor<std::chrono::seconds>(std::min(m_query.ended.to, m_context.now));
        // A worker's clock may be ahead.
        Instant until = std::min(m_query.ended.to, m_context.now + 24h) + 1s;
        qsizetype found = 0;
        for (Duration length = 15min; until > first; length *= 3, until = from) {
            if (found > m_query.limit / 2 && until > m_page.completeFrom) {
                m_page.completeFrom = until;
                return;
            }
            from = std::max(first, from - length);
            const QStringList conditions{condition, end + " >= " + m_table.time(from),
                                         end + " < " + m_table.time(until), m_table.doneBetween(from, until)};
            const qsizetype more = read(JobState::Done, conditions.join(" AND ") + " ORDER BY " + end + " DESC");
            if (more == m_query.limit) {
                noteCutOff();
                return;
            }
            found += more;
        }
    }

    /// The last query gave as many jobs as it may.
    void noteCutOff()
    {
        const Instant newest = std::min(m_query.ended.to, m_context.now);
        Instant oldest = newest;
        for (const JobRow& job : std::span(m_jobs).last(m_query.limit))
            oldest = std::min(oldest, job.stored.ended.value_or(oldest));
        // Others may have ended in the same second as the oldest. If all did, the rest of that second is given up.
        const Instant second = std::chrono::floor<std::chrono::seconds>(oldest);
        const bool allInOne = second + 1s >= newest;
        m_page.partial = m_page.partial || allInOne;
        m_page.completeFrom =
            std::max(m_page.completeFrom, allInOne ? std::min(second, m_query.ended.to - 1s) : second + 1s);
    }

    /// By job. They are looked up by their jobs' ids, since no system has an index on when an attempt ended.
    std::optional<QHash<QString, QList<JobAttempt>>> readEarlier()
    {
        const auto& earlier = m_table.earlierAttempts;
        if (!earlier)
            return {};
        QList<QStringList> batches;
        qint64 expected = 0;
        for (const JobRow& job : m_jobs) {
            if (job.earlierOnes() == 0)
                continue;
            if (batches.isEmpty() || batches.last().size() == idsPerQuery ||
                expected + job.stored.number >= m_query.limit) {
                batches.emplace_back();
                expected = 0;
            }
            batches.last() << job.stored.job;
            expected += job.stored.number;
        }
        const QStringList columns{earlier->job,    "NULL",          "NULL",        m_table.id,
                                  earlier->number, "NULL",          earlier->due,  earlier->began,
                                  earlier->ended,  earlier->worker, earlier->error};
        QHash<QString, QList<JobAttempt>> listed;
        for (const QStringList& ids : std::as_const(batches)) {
            const auto found = m_table.run(Tr::tr("past attempts"),
                                           select(columns, earlier->rows + " AND " + m_table.hasId(ids)), true);
            // Their number alone still gives a guess.
            if (!found)
                return {};
            m_page.partial = m_page.partial || found->rows.size() == m_query.limit;
            for (const db::Row& row : found->rows) {
                JobAttempt attempt = attemptIn(row);
                attempt.outcome = JobAttempt::Outcome::Failed;
                listed[attempt.reference] << attempt;
            }
        }
        return listed;
    }

    /// Names recur in nearly every row, and so share their text.
    QString name(const Value& stored)
    {
        if (stored.isNull())
            return {};
        const auto found = m_names.constFind(stored.bytes);
        return found != m_names.cend() ? *found : *m_names.insert(stored.bytes, stored.toString());
    }

    QString headline(const Value& error)
    {
        if (error.bytes.isEmpty())
            return {};
        QString& line = m_headlines[error.bytes];
        if (line.isEmpty())
            line = QString::fromStdString(failures::headlineOf(error.bytes.toStdString())).left(300);
        return line;
    }

    JobAttempt attemptIn(const db::Row& row)
    {
        const auto time = [&](AttemptColumn column) {
            return row[column].isNull() ? std::nullopt : m_table.instantOf(row[column]);
        };
        const auto created = time(Made);
        return {.job = row[JobId].toString(),
                .queue = name(row[QueueName]),
                .task = name(row[TaskName]),
                .reference = row[JobReference].toString(),
                .number = static_cast<int>(std::clamp(row[Number].bytes.toDouble(), 0.0, 1e9)),
                .created = created,
                .due = row[FellDue] == row[Made] ? created : time(FellDue),
                .began = time(Began),
                .ended = time(Ended),
                .worker = name(row[RunBy]),
                .error = headline(row[ErrorText])};
    }

    const JobTable& m_table;
    const AttemptQuery& m_query;
    const ReadContext& m_context;
    AttemptPage& m_page;
    std::vector<JobRow> m_jobs;
    QHash<QByteArray, QString> m_names;
    QHash<QByteArray, QString> m_headlines;
};

void addIds(const JobTable& table, qint64 lastId, AttemptPage& page)
{
    if (const auto counter = table.idCounter ? table.idCounter() : std::nullopt)
        std::tie(page.lastId, page.idStep) = std::pair(counter->last, counter->step);
    if (lastId == 0 || !table.states.contains(JobState::Scheduled))
        return;
    const Sql later = "SELECT COUNT(*)" + rowsInState(table, JobState::Scheduled) + Sql(" AND " + table.id + " > ") +
                      table.boundId(QString::number(lastId));
    page.laterJobs = valueOrThrow(table.run(Tr::tr("past attempts"), later, false)).scalar().toInteger();
}

} // namespace

QList<JobAttempt> readAttemptsOf(const JobTable& table, const Job& job, const ReadContext& context)
{
    const AttemptQuery query{.limit = 1000};
    AttemptPage page;
    AttemptReader reader(table, query, context, page);
    reader.readOne(job);
    reader.addAttempts();
    std::ranges::stable_sort(page.attempts, {}, &JobAttempt::number);
    return page.attempts;
}

AttemptPage readAttempts(const QList<JobTable>& tables, const AttemptQuery& query, const ReadContext& context)
{
    AttemptPage page{.completeFrom = query.ended.from};
    if (query.lastId)
        addIds(tables.first(), *query.lastId, page);
    std::vector<AttemptReader> readers;
    readers.reserve(tables.size());
    for (const JobTable& table : tables) {
        readers.emplace_back(table, query, context, page).readEnded();
        page.partial = page.partial || table.partial;
    }
    for (AttemptReader& reader : readers) {
        reader.dropThoseOutside();
        if (query.openSince)
            reader.readOpen(*query.openSince);
    }
    readers.front().readThoseThatRan();
    for (AttemptReader& reader : readers) {
        reader.addAttempts();
        if (query.looksFurther) {
            page.earlierSuccesses = page.earlierSuccesses || reader.hasEarlier(JobState::Done);
            page.earlierFailures =
                page.earlierFailures || (!page.earlierSuccesses && reader.hasEarlier(JobState::Failed));
        }
    }
    return page;
}

} // namespace qs
