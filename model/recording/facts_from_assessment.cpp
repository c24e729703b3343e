#include "model/recording/facts.h"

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
                   {"workers_note", traits.about.workersNote},
                   {"jobs_note", traits.about.jobsNote},
                   {"zone", assessment.context().zone.name()},
                   {"zone_assumed", assessment.context().zoneAssumed},
                   {"replica", assessment.observation.server.replica},
                   {"claims_gap", assessment.observation.fleet.claimsGap}});
}

QJsonObject jobsFact(const Summary& summary)
{
    QJsonArray backlog;
    for (const GroupBacklog& group : summary.jobs.backlog)
        backlog.append(QJsonArray{group.group, of(group.waiting), of(group.oldestDue), of(group.lastFinished)});
    QJsonArray failed;
    for (const auto& [task, count] : summary.jobs.failedByTask.asKeyValueRange())
        failed.append(QJsonArray{task, count});
    QJsonArray finished;
    for (const auto& [minute, count] : summary.jobs.finishedPerMinute.asKeyValueRange())
        finished.append(QJsonArray{of(minute), count});
    QJsonObject fact = object({{"counted", of(summary.takenAt)},
                               {"backlog", backlog},
                               {"failed_by_task", failed},
                               {"finished_per_minute", finished},
                               {"tasks", of(summary.jobs.tasks)},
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
    QJsonArray blockers;
    for (const DatabaseHealth::Session& each : health.heartbeatBlockers)
        blockers.append(session(each));
    QJsonArray tables;
    for (const DatabaseHealth::Table& table : health.tables)
        tables.append(QJsonArray{table.name, table.liveRows, table.deadRows, of(table.vacuumed)});
    return object({{"taken", of(health.takenAt)},
                   {"oldest_transaction", health.oldestTransaction ? session(*health.oldestTransaction) : QJsonArray()},
                   {"blockers", blockers},
                   {"tables", tables},
                   {"replica_lag", of(health.replicaLag)},
                   {"hidden", of(health.hidden)}});
}

QJsonObject workerFact(const JudgedWorker& judged, const WorkerTrack& track)
{
    const Worker& worker = judged.worker;
    return object({{"host", worker.host},
                   {"pid", worker.pid},
                   {"started", of(worker.started)},
                   {"heartbeat", of(worker.heartbeat)},
                   {"stop_requested", worker.stopRequested},
                   {"verdict", idOf(judged.verdict)},
                   {"reason", judged.reason},
                   {"assumed", of(judged.assumptions)},
                   {"last_heard", of(judged.lastHeard)},
                   {"first_seen", of(track.firstSeen)},
                   {"trusted", track.trusted},
                   {"beat", track.beats.isEmpty() ? QJsonValue() : of(track.beats.last())}});
}

QJsonObject scheduleFact(const Schedule& schedule)
{
    const auto& run = schedule.lastRun;
    return object(
        {{"lane", schedule.kind},
         {"timing", schedule.timing},
         {"action", schedule.action},
         {"paused", schedule.paused},
         {"next_due", of(schedule.nextDue)},
         {"missed", schedule.missed},
         {"broken", !schedule.problem.isEmpty()},
         {"running", schedule.running},
         {"waiting", schedule.waiting},
         {"period", of(schedule.period)},
         {"current_due", of(schedule.currentDue)},
         {"current_began", of(schedule.currentBegan)},
         {"last_run", run ? QJsonArray{of(run->due), of(run->began), of(run->ended), run->outcome} : QJsonArray()},
         {"error", schedule.problem.isEmpty() && run ? run->detail : schedule.problem}});
}

QJsonObject findingFact(const Finding& finding, qsizetype rank)
{
    QJsonObject fact = object({{"kind", finding.kind},
                               {"subject", finding.subject},
                               {"rank", rank},
                               {"severity", idOf(finding.severity)},
                               {"title", finding.title},
                               {finding.quotesError ? "error" : "evidence", finding.evidence},
                               {"since", of(finding.since)},
                               {"schedules", std::holds_alternative<AllSchedules>(finding.rows)}});
    if (const auto* verdict = std::get_if<Verdict>(&finding.rows))
        fact.insert("workers", idOf(*verdict));
    else if (const auto* jobs = std::get_if<JobState>(&finding.rows))
        fact.insert("jobs", idOf(*jobs));
    else if (const auto* timers = std::get_if<TimerState>(&finding.rows))
        fact.insert("timers", idOf(*timers));
    else if (const auto* range = std::get_if<TimeRange>(&finding.rows))
        fact.insert("range", QJsonArray{of(range->from), of(range->to)});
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
        m_facts["survey"] = of(*seen.summary.timerScan);
    if (const auto& schedulerMetrics = seen.summary.schedulerMetrics)
        m_facts["dispatch"] = object({{"rows_read", of(schedulerMetrics->rowsReadAt)},
                                      {"rows_asked", of(schedulerMetrics->rowsAskedAt)},
                                      {"measures_delay", schedulerMetrics->measuresDelay},
                                      {"functions", assessment.functions.size()}});
    for (const JudgedFunction& function : assessment.functions)
        m_facts["function/" + function.name] = of(function, assessment.now());
    for (const JudgedWorker& each : assessment.workers)
        m_facts["worker/" + each.worker.key] = workerFact(each, assessment.history.workers.value(each.worker.key));
    for (const Job& job : assessment.claims)
        m_facts["claim/" + job.id] = of(job);
    for (const Timer& timer : seen.summary.timers.soonest)
        m_facts["timer/" + timer.id] = of(timer);
    for (const Schedule& schedule : seen.summary.schedules)
        m_facts["schedule/" + schedule.name] = scheduleFact(schedule);
    for (qsizetype rank = 0; rank < assessment.findings.size(); ++rank) {
        // Two findings can share a key, as with two runs of one workflow.
        const QString name = "finding/" + assessment.findings[rank].key();
        m_facts[m_facts.contains(name) ? name + '/' + QString::number(rank) : name] =
            findingFact(assessment.findings[rank], rank);
    }
    for (const Doubt& doubt : assessment.doubts)
        m_facts["doubt/" + doubt.cause] = object({{"explanation", doubt.explanation}});
}

} // namespace qs
