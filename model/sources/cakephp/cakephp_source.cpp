#include "model/sources/cakephp/cakephp_source.h"

#include "model/db/inspection/health.h"
#include "model/sources/cakephp/actions.h"
#include "model/sources/cakephp/queue_reader.h"
#include "model/sources/sql/recent_work.h"
#include "model/sources/sql/sql_queue_source.h"

namespace qs::cakephp {

namespace {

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
        QueueReader queue = polling(context);
        // The quick way misses a claim with an old time, as after an undo or from a host whose clock is behind.
        if (std::exchange(m_passedAt, context.now) != context.now)
            remember(queue.fleet(), context);
        Summary summary = queue.summary();
        m_crowded = isCrowded(summary);
        return summary;
    }

    DatabaseHealth databaseHealth() override
    {
        return db::readHealth(connection(), workersTable, {jobsTable, workersTable});
    }

    ActionWrites evict(const Worker& worker, const QList<Job>& heldJobs, const ReadContext&) const override
    {
        return evictWorker(worker, heldJobs);
    }
    ActionWrites stop(const Worker& worker, const ReadContext&) const override { return stopWorker(m_schema, worker); }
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
