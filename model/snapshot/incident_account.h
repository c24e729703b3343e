#pragma once

#include "model/domain/incidents/incident.h"
#include "model/guard/receipt.h"

#include <QTimeZone>

namespace qs {

/// One incident and what people did about it, in the words that the page, the report and the summary share.
class IncidentAccount {
public:
    IncidentAccount() = default;
    /// The events and receipts are the source's, and may reach beyond the incident.
    IncidentAccount(QString source, Incident incident, const QList<SourceEvent>& events,
                    const QList<Receipt>& receipts);

    const QString& source() const { return m_source; }
    const Incident& incident() const { return m_incident; }
    /// Oldest first. A run of actions of one kind and reason is one event.
    const QList<SourceEvent>& events() const { return m_events; }

    /// "Mon 28 Dec 2026, 14:07 to 14:14 (7 min)".
    QString when(const QTimeZone& zone) const;
    /// With its day only if that is not the one on which the incident began.
    QString timeOf(Instant instant, const QTimeZone& zone) const;
    /// Each of these says so where nothing is known.
    Phrase toll() const;
    Phrases cause() const;
    Phrases left() const;
    /// Actions as sums with their reasons, and the notes and changes of workers since it began. Oldest first.
    const QList<SourceEvent>& done() const { return m_done; }
    /// Whether it was watched, and what the rows could no longer tell.
    Phrase howItWasSeen() const;

private:
    QString m_source;
    Incident m_incident;
    QList<SourceEvent> m_events;
    QList<SourceEvent> m_done;
};

/// One for each kind of action, reason and person, with the id and the time of the first. Oldest first.
QList<Receipt> summedReceipts(QList<Receipt> receipts);

/// As `formatSpan`, but in whole minutes once there are a few, since an incident is found in steps of a minute.
QString lastedText(const Incident& incident);

QString titleOf(const IncidentChart& chart);
bool isInSeconds(const IncidentChart& chart);
/// A word or two for its mark on a chart.
QString labelOnChartOf(const SourceEvent& event);

} // namespace qs
