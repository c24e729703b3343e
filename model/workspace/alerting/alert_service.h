#pragma once

#include "model/alerts/alert_sender.h"
#include "model/alerts/alert_tracker.h"
#include "model/workspace/alerting/alert_state.h"
#include "model/workspace/alerting/incident_snapshots.h"
#include <map>

namespace qs {

struct AlertSetup {
    static constexpr qint64 usualSnapshotMegabytes = 200;

    QString storePath;
    QString snapshotFolder;
    /// A window raises alerts only once a receiver is saved, and leaves them to a watcher while one runs.
    bool isWatcher = false;
    qint64 snapshotBytes = usualSnapshotMegabytes << 20;
    Duration alertAfter = 1min;
    /// Beside those that are saved.
    QList<Receiver> receivers;
};

/// Turns what monitors find into alerts, and has them sent. They are kept on disk, or in memory while that cannot be
/// written. Its calls wait for the disk, so `Alerts` makes them on a thread of their own.
class AlertService {
public:
    /// Each may be called on any thread.
    struct Listener {
        /// A line for whoever reads the program's output.
        std::function<void(const QString& text)> happened;
        std::function<void(const QString& receiver, const Alert& alert)> delivered;
    };

    AlertService(AlertSetup setup, std::shared_ptr<const Clock> clock, Listener listener);
    ~AlertService();
    Q_DISABLE_COPY_MOVE(AlertService)

    /// Follows the store, and what other programs do. Call it first, and then every second or two.
    AlertState tick();
    void review(const SourceReading& reading);
    /// Resolves the source's alerts, which would otherwise fire for ever.
    void forget(const QString& source);
    /// The same for the sources that were removed while nothing ran.
    void resolveAllBut(const QStringList& sources);

private:
    struct Watched {
        /// As its alerts have it.
        QString toldName;
        AlertTracker tracker;
        /// This program is the one that raises its alerts.
        bool owned = false;
        bool toldByAWatcher = false;
        std::unique_ptr<db::FileLock> ownership;
        std::unique_ptr<db::FileLock> telling;
        /// By the alert's `findingKey`. Empty unless it is owned.
        QMap<QString, FiringAlert> firing;
        /// Set while an alert waits for its snapshot.
        std::optional<SourceReading> unfinished;
    };

    void followStore();
    void followReceivers();
    void followOwnership(const QString& source, Watched& watched);
    void noteEndedSnapshots();
    void tell(Watched& watched, const AlertTracker::Verdict& verdict);
    void resolve(const FiringAlert& firing);
    void abandon(FiringAlert firing);
    bool reaches(const QString& receiver) const;
    /// Notes the alert as firing or as over, and has `toSend` sent.
    void raise(const FiringAlert& firing, const QList<AddressedAlert>& toSend);
    void keepAlertmanagersFiring();
    /// Returns whether it worked, and tells of a failure.
    bool withStore(const std::function<void(AlertStore&)>& work);
    void saveUnsaved();

    AlertSetup m_setup;
    std::shared_ptr<const Clock> m_clock;
    Listener m_listener;
    std::optional<AlertStore> m_store;
    QString m_storeIdentity;
    AlertState m_state;
    /// The latest state of each alert that the store has not taken, by its id.
    QMap<QString, FiringAlert> m_unsaved;
    IncidentSnapshots m_snapshots;
    std::map<QString, Watched> m_watched;
    std::map<QString, std::unique_ptr<AlertSender>> m_senders;
};

} // namespace qs
