#pragma once

#include "model/domain/core/instant.h"

#include <QObject>
#include <QTimeZone>
#include <QVariantMap>

/// How the operator has arranged the window. The program loads these at its start, and saves them at its end.
namespace qs::ui {

QVariantMap& preferences();

namespace preference {
inline constexpr auto theme = "theme";
inline constexpr auto language = "language";
inline constexpr auto utc = "utc";
inline constexpr auto localWorkers = "local-workers";
inline constexpr auto localRuntimeShown = "local-runtime-shown";
inline constexpr auto geometry = "geometry";
inline constexpr auto jobsSplit = "jobs-split";
inline constexpr auto folder = "folder";
inline constexpr auto recentSnapshots = "recent-snapshots";
inline constexpr auto sidebarFolded = "sidebar-folded";
/// Followed by a source's scope.
inline constexpr auto place = "places/";
/// Each is followed by a source's scope, a table's name, a slash and a column's number.
inline constexpr auto columnShown = "columns/";
inline constexpr auto columnWidth = "column-widths/";
} // namespace preference

/// A part of a key, which ends with a slash.
QString scopeFor(const QString& sourceName);
/// The nearest property "scope" of the object and its parents; empty outside any source.
QString scopeOf(const QObject* object);

/// In which times are shown and typed: this machine's, or UTC.
QTimeZone zone();
QDateTime inZone(Instant instant);

} // namespace qs::ui
