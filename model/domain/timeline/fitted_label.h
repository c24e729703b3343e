#pragma once

#include <QString>

#include <functional>

namespace qs {

/// The text on one line, or as many of its first words as fit. Empty where too few fit to mean anything.
QString fittedLabel(const QString& text, double room, const std::function<double(const QString&)>& widthOf);

} // namespace qs
