#include "model/db/connection.h"
#include "model/db/engines.h"
#include "model/db/network/watchdog.h"
#include "model/db/sqlite/open_files.h"
#include "model/db/sqlite/qt_database.h"
#include "model/domain/core/tr.h"

#include <QCache>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDriver>
#include <QUrl>

#include <cmath>
#include <sqlite3.h>

namespace qs::db {

namespace {

/// Returns false if the cell is to be `classified` and exact, and only SQLite itself can spell it so.
bool readCell(sqlite3_value* cell, bool classified, Value& into)
{
    const int type = sqlite3_value_type(cell);
    if (type == SQLITE_INTEGER) {
        into = Value::integer(sqlite3_value_int64(cell));
    } else if (type == SQLITE_FLOAT) {
        const double number = sqlite3_value_double(cell);
        into = {Value::Kind::Real, QByteArray::number(number, 'g', 17)};
        if (classified && !into.bytes.contains('.'))
            into.bytes += ".0";
        // Such as 0.5 and 1.0, which have the same few digits everywhere.
        return !classified || (std::abs(number) < 1e9 && !std::signbit(number) && std::fmod(number, 0.125) == 0);
    } else if (type != SQLITE_NULL) {
        const auto* bytes = static_cast<const char*>(sqlite3_value_blob(cell));
        into = {classified && type == SQLITE_BLOB ? Value::Kind::Bytes : Value::Kind::Text,
                QByteArray(bytes, sqlite3_value_bytes(cell))};
    }
    return true;
}

bool bindAll(sqlite3_stmt* statement, const QList<Value>& values)
{
    for (int index = 0; index < values.size(); ++index) {
        const QByteArray& bytes = values[index].bytes;
        if ((values[index].isNull()
                 ? sqlite3_bind_null(statement, index + 1)
                 : sqlite3_bind_blob64(statement, index + 1, bytes.constData(), bytes.size(), nullptr)) != SQLITE_OK)
            return false;
    }
    return true;
}

/// Runs statements as `QtDatabase::run` does, but with no QVariant and no UTF-16 between SQLite and us, which takes a
/// third of the time for each row. It must go before its handle is closed.
class SqliteRunner {
public:
    /// Empty on failure, which the handle then explains. If `classified`, as `Transaction::runWithStorageClasses`.
    std::optional<Rows> run(sqlite3* handle, const QByteArray& statement, const QList<Value>& values,
                            bool classified = false)
    {
        const Statement owner = prepare(handle, statement);
        sqlite3_stmt* prepared = owner.get();
        const auto reset = qScopeGuard([prepared] { sqlite3_reset(prepared); });
        if (prepared == nullptr || !bindAll(prepared, values))
            return {};
        Rows result;
        const int columns = sqlite3_column_count(prepared);
        int status = SQLITE_ROW;
        while ((status = sqlite3_step(prepared)) == SQLITE_ROW) {
            Row row(columns);
            for (int column = 0; column < columns; ++column) {
                if (!readCell(sqlite3_column_value(prepared, column), classified, row[column]))
                    return {};
            }
            result.rows << std::move(row);
        }
        if (status != SQLITE_DONE)
            return {};
        result.affected = columns > 0 ? 0 : sqlite3_changes(handle);
        return result;
    }

private:
    using Statement = std::shared_ptr<sqlite3_stmt>;

    /// Null on an error.
    Statement prepare(sqlite3* handle, const QByteArray& statement)
    {
        if (const Statement* known = m_prepared.object(statement))
            return *known;
        sqlite3_stmt* prepared = nullptr;
        sqlite3_prepare_v2(handle, statement.constData(), -1, &prepared, nullptr);
        Statement owner(prepared, sqlite3_finalize);
        if (sqlite3_bind_parameter_count(prepared) >= 50)
            m_prepared.insert(statement, new Statement(owner));
        return owner;
    }

    /// A bulk action runs the same few long statements again and again.
    QCache<QByteArray, Statement> m_prepared{4};
};

ErrorKind kindOfSqliteError(const QSqlError& error)
{
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED: return ErrorKind::Locked;
    case SQLITE_READONLY: return ErrorKind::ReadOnly;
    case SQLITE_INTERRUPT: return ErrorKind::Cancelled;
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT: return ErrorKind::NotADatabase;
    case SQLITE_CANTOPEN:
    case SQLITE_PERM: return ErrorKind::NoPrivilege;
    case SQLITE_FULL:
    case SQLITE_IOERR: return ErrorKind::Storage;
    case SQLITE_CONSTRAINT: return ErrorKind::Conflict;
    default: return ErrorKind::Other;
    }
}

/// Values travel as blobs, which Qt leaves alone, and get their storage class back inside SQLite.
QString placeholder(const Value& value)
{
    switch (value.kind) {
    case Value::Kind::Text: return QStringLiteral("CAST(? AS TEXT)");
    case Value::Kind::Integer: return QStringLiteral("CAST(? AS INTEGER)");
    case Value::Kind::Real: return QStringLiteral("CAST(? AS REAL)");
    default: return QStringLiteral("?");
    }
}

/// As MySQL's function of that name, but it gives text.
void fromBase64(sqlite3_context* context, int, sqlite3_value** arguments)
{
    const auto* encoded = static_cast<const char*>(sqlite3_value_blob(arguments[0]));
    if (sqlite3_value_type(arguments[0]) == SQLITE_NULL)
        return;
    const QByteArray bytes = QByteArray::fromBase64(QByteArray(encoded, sqlite3_value_bytes(arguments[0])));
    const QByteArray text = QString::fromUtf8(bytes.constData(), bytes.size()).replace(QChar::Null, ' ').toUtf8();
    sqlite3_result_text64(context, text.constData(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

class SqliteConnection : public Connection {
public:
    SqliteConnection(const QString& path, Access access, const Deadlines& deadlines, const char* uriOptions = "")
        : Connection(Engine::Sqlite, access), m_address{.database = path}, m_deadlines(deadlines), m_file(path)
    {
        const bool readOnly = access == Access::ReadOnly;
        m_database->setDatabaseName("file:" + QUrl::toPercentEncoding(path, "/") +
                                    (readOnly ? "?mode=ro" : "?mode=rw") + uriOptions);
        m_database->setConnectOptions(
            QString("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1").arg(toMilliseconds(deadlines.lock)));
        if (!m_database->open())
            throw explain(kindOfSqliteError(m_database->lastError()), m_address,
                          m_database->lastError().databaseText());

        // The handle means something to our SQLite only if Qt's driver uses that same library.
        if (execute("SELECT sqlite_source_id()").scalar().bytes == sqlite3_sourceid())
            m_handle = *static_cast<sqlite3* const*>(m_database->driver()->handle().constData());
        if (m_handle != nullptr) {
            sqlite3_busy_handler(m_handle, waitForLock, this);
            sqlite3_create_function(m_handle, "from_base64", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, fromBase64,
                                    nullptr, nullptr);
        }
        execute("SELECT 1 FROM sqlite_master LIMIT 1");
        if (execute("PRAGMA encoding").scalar().bytes != "UTF-8")
            throw Error(ErrorKind::Unsupported,
                        Tr::tr("%1 is stored as UTF-16; only UTF-8 databases are supported").arg(path));
        // In rollback mode a commit is durable only once the folder is synced too.
        if (!readOnly) {
            execute("PRAGMA synchronous = EXTRA");
            // A batch that outgrows the cache is written twice.
            execute("PRAGMA cache_size = -8000");
        }
    }

    QString product() const override { return "SQLite"; }
    void cancel() override { interrupt(); }

    bool waitForChange(const char*, Duration limit) override
    {
        for (const QDeadlineTimer deadline(limit);; std::this_thread::sleep_for(50ms)) {
            const qint64 version = execute("PRAGMA data_version").scalar().toInteger();
            if (std::exchange(m_dataVersion, version) != version)
                return true;
            if (deadline.hasExpired())
                return false;
        }
    }

    Rows runAlone(const Sql& statement) override
    {
        m_statementLimit = m_deadlines.statement;
        execute("PRAGMA query_only = OFF");
        return execute(statement);
    }

    void useWriteAheadLog() override
    {
        // SQLite does not wait for the lock that this needs.
        for (const QDeadlineTimer deadline(m_deadlines.lock);; std::this_thread::sleep_for(10ms)) {
            const auto switched = attempt([this] { execute("PRAGMA journal_mode = WAL"); });
            if (switched)
                return;
            if (switched.error().kind() != ErrorKind::Locked || deadline.hasExpired())
                throw Error(switched.error());
        }
    }

    void favourFrequentWrites() override
    {
        execute("PRAGMA query_only = OFF");
        if (execute("PRAGMA page_count").scalar().toInteger() == 0)
            execute("PRAGMA auto_vacuum = FULL");
        useWriteAheadLog();
        execute("PRAGMA synchronous = NORMAL");
        execute("PRAGMA wal_autocheckpoint = 250");
        execute("PRAGMA journal_size_limit = 1048576");
    }

protected:
    void limitStatements(Duration limit) override { m_statementLimit = limit; }

    void begin(Access access) override
    {
        m_statementLimit = m_deadlines.statement;
        if (this->access() == Access::ReadWrite)
            execute(access == Access::ReadOnly ? "PRAGMA query_only = ON" : "PRAGMA query_only = OFF");
        execute(access == Access::ReadOnly ? "BEGIN" : "BEGIN IMMEDIATE");
    }

    Rows run(const Sql& statement) override { return execute(statement); }
    Rows runVerbatim(const QString& statement) override { return execute(statement, {}); }

    std::optional<Rows> runWithStorageClasses(const Sql& query) override
    {
        const Watchdog::Watch watch(m_watchdog, m_statementLimit);
        return m_handle == nullptr ? std::nullopt
                                   : m_runner.run(m_handle, expanded(query).toUtf8(), query.values, true);
    }

private:
    /// SQLite's own handler soon sleeps 100 ms at a time, and so loses every race against a busy writer.
    static int waitForLock(void* connection, int tries)
    {
        auto* self = static_cast<SqliteConnection*>(connection);
        if (tries == 0)
            self->m_lockWait = QDeadlineTimer(self->m_deadlines.lock);
        std::this_thread::sleep_for(std::min<Duration>(200us * (tries + 1), 1500us));
        return self->m_lockWait.hasExpired() ? 0 : 1;
    }

    void interrupt()
    {
        if (m_handle != nullptr)
            sqlite3_interrupt(m_handle);
    }

    static QString expanded(const Sql& statement)
    {
        return statement.expand(Engine::Sqlite,
                                [&](qsizetype index) { return placeholder(statement.values.at(index)); });
    }

    Rows execute(const Sql& statement) { return execute(expanded(statement), statement.values); }

    Rows execute(const QString& text, const QList<Value>& values)
    {
        const Watchdog::Watch watch(m_watchdog, m_statementLimit);
        auto rows = runExpanded(text, values);
        if (!rows)
            throw explain(watch.expired() ? ErrorKind::Timeout : kindOfSqliteError(rows.error()), m_address,
                          rows.error().databaseText());
        return std::move(*rows);
    }

    std::expected<Rows, QSqlError> runExpanded(const QString& text, const QList<Value>& values)
    {
        // A driver with a SQLite of its own takes no function from us, so there such text stays encoded.
        if (m_handle == nullptr)
            return m_database.run(QString(text).replace("from_base64(", "("), values);
        if (auto rows = m_runner.run(m_handle, text.toUtf8(), values))
            return std::move(*rows);
        return std::unexpected(QSqlError({}, QString::fromUtf8(sqlite3_errmsg(m_handle)), QSqlError::StatementError,
                                         QString::number(sqlite3_errcode(m_handle))));
    }

    Address m_address;
    Deadlines m_deadlines;
    Duration m_statementLimit = m_deadlines.statement;
    QDeadlineTimer m_lockWait;
    qint64 m_dataVersion = -1;
    OpenFile m_file;
    QtDatabase m_database;
    sqlite3* m_handle = nullptr;
    SqliteRunner m_runner;
    Watchdog m_watchdog{[this] { interrupt(); }};
};

} // namespace

std::unique_ptr<Connection> openSqliteUnlocked(const QString& path)
{
    return std::make_unique<SqliteConnection>(path, Access::ReadOnly, Deadlines(), "&immutable=1");
}

std::unique_ptr<Connection> openSqlite(const Address& address, Access access, const Deadlines& deadlines)
{
    const QString& path = address.database;
    const QFileInfo file(path);
    if (!file.exists())
        throw Error(ErrorKind::NotFound, Tr::tr("The file %1 does not exist; check the path").arg(path));
    if (!file.isFile())
        throw Error(ErrorKind::NotADatabase,
                    Tr::tr("%1 is not a regular file; give the SQLite database itself").arg(path));
    if (!file.isReadable())
        throw Error(ErrorKind::NoPrivilege, Tr::tr("This user has no permission to read %1").arg(path));
    return std::make_unique<SqliteConnection>(path, access, deadlines);
}

} // namespace qs::db
