#include "views/kit/tables/keyed_model.h"

#include "model/domain/core/tr.h"
#include "views/kit/widgets/parts.h"
#include <QCollator>
#include <QRegularExpression>

namespace qs {
namespace {

/// A pointer left resting on a busy table must not make it grow for ever.
constexpr qsizetype mostExtraRowsHeld = 1000;

} // namespace

KeyedModel::KeyedModel(QList<Heading> headings, QObject* parent)
    : QAbstractTableModel(parent), m_headings(std::move(headings))
{
}

void KeyedModel::setHeld(bool held)
{
    if (std::exchange(m_held, held) && !held)
        reconcile();
}

QStringList KeyedModel::stayingKeys() const
{
    return m_held ? m_shown : m_pinned.values();
}

void KeyedModel::clear()
{
    beginResetModel();
    forgetAll();
    m_shown.clear();
    m_wanted.clear();
    m_given.clear();
    m_current.clear();
    m_pinned.clear();
    endResetModel();
}

void KeyedModel::repaintCells()
{
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void KeyedModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    // The operator asked for this, so it does not wait for the pointer to leave.
    const bool held = std::exchange(m_held, false);
    setKeys(m_given);
    m_held = held;
}

QStringList KeyedModel::sorted(const QStringList& keys) const
{
    struct Entry {
        QString key;
        std::optional<double> number;
        QString text;
    };
    static const QRegularExpression figure(R"(^(-?\d[\d.,]*)(\+|\s?%| /.*)?$)");
    QList<Entry> entries;
    for (const QString& key : keys) {
        const Cell shown = cell(key, m_sortColumn);
        bool numeric = false;
        const double number = shown.order ? 0 : QLocale().toDouble(figure.match(shown.text).captured(1), &numeric);
        entries << Entry{key, numeric ? std::optional(number) : shown.order,
                         shown.text == "—" ? QString() : shown.text};
    }
    QCollator collator;
    collator.setNumericMode(true);
    // What is unknown comes last, in either direction.
    const auto known =
        std::ranges::stable_partition(entries, [](const Entry& each) { return !each.text.isEmpty(); }).begin();
    const auto less = [&](const Entry& left, const Entry& right) {
        return left.number != right.number ? left.number < right.number : collator.compare(left.text, right.text) < 0;
    };
    std::stable_sort(entries.begin(), known, [&](const Entry& one, const Entry& other) {
        return m_sortOrder == Qt::AscendingOrder ? less(one, other) : less(other, one);
    });
    QStringList order;
    for (const Entry& each : std::as_const(entries))
        order << each.key;
    return order;
}

void KeyedModel::setKeys(QStringList keys)
{
    m_given = keys;
    if (isSorted())
        keys = sorted(keys);
    if (keys == m_wanted) {
        reconcile();
        return;
    }
    keys.removeDuplicates();
    m_current = {keys.begin(), keys.end()};
    const QSet<QString> shown(m_shown.begin(), m_shown.end());
    for (const QString& key : std::exchange(m_wanted, std::move(keys))) {
        if (hasLeft(key) && !shown.contains(key))
            forget(key);
    }
    reconcile();
}

void KeyedModel::reconcile()
{
    if (m_shown != m_wanted) {
        aroundChange([this] {
            if (!m_held)
                removeGone();
            if (m_shown.size() < m_wanted.size() + mostExtraRowsHeld)
                appendNew();
            if (!m_held)
                reorder();
        });
    }
    repaintCells();
}

void KeyedModel::removeGone()
{
    const auto leaves = [this, pinned = m_pinned](int row) {
        return hasLeft(m_shown[row]) && !pinned.contains(m_shown[row]);
    };
    for (int last = rowCount() - 1; last >= 0; --last) {
        if (!leaves(last))
            continue;
        int first = last;
        while (first > 0 && leaves(first - 1))
            --first;
        beginRemoveRows({}, first, last);
        for (int row = first; row <= last; ++row)
            forget(m_shown[row]);
        m_shown.remove(first, last - first + 1);
        endRemoveRows();
        last = first;
    }
}

void KeyedModel::appendNew()
{
    const QSet<QString> shown(m_shown.begin(), m_shown.end());
    QStringList added = m_wanted;
    added.removeIf([&](const QString& key) { return shown.contains(key); });
    if (added.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
    m_shown += added;
    endInsertRows();
}

void KeyedModel::reorder()
{
    const QSet<QString> shown(m_shown.begin(), m_shown.end());
    QStringList order = m_wanted;
    order.removeIf([&](const QString& key) { return !shown.contains(key); });
    for (qsizetype row = 0; row < m_shown.size(); ++row) {
        if (hasLeft(m_shown[row]))
            order.insert(std::min(row, order.size()), m_shown[row]);
    }
    if (order == m_shown)
        return;

    emit layoutAboutToBeChanged({}, VerticalSortHint);
    QHash<QString, int> newRows;
    for (int row = 0; row < order.size(); ++row)
        newRows.insert(order[row], row);
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& each : before)
        after << index(newRows.value(m_shown[each.row()]), each.column());
    m_shown = order;
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);
}

int KeyedModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int KeyedModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant KeyedModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() ||
        (role != Cell::role && role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::CheckStateRole))
        return {};
    const QString& key = m_shown[index.row()];
    Cell shown = cell(key, index.column());
    if (const Standing standing = standingOf(key); standing != Standing::Current)
        shown = shown.mark
                    ? Cell{.text = standing == Standing::Gone ? Tr::tr("Gone") : Tr::tr("Not listed"), .mark = Mark()}
                    : Cell{shown.button || shown.strip ? QString() : shown.text, true};
    if (role == Cell::role)
        return QVariant::fromValue(shown);
    if (role == Qt::CheckStateRole)
        return shown.checked ? QVariant(static_cast<int>(*shown.checked ? Qt::Checked : Qt::Unchecked)) : QVariant();
    return role == Qt::DisplayRole ? shown.text : ui::toolTip(shown.toolTip.isEmpty() ? shown.text : shown.toolTip);
}

QVariant KeyedModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(m_headings.value(section).title)
                                                                    : QVariant();
}

QString rowCountText(qint64 shown, std::optional<Count> total)
{
    if (!total)
        return Tr::tr("%L1 rows, and more follow").arg(shown);
    return total->value <= shown && !total->capped ? Tr::tr("%Ln {row|rows}", nullptr, shown)
                                                   : Tr::tr("%L1 of %2").arg(shown).arg(total->text());
}

} // namespace qs
