#pragma once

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
inline constexpr auto geometry = "geometry";
inline constexpr auto jobsSplit = "jobs-split";
/// Followed by a table's name, a slash and a column's number.
inline constexpr auto columnWidth = "column-widths/";
} // namespace preference

/// In which times are shown and typed: this machine's, or UTC.
QTimeZone zone();

} // namespace qs::ui
