#include "model/sources/cakephp/schema.h"

#include "model/db/dialect.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

namespace qs::cakephp {

namespace {

void requireColumns(const db::Table& table, const QString& name, QStringList columns)
{
    columns.removeIf([&](const QString& column) { return table.has(column); });
    if (!columns.isEmpty())
        throw Error(
            ErrorKind::UnknownSchema,
            Tr::tr("The table %1 lacks %2, so it is not that of cakephp-queue 6, 7 or 8; run the plugin's migrations")
                .arg(name, columns.join(", ")));
}

QString versionOf(const Schema& schema)
{
    if (!schema.countsClaims())
        return "6";
    if (schema.jobs.has("output"))
        return "8.9+";
    return schema.jobs.has("memory") ? "8.3+" : "7–8.2";
}

} // namespace

std::optional<Schema> Schema::detect(db::Connection& connection)
{
    db::Transaction transaction(connection, db::Access::ReadOnly);
    const auto jobs = db::describeTable(transaction, jobsTable);
    const auto workers = db::describeTable(transaction, workersTable);
    if (!jobs && !workers)
        return {};
    if (!jobs || !workers)
        throw Error(
            ErrorKind::UnknownSchema,
            Tr::tr("The table %1 is missing; run cakephp-queue's migrations").arg(jobs ? workersTable : jobsTable));
    if (jobs->has("job_type") && !jobs->has("job_task"))
        throw Error(ErrorKind::UnknownSchema,
                    Tr::tr("This is cakephp-queue 5 or older; versions 6, 7 and 8 are supported"));

    Schema schema{connection.engine(), *jobs, *workers};
    requireColumns(*jobs, jobsTable,
                   {"id", "job_task", "data", "job_group", "reference", "created", "notbefore", "fetched", "completed",
                    "progress", schema.counterColumn(), "failure_message", "workerkey", "status", "priority"});
    requireColumns(*workers, workersTable, {"id", "pid", "created", "modified", "terminate", "server", "workerkey"});
    return schema;
}

bool Schema::capsTimeouts() const
{
    return jobs.has("output") ||
           std::ranges::count(jobs.indexes, QStringList{"completed", "priority", "notbefore", "id"},
                              &db::Index::columns) > 0;
}

QString Schema::isInterrupted(const QString& job) const
{
    const db::Dialect dialect(engine);
    return "CASE WHEN " + saysTerminated(job) + " THEN EXISTS (SELECT 1 FROM " + workers.sqlName + " p WHERE " +
           dialect.exact("p.workerkey") + " = " + dialect.exact(job + ".workerkey") + ") ELSE 1 = 0 END";
}

Traits Schema::traits(const QString& product) const
{
    using enum Action;
    const bool uniquePid = workers.isUniqueOn({"pid", "server"});
    return {
        .about = {.system = "cakephp-queue",
                  .version = versionOf(*this),
                  .engine = product,
                  .features =
                      {
                          countsClaims() ? Tr::phrase("Attempts count every claim")
                                         : Tr::phrase("Attempts count only caught failures"),
                          uniquePid ? Tr::phrase("(pid, server) is unique: a dead row can block a new worker")
                                    : Tr::phrase("(pid, server) is not unique"),
                          jobs.indexOn("completed") ? Tr::phrase("Unfinished jobs are indexed")
                                                    : Tr::phrase("Unfinished jobs are not indexed"),
                      }},
        .workers = {.heartbeatsDuringJobs = false,
                    .stopRefreshesHeartbeat = true,
                    .deadRowsCountAgainstLimit = true,
                    .uniquePidPerHost = uniquePid,
                    .countsClaims = countsClaims()},
        .times = {.zoneless = true},
        .changes = {.actions = {Evict, Stop, Release, Retry, RunNow, Delete, DeleteFailed, DeleteFinished},
                    .spreadable = {Retry, RunNow}},
        .advice = {{situation::startWorker, {{}, "bin/cake queue run"}},
                   {situation::serveQueue, {{}, "bin/cake queue run {queue:--group}"}},
                   {situation::missedSchedule,
                    {Tr::phrase("Check the cron entry or scheduler that enqueues it. More workers would not help.")}}},
        .errors = {{"Worker process terminated by signal", ErrorMeaning::Interrupted},
                   {"Allowed memory size of", ErrorMeaning::Interrupted},
                   {"Maximum execution time of", ErrorMeaning::TimedOut}}};
}

} // namespace qs::cakephp
