#include "model/db/engines.h"
#include "model/db/mysql/mysql_login.h"
#include "model/db/mysql/mysql_option_file.h"
#include "model/db/mysql/mysql_rows.h"
#include "model/db/network/ssh_tunnel.h"

#include <QDeadlineTimer>

#include <thread>

namespace qs::db {

namespace {

class MysqlConnection : public Connection {
public:
    MysqlConnection(const Address& address, Access access, const Deadlines& deadlines)
        : Connection(Engine::Mysql, access), m_address(withMysqlDefaults(address)), m_deadlines(deadlines),
          m_tunnel(SshTunnel::openFor(address)), m_mysql(logIn())
    {
        const Row server = execute("SELECT VERSION(), CONNECTION_ID(), @@max_allowed_packet").rows.value(0);
        m_mariadb = server.value(0).bytes.contains("MariaDB");
        m_id = server.value(1).toInteger();
        m_largestPacket = server.value(2).toInteger();

        const QString statementLimit =
            m_mariadb ? "max_statement_time = " + QString::number(toSeconds(deadlines.statement))
                      : "max_execution_time = " + QString::number(toMilliseconds(deadlines.statement));
        // Fixed modes keep undo exact: zero dates and an id of 0 go back in as they came out.
        execute(QString("SET NAMES utf8mb4, SESSION %1, innodb_lock_wait_timeout = %2, lock_wait_timeout = %2,"
                        " sql_mode = 'STRICT_ALL_TABLES,ALLOW_INVALID_DATES,NO_AUTO_VALUE_ON_ZERO'")
                    .arg(statementLimit)
                    .arg(std::chrono::ceil<std::chrono::seconds>(deadlines.lock).count()));
        if (access == Access::ReadOnly)
            execute("SET SESSION TRANSACTION READ ONLY");
    }

    QString product() const override { return m_mariadb ? "MariaDB" : "MySQL"; }
    std::optional<qint64> largestStatement() const override { return m_largestPacket; }

    void cancel() override { killQuery(); }

protected:
    void begin(Access access) override
    {
        // Under REPEATABLE READ a conditional write would lock the unrelated rows that its subquery passes.
        const bool reading = access == Access::ReadOnly;
        control(reading ? "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
                        : "SET TRANSACTION ISOLATION LEVEL READ COMMITTED");
        control(reading ? "START TRANSACTION READ ONLY" : "START TRANSACTION");
    }

    Rows run(const Sql& statement) override { return execute(statement); }

private:
    MysqlHandle logIn() const
    {
        auto mysql = attempt([this] { return logInToMysql(m_address, m_deadlines, m_tunnel.get()); });
        if (!mysql)
            throw m_tunnel ? m_tunnel->blame(mysql.error()) : mysql.error();
        return std::move(*mysql);
    }

    void killQuery() const
    {
        std::thread([address = m_address, deadlines = m_deadlines, id = m_id] {
            std::ignore = attempt([&] {
                MysqlConnection(address, Access::ReadOnly, deadlines).execute("KILL QUERY " + QString::number(id));
            });
        }).detach();
    }

    Rows execute(const Sql& statement)
    {
        const QDeadlineTimer limit(m_deadlines.statement);
        const QString text = statement.expand(Engine::Mysql, [](qsizetype) { return "?"; });
        auto rows = runOnMysql(m_mysql.get(), text.toUtf8(), statement.values);
        if (rows)
            return std::move(*rows);

        // The client reports its read timeout as a lost connection, and under TLS either of them as a fault of TLS.
        const ErrorKind reported = kindOfMysqlError(rows.error().code);
        const ErrorKind kind = reported == ErrorKind::Tls ? ErrorKind::ConnectionLost : reported;
        const bool mute = kind == ErrorKind::ConnectionLost && limit.hasExpired();
        // Oracle's server limits only queries. A write would go on, with its locks, after we have hung up.
        if (mute && access() == Access::ReadWrite && !m_mariadb)
            killQuery();
        throw explain(mute ? ErrorKind::Timeout : kind, m_address, rows.error().text);
    }

    Address m_address;
    Deadlines m_deadlines;
    std::unique_ptr<SshTunnel> m_tunnel;
    MysqlHandle m_mysql;
    bool m_mariadb = false;
    qint64 m_id = 0;
    qint64 m_largestPacket = 0;
};

} // namespace

std::unique_ptr<Connection> openMysql(const Address& address, Access access, const Deadlines& deadlines)
{
    return std::make_unique<MysqlConnection>(address, access, deadlines);
}

} // namespace qs::db
