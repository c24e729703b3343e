#include "model/workspace/alert_service.h"
#include "model/domain/core/tr.h"

namespace qs {

AlertService::AlertService(Setup setup)
    : m_setup(std::move(setup)), m_store(m_setup.storePath), m_snapshots(m_setup.snapshotFolder, m_setup.snapshotBytes)
{
    connect(&m_timer, &QTimer::timeout, this, &AlertService::tick);
    connect(&m_snapshots, &IncidentSnapshots::ended, this, [this](const QString& source, const QString& trouble) {
        emit happened(source + ": " +
                      (trouble.isEmpty() ? Tr::tr("Saved the snapshot %1").arg(m_snapshots.pathOf(source))
                                         : Tr::tr("No snapshot was saved: %1").arg(trouble)));
        tick();
    });
    followStore();
    m_timer.start(1s);
}

AlertService::~AlertService()
{
    for (const auto& [name, sender] : m_senders)
        sender->askToStop();
}

void AlertService::guarded(const std::function<void()>& work)
{
    const auto done = attempt(work);
    if (const QString trouble = done ? QString() : done.error().message();
        std::exchange(m_problem, trouble) != trouble && !done)
        emit happened(Tr::tr("Alerts cannot be kept, and so are not sent: %1").arg(trouble));
}

void AlertService::followStore()
{
    m_silences = m_store.silences(Clock().now());
    m_backlogs = m_store.backlogs();
    const QList<Receiver> wanted = m_store.receivers() + m_setup.receivers;
    std::erase_if(m_senders, [&](const auto& each) { return !wanted.contains(each.second->receiver()); });
    const auto report = [this](const QString& text) {
        QMetaObject::invokeMethod(this, [this, text] { emit happened(text); }, Qt::QueuedConnection);
    };
    for (const Receiver& receiver : wanted) {
        if (!m_senders.contains(receiver.name))
            m_senders.emplace(receiver.name, std::make_unique<AlertSender>(m_setup.storePath, receiver, report));
    }
}

QStringList AlertService::receiverNames() const
{
    QStringList names;
    for (const auto& [name, sender] : m_senders)
        names << name;
    return names;
}

void AlertService::tick()
{
    guarded([this] {
        followStore();
        for (auto& [monitor, watched] : m_watched) {
            // One that hangs ends no poll, so time alone must move it on.
            const bool hangs = !monitor->error() && monitor->overdue() > 0s && SourceGlance::of(*monitor).trouble;
            watched.polledAt = hangs ? monitor->clock().steady() : watched.polledAt;
            if (hangs || watched.awaitsSnapshot)
                review(*monitor);
        }
    });
}

void AlertService::watch(Monitor* monitor)
{
    m_watched.emplace(monitor, Watched{monitor->config().name, AlertTracker(m_setup.alertAfter)});
    connect(monitor, &Monitor::updated, this, [this, monitor] {
        m_watched.at(monitor).polledAt = monitor->clock().steady();
        guarded([&] { review(*monitor); });
    });
}

void AlertService::forget(const Monitor* monitor)
{
    const auto found = m_watched.find(monitor);
    if (found == m_watched.end())
        return;
    monitor->disconnect(this);
    guarded([&] { std::ranges::for_each(found->second.firing, std::bind_front(&AlertService::resolve, this)); });
    m_snapshots.forget(found->second.name);
    m_watched.erase(found);
}

void AlertService::resolveAllBut(const QStringList& sources)
{
    guarded([&] {
        for (const FiringAlert& each : m_store.firing()) {
            if (!sources.contains(each.alert.source) &&
                AlertStore::lockSource(m_setup.storePath, each.alert.source)->held())
                resolve(each);
        }
    });
}

bool AlertService::takeOver(Watched& watched)
{
    if (!watched.ownership || !watched.ownership->held()) {
        const bool first = !watched.ownership;
        auto lock = AlertStore::lockSource(m_setup.storePath, watched.name);
        for (const FiringAlert& each : lock->held() ? m_store.firing(watched.name) : QList<FiringAlert>())
            watched.firing.insert(each.alert.findingKey(), each);
        watched.ownership = std::move(lock);
        if (!watched.ownership->held() && first)
            emit happened(watched.name + ": " +
                          Tr::tr("Another watcher raises its alerts; this one takes over if that ends"));
    }
    if (m_senders.empty() || !watched.ownership->held())
        watched.telling.reset();
    else if (!watched.telling || !watched.telling->held())
        watched.telling = AlertStore::lockTelling(m_setup.storePath, watched.name);
    return watched.ownership->held();
}

void AlertService::review(Monitor& monitor)
{
    Watched& watched = m_watched.at(&monitor);
    QList<Silence> silences = m_silences;
    silences.removeIf([&](const Silence& each) { return each.source != watched.name; });
    monitor.setSilences(silences);
    if (monitor.isSnapshot() || !takeOver(watched))
        return;
    QMap<QString, bool> told;
    for (const auto& [key, each] : std::as_const(watched.firing).asKeyValueRange())
        told.insert(key, each.alert.measured);
    const auto verdicts = watched.tracker.review(
        SourceGlance::of(monitor), told, [&](const Finding& each) { return monitor.silenceOf(each).has_value(); },
        watched.polledAt);

    QStringList newlyCritical = verdicts.critical;
    newlyCritical.removeIf(
        [&](const QString& key) { return watched.firing.value(key).alert.severity == Severity::Critical; });
    if (!newlyCritical.isEmpty())
        m_snapshots.begin(monitor, newlyCritical);
    watched.awaitsSnapshot = false;
    for (const Finding& finding : verdicts.ripe) {
        if (newlyCritical.contains(finding.key()) && m_snapshots.isWorthWaitingFor(watched.name))
            watched.awaitsSnapshot = true;
        else
            tell(watched, finding, monitor);
    }
    for (const QString& key : verdicts.ended) {
        resolve(watched.firing.value(key));
        watched.firing.remove(key);
    }
}

void AlertService::tell(Watched& watched, const Finding& finding, const Monitor& monitor)
{
    const auto known = watched.firing.constFind(finding.key());
    const bool news = known == watched.firing.cend() || finding.severity < known->alert.severity;
    FiringAlert firing = known == watched.firing.cend() ? FiringAlert() : *known;
    QStringList sendTo = receiverNames();
    // A receiver that was added since hears of what is still firing.
    sendTo.removeIf([&](const QString& name) { return !news && firing.receivers.contains(name); });
    if (!news && sendTo.isEmpty())
        return;
    if (news) {
        const Instant since = firing.alert.kind.isEmpty() ? Instant::max() : firing.alert.since;
        firing.alert = Alert::of(finding, watched.name, monitor.config().inCommands(), monitor.clock().now());
        firing.alert.since = std::min(since, firing.alert.since);
        firing.alert.snapshot = finding.severity == Severity::Critical ? m_snapshots.pathOf(watched.name) : QString();
    }
    firing.receivers << sendTo;
    firing.receivers.removeDuplicates();
    m_store.raise(firing.alert, firing.receivers, sendTo);
    watched.firing.insert(finding.key(), firing);
    for (const auto& [name, sender] : m_senders)
        sender->wake();
    if (news)
        emit happened(watched.name + ": " + labelOf(finding.severity) + ": " + firing.alert.title);
}

void AlertService::resolve(FiringAlert firing)
{
    firing.alert.resolved = true;
    firing.alert.at = Clock().now();
    firing.receivers.removeIf([&](const QString& name) { return !m_senders.contains(name); });
    m_store.raise(firing.alert, {}, firing.receivers);
    for (const auto& [name, sender] : m_senders)
        sender->wake();
    emit happened(Tr::tr("Resolved: %1: %2").arg(firing.alert.source, firing.alert.title));
}

} // namespace qs
