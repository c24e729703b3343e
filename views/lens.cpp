#include "views/lens.h"

#include "model/domain/tr.h"

namespace qs {

Lens::Lens(Monitor& monitor, QObject* parent) : QObject(parent), m_monitor(monitor)
{
    connect(&monitor, &Monitor::updated, this, &Lens::changed);
    connect(&monitor, &Monitor::configChanged, this, &Lens::changed);
}

Instant Lens::now() const
{
    return assessment() && (m_frozen || m_monitor.isOutdated()) ? assessment()->now() : m_monitor.now();
}

QString Lens::excuse() const
{
    return m_monitor.error() ? Tr::tr("Nothing has been read from this source yet.") : Tr::tr("Connecting…");
}

void Lens::setFrozen(bool frozen)
{
    m_frozen = frozen ? m_monitor.assessment() : nullptr;
    emit changed();
}

} // namespace qs
