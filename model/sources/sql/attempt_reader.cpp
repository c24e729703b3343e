#include "model/sources/sql/attempt_reader.h"
#include "model/domain/core/tr.h"
#include "model/domain/failures/error_headline.h"
#include <QHash>

namespace qs {

namespace {

using db::Sql;
using Outcome = JobAttempt::Outcome;

/// Of one job, where the rows keep only their number. A job with more is looping, which its number shows.
constexpr int mostGuessedAttempts = 25;

/// The columns of a row of jobs, or of earlier attempts.
enum AttemptColumn { JobId, QueueName, TaskName, JobReference, Number, Made, FellDue, Began, Ended, RunBy, ErrorText };

/// What was read of one kind of row, with the time by which it is sorted.
struct EndedRows {
    std::optional<JobState> state;
    QList<db::Row> rows;
    QList<std::optional<Instant>> ends;
};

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
                readEnded(state, columnsFor(state), m_table.inState(state));
        }
        if (const auto& earlier = m_table.earlierAttempts)
            readEnded({},
                      {earlier->job, m_table.queue, m_table.task, "NULL", earlier->number, m_table.created,
                       earlier->due, earlier->began, earlier->ended, earlier->worker, earlier->error},
                      earlier->rows);
    }

    void addEnded()
    {
        for (const EndedRows& each : std::as_const(m_ended)) {
            for (qsizetype place = 0; place < each.rows.size(); ++place) {
                if (const auto end = each.ends[place]; end < m_page.completeFrom || end >= m_query.ended.to)
                    continue;
                if (each.state)
                    addJob(*each.state, each.rows[place], each.ends[place]);
                else
                    addEarlier(each.rows[place], each.ends[place]);
            }
        }
    }

    void addOpen(Instant since)
    {
        using enum JobState;
        for (const JobState state : {Running, Pending, Retrying}) {
            if (!m_table.states.contains(state))
                continue;
            QStringList lately{atOrAfter(m_table.failed, since)};
            if (state == Pending)
                lately << atOrAfter(m_table.due, since) << atOrAfter(m_table.created, since);
            const Sql condition = state == Running || since == Instant() ? "1 = 1" : lately.join(" OR ");
            const QList<db::Row> rows = select(columnsFor(state), m_table.inState(state) + " AND (" + condition + ")");
            m_page.partial = m_page.partial || rows.size() == m_query.limit;
            for (const db::Row& row : rows)
                addJob(state, row, m_table.instantOf(row[Ended]));
        }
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
                m_table.reference,
                m_table.attempts,
                m_table.created,
                m_table.due,
                m_table.claimed,
                endOf(state),
                m_table.worker,
                failure ? m_table.error : "NULL"};
    }

    /// Stored times can be rounded, and wall time repeats when summer time ends. So the database is asked for a little
    /// more, and the exact bounds are applied to what it gives.
    Duration marginAt(Instant at) const
    {
        return 1s + abs(m_context.zone.offsetAt(at + 2h) - m_context.zone.offsetAt(at - 2h));
    }
    QString atOrAfter(const QString& time, Instant at) const { return time + " >= " + m_table.time(at - marginAt(at)); }
    QString before(const QString& time, Instant at) const { return time + " < " + m_table.time(at + marginAt(at)); }

    /// The inner query picks the rows, so that only those are cast to text.
    QList<db::Row> select(const QStringList& expressions, const Sql& rows) const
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
            outer << (outer.size() == ErrorText ? m_table.dialect.ends("t." + name, 1000)
                                                : m_table.dialect.exact("t." + name));
        }
        const Sql query = Sql("SELECT " + db::Dialect::selectList(outer) + " FROM (SELECT " + inner.join(", ")) + rows +
                          Sql(" LIMIT " + QString::number(m_query.limit) + ") t");
        return valueOrThrow(m_table.run(Tr::tr("past attempts"), query, false)).rows;
    }

    void readEnded(std::optional<JobState> state, const QStringList& columns, const Sql& all)
    {
        const QString& end = columns[Ended];
        QStringList conditions{atOrAfter(end, m_page.completeFrom)};
        if (m_query.ended.to != Instant::max())
            conditions << before(end, m_query.ended.to);
        if (const QString made = JobTable::firstOf({m_table.created, m_table.due});
            m_query.madeBefore && made != "NULL")
            conditions << before(made, *m_query.madeBefore);
        if (m_table.touchedSince && state != JobState::Cancelled)
            conditions << m_table.touchedSince(m_page.completeFrom - marginAt(m_page.completeFrom));
        EndedRows found{state,
                        select(columns, all + Sql(" AND " + conditions.join(" AND ") + " ORDER BY " + end + " DESC"))};
        Instant oldest = Instant::max();
        for (const db::Row& row : std::as_const(found.rows)) {
            found.ends << m_table.instantOf(row[Ended]);
            oldest = std::min(oldest, found.ends.last().value_or(oldest));
        }
        if (found.rows.size() == m_query.limit && oldest != Instant::max()) {
            // Others may have ended in the same second as the oldest. If all did, the rest of that second is given up.
            const Instant second = std::chrono::floor<std::chrono::seconds>(oldest);
            const bool allInOne = second + 1s >= std::min(m_query.ended.to, m_context.now);
            m_page.partial = m_page.partial || allInOne;
            m_page.completeFrom =
                std::max(m_page.completeFrom, allInOne ? std::min(second, m_query.ended.to - 1s) : second + 1s);
        }
        m_ended << found;
    }

    /// Names recur in nearly every row, and so share their text.
    QString name(const Value& stored)
    {
        auto found = m_names.constFind(stored.bytes);
        return *(found != m_names.cend() ? found : m_names.insert(stored.bytes, stored.toString()));
    }

    QString headline(const Value& error)
    {
        QString& line = m_headlines[error.bytes];
        if (line.isEmpty() && !error.bytes.isEmpty())
            line = QString::fromStdString(failures::headlineOf(error.bytes.toStdString())).left(300);
        return line;
    }

    JobAttempt attemptIn(const db::Row& row)
    {
        const auto created = m_table.instantOf(row[Made]);
        return {.job = row[JobId].toString(),
                .queue = name(row[QueueName]),
                .task = name(row[TaskName]),
                .reference = row[JobReference].toString(),
                .number = static_cast<int>(std::clamp<qint64>(row[Number].toInteger(), 0, 1'000'000'000)),
                .created = created,
                .due = row[FellDue] == row[Made] ? created : m_table.instantOf(row[FellDue]),
                .began = m_table.instantOf(row[Began]),
                .worker = name(row[RunBy]),
                .error = headline(row[ErrorText])};
    }

    void addEarlier(const db::Row& row, std::optional<Instant> end)
    {
        JobAttempt attempt = attemptIn(row);
        attempt.outcome = Outcome::Failed;
        attempt.ended = end;
        attempt.arrival = attempt.number == 1 && m_table.earlierAttempts->due != "NULL";
        attempt.firstDue = attempt.arrival ? earlier(attempt.due, earlier(attempt.began, end)) : attempt.created;
        if (!attempt.began && m_table.claimed != "NULL" && !m_page.lacksStarts)
            attempt.began = end;
        m_page.attempts << attempt;
    }

    void addJob(JobState state, const db::Row& row, std::optional<Instant> end)
    {
        using enum JobState;
        JobAttempt latest = attemptIn(row);
        const bool waits = state == Pending || state == Retrying;
        const int earlierOnes =
            waits || (state == Cancelled && !latest.began) ? latest.number : std::max(0, latest.number - 1);
        latest.number = earlierOnes + 1;
        if (latest.due && latest.created)
            latest.due = std::max(latest.due, latest.created);
        // A job that is run ahead of its time falls due by that.
        if (latest.due && !waits)
            latest.due = earlier(latest.due, state == Running || latest.began ? latest.began : end);
        latest.firstDue = earlierOnes > 0 && latest.created ? latest.created : latest.due;
        // Where a retry is a new row, that row was made when its job failed.
        const bool arrivedEarlier = m_table.earlierAttempts ? m_table.earlierAttempts->due != "NULL"
                                                            : !row[Made].isNull() && row[Ended] == row[Made];
        latest.arrival = earlierOnes == 0 || !arrivedEarlier;
        if (earlierOnes > 0 && !m_table.earlierAttempts)
            addUnlisted(latest, waits ? end : std::nullopt, !arrivedEarlier);
        if (waits) {
            latest.due = earlierOnes > 0 && end <= m_context.now ? std::max(latest.due, end) : latest.due;
            latest.began.reset();
        } else if (state != Running) {
            latest.ended = end;
            latest.began = latest.began ? earlier(latest.began, end) : std::nullopt;
        }
        // A row whose due time stays as it was says nothing of when a later attempt fell due.
        if (earlierOnes > 0 && !waits && latest.due <= latest.created)
            latest.due.reset();
        static const QMap<JobState, Outcome> outcomes{{Running, Outcome::Running},
                                                      {Done, Outcome::Done},
                                                      {Failed, Outcome::GaveUp},
                                                      {Cancelled, Outcome::Cancelled}};
        latest.outcome = outcomes.value(state, Outcome::Waiting);
        if (state == Done) {
            m_sawStart = m_sawStart || latest.began;
            m_page.lacksStarts = !m_sawStart;
        }
        m_page.attempts << latest;
    }

    /// The attempts before `latest`, where nothing lists them. The row of a job that waits tells of the last of them.
    void addUnlisted(const JobAttempt& latest, std::optional<Instant> lastFailure, bool allInThisRow)
    {
        JobAttempt failed = latest;
        failed.outcome = Outcome::Failed;
        failed.arrival = false;
        failed.due.reset();
        int untimed = latest.number - 1;
        if (lastFailure && lastFailure <= m_context.now) {
            failed.number = untimed--;
            failed.ended = lastFailure;
            failed.began = latest.began ? earlier(latest.began, lastFailure) : std::nullopt;
            failed.due = failed.number == 1 && allInThisRow && failed.began ? latest.firstDue : std::nullopt;
            m_page.attempts << failed;
        }
        const Instant last = std::min(earlier(latest.began, lastFailure).value_or(m_context.now), m_context.now);
        if (!allInThisRow || !latest.firstDue || last < latest.firstDue)
            return;
        failed.guessed = true;
        failed.due.reset();
        failed.worker.clear();
        failed.error.clear();
        for (int number = 1; number <= std::min(untimed, mostGuessedAttempts); ++number) {
            failed.number = number;
            failed.began = failed.ended =
                *latest.firstDue + (last - *latest.firstDue) * (number - 1) / std::min(untimed, mostGuessedAttempts);
            m_page.attempts << failed;
        }
    }

    const JobTable& m_table;
    const AttemptQuery& m_query;
    const ReadContext& m_context;
    AttemptPage& m_page;
    QList<EndedRows> m_ended;
    QHash<QByteArray, QString> m_names;
    QHash<QByteArray, QString> m_headlines;
    bool m_sawStart = false;
};

} // namespace

AttemptPage readAttempts(const QList<JobTable>& tables, const AttemptQuery& query, const ReadContext& context)
{
    AttemptPage page{.completeFrom = query.ended.from};
    std::vector<AttemptReader> readers;
    readers.reserve(tables.size());
    for (const JobTable& table : tables) {
        readers.emplace_back(table, query, context, page).readEnded();
        page.partial = page.partial || table.partial;
    }
    for (AttemptReader& reader : readers) {
        reader.addEnded();
        if (query.openSince)
            reader.addOpen(*query.openSince);
        if (query.looksFurther) {
            page.earlierSuccesses = page.earlierSuccesses || reader.hasEarlier(JobState::Done);
            page.earlierFailures =
                page.earlierFailures || (!page.earlierSuccesses && reader.hasEarlier(JobState::Failed));
        }
    }
    const JobTable& main = tables.first();
    if (query.openSince && main.lastId)
        page.lastId = main.lastId();
    if (query.lastId && main.states.contains(JobState::Scheduled)) {
        const Sql later = "SELECT COUNT(*)" + main.inState(JobState::Scheduled) + Sql(" AND " + main.id + " > ") +
                          main.boundId(QString::number(*query.lastId));
        page.laterJobs = valueOrThrow(main.run(Tr::tr("past attempts"), later, false)).scalar().toInteger();
    }
    return page;
}

} // namespace qs
