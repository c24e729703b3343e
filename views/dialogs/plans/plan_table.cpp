#include "views/dialogs/plans/plan_table.h"

#include "model/domain/core/tr.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace qs {
namespace {

using Line = PlanTable::Line;

QString whatHappens(const Line& line)
{
    if (line.kept)
        return Tr::tr("Kept: %1").arg(line.item.consequence.text());
    if (!line.ticked)
        return Tr::tr("Left alone");
    return line.item.warning.isEmpty() ? line.item.consequence.text()
                                       : line.item.consequence.text() + ". " + line.item.warning;
}

ItemModel<Line>* makeModel()
{
    return new ItemModel<Line>(
        [](const Line& line) { return line.item.id; },
        {
            {Tr::tr("Row"), 26,
             [](const Line& line) {
                 return Cell{.text = line.item.subject.text(), .muted = line.kept, .checked = line.ticked};
             }},
            {Tr::tr("Now"), 25, [](const Line& line) { return Cell{line.item.detail, !line.ticked}; }},
            {Tr::tr("What happens"), 0, [](const Line& line) { return Cell{whatHappens(line), !line.ticked}; }},
        },
        nullptr);
}

} // namespace

PlanTable::PlanTable() : PlanTable(makeModel()) {}

PlanTable::PlanTable(ItemModel<Line>* model) : LiveTable(model, "planRows", Tr::tr("Rows of the plan")), m_model(model)
{
    model->setParent(this);
    connect(model, &KeyedModel::layoutChanged, this, &PlanTable::fitRows);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == 0)
            toggle(index.row());
    });
}

void PlanTable::present(const Plan& plan)
{
    // What was taken out stays out when the plan is drawn up again.
    const QSet<QString> unticked = excluded();
    m_lines.clear();
    for (const PlanItem& item : plan.items->preview())
        m_lines << Line{item, false, !unticked.contains(item.id)};
    for (const PlanItem& item : plan.kept)
        m_lines << Line{item, true, false};
    m_model->clear();
    m_model->setItems(m_lines);

    fitRows();
}

void PlanTable::dropRows(const QStringList& ids)
{
    m_begun = true;
    m_lines.removeIf([&](const Line& line) { return ids.contains(line.item.id); });
    m_model->clear();
    m_model->setItems(m_lines);
    fitRows();
}

void PlanTable::fitRows()
{
    // A row and its consequence must be read whole, so long ones get further lines.
    const auto furtherLines = [this](const QString& text, int digits) {
        const QRect room(0, 0, digits * fontMetrics().horizontalAdvance('0'), 0);
        return (fontMetrics().boundingRect(room, Qt::TextWordWrap, text.left(400)).height() - 1) /
               fontMetrics().height();
    };
    int height = heightForRows(0);
    setWordWrap(true);
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const Line line = m_model->items({m_model->keyAt(row)}).value(0);
        const int lines =
            std::min(3, std::max({furtherLines(line.item.subject.text(), 23), furtherLines(line.item.detail, 25),
                                  furtherLines(whatHappens(line), 37)}));
        setRowHeight(row, verticalHeader()->defaultSectionSize() + (lines * fontMetrics().lineSpacing()));
        height += rowHeight(row);
    }
    m_wantedHeight = std::min(height, heightForRows(8));
}

QSet<QString> PlanTable::excluded() const
{
    QSet<QString> ids;
    for (const Line& line : m_lines) {
        if (!line.kept && !line.ticked)
            ids << line.item.id;
    }
    return ids;
}

void PlanTable::toggle(int row)
{
    // By key, as the table may be sorted.
    const auto line = std::ranges::find(m_lines, m_model->keyAt(row), [](const Line& each) { return each.item.id; });
    if (line == m_lines.end() || line->kept || m_begun)
        return;
    line->ticked = !line->ticked;
    m_model->setItems(m_lines);
    emit excludedChanged();
}

void PlanTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space)
        toggle(currentIndex().row());
    else
        LiveTable::keyPressEvent(event);
}

} // namespace qs
