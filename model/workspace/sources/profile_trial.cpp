#include "model/workspace/sources/profile_trial.h"
#include "model/db/files/output_file.h"
#include "model/domain/core/tr.h"
#include "model/monitor/poller.h"
#include "model/sources/judged_listings.h"
#include "model/sources/profile/authoring/plausibility.h"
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

ReadContext contextOf(const SourceConfig& config, std::optional<Instant> asOf)
{
    return {.now = asOf.value_or(Clock().now()),
            .settings = config.settings,
            .zone = config.settings.zone().value_or(Zone()),
            .ofThePast = asOf.has_value()};
}

/// Runs what watching the source would.
void readThrough(const profile::Installation& installation, const SourceConfig& config, std::optional<Instant> asOf,
                 ProfileTrial& checked)
{
    const Clock clock;
    const auto observer = [&](const QString& purpose, Duration cost, qsizetype rows) {
        if (std::ranges::count(checked.queries, purpose, &QueryCost::purpose) == 0)
            checked.queries << QueryCost{purpose, cost, rows};
    };
    Poller poller(
        [&](const db::Address& address) {
            return profile::open(db::Connection::open(address, db::Access::ReadOnly), address, installation, observer);
        },
        config, clock, asOf);
    checked.assessment = poller.poll();
    listJudgedJobs(poller.source(), *checked.assessment, {});
    for (const auto& state : stateNames<JobState>())
        checked.samples << listJudgedJobs(poller.source(), *checked.assessment,
                                          {.state = state.state, .page = {.limit = samplesOfEach}})
                               .items;
    if (!checked.samples.isEmpty())
        poller.source().as<JobLister>().jobDetail(checked.samples.first().id, checked.assessment->context());
}

} // namespace

ProfileTrial tryProfile(const profile::Parsed& parsed, const SourceConfig& config, std::optional<Instant> asOf)
{
    if (!parsed.mistakes.isEmpty())
        return {parsed.mistakes};
    auto connection = db::Connection::open(config.address, db::Access::ReadOnly);
    const auto installation = locate(*connection, parsed.profile, config.address);
    if (!installation)
        return {installation.error()};
    const ReadContext context = contextOf(config, asOf);
    if (const auto mistakes = profile::validate(*connection, *installation, context); !mistakes.isEmpty())
        return {mistakes};
    const profile::Implausible odd = profile::findImplausible(*connection, *installation, context);
    if (!odd.mistakes.isEmpty())
        return {odd.mistakes};
    ProfileTrial checked{.warnings = odd.warnings};
    const auto read = attempt([&] { readThrough(*installation, config, asOf, checked); });
    if (!read && isOutage(read.error().kind()))
        throw Error(read.error());
    return read ? checked : ProfileTrial{{{0, read.error().message()}}};
}

TriedDraft draftProfileFor(const SourceConfig& config, profile::DraftRequest request, std::optional<Instant> asOf)
{
    const auto connection = db::Connection::open(config.address, db::Access::ReadOnly);
    const ReadContext context = contextOf(config, asOf);
    TriedDraft tried{profile::draftProfile(*connection, request, context)};
    const profile::Parsed parsed = profile::parse(tried.draft.id, tried.draft.text, config.address.engine);
    tried.trial = tryProfile(parsed, config, asOf);
    for (const ProfileError& each : tried.trial.mistakes + tried.trial.warnings) {
        const QString key = "line " + QString::number(each.line);
        if (std::ranges::count(parsed.profile.unknown, each.line, &profile::Fragment::line) == 0 &&
            !request.corrections.confirmed.contains(key))
            request.unknown.insert(key, each.message + '.');
    }
    // These come last in the text, so the lines of the trial stay true.
    if (!request.unknown.isEmpty())
        tried.draft = profile::draftProfile(*connection, request, context);
    return tried;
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
