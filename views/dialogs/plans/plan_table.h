#pragma once

#include "model/guard/plan.h"
#include "views/kit/tables/live_table.h"

namespace qs {

/// A plan's rows, each of which can be taken out, and after them those that it leaves alone.
class PlanTable : public LiveTable {
    Q_OBJECT
public:
    struct Line {
        PlanItem item;
        bool kept = false;
        bool ticked = false;
    };

    PlanTable();

    void present(const Plan& plan);
    /// For items that have been applied. The rest can then no longer be taken out.
    void dropRows(const QStringList& ids);
    /// Ids of the items that were unticked.
    QSet<QString> excluded() const;
    int wantedHeight() const { return m_wantedHeight; }

signals:
    void excludedChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    explicit PlanTable(ItemModel<Line>* model);
    void fitRows();
    void toggle(int row);

    ItemModel<Line>* m_model;
    QList<Line> m_lines;
    int m_wantedHeight = 0;
    bool m_begun = false;
};

} // namespace qs
