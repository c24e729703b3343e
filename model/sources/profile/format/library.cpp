#include "model/sources/profile/format/library.h"

#include <QDir>

#include <map>
#include <mutex>

// Q_INIT_RESOURCE works only outside every namespace.
static void loadBuiltInProfiles()
{
    Q_INIT_RESOURCE(profiles);
}

namespace qs::profile {

QMap<QString, QString> builtInTexts()
{
    static const QMap<QString, QString> texts = [] {
        loadBuiltInProfiles();
        QMap<QString, QString> read;
        for (const QFileInfo& entry : QDir(":/profiles").entryInfoList()) {
            if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
                read.insert(entry.completeBaseName(), QString::fromUtf8(file.readAll()));
        }
        return read;
    }();
    return texts;
}

namespace {

/// Every connection needs them, so each is read once.
Parsed builtIn(const QString& id, db::Engine engine, bool whole)
{
    static std::mutex mutex;
    static std::map<std::tuple<QString, db::Engine, bool>, Parsed> read;
    const std::scoped_lock lock(mutex);
    const auto [place, isNew] = read.try_emplace({id, engine, whole});
    if (const QString text = builtInTexts().value(id); isNew)
        place->second = whole ? parse(id, text, engine) : Parsed{outlineOf(id, text, engine)};
    return place->second;
}

} // namespace

Library loadLibrary(const QString& folder, db::Engine engine, const std::optional<QList<db::TableName>>& tables)
{
    Library library;
    QStringList taken;
    const auto add = [&](const Parsed& parsed, const QString& path) {
        if (!parsed.mistakes.isEmpty())
            library.complaints << parsed.mistakes.first().describe(path);
        else if (parsed.profile.engines.contains(engine) && !taken.contains(parsed.profile.id))
            library.profiles << parsed.profile;
        // A built-in profile must not stand in for the user's broken one: its actions may be those that they removed.
        taken << parsed.profile.id;
    };
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.toml"}, QDir::Files, QDir::Name))
        add(parseFile(file.filePath(), engine), file.filePath());
    for (const QString& id : builtInTexts().keys()) {
        const Profile outline = builtIn(id, engine, false).profile;
        const auto mayHoldItsJobs = [&](const db::TableName& each) { return outline.prefixOf(each.name).has_value(); };
        add(builtIn(id, engine, !tables || std::ranges::any_of(*tables, mayHoldItsJobs)), id);
    }
    return library;
}

} // namespace qs::profile
