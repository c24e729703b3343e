#include "app/window/notifier.h"

#include "model/domain/core/tr.h"
#include "views/kit/appearance/theme.h"

#include <QApplication>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QPainter>

namespace qs {

namespace {

constexpr auto service = "org.freedesktop.Notifications";
constexpr auto objectPath = "/org/freedesktop/Notifications";
constexpr uchar criticalUrgency = 2;
constexpr qsizetype mostRemembered = 100;

/// The tray icon. When marked it is red and has a square, so that it does not rely on colour alone.
QIcon iconFor(bool marked)
{
    QPixmap image(64, 64);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::color(marked ? "dangerFill" : "primaryFill"));
    painter.drawRoundedRect(2, 2, 60, 60, 14, 14);
    painter.setPen(QPen(theme::color("onFill"), 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygon({{10, 36}, {20, 36}, {26, 18}, {35, 50}, {41, 36}, {54, 36}}));
    if (marked)
        painter.fillRect(41, 9, 15, 15, theme::color("onFill"));
    painter.end();
    return image;
}

} // namespace

Notifier::Notifier(Workspace& workspace, QWidget& window, QDBusConnection bus)
    : m_workspace(workspace), m_window(window), m_bus(std::move(bus)), m_announcer(workspace),
      m_snooze(m_menu.addAction(Tr::tr("Snooze these findings for an hour"), &m_announcer, &Announcer::snoozeAll))
{
    m_menu.addAction(Tr::tr("Show QueueScope"), this, &Notifier::raiseWindow);
    m_tray.setContextMenu(&m_menu);
    markTray();
    m_tray.show();
    connect(&m_tray, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            raiseWindow();
    });
    connect(&m_announcer, &Announcer::raised, this, &Notifier::notify);
    connect(&m_announcer, &Announcer::activeCountChanged, this, &Notifier::markTray);
    m_bus.connect(service, objectPath, service, "ActionInvoked", this, SLOT(takeAction(uint, QString)));
}

void Notifier::markTray()
{
    const qsizetype count = m_announcer.activeCount();
    m_tray.setIcon(iconFor(count > 0));
    m_window.setWindowIcon(m_tray.icon());
    m_tray.setToolTip(count > 0 ? Tr::tr("QueueScope: %Ln critical {finding|findings}", nullptr, count) : "QueueScope");
    m_snooze->setEnabled(count > 0);
}

void Notifier::notify(const Announcer::Notification& alert)
{
    QApplication::alert(&m_window);
    QDBusMessage call = QDBusMessage::createMethodCall(service, objectPath, service, "Notify");
    // Desktops read the body as markup, and the title as it is.
    call << "QueueScope" << uint{0} << "dialog-error" << alert.title << alert.body.toHtmlEscaped()
         << QStringList{"default", Tr::tr("Show"), "snooze", Tr::tr("Snooze for an hour")}
         << QVariantMap{{"urgency", QVariant::fromValue(criticalUrgency)}} << -1;
    const QDBusPendingCall pending = m_bus.asyncCall(call);
    const auto settle = [this, alert, pending] {
        if (const QDBusPendingReply<uint> id = pending; id.isValid())
            m_shown.insert(id.value(), alert);
        else
            m_tray.showMessage(alert.title, alert.body, QSystemTrayIcon::Critical);
        if (m_shown.size() > mostRemembered)
            m_shown.erase(m_shown.begin());
    };
    // Without a bus the call finishes at once, and a watcher would never report that.
    if (pending.isFinished()) {
        settle();
        return;
    }
    auto* watcher = new QDBusPendingCallWatcher(pending, this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, settle);
    connect(watcher, &QDBusPendingCallWatcher::finished, watcher, &QObject::deleteLater);
}

void Notifier::takeAction(uint id, const QString& action)
{
    const Announcer::Notification alert = m_shown.take(id);
    if (!alert.monitor)
        return;
    if (action == "snooze") {
        m_announcer.snooze(alert);
        return;
    }
    emit m_workspace.opened(alert.monitor);
    raiseWindow();
}

void Notifier::raiseWindow()
{
    m_window.setWindowState(m_window.windowState() & ~Qt::WindowMinimized);
    m_window.raise();
    m_window.activateWindow();
}

} // namespace qs
