#pragma once

#include <QString>

namespace qs {

/// Spells out each control or direction character, as ␛ or <U+202E>, so that it is visible and has no effect. Tabs and
/// line ends stay.
QString withControlsShown(const QString& text);

} // namespace qs
