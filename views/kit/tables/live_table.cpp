#include "views/kit/tables/live_table.h"

#include "model/domain/core/csv.h"
#include "model/domain/core/tr.h"
#include "views/kit/tables/cell_delegate.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace qs {

namespace {

QString exactText(const QModelIndex& index)
{
    const auto cell = index.data(Cell::role).value<Cell>();
    return cell.exact.isEmpty() ? cell.text : cell.exact;
}

std::optional<Link> linkOf(const QModelIndex& index)
{
    return index.data(Cell::role).value<Cell>().link;
}

} // namespace

LiveTable::LiveTable(KeyedModel* model, const QString& objectName, const QString& accessibleName) : m_model(model)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    QTableView::setModel(model);
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 14);

    setMouseTracking(true);
    m_columns = new TableColumns(*this, *model);
    connect(model, &KeyedModel::dataChanged, this, &LiveTable::selectAwaited);
    connect(model, &KeyedModel::dataChanged, this, &LiveTable::widenForWords);
    model->aroundChange = [this](const std::function<void()>& change) { keepPlaceDuring(change); };
}

void LiveTable::showEvent(QShowEvent* event)
{
    // Only now is it known which source the table is in.
    if (!std::exchange(m_shownBefore, true))
        m_columns->restore();
    m_pointerWhenShown = QCursor::pos();
    QTableView::showEvent(event);
}

void LiveTable::resizeEvent(QResizeEvent* event)
{
    m_columns->fit();
    QTableView::resizeEvent(event);
}

void LiveTable::openRowsByLink()
{
    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        for (int column = 0; column < m_model->columnCount(); ++column) {
            if (const auto link = linkOf(index.siblingAtColumn(column))) {
                emit linkFollowed(*link, m_model->keyAt(index.row()));
                return;
            }
        }
    });
}

void LiveTable::widenForWords()
{
    const int top = verticalScrollBar()->value();
    const int end = std::min(m_model->rowCount(), top + (height() / verticalHeader()->defaultSectionSize()));
    m_columns->makeRoomFor(top, end);
}

void LiveTable::keepPlaceDuring(const std::function<void()>& change)
{
    // At the very top the operator is watching the head of the list, so new rows may come in there.
    const int top = verticalScrollBar()->value();
    QStringList visible;
    for (int row = top; top > 0 && row < top + verticalScrollBar()->pageStep(); ++row)
        visible << m_model->keyAt(row);

    setAutoScroll(false);
    change();
    setAutoScroll(true);

    for (int offset = 0; offset < visible.size(); ++offset) {
        if (const int row = m_model->rowOf(visible[offset]); row >= 0) {
            updateGeometries();
            verticalScrollBar()->setValue(row - offset);
            return;
        }
    }
}

void LiveTable::setPlaceholder(const QString& text)
{
    if (std::exchange(m_placeholder, text) != text)
        viewport()->update();
}

QStringList LiveTable::selectedKeys() const
{
    QModelIndexList rows = selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QStringList keys;
    for (const QModelIndex& row : rows)
        keys << m_model->keyAt(row.row());
    return keys;
}

void LiveTable::selectKey(const QString& key)
{
    selectionModel()->setCurrentIndex(m_model->index(m_model->rowOf(key), 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void LiveTable::selectWhenListed(const QStringList& keys)
{
    m_awaited = keys;
    selectAwaited();
}

void LiveTable::selectAwaited()
{
    if (m_awaited.isEmpty() || m_model->rowCount() == 0)
        return;
    const QStringList keys = std::exchange(m_awaited, {});
    selectKey(keys.first());
    for (const QString& key : keys)
        selectionModel()->select(m_model->index(m_model->rowOf(key), 0),
                                 QItemSelectionModel::Select | QItemSelectionModel::Rows);
}

void LiveTable::enter()
{
    setFocus();
    if (selectedKeys().isEmpty() && m_model->rowCount() > 0)
        selectKey(m_model->keyAt(0));
}

int LiveTable::heightForRows(int rows) const
{
    return horizontalHeader()->sizeHint().height() + (rows * verticalHeader()->defaultSectionSize()) + 10;
}

bool LiveTable::isPointerOverARow() const
{
    return viewport()->underMouse() && QCursor::pos() != m_pointerWhenShown &&
           indexAt(viewport()->mapFromGlobal(QCursor::pos())).isValid();
}

bool LiveTable::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        m_model->setHeld(event->type() == QEvent::Enter);
    return QTableView::viewportEvent(event);
}

void LiveTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::color(Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

QString LiveTable::buttonAt(const QPoint& point) const
{
    const QModelIndex index = indexAt(point);
    const bool onButton =
        index.data(Cell::role).value<Cell>().button && CellDelegate::buttonArea(visualRect(index)).contains(point);
    return onButton ? m_model->keyAt(index.row()) : QString();
}

QModelIndex LiveTable::linkAt(const QPoint& point) const
{
    const QModelIndex index = indexAt(point);
    const auto cell = index.data(Cell::role).value<Cell>();
    return cell.link && point.x() - visualRect(index).left() < 12 + fontMetrics().horizontalAdvance(cell.text)
               ? index
               : QModelIndex();
}

void LiveTable::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(linkAt(event->pos()).isValid() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QTableView::mouseMoveEvent(event);
}

void LiveTable::mousePressEvent(QMouseEvent* event)
{
    m_pressedLink = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier ? linkAt(event->pos())
                                                                                              : QModelIndex();
    m_pressedButton = event->button() == Qt::LeftButton ? buttonAt(event->pos()) : QString();
    if (m_pressedButton.isEmpty())
        QTableView::mousePressEvent(event);
}

void LiveTable::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_pressedButton.clear();
    if (buttonAt(event->pos()).isEmpty())
        QTableView::mouseDoubleClickEvent(event);
}

void LiveTable::mouseReleaseEvent(QMouseEvent* event)
{
    // Press and release must meet the same row's button, whatever a refresh did in between.
    const QString pressed = std::exchange(m_pressedButton, {});
    if (pressed.isEmpty())
        QTableView::mouseReleaseEvent(event);
    else if (pressed == buttonAt(event->pos()))
        emit buttonClicked(pressed);
    const QModelIndex pressedLink = std::exchange(m_pressedLink, {});
    if (const auto link = linkOf(pressedLink); link && pressedLink == linkAt(event->pos()))
        emit linkFollowed(*link, m_model->keyAt(pressedLink.row()));
}

void LiveTable::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else if (event->key() == Qt::Key_Down && !selectionModel()->hasSelection())
        enter();
    else
        QTableView::keyPressEvent(event);
}

void LiveTable::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QModelIndex cell = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    addRowActions(*menu, cell);
    emit menuOpening(menu, m_model->keyAt(cell.row()));
    menu->addSeparator();
    addCopyActions(*menu, cell);
    menu->addAction(Tr::tr("&Export as CSV…"), this, [this] {
        QObject* top = this;
        while (top->parent() != nullptr)
            top = top->parent();
        ExportEvent request(*this);
        QApplication::sendEvent(top, &request);
    });
    m_columns->addTo(*menu);
    menu->popup(event->globalPos());
}

void LiveTable::addRowActions(QMenu& menu, const QModelIndex& cell)
{
    if (!cell.isValid())
        return;
    // The buttons act on the selection, so it must be the row that was pointed at.
    const QString key = m_model->keyAt(cell.row());
    if (!selectedKeys().contains(key))
        selectKey(key);
    for (QAbstractButton* button : std::as_const(m_rowButtons)) {
        if (button->isVisible())
            menu.addAction(button->text().remove('&').trimmed(), button, &QAbstractButton::click)
                ->setEnabled(button->isEnabled());
    }
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (const auto link = linkOf(cell.siblingAtColumn(column)))
            menu.addAction(Tr::tr("Show: %1").arg(m_model->headings()[column].title), this,
                           [this, key, link = *link] { emit linkFollowed(link, key); });
    }
    menu.addSeparator();
}

void LiveTable::addCopyActions(QMenu& menu, const QModelIndex& cell) const
{
    QMenu* copy = menu.addMenu(Tr::tr("&Copy"));
    copy->addAction(Tr::tr("The selected &rows"), this, &LiveTable::copySelection)
        ->setEnabled(!selectedKeys().isEmpty());
    if (!cell.isValid())
        return;
    // The texts are those of this instant, whatever a refresh does while the menu is open.
    const auto copying = [](const QModelIndex& index) {
        return [text = exactText(index)] { QApplication::clipboard()->setText(text); };
    };
    if (m_model->headings()[cell.column()].isText())
        copy->addAction(Tr::tr("This ce&ll"), copying(cell));
    copy->addSeparator();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (const KeyedModel::Heading& heading = m_model->headings()[column]; heading.isText())
            copy->addAction(heading.title, copying(cell.siblingAtColumn(column)));
    }
}

QStringList LiveTable::textsOf(int row) const
{
    QStringList texts;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (const KeyedModel::Heading& heading = m_model->headings()[column]; heading.isText())
            texts << (row < 0 ? heading.title : exactText(m_model->index(row, column)));
    }
    return texts;
}

QString LiveTable::toCsv() const
{
    QString csv;
    for (int row = -1; row < m_model->rowCount(); ++row)
        csv += csvRecord(textsOf(row));
    return csv;
}

void LiveTable::copySelection() const
{
    QStringList lines;
    for (const QString& key : selectedKeys()) {
        QStringList texts = textsOf(m_model->rowOf(key));
        for (QString& text : texts)
            text = text.simplified();
        lines << texts.join('\t');
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

void LiveTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    const QStringList keys = selectedKeys();
    m_model->setPinned({keys.begin(), keys.end()});
    emit selectedKeysChanged();
}

} // namespace qs
