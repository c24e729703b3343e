#include "app/cli/commands.h"
#include "app/cli/listing_printer.h"
#include "app/cli/open_source.h"
#include "model/domain/core/tr.h"
#include "model/sources/judged_listings.h"
#include "model/sources/profile/library.h"
#include "model/sources/profile/profile_source.h"
#include "model/sources/profile/validation.h"
#include "model/workspace/paths.h"
#include "model/workspace/saved_sources.h"

namespace qs::cli {
namespace {

using profile::ProfileError;

constexpr int samplesOfEach = 3;

struct QueryCost {
    QString purpose;
    Duration cost{};
    qsizetype rows = 0;
};

struct CheckResult {
    QList<ProfileError> mistakes;
    AssessmentPtr assessment;
    QList<Job> samples;
    QList<QueryCost> queries;
};

std::expected<profile::Installation, QList<ProfileError>>
locate(db::Connection& connection, const profile::Profile& described, const db::Address& address)
{
    if (!described.engines.contains(address.engine))
        return std::unexpected(QList{
            ProfileError{0, Tr::tr("Its \"engines\" do not include this database's, %1").arg(connection.product())}});
    QList<db::TableName> tables;
    {
        db::Transaction transaction(connection, Access::ReadOnly);
        tables = db::listTables(transaction);
    }
    const profile::Search search = profile::findInstallations(connection, described, tables);
    const profile::TableSpec jobs = described.tables[profile::jobsTable];
    if (search.found.isEmpty())
        return std::unexpected(search.nearMisses.isEmpty()
                                   ? QList{ProfileError{jobs.line, Tr::tr("There is no table %1").arg(jobs.name)}}
                                   : search.nearMisses);
    const auto chosen = std::ranges::find(search.found, address.system(), &profile::Installation::fullName);
    return chosen != search.found.end() ? *chosen : search.found.first();
}

CheckResult tryOut(const QString& path, const SourceConfig& config)
{
    const profile::Parsed parsed = profile::parseFile(path, config.address.engine);
    if (!parsed.mistakes.isEmpty())
        return {parsed.mistakes};
    auto connection = db::Connection::open(config.address, Access::ReadOnly);
    const auto installation = locate(*connection, parsed.profile, config.address);
    if (!installation)
        return {installation.error()};
    const Clock clock;
    CheckResult checked{profile::validate(*connection, *installation,
                                          {clock.now(), config.settings, config.settings.zone().value_or(Zone())})};
    if (!checked.mistakes.isEmpty())
        return checked;

    const auto observer = [&](const QString& purpose, Duration cost, qsizetype rows) {
        if (std::ranges::count(checked.queries, purpose, &QueryCost::purpose) == 0)
            checked.queries << QueryCost{purpose, cost, rows};
    };
    Watcher watcher(
        [&](const db::Address& address) {
            return profile::open(db::Connection::open(address, Access::ReadOnly), address, *installation, observer);
        },
        config, clock);
    checked.assessment = watcher.poll();
    listJudgedJobs(watcher.source(), *checked.assessment, {});
    for (const auto& state : stateNames<JobState>())
        checked.samples << listJudgedJobs(watcher.source(), *checked.assessment,
                                          {.state = state.state, .page = {.limit = samplesOfEach}})
                               .items;
    if (!checked.samples.isEmpty())
        watcher.source().jobDetail(checked.samples.first().id, checked.assessment->context());
    return checked;
}

QJsonObject checkJson(const CheckResult& checked)
{
    QJsonArray mistakes;
    for (const ProfileError& each : checked.mistakes)
        mistakes << QJsonObject{{"line", each.line}, {"message", each.message}};
    QJsonArray workers;
    for (const JudgedWorker& each :
         checked.assessment ? checked.assessment->workers.mid(0, samplesOfEach) : QList<JudgedWorker>())
        workers << QJsonObject{
            {"id", each.worker.key}, {"state", idOf(each.verdict)}, {"heartbeat", toJson(each.worker.heartbeat.at)}};
    QJsonArray jobs;
    for (const Job& job : checked.samples)
        jobs << QJsonObject{
            {"id", job.id}, {"state", idOf(job.state)}, {"task", job.task}, {"reason", job.reason.text()}};
    QJsonArray queries;
    for (const QueryCost& each : checked.queries)
        queries << QJsonObject{{"purpose", each.purpose}, {"seconds", toSeconds(each.cost)}, {"rows", each.rows}};
    return {{"mistakes", mistakes}, {"workers", workers}, {"jobs", jobs}, {"queries", queries}};
}

void printSection(const QString& heading, const QList<QStringList>& rows)
{
    say();
    say(heading);
    TextTable("  ").print(rows);
}

void printCheck(const CheckResult& checked, const QString& path)
{
    for (const ProfileError& each : checked.mistakes)
        say(each.describe(path));
    if (!checked.assessment)
        return;
    const Assessment& assessment = *checked.assessment;
    say(Tr::tr("No mistake found: %1 on %2. Nothing was changed.")
            .arg(assessment.traits().about.system, assessment.traits().about.engine));
    QList<QStringList> rows;
    for (const JudgedWorker& each : assessment.workers.mid(0, samplesOfEach))
        rows << QStringList{idOf(each.verdict), each.worker.key, each.worker.label().text(),
                            wholeSeconds(each.worker.heartbeat.at), each.reason.text()};
    printSection(Tr::tr("Workers: %1").arg(assessment.workerCounts()), std::exchange(rows, {}));
    for (const Job& job : checked.samples)
        rows << QStringList{idOf(job.state), job.label(), job.group,
                            wholeSeconds(std::max({job.created.at, job.due.at, job.claimed.at, job.finished.at})),
                            withAssumptions(job.reason, job.assumptions).text()};
    printSection(Tr::tr("Jobs: %1").arg(assessment.jobCounts()), std::exchange(rows, {}));
    for (const QueryCost& each : checked.queries)
        rows << QStringList{each.purpose, formatBriefSpan(each.cost), Tr::tr("%Ln {row|rows}", nullptr, each.rows)};
    printSection(Tr::tr("Queries:"), rows);
    QStringList actions;
    for (const Action action : assessment.traits().changes.actions)
        actions << idOf(action);
    say();
    say(actions.isEmpty() ? Tr::tr("It offers no action.")
                          : Tr::tr("It offers these actions: %1. Their SQL is valid; their effect was not tested.")
                                .arg(actions.join(", ")));
    say(Tr::tr("Profiles are used from %1").arg(paths::profiles()));
}

int check(const Arguments& arguments)
{
    SourceConfig config = lookUpForReading(arguments.value("SOURCE"));
    applyOptions(config, arguments);
    const QString path = arguments.value("FILE");
    const CheckResult checked = tryOut(path, SavedSources::withPassword(config));
    if (arguments.has("--json"))
        printJson(QJsonDocument(checkJson(checked)));
    else
        printCheck(checked, path);
    if (!checked.mistakes.isEmpty())
        throw Error(ErrorKind::BadInput,
                    Tr::tr("%Ln {mistake|mistakes} to fix; the first is %1", nullptr, checked.mistakes.size())
                        .arg(checked.mistakes.first().describe(path)));
    return 0;
}

int show(const Arguments& arguments)
{
    const QMap<QString, QString> texts = profile::builtInTexts();
    const QString id = arguments.value("ID").toLower();
    if (!texts.contains(id))
        throw Error(ErrorKind::NotFound,
                    Tr::tr("No built-in profile is named \"%1\"; there are %2").arg(id, texts.keys().join(", ")));
    write(texts[id]);
    return 0;
}

} // namespace

Command profileCommand()
{
    return {
        .name = "profile",
        .help = Tr::tr("Describe a queue's tables in a file, so that it can be watched"),
        .examples = {"queuescopectl profile show minion > mine.toml",
                     "queuescopectl profile check mine.toml postgresql://oncall@db1/shop"},
        .subcommands = {
            {"check",
             Tr::tr("Report a profile's mistakes, or else show sample rows and what each query costs; changes nothing"),
             {{"FILE", Parameter::Required, Tr::tr("A profile")},
              sourceParameter(),
              setParameter(),
              passwordFileParameter(),
              jsonFlag()},
             {},
             check},
            {"show",
             Tr::tr("Print a built-in profile"),
             {{"ID", Parameter::Required, Tr::tr("Such as minion or pg-boss")}},
             {},
             show},
        }};
}

} // namespace qs::cli
