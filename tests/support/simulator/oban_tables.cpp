#include "tests/support/simulator/tables.h"

#include <algorithm>

namespace qs::sim {

namespace {

class ObanTables : public Tables {
public:
    using Tables::Tables;

    std::vector<Table> tables() const override
    {
        return {
            {"oban_jobs",
             "id bigserial PRIMARY KEY, state text, queue text, worker text, args jsonb, errors jsonb[], attempt integer, max_attempts integer, priority integer, inserted_at timestamp, scheduled_at timestamp, attempted_at timestamp, attempted_by text[], completed_at timestamp, discarded_at timestamp"},
            {"oban_peers", "name text PRIMARY KEY, node text, started_at timestamp, expires_at timestamp"},
        };
    }

    std::vector<const char*> otherDefinitions() const override
    {
        return {
            "ALTER TABLE oban_jobs ADD cancelled_at timestamp, ADD tags text[] DEFAULT '{}', ADD meta jsonb DEFAULT '{}'",
            "CREATE INDEX ON oban_jobs (state, queue, priority, scheduled_at, id)",
            "CREATE INDEX ON oban_jobs (state, discarded_at)",
            "CREATE INDEX ON oban_jobs (state, cancelled_at)",
            "CREATE INDEX ON oban_jobs USING gin (meta)",
            "ANALYZE oban_jobs, oban_peers",
        };
    }

    void addJob(RowSet& rows, int index, Micros at) const override
    {
        const Job& job = m_truth.jobs[index];
        if (isCleaned(job.ended, at))
            return;
        const Task& task = m_installation.taskOf(job);
        const Standing now = m_installation.standing(job, at);
        std::string errors;
        int snoozes = 0;
        // Neither a snooze nor a rescue leaves an error.
        for (const Attempt* attempt = nullptr; attempt != now.last;) {
            attempt = &m_truth.attempts[attempt ? attempt->next : job.firstAttempt];
            if (attempt->end <= at && attempt->outcome == Outcome::Throttled)
                ++snoozes;
            if (attempt->end <= at && attempt->outcome == Outcome::Failed)
                errors.append(errors.empty() ? "" : ",").append(errorOf(job, *attempt));
        }
        constexpr std::array states{
            "", "'scheduled'", "'available'", "'executing'", "'retryable'", "'discarded'", "'completed'"};
        const Attempt* last = now.last;
        const std::string args = std::string(R"('{"tenant":")") + tenants.at(job.tenant) + R"(","order_id":)" +
                                 std::to_string(job.order) + "}'";
        const std::string by = last ? "'{shop@" + m_truth.workers[last->worker].host + ',' +
                                          uuidOf(m_installation.plan().seed + last->worker) + "}'"
                                    : "NULL";
        rows.add(Jobs,
                 {std::to_string(index + 1), states.at(static_cast<std::size_t>(now.state)), literal(task.queue),
                  literal(task.name), args, errors.empty() ? "'{}'" : "ARRAY[" + errors + "]::jsonb[]",
                  std::to_string(last ? last->number : 0), std::to_string(task.maxAttempts + snoozes),
                  std::to_string(task.priority), fineTime(job.created),
                  fineTime(now.postponed ? now.postponed->retryAt : job.due), fineTime(last ? last->start : never), by,
                  fineTime(now.state == State::Done ? job.ended : never),
                  fineTime(now.state == State::Failed ? job.ended : never)});
    }

    void addWorkers(RowSet& rows, Micros at) const override
    {
        const Worker leader{.started = m_installation.plan().begin};
        rows.add(Peers, {"'Oban'", "'shop@web-01'", fineTime(leader.started),
                         fineTime(lastBeat(leader, 15 * second, at) + 30 * second)});
    }

    std::vector<std::string> sequences(Micros at) const override
    {
        return {"SELECT setval('oban_jobs_id_seq', " + std::to_string(std::max<std::int64_t>(1, jobsCreatedBy(at))) +
                ')'};
    }

private:
    enum { Jobs, Peers };

    std::string errorOf(const Job& job, const Attempt& attempt) const
    {
        return literal(R"({"at":")" + isoText(attempt.end) + R"(","attempt":)" + std::to_string(attempt.number) +
                       R"(,"error":"** ()" + errorClass(System::Oban, attempt.trouble) + ") " +
                       escaped(errorMessage(attempt.trouble, job.order)) +
                       R"(\n    (shop 1.0.0) lib/shop/workers.ex:31: )" + m_installation.taskOf(job).name +
                       R"(.perform/1\n"})");
    }
};

} // namespace

std::unique_ptr<Tables> obanTables(const Installation& installation, Micros retention)
{
    return std::make_unique<ObanTables>(installation, retention);
}

} // namespace qs::sim
