#pragma once

#include "model/domain/records/task_load.h"
#include "model/sources/sql/job_table.h"

namespace qs {

/// One grouped query over a capped number of jobs, which adds its figures to each queue's and task's `TaskLoad`.
class LoadQuery {
public:
    using Loads = QMap<std::pair<QString, QString>, TaskLoad>;
    using Take = std::function<void(TaskLoad&, const Value&)>;

    LoadQuery(const JobTable& table, Instant now) : m_table(table), m_now(now) {}

    /// Makes an expression over the jobs a column that the figures can use.
    QString column(const QString& expression);
    /// These do nothing where the system lacks a column that they use. An empty condition always holds.
    void add(const QString& aggregate, Take take);
    void count(const QString& condition, qint64 TaskLoad::* into);
    void earliest(const QString& time, const QString& condition, std::optional<Instant> TaskLoad::* into);
    void latest(const QString& time, const QString& condition, std::optional<Instant> TaskLoad::* into);
    /// The condition that a time lies no longer than `span` ago.
    QString within(const QString& time, Duration span) const { return time + " >= " + m_table.time(m_now - span); }

    /// Returns how many jobs it read, which is one more than `cap` where there are more.
    Result<qint64> run(const QString& purpose, const db::Sql& rows, qint64 cap, Loads& loads,
                       bool dispensable = false) const;

private:
    const JobTable& m_table;
    Instant m_now;
    QStringList m_columns;
    QStringList m_aggregates;
    QList<Take> m_takes;
};

} // namespace qs
