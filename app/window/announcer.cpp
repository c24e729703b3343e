#include "app/window/announcer.h"

#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/workspace/alerting/alerts.h"

namespace qs {

namespace {

constexpr Duration snoozeSpan = 1h;
/// A finding that comes back within this time was announced already.
constexpr Duration announcedFor = 5min;
constexpr qsizetype mostLines = 4;
/// One poll that fails is not worth a notification.
constexpr Duration briefOutage = 30s;

QList<Finding> criticalAndNotSilenced(const Monitor& monitor)
{
    QList<Finding> findings = monitor.isSnapshot() ? QList<Finding>() : SourceGlance::of(monitor).problems();
    findings.removeIf([&](const Finding& each) {
        return each.severity != Severity::Critical || monitor.silenceOf(each) ||
               (each.kind == FindingKind::SourceUnreachable && monitor.overdue() < briefOutage);
    });
    return findings;
}

} // namespace

Announcer::Announcer(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace.alerts(), &Alerts::storedChanged, this, &Announcer::reviewAll);
}

void Announcer::reviewAll()
{
    const Instant now = m_workspace.alerts().now();
    m_announced.removeIf([now](decltype(m_announced)::iterator each) { return now - *each > announcedFor; });
    qsizetype count = 0;
    for (Monitor* monitor : m_workspace.monitors()) {
        const QList<Finding> findings = criticalAndNotSilenced(*monitor);
        count += findings.size();
        announce(monitor, findings);
    }
    if (std::exchange(m_activeCount, count) != count)
        emit activeCountChanged();
}

void Announcer::announce(Monitor* monitor, const QList<Finding>& findings)
{
    const Alerts& alerts = m_workspace.alerts();
    const QString& source = monitor->config().name;
    if (!alerts.stored().toldByAWatcher.contains(source))
        return;
    Notification notification{monitor};
    QStringList titles;
    for (const Finding& finding : findings) {
        if (!m_announced.contains({source, finding.key()})) {
            notification.findingKeys << finding.key();
            titles << finding.title.text();
        }
        m_announced.insert({source, finding.key()}, alerts.now());
    }
    if (titles.isEmpty() || alerts.stored().toldByAWatcher.value(source))
        return;
    notification.title = Tr::tr("%1: %Ln critical {finding|findings}", nullptr, titles.size()).arg(source);
    notification.body = titles.mid(0, mostLines).join('\n');
    emit raised(notification);
}

void Announcer::snooze(const Notification& notification)
{
    if (!notification.monitor || notification.findingKeys.isEmpty())
        return;
    Alerts& alerts = m_workspace.alerts();
    alerts.change([source = notification.monitor->config().name, keys = notification.findingKeys,
                   at = alerts.now()](AlertStore& store) {
        for (const QString& key : keys)
            store.addSilence({.source = source, .finding = key, .until = at + snoozeSpan, .reason = Tr::tr("Snoozed")},
                             at);
    });
}

void Announcer::snoozeAll()
{
    for (Monitor* monitor : m_workspace.monitors()) {
        Notification all{monitor};
        for (const Finding& finding : criticalAndNotSilenced(*monitor))
            all.findingKeys << finding.key();
        snooze(all);
    }
}

} // namespace qs
