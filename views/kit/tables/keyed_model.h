#pragma once

#include "model/domain/core/count.h"
#include "model/domain/records/content.h"
#include "model/monitor/discard.h"
#include "views/kit/tables/cell.h"

#include <QAbstractTableModel>
#include <QString>
#include <optional>

namespace qs {

/// A table whose rows keep their identity from one refresh to the next, so that selection follows the row.
class KeyedModel : public QAbstractTableModel {
public:
    struct Heading {
        QString title;
        /// In digits; 0 takes the room that is left.
        int width = 0;
        bool drawing = false;
        /// Where the room is short, the column with the highest number is hidden first. 0 always shows.
        int givesWay = 0;
        /// Of the column that takes what is left: the digits that it gets before others give way.
        int least = 0;
        Content needs = Content::Anything;

        /// A column of buttons or ticks has no title.
        bool isText() const { return !title.isEmpty() && !drawing; }
    };

    KeyedModel(QList<Heading> headings, QObject* parent);

    const QList<Heading>& headings() const { return m_headings; }
    QString keyAt(int row) const { return m_shown.value(row); }
    int rowOf(const QString& key) const { return static_cast<int>(m_shown.indexOf(key)); }
    /// Its item is known to be gone, and the row stays only so that other rows do not move.
    bool isGone(const QString& key) const { return standingOf(key) == Standing::Gone; }
    /// The rows that would keep their place if the list came without them.
    QStringList stayingKeys() const;

    /// While held no row moves or leaves, and new ones join at the end.
    void setHeld(bool held);
    /// These rows stay when their items go.
    void setPinned(QSet<QString> keys) { m_pinned = std::move(keys); }
    /// Empties the table even while it is held, as when the operator asks for other rows.
    void clear();
    /// For cells that depend on the time.
    void repaintCells();

    /// Column -1 restores the order in which the items were given.
    void sort(int column, Qt::SortOrder order) override;
    bool isSorted() const { return m_sortColumn >= 0; }
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Called around every change of rows, for the view to keep its place.
    std::function<void(const std::function<void()>& change)> aroundChange = [](const auto& change) { change(); };

protected:
    /// Of a row's item. One that a page or a filter leaves out may well be there still.
    enum class Standing { Current, NotListed, Gone };

    void setKeys(QStringList keys);
    virtual Standing standingOf(const QString& key) const = 0;
    virtual Cell cell(const QString& key, int column) const = 0;
    virtual void forget(const QString& key) = 0;
    virtual void forgetAll() = 0;

private:
    bool hasLeft(const QString& key) const { return !m_current.contains(key); }
    QStringList sorted(const QStringList& keys) const;
    void reconcile();
    void removeGone();
    void appendNew();
    void reorder();

    QList<Heading> m_headings;
    QStringList m_shown;
    QStringList m_wanted;
    QSet<QString> m_current;
    QSet<QString> m_pinned;
    bool m_held = false;
    QStringList m_given;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

/// A `KeyedModel` over values, with a function for each column.
template <typename Item>
class ItemModel : public KeyedModel {
public:
    struct Column {
        QString title;
        int width = 0;
        std::function<Cell(const Item&)> cell;
        bool drawing = false;
        int givesWay = 0;
        int least = 0;
        Content needs = Content::Anything;
    };

    ItemModel(std::function<QString(const Item&)> keyOf, QList<Column> columns, QObject* parent)
        : KeyedModel(headingsOf(columns), parent), m_keyOf(std::move(keyOf)), m_columns(std::move(columns))
    {
    }

    /// The result of looking up the rows that stay in the table although the list no longer has them.
    struct Rest {
        /// One of these that is neither listed nor found is gone.
        QStringList sought;
        QList<Item> found;
    };

    /// For a list filtered from `all`, which is complete: an item that is not in `all` is gone.
    void setItemsOutOf(const QList<Item>& items, const QList<Item>& all) { setItems(items, {stayingKeys(), all}); }

    void setItems(const QList<Item>& items, const Rest& rest = {})
    {
        QStringList keys;
        keys.reserve(items.size());
        for (const Item& item : items)
            keys << m_keyOf(item);
        // Most refreshes bring the same rows, and then cost no more than this comparison.
        if (keys != m_keys) {
            const auto formerPlaces = std::exchange(m_places, {});
            m_places.reserve(keys.size());
            for (qsizetype place = 0; place < keys.size(); ++place)
                m_places.insert(keys[place], place);
            for (const auto& [key, place] : formerPlaces.asKeyValueRange()) {
                if (!m_places.contains(key))
                    m_departed.insert(key, {m_items.at(place)});
            }
            m_departed.removeIf([this](const auto& each) { return m_places.contains(each.key()); });
        }
        judgeDeparted(rest);
        const qsizetype formerCount = m_items.size();
        discard(std::exchange(m_items, items), formerCount);
        m_keys = keys;
        setKeys(std::move(keys));
    }

    /// Leaves out those that are not known to be there still.
    QList<Item> items(const QStringList& keys) const
    {
        QList<Item> found;
        for (const QString& key : keys) {
            if (standingOf(key) == Standing::Current)
                found << itemOf(key);
        }
        return found;
    }

protected:
    Cell cell(const QString& key, int column) const override { return m_columns[column].cell(itemOf(key)); }
    Standing standingOf(const QString& key) const override
    {
        const auto departed = m_departed.constFind(key);
        if (departed != m_departed.cend())
            return departed->standing;
        return m_places.contains(key) ? Standing::Current : Standing::NotListed;
    }
    void forget(const QString& key) override { m_departed.remove(key); }
    void forgetAll() override
    {
        m_items.clear();
        m_keys.clear();
        m_places.clear();
        m_departed.clear();
    }

private:
    struct Departed {
        Item item;
        Standing standing = Standing::NotListed;
    };

    void judgeDeparted(const Rest& rest)
    {
        if (m_departed.isEmpty())
            return;
        const QSet<QString> sought(rest.sought.begin(), rest.sought.end());
        for (auto [key, departed] : m_departed.asKeyValueRange())
            departed.standing = sought.contains(key) ? Standing::Gone : Standing::NotListed;
        for (const Item& item : rest.found) {
            if (const auto departed = m_departed.find(m_keyOf(item)); departed != m_departed.end())
                *departed = {item, Standing::Current};
        }
    }
    const Item& itemOf(const QString& key) const
    {
        const auto place = m_places.constFind(key);
        return place != m_places.cend() ? m_items.at(*place) : m_departed.constFind(key)->item;
    }
    static QList<Heading> headingsOf(const QList<Column>& columns)
    {
        QList<Heading> made;
        for (const Column& column : columns)
            made << Heading{column.title, column.width, column.drawing, column.givesWay, column.least, column.needs};
        return made;
    }

    std::function<QString(const Item&)> m_keyOf;
    QList<Column> m_columns;
    /// Shared with the caller, not copied.
    QList<Item> m_items;
    QStringList m_keys;
    QHash<QString, qsizetype> m_places;
    /// Those whose rows only hold their place.
    QHash<QString, Departed> m_departed;
};

/// "12 rows" where all are shown, else "200 of 3,414", or "200 rows, and more follow" where the total is not known.
QString rowCountText(qint64 shown, std::optional<Count> total);

} // namespace qs
