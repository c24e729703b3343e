#pragma once

#include "model/workspace/workspace.h"
#include "views/incidents/incident_table.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace qs {

class ExportActions;
class IncidentPane;
class LiveTable;
class Toast;

/// The incidents of every source, and the chosen one in full. Hidden, it does no work.
class IncidentsView : public QWidget {
    Q_OBJECT

public:
    IncidentsView(Workspace& workspace, ExportActions& exports, Toast& toast);

    /// Reads what is due to be read again.
    void refresh();
    void reveal(const Monitor& monitor, const QString& id);
    /// Of the chosen incident, if there is one.
    Monitor* currentSource() const;

signals:
    void rowsWanted(qs::Monitor* monitor, const qs::Link& link);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Listing {
        /// Empty until the first answer.
        std::optional<Result<QList<Incident>>> incidents;
        /// A snapshot's differs from the one that its monitor starts with.
        const RecordingReader* readFrom = nullptr;
        /// By the steady clock. Other programs write incidents and notes too, and no signal tells of that.
        Duration dueAt{};
        bool reading = false;
    };

    void attach(Monitor* monitor);
    void connectPane();
    void readAgain();
    void read(Monitor* monitor);
    void showList();
    void readChosen();
    void showOffers();
    void act(Monitor& monitor, const Intent& intent);

    Workspace& m_workspace;
    ExportActions& m_exports;
    Toast& m_toast;
    QLabel* m_count;
    QLabel* m_problem;
    QComboBox* m_period;
    ItemModel<ListedIncident>* m_model;
    LiveTable* m_table;
    IncidentPane* m_pane;
    QHash<const Monitor*, Listing> m_listings;
    /// Whose incident the pane shows.
    QPointer<Monitor> m_shownSource;
    /// The key of a row to choose once it is listed.
    QString m_wanted;
    bool m_readingChosen = false;
    bool m_chosenIsStale = false;
    SerialExecutor m_executor{[] {}};
};

} // namespace qs
