#include "model/runtime/store/claims/known_lines.h"

namespace qs::runtime {
namespace {

/// In case the store was changed with its triggers off, or restored.
constexpr Duration rereadEvery = 5min;
constexpr qsizetype mostChanges = 20'000;
constexpr qsizetype mostChangesWhenBrief = 2500;
/// Lock keys arrive one by one, and fold into a few lines when all are read anew.
constexpr qsizetype mostLinesGained = 50'000;
/// The end of another worker's job is not logged, so queues at their concurrency are counted again: a few at every
/// claim, and more of them after a time that grows with their number.
constexpr qsizetype mostRecountedAlways = 8;
constexpr Duration recountAfterEach = 2ms;

QSet<QString> asSet(const QStringList& names)
{
    return {names.begin(), names.end()};
}

} // namespace

KnownLines::KnownLines(RunnableTasks runnable)
    : m_runnable(std::move(runnable)), m_served(asSet(m_runnable.queues)), m_abilities(asSet(m_runnable.abilities()))
{
}

std::optional<Instant> KnownLines::catchUp(const Reader& reader, bool brief)
{
    if (Clock().steady() - m_readAt > rereadEvery || m_order.size() > m_sizeWhenRead + mostLinesGained)
        forget();
    // The position comes first, so that what is committed while we read lines is among the next changes.
    const LoggedChanges changes = readChanges(reader, m_position, brief ? mostChangesWhenBrief : mostChanges);
    if (brief && (!changes.complete || !changes.queues.isEmpty()))
        return {};
    if (changes.complete)
        apply(reader, changes);
    else
        readAll(reader);
    m_position = changes.reached;
    // A brief pick would spend its few rounds on the full queues that the long one has just set aside.
    if (const bool afterLong = std::exchange(m_wasLong, !brief); !brief || !afterLong)
        reopenQueues(changes.now);
    return changes.now;
}

void KnownLines::readAll(const Reader& reader)
{
    m_order = {};
    m_limited.clear();
    m_atConcurrency.clear();
    m_atRate.clear();
    for (const Line& line : readLines(reader, m_runnable))
        m_order.add(line);
    m_sizeWhenRead = m_order.size();
    m_readAt = Clock().steady();
}

void KnownLines::apply(const Reader& reader, const LoggedChanges& changes)
{
    const auto isServed = [this](const QString& queue) { return m_served.isEmpty() || m_served.contains(queue); };
    RunnableTasks changed = m_runnable;
    changed.queues = asSet(changes.queues).values();
    changed.queues.removeIf(std::not_fn(isServed));
    for (const QString& queue : std::as_const(changed.queues)) {
        m_order.removeQueue(queue);
        m_limited.remove(queue);
    }
    for (const Line& line : changed.queues.isEmpty() ? QList<Line>() : readLines(reader, changed))
        m_order.add(line);
    for (const Line& line : changes.lines) {
        if (isServed(line.queue) && m_abilities.contains(line.needs))
            m_order.add(line);
    }
}

void KnownLines::reopenQueues(Instant now)
{
    for (; !m_atRate.empty() && m_atRate.begin()->first <= now; m_atRate.erase(m_atRate.begin()))
        m_order.setHeld(m_atRate.begin()->second, false);
    if (m_atConcurrency.size() > mostRecountedAlways &&
        Clock().steady() - m_recountedAt < m_atConcurrency.size() * recountAfterEach)
        return;
    m_recountedAt = Clock().steady();
    for (const QString& queue : std::exchange(m_atConcurrency, {}))
        m_order.setHeld(queue, false);
}

void KnownLines::move(const Line& line, const std::optional<Place>& place)
{
    if (place == line.from)
        return;
    m_order.remove(line);
    if (place)
        m_order.add({*place, line.queue, line.needs, line.hasLocks});
}

void KnownLines::noteControl(const QString& queue, const QueueControl& control)
{
    if (control.paused) {
        // Resuming it is logged, and brings its lines back.
        m_order.removeQueue(queue);
        return;
    }
    m_limited << queue;
    if (control.room() > 0)
        return;
    m_order.setHeld(queue, true);
    if (control.isAtRate())
        m_atRate.emplace(control.rateEasesAt, queue);
    else
        m_atConcurrency << queue;
}

void KnownLines::noteEnd(const QString& queue)
{
    if (m_atConcurrency.remove(queue))
        m_order.setHeld(queue, false);
}

std::optional<Instant> KnownLines::nextEasing() const
{
    return m_atRate.empty() ? std::nullopt : std::optional(m_atRate.begin()->first);
}

} // namespace qs::runtime
