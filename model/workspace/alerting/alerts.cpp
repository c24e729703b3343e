#include "model/workspace/alerting/alerts.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include <QFileInfo>

namespace qs {

namespace {

constexpr qsizetype mostLines = 4;
/// One poll that fails is not worth a notification.
constexpr Duration briefOutage = 30s;

QList<Finding> criticalAndLoud(const Monitor& monitor)
{
    QList<Finding> findings = monitor.isSnapshot() ? QList<Finding>() : SourceGlance::of(monitor).problems();
    findings.removeIf([&](const Finding& each) {
        return each.severity != Severity::Critical || monitor.silenceOf(each) ||
               (each.kind == FindingKind::SourceUnreachable && monitor.overdue() < briefOutage);
    });
    return findings;
}

QStringList findingKeysOf(const QList<Finding>& findings)
{
    QStringList keys;
    for (const Finding& finding : findings)
        keys << finding.key();
    return keys;
}

} // namespace

Alerts::Alerts(QString storePath, std::shared_ptr<const Clock> clock, Duration rereadEvery)
    : m_storePath(std::move(storePath)), m_clock(std::move(clock))
{
    m_rereadTimer.setSingleShot(true);
    m_rereadTimer.setInterval(std::chrono::ceil<std::chrono::milliseconds>(rereadEvery));
    connect(&m_rereadTimer, &QTimer::timeout, this, &Alerts::reread);
    reread();
}

void Alerts::reread()
{
    const auto read = [path = m_storePath, at = now()] {
        if (!QFileInfo::exists(path))
            return Stored();
        AlertStore store(path);
        Stored all{store.silences(at), store.receivers(), store.backlogs()};
        for (const FiringAlert& each : store.firing())
            all.firing.insert(each.alert.id(), each);
        return all;
    };
    m_executor.run(read, this, [this](const Result<Stored>& latest) {
        m_stored = latest.value_or(m_stored);
        m_hasRead = true;
        if (const QString trouble = latest ? QString() : latest.error().message();
            std::exchange(m_problem, trouble) != trouble && !latest)
            emit problem(trouble);
        handOutSilences();
        // A source whose poll hangs emits no update, so it is reviewed here.
        for (Monitor* monitor : std::as_const(m_monitors)) {
            if (monitor->isOutdated() || !monitor->assessment())
                review(monitor);
        }
        recount();
        emit storedChanged();
        m_rereadTimer.start();
    });
}

void Alerts::handOutSilences()
{
    for (Monitor* monitor : std::as_const(m_monitors)) {
        QList<Silence> own = m_stored.silences;
        own.removeIf([&](const Silence& each) { return each.source != monitor->config().name; });
        monitor->setSilences(own);
    }
}

void Alerts::change(std::function<void(AlertStore&)> work, QObject* receiver, Monitor::Reply<void> reply)
{
    m_executor.run(
        [path = m_storePath, work = std::move(work)] {
            AlertStore store(path);
            work(store);
        },
        this,
        [this, asker = QPointer(receiver), reply = std::move(reply)](const Result<void>& changed) {
            if (asker)
                reply(changed);
            else if (!changed)
                emit problem(changed.error().message());
        });
    reread();
}

void Alerts::snooze(const Notification& notification)
{
    if (!notification.monitor || notification.findingKeys.isEmpty())
        return;
    change([source = notification.monitor->config().name, keys = notification.findingKeys,
            at = now()](AlertStore& store) {
        for (const QString& key : keys)
            store.addSilence({.source = source, .finding = key, .until = at + snoozeSpan, .reason = Tr::tr("Snoozed")},
                             at);
    });
}

void Alerts::snoozeAll()
{
    for (Monitor* monitor : std::as_const(m_monitors))
        snooze({monitor, findingKeysOf(criticalAndLoud(*monitor))});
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
    handOutSilences();
    connect(monitor, &Monitor::updated, this, [this, monitor] {
        review(monitor);
        recount();
    });
}

void Alerts::review(Monitor* monitor)
{
    QHash<QString, Instant>& announced = m_announced[monitor];
    announced.removeIf([at = now()](QHash<QString, Instant>::iterator each) { return at - *each > memory; });
    Notification notification{monitor};
    QStringList titles;
    for (const Finding& finding : m_hasRead ? criticalAndLoud(*monitor) : QList<Finding>()) {
        if (!announced.contains(finding.key())) {
            notification.findingKeys << finding.key();
            titles << finding.title.text();
        }
        announced.insert(finding.key(), now());
    }
    if (titles.isEmpty())
        return;
    notification.title =
        Tr::tr("%1: %Ln critical {finding|findings}", nullptr, titles.size()).arg(monitor->config().name);
    notification.body = titles.mid(0, mostLines).join('\n');
    // A running `watch` holds this lock, and sends the source's alerts itself.
    const auto watchIsRunning = [path = m_storePath, source = monitor->config().name] {
        return !AlertStore::lockTelling(path, source)->held();
    };
    m_executor.run(watchIsRunning, monitor, [this, notification](const Result<bool>& running) {
        if (!running.value_or(false))
            emit raised(notification);
    });
}

void Alerts::recount()
{
    qsizetype count = 0;
    for (const Monitor* monitor : std::as_const(m_monitors))
        count += criticalAndLoud(*monitor).size();
    if (std::exchange(m_activeCount, count) != count)
        emit activeCountChanged();
}

} // namespace qs
