#pragma once

#include "views/kit/tables/keyed_model.h"
#include <QSet>
#include <QTableView>
#include <optional>

namespace qs {

struct Traits;

/// Which columns of a table show, how wide they are, and by which it sorts. The first two are kept for each source.
class TableColumns : public QObject {
public:
    TableColumns(QTableView& table, KeyedModel& model);

    /// Takes on what was kept for the source that the table is in.
    void restore();
    /// Shows those that the operator chose, and of the others as many as fit.
    void fit();
    /// For a column that means nothing for this source.
    void setAvailable(int column, bool available);
    /// Leaves out the columns that need what such a source never has.
    void offerFor(const Traits& traits);
    /// Widens the columns whose text in these rows is cut, as far as the others can spare the room.
    void makeRoomFor(int firstRow, int endRow);
    /// Adds the submenus Sort by and Columns.
    void addTo(QMenu& menu);

private:
    /// Ascending, descending, and then in the table's own order again.
    void stepSort(int column);
    /// Empty until the operator has chosen to show or hide the column.
    std::optional<bool> choiceOf(int column) const;
    QString keyOf(const char* preference, int column) const;

    QTableView& m_table;
    KeyedModel& m_model;
    QSet<int> m_unavailable;
    /// A hidden column has none of its own.
    QList<int> m_widths;
    /// The widest text that each has had. It never shrinks, so that columns come to rest.
    QList<int> m_textWidths;
    bool m_fitting = false;
};

} // namespace qs
