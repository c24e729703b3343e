#include "model/db/inspection/health.h"

#include "model/db/inspection/catalog.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QVersionNumber>

namespace qs::db {

namespace {

using Session = DatabaseHealth::Session;

class HealthReader {
public:
    explicit HealthReader(Connection& connection) : m_connection(connection)
    {
        Transaction transaction(connection, Access::ReadOnly);
        health.takenAt = readServerState(transaction).clock;
    }

    /// A transaction for each, since on PostgreSQL one refusal spoils the rest.
    QList<Row> ask(const Sql& statement, const Phrase& ifRefused)
    {
        const auto rows =
            attempt([&] { return Transaction(m_connection, Access::ReadOnly).runTrusted(statement).rows; });
        if (!rows && rows.error().kind() == ErrorKind::ConnectionLost)
            throw Error(rows.error());
        if (!rows && !health.hidden.contains(ifRefused))
            health.hidden << ifRefused;
        return rows.value_or(QList<Row>());
    }

    std::optional<Instant> ago(const Value& seconds) const
    {
        return seconds.isNull() ? std::nullopt : std::optional(*health.takenAt - spanOf(seconds));
    }

    /// From rows of id, login and seconds open.
    QList<Session> sessions(const Sql& statement, const Phrase& ifRefused)
    {
        QList<Session> found;
        for (const Row& row : ask(statement, ifRefused))
            found << Session{row[0].toString(), row[1].toString(), ago(row[2])};
        return found;
    }

    static Duration spanOf(const Value& seconds)
    {
        return std::chrono::round<Duration>(std::chrono::duration<double>(seconds.bytes.toDouble()));
    }

    DatabaseHealth health;

private:
    Connection& m_connection;
};

void askPostgres(HealthReader& reader, const QString& heartbeatTable, const QStringList& queueTables)
{
    DatabaseHealth& health = reader.health;
    const Phrase others = Tr::phrase("other logins' transactions and replicas (pg_read_all_stats)");
    if (!reader.ask("SELECT 1 WHERE NOT pg_has_role('pg_read_all_stats', 'usage')", others).isEmpty())
        health.hidden << others;

    const Sql session =
        "SELECT pid, concat_ws(', ', usename, nullif(application_name, ''), host(client_addr)),"
        " extract(epoch FROM clock_timestamp() - xact_start) FROM pg_stat_activity WHERE pid <> pg_backend_pid()";
    for (const Session& oldest :
         reader.sessions(session + " AND datname = current_database() AND xact_start IS NOT NULL"
                                   " AND backend_type = 'client backend' ORDER BY xact_start LIMIT 1",
                         others))
        health.oldestTransaction = oldest;
    // Heartbeats wait on each other for an instant all the time; a second is a blockage.
    health.heartbeatBlockers = reader.sessions(
        session +
            " AND pid IN (SELECT unnest(pg_blocking_pids(w.pid)) FROM pg_locks w WHERE NOT w.granted"
            " AND coalesce((to_jsonb(w) ->> 'waitstart')::timestamptz, '-infinity') < clock_timestamp() - interval '1s'"
            " AND w.pid IN (SELECT l.pid FROM pg_locks l JOIN pg_class c ON c.oid = l.relation WHERE c.relname = " +
            Sql::bind(heartbeatTable) +
            " AND l.database = (SELECT oid FROM pg_database WHERE datname = current_database())))"
            " AND cardinality(pg_blocking_pids(pid)) = 0 ORDER BY pid LIMIT 20",
        Tr::phrase("locks"));

    for (const Row& row : reader.ask(
             "SELECT relname, n_live_tup, n_dead_tup,"
             " extract(epoch FROM clock_timestamp() - greatest(last_vacuum, last_autovacuum))"
             " FROM pg_stat_user_tables WHERE NOT pg_is_in_recovery() AND (pg_table_is_visible(relid) AND relname IN " +
                 Sql::list(queueTables) + " OR schemaname || '.' || relname IN " + Sql::list(queueTables) +
                 ") ORDER BY relname",
             Tr::phrase("table statistics")))
        health.tables << DatabaseHealth::Table{row[0].toString(), row[1].toInteger(), row[2].toInteger(),
                                               reader.ago(row[3])};

    // With nothing left to replay, the age of the last commit only says that the primary is idle.
    const Value lag = reader
                          .ask("SELECT extract(epoch FROM CASE WHEN NOT pg_is_in_recovery()"
                               " THEN (SELECT max(replay_lag) FROM pg_stat_replication)"
                               " WHEN pg_last_wal_receive_lsn() = pg_last_wal_replay_lsn() THEN interval '0'"
                               " ELSE clock_timestamp() - pg_last_xact_replay_timestamp() END)",
                               others)
                          .value(0)
                          .value(0);
    if (!lag.isNull())
        health.replicaLag = HealthReader::spanOf(lag);
}

/// The transactions that others have waited on for over a second, for a lock on that table.
Sql mysqlBlockers(bool mariadb, const QString& table, const QString& now)
{
    const QString waiting =
        " JOIN information_schema.innodb_trx r ON r.trx_wait_started < " + now + " - INTERVAL 1 SECOND";
    if (mariadb)
        return Sql("SELECT w.blocking_trx_id FROM information_schema.innodb_lock_waits w"
                   " JOIN information_schema.innodb_locks l ON l.lock_id = w.requested_lock_id" +
                   waiting +
                   " WHERE r.trx_id = w.requesting_trx_id AND l.lock_table = CONCAT('`', DATABASE(), '`.`', ") +
               Sql::bind(table) + ", '`')";
    return Sql("SELECT w.blocking_engine_transaction_id FROM performance_schema.data_lock_waits w"
               " JOIN performance_schema.data_locks l ON l.engine_lock_id = w.requesting_engine_lock_id" +
               waiting +
               " WHERE r.trx_id = w.requesting_engine_transaction_id AND l.object_schema = DATABASE() AND l.object_name = ") +
           Sql::bind(table);
}

void askMysql(HealthReader& reader, const QString& heartbeatTable, const QStringList& /*queueTables*/)
{
    constexpr int secondsBehindColumn = 32;
    const QString version = reader.ask("SELECT VERSION()", {}).value(0).value(0).toString();
    const bool mariadb = version.contains("MariaDB");
    DatabaseHealth& health = reader.health;
    const Phrase transactions = Tr::phrase("open transactions and locks (PROCESS)");
    const QString now = "CONVERT_TZ(NOW(), @@session.time_zone, 'SYSTEM')";
    const Sql session = "SELECT p.id, CONCAT(p.user, ', ', p.host), TIMESTAMPDIFF(SECOND, t.trx_started, " + now +
                        ") FROM information_schema.innodb_trx t JOIN information_schema.processlist p"
                        " ON p.id = t.trx_mysql_thread_id WHERE p.id <> CONNECTION_ID()";
    // Starts are known only to the second. Of two in one second, the one that waits came later.
    for (const Session& oldest :
         reader.sessions(session + " ORDER BY t.trx_started, t.trx_wait_started IS NOT NULL LIMIT 1", transactions))
        health.oldestTransaction = oldest;
    // On Oracle's server, reading the table of all locks slows every transaction, so it waits until one is blocked.
    if (!reader
             .ask("SELECT 1 FROM information_schema.innodb_trx WHERE trx_wait_started IS NOT NULL LIMIT 1",
                  transactions)
             .isEmpty())
        health.heartbeatBlockers =
            reader.sessions(session + " AND t.trx_wait_started IS NULL AND t.trx_id IN (" +
                                mysqlBlockers(mariadb, heartbeatTable, now) + ") ORDER BY p.id LIMIT 20",
                            mariadb ? transactions : Tr::phrase("locks (SELECT on performance_schema)"));

    const bool saysReplica = !mariadb && QVersionNumber::fromString(version) >= QVersionNumber(8, 0, 22);
    for (const Row& row : reader.ask(saysReplica ? "SHOW REPLICA STATUS" : "SHOW SLAVE STATUS",
                                     mariadb ? Tr::phrase("replica lag (SLAVE MONITOR)")
                                             : Tr::phrase("replica lag (REPLICATION CLIENT)"))) {
        if (const Value lag = row.value(secondsBehindColumn); !lag.isNull())
            health.replicaLag = HealthReader::spanOf(lag);
    }
}

} // namespace

DatabaseHealth readHealth(Connection& connection, const QString& heartbeatTable, const QStringList& queueTables)
{
    const auto askServer = byEngine(connection.engine(), nullptr, askPostgres, askMysql);
    if (askServer == nullptr)
        return {};
    HealthReader reader(connection);
    askServer(reader, heartbeatTable, queueTables);
    return reader.health;
}

} // namespace qs::db
