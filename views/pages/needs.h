#pragma once

#include "model/domain/records/traits.h"

class QObject;

/// Leaves out of the window what a source can never fill or do. A table's column says so in `Heading::needs`.
namespace qs {

// The part is a widget or a menu's action. Nothing else may show or hide it.
void showOnlyWith(Content content, QObject* part);
void showOnlyWith(Action action, QObject* part);

/// Shows or hides the columns and the parts beneath `root`.
void showWhatFits(const Traits& traits, QObject& root);

} // namespace qs
