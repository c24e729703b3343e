#pragma once

#include <functional>

class QMenu;
class QString;

namespace qs {

/// Adds the choices of zone, theme and language. `changed` gets a note for the operator, or none if all is done.
void addAppearanceActions(QMenu& menu, const std::function<void(const QString& note)>& changed);
/// Styles the application as the preferences say.
void applyChosenTheme();

} // namespace qs
