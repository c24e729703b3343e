#include "model/domain/core/error.h"
#include "model/recording/facts.h"
#include "model/recording/scan_and_rate_values.h"

namespace qs {

namespace {

using namespace fields;

void readSource(const QJsonObject& fact, Observation& seen)
{
    seen.traits = {
        .about = {.system = fact["system"].toString(),
                  .version = fact["version"].toString(),
                  .engine = fact["engine"].toString(),
                  .features = phrases(fact["features"]),
                  .workersNote = Phrase::fromStored(fact["workers_note"]),
                  .jobsNote = Phrase::fromStored(fact["jobs_note"])},
        .workers = {.storesHeartbeats = !fact["no_heartbeats"].toBool(),
                    .heartbeatsDuringJobs = fact["heartbeats_during_jobs"].toBool()},
        .times = {.zoneless = fact["zoneless_times"].toBool(), .zoneMeasurable = !fact["zone_unmeasurable"].toBool()},
        .recorded = true};
    // Times are stored as instants, so a setting or zone that is unknown here changes nothing that is shown.
    for (const QJsonValue setting : fact["settings"].toArray())
        std::ignore = attempt([&] { seen.context.settings.set(setting[0].toString(), setting[1].toString()); });
    seen.context.zone = attempt([&] { return Zone::named(fact["zone"].toString()); }).value_or(Zone());
    seen.context.zoneAssumed = fact["zone_assumed"].toBool();
    seen.server.replica = fact["replica"].toBool();
    seen.fleet.claimsGap = Phrase::fromStored(fact["claims_gap"]);
}

Summary summaryFrom(const QJsonObject& fact)
{
    Summary summary{.takenAt = instant(fact["counted"]).value_or(Instant()),
                    .jobs = {.tasks = texts(fact["tasks"]), .held = number(fact["held"])},
                    .timers = {.pending = count(fact["timers"]),
                               .next = instant(fact["next_timer"]),
                               .removableOrphans = count(fact["orphans"])}};
    for (const auto& name : stateNames<JobState>()) {
        if (fact.contains(name.id))
            summary.jobs.counts.insert(name.state, count(fact[name.id]));
    }
    for (const QJsonValue group : fact["backlog"].toArray())
        summary.jobs.backlog << QueueBacklog{group[0].toString(), count(group[1]), instant(group[2]),
                                             instant(group[3])};
    for (const QJsonValue task : fact["failed_by_task"].toArray())
        summary.jobs.failedByTask.insert(task[0].toString(), number(task[1]));
    return summary;
}

DatabaseHealth healthFrom(const QJsonObject& fact)
{
    const auto session = [](const QJsonValue& each) {
        return DatabaseHealth::Session{each[0].toString(), each[1].toString(), instant(each[2])};
    };
    DatabaseHealth health{.takenAt = instant(fact["taken"]),
                          .replicaLag = duration(fact["replica_lag"]),
                          .hidden = phrases(fact["hidden"])};
    if (fact.contains("oldest_transaction"))
        health.oldestTransaction = session(fact["oldest_transaction"]);
    for (const QJsonValue each : fact["blockers"].toArray())
        health.heartbeatBlockers << session(each);
    for (const QJsonValue table : fact["tables"].toArray())
        health.tables << DatabaseHealth::Table{table[0].toString(), number(table[1]), number(table[2]),
                                               instant(table[3])};
    return health;
}

void addWorker(const QString& key, const QJsonObject& fact, Assessment& assessment)
{
    assessment.workers << workerFields().load(fact, {.worker = {.key = key}});
    WorkerTrack& track = assessment.history.workers[key];
    track = {.trusted = fact["trusted"].toBool(), .firstSeen = instant(fact["first_seen"]).value_or(Instant())};
    if (const auto beat = instant(fact["beat"]))
        track.beats << *beat;
}

void putInOrder(Assessment& assessment)
{
    std::ranges::stable_sort(assessment.claims, {}, [](const Job& job) { return job.id.size(); });
    std::ranges::stable_sort(assessment.workers, {}, [](const JudgedWorker& each) {
        return std::tie(each.verdict, each.worker.host, each.worker.started.at);
    });
    std::ranges::stable_sort(assessment.observation.summary.timers.soonest, {},
                             [](const Timer& timer) { return timer.due.at; });
    std::ranges::stable_sort(assessment.queues, {}, &JudgedQueue::state);
    std::ranges::stable_sort(assessment.tasks, {}, &JudgedTask::state);
    QHash<QString, QList<Job>> held;
    for (const Job& job : assessment.claims)
        held[job.workerKey] << job;
    for (JudgedWorker& each : assessment.workers) {
        each.jobs = held.value(each.worker.key);
        assessment.observation.fleet.workers << each.worker;
    }
    assessment.observation.fleet.claims = assessment.claims;
}

} // namespace

Assessment Facts::assessment() const
{
    Assessment assessment;
    Observation& seen = assessment.observation;
    readSource(m_facts["source"], seen);
    const QJsonObject clock = m_facts["clock"];
    seen.context.now = instant(clock["now"]).value_or(Instant());
    seen.takenAt = instant(clock["local"]).value_or(seen.context.now);
    seen.timing.cost = duration(clock["cost"]).value_or(0s);
    seen.server.clockOffset = duration(clock["offset"]);
    seen.summary = summaryFrom(m_facts["jobs"]);
    seen.server.health = healthFrom(m_facts["database"]);
    if (m_facts.contains("survey"))
        seen.summary.timerScan = timerScan(m_facts["survey"]);

    if (const QJsonObject schedulerMetrics = m_facts["dispatch"]; !schedulerMetrics.isEmpty())
        seen.summary.schedulerMetrics = {.rowsReadAt = instant(schedulerMetrics["rows_read"]),
                                         .rowsAskedAt = instant(schedulerMetrics["rows_asked"]),
                                         .measuresDelay = schedulerMetrics["measures_delay"].toBool()};

    // These traits are not stored: a source has them if it has those records.
    seen.traits.timers = {.sharded = seen.summary.timerScan.has_value(),
                          .callFunctions = seen.summary.schedulerMetrics.has_value()};
    seen.traits.workers.hiddenWhenIdle = seen.traits.timers.sharded;
    seen.traits.workers.areClients = seen.traits.timers.callFunctions;

    QMultiMap<int, Finding> findings;
    for (const auto& [name, fact] : m_facts.asKeyValueRange()) {
        const QString kind = name.section('/', 0, 0);
        const QString key = name.mid(kind.size() + 1);
        if (kind == "worker")
            addWorker(key, fact, assessment);
        else if (kind == "claim")
            assessment.claims << jobFields().load(fact);
        else if (kind == "queue")
            assessment.queues << queueFields().load(fact, {.name = key});
        else if (kind == "task")
            assessment.tasks << taskFields().load(fact, {.name = key});
        else if (kind == "timer")
            seen.summary.timers.soonest << timerFields().load(fact);
        else if (kind == "schedule")
            seen.summary.schedules << scheduleFields().load(fact, {.name = key});
        else if (kind == "function")
            assessment.functions << functionFields().load(fact, {.name = key, .rate = rate(fact["rate"])});
        else if (kind == "finding")
            findings.insert(fact["rank"].toInt(), findingFields().load(fact));
        else if (kind == "doubt")
            assessment.doubts << Doubt{key, Phrase::fromStored(fact["explanation"])};
    }
    assessment.findings = findings.values();
    assessment.unchecked = phrases(m_facts["unchecked"]["reasons"]);
    putInOrder(assessment);
    return assessment;
}

} // namespace qs
