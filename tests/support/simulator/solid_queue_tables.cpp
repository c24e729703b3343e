#include "tests/support/simulator/tables.h"

#include <map>

namespace qs::sim {

namespace {

class SolidQueueTables : public Tables {
public:
    using Tables::Tables;

    std::vector<Table> tables() const override
    {
        return {
            {"solid_queue_jobs",
             "id integer PRIMARY KEY AUTOINCREMENT, queue_name varchar, class_name varchar, arguments text, priority integer, active_job_id varchar, scheduled_at datetime(6), finished_at datetime(6), concurrency_key varchar, created_at datetime(6), updated_at datetime(6)"},
            {"solid_queue_ready_executions",
             "job_id bigint UNIQUE, queue_name varchar, priority integer, created_at datetime(6)"},
            {"solid_queue_scheduled_executions",
             "job_id bigint UNIQUE, queue_name varchar, priority integer, scheduled_at datetime(6), created_at datetime(6)"},
            {"solid_queue_claimed_executions", "job_id bigint UNIQUE, process_id bigint, created_at datetime(6)"},
            {"solid_queue_failed_executions", "job_id bigint UNIQUE, error text, created_at datetime(6)"},
            {"solid_queue_blocked_executions",
             "job_id bigint UNIQUE, queue_name varchar, priority integer, concurrency_key varchar, expires_at datetime(6), created_at datetime(6)"},
            {"solid_queue_semaphores",
             "key varchar UNIQUE, value integer, expires_at datetime(6), created_at datetime(6), updated_at datetime(6)"},
            {"solid_queue_processes",
             "id integer PRIMARY KEY, kind varchar, last_heartbeat_at datetime(6), supervisor_id bigint, pid integer, hostname varchar, metadata text, created_at datetime(6), name varchar"},
        };
    }

    std::vector<const char*> otherDefinitions() const override
    {
        return {
            "CREATE TABLE solid_queue_pauses (queue_name varchar UNIQUE, created_at datetime(6))",
            "CREATE TABLE solid_queue_recurring_tasks (key varchar, schedule varchar, class_name varchar, command varchar, queue_name varchar, created_at datetime(6), updated_at datetime(6))",
            "CREATE TABLE solid_queue_recurring_executions (job_id bigint UNIQUE, task_key varchar, run_at datetime(6), created_at datetime(6))",
            "CREATE INDEX solid_by_active_job ON solid_queue_jobs (active_job_id)",
            "CREATE INDEX solid_by_class ON solid_queue_jobs (class_name)",
            "CREATE INDEX solid_by_end ON solid_queue_jobs (finished_at)",
            "CREATE INDEX solid_by_queue ON solid_queue_jobs (queue_name, finished_at)",
            "CREATE INDEX solid_by_due ON solid_queue_jobs (scheduled_at, finished_at)",
        };
    }

    void addJob(RowSet& rows, int index, Micros at) const override
    {
        const Job& job = m_truth.jobs[index];
        const Standing now = m_installation.standing(job, at);
        // Each retry is a new row, and the row that failed counts as finished.
        const Attempt* before = nullptr;
        while (before != now.postponed) {
            const Attempt* failed = &m_truth.attempts[before ? before->next : job.firstAttempt];
            addJobRow(rows, index, before, failed->end, at);
            before = failed;
        }
        addJobRow(rows, index, before, now.state == State::Done ? job.ended : never, at);
        if (now.state != State::Done)
            addExecution(rows, index, now, at);
    }

    void addWorkers(RowSet& rows, Micros at) const override
    {
        const Worker central{.host = "web-01", .pid = 400, .started = m_installation.plan().begin};
        addProcess(rows, 1, "Supervisor", null, central, central, "{}", at);
        addProcess(rows, 2, "Dispatcher", "1", central, central,
                   R"({"polling_interval":1,"batch_size":500,"concurrency_maintenance_interval":600})", at);
        std::map<int, const Worker*> youngest;
        for (int index = 0; index < std::ssize(m_truth.workers); ++index) {
            const Worker& worker = m_truth.workers[index];
            if (worker.started > at || worker.rowDeleted <= at)
                continue;
            const Pool& pool = m_installation.plan().pools[worker.pool];
            addProcess(rows, processId(index), "Worker", std::to_string(processId(worker.eldest) - 1), worker, worker,
                       R"({"polling_interval":0.1,"queues":")" + pool.queues + R"(","thread_pool_size":)" +
                           std::to_string(pool.threads) + '}',
                       at);
            youngest[worker.eldest] = &worker;
        }
        for (const auto& [eldest, worker] : youngest)
            addProcess(rows, processId(eldest) - 1, "Supervisor", null, m_truth.workers[eldest], *worker, "{}", at);
    }

    std::vector<std::string> sequences(Micros at) const override
    {
        return sqliteSequence("solid_queue_jobs", m_ids.highest(at));
    }

private:
    enum { Jobs, Ready, Scheduled, Claimed, Failed, Blocked, Semaphores, Processes };
    static constexpr Micros semaphoreLasts = 3 * minute;

    static int processId(int worker) { return 4 + 2 * worker; }

    /// It began with `first`, and lives as long as `latest`.
    static void addProcess(RowSet& rows, int id, const std::string& kind, std::string_view supervisor,
                           const Worker& first, const Worker& latest, const std::string& metadata, Micros at)
    {
        const std::string name = static_cast<char>(kind[0] - 'A' + 'a') + kind.substr(1) + '-' + hexOf(id, 20);
        rows.add(Processes, {std::to_string(id), literal(kind), fineTime(lastBeat(latest, minute, at)), supervisor,
                             std::to_string(first.pid - id % 2), literal(first.host), literal(metadata),
                             fineTime(first.started), literal(name)});
    }

    void addJobRow(RowSet& rows, int index, const Attempt* before, Micros finished, Micros at) const
    {
        if (isCleaned(finished, at))
            return;
        const Job& job = m_truth.jobs[index];
        const Task& task = m_installation.taskOf(job);
        const std::string created = fineTime(before ? before->end : job.created);
        const std::string ended = fineTime(finished);
        rows.add(Jobs,
                 {m_ids.of(index, before), literal(task.queue), literal(task.name),
                  literal(activeJob(job, before, before ? before->number : 0)), std::to_string(task.priority),
                  literal(uuidOf(job.luck)), fineTime(before ? before->retryAt : job.due), ended,
                  task.exclusive ? literal(task.name + "/crm") : "NULL", created, finished == never ? created : ended});
    }

    void addExecution(RowSet& rows, int index, const Standing& now, Micros at) const
    {
        const Job& job = m_truth.jobs[index];
        const Task& task = m_installation.taskOf(job);
        const std::string id = m_ids.of(index, now.postponed);
        const std::string queue = literal(task.queue);
        const std::string priority = std::to_string(task.priority);
        const std::string key = literal(task.name + "/crm");
        const Micros due = now.postponed ? now.postponed->retryAt : job.due;
        if (now.state == State::Failed) {
            const Attempt& last = *now.last;
            const bool lost = last.outcome == Outcome::Lost;
            const std::string message = errorMessage(last.trouble, lost ? m_truth.workers[last.worker].pid : job.order);
            const std::string error = R"({"exception_class":")" + errorClass(System::SolidQueue, last.trouble) +
                                      R"(","message":")" + escaped(message) + R"(","backtrace":)" +
                                      (lost ? "null}" : R"(["/app/app/jobs/application_job.rb:14:in 'perform'"]})");
            rows.add(Failed, {id, literal(error), fineTime(last.settled)});
            return;
        }
        if (now.state == State::Running)
            rows.add(Claimed, {id, std::to_string(processId(now.last->worker)), fineTime(now.last->start)});
        else if (due > at)
            rows.add(Scheduled,
                     {id, queue, priority, fineTime(due), fineTime(now.postponed ? now.postponed->end : job.created)});
        else if (task.exclusive && job.admitted > at)
            rows.add(Blocked, {id, queue, priority, key, fineTime(due + semaphoreLasts), fineTime(due)});
        else
            rows.add(Ready, {id, queue, priority, fineTime(task.exclusive ? job.admitted : due)});
        if (job.admitted <= at)
            rows.add(Semaphores, {key, "0", fineTime(job.admitted + semaphoreLasts), fineTime(job.created),
                                  fineTime(job.admitted)});
    }

    RowIds m_ids{m_truth};
};

} // namespace

std::unique_ptr<Tables> solidQueueTables(const Installation& installation, Micros retention)
{
    return std::make_unique<SolidQueueTables>(installation, retention);
}

} // namespace qs::sim
