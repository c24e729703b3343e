#include "tests/support/simulator/tables.h"

#include <algorithm>

namespace qs::sim {

namespace {

class LaravelTables : public Tables {
public:
    LaravelTables(const Installation& installation, Micros retention) : Tables(installation, retention)
    {
        for (const Attempt& attempt : m_truth.attempts) {
            if (attempt.outcome == Outcome::Failed && attempt.retryAt == never)
                m_failures.emplace_back(attempt.end, attempt.job);
        }
        std::ranges::sort(m_failures);
    }

    std::vector<Table> tables() const override
    {
        return {
            {"jobs",
             "id integer PRIMARY KEY AUTOINCREMENT, queue varchar, payload text, attempts integer, reserved_at integer, available_at integer, created_at integer"},
            {"failed_jobs",
             "id integer PRIMARY KEY AUTOINCREMENT, uuid varchar UNIQUE, connection text, queue text, payload text, exception text, failed_at datetime"},
        };
    }

    std::vector<const char*> otherDefinitions() const override
    {
        return {"CREATE INDEX jobs_by_queue ON jobs (queue)"};
    }

    void addJob(RowSet& rows, int index, Micros at) const override
    {
        const Job& job = m_truth.jobs[index];
        const Standing now = m_installation.standing(job, at);
        if (now.state == State::Done)
            return;
        const std::string queue = literal(m_installation.taskOf(job).queue);
        if (now.state == State::Failed) {
            const auto id = std::ranges::upper_bound(m_failures, std::pair(job.ended, index)) - m_failures.begin();
            const std::string exception = errorClass(System::Laravel, now.last->trouble) + ": " +
                                          errorMessage(now.last->trouble, job.order) +
                                          " in /app/app/Jobs/Job.php:31\nStack trace:\n#0 {main}";
            rows.add(Failed, {std::to_string(id), literal(uuidOf(job.luck)), "'database'", queue, payload(job),
                              literal(exception), coarseTime(job.ended)});
            return;
        }
        const Attempt* before = now.postponed;
        rows.add(Jobs, {m_ids.of(index, before), queue, payload(job), std::to_string(now.last ? now.last->number : 0),
                        now.state == State::Running ? epoch(now.last->start) : "NULL",
                        epoch(before ? before->retryAt : job.due), epoch(before ? before->end : job.created)});
    }

    std::vector<std::string> sequences(Micros at) const override { return sqliteSequence("jobs", m_ids.highest(at)); }

private:
    enum { Jobs, Failed };

    static std::string epoch(Micros at) { return std::to_string(at / second); }

    static std::string serialized(const std::string& text) { return std::to_string(text.size()) + ":\"" + text + '"'; }

    std::string payload(const Job& job) const
    {
        const Task& task = m_installation.taskOf(job);
        const std::string name = escaped(task.name);
        const std::string command = "O:" + serialized(task.name) + R"(:3:{s:6:"tenant";s:)" +
                                    serialized(tenants.at(job.tenant)) + R"(;s:7:"orderId";i:)" +
                                    std::to_string(job.order) + R"(;s:5:"queue";s:)" + serialized(task.queue) + ";}";
        return literal(R"({"uuid":")" + uuidOf(job.luck) + R"(","displayName":")" + name +
                       R"(","job":"Illuminate\\Queue\\CallQueuedHandler@call","maxTries":)" +
                       std::to_string(task.maxAttempts) +
                       R"(,"maxExceptions":null,"failOnTimeout":false,"backoff":"30,60,120,240,480,900","timeout":)" +
                       epoch(claimTimeout) + R"(,"retryUntil":null,"data":{"commandName":")" + name +
                       R"(","command":")" + escaped(command) + R"("},"createdAt":)" + epoch(job.created) +
                       R"(,"delay":)" + (task.delay > 0 ? epoch(task.delay) : "null") + '}');
    }

    RowIds m_ids{m_truth};
    std::vector<std::pair<Micros, int>> m_failures;
};

} // namespace

std::unique_ptr<Tables> laravelTables(const Installation& installation, Micros retention)
{
    return std::make_unique<LaravelTables>(installation, retention);
}

} // namespace qs::sim
