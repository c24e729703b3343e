#include "app/window/window_settings.h"

#include "model/domain/core/error.h"
#include "model/workspace/sources/saved_sources.h"
#include "views/kit/preferences.h"

#include <QRegularExpression>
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

/// Version 1 has the columns of the queues in another order.
void moveColumnsOfQueues(QVariantMap& preferences)
{
    static const QRegularExpression column(R"(^(column.*/(?:overview)?queues/)(\d)$)");
    const QList<int> places{0, 1, 2, 7, 5, 3, 4, 8, 10, 11};
    QVariantMap moved;
    for (const QString& key : preferences.keys()) {
        if (const auto match = column.match(key); match.hasMatch())
            moved.insert(match.captured(1) + QString::number(places.at(match.captured(2).toInt())),
                         preferences.take(key));
    }
    preferences.insert(moved);
}

} // namespace

WindowSettings::WindowSettings(QString path) : m_path(std::move(path))
{
    const QSettings file(m_path, QSettings::IniFormat);
    for (const QString& key : file.allKeys())
        m_loaded.insert(key.toLower(), file.value(key));
    ui::preferences() = m_loaded;
    if (m_loaded.value("version").toInt() < formatVersion) {
        giveEachSourceItsWidths(ui::preferences());
        moveColumnsOfQueues(ui::preferences());
    }
}

WindowSettings::~WindowSettings()
{
    QSettings file(m_path, QSettings::IniFormat);
    file.setValue("version", std::max(formatVersion, file.value("version").toInt()));
    for (const auto& [key, value] : ui::preferences().asKeyValueRange()) {
        if (m_loaded.value(key) != value)
            file.setValue(key, value);
    }
    for (const QString& key : m_loaded.keys()) {
        if (!ui::preferences().contains(key))
            file.remove(key);
    }
}

} // namespace qs
