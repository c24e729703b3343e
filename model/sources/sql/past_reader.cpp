#include "model/sources/sql/past_reader.h"
#include "model/domain/core/count.h"
#include "model/domain/core/tr.h"
#include "model/domain/failures/error_headline.h"
#include "model/domain/failures/task_past.h"
#include "model/domain/schedules/series.h"
#include "model/sources/sql/several_tables.h"
#include <QDeadlineTimer>

namespace qs {

namespace {

using db::Sql;

constexpr qint64 doneWindow = 100'000;
constexpr qint64 failedWindow = 20'000;
constexpr qsizetype mostSampled = 30'000;
constexpr qsizetype mostSeriesLookedInto = 10;

struct Sample {
    /// By id, with only its state and place filled in. Times can be costly, so they are read only for the sample.
    QHash<QString, SampledJob> jobs;
    /// There are more jobs that are done, or more that failed, than were looked at.
    bool moreDone = false;
    bool moreFailed = false;
};

Sample chooseSample(const JobTable& table, qsizetype tasks, bool sortFailed)
{
    QList<Sql> parts;
    for (const JobState state : {JobState::Done, JobState::Failed, JobState::Retrying}) {
        if (!table.states.contains(state))
            continue;
        const bool done = state == JobState::Done;
        parts << Sql(QString("SELECT * FROM (SELECT %1 AS job_id, %2 AS job_task, %3 AS job_order, %4 AS job_state")
                         .arg(table.id, table.task, table.order, QString::number(static_cast<int>(state)))) +
                     (done
                          ? table.newestDone
                          : table.inState(state) + Sql(sortFailed ? " ORDER BY " + table.order + " DESC" : QString())) +
                     Sql(" LIMIT " + QString::number(done ? doneWindow : failedWindow) + ") p" +
                         QString::number(parts.size()));
    }
    if (parts.isEmpty())
        return {};
    const QString quota = QString::number(std::clamp<qsizetype>(6000 / std::max<qsizetype>(1, tasks), 12, 100));
    const Sql query =
        Sql("SELECT " + table.dialect.exact("r.job_id") + ", r.job_state, r.place <= " + quota +
            ", r.in_state FROM (SELECT job_id, job_state, COUNT(*) OVER (PARTITION BY job_state) AS in_state, ROW_NUMBER() OVER w AS place, COUNT(*) OVER (w ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS total FROM (") +
        Sql::join(parts, " UNION ALL ") +
        Sql(QString(
                ") u WINDOW w AS (PARTITION BY job_task ORDER BY job_order DESC)) r WHERE r.place <= %1 OR (r.place * %1) % r.total < %1 ORDER BY r.place LIMIT %2")
                .arg(quota, QString::number(mostSampled)));
    Sample sample;
    const db::Rows found = valueOrThrow(table.run(Tr::tr("a sample of past jobs"), query, false));
    for (const db::Row& row : found.rows) {
        const auto state = static_cast<JobState>(row[1].toInteger());
        sample.jobs.insert(row[0].toString(), {.id = row[0].toString(), .state = state, .newest = row[2].toBool()});
        if (state == JobState::Done)
            sample.moreDone = row[3].toInteger() == doneWindow;
        else
            sample.moreFailed = sample.moreFailed || row[3].toInteger() == failedWindow;
    }
    // Without sorting, the window holds the oldest failures, so a full one is read again, sorted.
    return sample.moreFailed && !sortFailed ? chooseSample(table, tasks, true) : sample;
}

QList<SampledJob> readSample(const JobTable& table, QHash<QString, SampledJob> sample)
{
    if (sample.isEmpty())
        return {};
    QStringList columns;
    for (const QString& each : {table.id, table.task, table.reference, JobTable::firstOf({table.created, table.due}),
                                table.claimed, JobTable::firstOf({table.finished, table.failed}), table.attempts})
        columns << table.dialect.exact(each);
    columns << table.dialect.exact("CASE WHEN " + table.claimed + " IS NULL THEN " + table.due + " END");
    columns << table.dialect.ends(table.error, 1000);
    QList<SampledJob> jobs;
    const db::Rows found = valueOrThrow(table.run(
        Tr::tr("the times of those"), Sql("SELECT " + columns.join(", ")) + table.withIds(sample.keys()), false));
    for (const db::Row& row : found.rows) {
        SampledJob job = sample.take(row[0].toString());
        job.task = row[1].toString();
        job.reference = row[2].toString();
        job.created = table.instantOf(row[3]);
        job.claimed = table.instantOf(row[4]);
        job.ended = table.instantOf(row[5]);
        job.attempts = static_cast<int>(row[6].toInteger());
        job.due = table.instantOf(row[7]);
        job.error = QString::fromStdString(failures::headlineOf(row[8].bytes.toStdString())).left(300);
        if (!job.id.isEmpty())
            jobs << job;
    }
    return jobs;
}

QList<Instant> earlierTimesOf(const JobTable& table, const QString& task, const Series& series)
{
    // With no state named, the index on the task can find them.
    Sql query = Sql("SELECT " + table.dialect.exact(JobTable::firstOf({table.created, table.due}))) + table.all +
                " AND " + Sql(table.task + " = ") + Sql::bind(task);
    if (!series.reference.isEmpty())
        query += " AND " + table.dialect.same(table.reference, Value::text(series.reference));
    QList<Instant> times;
    for (const db::Row& row :
         table.run(Tr::tr("a stopped series"), query + Sql(" ORDER BY " + table.order + " DESC LIMIT 20000"), true)
             .value_or(db::Rows())
             .rows)
        times << table.instantOf(row[0]).value_or(series.last);
    return times;
}

} // namespace

PastRuns readPastRuns(const QList<JobTable>& tables, qsizetype tasks, Instant now)
{
    QList<SampledJob> sample;
    Phrases gaps;
    for (const JobTable& table : tables) {
        const Sample chosen = chooseSample(table, tasks, false);
        sample << readSample(table, chosen.jobs);
        if (chosen.moreDone)
            gaps << Tr::phrase("Run times and regular tasks, beyond the newest %1 jobs that are done.")
                        .arg(Count{doneWindow}.phrase());
        if (chosen.moreFailed)
            gaps << Tr::phrase("Whether an error is new, beyond the newest %1 failed jobs.")
                        .arg(Count{failedWindow}.phrase());
        if (chosen.jobs.size() == mostSampled)
            gaps << Tr::phrase("Run times and regular tasks rest on a few jobs each, because there are so many tasks.");
    }
    PastRuns runs = summarisePast(sample, now);
    runs.gap = Phrase::join(gaps, " ");
    const JobTable& table = tableWith(tables, JobState::Done);
    qsizetype lookedInto = 0;
    const QDeadlineTimer patience(3s);
    for (auto [task, past] : runs.tasks.asKeyValueRange()) {
        for (Series& series : past.series) {
            if (hasStopped(series, now) && ++lookedInto <= mostSeriesLookedInto && !patience.hasExpired())
                series.restsLikeThis = restedLikeThis(series, earlierTimesOf(table, task, series), now);
        }
    }
    return runs;
}

} // namespace qs
