#include "model/sources/profile/mapping/installation.h"

#include "model/db/dialect.h"
#include "model/domain/core/tr.h"
#include "model/sources/profile/mapping/row_mapper.h"

namespace qs::profile {

namespace {

bool sameName(const QString& one, const QString& other)
{
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

/// Writes the columns as the table spells them. Returns the first that it lacks.
QString adoptSpelling(QStringList& names, const db::Table& table)
{
    for (QString& name : names) {
        const auto spelling = table.spellingOf(name);
        if (!spelling)
            return name;
        name = *spelling;
    }
    return {};
}

/// Those of the features that the profile asks about which this table provides. A login that was given just what an
/// earlier profile read must go on working, so what it may not read counts as absent.
Features featuresOf(const QString& key, Installation& installation, db::Transaction& transaction)
{
    const db::Table table = installation.tables.value(key);
    Features found;
    for (const QString& feature : std::as_const(installation.profile.features)) {
        const QString column = feature.section('.', 1);
        const auto spelling = table.spellingOf(column);
        if (feature.section('.', 0, 0) != key || (!column.isEmpty() && !spelling))
            continue;
        if (transaction.tryRun("SELECT " + (spelling ? db::Dialect(installation.engine).quote(*spelling) : "1") +
                               " FROM " + table.sqlName + " LIMIT 0"))
            found << feature;
        else
            installation.unreadable << table.name.text() + (spelling ? '.' + *spelling : QString());
    }
    installation.unreadable.sort();
    return found;
}

/// Why the system here is too old to be read; empty unless it is.
QString whyTooOld(db::Connection& connection, const Profile& profile, const QList<db::TableName>& tables)
{
    for (const OldVersion& old : profile.oldVersions) {
        for (const db::TableName& name : tables) {
            if (!sameName(name.name, old.table))
                continue;
            db::Transaction transaction(connection, db::Access::ReadOnly);
            const db::Table table = db::describeTable(transaction, name.name, name.schema).value_or(db::Table());
            const auto has = [&](const QString& column) { return table.spellingOf(column).has_value(); };
            if (std::ranges::all_of(old.has, has) && std::ranges::none_of(old.lacks, has))
                return old.says.text();
        }
    }
    return {};
}

/// A TIMESTAMP on MySQL reads back as it was written only if the writer's session was in the server's zone, and some
/// drivers choose another. So unless the server is in UTC all year, times that are written in UTC may be shown in any
/// zone.
bool mayBeShifted(const Installation& installation, db::Transaction& transaction)
{
    const auto isTimestamp = [](const db::Column& each) {
        return each.type.startsWith("timestamp", Qt::CaseInsensitive);
    };
    return installation.profile.times == Times::Utc &&
           std::ranges::any_of(installation.tables.value(jobsTable).columns, isTimestamp) &&
           db::Dialect(installation.engine).shiftsTimestamps(transaction);
}

std::vector<Installation> partsOf(const Installation& whole, const QList<JobPart>& tables)
{
    std::vector<Installation> parts;
    for (const JobPart& each : tables) {
        Profile& profile = parts.emplace_back(whole).profile;
        profile.ownTable = each.table;
        profile.jobs = each.fields;
        profile.states = each.states;
        profile.idType = each.idType;
        profile.holds.clear();
    }
    return parts;
}

std::expected<Installation, ProfileError> inspect(db::Connection& connection, const Profile& profile,
                                                  const QList<db::TableName>& tables, const QString& schema,
                                                  const QString& prefix)
{
    const QString usualPrefix = profile.prefix.value_or(QString());
    QStringList place{schema};
    if (!sameName(prefix, usualPrefix))
        place << (prefix.isEmpty() ? "-" : prefix);
    place.removeAll(QString());
    Installation installation{profile, connection.engine(), place.join('/')};

    db::Transaction transaction(connection, db::Access::ReadOnly);
    db::refuseHiddenRows(transaction);
    Features features;
    for (auto [key, spec] : installation.profile.tables.asKeyValueRange()) {
        const QString wanted = prefix + spec.name.mid(usualPrefix.size());
        const auto name = std::ranges::find_if(
            tables, [&](const db::TableName& each) { return each.schema == schema && sameName(each.name, wanted); });
        const auto table = name == tables.end() ? std::nullopt : db::describeTable(transaction, name->name, schema);
        if (!table && spec.optional)
            continue;
        if (!table)
            return std::unexpected(
                ProfileError{spec.line, Tr::tr("There is no table %1").arg(db::TableName{schema, wanted}.text())});
        // A watched column that the profile asks about is one that some versions lack.
        spec.watch.removeIf([&, tableKey = key](const QString& column) {
            return profile.features.contains(tableKey + '.' + column.toLower()) && !table->spellingOf(column);
        });
        QString missing;
        for (QStringList* columns : {&spec.columns, &spec.key, &spec.watch})
            missing = missing.isEmpty() ? adoptSpelling(*columns, *table) : missing;
        if (!missing.isEmpty() && spec.optional)
            continue;
        if (!missing.isEmpty())
            return std::unexpected(
                ProfileError{spec.line, Tr::tr("The table %1 has no column %2").arg(name->text(), missing)});
        installation.tables.insert(key, *table);
        features += featuresOf(key, installation, transaction);
    }
    if (!profile.features.isEmpty()) {
        const auto spelled = installation.profile.tables;
        const Parsed fitted = parse(profile.id, profile.text, installation.engine, features);
        if (!fitted.mistakes.isEmpty())
            return std::unexpected(fitted.mistakes.first());
        installation.profile = fitted.profile;
        installation.profile.tables = spelled;
    }
    if (mayBeShifted(installation, transaction)) {
        installation.profile.times = Times::Local;
        installation.profile.hasLocalTimes = true;
    }
    installation.parts = partsOf(installation, installation.profile.endedJobs);
    installation.archives = partsOf(installation, installation.profile.archives);
    if (!profile.detect)
        return installation;
    const ReadContext context;
    const auto fits = attempt([&] {
        return transaction.run("SELECT " + RowMapper(installation, context).flag(profile.detect)).scalar().toBool();
    });
    // A missing privilege does not rule the profile out; the first poll reports it.
    if (fits ? *fits : fits.error().kind() == ErrorKind::NoPrivilege)
        return installation;
    return std::unexpected(ProfileError{profile.detect.line, fits ? Tr::tr("The condition \"detect\" does not hold")
                                                                  : fits.error().message()});
}

} // namespace

const Installation& Installation::partWith(JobState state) const
{
    const auto found =
        std::ranges::find_if(parts, [&](const Installation& each) { return each.profile.states.contains(state); });
    return found != parts.end() ? *found : *this;
}

QList<Case> Installation::casesOf(const QString& action) const
{
    QList<Case> cases = profile.actions.value(action);
    cases.removeIf([&](const Case& each) { return each.table != profile.ownTable; });
    return cases;
}

void prepareSession(db::Connection& connection, const Profile& profile)
{
    if (profile.times == Times::WithZone)
        db::Dialect(connection.engine()).showTimesInUtc(connection);
}

Search findInstallations(db::Connection& connection, const Profile& profile, const QList<db::TableName>& tables)
{
    const QString usualName = profile.tables[jobsTable].name;
    QList<db::TableName> anchors = tables;
    anchors.removeIf([&](const db::TableName& each) { return !profile.prefixOf(each.name); });
    std::ranges::stable_partition(anchors, [&](const db::TableName& each) { return sameName(each.name, usualName); });

    Search search;
    for (const db::TableName& anchor : anchors) {
        const auto installation =
            inspect(connection, profile, tables, anchor.schema, profile.prefixOf(anchor.name).value());
        if (installation)
            search.found << *installation;
        else if (sameName(anchor.name, usualName))
            search.nearMisses << installation.error();
    }
    if (search.found.isEmpty())
        search.tooOld = whyTooOld(connection, profile, tables);
    return search;
}

} // namespace qs::profile
