#include "model/domain/core/tr.h"
#include "model/monitor/incident_feed.h"
#include "model/monitor/monitor.h"
#include "model/recording/incident_store.h"

namespace qs {

void Monitor::readIncidents(const TimeRange& range, QObject* receiver, Reply<QList<Incident>> reply)
{
    m_journalExecutor.run([recording = m_recording, range] { return recording->incidents(range); }, receiver,
                          std::move(reply));
}

void Monitor::readIncident(const QString& id, QObject* receiver, Reply<std::optional<Incident>> reply)
{
    m_journalExecutor.run([recording = m_recording, id] { return recording->incident(id); }, receiver,
                          std::move(reply));
}

void Monitor::readEvents(const TimeRange& range, QObject* receiver, Reply<QList<SourceEvent>> reply)
{
    m_journalExecutor.run([recording = m_recording, range] { return recording->events(range); }, receiver,
                          std::move(reply));
}

void Monitor::addEvent(const SourceEvent& event, QObject* receiver, Reply<void> reply)
{
    m_journalExecutor.run(
        [event, path = m_environment.historyFiles.incidentsPath(), address = m_config.address, fixed = isSnapshot()] {
            if (fixed)
                throw Error(ErrorKind::ReadOnly, Tr::tr("A snapshot cannot be changed; add the note to its source"));
            if (!path.isEmpty())
                IncidentStore(path, address.identity(), db::Access::ReadWrite).add({event});
        },
        this,
        [this, alive = QPointer(receiver), reply = std::move(reply)](const Result<void>& added) {
            if (added)
                emit eventsChanged();
            if (alive && reply)
                reply(added);
        });
}

} // namespace qs
