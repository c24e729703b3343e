#include "views/kit/preferences.h"
#include <QCryptographicHash>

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

QDateTime inZone(Instant instant)
{
    return toDateTime(instant).toTimeZone(zone());
}

QString scopeFor(const QString& sourceName)
{
    // Keys are read back in lower case, and a name may hold anything.
    return QCryptographicHash::hash(sourceName.toUtf8(), QCryptographicHash::Sha256).toHex().left(12) + '/';
}

QString scopeOf(const QObject* object)
{
    while (object != nullptr && !object->property("scope").isValid())
        object = object->parent();
    return object != nullptr ? object->property("scope").toString() : QString();
}

} // namespace qs::ui
