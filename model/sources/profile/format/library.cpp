#include "model/sources/profile/format/library.h"

#include "model/db/dialect.h"

#include <QDir>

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

/// Every connection needs them, so each is parsed once, and only for the engines on its first "engines" line.
QList<Parsed> builtInsFor(db::Engine engine)
{
    static std::mutex mutex;
    static QMap<db::Engine, QList<Parsed>> parsed;
    const std::scoped_lock lock(mutex);
    if (!parsed.contains(engine)) {
        const QMap<QString, QString> texts = builtInTexts();
        for (const auto& [id, text] : texts.asKeyValueRange()) {
            if (text.section("\nengines = ", 1, 1).section('\n', 0, 0).contains(db::Dialect(engine).name()))
                parsed[engine] << parse(id, text, engine);
        }
    }
    return parsed.value(engine);
}

} // namespace

Library loadLibrary(const QString& folder, db::Engine engine)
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
    for (const Parsed& each : builtInsFor(engine))
        add(each, each.profile.id);
    return library;
}

} // namespace qs::profile
