#include "model/domain/core/tr.h"
#include "model/monitor/incident_feed.h"
#include "model/monitor/monitor.h"
#include "model/recording/incident_store.h"

namespace qs {

void Monitor::followIncidents()
{
    const auto take = [this](const QList<Incident>& recent) {
        if (!(std::exchange(m_incidents, recent).isEmpty() && recent.isEmpty()))
            emit incidentsChanged();
    };
    if (m_snapshot) {
        readIncidents({m_assessment->now() - 24h, allTime.to}, this,
                      [take](const Result<QList<Incident>>& recent) { take(recent.value_or(QList<Incident>())); });
        return;
    }
    if (!m_incidentFeed)
        m_incidentFeed =
            std::make_unique<IncidentFeed>(m_environment, m_config.address, [=, this](const IncidentFeed::News& news) {
                noteBusy(news.cost);
                noteStorageProblem(m_incidentProblem, news.problem);
                if (news.hasNewEvents)
                    emit eventsChanged();
                take(news.incidents);
            });
    m_incidentFeed->follow(m_assessment);
}

void Monitor::readIncidents(const TimeRange& range, QObject* receiver, Reply<QList<Incident>> reply)
{
    m_journalExecutor.run([recording = m_recording, range] { return recording->incidents(range); }, receiver,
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
