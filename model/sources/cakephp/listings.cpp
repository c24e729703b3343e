#include "model/sources/cakephp/queue_reader.h"

#include "model/domain/core/tr.h"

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
    table.details = {"j.data", "j.failure_message", m_schema.jobs.has("output") ? "j.output" : "NULL", "NULL",
                     "j.status"};
    table.indexesStates = true;
    table.timerDue = "j.notbefore";
    table.timerReason = Tr::phrase("A job that is not due yet");
}

} // namespace qs::cakephp
