#include "app/window/window_settings.h"

#include "views/kit/preferences.h"

#include <QSettings>

namespace qs {
namespace {

constexpr int formatVersion = 1;

} // namespace

WindowSettings::WindowSettings(QString path) : m_path(std::move(path))
{
    const QSettings file(m_path, QSettings::IniFormat);
    for (const QString& key : file.allKeys())
        m_loaded.insert(key.toLower(), file.value(key));
    ui::preferences() = m_loaded;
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
