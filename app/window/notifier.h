#pragma once

#include "app/window/announcer.h"

#include <QDBusConnection>
#include <QMenu>
#include <QSystemTrayIcon>

namespace qs {

/// Brings alerts to the desktop: a notification with Show and Snooze, and a mark on the tray icon.
class Notifier : public QObject {
    Q_OBJECT

public:
    Notifier(Workspace& workspace, QWidget& window, QDBusConnection bus = QDBusConnection::sessionBus());

    const QSystemTrayIcon& tray() const { return m_tray; }

private slots:
    void takeAction(uint id, const QString& action);

private:
    void notify(const Announcer::Notification& alert);
    void markTray();
    void raiseWindow();

    Workspace& m_workspace;
    QWidget& m_window;
    QDBusConnection m_bus;
    Announcer m_announcer;
    QMenu m_menu;
    QAction* m_snooze;
    QSystemTrayIcon m_tray;
    /// By the desktop's number for each notification.
    QMap<uint, Announcer::Notification> m_shown;
};

} // namespace qs
