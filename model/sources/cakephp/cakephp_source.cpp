#include "model/sources/cakephp/cakephp_source.h"

#include "model/db/inspection/health.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/sources/cakephp/queue_reader.h"
#include "model/sources/cakephp/schema.h"
#include "model/sources/changing_abilities.h"
#include "model/sources/sql/recent_work.h"
#include "model/sources/sql/row_statements.h"
#include "model/sources/sql/sql_queue_source.h"

namespace qs::cakephp {

namespace {

using Operation = RowChange::Operation;

constexpr auto holdsNoJob = "holds-no-job";
constexpr auto hasFailed = "has-failed";

/// What the plugin's own reset writes. Keeping the count of attempts would leave the job unclaimable whenever the
/// task allows fewer retries than we were told.
RowImage resetValues(const Schema& schema, bool aborted)
{
    RowImage values{{schema.counterColumn(), Value::integer(0)}};
    for (const char* column : {"fetched", "progress", "workerkey", "failure_message", "output", "memory"}) {
        if (schema.jobs.has(column))
            values.insert(column, {});
    }
    if (aborted)
        values.insert("status", {});
    return values;
}

/// For any job; its row is still to be named.
ActionWrites changeJob(const Schema& schema, Action action, bool aborted, const Value& notBefore)
{
    RowChange change{Operation::Update};
    switch (action) {
    case Action::Release:

        change.values = resetValues(schema, aborted);
        return {{change}, Tr::phrase("Runs again from the start, with its attempts reset")};
    case Action::Retry:
        change.checks << hasFailed;
        change.values = resetValues(schema, aborted);
        if (!notBefore.isNull())
            change.values.insert("notbefore", notBefore);
        return {{change}, Tr::phrase("Runs again, with its attempts reset")};
    case Action::RunNow:
        // The plugin takes a job that failed again once its claim is older than the timeout, or is gone.
        change.values = {{"notbefore", notBefore}, {"fetched", {}}};
        return {{change}, Tr::phrase("Runs as soon as a worker is free")};
    case Action::DeleteFailed:
        change.checks << hasFailed;
        change.operation = Operation::Delete;
        return {{change}, Tr::phrase("Row deleted; it never runs")};
    case Action::Delete:
    case Action::DeleteFinished: change.operation = Operation::Delete; return {{change}, Tr::phrase("Row deleted")};
    default: throw Error(ErrorKind::Unsupported, Tr::tr("%1 is not an action on a job").arg(idOf(action)));
    }
}

/// `notBefore` is NULL for a job that may start at once.
QList<Result<ActionWrites>> changeJobs(const Schema& schema, Action action, const QList<Job>& jobs,
                                       const Value& notBefore)
{
    const std::array kinds{changeJob(schema, action, false, notBefore), changeJob(schema, action, true, notBefore)};
    const QString status = "status";
    QList<Result<ActionWrites>> all;
    all.reserve(jobs.size());
    for (const Job& job : jobs)
        all.emplace_back(kinds.at(job.row.seen.value(status).bytes == "aborted" ? 1 : 0))->changes.first().row =
            job.row;
    return all;
}

/// Knows the checks that the actions name.
RowStatements statementsFor(const Schema& schema)
{
    const auto checks = [schema](const QString& check, const RowChange& change) -> db::Sql {
        if (check == hasFailed)
            return "failure_message IS NOT NULL AND NOT " + schema.isInterrupted(schema.jobs.sqlName);
        if (check == holdsNoJob)
            return {"NOT EXISTS (SELECT 1 FROM " + schema.jobs.sqlName +
                        " j WHERE j.workerkey = ? AND j.completed IS NULL"
                        " AND j.fetched IS NOT NULL AND (j.failure_message IS NULL OR " +
                        Schema::saysTerminated("j") + "))",
                    {change.row.seen.value("workerkey")}};
        throw Error(ErrorKind::Refused, Tr::tr("This source has no check named %1").arg(check));
    };
    return {schema.engine, {{jobsTable, schema.jobs}, {workersTable, schema.workers}}, checks};
}

class CakephpSource : public SqlQueueSource {
public:
    CakephpSource(std::unique_ptr<db::Connection> opened, db::Address address, Schema schema)
        : SqlQueueSource(std::move(opened), std::move(address)), m_schema(std::move(schema)),
          m_traits(m_schema.traits(connection().product())), m_statements(statementsFor(m_schema))
    {
    }

    const Traits& traits() const override { return m_traits; }

    ServerState serverState() override
    {
        db::Transaction transaction(connection(), Access::ReadOnly);
        return db::readServerState(transaction);
    }

    Fleet readFleet(const ReadContext& context) override
    {
        // The quick way finds claims by their time, so the zone must be known.
        const bool quick = m_crowded && !context.zoneAssumed && m_schema.jobs.indexOn("fetched");
        if (!quick || !likelyClaims() || context.now < likelyClaims()->at)
            m_passedAt = context.now;
        return remember(polling(context).fleet(m_passedAt == context.now ? std::nullopt : likelyClaims()), context);
    }

    Summary summarize(const ReadContext& context) override
    {
        // The quick way misses a claim with an old time, as after an undo or from a host whose clock is behind.
        if (std::exchange(m_passedAt, context.now) != context.now)
            remember(polling(context).fleet(), context);
        Summary summary = polling(context).summary();
        m_crowded = isCrowded(summary);
        return withClues(std::move(summary), context);
    }

    DatabaseHealth databaseHealth() override
    {
        return db::readHealth(connection(), workersTable, {jobsTable, workersTable});
    }

    ActionWrites evict(const Worker& worker, const QList<Job>& heldJobs, const ReadContext&) const override
    {
        RowChange change{Operation::Delete, worker.row};
        if (heldJobs.isEmpty())
            change.checks << holdsNoJob;
        return {{change}, Tr::phrase("Row removed; frees a slot on %1").arg(hostLabel(worker.host))};
    }
    ActionWrites stop(const Worker& worker, const ReadContext&) const override
    {
        // Unlike the plugin's `worker end`, this leaves the heartbeat alone, so a dead worker keeps looking dead.
        RowChange change{Operation::Update, worker.row, {{"terminate", db::Dialect(m_schema.engine).boolean(true)}}};
        change.row.seen.remove("modified");
        return {{change}, Tr::phrase("Exits after its current job, if it is alive")};
    }
    QList<Result<ActionWrites>> change(Action action, const QList<Job>& jobs, Instant due,
                                       const ReadContext& context) const override
    {
        const Value notBefore =
            due > context.now
                ? Value::text(formatWallTime(std::chrono::ceil<std::chrono::seconds>(context.zone.toWall(due))))
                : Value();
        return changeJobs(m_schema, action, jobs, notBefore);
    }

private:
    RowStatements statements(const ReadContext&) const override { return m_statements; }
    std::unique_ptr<QueueTables> reader(const ReadContext& context, QueueTables::Kind kind) override
    {
        return std::make_unique<QueueReader>(connection(), m_schema, context, kind);
    }
    QueueReader polling(const ReadContext& context)
    {
        return {connection(), m_schema, context, QueueTables::Kind::Poll};
    }

    Fleet remember(Fleet fleet, const ReadContext& context)
    {
        likelyClaims() = fleet.claimsGap.isEmpty() ? std::optional(likelyAfter(fleet, context.now)) : std::nullopt;
        return fleet;
    }

    Schema m_schema;
    Traits m_traits;
    RowStatements m_statements;
    bool m_crowded = false;
    /// When all unfinished jobs were last looked through for claims.
    Instant m_passedAt;
};

} // namespace

std::unique_ptr<Source> detect(std::unique_ptr<db::Connection>& connection, const db::Address& address)
{
    auto schema = Schema::detect(*connection);
    return schema ? std::make_unique<CakephpSource>(std::move(connection), address, std::move(*schema)) : nullptr;
}

} // namespace qs::cakephp
