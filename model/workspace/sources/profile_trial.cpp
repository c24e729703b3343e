#include "model/workspace/sources/profile_trial.h"
#include "model/db/files/output_file.h"
#include "model/monitor/poller.h"
#include "model/sources/judged_listings.h"
#include "model/sources/profile/authoring/validation.h"
#include "model/sources/profile/profile_source.h"
#include "model/sources/reading_abilities.h"
#include "model/workspace/paths.h"
#include <QDir>
#include <QFileInfo>

namespace qs {

namespace {

using profile::ProfileError;

constexpr int samplesOfEach = 3;

std::expected<profile::Installation, QList<ProfileError>>
locate(db::Connection& connection, const profile::Profile& described, const db::Address& address)
{
    if (!described.engines.contains(address.engine))
        return std::unexpected(QList{
            ProfileError{0, Tr::tr("Its \"engines\" do not include this database's, %1").arg(connection.product())}});
    const QList<db::TableName> tables = db::listTables(connection);
    const profile::Search search = profile::findInstallations(connection, described, tables);
    const profile::TableSpec jobs = described.tables[profile::jobsTable];
    if (search.found.isEmpty())
        return std::unexpected(search.nearMisses.isEmpty()
                                   ? QList{ProfileError{jobs.line, Tr::tr("There is no table %1").arg(jobs.name)}}
                                   : search.nearMisses);
    const auto chosen = std::ranges::find(search.found, address.system(), &profile::Installation::fullName);
    return chosen != search.found.end() ? *chosen : search.found.first();
}

} // namespace

ProfileTrial tryProfile(const profile::Parsed& parsed, const SourceConfig& config)
{

    if (!parsed.mistakes.isEmpty())
        return {parsed.mistakes};
    auto connection = db::Connection::open(config.address, db::Access::ReadOnly);
    const auto installation = locate(*connection, parsed.profile, config.address);
    if (!installation)
        return {installation.error()};
    const Clock clock;
    ProfileTrial checked{profile::validate(*connection, *installation,
                                           {clock.now(), config.settings, config.settings.zone().value_or(Zone())})};
    if (!checked.mistakes.isEmpty())
        return checked;

    const auto observer = [&](const QString& purpose, Duration cost, qsizetype rows) {
        if (std::ranges::count(checked.queries, purpose, &QueryCost::purpose) == 0)
            checked.queries << QueryCost{purpose, cost, rows};
    };
    Poller poller(
        [&](const db::Address& address) {
            return profile::open(db::Connection::open(address, db::Access::ReadOnly), address, *installation, observer);
        },
        config, clock);
    checked.assessment = poller.poll();
    listJudgedJobs(poller.source(), *checked.assessment, {});
    for (const auto& state : stateNames<JobState>())
        checked.samples << listJudgedJobs(poller.source(), *checked.assessment,
                                          {.state = state.state, .page = {.limit = samplesOfEach}})
                               .items;
    if (!checked.samples.isEmpty())
        poller.source().as<JobLister>().jobDetail(checked.samples.first().id, checked.assessment->context());
    return checked;
}

profile::Draft draftProfileFor(const SourceConfig& config, const QString& table)
{
    return profile::draftProfile(*db::Connection::open(config.address, db::Access::ReadOnly), table);
}

QStringList tablesOf(const SourceConfig& config)
{
    const auto connection = db::Connection::open(config.address, db::Access::ReadOnly);
    const QList<db::TableName> tables = db::listTables(*connection);
    QStringList names = profile::likelyJobTables(*connection, tables);
    for (const db::TableName& each : tables)
        names << (each.schema == "public" ? each.name : each.text());
    names.removeDuplicates();
    return names;
}

QString installProfile(const QString& id, const QString& text)
{
    const QString path = paths::profiles() + '/' + id + ".toml";
    if (QFileInfo::exists(path))
        throw Error(ErrorKind::Conflict, Tr::tr("There is a profile %1 already; edit or remove that file").arg(path));
    QDir().mkpath(paths::profiles());
    db::OutputFile::writeText(path, text);
    return path;
}

} // namespace qs
