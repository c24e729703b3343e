#pragma once

#include "model/sources/source_config.h"
#include "tests/support/database.h"

#include <QUuid>

namespace qs::test {

/// Writes Cadence's or Temporal's rows into SQL tables, with encoders that share no code with the product.
class EngineFixture {
public:
    enum class System { Cadence, Temporal };
    enum class State { Created, Running, Completed, Zombie };
    enum class Type { Timeout, UserTimer, Retention, Unknown };

    struct Run {
        QString workflow;
        int shard = 1;
        QString domain = "shop";
        QUuid id = QUuid::createUuid();
    };

    EngineFixture(System system, db::Engine engine);

    Database& database() { return m_database; }
    SourceConfig config();

    void addDomain(const QString& name, int clusters);
    /// Also makes it the workflow's current run. `chain` is its first run's id.
    void saveRun(const Run& run, State state, const QString& cron = {}, const QUuid& chain = {});
    /// Returns its id. With a blob, that is stored in place of the real one.
    QString addTimer(const Run& run, Type type, Duration dueIn, const std::optional<QByteArray>& blob = {});
    /// Temporal's timeout over a whole chain of runs.
    QString addChainTimer(const Run& firstRun);
    void addPendingUserTimer(const Run& run, const QString& id, bool hasRow);
    void addActivity(const Run& run, const QString& worker, Duration silence, Duration timeout = 1min,
                     const QByteArray& taskList = "orders");
    /// It has not started.
    void addWaitingActivity(const Run& run, Duration dueFor, int attempt = 1);
    /// One of Temporal's server processes.
    void addServer(int port, Duration silence);
    QString dump() const { return m_database.dump("timer_tasks"); }

private:
    db::Sql bytes(const QByteArray& content) const;
    db::Sql record(const QByteArray& blob) const;
    db::Sql time(Instant instant) const;
    db::Sql keyOf(const Run& run) const;
    QString insertTimer(int shard, Duration dueIn, const QByteArray& blob);
    QUuid idOf(const QString& domain) const;

    bool m_cadence;
    Database m_database;
    /// Timers are due counting from this, so that two can be due at the same instant.
    Instant m_began;
    qint64 m_lastTask = qint64{1} << 40;
};

/// Binary Thrift fields.
namespace thrift {
QByteArray number(int field, qint64 value, int size);
QByteArray string(int field, const QByteArray& value);
} // namespace thrift

namespace protobuf {
QByteArray number(int field, qint64 value);
QByteArray string(int field, const QByteArray& value);
} // namespace protobuf

} // namespace qs::test
