#include "model/alerts/outbox.h"

#include <QFile>
#include <QSet>

#include <algorithm>

#include <sys/stat.h>

namespace qs {

void Outbox::withStore(const std::function<void(AlertStore&)>& work)
{
    // A failure is ignored here, since the service's own check of the store reports it.
    if (!attempt([&] { work(m_store ? *m_store : m_store.emplace(m_storePath)); }))
        m_store.reset();
}

/// Someone who makes room on a full disk may delete the file.
void Outbox::noticeReplacedStore()
{
    struct stat file{};
    const quint64 inode = ::stat(QFile::encodeName(m_storePath).constData(), &file) == 0 ? file.st_ino : 0;
    if (const quint64 former = std::exchange(m_inode, inode); former == inode || former == 0)
        return;
    for (Delivery& each : m_saved)
        each.number = 0;
    m_unsaved = std::exchange(m_saved, {}) + m_unsaved;
    m_delivered.clear();
    m_lastRead = 0;
    m_store.reset();
}

void Outbox::refresh(const QList<Alert>& unsaved)
{
    noticeReplacedStore();
    for (const Alert& alert : unsaved)
        m_unsaved << Delivery{.alert = alert};
    forgetDelivered();
    withStore([this](AlertStore& store) {
        for (; !m_unsaved.isEmpty(); m_unsaved.removeFirst())
            store.queue({m_receiver, m_unsaved.first().alert});
    });
    withStore([this](AlertStore& store) { readNew(store); });
    for (QList<Delivery>* each : {&m_saved, &m_unsaved})
        each->remove(0, std::max<qsizetype>(0, each->size() - AlertStore::mostWaiting));
}

void Outbox::readNew(AlertStore& store)
{
    // The lock is held only while alerts wait, so that whoever raises an alert mostly sends it too.
    if (m_saved.isEmpty() && m_delivered.isEmpty() && !store.backlogs().contains(m_receiver)) {
        m_ownership.reset();
        return;
    }
    if (!m_ownership || !m_ownership->held()) {
        auto lock = attempt([&] { return AlertStore::lockReceiver(m_storePath, m_receiver); });
        m_ownership = lock ? std::move(*lock) : nullptr;
    }
    // Where no lock can be made, an alert that arrives twice is better than none.
    if (m_ownership && !m_ownership->held())
        return;
    for (const Delivery& each : store.deliveries(m_receiver, m_lastRead)) {
        m_saved << each;
        m_lastRead = each.number;
        m_heldUntil = each.holdsAll ? std::max(m_heldUntil, each.nextTry) : m_heldUntil;
    }
}

void Outbox::forgetDelivered()
{
    withStore([this](AlertStore& store) {
        for (; !m_delivered.isEmpty(); m_delivered.removeFirst())
            store.delivered(m_delivered.first());
    });
}

Delivery& Outbox::at(qsizetype place)
{
    return place < m_saved.size() ? m_saved[place] : m_unsaved[place - m_saved.size()];
}

bool Outbox::has(const QString& alertId) const
{
    const auto isIt = [&](const Delivery& each) { return each.alert.id() == alertId; };
    return std::ranges::any_of(m_saved, isIt) || std::ranges::any_of(m_unsaved, isIt);
}

std::optional<Delivery> Outbox::next(Instant now)
{
    // We never set a time more than an hour ahead, so such a time means that the clock was set back.
    const auto notBefore = [now](Instant time) { return time > now && time <= now + 1h ? time : now; };
    // Of those that are due, the one that was refused least often goes first, so that no alert holds up the others.
    std::optional<std::pair<Instant, int>> best;
    QSet<QString> seen;
    for (qsizetype place = 0; place < m_saved.size() + m_unsaved.size() && best != std::pair(now, 0); ++place) {
        const Delivery& each = at(place);
        if (seen.contains(each.alert.id()))
            continue;
        seen << each.alert.id();
        const std::pair rank(std::max(notBefore(each.nextTry), notBefore(m_heldUntil)), each.attempts);
        if (!best || rank < *best) {
            best = rank;
            m_current = place;
        }
    }
    if (!best)
        return {};
    Delivery chosen = at(m_current);
    chosen.nextTry = best->first;
    return chosen;
}

void Outbox::delivered()
{
    if (m_current < m_saved.size())
        m_delivered << m_saved.takeAt(m_current).number;
    else
        m_unsaved.removeAt(m_current - m_saved.size());
    forgetDelivered();
}

void Outbox::postpone(Instant until, const QString& problem, bool holdsAll)
{
    Delivery& delivery = at(m_current);
    ++delivery.attempts;
    delivery.nextTry = until;
    delivery.holdsAll = holdsAll;
    m_heldUntil = holdsAll ? until : m_heldUntil;
    if (delivery.number != 0)
        withStore([&](AlertStore& store) { store.postpone(delivery, problem); });
}

} // namespace qs
