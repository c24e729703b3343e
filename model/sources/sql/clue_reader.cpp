#include "model/sources/sql/clue_reader.h"
#include "model/domain/core/tr.h"
#include "model/sources/sql/job_listings.h"
#include "model/sources/sql/summary_reader.h"

namespace qs {

namespace {

using db::Sql;

/// As many as one command takes.
constexpr qint64 mostFlawRows = 1000;
constexpr int mostTriedJobs = 200;
constexpr qsizetype mostStoppedQueues = 10;
/// A clock that is ahead by less delays no job for long.
constexpr Duration farAhead = 5min;

QList<Job> jobsWithIds(const JobTable& table, const QStringList& ids)
{
    return ids.isEmpty() ? QList<Job>()
                         : listJobs(table, {.ids = ids, .page = {.limit = static_cast<int>(ids.size())}}).items;
}

QList<TriedJob> readMostTried(const JobTable& table, const Summary& summary)
{
    const auto any = [&](qint64 TaskLoad::* count, qint64 attempts) {
        return std::ranges::any_of(summary.jobs.loads, [&](const TaskLoad& load) {
            return (count == nullptr || load.*count > 0) && load.mostAttempts >= attempts;
        });
    };
    // Some systems count no attempt that they take back.
    const bool uncounted = table.lostAttempts != "NULL";
    QList<JobState> states;
    if (any(&TaskLoad::running, uncounted ? 0 : TriedJob::fewestAttempts))
        states << JobState::Running;
    if (any(&TaskLoad::waiting, TriedJob::fewestAttempts))
        states << JobState::Pending;
    if (any(&TaskLoad::retrying, TriedJob::fewestAttempts))
        states << JobState::Retrying;
    if (any(nullptr, TaskLoad::manyAttempts))
        states << JobState::Scheduled;

    const QString few = QString::number(TriedJob::fewestAttempts);
    QHash<QString, std::optional<int>> lost;
    for (const JobState state : table.attempts == "NULL" ? QList<JobState>() : states) {
        if (!table.states.contains(state))
            continue;
        const QString lostHere =
            state == JobState::Running || !uncounted
                ? table.lostAttempts
                : "CASE WHEN " + table.attempts + " >= " + few + " THEN " + table.lostAttempts + " END";
        const Sql query =
            Sql("SELECT " + table.dialect.exact("t.job_id") + ", t.lost FROM (SELECT " + table.id + " AS job_id, " +
                table.attempts + " AS tried, " + (uncounted ? table.dialect.integer(lostHere) : "0") + " AS lost") +
            table.inState(state) +
            Sql(QString(
                    " LIMIT %1) t WHERE t.tried >= %2 OR t.lost >= %2 ORDER BY COALESCE(t.lost, 0) DESC, t.tried DESC LIMIT %3")
                    .arg(QString::number(mostCounted), few, QString::number(mostTriedJobs)));
        for (const db::Row& row :
             table.run(Tr::tr("the jobs with most attempts"), query, true).value_or(db::Rows()).rows)
            lost.insert(row[0].toString(), uncounted && !row[1].isNull()
                                               ? std::optional(static_cast<int>(row[1].toInteger()))
                                               : std::nullopt);
    }
    QList<TriedJob> tried;
    for (const Job& job : jobsWithIds(table, lost.keys()))
        tried << TriedJob{job, lost.value(job.id)};
    return tried;
}

QHash<QString, Job> readFirstInLine(const JobTable& table, const Summary& summary)
{
    const Instant lately = summary.takenAt - 1min;
    QHash<QString, Instant> oldestDue;
    QStringList aroundThen;
    for (const QueueBacklog& each : summary.jobs.backlog) {
        if (!each.oldestDue || each.oldestDue > lately || each.lastFinished > lately ||
            oldestDue.size() == mostStoppedQueues)
            continue;
        oldestDue.insert(each.queue, *each.oldestDue);
        aroundThen << table.due + " BETWEEN " + table.time(*each.oldestDue - 1s) + " AND " +
                          table.time(*each.oldestDue + 1s);
    }
    if (oldestDue.isEmpty())
        return {};
    const Sql query = Sql("SELECT " + table.dialect.exact(table.id)) + table.inState(JobState::Pending) +
                      Sql(" AND (" + aroundThen.join(" OR ") + ") LIMIT " + QString::number(mostTriedJobs));
    QStringList ids;
    for (const db::Row& row : table.run(Tr::tr("the jobs next in line"), query, true).value_or(db::Rows()).rows)
        ids << row[0].toString();
    QHash<QString, Job> firsts;
    // They come newest first, so the last one stays.
    for (const Job& job : jobsWithIds(table, ids)) {
        if (const auto due = oldestDue.constFind(job.queue);
            due != oldestDue.cend() && !job.hold && (job.due.at ? job.due.at : job.created.at) <= *due)
            firsts.insert(job.queue, job);
    }
    return firsts;
}

void readMadeInTheFuture(const JobTable& table, const Summary& summary, Clues& clues)
{
    Duration lead{};
    for (const TaskLoad& load : summary.jobs.loads)
        lead = std::max(lead, load.lastMade.value_or(summary.takenAt) - summary.takenAt);
    if (lead <= farAhead || !table.states.contains(JobState::Scheduled))
        return;
    const qsizetype before = clues.flaws.size();
    readFlaw(
        {.name = "made-in-the-future",
         .says = Tr::phrase("Jobs were made in the future"),
         .means =
             Tr::phrase(
                 "The clock or the time zone of what enqueues them is up to %1 ahead, so they start that much too late.")
                 .arg(Phrase::span(lead)),
         .advice = {Tr::phrase(
             "Give the hosts that enqueue and the workers the same clock and time zone. Then run now those jobs that were meant to start at once.")}},
        {.rows = table.inState(JobState::Scheduled) +
                 Sql(" AND " + table.created + " > " + table.time(summary.takenAt + 1min)),
         .job = table.id,
         .task = table.task,
         .queue = table.queue,
         .since = table.created},
        table, clues);
    if (clues.flaws.size() == before)
        return;
    for (Flaw::Row& row : clues.flaws.last().rows)
        row.since = row.since.value_or(summary.takenAt + lead) - lead;
}

} // namespace

void readFlaw(Flaw flaw, const FlawRows& spelled, const JobTable& table, Clues& clues)
{
    enum { OfJob, Task, Queue, Key, Label, Since };
    QStringList columns;
    for (const QString& each : {spelled.job, spelled.task, spelled.queue, spelled.key, spelled.label, spelled.since})
        columns << table.dialect.exact(each);
    const auto found = table.run(flaw.name,
                                 Sql("SELECT " + db::Dialect::selectList(columns)) + spelled.rows +
                                     Sql(" LIMIT " + QString::number(mostFlawRows)),
                                 true);
    if (!found) {
        clues.gaps << Tr::phrase("The check %1: it could not be made. %2")
                          .arg(flaw.name, Phrase::quotedError(found.error().message()));
        return;
    }
    for (const db::Row& row : found->rows) {
        Flaw::Row& read = flaw.rows.emplace_back(
            Flaw::Row{row[OfJob].toString(), row[Task].toString(),
                      spelled.queue == "NULL" ? std::nullopt : std::optional(row[Queue].toString()),
                      row[Key].toString(), row[Label].toString(), table.instantOf(row[Since])});
        if (spelled.label == "NULL")
            read.label = read.key.isEmpty() ? read.task : read.key;
    }
    std::ranges::stable_sort(flaw.rows, {}, &Flaw::Row::since);
    flaw.count = {flaw.rows.size(), flaw.rows.size() == mostFlawRows};
    if (flaw.count.capped) {
        const Sql all = "SELECT COUNT(*) FROM (SELECT 1 AS one" + spelled.rows +
                        Sql(" LIMIT " + QString::number(mostCounted) + ") t");
        if (const auto counted = table.run(flaw.name, all, true))
            flaw.count = {counted->scalar().toInteger(), counted->scalar().toInteger() == mostCounted};
    }
    if (!flaw.rows.isEmpty())
        clues.flaws << flaw;
}

Clues readClues(QueueTables& tables, const Summary& summary, const ReadContext& context)
{
    const JobTable table = tables.jobTables().first();
    Clues clues{.mostTried = readMostTried(table, summary), .firstInLine = readFirstInLine(table, summary)};
    if (!context.zoneAssumed)
        readMadeInTheFuture(table, summary, clues);
    tables.addFlaws(clues);
    return clues;
}

} // namespace qs
