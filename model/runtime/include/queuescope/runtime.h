#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

/// QueueScope's durable job queue, scheduler and workflows. docs/runtime.md is the manual; docs/reference/runtime.md
/// says what runs once and what can run twice. All text is UTF-8.
namespace queuescope {

using Duration = std::chrono::microseconds;
using Instant = std::chrono::time_point<std::chrono::system_clock, Duration>;
/// By the keys of the command line's --set. They override the store's own settings for this object only.
using Settings = std::map<std::string, std::string>;
/// An empty optional is SQL's NULL.
using Row = std::vector<std::optional<std::string>>;

/// Every failure. The message names the cause and holds no password.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Started without a shell. It succeeds by exiting with 0.
struct Program {
    std::vector<std::string> arguments;
};

/// Succeeds on a 2xx status. Redirects are not followed.
struct HttpRequest {
    std::string url;
    std::string method = "GET";
    std::map<std::string, std::string> headers{};
    /// Header names with the worker's environment variable that holds each value, to keep tokens out of the store.
    std::map<std::string, std::string> headersFromEnvironment{};
    std::string body{};
};

/// Taken only by workers that have registered this name. It succeeds by not throwing.
struct Handler {
    std::string name;
    std::string payload{};
};

using Work = std::variant<Program, HttpRequest, Handler>;

struct Job {
    Work work;
    std::string queue = "default";
    /// Lower runs first.
    int priority = 0;
    Duration delay{};
    /// For each attempt; zero for none.
    Duration timeout{};
    /// Attempts after the first; the `retries` setting when empty.
    std::optional<int> retries{};
    /// The wait before the first retry. It doubles each time, up to an hour.
    Duration backoff = std::chrono::seconds(1);
    /// While an unfinished job has this key, enqueueing gives that job's id and adds nothing.
    std::string uniqueKey{};
    /// Whether the row stays, until the retention, once the job has succeeded.
    bool keep = true;
    /// Of the jobs that have this key, one runs at a time, in the order in which they were enqueued.
    std::string lockKey{};
};

struct JobStatus {
    /// "scheduled", "pending", "running", "retrying", "failed", "cancelled" or "done".
    std::string state;
    int attempts = 0;
    /// A program's exit status, or an HTTP status.
    std::optional<int> code{};
    std::string output{};
    std::string error{};
};

struct Sleep {
    Duration duration{};
};

struct Workflow {
    Duration timeout{};
    /// Run in order. With none, a run stays open until it is closed or times out.
    std::vector<std::variant<Job, Sleep>> steps{};
};

struct Once {
    Instant at{};
};

struct Every {
    Duration period{};
};

struct Cron {
    std::string expression;
    std::string zone = "UTC";
};

using Timing = std::variant<Once, Every, Cron>;

/// One statement, run in the store's database.
struct Sql {
    std::string statement;
};

/// A short transaction that commits together with its schedule's advance.
struct Reducer {
    std::variant<Sql, Handler> work;
    Duration budget = std::chrono::seconds(5);
};

/// What to do about ticks that passed while nothing could run them.
enum class Missed { RunOnce, Skip };

struct Schedule {
    std::string name;
    Timing timing;
    /// A job on a schedule is a procedure.
    std::variant<Reducer, Job, Workflow> action;
    Missed missed = Missed::RunOnce;
};

/// What a handler is given. It is valid until the handler returns, on the handler's thread.
class Context {
public:
    /// Defined by the runtime.
    class Backend;
    explicit Context(Backend& backend) : m_backend(backend) {}

    const std::string& payload() const;
    /// 0 in a reducer.
    std::int64_t jobId() const;
    /// Counts from 1.
    int attempt() const;

    /// True once the job has timed out, been cancelled or been lost, or a reducer's budget is spent. Having been told
    /// so, the handler should return; its run then does not count as a success.
    bool stopRequested();
    /// Returns false, early, if a stop is requested.
    bool sleepFor(Duration duration);

    /// Runs one statement in the store's database, with `?` for each parameter. In a reducer it is part of the
    /// reducer's transaction; in a job it commits at once.
    std::vector<Row> query(const std::string& statement, const Row& parameters = {});
    /// In the same transaction as `query`.
    std::int64_t enqueue(const Job& job);
    /// Adds to the job's stored output.
    void print(const std::string& text);

private:
    Backend& m_backend;
};

/// A connection to a store, for one thread. The address is a SQLite file or a postgresql:// URL; the store is set up
/// on first use.
class Store {
public:
    explicit Store(const std::string& address, const Settings& settings = {});
    ~Store();
    Store(Store&& other) noexcept;
    Store& operator=(Store&& other) noexcept;

    std::int64_t enqueue(const Job& job);
    /// All or none. The ids are in the order of the jobs.
    std::vector<std::int64_t> enqueueAll(const std::vector<Job>& jobs);
    /// Returns false if the job has already finished, or does not exist.
    bool cancel(std::int64_t jobId);
    std::optional<JobStatus> status(std::int64_t jobId);

    /// Adds or replaces. Saving the same timing again keeps its phase, so this is safe to call at every start.
    void saveSchedule(const Schedule& schedule);
    void removeSchedule(const std::string& name);
    void setSchedulePaused(const std::string& name, bool paused);
    /// One extra run, as soon as a worker can.
    void runSchedule(const std::string& name);

    /// Throws if a run with this id is open.
    void startWorkflow(const std::string& id, const Workflow& workflow);
    /// Returns false if its latest run has already closed.
    bool closeWorkflow(const std::string& id);

    /// Changes a setting for every user of the store. An empty value restores the default.
    void set(const std::string& key, const std::string& value);
    /// One statement, committed.
    std::vector<Row> query(const std::string& statement, const Row& parameters = {});

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

struct WorkerOptions {
    Settings settings{};
    /// Empty for all.
    std::vector<std::string> queues{};
    /// A label; the machine's name when empty.
    std::string host{};
    /// Hears of troubles that the worker rides out. Called from any of its threads.
    std::function<void(const std::string&)> log{};
};

/// Runs a store's jobs, schedules and workflows on threads of its own.
class Worker {
public:
    using Function = std::function<void(Context&)>;

    explicit Worker(const std::string& address, WorkerOptions options = {});
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Register before running. A job handler may run on several threads at once.
    void handleJob(const std::string& name, Function function);
    void handleReducer(const std::string& name, Function function);

    /// Blocks until drained or aborted. A worker runs once.
    void run();
    /// Also returns when no job that it could take is running, due, awaiting a retry, or due within ten seconds.
    void runUntilEmpty();

    // These two can be called from any thread, though not from a signal handler, and return at once.
    /// Takes no more work, and lets running jobs finish.
    void drain();
    /// Ends running jobs, and hands them back to the queue.
    void abort();

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace queuescope
