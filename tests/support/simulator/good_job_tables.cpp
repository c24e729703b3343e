#include "tests/support/simulator/tables.h"

namespace qs::sim {

namespace {

class GoodJobTables : public Tables {
public:
    using Tables::Tables;

    std::vector<Table> tables() const override
    {
        return {
            {"good_jobs",
             "id uuid PRIMARY KEY, active_job_id uuid, job_class text, queue_name text, priority integer, serialized_params jsonb, created_at timestamp, updated_at timestamp, scheduled_at timestamp, performed_at timestamp, finished_at timestamp, error text, error_event smallint, executions_count integer, locked_by_id uuid, locked_at timestamp, lock_type smallint, concurrency_key text"},
            {"good_job_executions",
             "id uuid PRIMARY KEY, active_job_id uuid, job_class text, queue_name text, serialized_params jsonb, created_at timestamp, updated_at timestamp, scheduled_at timestamp, finished_at timestamp, error text, error_event smallint, process_id uuid, duration interval"},
            {"good_job_processes",
             "id uuid PRIMARY KEY, created_at timestamp, updated_at timestamp, state jsonb, lock_type smallint"},
        };
    }

    std::vector<const char*> otherDefinitions() const override
    {
        return {
            "ALTER TABLE good_jobs ADD cron_key text, ADD cron_at timestamp, ADD batch_id uuid, ADD batch_callback_id uuid, ADD labels text[], ADD retried_good_job_id uuid, ADD is_discrete boolean",
            "ALTER TABLE good_job_executions ADD error_backtrace text[]",
            "CREATE TABLE good_job_settings (id uuid PRIMARY KEY DEFAULT gen_random_uuid(), created_at timestamp, updated_at timestamp, key text UNIQUE, value jsonb)",
            "CREATE INDEX ON good_job_executions (active_job_id, created_at)",
            "CREATE INDEX ON good_job_executions (process_id, created_at)",
            "CREATE INDEX ON good_jobs (active_job_id, created_at)",
            "CREATE INDEX ON good_jobs (scheduled_at) WHERE finished_at IS NULL",
            "CREATE INDEX ON good_jobs (finished_at) WHERE finished_at IS NOT NULL",
            "CREATE INDEX ON good_jobs (finished_at DESC) WHERE finished_at IS NOT NULL AND error IS NOT NULL",
            "CREATE INDEX ON good_jobs (locked_by_id) WHERE locked_by_id IS NOT NULL",
            "CREATE INDEX ON good_jobs (cron_key, created_at) WHERE cron_key IS NOT NULL",
            "CREATE INDEX ON good_jobs (created_at)",
            "CREATE INDEX ON good_jobs (job_class)",
            "ANALYZE good_jobs, good_job_executions, good_job_processes",
        };
    }

    void addJob(RowSet& rows, int index, Micros at) const override
    {
        const Job& job = m_truth.jobs[index];
        if (isCleaned(job.ended, at))
            return;
        const Task& task = m_installation.taskOf(job);
        const Standing now = m_installation.standing(job, at);
        const std::string id = literal(uuidOf(job.luck));
        const std::string name = literal(task.name);
        const std::string queue = literal(task.queue);
        const Attempt* before = nullptr;
        Ending latest;
        for (const Attempt* attempt = nullptr; attempt != now.last;) {
            attempt = &m_truth.attempts[attempt ? attempt->next : job.firstAttempt];
            const Ending ending = endingOf(job, *attempt, at);
            const bool ended = ending.at != never;
            rows.add(Executions,
                     {literal(uuidOf(job.luck + attempt->number)), id, name, queue,
                      literal(activeJob(job, before, attempt->number - 1)), fineTime(attempt->start),
                      fineTime(ended ? ending.at : attempt->start), fineTime(before ? before->retryAt : job.due),
                      fineTime(ending.at), ending.error, ending.event, processId(attempt->worker),
                      ended ? literal(std::to_string(ending.at - attempt->start) + " microseconds") : "NULL"});
            if (ended)
                latest = ending;
            if (ended && attempt->retryAt != never && attempt->outcome != Outcome::Lost)
                before = attempt;
        }
        const Attempt* last = now.last;
        const bool running = now.state == State::Running;
        // A retry clears the time of the start, and a killed worker cannot.
        const Micros performed = last && last != now.postponed ? last->start : never;
        const Micros updated =
            !last ? job.created : (last->end <= at && last->outcome != Outcome::Lost ? last->end : last->start);
        rows.add(Jobs,
                 {id, id, name, queue, std::to_string(task.priority),
                  literal(activeJob(job, before, before ? before->number : 0)), fineTime(job.created),
                  fineTime(updated), fineTime(before ? before->retryAt : job.due), fineTime(performed),
                  fineTime(job.ended <= at ? job.ended : never), latest.error, latest.event,
                  std::to_string(last ? last->number : 0), running ? processId(last->worker) : "NULL",
                  fineTime(running ? last->start : never), running ? "0" : null, task.spacing > 0 ? "'crm'" : null});
    }

    void addWorkers(RowSet& rows, Micros at) const override
    {
        for (int index = 0; index < std::ssize(m_truth.workers); ++index) {
            const Worker& worker = m_truth.workers[index];
            if (worker.started > at || worker.rowDeleted <= at)
                continue;
            const Pool& pool = m_installation.plan().pools[worker.pool];
            const std::string state = R"({"hostname":")" + worker.host + R"(","pid":)" + std::to_string(worker.pid) +
                                      R"(,"proctitle":"good_job","preserve_job_records":true,"cron_enabled":false,)"
                                      R"("schedulers":[{"queues":")" +
                                      pool.queues + R"(","max_threads":)" + std::to_string(pool.threads) + "}]}";
            rows.add(Processes, {processId(index), fineTime(worker.started),
                                 fineTime(lastBeat(worker, 30 * second, at)), literal(state), null});
        }
    }

private:
    enum { Jobs, Executions, Processes };

    struct Ending {
        Micros at = never;
        std::string error = "NULL";
        std::string_view event = null;
    };

    std::string processId(int worker) const { return literal(uuidOf(m_installation.plan().seed + worker)); }

    Ending endingOf(const Job& job, const Attempt& attempt, Micros at) const
    {
        // It is the next attempt that records an interruption.
        if (attempt.outcome == Outcome::Lost) {
            if (attempt.next < 0 || m_truth.attempts[attempt.next].start > at)
                return {};
            return {m_truth.attempts[attempt.next].start,
                    literal("GoodJob::InterruptError: Interrupted after starting perform at '" +
                            timeText(attempt.start).substr(0, 19) + " UTC'"),
                    "0"};
        }
        if (attempt.end > at)
            return {};
        if (attempt.outcome == Outcome::Done)
            return {attempt.end};
        const std::string_view givenUp = attempt.number > 1 ? "4" : "1";
        return {attempt.end,
                literal(errorClass(System::GoodJob, attempt.trouble) + ": " + errorMessage(attempt.trouble, job.order)),
                attempt.retryAt == never ? givenUp : "3"};
    }
};

} // namespace

std::unique_ptr<Tables> goodJobTables(const Installation& installation, Micros retention)
{
    return std::make_unique<GoodJobTables>(installation, retention);
}

} // namespace qs::sim
