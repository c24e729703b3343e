#include "tests/support/simulator/tables.h"

#include <algorithm>

namespace qs::sim {

namespace {

class CakephpTables : public Tables {
public:
    using Tables::Tables;

    std::vector<Table> tables() const override
    {
        return {
            {"queued_jobs",
             "id INTEGER PRIMARY KEY AUTOINCREMENT, job_task varchar(90) NOT NULL, data text, job_group varchar(190), reference varchar(190), created DATETIME_TEXT NOT NULL, notbefore DATETIME_TEXT, fetched DATETIME_TEXT, completed DATETIME_TEXT, progress FLOAT, attempts smallint, failure_message text, workerkey varchar(45), status varchar(190), priority int NOT NULL, memory int, output text"},
            {"queue_processes",
             "id INTEGER PRIMARY KEY AUTOINCREMENT, pid varchar(40) NOT NULL, created DATETIME_TEXT NOT NULL, modified DATETIME_TEXT NOT NULL, terminate boolean NOT NULL, server varchar(90), workerkey varchar(45) NOT NULL UNIQUE"},
        };
    }

    std::vector<const char*> otherDefinitions() const override
    {
        return {"CREATE INDEX pid_server ON queue_processes (pid, server)",
                "CREATE INDEX completed ON queued_jobs (completed)", "CREATE INDEX job_task ON queued_jobs (job_task)",
                "CREATE INDEX fetched ON queued_jobs (fetched)", "CREATE INDEX workerkey ON queued_jobs (workerkey)"};
    }

    void addJob(RowSet& rows, int index, Micros at) const override
    {
        const Job& job = m_truth.jobs[index];
        const Task& task = m_installation.taskOf(job);
        const Standing now = m_installation.standing(job, at);
        const bool done = now.state == State::Done;
        if (done && isCleaned(job.ended, at))
            return;
        const Attempt* last = now.last;
        const bool failed = now.state == State::Failed || now.state == State::Retrying;
        const std::string data = std::string(R"('{"tenant":")") + tenants.at(job.tenant) + R"(","order_id":)" +
                                 std::to_string(job.order) + "}'";
        const std::string failure = failed
                                        ? literal(errorMessage(last->trouble, job.order) + "\n#0 /app/src/Queue/Task/" +
                                                  task.name + "Task.php(31): run()\n#1 {main}")
                                        : "NULL";
        rows.add(Jobs, {std::to_string(index + 1), literal(task.name), data, literal(task.queue), null,
                        coarseTime(job.created), coarseTime(job.due > job.created ? job.due : never),
                        coarseTime(last ? last->start : never), coarseTime(done ? job.ended : never), done ? "1" : null,
                        std::to_string(last ? last->number : 0), failure, last ? keyOf(last->worker) : "NULL", null,
                        std::to_string(5 + task.priority), done || failed ? "18" : null, null});
    }

    void addWorkers(RowSet& rows, Micros at) const override
    {
        for (int index = 0; index < std::ssize(m_truth.workers); ++index) {
            const Worker& worker = m_truth.workers[index];
            if (worker.started <= at && worker.rowDeleted > at)
                rows.add(Processes,
                         {std::to_string(index + 1), literal(std::to_string(worker.pid)), coarseTime(worker.started),
                          coarseTime(heartbeat(index, std::min(at, worker.ended))), "0", literal(worker.host),
                          keyOf(index)});
        }
    }

    std::vector<std::string> sequences(Micros at) const override
    {
        return sqliteSequence("queued_jobs", jobsCreatedBy(at));
    }

private:
    enum { Jobs, Processes };

    std::string keyOf(int worker) const { return literal(hexOf(m_installation.plan().seed + worker, 40)); }

    /// A worker beats between jobs and after each sleep, and never during a job.
    Micros heartbeat(int worker, Micros at) const
    {
        Micros idleSince = m_truth.workers[worker].started;
        auto attempt = std::make_reverse_iterator(std::ranges::upper_bound(m_truth.attempts, at, {}, &Attempt::start));
        for (; attempt != m_truth.attempts.rend() && attempt->start >= idleSince; ++attempt) {
            if (attempt->worker != worker)
                continue;
            if (attempt->end > at || attempt->outcome == Outcome::Lost)
                return attempt->start;
            idleSince = attempt->end;
            break;
        }
        return at - (at - idleSince) % (10 * second);
    }
};

} // namespace

std::unique_ptr<Tables> cakephpTables(const Installation& installation, Micros retention)
{
    return std::make_unique<CakephpTables>(installation, retention);
}

} // namespace qs::sim
