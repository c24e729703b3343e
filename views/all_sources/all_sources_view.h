#pragma once

#include "model/workspace/workspace.h"
#include "views/kit/tables/keyed_model.h"
#include <QWidget>

class QLabel;
class QPushButton;

namespace qs {

class LiveTable;
class ProblemCard;
struct ListedIncident;

/// Every root cause across the sources, worst first, and a line for each source. Hidden, it does no work.
class AllSourcesView : public QWidget {
    Q_OBJECT

public:
    explicit AllSourcesView(Workspace& workspace);

    void refresh();

signals:
    /// With the key of a finding to bring into view, or none.
    void openWanted(qs::Monitor* monitor, const QString& findingKey);
    void rowsWanted(qs::Monitor* monitor, const qs::Link& link);
    void exportWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Monitor* monitorNamed(const QString& name) const;
    void addCard();
    void showProblems();
    void showEnded();
    void present(ProblemCard& card, const QString& source, const Finding& finding) const;

    Workspace& m_workspace;
    QList<SourceGlance> m_glances;
    /// The top of every row's chart.
    qint64 m_mostWaiting = 0;
    QLabel* m_counts;
    QPushButton* m_freeze;
    QLabel* m_calm;
    QWidget* m_cardArea;
    QList<ProblemCard*> m_cards;
    QPushButton* m_more;
    ItemModel<SourceGlance>* m_model;
    LiveTable* m_table;
    QLabel* m_endedTitle;
    ItemModel<ListedIncident>* m_ended;
    LiveTable* m_endedTable;
};

} // namespace qs
