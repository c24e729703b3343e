#pragma once

#include "model/domain/actions/intent.h"
#include "model/snapshot/incident_account.h"
#include "views/kit/link.h"
#include "views/kit/tables/keyed_model.h"

#include <QWidget>

class QAbstractButton;
class QLabel;
class QPushButton;
class QScrollArea;

namespace qs {

class LiveTable;
class TrendChart;

/// One incident: its chart, its causes and its order of events.
class IncidentPane : public QWidget {
    Q_OBJECT

public:
    struct Offers {
        bool note = false;
        bool retry = false;
        /// Why a retry is not offered just now. With none, the source never offers one.
        QString noRetryBecause;
    };

    IncidentPane();

    const IncidentAccount& account() const { return m_account; }
    void present(const IncidentAccount& account);
    void setOffers(const Offers& offers);
    QList<QAbstractButton*> buttons() const;

signals:
    void noteWanted();
    void summaryWanted();
    void snapshotWanted();
    void reportWanted();
    void actionWanted(const qs::Intent& intent);
    void rowsWanted(const qs::Link& link);

private:
    ItemModel<IncidentCause>* makeCauseModel();
    Cell retryCell(const IncidentCause& cause) const;
    void showEvents();

    IncidentAccount m_account;
    Offers m_offers;
    QLabel* m_title;
    QLabel* m_toll;
    QLabel* m_seen;
    QPushButton* m_note;
    QPushButton* m_summary;
    QPushButton* m_snapshot;
    QPushButton* m_report;
    QPushButton* m_retryAll;
    TrendChart* m_chart;
    ItemModel<IncidentCause>* m_causes;
    LiveTable* m_causeTable;
    QScrollArea* m_events;
    /// The lines that it holds, which are built anew only when they change.
    QStringList m_eventLines;
};

} // namespace qs
