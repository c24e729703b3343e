#pragma once

#include "model/db/sql.h"
#include "model/domain/core/instant.h"

#include "model/domain/core/error.h"
#include <memory>
#include <thread>

namespace qs::db {

enum class Access { ReadOnly, ReadWrite };

struct Deadlines {
    Duration connect = 5s;
    Duration statement = 10s;
    Duration lock = 2s;
    /// How long past `statement` a server may stay mute before we hang up on it.
    Duration grace = 2s;
    /// PostgreSQL ends a transaction that is idle this long, such as that of a stopped process.
    Duration idle = 10s;
};

using Row = QList<Value>;

struct Rows {
    QList<Row> rows;
    qint64 affected = 0;

    /// The first cell; NULL when there is none.
    Value scalar() const { return rows.value(0).value(0); }
};

/// One connection, used on the thread that opened it. It never reconnects: after `ConnectionLost`, open another.
/// Statements run inside a `Transaction`.
class Connection {
public:
    /// Never creates a database.
    static std::unique_ptr<Connection> open(const Address& address, Access access, const Deadlines& deadlines = {});

    Connection(Engine engine, Access access) : m_engine(engine), m_access(access) {}
    virtual ~Connection() = default;
    Q_DISABLE_COPY_MOVE(Connection)

    Engine engine() const { return m_engine; }
    Access access() const { return m_access; }
    /// "SQLite", "PostgreSQL", "MariaDB" or "MySQL".
    virtual QString product() const = 0;
    /// Asks that the running statement end with `Cancelled`. Callable from any thread; never waits.
    virtual void cancel() = 0;
    /// The most bytes that the server takes in one statement, where a row can outgrow that.
    virtual std::optional<qint64> largestStatement() const { return {}; }

    /// Outside a transaction: waits up to `limit`, and returns whether another client may have changed something.
    /// On PostgreSQL that takes a NOTIFY on the channel.
    virtual bool waitForChange(const char* /*channel*/, Duration limit)
    {
        std::this_thread::sleep_for(limit);
        return true;
    }
    /// Outside a transaction: runs one statement of the project's own as a whole transaction, in one round trip.
    virtual Rows runAlone(const Sql& statement) { return run(statement); }
    /// Whether the server is already known to have closed the connection. It asks the server nothing.
    virtual bool hasHungUp() const { return false; }
    /// Outside a transaction: lets a SQLite file be read while it is written.
    virtual void useWriteAheadLog() {}
    /// As above; and a new file shrinks as rows go. A crash of the program loses nothing, a power cut the last commits.
    virtual void favourFrequentWrites() {}

protected:
    friend class Transaction;
    virtual void limitStatements(Duration /*limit*/) {}
    virtual void begin(Access access) = 0;
    virtual Rows run(const Sql& statement) = 0;
    virtual std::optional<Rows> runWithStorageClasses(const Sql&) { return {}; }
    /// For a definition that may hold statements of its own, as a trigger does.
    virtual Rows runVerbatim(const QString& statement) { return run(statement); }
    /// Ends or marks a transaction.
    virtual void control(const char* statement) { run(statement); }

private:
    Engine m_engine;
    Access m_access;
};

/// Reading sees one snapshot and the server refuses writes; writing is READ COMMITTED. Rolls back unless committed.
class Transaction {
public:
    Transaction(Connection& connection, Access access);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    Engine engine() const { return m_connection.engine(); }
    /// Runs exactly one statement. Select times and floating-point numbers through `Dialect::exact`.
    Rows run(const Sql& statement);
    /// For the project's own DDL and pragmas, which `run` refuses. Never give it text from outside.
    Rows runTrusted(const Sql& statement);
    /// For a query of the project's own on SQLite: gives every cell exactly, with its kind, and with no cast to slow it
    /// down. Empty where that cannot be done.
    std::optional<Rows> runWithStorageClasses(const Sql& query) { return m_connection.runWithStorageClasses(query); }
    /// Keeps what `work` did only if it returns true.
    bool allOrNothing(const std::function<bool()>& work);
    /// For a query that we can do without: the transaction outlives its failure. Still throws if the connection
    /// is gone or the query was cancelled.
    Result<Rows> tryRun(const Sql& query);
    /// From here to its end, the limit on each statement and on the time between two. Not on MySQL.
    void limitStatements(Duration limit) { m_connection.limitStatements(std::max<Duration>(limit, 1ms)); }
    void commit();

private:
    Connection& m_connection;
    bool m_open = false;
};

} // namespace qs::db
