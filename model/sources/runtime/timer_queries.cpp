#include "model/domain/core/tr.h"
#include "model/sources/runtime/queries.h"

namespace qs::runtime {
namespace {

using db::Sql;

constexpr Duration overdueAfter = 10s;

/// Timers sort by due time, then by the table that they come from, then by their key in it.
struct Position {
    qint64 due = std::numeric_limits<qint64>::min();
    int table = 0;
    QString key;

    static Position parse(const QString& cursor)
    {
        return cursor.isEmpty() ? Position()
                                : Position{cursor.section('|', 0, 0).toLongLong(), cursor.section('|', 1, 1).toInt(),
                                           cursor.section('|', 2)};
    }
    QString toString() const { return QString::number(due) + '|' + QString::number(table) + '|' + key; }
};

class TimerPage {
public:
    TimerPage(Txn& txn, const TimerQuery& query, Instant now)
        : m_txn(txn), m_query(query), m_now(now), m_after(Position::parse(query.page.after))
    {
    }

    /// `select` gives key, due and whatever `make` reads, and ends in a condition.
    void add(const Sql& select, const QString& key, const QString& due,
             const std::function<Timer(const db::Row&)>& make)
    {
        const int table = m_tables++;
        Sql rest = Sql(" AND " + due + (table < m_after.table ? " > " : " >= ")) + sql(m_after.due);
        if (table == m_after.table && !m_after.key.isEmpty())
            rest += Sql(" AND (" + due + " > ") + sql(m_after.due) + Sql(" OR " + key + " > ") +
                    (key == "name" ? sql(m_after.key) : sql(m_after.key.toLongLong())) + ")";
        if (m_query.state == TimerState::Pending || m_query.state == TimerState::Overdue)
            rest += Sql(" AND " + due + (m_query.state == TimerState::Pending ? " >= " : " < ")) +
                    sql(m_now - overdueAfter);

        for (const db::Row& row :
             m_txn.run(select + rest + Sql(" ORDER BY " + due + ", " + key + " LIMIT ") + sql(m_query.page.limit + 1))
                 .rows) {
            Timer timer = make(row);
            timer.due = stampOf(row[1]);
            if (timer.state == TimerState::Pending && timer.due.at < m_now - overdueAfter) {
                timer.state = TimerState::Overdue;
                timer.reason = Tr::phrase("Due, and not fired yet");
            }
            m_found << std::pair(Position{row[1].toInteger(), table, row[0].toString()}, timer);
        }
    }

    Page<Timer> finish()
    {
        std::ranges::stable_sort(m_found, {}, [](const auto& each) { return each.first.due; });
        Page<Timer> page;
        for (const auto& each : m_found.mid(0, m_query.page.limit))
            page.items << each.second;
        if (m_found.size() > m_query.page.limit)
            page.next = m_found[m_query.page.limit - 1].first.toString();
        return page;
    }

private:
    Txn& m_txn;
    const TimerQuery& m_query;
    Instant m_now;
    Position m_after;
    int m_tables = 0;
    QList<std::pair<Position, Timer>> m_found;
};

Timer workflowTimer(const db::Row& row)
{
    Timer timer{.id = "timer/" + row[0].toString(),
                .name = row[2].toString(),
                .owner = row[4].isNull() ? "run " + row[3].toString() : row[4].toString(),
                .row = {"qs_timers", {{"id", Value::integer(row[0].toInteger())}}, {{"due", row[1]}, {"run", row[3]}}}};
    if (row[5].bytes == "open") {
        timer.reason = Tr::phrase("Its workflow is open");
    } else {
        timer.state = TimerState::Orphan;
        timer.reason = row[5].isNull() ? Tr::phrase("Its workflow is gone")
                                       : Tr::phrase("Its workflow has ended: %1").arg(row[5].toString());
    }
    return timer;
}

} // namespace

Page<Timer> listTimers(Txn& txn, const TimerQuery& query, const ReadContext& context)
{
    if (query.state == TimerState::Protected)
        return {};
    TimerPage page(txn, query, context.now);
    const bool onlyOrphans = query.state == TimerState::Orphan;
    const Sql which = query.state ? Sql(onlyOrphans ? "" : "NOT ") + isOrphan : "1 = 1";
    page.add(
        "SELECT t.id, t.due, t.kind, t.run, o.workflow, o.state FROM qs_timers t LEFT JOIN qs_runs o ON o.id = t.run WHERE " +
            which,
        "t.id", "t.due", workflowTimer);
    if (!onlyOrphans) {
        page.add("SELECT id, due, task, queue FROM qs_jobs WHERE " + inState(JobState::Scheduled, context.now), "id",
                 "due", [](const db::Row& row) {
                     return Timer{.id = row[0].toString(),
                                  .name = row[2].toString(),
                                  .owner = row[3].toString(),
                                  .reason = Tr::phrase("A job that is not due yet")};
                 });
        page.add("SELECT name, next_due, lane FROM qs_schedules WHERE paused = 0", "name", "next_due",
                 [](const db::Row& row) {
                     return Timer{.id = "schedule/" + row[0].toString(),
                                  .name = row[2].toString(),
                                  .owner = row[0].toString(),
                                  .reason = Tr::phrase("A schedule's next tick"),
                                  .ofSchedule = true};
                 });
    }
    return page.finish();
}

} // namespace qs::runtime
