#pragma once

#include "model/sources/changing_abilities.h"
#include "model/sources/workflow/system.h"

namespace qs::workflow {

/// Where a listing goes on after a timer. It means the same in every shard.
struct TimerPlace {
    QString due;
    qint64 taskId = 0;
};

struct ShardPlace {
    int shard = 0;
    /// Empty at the start.
    std::optional<TimerPlace> after;
};

struct TimerRow {
    int shard = 0;
    qint64 taskId = 0;
    Timestamp due;
    /// Its time as the key holds it, byte for byte.
    Value storedDue;
    Stored record;
    TimerPlace place;
    /// Grows with its time, just as the database compares that. Only `soonestTimers` is sure to set it.
    qint64 order = 0;
};

/// An activity or a user timer that a run has pending.
struct PendingItem {
    RunKey owner;
    Stored record;
    /// Where a heartbeat has a column of its own.
    std::optional<Instant> heard;
};

struct Member {
    QString key;
    QString address;
    qint64 role = 0;
    std::optional<Instant> started;
    std::optional<Instant> heard;
};

/// A workflow engine's tables in one database. A read that fails throws; it never comes back as "no such row".
class Tables {
public:
    enum class PendingKind { Activities, UserTimers };
    enum class Depth { State, Details };

    virtual ~Tables() = default;

    virtual void describe(Traits& traits) const = 0;
    virtual ServerState serverState() = 0;
    virtual DatabaseHealth health() { return {}; }
    virtual QList<int> shards() = 0;
    /// By id.
    virtual QHash<QByteArray, Domain> domains() = 0;
    virtual QList<Member> members() = 0;

    /// In the order of their key. Fewer than `limit` only at the end of the shard.
    virtual QList<TimerRow> timers(const ShardPlace& place, int limit, const ReadContext& context) = 0;
    /// Of each shard the next `limit` by time and task id, in any order.
    virtual QList<TimerRow> soonestTimers(const QList<ShardPlace>& places, int limit, const ReadContext& context) = 0;
    virtual RowRef rowOf(const TimerRow& timer) const = 0;
    virtual QList<std::optional<TimerRow>> timersAt(const QList<RowImage>& keys) = 0;
    virtual Page<PendingItem> pendingItems(PendingKind kind, int shard, const QString& after,
                                           const ReadContext& context) = 0;
    /// By `RunKey::identity`; those that have no row are left out.
    virtual QHash<QByteArray, Run> runs(const QList<RunKey>& keys, Depth depth) = 0;
    /// The id of the workflow's latest run; empty if it has none.
    virtual QByteArray currentRun(const RunKey& workflow) = 0;

    virtual QString describeChange(const RowChange& change) const = 0;
    /// It checks no owner.
    virtual std::unique_ptr<RowStore> openRows(Access access) const = 0;
    /// Over a connection of its own.
    virtual std::unique_ptr<Tables> reopened() const = 0;
    virtual void cancel() = 0;
};

// Each is null if the database does not hold that system.
std::unique_ptr<Tables> openSqlTables(const System& system, const db::Address& address);
std::unique_ptr<Tables> openCassandraTables(const System& system, const db::Address& address);

} // namespace qs::workflow
