#include "model/db/migration.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

namespace qs::db {
namespace {

/// Each waits as long as the connection waits for any lock.
constexpr int mostLockWaits = 15;

void runMissingSteps(Connection& connection, const StoredFormat& format)
{
    // On SQLite a write transaction is itself the lock.
    Transaction transaction(connection, Access::ReadWrite);
    if (const char* lock =
            byEngine(connection.engine(), nullptr, "SELECT pg_advisory_xact_lock(1364415060, 0)", nullptr))
        transaction.run(lock);
    const int found = storedVersion(transaction, format);
    if (found == format.latest())
        return;
    for (const QStringList& step : format.steps.mid(found)) {
        for (const QString& statement : step)
            transaction.runTrusted(statement);
    }
    format.writeVersion(transaction, format.latest());
    transaction.commit();
}

} // namespace

StoredFormat fileFormat(const QString& path, qint32 applicationId, QList<QStringList> steps)
{
    const auto read = [path, applicationId](Transaction& transaction) {
        if (transaction.run("SELECT 1 FROM sqlite_master").rows.isEmpty())
            return 0;
        const qint64 version = transaction.runTrusted("PRAGMA user_version").scalar().toInteger();
        if (transaction.runTrusted("PRAGMA application_id").scalar().toInteger() != applicationId || version < 1)
            throw Error(ErrorKind::Storage, Tr::tr("%1 is some other database; move it away").arg(path));
        return static_cast<int>(version);
    };
    const auto write = [applicationId](Transaction& transaction, int version) {
        transaction.runTrusted("PRAGMA application_id = " + QString::number(applicationId));
        transaction.runTrusted("PRAGMA user_version = " + QString::number(version));
    };
    return {std::move(steps), read, write, path};
}

int storedVersion(Transaction& transaction, const StoredFormat& format)
{
    const int version = format.readVersion(transaction);
    if (version > format.latest())
        throw Error(ErrorKind::Unsupported,
                    Tr::tr("%1 was written by a newer QueueScope; upgrade this one").arg(format.name));
    return version;
}

void migrate(Connection& connection, const StoredFormat& format)
{
    for (int waits = 1;; ++waits) {
        try {
            if (Transaction reading(connection, Access::ReadOnly); storedVersion(reading, format) == format.latest())
                return;
            runMissingSteps(connection, format);
            return;
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Locked || waits == mostLockWaits)
                throw;
        }
    }
}

} // namespace qs::db
