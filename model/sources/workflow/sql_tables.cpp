#include "model/db/inspection/health.h"
#include "model/domain/core/tr.h"
#include "model/sources/sql/sql_row_store.h"
#include "model/sources/workflow/sql_reader.h"
#include "model/sources/workflow/tables.h"

#include <array>

namespace qs::workflow {

namespace {

using db::Sql;

constexpr auto timerTable = "timer_tasks";
constexpr auto dueColumn = "visibility_timestamp";
constexpr qsizetype keysPerQuery = 100;
constexpr int pendingItemsPerPage = 500;

/// SQLite holds text with an offset, in several spellings; the servers hold a wall time.
std::optional<Instant> instantFrom(const Value& stored, const ReadContext& context)
{
    const QString text = stored.toString();
    if (const auto wall = parseWallTime(text))
        return context.zone.toInstant(*wall, Span::open);
    return attempt([&] { return std::optional(parseInstant(text)); }).value_or(std::nullopt);
}

/// Looks at rows for the settling of a receipt, without the lock that `SqlRowStore` would take.
class UnlockedRows : public RowStore {
public:
    UnlockedRows(const db::Address& address, RowStatements statements)
        : m_reader(address), m_statements(std::move(statements))
    {
    }

    void apply(const QList<PlanItem>&, const Recorder&) override
    {
        throw Error(ErrorKind::ReadOnly, Tr::tr("The connection is read-only"));
    }
    std::optional<RowImage> read(const QString& table, const RowImage& key) override
    {
        std::optional<RowImage> image;
        m_reader.read(
            [&](db::Transaction& transaction) { image = m_statements.readImage(transaction, table, key, false); });
        return image;
    }

private:
    SqlReader m_reader;
    RowStatements m_statements;
};

class SqlTables : public Tables {
public:
    SqlTables(const System& system, db::Address address)
        : m_system(system), m_names(system.names()), m_address(std::move(address)), m_dialect(m_address.engine),
          m_reader(m_address)
    {
    }

    bool detect()
    {
        m_reader.read([this](db::Transaction& transaction) {
            const auto timers = db::describeTable(transaction, timerTable);
            const auto runs = timers ? db::describeTable(transaction, "executions") : std::nullopt;
            if (!runs || !runs->has(m_names.domainColumn))
                return;
            if (timers->sqlName.contains('.'))
                throw Error(
                    ErrorKind::UnknownSchema,
                    Tr::tr("%1 is outside this login's search_path; add its schema there").arg(timers->sqlName));
            m_statements.emplace(m_address.engine, QMap<QString, db::Table>{{timerTable, *timers}},
                                 RowStatements::Checks());
        });
        return m_statements.has_value();
    }

    void describe(Traits& traits) const override
    {
        traits.about.engine = m_reader.connection() != nullptr ? m_reader.connection()->product() : "SQLite";
        traits.changes.needsStoppedServer = m_reader.isUnlocked();
        if (m_reader.isUnlocked())
            traits.about.features << Tr::phrase(
                "Not in WAL mode: read without locks, and written only with its server stopped");
    }

    ServerState serverState() override
    {
        ServerState state;
        if (!m_reader.isUnlocked())
            m_reader.read([&](db::Transaction& transaction) { state = db::readServerState(transaction); });
        return state;
    }

    DatabaseHealth health() override
    {
        return m_reader.isUnlocked()
                   ? DatabaseHealth()
                   : db::readHealth(*m_reader.connection(), "activity_info_maps", {timerTable, "executions"});
    }

    QList<int> shards() override
    {
        QList<int> all;
        for (const db::Row& row : m_reader.rows("SELECT shard_id FROM shards ORDER BY shard_id"))
            all << static_cast<int>(row[0].toInteger());
        return all;
    }

    QHash<QByteArray, Domain> domains() override
    {
        QHash<QByteArray, Domain> all;
        for (const db::Row& row : m_reader.rows("SELECT id, name, data, data_encoding, " +
                                                m_dialect.exact("is_global") + " FROM " + m_names.domainTable))
            all.insert(bytesOf(row[0]), {bytesOf(row[0]), row[1].toString(),
                                         row[4].toBool() && m_system.hasSeveralClusters(storedIn(row, 2))});
        return all;
    }

    QList<Member> members() override
    {
        if (!m_names.hasMembership)
            return {};
        QList<Member> all;
        for (const db::Row& row :
             m_reader.rows(QString("SELECT host_id, rpc_address, %1, %2, %3, %4 FROM cluster_membership")
                               .arg(m_dialect.exact("rpc_port"), m_dialect.exact("role"),
                                    m_dialect.exact("session_start"), m_dialect.exact("last_heartbeat"))))
            all << Member{idToText(bytesOf(row[0])), row[1].toString() + ':' + row[2].toString(), row[3].toInteger(),
                          instantFrom(row[4], {}), instantFrom(row[5], {})};
        return all;
    }

    QList<TimerRow> timers(const ShardPlace& place, int limit, const ReadContext& context) override
    {
        QList<TimerRow> found;
        for (const db::Row& row : m_reader.rows(selectTimers() + following(place, limit, std::identity())))
            found << timerFrom(row, context);
        return found;
    }

    QList<TimerRow> soonestTimers(const QList<ShardPlace>& places, int limit, const ReadContext& context) override
    {
        const bool asText = !m_dialect.hasTypedColumns();
        const auto ordered = [this](const Sql& time) { return m_dialect.sortableTime(time); };
        QList<Sql> parts;
        for (const ShardPlace& place : places)
            parts << "SELECT * FROM (" + selectTimers(asText ? ordered(dueColumn) : "0") +
                         following(place, limit, ordered) + ") part";
        QList<TimerRow> found;
        for (const db::Row& row : rowsOfParts("", parts, " UNION ALL ")) {
            found << timerFrom(row, context);
            found.last().order = asText ? row[5].toInteger()
                                        : instantFrom(row[1], {}).value_or(Instant::max()).time_since_epoch().count();
        }
        return found;
    }

    RowRef rowOf(const TimerRow& timer) const override
    {
        return {timerTable,
                {{"shard_id", Value::integer(timer.shard)},
                 {dueColumn, timer.storedDue},
                 {"task_id", Value::integer(timer.taskId)}}};
    }

    QList<std::optional<TimerRow>> timersAt(const QList<RowImage>& keys) override
    {
        QList<Sql> conditions;
        for (const RowImage& key : keys)
            conditions << "(shard_id = " + Sql::bind(key.value("shard_id")) +
                              " AND visibility_timestamp = " + Sql::bind(key.value(dueColumn)) +
                              " AND task_id = " + Sql::bind(key.value("task_id")) + ")";
        QList<std::optional<TimerRow>> found(keys.size());
        for (const db::Row& row : rowsOfParts(selectTimers(), conditions, " OR ")) {
            const TimerRow timer = timerFrom(row, {});
            if (const qsizetype place = keys.indexOf(rowOf(timer).key); place >= 0)
                found[place] = timer;
        }
        return found;
    }

    Page<PendingItem> pendingItems(PendingKind kind, int shard, const QString& after,
                                   const ReadContext& context) override
    {
        const bool activities = kind == PendingKind::Activities;
        const QString key =
            m_names.domainColumn + ", workflow_id, run_id, " + (activities ? "schedule_id" : "timer_id");
        const QString heard =
            activities && !m_names.heartbeatColumn.isEmpty() ? m_dialect.exact(m_names.heartbeatColumn) : "NULL";
        Sql query = Sql("SELECT " + key + ", data, data_encoding, " + heard + " FROM " +
                        (activities ? "activity_info_maps" : "timer_info_maps") + " WHERE shard_id = ") +
                    number(shard);
        if (const QByteArrayList last = after.toLatin1().split('|'); last.size() == 4) {
            const auto part = [&](int index) { return QByteArray::fromHex(last[index]); };
            query += Sql(" AND (" + key + ") > (") +
                     Sql::join({id(part(0)), text(part(1)), id(part(2)),
                                activities ? number(part(3).toLongLong()) : text(part(3))},
                               ", ") +
                     ")";
        }
        const QList<db::Row> rows =
            m_reader.rows(query + Sql(" ORDER BY " + key + " LIMIT " + QString::number(pendingItemsPerPage)));
        Page<PendingItem> page;
        for (const db::Row& row : rows)
            page.items << PendingItem{{shard, bytesOf(row[0]), row[1].bytes, bytesOf(row[2])},
                                      storedIn(row, 4),
                                      row[6].isNull() ? std::nullopt : instantFrom(row[6], context)};
        if (rows.size() == pendingItemsPerPage) {
            const RunKey& last = page.items.last().owner;
            page.next = QByteArrayList{last.domain.toHex(), last.workflow.toHex(), last.run.toHex(),
                                       rows.last()[3].bytes.toHex()}
                            .join('|');
        }
        return page;
    }

    QHash<QByteArray, Run> runs(const QList<RunKey>& keys, Depth depth) override
    {
        const bool apart = depth == Depth::Details && m_names.stateColumn != "data";
        const QString columns =
            QString("%1, run_id, %2, %2_encoding%3")
                .arg(m_names.domainColumn, m_names.stateColumn, apart ? ", data, data_encoding" : "");
        QHash<QByteArray, Run> found;
        for (const db::Row& row : rowsOfRuns(columns, keys))
            found.insert(bytesOf(row[0]) + bytesOf(row[1]),
                         m_system.run(storedIn(row, 2), apart ? std::optional(storedIn(row, 4)) : std::nullopt));
        return found;
    }

    QByteArray currentRun(const RunKey& workflow) override
    {
        return bytesOf(
            m_reader.rows("SELECT run_id FROM current_executions WHERE " + ofWorkflow(workflow)).value(0).value(0));
    }

    QString describeChange(const RowChange& change) const override
    {
        return m_statements->write(change).toDisplayText(m_address.engine);
    }

    std::unique_ptr<RowStore> openRows(Access access) const override
    {
        if (access == Access::ReadOnly && m_reader.isUnlocked())
            return std::make_unique<UnlockedRows>(m_address, *m_statements);
        return std::make_unique<SqlRowStore>(m_address, access, *m_statements);
    }

    std::unique_ptr<Tables> reopened() const override { return std::make_unique<SqlTables>(m_system, m_address); }

    void cancel() override
    {
        if (m_reader.connection() != nullptr)
            m_reader.connection()->cancel();
    }

private:
    static Sql number(qint64 value) { return Sql::bind(Value::integer(value)); }
    static Sql text(const QByteArray& bytes) { return Sql::bind(Value{Value::Kind::Text, bytes}); }
    Sql id(const QByteArray& bytes) const { return m_dialect.bindBytes(bytes); }
    QByteArray bytesOf(const Value& cell) const { return m_dialect.bytesOf(cell); }
    Stored storedIn(const db::Row& row, int column) const { return {bytesOf(row[column]), row[column + 1].toString()}; }

    Sql ofWorkflow(const RunKey& key) const
    {
        return "shard_id = " + number(key.shard) + Sql(" AND " + m_names.domainColumn + " = ") + id(key.domain) +
               " AND workflow_id = " + text(key.workflow);
    }

    Sql selectTimers(const Sql& order = "0") const
    {
        return Sql("SELECT shard_id, " + m_dialect.exact(dueColumn) + " AS due, task_id, data, data_encoding, ") +
               order + " AS due_order FROM timer_tasks t WHERE ";
    }

    /// What follows WHERE. `ordered` gives the expression that a time is compared by.
    static Sql following(const ShardPlace& place, int limit, const std::function<Sql(const Sql&)>& ordered)
    {
        const Sql column = ordered("t.visibility_timestamp");
        Sql clauses = "shard_id = " + number(place.shard);
        if (place.after) {
            const Sql due = ordered(Sql::bind(place.after->due));
            clauses += " AND " + column + " >= " + due + " AND (" + column + " > " + due + " OR task_id > " +
                       number(place.after->taskId) + ")";
        }
        return clauses + " ORDER BY " + column + ", t.task_id LIMIT " + Sql(QString::number(limit));
    }

    TimerRow timerFrom(const db::Row& row, const ReadContext& context) const
    {
        const QString due = row[1].toString();
        return {static_cast<int>(row[0].toInteger()),
                row[2].toInteger(),
                {instantFrom(row[1], context), due},
                row[1],
                storedIn(row, 3),
                {due, row[2].toInteger()}};
    }

    /// Planning a hundred alternatives takes PostgreSQL longer than looking them up; a list to join takes none.
    static Sql joinedTo(const QList<RunKey>& keys, const QString& domainColumn)
    {
        std::array<QByteArray, 4> lists;
        for (const RunKey& key : keys) {
            lists[0] += ',' + QByteArray::number(key.shard);
            lists[1] += ',' + key.domain.toHex();
            lists[2] += ",\"" + QByteArray(key.workflow).replace('\\', "\\\\").replace('"', "\\\"") + '"';
            lists[3] += ',' + key.run.toHex();
        }
        QList<Value> arrays;
        for (const QByteArray& list : lists)
            arrays << Value{Value::Kind::Text, '{' + list.mid(1) + '}'};
        return {"unnest(?::int[], ?::text[], ?::text[], ?::text[]) k(s, d, w, r), LATERAL (SELECT * FROM executions"
                " WHERE shard_id = s AND " +
                    domainColumn + " = decode(d, 'hex') AND workflow_id = w AND run_id = decode(r, 'hex') OFFSET 0) e",
                arrays};
    }

    QList<db::Row> rowsOfRuns(const QString& columns, const QList<RunKey>& keys)
    {
        const QString select = "SELECT " + columns + " FROM ";
        if (m_dialect.hasArrays() && !keys.isEmpty())
            return m_reader.rows(Sql(select) + joinedTo(keys, m_names.domainColumn));
        QList<Sql> conditions;
        for (const RunKey& key : keys)
            conditions << "(" + ofWorkflow(key) + " AND run_id = " + id(key.run) + ")";
        return rowsOfParts(select + "executions WHERE ", conditions, " OR ");
    }

    QList<db::Row> rowsOfParts(const Sql& head, const QList<Sql>& parts, const char* separator)
    {
        QList<db::Row> rows;
        if (parts.isEmpty())
            return rows;
        m_reader.read([&](db::Transaction& transaction) {
            rows.clear();
            for (qsizetype start = 0; start < parts.size(); start += keysPerQuery)
                rows << transaction.run(head + Sql::join(parts.mid(start, keysPerQuery), separator)).rows;
        });
        return rows;
    }

    const System& m_system;
    System::Names m_names;
    db::Address m_address;
    db::Dialect m_dialect;
    SqlReader m_reader;
    /// Set by `detect`.
    std::optional<RowStatements> m_statements;
};

} // namespace

std::unique_ptr<Tables> openSqlTables(const System& system, const db::Address& address)
{
    auto tables = std::make_unique<SqlTables>(system, address);
    return tables->detect() ? std::move(tables) : nullptr;
}

} // namespace qs::workflow
