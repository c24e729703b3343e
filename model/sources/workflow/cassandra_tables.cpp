#include "model/domain/core/tr.h"
#include "model/sources/workflow/cassandra_rows.h"
#include "model/sources/workflow/tables.h"

#include <QHostAddress>

namespace qs::workflow {

namespace {

using cql::bigEndian;
using CqlRow = QList<cql::Value>;

constexpr auto executionsTable = "executions";
constexpr int runsPerPage = 200;

std::optional<Instant> instantOf(const cql::Value& timestamp)
{
    const auto milliseconds = timestamp.number();
    constexpr qint64 farthest = std::chrono::milliseconds(std::chrono::years(9000)).count();
    return milliseconds
               ? std::optional(Instant(std::chrono::milliseconds(std::clamp(*milliseconds, -farthest, farthest))))
               : std::nullopt;
}

QString addressOf(const QByteArray& inet)
{
    if (inet.size() == 16)
        return QHostAddress(reinterpret_cast<const quint8*>(inet.constData())).toString();
    return inet.size() == 4 ? QHostAddress(static_cast<quint32>(cql::Reader(inet).integer(4))).toString() : QString();
}

/// The fixed parts of the keys in the one table, which Temporal has kept from Cadence.
struct FixedKeys {
    int runRow = 1;
    int timerRow = 3;
    QString timerDomain = "10000000-4000-f000-f000-000000000000";
    QString timerWorkflow = "20000000-4000-f000-f000-000000000000";
    QString timerRun = "30000000-4000-f000-f000-000000000000";
    QString currentRun = "30000000-0000-f000-f000-000000000001";
    qint64 runTime = 946'684'800'000;
    qint64 runTask = -10;
};

class CassandraTables : public Tables {
public:
    CassandraTables(const System& system, db::Address address)
        : m_system(system), m_names(system.names()), m_address(std::move(address)),
          m_session(m_address, Access::ReadOnly)
    {
    }

    bool detect()
    {
        return !m_session
                    .run(
                        "SELECT column_name FROM system_schema.columns WHERE keyspace_name = ? AND table_name = ? AND column_name = ?",
                        {m_address.database.toUtf8(), executionsTable, m_names.domainColumn.toUtf8()})
                    .rows.isEmpty();
    }

    void describe(Traits& traits) const override
    {
        traits.about.engine = "Cassandra";
        traits.changes.guarantees = {.readOnlyConnections = false, .conditionalWrites = false};
        traits.changes.cleanupWarning =
            Tr::phrase("Each deletion leaves a tombstone in its shard's partition, and very many can make reads fail: "
                       "clean a large shard in parts. Space returns only after gc_grace_seconds and a compaction.");
    }

    ServerState serverState() override
    {
        return {instantOf(m_session.run("SELECT toTimestamp(now()) FROM system.local").rows.value(0).value(0))};
    }

    QList<int> shards() override
    {
        QList<int> all;
        for (const CqlRow& row : m_session.run("SELECT DISTINCT shard_id FROM executions").rows)
            all << static_cast<int>(row.value(0).number().value_or(0));
        std::ranges::sort(all);
        return all;
    }

    QHash<QByteArray, Domain> domains() override
    {
        QHash<QByteArray, Domain> all;
        for (const CqlRow& row : m_session.run(m_names.cassandraDomainQuery).rows) {
            if (const auto domain = m_system.cassandraDomain(row))
                all.insert(domain->id, *domain);
        }
        return all;
    }

    QList<Member> members() override
    {
        if (!m_names.hasMembership)
            return {};
        QList<Member> all;
        for (const CqlRow& row : m_session
                                     .run("SELECT host_id, rpc_address, rpc_port, role, session_start, last_heartbeat"
                                          " FROM cluster_membership WHERE membership_partition = 0")
                                     .rows)
            all << Member{idToText(row.value(0).bytes()),
                          addressOf(row.value(1).bytes()) + ':' +
                              QString::number(static_cast<quint16>(row.value(2).number().value_or(0))),
                          row.value(3).number().value_or(0), instantOf(row.value(4)), instantOf(row.value(5))};
        return all;
    }

    QList<TimerRow> timers(const ShardPlace& place, int limit, const ReadContext& context) override
    {
        return soonestTimers({place}, limit, context);
    }

    QList<TimerRow> soonestTimers(const QList<ShardPlace>& places, int limit, const ReadContext&) override
    {
        QList<TimerRow> found;
        QHash<int, int> counts;
        const auto read = [&](const char* condition, qsizetype boundsUsed) {
            QList<cql::Bound> valueLists;
            for (const auto& [shard, after] : places) {
                if (after.has_value() != (boundsUsed > 0) || counts[shard] == limit)
                    continue;
                const cql::Bound bounds =
                    after ? cql::Bound{bigEndian(after->due.toLongLong(), 8), bigEndian(after->taskId, 8)}
                          : cql::Bound();
                valueLists << CassandraRows::valuesOf(timerPrefix(shard)) + bounds.first(boundsUsed) +
                                  cql::Bound{bigEndian(limit - counts[shard], 4)};
            }
            if (valueLists.isEmpty())
                return;
            const QString query = selectTimers() + CassandraRows::whereKey(timerPrefix(0)) + condition + " LIMIT ?";
            for (const cql::Rows& rows : m_session.runEach(query, valueLists)) {
                for (const CqlRow& row : rows.rows) {
                    found << timerFrom(row);
                    ++counts[found.last().shard];
                }
            }
        };
        read("", 0);
        // In two steps, since ScyllaDB refuses a comparison of tuples beside conditions on single columns.
        read(" AND visibility_ts = ? AND task_id > ?", 2);
        read(" AND visibility_ts > ?", 1);
        return found;
    }

    RowRef rowOf(const TimerRow& timer) const override
    {
        return {executionsTable,
                completed(timerPrefix(timer.shard), timer.storedDue.bytes, cql::bigEndian(timer.taskId, 8))};
    }

    QList<std::optional<TimerRow>> timersAt(const QList<RowImage>& keys) override
    {
        QList<std::optional<TimerRow>> found;
        for (const cql::Rows& rows : lookUp(selectTimers(), keys))
            found << (rows.rows.isEmpty() ? std::nullopt : std::optional(timerFrom(rows.rows.first())));
        return found;
    }

    Page<PendingItem> pendingItems(PendingKind kind, int shard, const QString& after, const ReadContext&) override
    {
        const QString query = "SELECT " + m_names.domainColumn + ", workflow_id, run_id, " +
                              record(kind == PendingKind::Activities ? "activity_map" : "timer_map") +
                              " FROM executions WHERE shard_id = ? AND type = ?";
        const cql::Rows rows = m_session.page(query, {bigEndian(shard, 4), bigEndian(m_keys.runRow, 4)}, runsPerPage,
                                              QByteArray::fromHex(after.toLatin1()));
        Page<PendingItem> page{.next = rows.pagingState.toHex()};
        for (const CqlRow& row : rows.rows) {
            for (const cql::Value& element : row.value(3).elements())
                page.items << PendingItem{{shard, row[0].bytes(), row[1].bytes(), row[2].bytes()},
                                          storedIn({element, row.value(4)}, 0)};
        }
        return page;
    }

    QHash<QByteArray, Run> runs(const QList<RunKey>& keys, Depth depth) override
    {
        const bool apart = depth == Depth::Details && m_names.cassandraStateColumn != "execution";
        QList<RowImage> rowKeys;
        for (const RunKey& key : keys)
            rowKeys << runKey(key);
        const QList<cql::Rows> results =
            lookUp("SELECT " + record(m_names.cassandraStateColumn) + (apart ? ", " + record("execution") : QString()) +
                       " FROM executions",
                   rowKeys);
        QHash<QByteArray, Run> found;
        for (qsizetype index = 0; index < keys.size(); ++index) {
            for (const CqlRow& row : results[index].rows)
                found.insert(keys[index].identity(),
                             m_system.run(storedIn(row, 0), apart ? std::optional(storedIn(row, 2)) : std::nullopt));
        }
        return found;
    }

    QByteArray currentRun(const RunKey& workflow) override
    {
        const RowImage key =
            runKey({workflow.shard, workflow.domain, workflow.workflow, idFromText(m_keys.currentRun)});
        return lookUp("SELECT current_run_id FROM executions", {key}).first().rows.value(0).value(0).bytes();
    }

    QString describeChange(const RowChange& change) const override
    {
        QStringList values;
        for (const QByteArray& value :
             CassandraRows::valuesOf(change.operation == RowChange::Operation::Insert ? change.values : change.row.key))
            values << "0x" + QString(value.toHex());
        return CassandraRows::statementFor(change) + " -- " + values.join(", ");
    }

    std::unique_ptr<RowStore> openRows(Access access) const override
    {
        return std::make_unique<CassandraRows>(m_address, access);
    }
    std::unique_ptr<Tables> reopened() const override { return std::make_unique<CassandraTables>(m_system, m_address); }
    void cancel() override { m_session.cancel(); }

private:
    static Value bytes(const QByteArray& content) { return {Value::Kind::Bytes, content}; }

    QString record(const QString& column) const
    {
        return m_names.blobsOnCassandra ? QString("%1, %1_encoding").arg(column) : column;
    }
    Stored storedIn(const CqlRow& row, int column) const
    {
        return m_names.blobsOnCassandra ? Stored{row.value(column).bytes(), row.value(column + 1).text()}
                                        : Stored{.structured = row.value(column)};
    }

    RowImage prefix(const RunKey& ids, int type) const
    {
        return {{"shard_id", bytes(bigEndian(ids.shard, 4))},
                {"type", bytes(bigEndian(type, 4))},
                {m_names.domainColumn, bytes(ids.domain)},
                {"workflow_id", bytes(ids.workflow)},
                {"run_id", bytes(ids.run)}};
    }
    static RowImage completed(RowImage key, const QByteArray& time, const QByteArray& task)
    {
        key.insert({{"visibility_ts", bytes(time)}, {"task_id", bytes(task)}});
        return key;
    }
    /// The ids in a timer's key are placeholders; its owner is in its record.
    RowImage timerPrefix(int shard) const
    {
        return prefix(
            {shard, idFromText(m_keys.timerDomain), m_keys.timerWorkflow.toUtf8(), idFromText(m_keys.timerRun)},
            m_keys.timerRow);
    }
    RowImage runKey(const RunKey& key) const
    {
        return completed(prefix(key, m_keys.runRow), bigEndian(m_keys.runTime, 8), bigEndian(m_keys.runTask, 8));
    }

    QString selectTimers() const
    {
        return "SELECT shard_id, visibility_ts, task_id, " + record("timer") + " FROM executions";
    }

    TimerRow timerFrom(const CqlRow& row) const
    {
        const auto number = [&](int column) { return row.value(column).number().value_or(0); };
        const auto shard = static_cast<int>(number(0));
        const auto due = instantOf(row.value(1));
        return {shard,
                number(2),
                Timestamp::of(due),
                {Value::Kind::Bytes, row.value(1).bytes()},
                storedIn(row, 3),
                {QString::number(number(1)), number(2)},
                number(1)};
    }

    QList<cql::Rows> lookUp(const QString& select, const QList<RowImage>& keys)
    {
        QList<cql::Bound> valueLists;
        for (const RowImage& key : keys)
            valueLists << CassandraRows::valuesOf(key);
        return m_session.runEach(select + CassandraRows::whereKey(keys.value(0)), valueLists);
    }

    const System& m_system;
    System::Names m_names;
    FixedKeys m_keys;
    db::Address m_address;
    cql::Session m_session;
};

} // namespace

std::unique_ptr<Tables> openCassandraTables(const System& system, const db::Address& address)
{
    auto tables = std::make_unique<CassandraTables>(system, address);
    return tables->detect() ? std::move(tables) : nullptr;
}

} // namespace qs::workflow
