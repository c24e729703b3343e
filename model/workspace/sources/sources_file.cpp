#include "model/workspace/sources/sources_file.h"

#include "model/db/sqlite/open_files.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QSaveFile>

#include <filesystem>

namespace qs::sources_file {
namespace {

constexpr qint64 largestFile = 4 << 20;

/// A misspelt "production" must not quietly turn a safeguard off, so keys and types are checked.
QJsonObject checked(const QJsonValue& value, const QMap<QString, QJsonValue::Type>& types)
{
    if (!value.isObject())
        throw Error(ErrorKind::BadInput, Tr::tr("a JSON object was expected"));
    QJsonObject object;
    for (const QString& written : value.toObject().keys()) {
        const QString key = written.toLower();
        if (!types.contains(key))
            throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" is not one of %2").arg(written, types.keys().join(", ")));
        if (value[written].type() != types[key])
            throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" has the wrong type of value").arg(written));
        object.insert(key, value[written]);
    }
    return object;
}

SourceConfig fromJson(const QJsonValue& value)
{
    const QJsonObject entry = checked(value, {{"name", QJsonValue::String},
                                              {"address", QJsonValue::String},
                                              {"production", QJsonValue::Bool},
                                              {"changes_allowed_at", QJsonValue::String},
                                              {"keychain", QJsonValue::Bool},
                                              {"settings", QJsonValue::Object}});
    SourceConfig config{
        .name = entry["name"].toString().trimmed(),
        .address = db::Address::parse(entry["address"].toString()),
        .policy = {.production = entry["production"].toBool()},
        .saved = true,
        .passwordInKeychain = entry["keychain"].toBool(),
    };
    if (config.name.isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("a source has no name"));
    if (entry.contains("changes_allowed_at"))
        config.policy.allowedAt = parseInstant(entry["changes_allowed_at"].toString());
    const QVariantMap settings = entry["settings"].toObject().toVariantMap();
    for (const auto& [key, setting] : settings.asKeyValueRange())
        config.settings.set(key, setting.toString());
    return config;
}

QJsonObject toJson(const SourceConfig& config)
{
    QJsonObject settings;
    for (const auto& [key, value] : config.settings.values().asKeyValueRange())
        settings.insert(key, value);
    QJsonObject entry{{"name", config.name},
                      {"address", config.address.toString()},
                      {"production", config.policy.production},
                      {"keychain", config.passwordInKeychain},
                      {"settings", settings}};
    if (config.policy.allowedAt)
        entry.insert("changes_allowed_at", formatInstant(*config.policy.allowedAt));
    return entry;
}

QList<SourceConfig> parse(const QByteArray& json)
{
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(json, &problem);
    if (problem.error != QJsonParseError::NoError)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("line %1: %2").arg(json.left(problem.offset).count('\n') + 1).arg(problem.errorString()));
    if (document["version"].toInt() > formatVersion)
        throw Error(ErrorKind::BadInput, Tr::tr("it was written by a newer QueueScope"));
    const QJsonObject root =
        checked(document.object(), {{"version", QJsonValue::Double}, {"sources", QJsonValue::Array}});
    if (root["version"].toInt() != formatVersion)
        throw Error(ErrorKind::BadInput, Tr::tr("its version is not %1").arg(formatVersion));

    QList<SourceConfig> sources;
    for (const QJsonValue entry : root["sources"].toArray()) {
        const SourceConfig config = fromJson(entry);
        if (std::ranges::count(sources, config.name, &SourceConfig::name) > 0)
            throw Error(ErrorKind::BadInput, Tr::tr("two sources are named %1").arg(config.name));
        sources << config;
    }
    return sources;
}

} // namespace

QList<SourceConfig> read(const QString& path)
{
    // A folder that we may not enter, or a broken link, hides a file that is there.
    std::error_code problem;
    if (std::filesystem::symlink_status(QFile::encodeName(path).toStdString(), problem).type() ==
        std::filesystem::file_type::not_found)
        return {};
    const QString text = db::readTextFile(path, largestFile);
    try {
        return text.trimmed().isEmpty() ? QList<SourceConfig>() : parse(text.toUtf8());
    } catch (const Error& error) {
        throw Error(ErrorKind::Storage,
                    Tr::tr("The saved sources in %1 cannot be read (%2); fix the file or move it away")
                        .arg(path, error.message()));
    }
}

QList<SourceConfig> readShared(const QString& path)
{
    const QString text = db::readTextFile(path, largestFile);
    const auto sources = attempt([&] { return parse(text.toUtf8()); });
    if (!sources)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("%1 is not a file of exported sources (%2)").arg(path, sources.error().message()));
    if (sources->isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("%1 holds no source").arg(path));
    return *sources;
}

QByteArray textOf(const QList<SourceConfig>& sources)
{
    QJsonArray entries;
    for (const SourceConfig& config : sources)
        entries << toJson(config);
    return QJsonDocument(QJsonObject{{"version", formatVersion}, {"sources", entries}}).toJson();
}

void edit(const QString& path, const std::function<void(QList<SourceConfig>&)>& change)
{
    db::createPrivateFile(path);
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(5s))
        throw Error(ErrorKind::Storage, Tr::tr("Cannot lock %1; check that its folder is writable").arg(path));

    QList<SourceConfig> sources = read(path);
    change(sources);

    QSaveFile file(path);
    const QByteArray json = textOf(sources);
    if (!file.open(QIODevice::WriteOnly) || file.write(json) != json.size() || !file.commit())
        throw Error(ErrorKind::Storage, Tr::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

} // namespace qs::sources_file
