#pragma once

#include "model/alerts/receiver.h"
#include "model/db/connection.h"
#include "model/db/files/file_lock.h"
#include "model/domain/records/silence.h"

namespace qs {

/// An alert that has been raised and not resolved.
struct FiringAlert {
    Alert alert;
    /// The names of the receivers that have been sent it, or will be.
    QStringList receivers;
    /// Those of them that have not taken it yet.
    QStringList awaited;
};

/// An alert on its way to one receiver.
struct Delivery {
    /// Zero while it is not on disk.
    qint64 number = 0;
    Alert alert;
    int attempts = 0;
    Instant nextTry;
    /// The receiver gets nothing else until then either.
    bool holdsAll = false;
};

/// An alert, and the name of the receiver that is to get it.
using AddressedAlert = std::pair<QString, Alert>;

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
    /// Its URL is now kept at `receiver.path`.
    void moveReceiver(const Receiver& receiver);
    /// Also drops what waits for it. Throws if there is none.
    void removeReceiver(const QString& name);

    /// An empty name means every source.
    QList<FiringAlert> firing(const QString& source = {});
    /// Notes the alert as firing for `told`, or as over, and queues what is to be sent: both or neither.
    void raise(const Alert& alert, const QStringList& told, const QList<AddressedAlert>& toSend);
    void queue(const AddressedAlert& toSend);
    /// Stores firing alerts anew whose ids were not filtered.
    void filterIds();
    /// Throws if an alert could not be written now. It changes nothing.
    void checkWritable();

    /// Those with a higher number than `after`, oldest first.
    QList<Delivery> deliveries(const QString& receiver, qint64 after);
    void delivered(qint64 number);
    void postpone(const Delivery& delivery, const QString& problem);
    QMap<QString, ReceiverBacklog> backlogs();

    /// Whoever holds this lock raises that source's alerts.
    static std::unique_ptr<db::FileLock> lockSource(const QString& path, const QString& source);
    /// Held by a watcher that has receivers, so that the window leaves that source's alerts to it.
    static std::unique_ptr<db::FileLock> lockTelling(const QString& path, const QString& source);
    static std::unique_ptr<db::FileLock> lockReceiver(const QString& path, const QString& receiver);

private:
    std::unique_ptr<db::Connection> m_connection;
};

} // namespace qs
