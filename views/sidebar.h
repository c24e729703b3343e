#pragma once

#include "model/workspace/workspace.h"
#include "views/kit/tables/keyed_model.h"

#include <QDeadlineTimer>
#include <QFrame>

class QListView;

namespace qs {

/// Every open source with its health.
class Sidebar : public QFrame {
    Q_OBJECT
public:
    explicit Sidebar(Workspace& workspace);

    /// Null while All sources or Incidents is chosen, or none is open.
    Monitor* current() const;
    /// Null chooses All sources.
    void setCurrent(const Monitor* monitor);
    bool showsIncidents() const;
    void chooseIncidents();
    /// Moves to the next source, or with -1 to the one before.
    void step(int direction);
    void refresh();

signals:
    void currentChanged();
    void addWanted();
    /// For the current source.
    void menuWanted(const QPoint& where);

private:
    struct Entry {
        QString key;
        Cell name;
        Cell kind;
        Cell findings;
        bool operator==(const Entry& other) const;
    };
    static Entry entryFor(const Monitor* monitor);
    QString chosenKey() const;
    void choose(const QString& key);

    Workspace& m_workspace;
    ItemModel<Entry>* m_model;
    QListView* m_list;
    QList<Entry> m_entries;
    /// Saved sources open one by one. Until this expires, the first being selected is not the operator's choice.
    QDeadlineTimer m_opening{5s};
};

} // namespace qs
