#pragma once

#include "model/alerts/alert_sender.h"
#include "model/alerts/alert_tracker.h"
#include "model/workspace/incident_snapshots.h"
#include <map>

namespace qs {

/// Turns what monitors find into alerts on disk, and has them sent. For a thread with an event loop and no window.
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
    /// Resolves its alerts: nobody would otherwise.
    void forget(const Monitor* monitor);
    /// The same for the sources that were removed while no watcher ran.
    void resolveAllBut(const QStringList& sources);

    QStringList receiverNames() const;
    const QMap<QString, ReceiverBacklog>& backlogs() const { return m_backlogs; }
    /// Why alerts cannot be kept on disk; empty if they can.
    const QString& problem() const { return m_problem; }

signals:
    /// A line for whoever reads the program's output.
    void happened(const QString& text);

private:
    struct Watched {
        QString name;
        AlertTracker tracker;
        std::unique_ptr<db::FileLock> ownership;
        std::unique_ptr<db::FileLock> telling;
        /// By the finding's key.
        QMap<QString, FiringAlert> firing;
        /// By the steady clock.
        Duration polledAt{};
        bool awaitsSnapshot = false;
    };

    void tick();
    void followStore();
    void review(Monitor& monitor);
    /// Returns whether this watcher is the one that raises that source's alerts.
    bool takeOver(Watched& watched);
    void tell(Watched& watched, const Finding& finding, const Monitor& monitor);
    void resolve(FiringAlert firing);
    void guarded(const std::function<void()>& work);

    Setup m_setup;
    AlertStore m_store;
    IncidentSnapshots m_snapshots;
    std::map<Monitor*, Watched, std::less<>> m_watched;
    std::map<QString, std::unique_ptr<AlertSender>> m_senders;
    QList<Silence> m_silences;
    QMap<QString, ReceiverBacklog> m_backlogs;
    QString m_problem;
    QTimer m_timer;
};

} // namespace qs
