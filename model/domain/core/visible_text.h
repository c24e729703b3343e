#pragma once

#include <QString>

namespace qs {

/// With each control or direction character spelled out, as ␛ or <U+202E>, so that it can neither act nor hide. Tabs
/// and line ends stay.
QString withControlsShown(const QString& text);

} // namespace qs
