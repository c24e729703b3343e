#include "model/sources/sql/load_query.h"

namespace qs {

namespace {

constexpr auto absent = "ABSENT";

QString where(const QString& condition, const QString& value)
{
    return condition.isEmpty() ? value : "CASE WHEN " + condition + " THEN " + value + " END";
}

} // namespace

QString LoadQuery::column(const QString& expression)
{
    if (expression == "NULL")
        return absent;
    if (!m_columns.contains(expression))
        m_columns << expression;
    return "t.c" + QString::number(m_columns.indexOf(expression));
}

void LoadQuery::add(const QString& aggregate, Take take)
{
    if (aggregate.contains(absent))
        return;
    m_aggregates << m_table.dialect.exact(aggregate);
    m_takes << std::move(take);
}

void LoadQuery::count(const QString& condition, qint64 TaskLoad::* into)
{
    add("COUNT(" + where(condition, "1") + ')',
        [into](TaskLoad& load, const Value& count) { load.*into += count.toInteger(); });
}

void LoadQuery::earliest(const QString& time, const QString& condition, std::optional<Instant> TaskLoad::* into)
{
    add("MIN(" + where(condition, time) + ')', [this, into](TaskLoad& load, const Value& stored) {
        load.*into = earlier(load.*into, m_table.instantOf(stored));
    });
}

void LoadQuery::latest(const QString& time, const QString& condition, std::optional<Instant> TaskLoad::* into)
{
    add("MAX(" + where(condition, time) + ')', [this, into](TaskLoad& load, const Value& stored) {
        load.*into = std::max(load.*into, m_table.instantOf(stored));
    });
}

Result<qint64> LoadQuery::run(const QString& purpose, const db::Sql& rows, qint64 cap, Loads& loads,
                              bool dispensable) const
{
    QStringList columns{m_table.queue + " AS job_group", m_table.task + " AS job_task"};
    for (const QString& expression : m_columns)
        columns << expression + " AS c" + QString::number(columns.size() - 2);
    const QStringList names{m_table.dialect.exact("t.job_group"), m_table.dialect.exact("t.job_task")};
    const auto found =
        m_table.run(purpose,
                    db::Sql("SELECT " + (names + QStringList{"COUNT(*)"} + m_aggregates).join(", ") + " FROM (SELECT " +
                            columns.join(", ")) +
                        rows + db::Sql(" LIMIT " + QString::number(cap + 1) + ") t GROUP BY " + names.join(", ")),
                    dispensable);
    if (!found)
        return std::unexpected(found.error());
    qint64 total = 0;
    for (const db::Row& row : found->rows) {
        const std::pair name(row[0].toString(), row[1].toString());
        TaskLoad& load = loads[name];
        std::tie(load.queue, load.task) = name;
        total += row[2].toInteger();
        for (qsizetype place = 0; place < m_takes.size(); ++place)
            m_takes[place](load, row[3 + place]);
    }
    return total;
}

} // namespace qs
