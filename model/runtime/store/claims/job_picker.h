#pragma once

#include "model/runtime/store/claims/known_lines.h"

namespace qs::runtime {

/// The jobs that a claim goes for.
struct Pick {
    /// If all come from one line, which has neither locks nor limits.
    std::optional<Line> line;
    /// Otherwise these, in order. On PostgreSQL there are some to spare, for those that another worker is taking.
    QList<qint64> ids;
    /// How many of the free slots they should fill.
    qsizetype expected = 0;
    /// The limits of their queues.
    QMap<QString, QueueLimits> limits;
    /// When to ask again without being woken, as when a rate limit eases.
    std::optional<Duration> againIn;

    bool isEmpty() const { return !line && ids.isEmpty(); }
    void askAgainWithin(Duration span) { againIn = std::min(againIn.value_or(span), span); }
};

/// Finds one worker's next jobs. It reads only the first few of the lines that it knows, so what waits in other lines
/// costs nothing. It never writes.
class JobPicker {
public:
    explicit JobPicker(RunnableTasks runnable) : m_lines(std::move(runnable)) {}

    /// Jobs for so many slots, and up to `ahead` more. While others wait for our transaction it must be `brief`, and
    /// may then give up, and fall behind.
    Pick pick(const Reader& reader, int slotCount, int ahead, bool brief = false);
    bool isBehind() const { return m_behind; }
    /// Returns when to ask again.
    std::optional<Duration> noteClaims(Pick pick, qsizetype claims);
    KnownLines& lines() { return m_lines; }

private:
    KnownLines m_lines;
    bool m_behind = true;
    /// How many lines to read at first, going by the last pick.
    qsizetype m_breadth = 0;
    qsizetype m_spare = 0;
};

} // namespace qs::runtime
