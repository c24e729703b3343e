#include "model/runtime/workers/heartbeat.h"

#include "model/domain/core/tr.h"

#include <QSysInfo>
#include <QUuid>

namespace qs::runtime {
namespace {

constexpr std::size_t mostGapsKept = 500;
/// A beat that waited this long for SQLite's write lock is recorded for all to see.
constexpr Duration shortestRecordedWait = 300ms;

QString randomKey()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace

QList<Pause> ownPauses(const ConnectionState& connectionState, Instant now)
{
    QList<Pause> pauses(connectionState.gaps.begin(), connectionState.gaps.end());
    if (connectionState.lastBeat != Instant() &&
        now - connectionState.lastBeat > 2 * connectionState.runtimeSettings.heartbeatInterval())
        pauses << Pause{connectionState.lastBeat, now};
    return pauses;
}

void Heartbeat::enrol()
{
    const QString& host = m_context.setup.host;
    m_registration = {randomKey(), host.isEmpty() ? QSysInfo::machineHostName() : host, ProcessIdentity::current(),
                      m_context.setup.queues, m_context.setup.runnable().abilities()};
    for (;;) {
        const auto enrolled = attempt([this] { beatOnce(); });
        if (enrolled || m_context.draining)
            return;
        // A held lock delays the start; it does not fail it.
        if (enrolled.error().kind() != ErrorKind::Locked)
            throw Error(enrolled.error());
        m_context.survive([&] { throw Error(enrolled.error()); });
    }
}

void Heartbeat::publish(const QString& key, const RuntimeSettings& runtimeSettings, Instant now)
{
    const bool changed = m_context.connectionState.with([&](ConnectionState& connectionState) {
        const QList<Pause> gaps = ownPauses(connectionState, now);
        connectionState.gaps.assign(gaps.begin() + (gaps.size() > qsizetype{mostGapsKept} ? 1 : 0), gaps.end());
        connectionState.runtimeSettings = runtimeSettings;
        connectionState.lastBeat = now;
        connectionState.lastBeatSteady = Clock().steady();
        return std::exchange(connectionState.key, key.toStdString()) != key.toStdString();
    });
    if (changed)
        m_context.dispatcherWake.wake();
}

void Heartbeat::beatOnce()
{
    m_tryingSince = m_tryingSince.value_or(Clock().steady());
    RuntimeSettings runtimeSettings;
    Instant now;
    const RegistrationState registration = m_store.write([&](Txn& txn) {
        now = txn.now();
        runtimeSettings = m_store.runtimeSettings(txn);
        if (const Duration waited = Clock().steady() - *m_tryingSince;
            m_context.setup.access.address.isFile() && waited >= shortestRecordedWait)
            recordPause(txn, {now - waited, now});
        if (m_registered)
            return beat(txn, m_registration);
        registerWorker(txn, m_registration, runtimeSettings, ownPauses(m_context.connectionState.get(), now));
        return RegistrationState::Registered;
    });
    m_tryingSince.reset();
    m_registered = registration != RegistrationState::Evicted;
    publish(m_registered ? m_registration.key : QString(), runtimeSettings, now);
    if (registration == RegistrationState::AskedToStop)
        m_context.drain();
    if (registration == RegistrationState::Evicted) {
        m_registration.key = randomKey();
        throw Error(ErrorKind::Conflict, Tr::tr("This worker was evicted; it ends its jobs and registers anew"));
    }
}

void Heartbeat::run(const std::stop_token& stop)
{
    WakeEvent rest;
    for (bool well = true; !stop.stop_requested();) {
        const Duration interval = m_context.connectionState.get().runtimeSettings.heartbeatInterval();
        rest.wait(well ? interval : interval / 4, stop);
        if (stop.stop_requested())
            return;
        well = m_context.survive([this] {
            const auto beaten = attempt([this] { beatOnce(); });
            // Only a wait for the lock is recorded as a pause, since only that holds up all workers.
            if (!beaten && beaten.error().kind() != ErrorKind::Locked)
                m_tryingSince.reset();
            if (!beaten)
                throw Error(beaten.error());
        });
    }
}

} // namespace qs::runtime
