#pragma once

#include "model/workspace/workspace.h"

namespace qs {

/// Tells which critical findings are news for the desktop, and snoozes them.
class Announcer : public QObject {
    Q_OBJECT

public:
    struct Notification {
        QPointer<Monitor> monitor;
        QStringList findingKeys;
        /// Plain text. It may show on a locked screen, so it quotes no evidence.
        QString title;
        QString body;
    };

    explicit Announcer(Workspace& workspace);

    /// Critical findings that are not silenced.
    qsizetype activeCount() const { return m_activeCount; }
    void snooze(const Notification& notification);
    void snoozeAll();

signals:
    void raised(const qs::Announcer::Notification& notification);
    void activeCountChanged();

private:
    void reviewAll();
    void announce(Monitor* monitor, const QList<Finding>& findings);

    Workspace& m_workspace;
    /// By source and key: when each was last seen, critical and not silenced.
    QHash<std::pair<QString, QString>, Instant> m_announced;
    qsizetype m_activeCount = 0;
};

} // namespace qs
