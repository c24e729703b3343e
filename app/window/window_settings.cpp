#include "app/window/window_settings.h"

#include "model/domain/core/error.h"
#include "model/workspace/sources/saved_sources.h"
#include "views/kit/preferences.h"

#include <QSettings>

namespace qs {
namespace {

constexpr int formatVersion = 2;

/// Version 1 can hold a column's width for all sources at once, under a key with no scope.
void giveEachSourceItsWidths(QVariantMap& preferences)
{
    QStringList sources{preferences.value("source").toString()};
    for (const SourceConfig& each : attempt([] { return savedSources().all(); }).value_or(QList<SourceConfig>()))
        sources << each.name;
    for (const QString& key : preferences.keys()) {
        if (!key.startsWith(ui::preference::columnWidth) || key.count('/') != 2)
            continue;
        for (const QString& source : std::as_const(sources)) {
            const QString own = ui::preference::columnWidth + ui::scopeFor(source) + key.section('/', 1);
            preferences.insert(own, preferences.value(own, preferences.value(key)));
        }
    }
}

} // namespace

WindowSettings::WindowSettings(QString path) : m_path(std::move(path))
{
    const QSettings file(m_path, QSettings::IniFormat);
    for (const QString& key : file.allKeys())
        m_loaded.insert(key.toLower(), file.value(key));
    ui::preferences() = m_loaded;
    if (m_loaded.value("version").toInt() < formatVersion)
        giveEachSourceItsWidths(ui::preferences());
}

WindowSettings::~WindowSettings()
{
    QSettings file(m_path, QSettings::IniFormat);
    file.setValue("version", std::max(formatVersion, file.value("version").toInt()));
    for (const auto& [key, value] : ui::preferences().asKeyValueRange()) {
        if (m_loaded.value(key) != value)
            file.setValue(key, value);
    }
}

} // namespace qs
