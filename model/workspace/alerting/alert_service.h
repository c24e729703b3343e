#pragma once

#include "model/alerts/alert_sender.h"
#include "model/alerts/alert_tracker.h"
#include "model/workspace/alerting/incident_snapshots.h"
#include <map>

namespace qs {

/// Turns what monitors find into alerts, and has them sent. They are kept on disk, or in memory while that cannot be
/// written. For a thread with an event loop and no window.
class AlertService : public QObject {
    Q_OBJECT

public:
    struct Setup {
        QString storePath;
        QString snapshotFolder;
        qint64 snapshotBytes = 0;
        Duration alertAfter{};
        /// Beside those that are saved.
        QList<Receiver> receivers;
    };

    explicit AlertService(Setup setup);
    ~AlertService() override;
    Q_DISABLE_COPY_MOVE(AlertService)

    void watch(Monitor* monitor);
    /// Resolves the source's alerts, which would otherwise fire for ever.
    void forget(const Monitor* monitor);
    /// The same for the sources that were removed while no watcher ran.
    void resolveAllBut(const QStringList& sources);

    QStringList receiverNames() const;
    qint64 waitingFor(const QString& receiver) const;
    /// Why alerts cannot be kept on disk; empty if they can.
    const QString& problem() const { return m_problem; }

signals:
    /// A line for whoever reads the program's output.
    void happened(const QString& text);

private:
    struct Watched {
        QString name;
        /// As its alerts have it.
        QString toldName;
        AlertTracker tracker;
        /// This watcher is the one that raises its alerts.
        bool owned = false;
        std::unique_ptr<db::FileLock> ownership;
        std::unique_ptr<db::FileLock> telling;
        /// By the alert's `findingKey`.
        QMap<QString, FiringAlert> firing;
        /// By the steady clock.
        Duration polledAt{};
        bool awaitsSnapshot = false;
    };

    void tick();
    void followStore(AlertStore& store);
    void review(Monitor& monitor);
    /// Returns whether this watcher is the one that raises that source's alerts.
    bool takeOver(Watched& watched);
    void tell(Watched& watched, const Finding& finding, const Monitor& monitor);
    void resolve(FiringAlert firing);
    /// Notes the alert as firing or as over, and has `toSend` sent.
    void raise(const FiringAlert& firing, const QList<AddressedAlert>& toSend);
    void keepAlertmanagersFiring();
    /// Returns whether it worked, and tells of a failure.
    bool withStore(const std::function<void(AlertStore&)>& work);
    void saveUnsaved();
    void followReceivers();

    Setup m_setup;
    std::optional<AlertStore> m_store;
    /// The latest state of each alert that the store has not taken, by its id.
    QMap<QString, FiringAlert> m_unsaved;
    QList<Receiver> m_savedReceivers;
    IncidentSnapshots m_snapshots;
    std::map<Monitor*, Watched, std::less<>> m_watched;
    std::map<QString, std::unique_ptr<AlertSender>> m_senders;
    QList<Silence> m_silences;
    QMap<QString, ReceiverBacklog> m_backlogs;
    QString m_problem;
    QTimer m_timer;
};

} // namespace qs
