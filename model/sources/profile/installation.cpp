#include "model/sources/profile/installation.h"

#include "model/domain/core/tr.h"
#include "model/sources/profile/row_mapper.h"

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
    for (auto [key, spec] : installation.profile.tables.asKeyValueRange()) {
        const QString wanted = prefix + spec.name.mid(usualPrefix.size());
        const auto name = std::ranges::find_if(
            tables, [&](const db::TableName& each) { return each.schema == schema && sameName(each.name, wanted); });
        const auto table = name == tables.end() ? std::nullopt : db::describeTable(transaction, name->name, schema);
        if (!table)
            return std::unexpected(
                ProfileError{spec.line, Tr::tr("There is no table %1").arg(db::TableName{schema, wanted}.text())});
        for (QStringList* columns : {&spec.columns, &spec.key, &spec.watch}) {
            if (const QString missing = adoptSpelling(*columns, *table); !missing.isEmpty())
                return std::unexpected(
                    ProfileError{spec.line, Tr::tr("The table %1 has no column %2").arg(name->text(), missing)});
        }
        installation.tables.insert(key, *table);
    }
    if (!profile.detect)
        return installation;
    const ReadContext context;
    const auto fits = attempt([&] {
        return transaction.run("SELECT " + RowMapper(installation, context).flag(profile.detect)).scalar().toBool();
    });
    // Being kept out says nothing against it, and the first reading will name the cause.
    if (fits ? *fits : fits.error().kind() == ErrorKind::NoPrivilege)
        return installation;
    return std::unexpected(ProfileError{profile.detect.line, fits ? Tr::tr("The condition \"detect\" does not hold")
                                                                  : fits.error().message()});
}

} // namespace

Search findInstallations(db::Connection& connection, const Profile& profile, const QList<db::TableName>& tables)
{
    const QString usualName = profile.tables[jobsTable].name;
    const QString stem = usualName.mid(profile.prefix.value_or(QString()).size());
    QList<db::TableName> anchors = tables;
    anchors.removeIf([&](const db::TableName& each) {
        return profile.prefix ? !each.name.endsWith(stem, Qt::CaseInsensitive) : !sameName(each.name, stem);
    });
    std::ranges::stable_partition(anchors, [&](const db::TableName& each) { return sameName(each.name, usualName); });

    Search search;
    for (const db::TableName& anchor : anchors) {
        const auto installation = inspect(connection, profile, tables, anchor.schema, anchor.name.chopped(stem.size()));
        if (installation)
            search.found << *installation;
        else if (sameName(anchor.name, usualName))
            search.nearMisses << installation.error();
    }
    return search;
}

} // namespace qs::profile
