#include "model/workspace/sources/known_databases.h"

#include "model/db/files/output_file.h"
#include "model/db/sqlite/open_files.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/source_detection.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace qs::known_databases {
namespace {

constexpr int formatVersion = 1;
constexpr db::Deadlines brief{.connect = 3s, .statement = 3s};

/// It holds nothing that cannot be learned again, so a file that cannot be read counts as empty.
QJsonObject remembered()
{
    const auto bytes = attempt([] { return db::readBinaryFile(paths::knownDatabases(), 4 << 20); });
    const QJsonDocument document = QJsonDocument::fromJson(bytes.value_or(QByteArray()));
    return document["version"] == formatVersion ? document["databases"].toObject() : QJsonObject();
}

std::optional<db::Fingerprint> recall(const db::Address& address)
{
    const QJsonValue entry = remembered().value(address.identity());
    if (!entry.isObject())
        return {};
    return db::Fingerprint{entry["server"].toString(), entry["database"].toString(), entry["started"].toString()};
}

/// Whether the address, as it is written, rules that database out. A pooler can still give it another name.
bool namesAnother(const db::Address& address, const db::Fingerprint& given)
{
    // libpq takes the user's name for a database that is left out.
    const bool byUser = address.database.isEmpty() && !address.options.contains("service");
    const QString name = byUser ? address.user : address.database;
    return !name.isEmpty() && name.compare(given.database, Qt::CaseInsensitive) != 0;
}

} // namespace

db::Fingerprint learn(const db::Address& address)
{
    db::Fingerprint found = fingerprintOf(address, brief);
    if (!address.isFile() && recall(address) != found) {
        QJsonObject all = remembered();
        all.insert(address.identity(),
                   QJsonObject{{"server", found.server}, {"database", found.database}, {"started", found.started}});
        std::ignore = attempt([&] {
            db::createPrivateFile(paths::knownDatabases());
            db::OutputFile::writeText(
                paths::knownDatabases(),
                QJsonDocument(QJsonObject{{"version", formatVersion}, {"databases", all}}).toJson());
        });
    }
    return found;
}

Match compare(const db::Fingerprint& given, const SourceConfig& saved, SourceConfig (*withPassword)(SourceConfig))
{
    const auto earlier = recall(saved.address);
    if (earlier && earlier->database != given.database)
        return Match::Different;
    if (const auto present = attempt([&] { return learn(withPassword(saved).address); }))
        return present->isSameAs(given) ? Match::Same : Match::Different;
    if (!earlier)
        return namesAnother(saved.address, given) ? Match::Different : Match::Unknown;
    if (earlier->isSameAs(given))
        return Match::Same;
    return earlier->isRelatedTo(given) ? Match::Unknown : Match::Different;
}

} // namespace qs::known_databases
