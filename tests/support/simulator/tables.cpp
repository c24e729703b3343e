#include "tests/support/simulator/tables.h"

#include "tests/support/simulator/random.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace qs::sim {

namespace {

void appendDoubling(std::string& to, std::string_view text, char doubled)
{
    for (std::size_t found = text.find(doubled); found != std::string_view::npos; found = text.find(doubled)) {
        to.append(text.substr(0, found + 1)).push_back(doubled);
        text.remove_prefix(found + 1);
    }
    to.append(text.data(), text.size());
}

} // namespace

void RowSet::add(int table, std::initializer_list<std::string_view> values)
{
    std::string& row = m_rows[table].emplace_back();
    for (const std::string_view& value : values)
        row.append(value.data(), value.size()).push_back(',');
    row.pop_back();
}

std::int64_t Tables::jobsCreatedBy(Micros at) const
{
    return std::ranges::upper_bound(m_truth.jobs, at, {}, &Job::created) - m_truth.jobs.begin();
}

std::string Tables::activeJob(const Job& job, const Attempt* postponed, int executions) const
{
    const Task& task = m_installation.taskOf(job);
    const Micros due = postponed ? postponed->retryAt : job.due;
    std::string json;
    json.reserve(512);
    json.append(R"({"job_class":")").append(task.name).append(R"(","job_id":")").append(uuidOf(job.luck));
    json.append(R"(","provider_job_id":null,"queue_name":")").append(task.queue).append(R"(","priority":)");
    json.append(task.priority > 0 ? std::to_string(task.priority) : "null");
    json.append(R"(,"arguments":[{"tenant":")").append(tenants.at(job.tenant)).append(R"(","order_id":)");
    json.append(std::to_string(job.order)).append(R"(,"_aj_ruby2_keywords":["tenant","order_id"]}],"executions":)");
    json.append(std::to_string(executions)).append(R"(,"exception_executions":{)");
    if (postponed) {
        json.append("\"[").append(errorClass(m_installation.system(), postponed->trouble)).append("]\":");
        json.append(std::to_string(postponed->number));
    }
    json.append(R"(},"locale":"en","timezone":"UTC","enqueued_at":")");
    json.append(isoText(postponed ? postponed->end : job.created).insert(26, "000")).append(R"(","scheduled_at":)");
    json.append(due > job.created ? '"' + isoText(due).insert(26, "000") + "\"}" : "null}");
    return json;
}

RowIds::RowIds(const Truth& truth) : m_truth(truth), m_ids(truth.jobs.size() + truth.attempts.size())
{
    const std::size_t jobs = truth.jobs.size();
    for (std::size_t index = 0; index < jobs; ++index)
        m_insertions.emplace_back(truth.jobs[index].created, index);
    for (std::size_t index = 0; index < truth.attempts.size(); ++index) {
        const Attempt& attempt = truth.attempts[index];
        if (attempt.retryAt != never && attempt.outcome != Outcome::Lost)
            m_insertions.emplace_back(attempt.end, jobs + index);
    }
    std::sort(m_insertions.data(), m_insertions.data() + m_insertions.size());
    int id = 0;
    for (const auto& insertion : m_insertions)
        m_ids[insertion.second] = ++id;
}

std::string RowIds::of(int job, const Attempt* postponed) const
{
    return std::to_string(m_ids[postponed ? std::ssize(m_truth.jobs) + (postponed - m_truth.attempts.data()) : job]);
}

std::int64_t RowIds::highest(Micros at) const
{
    return std::ranges::partition_point(m_insertions, [at](const auto& each) { return each.first <= at; }) -
           m_insertions.begin();
}

std::string literal(std::string_view text)
{
    std::string result;
    result.reserve(text.size() + 2);
    result.push_back('\'');
    appendDoubling(result, text, '\'');
    result.push_back('\'');
    return result;
}

std::string escaped(std::string_view text)
{
    std::string result;
    appendDoubling(result, text, '\\');
    for (auto quote = result.find('"'); quote != std::string::npos; quote = result.find('"', quote + 2))
        result.insert(quote, 1, '\\');
    return result;
}

std::string timeText(Micros at)
{
    const std::time_t seconds = at / second;
    std::tm parts{};
    gmtime_r(&seconds, &parts);
    std::array<char, 96> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02d-%02d %02d:%02d:%02d.%06d", parts.tm_year + 1900,
                  parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec,
                  static_cast<int>(at % second));
    return text.data();
}

std::string isoText(Micros at)
{
    return timeText(at).replace(10, 1, "T").append("Z");
}

std::string fineTime(Micros at)
{
    if (at == never)
        return "NULL";
    // Rails leaves out a fraction of zero.
    return at % second == 0 ? coarseTime(at) : timeText(at).insert(0, "'").append("'");
}

std::string coarseTime(Micros at)
{
    return at == never ? "NULL" : timeText(at).replace(19, 7, "'").insert(0, "'");
}

std::string hexOf(std::uint64_t number, int digits)
{
    std::string text;
    for (int part = 0; part * 16 < digits; ++part) {
        std::array<char, 17> some{};
        std::snprintf(some.data(), some.size(), "%016llx",
                      static_cast<unsigned long long>(scramble(number, -10 - part)));
        text += some.data();
    }
    text.resize(digits);
    return text;
}

std::string uuidOf(std::uint64_t number)
{
    return hexOf(number, 30).insert(8, "-").insert(13, "-4").insert(18, "-a").insert(23, "-");
}

Micros lastBeat(const Worker& worker, Micros every, Micros at)
{
    return worker.started + (std::min(at, worker.ended) - worker.started) / every * every;
}

std::vector<std::string> sqliteSequence(const std::string& table, std::int64_t highest)
{
    return {"DELETE FROM sqlite_sequence WHERE name = " + literal(table),
            "INSERT INTO sqlite_sequence VALUES (" + literal(table) + ", " + std::to_string(highest) + ')'};
}

} // namespace qs::sim
