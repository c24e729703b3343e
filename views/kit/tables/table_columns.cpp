#include "views/kit/tables/table_columns.h"
#include "model/domain/core/tr.h"
#include "model/domain/records/traits.h"
#include "views/kit/preferences.h"
#include "views/kit/tables/cell_delegate.h"
#include <QApplication>
#include <QHeaderView>
#include <QMenu>
#include <QMultiMap>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace qs {

TableColumns::TableColumns(QTableView& table, KeyedModel& model)
    : QObject(&table), m_table(table), m_model(model), m_widths(model.columnCount()), m_textWidths(model.columnCount())
{
    QHeaderView* header = table.horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setMinimumSectionSize(table.fontMetrics().horizontalAdvance('0') * 7);
    header->setTextElideMode(Qt::ElideRight);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    // A click on a heading sorts, and does not select its column.
    disconnect(header, SIGNAL(sectionPressed(int)), &table, nullptr);
    disconnect(header, SIGNAL(sectionEntered(int)), &table, nullptr);
    restore();
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this, header](int column, Qt::SortOrder order) {
        if (column >= 0 && !m_model.headings()[column].isText()) {
            header->setSortIndicator(-1, order);
            return;
        }
        header->setSortIndicatorShown(column >= 0);
        m_model.sort(column, order);
        m_table.scrollToTop();
    });
    connect(header, &QHeaderView::sectionResized, this, [this](int column, int former, int width) {
        // Only what the operator drags. Hiding and showing a column count as resizing it from or to nothing.
        if (m_fitting || m_model.headings()[column].width == 0 || former == 0 || width == 0)
            return;
        m_widths[column] = width;
        if (QApplication::mouseButtons() != Qt::NoButton)
            ui::preferences().insert(keyOf(ui::preference::columnWidth, column), width);
    });
    connect(header, &QHeaderView::customContextMenuRequested, this, [this, header](const QPoint& point) {
        auto* menu = new QMenu(&m_table);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addTo(*menu);
        menu->popup(header->mapToGlobal(point));
    });
}

QString TableColumns::keyOf(const char* preference, int column) const
{
    return preference + ui::scopeOf(&m_table) + m_table.objectName().toLower() + '/' + QString::number(column);
}

std::optional<bool> TableColumns::choiceOf(int column) const
{
    const QVariant chosen = ui::preferences().value(keyOf(ui::preference::columnShown, column));
    return chosen.isValid() ? std::optional(chosen.toBool()) : std::nullopt;
}

void TableColumns::restore()
{
    const QFontMetrics metrics = m_table.fontMetrics();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const KeyedModel::Heading& heading = m_model.headings()[column];
        const int usual =
            std::max(heading.width * metrics.horizontalAdvance('0'), metrics.horizontalAdvance(heading.title) + 4) + 16;
        m_widths[column] = heading.width == 0
                               ? std::max(7, heading.least) * metrics.horizontalAdvance('0')
                               : ui::preferences().value(keyOf(ui::preference::columnWidth, column), usual).toInt();
        if (heading.width == 0)
            m_table.horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            m_table.setColumnWidth(column, m_widths[column]);
    }
    fit();
}

void TableColumns::fit()
{
    const QScopedValueRollback fitting(m_fitting, true);
    // The scroll bar's room is always set aside, so that no column comes and goes with it.
    int room = m_table.width() - m_table.verticalScrollBar()->sizeHint().width() - (2 * m_table.frameWidth());
    int spare = room;
    QMultiMap<int, int> byRank;
    for (int column = 0; column < m_model.columnCount(); ++column)
        byRank.insert(choiceOf(column) ? 0 : m_model.headings()[column].givesWay, column);
    for (const auto& [rank, column] : byRank.asKeyValueRange()) {
        const bool wanted = !m_unavailable.contains(column) && choiceOf(column).value_or(true);
        const bool stretches = m_model.headings()[column].width == 0;
        room -= wanted ? std::max(m_widths[column], stretches ? m_textWidths[column] : 0) : 0;
        m_table.setColumnHidden(column, !wanted || (rank > 0 && room < 0));
        spare = m_table.isColumnHidden(column) ? spare : room;
    }
    for (int column = 0; column < m_model.columnCount(); ++column) {
        if (m_model.headings()[column].width == 0 || m_table.isColumnHidden(column))
            continue;
        const bool dragged = ui::preferences().contains(keyOf(ui::preference::columnWidth, column));
        const int more = dragged ? 0 : std::clamp(m_textWidths[column] - m_widths[column], 0, std::max(0, spare));
        spare -= more;
        m_table.setColumnWidth(column, m_widths[column] + more);
    }
}

void TableColumns::makeRoomFor(int firstRow, int endRow)
{
    constexpr int mostDigits = 42;
    constexpr int padding = 16;
    const QFontMetrics metrics = m_table.fontMetrics();
    const int widest = mostDigits * metrics.horizontalAdvance('0');
    const auto former = std::pair(m_widths, m_textWidths);
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const KeyedModel::Heading& heading = m_model.headings()[column];
        for (int row = firstRow; row < endRow && !heading.drawing && !m_table.isColumnHidden(column); ++row) {
            const auto cell = m_model.index(row, column).data(Cell::role).value<Cell>();
            if (heading.width != 0)
                m_widths[column] = std::max(m_widths[column], CellDelegate::leastWidth(cell, m_table.font()));
            if (heading.width != 0 && heading.least > 0 &&
                !ui::preferences().contains(keyOf(ui::preference::columnWidth, column)))
                m_widths[column] =
                    std::max(m_widths[column],
                             std::min(heading.least * metrics.horizontalAdvance('0'),
                                      metrics.horizontalAdvance(cell.text.left(qsizetype{2} * mostDigits)) + padding));
            // Muted text is a remark, which may be cut for a name. Text that wraps is never cut.
            if (!cell.muted && !m_table.wordWrap())
                m_textWidths[column] = std::max(
                    m_textWidths[column],
                    std::min(widest, metrics.horizontalAdvance(cell.text.left(qsizetype{2} * mostDigits)) + padding));
        }
    }
    if (former != std::pair(m_widths, m_textWidths))
        fit();
}

void TableColumns::setAvailable(int column, bool available)
{
    if (available != m_unavailable.contains(column))
        return;
    if (available)
        m_unavailable.remove(column);
    else
        m_unavailable.insert(column);
    fit();
}

void TableColumns::offerFor(const Traits& traits)
{
    for (int column = 0; column < m_model.columnCount(); ++column) {
        if (const Content needs = m_model.headings()[column].needs; needs != Content::Anything)
            setAvailable(column, traits.has(needs));
    }
}

void TableColumns::stepSort(int column)
{
    QHeaderView* header = m_table.horizontalHeader();
    if (header->sortIndicatorSection() != column)
        header->setSortIndicator(column, Qt::AscendingOrder);
    else
        header->setSortIndicator(header->sortIndicatorOrder() == Qt::AscendingOrder ? column : -1, Qt::DescendingOrder);
}

void TableColumns::addTo(QMenu& menu)
{
    QMenu* sorting = menu.addMenu(Tr::tr("&Sort by"));
    QMenu* choosing = menu.addMenu(Tr::tr("Col&umns"));
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const KeyedModel::Heading& heading = m_model.headings()[column];
        if (heading.title.isEmpty() || m_unavailable.contains(column))
            continue;
        if (heading.isText())
            sorting->addAction(heading.title, this, [this, column] { stepSort(column); });
        QAction* shown = choosing->addAction(heading.title, this, [this, column](bool chosen) {
            ui::preferences().insert(keyOf(ui::preference::columnShown, column), chosen);
            fit();
        });
        shown->setCheckable(true);
        shown->setChecked(!m_table.isColumnHidden(column));
        shown->setEnabled(column > 0);
    }
    choosing->addSeparator();
    choosing->addAction(Tr::tr("As many as fit"), this, [this] {
        for (int column = 0; column < m_model.columnCount(); ++column)
            ui::preferences().remove(keyOf(ui::preference::columnShown, column));
        fit();
    });
}

} // namespace qs
