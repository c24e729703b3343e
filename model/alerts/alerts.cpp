#include "model/alerts/alerts.h"

#include "model/domain/core/tr.h"

namespace qs {

namespace {

constexpr qsizetype mostLines = 4;

QList<Finding> criticalAndAwake(const Monitor& monitor)
{
    QList<Finding> findings =
        monitor.assessment() && !monitor.isSnapshot() ? monitor.assessment()->findings : QList<Finding>();
    findings.removeIf(
        [&](const Finding& each) { return each.severity != Severity::Critical || monitor.isSnoozed(each.key()); });
    return findings;
}

} // namespace

void Alerts::Alert::snooze() const
{
    for (const QString& key : monitor ? findingKeys : QStringList())
        monitor->snooze(key, snoozeSpan);
}

void Alerts::forget(Monitor* monitor)
{
    m_monitors.removeOne(monitor);
    m_announced.remove(monitor);
    recount();
}

void Alerts::watch(Monitor* monitor)
{
    m_monitors << monitor;
    connect(monitor, &Monitor::updated, this, [this, monitor] { review(monitor); });
    connect(monitor, &Monitor::snoozeChanged, this, &Alerts::recount);
}

void Alerts::review(Monitor* monitor)
{
    const Instant now = monitor->clock().now();
    QHash<QString, Instant>& announced = m_announced[monitor];
    announced.removeIf([&](QHash<QString, Instant>::iterator each) { return now - *each > memory; });
    Alert alert{monitor};
    QStringList titles;
    for (const Finding& finding : criticalAndAwake(*monitor)) {
        if (!announced.contains(finding.key())) {
            alert.findingKeys << finding.key();
            titles << finding.title.text();
        }
        announced.insert(finding.key(), now);
    }
    recount();
    if (titles.isEmpty())
        return;
    alert.title = Tr::tr("%1: %Ln critical {finding|findings}", nullptr, titles.size()).arg(monitor->config().name);
    alert.body = titles.mid(0, mostLines).join('\n');
    emit raised(alert);
}

void Alerts::recount()
{
    qsizetype count = 0;
    for (const Monitor* monitor : m_monitors)
        count += criticalAndAwake(*monitor).size();
    if (std::exchange(m_activeCount, count) != count)
        emit activeCountChanged();
}

void Alerts::snoozeAll()
{
    for (Monitor* monitor : m_monitors) {
        for (const Finding& finding : criticalAndAwake(*monitor))
            monitor->snooze(finding.key(), snoozeSpan);
    }
}

} // namespace qs
