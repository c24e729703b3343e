#include "model/recording/facts.h"
#include "model/recording/scan_and_rate_values.h"

namespace qs {

namespace {

using fields::object;
using fields::of;

QJsonObject sourceFact(const Assessment& assessment)
{
    const Traits& traits = assessment.traits();
    QJsonArray settings;
    for (const auto& [key, value] : assessment.context().settings.values().asKeyValueRange())
        settings.append(QJsonArray{key, value});
    return object({{"system", traits.about.system},
                   {"version", traits.about.version},
                   {"engine", traits.about.engine},
                   {"features", of(traits.about.features)},
                   {"heartbeats_during_jobs", traits.workers.heartbeatsDuringJobs},
                   {"zoneless_times", traits.times.zoneless},
                   {"no_heartbeats", !traits.workers.storesHeartbeats},
                   {"zone_unmeasurable", !traits.times.zoneMeasurable},
                   {"settings", settings},
                   {"workers_note", of(traits.about.workersNote)},
                   {"jobs_note", of(traits.about.jobsNote)},
                   {"zone", assessment.context().zone.name()},
                   {"zone_assumed", assessment.context().zoneAssumed},
                   {"replica", assessment.observation.server.replica},
                   {"claims_gap", of(assessment.observation.fleet.claimsGap)}});
}

QJsonObject jobsFact(const Summary& summary)
{
    QJsonArray backlog;
    for (const QueueBacklog& each : summary.jobs.backlog)
        backlog.append(QJsonArray{each.queue, of(each.waiting), of(each.oldestDue), of(each.lastFinished)});
    QJsonArray failed;
    for (const auto& [task, count] : summary.jobs.failedByTask.asKeyValueRange())
        failed.append(QJsonArray{task, count});
    QJsonObject fact = object({{"counted", of(summary.takenAt)},
                               {"backlog", backlog},
                               {"failed_by_task", failed},
                               {"tasks", of(summary.jobs.tasks)},
                               {"held", summary.jobs.held},
                               {"timers", of(summary.timers.pending)},
                               {"next_timer", of(summary.timers.next)},
                               {"orphans", of(summary.timers.removableOrphans)}});
    for (const auto& [state, count] : summary.jobs.counts.asKeyValueRange())
        fact.insert(idOf(state), of(count));
    return fact;
}

QJsonObject databaseFact(const DatabaseHealth& health)
{
    const auto session = [](const DatabaseHealth::Session& each) {
        return QJsonArray{each.id, each.who, of(each.began)};
    };
    QJsonArray tables;
    for (const DatabaseHealth::Table& table : health.tables)
        tables.append(QJsonArray{table.name, table.liveRows, table.deadRows, of(table.vacuumed)});
    return object({{"taken", of(health.takenAt)},
                   {"oldest_transaction", health.oldestTransaction ? session(*health.oldestTransaction) : QJsonArray()},
                   {"blockers", fields::arrayOf(health.heartbeatBlockers, session)},
                   {"tables", tables},
                   {"replica_lag", of(health.replicaLag)},
                   {"hidden", of(health.hidden)}});
}

QJsonObject workerFact(const JudgedWorker& judged, const WorkerTrack& track)
{
    QJsonObject fact = workerFields().store(judged);
    fact.insert("first_seen", of(track.firstSeen));
    if (track.trusted)
        fact.insert("trusted", true);
    if (!track.beats.isEmpty())
        fact.insert("beat", of(track.beats.last()));
    return fact;
}

QJsonObject withMember(QJsonObject fact, const char* name, const QJsonValue& value)
{
    fact.insert(QLatin1String(name), value);
    return fact;
}

} // namespace

Facts::Facts(const Assessment& assessment)
{
    const Observation& seen = assessment.observation;
    m_facts["source"] = sourceFact(assessment);
    m_facts["clock"] = object({{"now", of(assessment.now())},
                               {"local", of(seen.takenAt)},
                               {"cost", of(seen.timing.cost)},
                               {"offset", of(seen.server.clockOffset)}});
    m_facts["jobs"] = jobsFact(seen.summary);
    m_facts["database"] = databaseFact(seen.server.health);
    if (seen.summary.timerScan)
        m_facts["survey"] = fields::ofScan(*seen.summary.timerScan);
    if (const auto& schedulerMetrics = seen.summary.schedulerMetrics)
        m_facts["dispatch"] = object({{"rows_read", of(schedulerMetrics->rowsReadAt)},
                                      {"rows_asked", of(schedulerMetrics->rowsAskedAt)},
                                      {"measures_delay", schedulerMetrics->measuresDelay},
                                      {"functions", assessment.functions.size()}});
    for (const JudgedFunction& function : assessment.functions)
        m_facts["function/" + function.name] =
            withMember(functionFields().store(function), "rate", fields::ofRate(function.rate, assessment.now()));
    for (const JudgedWorker& each : assessment.workers)
        m_facts["worker/" + each.worker.key] = workerFact(each, assessment.history.workers.value(each.worker.key));
    m_facts["unchecked"] =
        object({{"reasons", Phrase::fromStored(of(assessment.unchecked)).withoutQuotedErrors().stored()}});
    for (const JudgedQueue& queue : assessment.queues)
        m_facts["queue/" + queue.name] = queueFields().store(queue);
    for (const JudgedTask& task : assessment.tasks)
        m_facts["task/" + task.name] = taskFields().store(task);
    for (const Job& job : assessment.claims)
        m_facts["claim/" + job.id] = jobFields().store(job);
    for (const Timer& timer : seen.summary.timers.soonest)
        m_facts["timer/" + timer.id] = timerFields().store(timer);
    for (const Schedule& schedule : seen.summary.schedules)
        m_facts["schedule/" + schedule.name] = scheduleFields().store(schedule);
    for (qsizetype rank = 0; rank < assessment.findings.size(); ++rank) {
        // Two findings can share a key, as with two runs of one workflow.
        const QString name = "finding/" + assessment.findings[rank].key();
        m_facts[m_facts.contains(name) ? name + '/' + QString::number(rank) : name] =
            withMember(findingFields().store(assessment.findings[rank]), "rank", rank);
    }
    for (const Doubt& doubt : assessment.doubts)
        m_facts["doubt/" + doubt.cause] = object({{"explanation", of(doubt.explanation)}});
}

} // namespace qs
