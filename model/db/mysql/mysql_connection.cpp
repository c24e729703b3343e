#include "model/db/connection.h"
#include "model/db/engines.h"
#include "model/db/mysql/mysql_login.h"
#include "model/db/mysql/mysql_option_file.h"
#include "model/db/network/ssh_tunnel.h"
#include "model/domain/core/tr.h"

#include <QDeadlineTimer>

#include <mysql.h>
#include <thread>
#include <utility>
#include <vector>

namespace qs::db {

namespace {

struct MysqlFailure {
    unsigned code = 0;
    QString text;
};

using MysqlResult = std::unique_ptr<MYSQL_RES, decltype(&mysql_free_result)>;

Value mysqlCell(const MYSQL_FIELD& field, const char* text, unsigned long length)
{
    const QByteArray bytes(text, static_cast<qsizetype>(length));
    switch (field.type) {
    case MYSQL_TYPE_TINY:
    case MYSQL_TYPE_SHORT:
    case MYSQL_TYPE_INT24:
    case MYSQL_TYPE_LONG:
    case MYSQL_TYPE_LONGLONG:
    case MYSQL_TYPE_YEAR: return {Value::Kind::Integer, bytes};
    case MYSQL_TYPE_BIT: return Value::integer(bytes.toHex().toLongLong(nullptr, 16));
    case MYSQL_TYPE_FLOAT:
    case MYSQL_TYPE_DOUBLE:
    case MYSQL_TYPE_NEWDECIMAL: return {Value::Kind::Real, QByteArray::number(bytes.toDouble(), 'g', 17)};
    default: return {Value::Kind::Text, bytes};
    }
}

std::expected<Rows, MysqlFailure> runAsText(MYSQL* mysql, const QByteArray& statement)
{
    const bool ran = mysql_real_query(mysql, statement.constData(), static_cast<unsigned long>(statement.size())) == 0;
    const MysqlResult result(ran ? mysql_store_result(mysql) : nullptr, mysql_free_result);
    if (!ran || (!result && mysql_field_count(mysql) > 0))
        return std::unexpected(MysqlFailure{mysql_errno(mysql), mysql_error(mysql)});
    if (!result)
        return Rows{.affected = static_cast<qint64>(mysql_affected_rows(mysql))};

    Rows rows;
    const MYSQL_FIELD* fields = mysql_fetch_fields(result.get());
    const unsigned columns = mysql_num_fields(result.get());
    while (const char* const* cells = mysql_fetch_row(result.get())) {
        const unsigned long* lengths = mysql_fetch_lengths(result.get());
        Row row(columns);
        for (unsigned column = 0; column < columns; ++column) {
            if (cells[column] != nullptr)
                row[column] = mysqlCell(fields[column], cells[column], lengths[column]);
        }
        rows.rows << std::move(row);
    }
    return rows;
}

/// Points into `value`, or into `number`, which it fills.
MYSQL_BIND mysqlParameter(const Value& value, qint64& number)
{
    MYSQL_BIND bound{};
    if (value.isNull()) {
        bound.buffer_type = MYSQL_TYPE_NULL;
    } else if (value.kind == Value::Kind::Integer) {
        number = value.toInteger();
        bound.buffer_type = MYSQL_TYPE_LONGLONG;
        bound.buffer = &number;
    } else {
        // The server converts a string to the column's own character set, and leaves a blob alone.
        const bool text = value.kind != Value::Kind::Bytes && value.bytes.isValidUtf8();
        bound.buffer_type = text ? MYSQL_TYPE_STRING : MYSQL_TYPE_BLOB;
        bound.buffer = const_cast<char*>(value.bytes.constData());
        bound.buffer_length = static_cast<unsigned long>(value.bytes.size());
    }
    return bound;
}

std::unexpected<MysqlFailure> statementFailure(MYSQL_STMT* statement)
{
    return std::unexpected(MysqlFailure{mysql_stmt_errno(statement), mysql_stmt_error(statement)});
}

std::expected<Rows, MysqlFailure> fetchPrepared(MYSQL_STMT* statement)
{
    const my_bool measure = 1;
    mysql_stmt_attr_set(statement, STMT_ATTR_UPDATE_MAX_LENGTH, &measure);
    if (mysql_stmt_store_result(statement) != 0)
        return statementFailure(statement);
    const MysqlResult described(mysql_stmt_result_metadata(statement), mysql_free_result);
    if (!described)
        return statementFailure(statement);
    const MYSQL_FIELD* fields = mysql_fetch_fields(described.get());
    const unsigned columns = mysql_num_fields(described.get());

    // Numbers and times are turned into text only here, so the measured length does not cover them.
    constexpr unsigned long longestNumber = 400;
    std::vector<std::vector<char>> buffers(columns);
    std::vector<MYSQL_BIND> cells(columns);
    for (unsigned column = 0; column < columns; ++column) {
        buffers[column].resize(fields[column].max_length + longestNumber);
        MYSQL_BIND& cell = cells[column];
        cell.buffer_type = MYSQL_TYPE_STRING;
        cell.buffer = buffers[column].data();
        cell.buffer_length = buffers[column].size();
        cell.length = &cell.length_value;
        cell.is_null = &cell.is_null_value;
    }
    if (mysql_stmt_bind_result(statement, cells.data()) != 0)
        return statementFailure(statement);

    Rows rows;
    for (int status = mysql_stmt_fetch(statement); status != MYSQL_NO_DATA; status = mysql_stmt_fetch(statement)) {
        if (status != 0)
            return statementFailure(statement);
        Row row(columns);
        for (unsigned column = 0; column < columns; ++column) {
            if (cells[column].is_null_value == 0)
                row[column] = mysqlCell(fields[column], buffers[column].data(), cells[column].length_value);
        }
        rows.rows << std::move(row);
    }
    return rows;
}

std::expected<Rows, MysqlFailure> runPrepared(MYSQL* mysql, const QByteArray& text, const QList<Value>& values)
{
    const std::unique_ptr<MYSQL_STMT, decltype(&mysql_stmt_close)> owner(mysql_stmt_init(mysql), mysql_stmt_close);
    MYSQL_STMT* statement = owner.get();
    if (statement == nullptr)
        return std::unexpected(MysqlFailure{mysql_errno(mysql), mysql_error(mysql)});
    if (mysql_stmt_prepare(statement, text.constData(), static_cast<unsigned long>(text.size())) != 0)
        return statementFailure(statement);
    if (std::cmp_not_equal(mysql_stmt_param_count(statement), values.size()))
        return std::unexpected(MysqlFailure{.text = Tr::tr("the statement has not as many values as placeholders")});

    QList<qint64> numbers(values.size());
    QList<MYSQL_BIND> parameters;
    for (qsizetype index = 0; index < values.size(); ++index)
        parameters << mysqlParameter(values[index], numbers[index]);
    if (mysql_stmt_bind_param(statement, parameters.data()) != 0 || mysql_stmt_execute(statement) != 0)
        return statementFailure(statement);
    if (mysql_stmt_field_count(statement) == 0)
        return Rows{.affected = static_cast<qint64>(mysql_stmt_affected_rows(statement))};
    return fetchPrepared(statement);
}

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
        auto rows = statement.values.isEmpty() ? runAsText(m_mysql.get(), text.toUtf8())
                                               : runPrepared(m_mysql.get(), text.toUtf8(), statement.values);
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
