#include "model/runtime/workers/heartbeat.h"

#include "model/domain/tr.h"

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

QList<Pause> ownPauses(const Presence& presence, Instant now)
{
    QList<Pause> pauses(presence.gaps.begin(), presence.gaps.end());
    if (presence.lastBeat != Instant() && now - presence.lastBeat > 2 * presence.tuning.heartbeatInterval())
        pauses << Pause{presence.lastBeat, now};
    return pauses;
}

void Heartbeat::enrol()
{
    const QString& host = m_crew.setup.host;
    m_registration = {randomKey(), host.isEmpty() ? QSysInfo::machineHostName() : host, ProcessIdentity::current()};
    for (;;) {
        const auto enrolled = attempt([this] { beatOnce(); });
        if (enrolled || m_crew.draining)
            return;
        // A held lock delays the start; it does not fail it.
        if (enrolled.error().kind() != ErrorKind::Locked)
            throw Error(enrolled.error());
        m_crew.survive([&] { throw Error(enrolled.error()); });
    }
}

void Heartbeat::publish(const QString& key, const Tuning& tuning, Instant now)
{
    const bool changed = m_crew.presence.with([&](Presence& presence) {
        const QList<Pause> gaps = ownPauses(presence, now);
        presence.gaps.assign(gaps.begin() + (gaps.size() > qsizetype{mostGapsKept} ? 1 : 0), gaps.end());
        presence.tuning = tuning;
        presence.lastBeat = now;
        presence.lastBeatSteady = Clock().steady();
        return std::exchange(presence.key, key.toStdString()) != key.toStdString();
    });
    if (changed)
        m_crew.dispatcherBell.ring();
}

void Heartbeat::beatOnce()
{
    m_tryingSince = m_tryingSince.value_or(Clock().steady());
    Tuning tuning;
    Instant now;
    const Standing standing = m_store.write([&](Txn& txn) {
        now = txn.now();
        tuning = m_store.tuning(txn);
        if (const Duration waited = Clock().steady() - *m_tryingSince;
            !txn.isPostgres() && waited >= shortestRecordedWait)
            recordPause(txn, {now - waited, now});
        if (m_registered)
            return beat(txn, m_registration);
        registerWorker(txn, m_registration, tuning, ownPauses(m_crew.presence.get(), now));
        return Standing::Registered;
    });
    m_tryingSince.reset();
    m_registered = standing != Standing::Evicted;
    publish(m_registered ? m_registration.key : QString(), tuning, now);
    if (standing == Standing::AskedToStop)
        m_crew.drain();
    if (standing == Standing::Evicted) {
        m_registration.key = randomKey();
        throw Error(ErrorKind::Conflict, Tr::tr("This worker was evicted; it ends its jobs and registers anew"));
    }
}

void Heartbeat::run(const std::stop_token& stop)
{
    Bell rest;
    for (bool well = true; !stop.stop_requested();) {
        const Duration interval = m_crew.presence.get().tuning.heartbeatInterval();
        rest.wait(well ? interval : interval / 4, stop);
        if (stop.stop_requested())
            return;
        well = m_crew.survive([this] {
            const auto beaten = attempt([this] { beatOnce(); });
            // Only a wait for the lock is a pause for everybody.
            if (!beaten && beaten.error().kind() != ErrorKind::Locked)
                m_tryingSince.reset();
            if (!beaten)
                throw Error(beaten.error());
        });
    }
}

} // namespace qs::runtime
