#include "model/workspace/alerting/alert_service.h"
#include "model/domain/core/tr.h"
#include "model/workspace/log.h"
#include <QFileInfo>

namespace qs {

namespace {

Alert endOf(Alert alert)
{
    alert.resolved = true;
    alert.at = Clock().now();
    return alert;
}

} // namespace

AlertService::AlertService(Setup setup)
    : m_setup(std::move(setup)), m_snapshots(m_setup.snapshotFolder, m_setup.snapshotBytes)
{
    connect(&m_timer, &QTimer::timeout, this, &AlertService::tick);
    connect(&m_snapshots, &IncidentSnapshots::ended, this, [this](const QString& source, const QString& trouble) {
        emit happened(SecretFilter().name(source) + ": " +
                      (trouble.isEmpty() ? Tr::tr("Saved the snapshot %1").arg(m_snapshots.pathOf(source))
                                         : Tr::tr("No snapshot was saved: %1").arg(log::filtered(trouble))));
        tick();
    });
    // An existing store opens even on a full disk, so failing to open it is an error.
    if (QFileInfo(m_setup.storePath).size() > 0) {
        followStore(m_store.emplace(m_setup.storePath));
        std::ignore = attempt([this] { m_store->filterIds(); });
    }
    followReceivers();
    QTimer::singleShot(0, this, &AlertService::tick);
    m_timer.start(1s);
}

AlertService::~AlertService()
{
    for (const auto& [name, sender] : m_senders)
        sender->askToStop();
}

bool AlertService::withStore(const std::function<void(AlertStore&)>& work)
{
    const auto done = attempt([&] { work(m_store ? *m_store : m_store.emplace(m_setup.storePath)); });
    if (done)
        return true;
    m_store.reset();
    if (std::exchange(m_problem, done.error().message()).isEmpty())
        emit happened(Tr::tr("Alerts cannot be kept on disk, so they are sent from memory: %1").arg(m_problem));
    return false;
}

void AlertService::followStore(AlertStore& store)
{
    m_silences = store.silences(Clock().now());
    m_backlogs = store.backlogs();
    m_savedReceivers = store.receivers();
}

void AlertService::saveUnsaved()
{
    const bool saved = withStore([this](AlertStore& store) {
        for (; !m_unsaved.isEmpty(); m_unsaved.erase(m_unsaved.cbegin()))
            store.raise(m_unsaved.first().alert, m_unsaved.first().receivers, {});
        store.checkWritable();
    });
    const bool allInStore =
        std::ranges::all_of(m_senders, [](const auto& each) { return each.second->unsavedCount() == 0; });
    if (saved && allInStore && !std::exchange(m_problem, {}).isEmpty())
        emit happened(Tr::tr("Alerts are kept on disk again"));
}

void AlertService::followReceivers()
{
    const QList<Receiver> wanted = m_savedReceivers + m_setup.receivers;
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

qint64 AlertService::waitingFor(const QString& receiver) const
{
    return m_backlogs.value(receiver).waiting + m_senders.at(receiver)->unsavedCount();
}

void AlertService::tick()
{
    if (withStore([this](AlertStore& store) { followStore(store); }))
        saveUnsaved();
    followReceivers();
    for (auto& [monitor, watched] : m_watched) {
        // A source whose poll hangs emits no update, so it is reviewed on a timer too.
        const bool hangs = !monitor->error() && monitor->overdue() > 0s && SourceGlance::of(*monitor).trouble;
        watched.polledAt = hangs ? monitor->clock().steady() : watched.polledAt;
        if (hangs || watched.awaitsSnapshot)
            review(*monitor);
    }
    keepAlertmanagersFiring();
}

void AlertService::keepAlertmanagersFiring()
{
    for (const auto& [name, sender] : m_senders) {
        if (sender->receiver().kind != Receiver::Kind::Alertmanager)
            continue;
        QList<Alert> alerts;
        for (const auto& [monitor, watched] : m_watched) {
            for (const FiringAlert& each : watched.firing) {
                if (each.receivers.contains(name))
                    alerts << each.alert;
            }
        }
        sender->keepFiring(alerts);
    }
}

void AlertService::watch(Monitor* monitor)
{
    const QString name = monitor->config().name;
    m_watched.emplace(monitor, Watched{name, SecretFilter().name(name), AlertTracker(m_setup.alertAfter)});
    connect(monitor, &Monitor::updated, this, [this, monitor] {
        m_watched.at(monitor).polledAt = monitor->clock().steady();
        review(*monitor);
    });
}

void AlertService::forget(const Monitor* monitor)
{
    const auto found = m_watched.find(monitor);
    if (found == m_watched.end())
        return;
    monitor->disconnect(this);
    std::ranges::for_each(std::exchange(found->second.firing, {}), std::bind_front(&AlertService::resolve, this));
    m_snapshots.forget(found->second.name);
    m_watched.erase(found);
}

void AlertService::resolveAllBut(const QStringList& sources)
{
    QStringList toldNames;
    for (const QString& name : sources)
        toldNames << SecretFilter().name(name);
    QList<FiringAlert> abandoned;
    withStore([&](AlertStore& store) {
        for (const FiringAlert& each : store.firing()) {
            if (!toldNames.contains(each.alert.source) &&
                AlertStore::lockSource(m_setup.storePath, each.alert.source)->held())
                abandoned << each;
        }
    });
    std::ranges::for_each(abandoned, std::bind_front(&AlertService::resolve, this));
}

bool AlertService::takeOver(Watched& watched)
{
    const auto locked = [this](auto lock, const QString& name) {
        auto made = attempt([&] { return lock(m_setup.storePath, name); });
        return made ? std::move(*made) : nullptr;
    };
    if (!watched.ownership || !watched.ownership->held()) {
        const bool first = !watched.ownership;
        watched.ownership = locked(AlertStore::lockSource, watched.toldName);
        // Where no lock can be made, an alert that arrives twice is better than none.
        const bool ours = !watched.ownership || watched.ownership->held();
        if (!std::exchange(watched.owned, ours) && ours) {
            withStore([&](AlertStore& store) {
                for (const FiringAlert& each : store.firing(watched.toldName))
                    watched.firing.insert(each.alert.findingKey(), each);
            });
        }
        if (!ours && first) {
            watched.firing.clear();
            emit happened(watched.toldName + ": " +
                          Tr::tr("Another watcher raises its alerts; this one takes over if that ends"));
        }
    }
    if (m_senders.empty() || !watched.owned)
        watched.telling.reset();
    else if (!watched.telling || !watched.telling->held())
        watched.telling = locked(AlertStore::lockTelling, watched.name);
    return watched.owned;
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
    const SecretFilter filter(monitor.config().address.password);
    const auto verdicts = watched.tracker.review(
        SourceGlance::of(monitor), told, [&](const Finding& each) { return monitor.silenceOf(each).has_value(); },
        watched.polledAt, filter);

    QStringList newlyCritical = verdicts.critical;
    newlyCritical.removeIf(
        [&](const QString& key) { return watched.firing.value(key).alert.severity == Severity::Critical; });
    if (!newlyCritical.isEmpty())
        m_snapshots.begin(monitor, newlyCritical);
    watched.awaitsSnapshot = false;
    for (const Finding& finding : verdicts.ripe) {
        if (newlyCritical.contains(Alert::keyOf(finding, filter)) && m_snapshots.isWorthWaitingFor(watched.name))
            watched.awaitsSnapshot = true;
        else
            tell(watched, finding, monitor);
    }
    for (const QString& key : verdicts.ended)
        resolve(watched.firing.take(key));
}

void AlertService::tell(Watched& watched, const Finding& finding, const Monitor& monitor)
{
    const SecretFilter filter(monitor.config().address.password);
    const QString key = Alert::keyOf(finding, filter);
    const FiringAlert former = watched.firing.value(key);
    const bool known = watched.firing.contains(key);
    const bool news = !known || finding.severity < former.alert.severity;
    FiringAlert firing = former;
    if (news) {
        firing.alert = Alert::of(finding, watched.name, monitor.config().inCommands(), monitor.clock().now(), filter);
        firing.alert.since = known ? std::min(former.alert.since, firing.alert.since) : firing.alert.since;
        firing.alert.snapshot = finding.severity == Severity::Critical ? m_snapshots.pathOf(watched.name) : QString();
    }
    QList<AddressedAlert> toSend;
    for (const auto& [name, sender] : m_senders) {
        const bool wasTold = former.receivers.contains(name);
        // A receiver that was added since hears of what is still firing.
        if (news || !wasTold)
            toSend.emplace_back(name, firing.alert);
        if (!wasTold)
            firing.receivers << name;
        // To Alertmanager another severity is another alert, so the milder one is ended.
        if (news && wasTold && sender->receiver().kind == Receiver::Kind::Alertmanager)
            toSend.emplace_back(name, endOf(former.alert));
    }
    if (!news && toSend.isEmpty())
        return;
    // A receiver that is absent now does not get the worse alert, so it must not get its resolution either.
    if (news)
        firing.receivers = receiverNames();
    watched.firing.insert(key, firing);
    raise(firing, toSend);
    if (news)
        emit happened(watched.toldName + ": " + labelOf(finding.severity) + ": " + firing.alert.title);
}

void AlertService::resolve(FiringAlert firing)
{
    firing.alert = endOf(firing.alert);
    QList<AddressedAlert> toSend;
    for (const QString& name : std::as_const(firing.receivers)) {
        if (m_senders.contains(name))
            toSend.emplace_back(name, firing.alert);
    }
    raise(firing, toSend);
    emit happened(Tr::tr("Resolved: %1: %2").arg(firing.alert.source, firing.alert.title));
}

void AlertService::raise(const FiringAlert& firing, const QList<AddressedAlert>& toSend)
{
    const bool overtakesNone = std::ranges::all_of(
        toSend, [this](const AddressedAlert& each) { return m_senders.at(each.first)->unsavedCount() == 0; });
    if (overtakesNone && withStore([&](AlertStore& store) { store.raise(firing.alert, firing.receivers, toSend); })) {
        m_unsaved.remove(firing.alert.id());
    } else {
        m_unsaved.insert(firing.alert.id(), firing);
        for (const auto& [name, alert] : toSend)
            m_senders.at(name)->sendFromMemory(alert);
    }
    keepAlertmanagersFiring();
    for (const auto& [name, sender] : m_senders)
        sender->wake();
}

} // namespace qs
