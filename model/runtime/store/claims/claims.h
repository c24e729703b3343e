#pragma once

#include "model/runtime/store/store.h"

/// Jobs as workers see them. Every write to a claimed job is fenced: it happens only while the row still names the
/// worker.
namespace qs::runtime {

struct Claim {
    enum class Kind { Program, Http, Handler };

    qint64 id = 0;
    std::string worker;
    Kind kind = Kind::Handler;
    std::string task;
    std::string payload;
    /// Counts this attempt too.
    int attempt = 0;
    int retries = 0;
    Duration backoff{};
    Duration timeout{};
    bool keep = true;
    Instant due;
    std::string schedule;
    std::optional<qint64> run;
    int priority = 0;
    std::string queue;
    bool hasLock = false;

    auto place() const { return std::tuple(priority, due, id); }
    /// If the worker dies, a job that it has not started loses an attempt. So only a first attempt that is not also the
    /// last is claimed ahead.
    bool isSafeAhead() const { return kind == Kind::Handler && attempt == 1 && retries > 0; }
};

inline constexpr auto claimColumns =
    "id, kind, task, attempts, retries, backoff, timeout, keep, due, schedule, run, priority, queue,"
    " CAST(lock_key IS NOT NULL AS integer)";
/// From a row that begins with `claimColumns`.
Claim claimFrom(const db::Row& row, const std::string& worker, const RuntimeSettings& runtimeSettings);
/// PostgreSQL takes neither NUL nor invalid UTF-8.
QString storableText(const std::string& raw);

enum class Ending {
    Done,
    Failed,
    TimedOut,
    Cancelled,
    /// Its worker died or was evicted: due again at once, with the attempt used.
    Interrupted,
    /// Its worker is quitting: due again at once, with the attempt given back.
    HandedBack,
};

struct Outcome {
    Ending ending = Ending::Done;
    std::optional<int> code;
    std::string error;
    std::string output;
};

struct Completion {
    const Claim* claim = nullptr;
    const Outcome* outcome = nullptr;
    Instant began;
    Instant ended;
};

/// Makes jobs that have fallen due ready.
void promoteDueJobs(Txn& txn);
void finishJobs(Txn& txn, const std::vector<Completion>& completions);
/// Gives back claims that were never started, and their attempts with them.
void handBack(Txn& txn, const QString& worker, const QList<qint64>& ids);
/// The worker's claims, each with whether someone has asked to cancel it.
QHash<qint64, bool> claimsOf(Txn& txn, const QString& worker);
/// Takes every job from a worker that is dead, or must be presumed so.
void rescueJobsOf(Txn& txn, const QString& worker, const RuntimeSettings& runtimeSettings, const QString& why);

} // namespace qs::runtime
