#include "model/sources/cakephp/queue_reader.h"

#include "model/domain/core/tr.h"
#include "model/sources/payload.h"

namespace qs::cakephp {

using db::Sql;

namespace {

/// Text as PHP's json_encode spells it inside a string.
QString asJsonEncoded(const QString& text)
{
    QString encoded;
    for (const QChar unit : text) {
        if (unit.unicode() > 0x7f)
            encoded += "\\u" + QString::number(unit.unicode(), 16).rightJustified(4, '0');
        else
            encoded += QStringView(u"/\"\\").contains(unit) ? QString('\\') + unit : unit;
    }
    return encoded;
}

} // namespace

void QueueReader::describeListings(JobTable& table) const
{
    table.columns = m_rows.jobColumns();
    table.jobOf = [this](const db::Row& row) { return m_rows.job(row); };
    table.listed = [this](const JobQuery& query) -> std::optional<Sql> {
        if (query.holdKey || query.held.value_or(false))
            return {};
        return Sql(m_rows.fromJobs(JobTable::findsFew(query)) + " WHERE ") +
               (query.state ? m_rows.inState(*query.state) : "1 = 1");
    };
    // With no cast, MySQL can use the index on the task.
    table.hasTask = [](const QString& name) { return "j.job_task = " + Sql::bind(name); };
    table.hasWorker = [this](const QString& key) { return m_rows.dialect().same("j.workerkey", Value::text(key)); };
    table.searched = {"j.job_task",  "j.job_group",       "j.reference", "j.status",
                      "j.workerkey", "j.failure_message", "j.data"};
    table.asInPayload = asJsonEncoded;
    table.indexesStates = true;
    table.timerDue = "j.notbefore";
    table.timerReason = Tr::phrase("A job that is not due yet");
}

std::optional<JobDetail> QueueReader::detail(const QString& id)
{
    const RowMapper& rows = m_rows;
    QStringList large;
    for (const QString& column : QStringList{"status", "data", "failure_message", "output"})
        large << (m_schema.jobs.has(column) ? rows.dialect().prefix("j." + column, longestDetail + 1) : "NULL");
    const db::Rows found = m_transaction.run(
        Sql("SELECT " + rows.jobColumns() + ", " + large.join(", ") + rows.fromJobs(false) + " WHERE ") +
        RowMapper::hasId({id}));
    if (found.rows.isEmpty())
        return {};

    const db::Row texts = found.rows[0].last(large.size());
    JobDetail detail{.job = rows.job(found.rows[0]), .status = texts[0].toString()};
    takeTexts(detail, texts[1], texts[2], texts[3]);
    return detail;
}

} // namespace qs::cakephp
