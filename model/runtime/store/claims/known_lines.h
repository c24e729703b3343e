#pragma once

#include "model/runtime/store/claims/change_log.h"
#include "model/runtime/store/claims/line_order.h"
#include "model/runtime/store/claims/line_queries.h"
#include "model/runtime/store/queues.h"

#include <QSet>

namespace qs::runtime {

/// What one worker knows of the lines that it can run. Every job that it may start is in one of them, at or after the
/// line's place. A place can be too early, as when another worker has taken the job; reading the line corrects that.
class KnownLines {
public:
    explicit KnownLines(RunnableTasks runnable);

    /// Reads what has changed, or else all lines, and gives the store's time. If it must be `brief` and cannot be, it
    /// gives nothing.
    std::optional<Instant> catchUp(const Reader& reader, bool brief);
    /// After an error, when the store may have rolled back what we saw.
    void forget() { m_position.reset(); }

    const RunnableTasks& runnable() const { return m_runnable; }
    const LineOrder& order() const { return m_order; }
    /// With no place, the line has run out.
    void move(const Line& line, const std::optional<Place>& place);

    /// Sets the queue aside while none of its jobs may start.
    void noteControl(const QString& queue, const QueueControl& control);
    /// One of its jobs has stopped running.
    void noteEnd(const QString& queue);
    bool isLimited(const QString& queue) const { return m_limited.contains(queue); }
    /// When the first queue that is at its rate lets a job start again.
    std::optional<Instant> nextEasing() const;

private:
    void readAll(const Reader& reader);
    void apply(const Reader& reader, const LoggedChanges& changes);
    void reopenQueues(Instant now);

    RunnableTasks m_runnable;
    QSet<QString> m_served;
    QSet<QString> m_abilities;
    std::optional<LogPosition> m_position;
    LineOrder m_order;
    qsizetype m_sizeWhenRead = 0;
    QSet<QString> m_limited;
    QSet<QString> m_atConcurrency;
    std::set<std::pair<Instant, QString>> m_atRate;
    bool m_wasLong = false;
    /// These are by the steady clock.
    Duration m_readAt{};
    Duration m_recountedAt{};
};

} // namespace qs::runtime
