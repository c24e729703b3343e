#pragma once

#include <QColor>

namespace qs {

enum class Tone { Critical, Warning, Good, Accent, Muted };

namespace theme {

enum class Mode { System, Light, Dark };

/// Styles the whole application from resources/theme.qss.
void apply(Mode mode);
/// By its name in the theme file.
QColor color(const QString& name);
QColor color(Tone tone);

} // namespace theme
} // namespace qs
