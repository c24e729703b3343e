#pragma once

#include "model/db/address/address.h"
#include "model/db/cql/wire.h"
#include "model/domain/core/phrase.h"
#include "model/domain/records/observation.h"

/// What Cadence and Temporal have in common: the way to scan and clean their timers. No number or name of either is
/// here.
namespace qs::workflow {

/// A record as a table holds it: a blob with its encoding, or a value of one of Cassandra's user-defined types.
struct Stored {
    QByteArray blob;
    QString encoding;
    cql::Value structured;
};

/// Ids are 16 bytes.
struct RunKey {
    int shard = 0;
    QByteArray domain;
    QByteArray workflow;
    QByteArray run;

    /// A run's id is unique by itself; a collation may hand a workflow's id back in another spelling.
    QByteArray identity() const { return domain + run; }
};

struct TimerTask {
    /// What decides whether it is an orphan.
    enum class OwnerLink {
        /// It acts only while its own run is open.
        ToRun,
        /// It acts while any run of its chain is open, and names none.
        ToChain,
        /// It is never deleted.
        None,
    };

    RunKey owner;
    QString typeName;
    OwnerLink ownerLink = OwnerLink::None;
    /// Why it is never deleted.
    Phrase protection;
    bool isUserTimer = false;
    /// The chain's first run.
    QByteArray chain;
    /// As `Timer::timeout`.
    QString timeout;
    std::optional<qint64> attempt;
};

enum class RunState { Open, Closed, Gone, InDoubt, Unreadable };

struct Run {
    RunState runState = RunState::Gone;
    /// How it closed, or the state that is in doubt.
    Phrase state;
    // These come from the run's larger record, which is read only on request.
    QString cron;
    QByteArray chain;
    std::optional<Instant> updated;
};

struct Domain {
    QByteArray id;
    QString name;
    /// Or we cannot tell.
    bool severalClusters = true;
};

struct PendingActivity {
    /// Empty where it is not stored.
    QString worker;
    QString taskList;
    /// Between heartbeats; zero if it need send none.
    Duration timeout{};
    std::optional<Instant> started;
    std::optional<Instant> heard;
    bool isStarted = false;
    /// Of its present attempt. Empty while it is paused.
    std::optional<Instant> due;
    std::optional<Instant> firstDue;
    /// From 1.
    qint64 attempt = 1;
    /// Its type where that is stored, and otherwise its id.
    QString name;
};

/// One workflow engine's names, numbers and encodings. What cannot be read comes back empty.
class System {
public:
    /// Where the two systems' tables differ.
    struct Names {
        QString system;
        QString domainColumn;
        QString domainTable;
        /// Of a run's state on SQL; its encoding is in the column of that name with "_encoding".
        QString stateColumn;
        /// On SQL, of an activity's last heartbeat, if that is not in its blob.
        QString heartbeatColumn;

        QString cassandraDomainQuery;
        QString cassandraStateColumn;
        /// On Cassandra, records are blobs with their encoding beside them.
        bool blobsOnCassandra = false;
        bool hasMembership = false;
    };

    virtual ~System() = default;

    virtual Names names() const = 0;

    /// Adds what is peculiar to it on that engine.
    virtual void describe(db::Engine engine, Traits& traits) const = 0;

    virtual std::optional<TimerTask> timerTask(const Stored& stored, qint64 taskId) const = 0;
    virtual Run run(const Stored& state, const std::optional<Stored>& details) const = 0;
    virtual bool hasSeveralClusters(const Stored& domain) const = 0;
    /// From a row of `cassandraDomainQuery`.
    virtual std::optional<Domain> cassandraDomain(const QList<cql::Value>& row) const = 0;
    virtual std::optional<PendingActivity> activity(const Stored& stored) const = 0;
    /// Whether the server has made a timer row for this pending user timer.
    virtual bool expectsARow(const Stored& userTimer) const = 0;
    virtual QString serverRole(qint64 /*role*/) const { return {}; }
    /// The system's own command that makes a run's timers anew. The arguments are quoted for a shell.
    virtual QString repairCommand(const QString& domain, const QString& workflow, const QString& run) const = 0;
};

/// Empty unless it is a UUID.
QByteArray idFromText(const QString& text);
QString idToText(const QByteArray& id);

} // namespace qs::workflow
