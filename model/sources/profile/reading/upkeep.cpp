#include "model/db/inspection/id_sequences.h"
#include "model/domain/core/tr.h"
#include "model/domain/schedules/timing.h"
#include "model/sources/profile/reading/queue_reader.h"
#include "model/sources/sql/clue_reader.h"
#include "model/sources/sql/summary_reader.h"

namespace qs::profile {

namespace {

QString limitedToMostCounted(const QString& query)
{
    return query + " LIMIT " + QString::number(mostCounted);
}

QString columnsOf(const Fields& section, const QStringList& names, const RowMapper& mapper)
{
    QStringList columns;
    for (const QString& name : names)
        columns << (RowMapper::isCondition(name) ? mapper.flag(section.value(name))
                                                 : mapper.dialect().exact(mapper.value(section.value(name))));
    return "SELECT " + columns.join(", ");
}

} // namespace

void QueueReader::addSchedules(Summary& summary)
{
    enum {
        Name,
        Timing,
        Task,
        Fired,
        Paused,
        InZone,
        Next,
        KnownSince,
        Running,
        Problem,
        Failing,
        Superseded,
        LastError,
        Succeeded
    };
    const Fields& section = profile().schedules;
    if (section.isEmpty())
        return;
    const QString select = columnsOf(section,
                                     {"name", "timing", "task", "fired", "paused", "zone", "next", "known_since",
                                      "running", "error", "failing", "superseded", "last_error", "succeeded"},
                                     m_mapper);
    const QList<db::Row> rows =
        run(Tr::tr("schedules"), limitedToMostCounted(select + m_mapper.from(section) + " ORDER BY 1"));
    if (rows.size() == mostCounted)
        summary.gaps << Tr::phrase("Schedules beyond the first %1.").arg(Count{mostCounted}.phrase());
    for (const db::Row& row : rows) {
        const StoredTiming timing{row[Timing].toString(),
                                  row[InZone].toString(),
                                  m_mapper.stamp(row[Fired]).at,
                                  m_mapper.stamp(row[Next]).at,
                                  m_mapper.stamp(row[KnownSince]).at,
                                  profile().needsDayAndWeekday,
                                  profile().scheduleGrace.value_or(slotGrace)};
        Schedule schedule{.name = row[Name].toString(),
                          .kind = Schedule::foreignKind,
                          .timing = timing.zone.isEmpty() ? timing.text : timing.text + " (" + timing.zone + ')',
                          .action = row[row[Task].isNull() ? Name : Task].toString(),
                          .paused = row[Paused].toBool(),
                          .problem = row[Problem].toString(),
                          .running = row[Running].toBool(),
                          .task = row[row[Task].isNull() ? Name : Task].toString()};
        if (timing.text.isEmpty())
            schedule.timing = Tr::phrase("not stored");
        if (timing.fired && row[Failing].toBool())
            schedule.lastRun = {*timing.fired, *timing.fired, *timing.fired, "failed",
                                row[LastError].firstLine().left(300)};
        else if (timing.fired)
            schedule.lastRun = {*timing.fired, *timing.fired, *timing.fired,
                                row[Succeeded].toBool() ? "done" : "fired"};
        if (!m_context.zoneAssumed)
            followTiming(schedule, timing, m_context.now);
        if (!row[Superseded].toBool() || schedule.overdue <= 0)
            summary.schedules << schedule;
    }
}

void QueueReader::addQueues(Summary& summary)
{
    const Fields& section = profile().queues;
    const QList<db::Row> rows =
        section.isEmpty()
            ? QList<db::Row>()
            : run(Tr::tr("queues"), limitedToMostCounted(columnsOf(section, {"name", "paused"}, m_mapper) +
                                                         m_mapper.from(section) + " ORDER BY 2 DESC"));
    if (rows.size() == mostCounted)
        summary.gaps << Tr::phrase("Queues without jobs, beyond the first %1.").arg(Count{mostCounted}.phrase());
    for (const db::Row& row : rows)
        summary.jobs.pausedByQueue.insert(row[0].toString(), row[1].toBool());
    for (const HeldJobs& each : summary.holds.groups) {
        if (each.hold.kind == HoldKind::Pause && each.hold.key == each.queue)
            summary.jobs.pausedByQueue.insert(each.queue, true);
    }
}

void QueueReader::addFlaws(Clues& clues)
{
    const JobTable table = jobTable();
    for (const FlawSpec& spec : profile().flaws) {
        const auto field = [&](const char* name) { return m_mapper.value(spec.fields.value(name)); };
        Flaw flaw = spec.flaw;
        flaw.advice = m_mapper.expand(flaw.advice);
        readFlaw(flaw,
                 {m_mapper.from(spec.fields), field("job"), field("task"), field("queue"), field("key"), field("label"),
                  field("since")},
                 table, clues);
    }
}

void QueueReader::addUpkeep(Summary& summary)
{
    for (const RoleSpec& spec : profile().roles) {
        const db::Row row = run(Tr::tr("the role %1").arg(spec.role.name),
                                columnsOf(spec.fields, {"needed", "seen", "holder"}, m_mapper))
                                .at(0);
        Role& role = summary.upkeep.roles.emplace_back(spec.role);
        role.needed = row[0].toBool() || !spec.fields.contains("needed");
        role.seen = m_mapper.stamp(row[1]).at;
        role.holder = row[2].toString();
        role.advice = m_mapper.expand(role.advice);
    }
    summary.upkeep.sequences = db::readIdSequences(*m_transaction, m_installation.tables.values(), summary.gaps);
    if (!m_installation.unreadable.isEmpty())
        summary.gaps << Tr::phrase("What this login may not read: %1.").arg(listSome(m_installation.unreadable));
    if (!summary.jobs.keepsFinished ||
        (profile().cleared && run(Tr::tr("retention"), "SELECT " + m_mapper.flag(profile().cleared))[0][0].toBool()))
        return;
    summary.upkeep.retention = readRetention(
        QueueReader(*this, m_installation.partWith(JobState::Done)).jobTable(),
        {.keeps = m_mapper.retention(), .advice = m_mapper.expand(profile().retention.advice)}, m_context.now);
}

} // namespace qs::profile
