#pragma once

#include "model/db/connection.h"
#include "model/db/dialect.h"
#include "model/db/inspection/id_counter.h"
#include "model/domain/core/listing.h"
#include "model/domain/core/states.h"
#include "model/domain/records/clues.h"
#include "model/domain/records/job.h"
#include <functional>

namespace qs {

/// The jobs that were claimed, or next in line, at some instant. Where no index finds the present claims, it is far
/// quicker to look among these.
struct LikelyClaims {
    Instant at;
    QStringList ids;
};

/// The failed attempts that a system keeps beside its jobs. An expression that the system lacks is "NULL".
struct EarlierAttempts {
    /// " FROM … WHERE …", in which the `id` of the `JobTable` holds too. More conditions may follow.
    db::Sql rows;
    /// The id that its job had then, if that was another.
    QString job = "NULL";
    /// From 1.
    QString number;
    QString due = "NULL";
    QString began = "NULL";
    QString ended;
    QString worker = "NULL";
    QString error = "NULL";
};

/// How one system's jobs are spelled in SQL. Expressions and clauses name the same table; one that the system lacks
/// is "NULL".
struct JobTable {
    db::Dialect dialect;
    /// Those that the system has.
    QList<JobState> states;
    QString id;
    /// Sorts jobs by age: the newest has the highest.
    QString order;
    QString queue;
    QString task;
    QString reference = "NULL";
    QString created = "NULL";
    /// When a job that waits became due, or will.
    QString due;
    QString claimed = "NULL";
    QString finished;
    /// When the last attempt of a failed or retrying job ended, or else began.
    QString failed = "NULL";
    /// When the system drops a job that has not run.
    QString expires = "NULL";
    QString attempts = "NULL";
    QString error = "NULL";
    QString worker = "NULL";
    /// How many of its attempts ended with no result; NULL for a job whose row does not tell.
    QString lostAttempts = "NULL";
    /// " FROM … WHERE …" for the jobs in a state. More conditions may follow.
    std::function<db::Sql(JobState)> inState;
    /// The same for the pending jobs, with what `isHeld` needs. Empty where no job is ever held.
    db::Sql pendingWithHolds;
    /// 1 or 0.
    QString isHeld;
    /// For all jobs.
    db::Sql all;
    /// A condition. What cannot be an id matches no job.
    std::function<db::Sql(const QStringList&)> hasId;
    /// For the jobs done since an instant, latest first. Empty where finished jobs are deleted or bear no time, so
    /// that the throughput is unknown and not zero.
    std::function<db::Sql(Instant)> finishedSince;
    /// The same for the jobs whose last attempt ended otherwise since then: one clause for each index that finds some.
    std::function<QList<db::Sql>(Instant)> unsuccessfulSince;
    /// A condition that lets an index find the jobs on which a worker has acted since an instant. May be empty.
    std::function<QString(Instant)> touchedSince;
    /// The same for the jobs done within a range, where an index finds those but cannot sort them. May be empty.
    std::function<QString(Instant since, Instant until)> doneBetween;
    std::optional<EarlierAttempts> earlierAttempts;
    /// A job that fails and has another attempt gets a new row, with a new id.
    bool retriesInNewRows = false;
    /// May be empty.
    std::function<std::optional<db::IdCounter>()> idCounter;
    /// A whole query for the running jobs, where more than their ids can narrow it.
    std::function<db::Sql(const LikelyClaims&)> claimsAmong;
    /// An instant, to compare with the times.
    std::function<QString(Instant)> time;
    std::function<std::optional<Instant>(const Value&)> instantOf;
    /// Runs a query as `Transaction::tryRun` does if it is `dispensable`, and otherwise throws its error.
    std::function<Result<db::Rows>(const QString& purpose, const db::Sql& query, bool dispensable)> run;
    /// The clauses leave some jobs out, so that every count is a lower bound.
    bool partial = false;

    // How whole jobs are listed.

    /// The select list that `jobOf` reads.
    QString columns;
    std::function<Job(const db::Row&)> jobOf;
    std::function<void(QList<Job>&)> addHolds = [](QList<Job>&) {};
    /// " FROM … WHERE …" for the state, the holds and the retries that a query asks for. Empty if no job can match.
    std::function<std::optional<db::Sql>(const JobQuery&)> listed;
    std::function<db::Sql(const QString&)> hasTask;
    std::function<db::Sql(const QString&)> hasWorker;
    /// An id, to compare with `id`.
    std::function<db::Sql(const QString&)> boundId = [](const QString& number) {
        return QString::number(number.toLongLong());
    };
    /// What a search looks in. The payload comes last.
    QStringList searched;
    /// Where the payload may spell a text differently.
    std::function<QString(const QString&)> asInPayload = [](const QString& text) { return text; };
    /// A job's payload, error, output, failed attempts as JSON, and status.
    QStringList details;
    /// Where in the payload the arguments are, as keys joined by dots. Empty leaves it to `argumentsIn`.
    QString argumentsAt;
    /// The key by which the system limits how many jobs run at once.
    QString concurrencyKey = "NULL";
    std::function<JobOrigin(const QString& id)> originOf = [](const QString&) { return JobOrigin(); };
    /// The ids are numbers, and an index finds the jobs of each state.
    bool indexesStates = false;
    /// When a scheduled job is due.
    QString timerDue = "NULL";
    /// Replaces the job's own reason.
    std::optional<Phrase> timerReason;

    db::Sql withIds(const QStringList& ids) const { return all + " AND " + hasId(ids); }
    /// Jobs that are not done are few, so their state's index finds them sooner than a walk by id.
    static bool findsFew(const JobQuery& query)
    {
        return query.state && query.state != JobState::Done && query.ids.isEmpty() && !query.slice;
    }

    /// The first that is not NULL, leaving out those that the system lacks.
    static QString firstOf(QStringList expressions)
    {
        expressions.removeAll("NULL");
        return expressions.size() < 2 ? expressions.value(0, "NULL") : "COALESCE(" + expressions.join(", ") + ')';
    }
    /// A `run` for a source that has no use for the purpose.
    static auto runningOn(db::Transaction& transaction)
    {
        return [&transaction](const QString&, const db::Sql& query, bool dispensable) -> Result<db::Rows> {
            return dispensable ? transaction.tryRun(query) : transaction.run(query);
        };
    }
};

/// One read-only transaction on a system's tables.
class QueueTables {
public:
    enum class Kind {
        /// Repeated all the time, so that it may leave jobs out rather than be slow.
        Poll,
        Listing,
        /// As a listing, where most jobs match, so that an index would skip little.
        DenseScan
    };

    virtual ~QueueTables() = default;

    /// The main one first. Each state is in only one of them. They work as long as this object lives.
    virtual QList<JobTable> jobTables() = 0;
    /// Where jobs that have ended go after a while. They tell only of the past.
    virtual QList<JobTable> archives() { return {}; }
    /// Those that are peculiar to the system.
    virtual void addFlaws(Clues& /*clues*/) {}
};

} // namespace qs
