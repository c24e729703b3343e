#include "model/domain/core/tr.h"
#include "model/sources/hold_chains.h"
#include "model/sources/profile/reading/queue_reader.h"
#include "model/sources/sql/several_tables.h"
#include "model/sources/sql/summary_reader.h"

namespace qs::profile {

namespace {

/// A job that ended within this time may still be giving its key back; holds have it as {since}.
constexpr Duration justEnded = 30s;

} // namespace

QString QueueReader::fromJobsWithHolds() const
{
    const RowMapper mapper(m_installation, m_context, m_context.now - justEnded);
    QString joins;
    for (const HoldSpec& spec : profile().holds)
        joins += spec.join ? ' ' + mapper.expand(spec.join) : QString();
    return mapper.from(profile().jobs, joins) + " AND ";
}

QString QueueReader::ofHold(Fragment HoldSpec::* part) const
{
    const RowMapper mapper(m_installation, m_context, m_context.now - justEnded);
    QString choice = "CASE";
    for (qsizetype place = 0; place < profile().holds.size(); ++place) {
        const HoldSpec& spec = profile().holds[place];
        choice += " WHEN " + mapper.value(spec.when) + " THEN " +
                  (part != nullptr ? mapper.dialect().exact(mapper.value(spec.*part)) : QString::number(place));
    }
    return choice + " END";
}

Hold QueueReader::holdFrom(const db::Row& row) const
{
    Hold hold = profile().holds.value(row[0].toInteger()).hold;
    hold.key = row[1].toString();
    hold.holder = row[2].toString();
    hold.advice = m_mapper.expand(hold.advice);
    return hold;
}

void QueueReader::addHolds(QList<Job>& jobs)
{
    QStringList ids;
    for (const Job& job : jobs) {
        if (job.state == JobState::Pending || job.state == JobState::Scheduled)
            ids << job.id;
    }
    if (ids.isEmpty() || profile().holds.isEmpty())
        return;
    const QStringList columns{ofHold(), ofHold(&HoldSpec::key), ofHold(&HoldSpec::holder),
                              m_mapper.dialect().exact(m_mapper.ofJob("id"))};
    QHash<QString, Hold> found;
    // The summary tells if holds cannot be read.
    for (const db::Row& row :
         tryRun(Tr::tr("their holds"),
                db::Sql("SELECT " + columns.join(", ") + fromJobsWithHolds()) + m_mapper.hasId(ids))
             .value_or(db::Rows())
             .rows) {
        if (!row[0].isNull())
            found.insert(row[3].toString(), holdFrom(row));
    }
    for (Job& job : jobs) {
        if (const auto hold = found.constFind(job.id); hold != found.cend()) {
            job.hold = *hold;
            job.reason = hold->says;
        }
    }
}

Holds QueueReader::holds()
{
    const JobTable table = jobTable();
    const db::Dialect& dialect = m_mapper.dialect();
    const QString keys = "t.place, t.hold_key, t.holder, t.job_group, t.job_task";
    const QString due = table.due == "NULL" ? "0" : table.due;
    const QString query =
        "SELECT " + keys + ", COUNT(*), " + dialect.exact("MIN(t.due)") + ", MIN(t.job_id) FROM (SELECT " + ofHold() +
        " AS place, " + ofHold(&HoldSpec::key) + " AS hold_key, " + ofHold(&HoldSpec::holder) + " AS holder, " +
        dialect.exact(table.queue) + " AS job_group, " + dialect.exact(table.task) + " AS job_task, " + due +
        " AS due, " + dialect.exact(table.id) + " AS job_id" + table.pendingWithHolds.text + " AND " + ofHold() +
        " IS NOT NULL LIMIT " + QString::number(mostCounted) + ") t GROUP BY " + keys + " ORDER BY MIN(t.due)";
    QList<HeldJobs> groups;
    for (const db::Row& row : run(Tr::tr("the oldest holds"), query))
        groups << HeldJobs{holdFrom(row),
                           row[3].toString(),
                           row[4].toString(),
                           row[5].toInteger(),
                           table.due == "NULL" ? std::nullopt : m_mapper.stamp(row[6]).at,
                           row[7].toString()};
    return followHolds(groups, [this](const QStringList& ids) {
        return listJobs(jobTables(), {.ids = ids, .page = {.limit = Holds::mostHolders}}).items;
    });
}

} // namespace qs::profile
