#pragma once

#include "model/domain/core/instant.h"

#include <functional>

class QWidget;

/// Where the files that the operator asks for go.
namespace qs::files {

/// In the folder last used, or the home folder; such as shop-20260312-0315.qscope.
QString suggestion(const QString& name, Instant instant, const QString& suffix);
/// What was typed, as a full path with a suffix. Throws if it is empty.
QString absolute(const QString& typed, const QString& suffix);
/// Calls back only if the operator chooses a file.
void askWhatToOpen(QWidget* parent, const QString& title, const std::function<void(const QString&)>& then);
/// Calls back only if the operator chooses a file, and agrees to replace it if it exists.
void askWhereToSave(QWidget* parent, const QString& suggested, const QString& kindOfFile,
                    const std::function<void(const QString&)>& then);

} // namespace qs::files
