#pragma once

#include "model/domain/records/worker.h"
#include "model/sources/spacetime/schedule_tables.h"

#include <future>

namespace qs::spacetime {

/// What one round of SQL found.
struct RowReading {
    static constexpr int mostRowsOfATable = 10'000;
    static constexpr int mostConnections = 1000;

    QList<ScheduleTable> tables;
    /// Intervals, then one-shots by due time.
    QList<Timer> timers;
    /// By table.
    QHash<QString, Phrase> unreadable;
    QSet<QString> capped;
    QList<Worker> connections;
    bool moreConnections = false;
};

/// Reads all schedule tables on a thread of its own: SQL waits behind a running reducer, and the counters that show
/// that reducer's victims must go on being polled.
class RowReader {
public:
    struct Caller {
        bool isOwner = false;
        /// The server lists each SQL request among the connections.
        bool listedAsClient = false;
    };

    RowReader(const db::Address& address, db::Deadlines deadlines, Caller caller);
    ~RowReader();
    Q_DISABLE_COPY_MOVE(RowReader)

    void start();
    /// Grows with each request that is answered.
    int progress() const { return m_answered; }
    /// Empty while the round is still under way.
    std::optional<Result<RowReading>> finish(Duration patience);

private:
    RowReading read();
    QList<Worker> readConnections();

    Api m_api;
    Caller m_caller;
    std::atomic_int m_answered = 0;
    std::future<Result<RowReading>> m_round;
};

} // namespace qs::spacetime
