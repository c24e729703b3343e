#pragma once

#include "model/sources/redis/queue_system.h"

namespace qs::redis {

/// How far a set has been read. It stays good while jobs come and go.
struct Position {
    /// Of the last member read: its score, or in a list a digest of it.
    QByteArray mark;
    /// How many with that score have been read, or in a list how many in all.
    qint64 passed = 0;
    bool ended = false;

    QByteArray toText() const;
    static Position fromText(const QByteArray& text);
};

/// Goes through one set, a part at a time: from the newest job or the highest score, unless it is `ascending`.
class SetCursor {
public:
    struct Scores {
        QByteArray lowest = "-inf";
        QByteArray highest = "+inf";
    };

    SetCursor(const JobSet& set, Scores scores, Position from, bool ascending);

    const JobSet& set() const { return *m_set; }
    bool hasEnded() const { return m_at.ended; }
    Command nextRead(qint64 count);
    /// Adds the entries of the reply to `nextRead`, each with the position after it. There may be none before the end.
    void take(const Reply& reply, QList<Entry>& entries, QList<Position>& positions);

private:
    void takeListed(const Reply& reply, QList<Entry>& entries, QList<Position>& positions);

    const JobSet* m_set;
    Scores m_scores;
    Position m_at;
    bool m_ascending;
    qint64 m_first = 0;
    qint64 m_asked = 0;
    /// How far beyond its old place a list has been searched for the last member read.
    qint64 m_searched = 0;
};

/// The entries of a reply to LRANGE, or to a range with its scores.
void addEntries(const JobSet& set, const Reply& reply, QList<Entry>& entries);

/// Loads the jobs, and gives each its place, its state and its queue's hold.
QList<StoredJob> loadJobs(QueueSystem& system, const Layout& layout, std::span<const Entry> entries, Detail detail,
                          Instant now);

} // namespace qs::redis
