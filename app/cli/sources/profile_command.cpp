#include "app/cli/arguments/open_source.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "model/domain/core/tr.h"
#include "model/sources/profile/format/library.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/profile_trial.h"
#include "model/workspace/sources/saved_sources.h"

namespace qs::cli {
namespace {

using profile::ProfileError;

constexpr int samplesOfEach = 3;

QJsonArray linesJson(const QList<ProfileError>& lines)
{
    QJsonArray all;
    for (const ProfileError& each : lines)
        all << QJsonObject{{"line", each.line}, {"message", each.message}};
    return all;
}

QJsonObject sentencesJson(const QMap<QString, QString>& sentences)
{
    QJsonObject all;
    for (const auto& [key, sentence] : sentences.asKeyValueRange())
        all.insert(key, sentence);
    return all;
}

QJsonObject checkJson(const ProfileTrial& checked)
{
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
    return {{"mistakes", linesJson(checked.mistakes)},
            {"warnings", linesJson(checked.warnings)},
            {"workers", workers},
            {"jobs", jobs},
            {"queries", queries}};
}

void printSection(const QString& heading, const QList<QStringList>& rows)
{
    say();
    say(heading);
    TextTable("  ").print(rows);
}

QList<QStringList> sampleRows(const ProfileTrial& checked)
{
    QList<QStringList> rows;
    for (const Job& job : checked.samples)
        rows << QStringList{idOf(job.state), job.label(), job.queue,
                            wholeSeconds(std::max({job.created.at, job.due.at, job.claimed.at, job.finished.at})),
                            withAssumptions(job.reason, job.assumptions).text()};
    return rows;
}

QStringList statesWithNoRow(const profile::Profile& described, const ProfileTrial& checked)
{
    QStringList states;
    for (const JobState state : described.states.keys()) {
        if (std::ranges::none_of(checked.samples, [&](const Job& job) {
                return (job.isClaimed() ? JobState::Running : job.state) == state;
            }))
            states << idOf(state);
    }
    return states;
}

void printCheck(const profile::Profile& described, const ProfileTrial& checked, const QString& path)
{
    for (const ProfileError& each : checked.mistakes + checked.warnings)
        say(each.describe(path));
    if (!checked.assessment)
        return;
    const Assessment& assessment = *checked.assessment;
    say((checked.warnings.isEmpty() ? Tr::tr("No mistake found: %1 on %2. Nothing was changed.")
                                    : Tr::tr("It reads %1 on %2, but perhaps wrongly. Nothing was changed."))
            .arg(assessment.traits().about.system, assessment.traits().about.engine));
    QList<QStringList> rows;
    for (const JudgedWorker& each : assessment.workers.mid(0, samplesOfEach))
        rows << QStringList{idOf(each.verdict), each.worker.key, each.worker.label().text(),
                            wholeSeconds(each.worker.heartbeat.at), each.reason.text()};
    printSection(Tr::tr("Workers: %1").arg(assessment.workerCounts()), std::exchange(rows, {}));
    printSection(Tr::tr("Jobs: %1").arg(assessment.jobCounts()), sampleRows(checked));
    if (const QStringList untested = statesWithNoRow(described, checked); !untested.isEmpty())
        say("  " + Tr::tr("No row is in these states, so they were not tested: %1").arg(untested.join(", ")));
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
    const profile::Parsed parsed = profile::parseFile(path, config.address.engine);
    const ProfileTrial checked = tryProfile(parsed, SavedSources::withPassword(config), arguments.instant("--as-of"));
    if (arguments.has("--json"))
        printJson(QJsonDocument(checkJson(checked)));
    else
        printCheck(parsed.profile, checked, path);
    if (!checked.mistakes.isEmpty())
        throw Error(ErrorKind::BadInput,
                    Tr::tr("%Ln {mistake|mistakes} to fix; the first is %1", nullptr, checked.mistakes.size())
                        .arg(checked.mistakes.first().describe(path)));
    return checked.warnings.isEmpty() ? 0 : 1;
}

int draft(const Arguments& arguments)
{
    const SourceConfig config = readyToConnect(lookUpForReading(arguments.value("SOURCE")), arguments);
    const auto [made, tried] = draftProfileFor(config, {arguments.value("TABLE")}, arguments.instant("--as-of"));
    if (arguments.has("--json")) {
        QJsonObject all = checkJson(tried);
        all.insert("profile", made.text);
        all.insert("guesses", sentencesJson(made.guesses));
        all.insert("unknown", sentencesJson(made.unknown));
        printJson(QJsonDocument(all));
        return 0;
    }
    // As comments, so that all of the output can be saved as the profile.
    write(made.text + '\n');
    for (const ProfileError& each : tried.mistakes)
        say("# " + Tr::tr("To fix, in line %1: %2").arg(QString::number(each.line), each.message));
    if (tried.assessment) {
        say("# " + Tr::tr("Jobs: %1").arg(tried.assessment->jobCounts()));
        TextTable("#   ").print(sampleRows(tried));
    }
    const QString path = paths::profiles() + '/' + made.id + ".toml";
    noteOnSuccess(
        made.unknown.isEmpty()
            ? Tr::tr("Check the guesses, and save this as %1").arg(path)
            : Tr::tr("This draft is unsure of %Ln {thing|things}. Settle what is under [unknown], and save it as %1",
                     nullptr, made.unknown.size())
                  .arg(path));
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
        .examples = {"queuescopectl profile draft mail.db mail_jobs > mail.toml",
                     "queuescopectl profile show minion > mine.toml",
                     "queuescopectl profile check mine.toml postgresql://oncall@db1/shop"},
        .subcommands = {
            {"check",
             Tr::tr(
                 "Report a profile's mistakes, or else show sample rows and what each query costs. Exits 1 on a doubt; changes nothing"),
             {{"FILE", Parameter::Required, Tr::tr("A profile")},
              sourceParameter(),
              asOfParameter(),
              setParameter(),
              passwordFileParameter(),
              jsonFlag()},
             check},
            {"draft",
             Tr::tr(
                 "Propose a profile for a table of your own, with sample rows as it would read them; changes nothing"),
             {sourceParameter(),
              {"TABLE", Parameter::Required, Tr::tr("The table that holds the jobs")},
              asOfParameter(),
              setParameter(),
              passwordFileParameter(),
              jsonFlag()},
             draft},
            {"show",
             Tr::tr("Print a built-in profile"),
             {{"ID", Parameter::Required, Tr::tr("Such as minion or pg-boss")}},
             show},
        }};
}

} // namespace qs::cli
