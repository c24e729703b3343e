#pragma once

#include "model/alerts/receiver.h"
#include "model/db/connection.h"
#include "model/db/file_lock.h"
#include "model/domain/rules/silence.h"

namespace qs {

/// An alert that has been raised and not resolved.
struct FiringAlert {
    Alert alert;
    /// The names of those that have been sent it, or will be.
    QStringList receivers;
    /// Those of them that have not taken it yet.
    QStringList awaited;
};

/// An alert on its way to one receiver.
struct Delivery {
    qint64 number = 0;
    Alert alert;
    int attempts = 0;
    Instant nextTry;
};

struct ReceiverBacklog {
    qint64 waiting = 0;
    QString problem;
};

/// Silences, receivers, the alerts that fire, and those that wait for a receiver. Several processes can share the file;
/// each thread needs its own object.
class AlertStore {
public:
    /// For each receiver. Beyond it the oldest are dropped.
    static constexpr qint64 mostWaiting = 10'000;
    static constexpr Duration longestSilence = std::chrono::days(366);

    explicit AlertStore(const QString& path);

    /// Those that have not expired, the soonest to end first.
    QList<Silence> silences(Instant now);
    /// Returns it with its id and its author.
    Silence addSilence(Silence silence, Instant now);
    /// Throws if there is none.
    void removeSilence(qint64 id);

    QList<Receiver> receivers();
    void addReceiver(const Receiver& receiver);
    /// Also drops what waits for it. Throws if there is none.
    void removeReceiver(const QString& name);

    /// An empty name means every source.
    QList<FiringAlert> firing(const QString& source = {});
    /// Notes the alert as firing for `told`, or as over, and queues it for `sendTo`: both or neither.
    void raise(const Alert& alert, const QStringList& told, const QStringList& sendTo);

    /// The one to try first. Those of one finding keep their order.
    std::optional<Delivery> nextDelivery(const QString& receiver);
    void delivered(qint64 number);
    /// With `all`, the receiver gets nothing else until then either.
    void postpone(const Delivery& delivery, const QString& problem, bool all);
    QMap<QString, ReceiverBacklog> backlogs();

    /// Whoever holds this lock raises that source's alerts.
    static std::unique_ptr<db::FileLock> lockSource(const QString& path, const QString& source);
    /// Held by a watcher that has receivers for that source, so that the window need not tell of it too.
    static std::unique_ptr<db::FileLock> lockTelling(const QString& path, const QString& source);
    static std::unique_ptr<db::FileLock> lockReceiver(const QString& path, const QString& receiver);

private:
    db::Rows read(const db::Sql& query);
    /// Returns the number that the last of them selects, or else how many rows it changed.
    qint64 write(const QList<db::Sql>& statements);

    std::unique_ptr<db::Connection> m_connection;
};

} // namespace qs
