#include "model/runtime/store/store.h"

#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"
#include "model/runtime/store/schema.h"

#include <QFileInfo>

namespace qs::runtime {

namespace {

bool breaksConnection(const Error& error)
{
    return error.kind() == ErrorKind::ConnectionLost || error.kind() == ErrorKind::Timeout;
}

} // namespace

RuntimeSettings::RuntimeSettings(const Settings& settings)
    : staleThreshold(settings.staleThreshold()),
      requeueTimeout(settings.duration(setting::requeueTimeout).value_or(10min)), minTtl(settings.minTtl()),
      retention(settings.retention()), retries(settings.number(setting::retries).value_or(3)),
      poolSize(settings.number(setting::poolSize).value_or(4)), maxWorkers(settings.workerLimit()),
      orphanCleanup(settings.isOn(setting::orphanCleanup)), selfHealing(settings.isOn(setting::selfHealing))
{
}

Duration RuntimeSettings::heartbeatInterval() const
{
    return std::clamp<Duration>(std::min(staleThreshold, requeueTimeout) / 5, 20ms, 1s);
}

Settings readStoredSettings(Txn& txn)
{
    Settings settings;
    // A setting from a later release, or one mistyped by hand, must not stop the workers.
    for (const db::Row& row : txn.run("SELECT name, value FROM qs_settings").rows)
        std::ignore = attempt([&] { settings.set(row[0].toString(), row[1].toString()); });
    return settings;
}

void storeSetting(Txn& txn, const QString& key, const QString& value)
{
    const QString name = key.trimmed().toLower();
    if (name == setting::timeZone || name == setting::queryBudget || name.startsWith("task.") ||
        name.startsWith("care-"))
        throw Error(ErrorKind::BadInput, Tr::tr("The runtime has no use for the setting %1").arg(key));
    Settings checked;
    checked.set(name, value);
    txn.run("DELETE FROM qs_settings WHERE name = " + sql(name));
    if (!checked.values().isEmpty())
        txn.run("INSERT INTO qs_settings VALUES " + tuple({sql(name), sql(checked.values().first())}));
}

db::Connection& Store::connection()
{
    if (!canHoldStore(m_access.address.engine))
        throw Error(ErrorKind::Unsupported,
                    Tr::tr("A runtime store is a SQLite file or a PostgreSQL database; MySQL is not supported"));
    if (!m_connection)
        m_connection = db::Connection::open(m_access.address, db::Access::ReadWrite, m_deadlines);
    return *m_connection;
}

void Store::setUp()
{
    const QFileInfo file(m_access.address.database);
    if (m_access.address.engine == db::Engine::Sqlite && !file.exists()) {
        if (!QFileInfo(file.path()).isDir())
            throw Error(ErrorKind::NotFound, Tr::tr("The folder %1 does not exist; check the path").arg(file.path()));
        db::createPrivateFile(file.filePath());
    }
    if (read(storeVersion) == 0)
        connection().useWriteAheadLog();
    db::migrate(connection(), storeFormat(m_access.address.engine));
}

void Store::requireExisting()
{
    if (read(storeVersion) == 0)
        throw Error(ErrorKind::UnknownSchema,
                    Tr::tr("%1 is not a runtime store; check the address").arg(m_access.address.toString()));
}

db::Rows Store::runAlone(const db::Sql& statement)
{
    // Once it has been sent, nobody can tell whether it is safe to send it again.
    if (m_connection && m_connection->hasHungUp())
        m_connection.reset();
    try {
        return connection().runAlone(statement);
    } catch (const Error& error) {
        if (breaksConnection(error))
            m_connection.reset();
        throw;
    }
}

void Store::run(db::Access access, const std::function<void(Txn&)>& work)
{
    for (bool reused = m_connection != nullptr;; reused = false) {
        bool begun = false;
        try {
            db::Transaction transaction(connection(), access);
            begun = true;
            Txn txn(transaction, m_access.clock.get());
            work(txn);
            transaction.commit();
            return;
        } catch (const Error& error) {
            const bool broken = breaksConnection(error);
            if (broken)
                m_connection.reset();
            // A connection that died while idle has done nothing, so trying again is safe.
            if (!broken || begun || !reused)
                throw;
        }
    }
}

} // namespace qs::runtime
