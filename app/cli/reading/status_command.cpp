#include "app/cli/alerting/check_output.h"
#include "app/cli/arguments/open_source.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "model/domain/diagnosis/verdicts/function_verdicts.h"

#include "app/cli/reading/all_sources_status.h"
#include "app/cli/reading/finding_text.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/record_fields.h"

namespace qs::cli {
namespace {

template <typename Record>
QJsonArray listAll(const FieldTable<Record>& table, const QList<Record>& records)
{
    QJsonArray all;
    for (const Record& each : records)
        all << table.listAsObject(each);
    return all;
}

QJsonValue databaseJson(const DatabaseHealth& health)
{
    if (!health.takenAt)
        return {};
    const auto session = [](const DatabaseHealth::Session& each) {
        return QJsonObject{{"id", each.id}, {"who", each.who}, {"began", toJson(each.began)}};
    };
    QJsonArray blockers;
    for (const DatabaseHealth::Session& each : health.heartbeatBlockers)
        blockers << session(each);
    QJsonArray tables;
    for (const DatabaseHealth::Table& table : health.tables)
        tables << QJsonObject{{"name", table.name},
                              {"live_rows", table.liveRows},
                              {"dead_rows", table.deadRows},
                              {"vacuumed", toJson(table.vacuumed)}};
    return QJsonObject{
        {"oldest_transaction", health.oldestTransaction ? session(*health.oldestTransaction) : QJsonValue()},
        {"heartbeat_blockers", blockers},
        {"tables", tables},
        {"replica_lag_seconds", health.replicaLag ? toSeconds(*health.replicaLag) : QJsonValue()},
        {"hidden", QJsonArray::fromStringList(textsOf(health.hidden))}};
}

QJsonObject statusJson(const QString& name, const Assessment& assessment, const QString& source)
{
    QJsonArray findings;
    const QList<Silence> silences = silencesFor(name);
    for (const Finding& finding : assessment.findings)
        findings << findingJson(finding, source, silences);
    QJsonObject workers;
    for (const auto& verdict : stateNames<Verdict>())
        workers.insert(verdict.id, assessment.count(verdict.state));
    QJsonObject jobs;
    QJsonArray capped;
    for (const auto& state : stateNames<JobState>()) {
        jobs.insert(state.id, assessment.count(state.state).value);
        if (assessment.count(state.state).capped)
            capped << "jobs." + state.id;
    }
    const Count timers = assessment.observation.summary.timers.pending;
    if (timers.capped)
        capped << "timers.pending";
    QJsonObject timerCounts{{"pending", timers.value},
                            {"removable_orphans", assessment.observation.summary.timers.removableOrphans.value}};
    for (const auto& state :
         assessment.observation.summary.timerScan ? stateNames<TimerState>() : QList<StateName<TimerState>>())
        timerCounts.insert(state.id, assessment.observation.summary.timerScan->count(state.state));
    QJsonArray doubts;
    for (const Doubt& doubt : assessment.doubts)
        doubts << QJsonObject{{"cause", doubt.cause}, {"explanation", doubt.explanation.text()}};

    return {
        {"source", name},
        {"system", assessment.traits().about.system},
        {"version", assessment.traits().about.version},
        {"engine", assessment.traits().about.engine},
        {"as_of", toJson(assessment.now())},
        {"time_zone", assessment.context().zone.name()},
        {"time_zone_assumed", assessment.context().zoneAssumed},
        {"health", idOf(assessment.health())},
        {"findings", findings},
        {"unchecked", QJsonArray::fromStringList(textsOf(assessment.unchecked))},
        {"held_jobs", assessment.observation.summary.jobs.held},
        {"doubts", doubts},
        {"workers", workers},
        {"jobs", jobs},
        {"timers", timerCounts},
        {"functions", listAll(functionFields(), assessment.functions)},
        {"capped", capped},
        {"database", databaseJson(assessment.observation.server.health)},
        {"snapshot", assessment.traits().recorded},
    };
}

void printStatus(const QString& name, const Assessment& assessment, const QString& source)
{
    const Traits& traits = assessment.traits();
    say(Tr::tr("%1: %2 (%3 on %4, as of %5)")
            .arg(labelOf(assessment.health()).toUpper(), name, traits.about.product(), traits.about.engine,
                 wholeSeconds(assessment.now())));
    const QList<Silence> silences = silencesFor(name);
    for (const Finding& finding : assessment.rootCauses()) {
        say();
        printFinding(finding, assessment, source, silences);
    }
    QList<QStringList> counts{{Tr::tr("Workers"), assessment.workerCounts()},
                              {Tr::tr("Jobs"), assessment.jobCounts()},
                              {Tr::tr("Timers"), assessment.timerCounts()}};
    if (const QStringList facts = assessment.observation.server.health.describe(assessment.now()); !facts.isEmpty())
        counts << QStringList{Tr::tr("Database"), facts.join("; ")};
    say();
    TextTable().print(counts);

    if (!assessment.unchecked.isEmpty()) {
        say();
        say(Tr::tr("Not checked") + ':');
        for (const Phrase& gap : assessment.unchecked)
            say("  " + gap.text());
    }
    QList<QStringList> functions;
    for (const JudgedFunction& each : assessment.functions)
        functions << QStringList{idOf(each.state), each.name, each.kind(), each.timers.text(), each.reason.text()};
    if (!functions.isEmpty()) {
        say();
        TextTable().print(functions);
    }
}

/// A monitoring system reads only standard output, so a failure is printed there too.
int reportToMonitoring(const Arguments& arguments)
{
    const auto assessment = attempt([&] {
        OpenSource open(arguments);
        open.watchIfNeeded();
        return open.assessment();
    });
    // The same name whether or not it could be read, so that one series goes from 1 to 0.
    const QString given = arguments.value("SOURCE");
    const QString name = given.contains(':') || given.contains('=')
                             ? attempt([&] { return db::Address::parse(given).toString(); }).value_or("?")
                             : withoutSecrets(given);
    write(arguments.has("--prometheus") ? prometheusText(name, assessment) : nagiosText(name, assessment));
    if (!assessment)
        throw Error(assessment.error());
    return exitStatusOf(assessment->health());
}

int runStatus(const Arguments& arguments)
{
    arguments.excludes("--prometheus", {"--json", "--nagios"});
    arguments.excludes("--nagios", {"--json"});
    if (arguments.has("--all"))
        return showAllSources(arguments);
    if (!arguments.has("SOURCE"))
        throw Error(ErrorKind::BadInput,
                    Tr::tr("SOURCE is required; name a source, or give --all for all that are saved"));
    if (arguments.has("--prometheus") || arguments.has("--nagios"))
        return reportToMonitoring(arguments);
    OpenSource open(arguments);
    open.watchIfNeeded();
    if (arguments.has("--json"))
        printJson(QJsonDocument(statusJson(open.config().name, open.assessment(), sourceInCommands(open, arguments))));
    else
        printStatus(open.config().name, open.assessment(), sourceInCommands(open, arguments));
    return exitStatusOf(open.assessment().health());
}

} // namespace

Command statusCommand()
{
    QList<Parameter> parameters = readingParameters();
    parameters.first().arity = Parameter::Optional;
    return {"status",
            Tr::tr("Say what is wrong, and count workers and jobs. Exits 0 when fine, 1 on a warning, 2 when critical"),
            parameters << Parameter{"--all", Parameter::Flag, Tr::tr("All saved sources at a glance, worst first")}
                       << jsonFlag()
                       << Parameter{"--prometheus", Parameter::Flag, Tr::tr("Print Prometheus' text format")}
                       << Parameter{"--nagios", Parameter::Flag,
                                    Tr::tr("Print as a Nagios plugin does, with performance data")},
            runStatus,
            {"queuescopectl status shop",
             "queuescopectl status backup.db --set time-zone=UTC --as-of 2026-03-12T03:15:00Z"}};
}

} // namespace qs::cli
