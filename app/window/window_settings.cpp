#include "app/window/window_settings.h"

#include "model/domain/core/error.h"
#include "model/workspace/sources/saved_sources.h"
#include "views/kit/preferences.h"
#include "views/pages/pages.h"

#include <QJsonDocument>
#include <QJsonObject>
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

/// `places` has the present place of each column of version 1, or -1 for one that is gone.
void moveColumns(QVariantMap& preferences, const QString& tables, const QList<int>& places)
{
    const QRegularExpression column("^(column.*/" + tables + R"(/)(\d+)$)");
    QVariantMap moved;
    for (const QString& key : preferences.keys()) {
        const auto match = column.match(key);
        if (!match.hasMatch())
            continue;
        const QVariant value = preferences.take(key);
        if (const int place = places.value(match.captured(2).toInt(), -1); place >= 0)
            moved.insert(match.captured(1) + QString::number(place), value);
    }
    preferences.insert(moved);
}

/// Version 1 has no tab for workflows.
void moveLastTabs(QVariantMap& preferences)
{
    for (auto [key, value] : preferences.asKeyValueRange()) {
        QJsonObject place = QJsonDocument::fromJson(value.toByteArray()).object();
        if (!key.startsWith(ui::preference::place) || place["tab"].toInt() < tab::Workflows)
            continue;
        place["tab"] = place["tab"].toInt() + 1;
        value = QString::fromUtf8(QJsonDocument(place).toJson(QJsonDocument::Compact));
    }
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
        moveColumns(ui::preferences(), "(?:overview)?queues", {0, 1, 2, 7, 5, 3, 4, 8, 10, 11});
        moveColumns(ui::preferences(), "jobs", {0, 1, 2, 7, -1, 5, 8, 9, 6, 4, 10});
        moveColumns(ui::preferences(), "timers", {0, 1, 2, 3, 4, 5, 6, 8, 9, 10});
        moveLastTabs(ui::preferences());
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
