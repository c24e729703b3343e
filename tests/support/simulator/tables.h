#pragma once

#include "tests/support/simulator/installation.h"

#include <initializer_list>
#include <memory>
#include <string_view>

namespace qs::sim {

/// Rows for each of a system's tables, as SQL literals with commas between. A row's first value is its key.
class RowSet {
public:
    explicit RowSet(std::size_t tables) : m_rows(tables) {}

    void add(int table, std::initializer_list<std::string_view> values);
    const std::vector<std::string>& of(std::size_t table) const { return m_rows[table]; }

private:
    std::vector<std::vector<std::string>> m_rows;
};

struct Table {
    const char* name;
    /// The first is the key.
    const char* columns;
};

/// How one system stores what happened.
class Tables {
public:
    Tables(const Installation& installation, Micros retention)
        : m_installation(installation), m_truth(installation.truth()), m_retention(retention)
    {
    }
    virtual ~Tables() = default;
    Q_DISABLE_COPY_MOVE(Tables)

    virtual std::vector<Table> tables() const = 0;
    /// The indexes, and any tables that stay empty.
    virtual std::vector<const char*> otherDefinitions() const = 0;
    virtual void addJob(RowSet& rows, int index, Micros at) const = 0;
    virtual void addWorkers(RowSet& /*rows*/, Micros /*at*/) const {}
    /// Statements that move sequences past the rows that were made and deleted in between.
    virtual std::vector<std::string> sequences(Micros /*at*/) const { return {}; }

    /// Whether the cleanup has deleted a row that was finished then.
    bool isCleaned(Micros finished, Micros at) const { return finished + m_retention < at - at % (10 * minute); }

protected:
    std::int64_t jobsCreatedBy(Micros at) const;
    /// Active Job's envelope, after so many attempts.
    std::string activeJob(const Job& job, const Attempt* postponed, int executions) const;

    const Installation& m_installation;
    const Truth& m_truth;

private:
    Micros m_retention;
};

/// Ids in the order of insertion, for a system that makes a new row for each retry.
class RowIds {
public:
    explicit RowIds(const Truth& truth);

    /// Of the row that this attempt left behind, or with none of the job's first.
    std::string of(int job, const Attempt* postponed) const;
    std::int64_t highest(Micros at) const;

private:
    const Truth& m_truth;
    std::vector<int> m_ids;
    std::vector<std::pair<Micros, std::size_t>> m_insertions;
};

inline constexpr std::string_view null = "NULL";
std::string literal(std::string_view text);
/// For inside a JSON string.
std::string escaped(std::string_view text);
/// "2026-01-05 09:00:00.000000".
std::string timeText(Micros at);
std::string isoText(Micros at);
/// As literals, with and without microseconds; NULL for `never`.
std::string fineTime(Micros at);
std::string coarseTime(Micros at);
std::string hexOf(std::uint64_t number, int digits);
std::string uuidOf(std::uint64_t number);
/// The latest of a worker's regular heartbeats.
Micros lastBeat(const Worker& worker, Micros every, Micros at);
std::vector<std::string> sqliteSequence(const std::string& table, std::int64_t highest);

std::unique_ptr<Tables> solidQueueTables(const Installation& installation, Micros retention);
std::unique_ptr<Tables> cakephpTables(const Installation& installation, Micros retention);
std::unique_ptr<Tables> laravelTables(const Installation& installation, Micros retention);
std::unique_ptr<Tables> goodJobTables(const Installation& installation, Micros retention);
std::unique_ptr<Tables> obanTables(const Installation& installation, Micros retention);

} // namespace qs::sim
