#pragma once

#include <QCoreApplication>
#include <QEvent>
#include <QWidget>

namespace qs {

class Monitor;

/// Asks the main window to show an incident on the Incidents page.
struct OpenIncidentEvent : QEvent {
    static constexpr auto kind = static_cast<Type>(User + 2);

    OpenIncidentEvent(const Monitor& source, QString incidentId)
        : QEvent(kind), monitor(source), id(std::move(incidentId))
    {
    }

    const Monitor& monitor;
    QString id;
};

inline void openIncident(const QWidget* from, const Monitor& monitor, const QString& id)
{
    OpenIncidentEvent event(monitor, id);
    QCoreApplication::sendEvent(from->window(), &event);
}

} // namespace qs
