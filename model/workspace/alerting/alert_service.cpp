#include "model/workspace/alerting/alert_service.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"
#include "model/workspace/alerting/receiver_urls.h"
#include "model/workspace/log.h"
#include <QFileInfo>

namespace qs {

namespace {

Alert resolvedNow(Alert alert)
{
    alert.resolved = true;
    alert.at = Clock().now();
    return alert;
}

} // namespace

AlertService::AlertService(AlertSetup setup, std::shared_ptr<const Clock> clock, Listener listener)
    : m_setup(std::move(setup)), m_clock(std::move(clock)), m_listener(std::move(listener)),
      m_snapshots(m_setup.snapshotFolder, m_setup.snapshotBytes)
{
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
    if (std::exchange(m_state.problem, done.error().message()).isEmpty())
        m_listener.happened(
            Tr::tr("Alerts cannot be kept on disk, so they are sent from memory: %1").arg(m_state.problem));
    return false;
}

void AlertService::followStore()
{
    if (const QString file = db::fileIdentity(m_setup.storePath); std::exchange(m_storeIdentity, file) != file)
        m_store.reset();
    if (!m_setup.isWatcher && !QFileInfo::exists(m_setup.storePath)) {
        m_state = {};
        return;
    }
    const bool read = withStore([this](AlertStore& store) {
        if (m_state.at == 0s)
            std::ignore = attempt([&] { store.filterIds(); });
        m_state.silences = store.silences(m_clock->now());
        m_state.backlogs = store.backlogs();
        m_state.receivers = store.receivers();
        m_state.firing.clear();
        // Only the window shows them.
        for (const FiringAlert& each : m_setup.isWatcher ? QList<FiringAlert>() : store.firing()) {
            for (const QString& key : each.alert.findings)
                m_state.firing.insert(each.alert.source + '/' + key, each);
        }
    });
    if (read)
        saveUnsaved();
}

void AlertService::saveUnsaved()
{
    const bool saved = withStore([this](AlertStore& store) {
        for (; !m_unsaved.isEmpty(); m_unsaved.erase(m_unsaved.cbegin()))
            store.raise(m_unsaved.first().alert, m_unsaved.first().receivers, {});
        if (m_setup.isWatcher)
            store.checkWritable();
    });
    const bool allInStore =
        std::ranges::all_of(m_senders, [](const auto& each) { return each.second->unsavedCount() == 0; });
    if (saved && allInStore && !std::exchange(m_state.problem, {}).isEmpty())
        m_listener.happened(Tr::tr("Alerts are kept on disk again"));
}

void AlertService::followReceivers()
{
    const QList<Receiver> wanted = m_state.receivers + m_setup.receivers;
    for (auto& [source, watched] : m_watched) {
        // One that is removed and then saved again has been told nothing.
        const auto isRemoved = [&](const QString& name) {
            return m_senders.contains(name) && std::ranges::count(wanted, name, &Receiver::name) == 0;
        };
        for (FiringAlert& each : watched.firing) {
            if (each.receivers.removeIf(isRemoved) > 0)
                m_unsaved.insert(each.alert.id(), each);
        }
    }
    std::erase_if(m_senders, [&](const auto& each) { return !wanted.contains(each.second->receiver()); });
    for (const Receiver& receiver : wanted) {
        if (m_senders.contains(receiver.name))
            continue;
        const AlertSender::Hooks hooks{m_listener.happened, std::bind_front(m_listener.delivered, receiver.name),
                                       receiver_urls::fromKeychain};
        m_senders.emplace(receiver.name, std::make_unique<AlertSender>(m_setup.storePath, receiver, hooks));
    }
}

AlertState AlertService::tick()
{
    followStore();
    followReceivers();
    m_state.at = Clock().steady();
    AlertState state = m_state;
    noteEndedSnapshots();
    for (auto& [source, watched] : m_watched) {
        followOwnership(source, watched);
        state.toldByAWatcher.insert(source, watched.toldByAWatcher);
        if (const auto reading = std::exchange(watched.unfinished, {}))
            review(*reading);
    }
    keepAlertmanagersFiring();
    state.backlogs.clear();
    for (const auto& [name, sender] : m_senders) {
        const ReceiverBacklog stored = m_state.backlogs.value(name);
        state.backlogs.insert(name, {stored.waiting + sender->unsavedCount(),
                                     stored.problem.isEmpty() ? sender->problem() : stored.problem});
    }
    return state;
}

void AlertService::noteEndedSnapshots()
{
    const QMap<QString, QString> ended = m_snapshots.takeEnded();
    for (const auto& [source, trouble] : ended.asKeyValueRange())
        m_listener.happened(SecretFilter().name(source) + ": " +
                            (trouble.isEmpty() ? Tr::tr("Saved the snapshot %1").arg(m_snapshots.pathOf(source))
                                               : Tr::tr("No snapshot was saved: %1").arg(log::filtered(trouble))));
}

void AlertService::keepAlertmanagersFiring()
{
    for (const auto& [name, sender] : m_senders) {
        if (sender->receiver().kind != Receiver::Kind::Alertmanager)
            continue;
        QList<Alert> alerts;
        for (const auto& [source, watched] : m_watched) {
            for (const FiringAlert& each : watched.firing) {
                if (each.receivers.contains(name))
                    alerts << each.alert;
            }
        }
        sender->keepFiring(alerts);
    }
}

void AlertService::forget(const QString& source)
{
    const auto found = m_watched.find(source);
    if (found == m_watched.end())
        return;
    std::ranges::for_each(std::exchange(found->second.firing, {}), std::bind_front(&AlertService::abandon, this));
    m_snapshots.forget(source);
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
    std::ranges::for_each(abandoned, std::bind_front(&AlertService::abandon, this));
}

void AlertService::followOwnership(const QString& source, Watched& watched)
{
    const auto take = [this](std::unique_ptr<db::FileLock>& lock, auto make, const QString& name) {
        if (!lock || !lock->held())
            lock = attempt([&] { return make(m_setup.storePath, name); }).value_or(nullptr);
        // Where no lock can be made, an alert that arrives twice is better than none.
        return !lock || lock->held();
    };
    const bool claims = m_setup.isWatcher && !m_senders.empty();
    watched.toldByAWatcher = !take(watched.telling, AlertStore::lockTelling, source) && !claims;
    if (!claims)
        watched.telling.reset();
    const bool wanted =
        !watched.toldByAWatcher && (m_setup.isWatcher || !m_senders.empty() || !watched.firing.isEmpty());
    // Whoever takes over knows only what the store has.
    if (!wanted && (!watched.owned || m_unsaved.isEmpty())) {
        watched.owned = false;
        watched.ownership.reset();
        watched.firing.clear();
        return;
    }
    const bool first = !watched.ownership;
    const bool ours = take(watched.ownership, AlertStore::lockSource, watched.toldName);
    if (!std::exchange(watched.owned, ours) && ours) {
        withStore([&](AlertStore& store) {
            for (const FiringAlert& each : store.firing(watched.toldName))
                watched.firing.insert(each.alert.findingKey(), each);
        });
    }
    if (!ours && first) {
        watched.firing.clear();
        m_listener.happened(
            watched.toldName + ": " +
            Tr::tr("Another watcher or a window raises its alerts; this one takes over when that lets go"));
    }
}

void AlertService::review(const SourceReading& reading)
{
    const QString& source = reading.config.name;
    if (!m_watched.contains(source))
        followOwnership(
            source, m_watched.emplace(source, Watched{SecretFilter().name(source), AlertTracker(m_setup.alertAfter)})
                        .first->second);
    Watched& watched = m_watched.at(source);
    QList<Silence> silences = m_state.silences;
    silences.removeIf([&](const Silence& each) { return each.source != source; });
    QList<Alert> firing;
    for (const FiringAlert& each : std::as_const(watched.firing))
        firing << each.alert;
    // Also while another program raises them, so that taking over costs no time.
    AlertTracker::Verdicts verdicts = watched.tracker.review(reading, firing, silences);
    watched.unfinished.reset();
    if (!watched.owned)
        return;

    for (const Alert& alert : std::as_const(verdicts.resolved))
        resolve({alert, watched.firing.take(alert.findingKey()).receivers});
    noteEndedSnapshots();
    if (!verdicts.newlyCritical.isEmpty())
        m_snapshots.begin(reading, verdicts.newlyCritical);
    for (AlertTracker::Verdict& verdict : verdicts.firing) {
        if (verdict.news && verdict.alert.severity == Severity::Critical && verdict.alert.snapshot.isEmpty()) {
            if (m_snapshots.isWorthWaitingFor(source)) {
                watched.unfinished = reading;
                continue;
            }
            verdict.alert.snapshot = m_snapshots.pathOf(source);
        }
        tell(watched, verdict);
    }
}

bool AlertService::reaches(const QString& receiver) const
{
    // While the window stands in, alerts wait in the store for the receivers of the watcher's command line.
    return m_senders.contains(receiver) || (!m_setup.isWatcher && Receiver::isNamedByItsPath(receiver));
}

void AlertService::tell(Watched& watched, const AlertTracker::Verdict& verdict)
{
    const FiringAlert former = watched.firing.value(verdict.alert.findingKey());
    FiringAlert firing{verdict.alert, former.receivers};
    QList<AddressedAlert> toSend;
    if (verdict.news) {
        // A receiver that is absent now does not get the update, so it must not get the resolution either.
        firing.receivers.removeIf([this](const QString& name) { return !reaches(name); });
        for (const QString& name : std::as_const(firing.receivers))
            toSend.emplace_back(name, firing.alert);
    }
    for (const auto& [name, sender] : m_senders) {
        // A receiver that was added since hears of what is still firing.
        if (!firing.receivers.contains(name)) {
            firing.receivers << name;
            toSend.emplace_back(name, firing.alert);
        } else if (firing.alert.severity != former.alert.severity &&
                   sender->receiver().kind == Receiver::Kind::Alertmanager) {
            // To Alertmanager another severity is another alert, so the milder one is ended.
            toSend.emplace_back(name, resolvedNow(former.alert));
        }
    }
    if (toSend.isEmpty() && firing.alert == former.alert)
        return;
    watched.firing.insert(firing.alert.findingKey(), firing);
    raise(firing, toSend);
    if (verdict.news)
        m_listener.happened(firing.alert.source + ": " + labelOf(firing.alert.severity) + ": " + firing.alert.title);
}

void AlertService::abandon(FiringAlert firing)
{
    firing.alert = resolvedNow(firing.alert);
    firing.alert.toll = Tr::tr("The source is no longer watched, so the fault may go on.");
    resolve(firing);
}

void AlertService::resolve(const FiringAlert& firing)
{
    QList<AddressedAlert> toSend;
    for (const QString& name : firing.receivers) {
        if (reaches(name))
            toSend.emplace_back(name, firing.alert);
    }
    raise(firing, toSend);
    m_listener.happened(firing.alert.headline());
}

void AlertService::raise(const FiringAlert& firing, const QList<AddressedAlert>& toSend)
{
    QList<AddressedAlert> ours = toSend;
    ours.removeIf([this](const AddressedAlert& each) { return !m_senders.contains(each.first); });
    const bool overtakesNone = std::ranges::all_of(
        ours, [this](const AddressedAlert& each) { return m_senders.at(each.first)->unsavedCount() == 0; });
    if (overtakesNone && withStore([&](AlertStore& store) { store.raise(firing.alert, firing.receivers, toSend); })) {
        m_unsaved.remove(firing.alert.id());
    } else {
        m_unsaved.insert(firing.alert.id(), firing);
        for (const auto& [name, alert] : std::as_const(ours))
            m_senders.at(name)->sendFromMemory(alert);
    }
    keepAlertmanagersFiring();
    for (const auto& [name, sender] : m_senders)
        sender->wake();
}

} // namespace qs
