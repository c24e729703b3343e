#include "views/kit/preferences.h"

namespace qs::ui {

QVariantMap& preferences()
{
    static QVariantMap current;
    return current;
}

QTimeZone zone()
{
    // Finding the system's zone reads files, and every cell with a time asks.
    static const QTimeZone local = QTimeZone::systemTimeZone();
    return preferences().value(preference::utc).toBool() || !local.isValid() ? QTimeZone::utc() : local;
}

} // namespace qs::ui
