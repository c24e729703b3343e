#include "model/sources/sql/set_writer.h"
#include "model/domain/core/error.h"
#include <QHash>
#include <QSet>

namespace qs {

namespace {

using Operation = RowChange::Operation;

/// Well within the smallest packet that a server takes.
constexpr qint64 largestStatement = 900'000;

QByteArray nameOfRow(const RowImage& key, const RowImage& values)
{
    if (key.size() == 1)
        return values.value(key.keyAt(0)).bytes;
    QByteArray name;
    for (const QString& column : key.keys())
        name += values.value(column).bytes.toHex() + ' ';
    return name;
}

bool canShareAStatement(const RowChange& one, const RowChange& other)
{
    return one.operation == other.operation && one.row.table == other.row.table &&
           one.row.key.hasColumnsOf(other.row.key) && one.values.hasColumnsOf(other.values) &&
           RowStatements::statementChecks(one) == RowStatements::statementChecks(other);
}

bool isAsSeen(const RowChange& change, const std::optional<RowImage>& row)
{
    if (!row || change.operation == Operation::Insert)
        return !row && change.operation == Operation::Insert;
    const RowImage& seen = change.row.seen;
    const bool whole = seen.hasColumnsOf(*row);
    for (qsizetype place = 0; place < seen.size(); ++place) {
        const Value* now = whole ? &row->at(place) : row->find(seen.keyAt(place));
        if (now == nullptr || now->isNull() != seen.at(place).isNull() || now->bytes != seen.at(place).bytes)
            return false;
    }
    return true;
}

class SetWriter {
public:
    SetWriter(db::Transaction& transaction, const RowStatements& statements, std::span<const PlanItem> items)
        : m_transaction(transaction), m_statements(statements), m_items(items), m_outcomes(std::ssize(items))
    {
    }

    /// Returns false if what it wrote must be taken back.
    bool write()
    {
        for (qsizetype item = 0; item < m_outcomes.size(); ++item)
            admit(item);
        std::ranges::stable_sort(m_sets, {}, &Set::stage);
        for (const Set& set : std::as_const(m_sets))
            readImages(set, &RowRecord::before);
        for (const Set& set : std::as_const(m_sets)) {
            for (const Place& place : set.places) {
                if (m_outcomes[place.item] && !isAsSeen(changeAt(place), recordAt(place).before))
                    m_outcomes[place.item].reset();
            }
        }
        dropThoseWithFailingPremises();
        for (Set& set : m_sets) {
            set.places.removeIf([&](const Place& place) { return !m_outcomes[place.item]; });
            if (!set.places.isEmpty() && !write(set))
                return false;
        }
        return !m_ambiguous;
    }

    QList<std::optional<ItemOutcome>> outcomes() && { return std::move(m_outcomes); }

private:
    struct Place {
        qsizetype item = 0;
        qsizetype change = 0;
    };
    /// Changes for one statement. An item's changes keep their order, as each later one is in the same or a later
    /// stage.
    struct Set {
        int stage = 0;
        QList<Place> places;
        qint64 bytes = 0;
    };

    const RowChange& changeAt(const Place& place) const { return m_items[place.item].changes.at(place.change); }
    RowRecord& recordAt(const Place& place) { return m_outcomes[place.item]->records[place.change]; }

    void dropThoseWithFailingPremises()
    {
        QHash<QString, qsizetype> itemOf;
        for (qsizetype item = 0; item < m_outcomes.size(); ++item) {
            for (const QString& premise :
                 m_outcomes[item] ? RowStatements::premisesOf(m_items[item].changes) : QStringList())
                itemOf.insert(premise, item);
        }
        for (const QString& premise : m_statements.failingPremises(m_transaction, itemOf.keys()))
            m_outcomes[itemOf[premise]].reset();
    }

    bool hasOnlyGeneralChecks(const RowChange& change)
    {
        const QStringList checks = RowStatements::statementChecks(change);
        if (checks != m_generalChecks && m_statements.checksOf(change).values.isEmpty())
            m_generalChecks = checks;
        return checks == m_generalChecks;
    }

    /// A row that two changes touch, or a check that depends on the row, needs the changes one after another.
    bool isPlain(const RowChange& change)
    {
        const qsizetype before = m_rowsTouched.size();
        m_rowsTouched << std::pair(change.row.table, nameOfRow(change.row.key, change.row.key));
        return m_rowsTouched.size() > before && change.operation != Operation::Request && !change.row.key.isEmpty() &&
               !change.needsNewKey() && !change.checks.contains(RowStatements::lockMark) &&
               hasOnlyGeneralChecks(change) && RowStatements::sizeOf(change.values) < largestStatement / 2;
    }

    void admit(qsizetype item)
    {
        const QList<RowChange>& changes = m_items[item].changes;
        if (std::ranges::count_if(changes, [&](const RowChange& change) { return !isPlain(change); }) > 0)
            return;
        ItemOutcome& outcome = m_outcomes[item].emplace();
        int stage = 0;
        for (qsizetype place = 0; place < changes.size(); ++place) {
            const RowChange& change = changes[place];
            stage += place > 0 && !canShareAStatement(change, changes[place - 1]) ? 1 : 0;
            const qint64 bytes = RowStatements::sizeOf(change.values);
            auto set = std::ranges::find_if(m_sets, [&](const Set& each) {
                return each.stage == stage && each.places.size() < std::ssize(m_items) &&
                       each.bytes + bytes < largestStatement &&
                       canShareAStatement(changeAt(each.places.first()), change);
            });
            if (set == m_sets.end())
                set = m_sets.insert(m_sets.cend(), Set{stage});
            set->places << Place{item, place};
            set->bytes += bytes;
            outcome.records << RowRecord{change.row.table, change.row.key};
        }
    }

    void readImages(const Set& set, std::optional<RowImage> RowRecord::* into)
    {
        QList<RowImage> keys;
        QHash<QByteArray, Place> byName;
        for (const Place& place : set.places) {
            keys << changeAt(place).row.key;
            byName.insert(nameOfRow(keys.last(), keys.last()), place);
        }
        for (const RowImage& image : m_statements.readImages(m_transaction, changeAt(set.places.first()).row.table,
                                                             keys, into == &RowRecord::before)) {
            const auto place = byName.constFind(nameOfRow(keys.first(), image));
            // Several rows share a key, or the database takes two spellings for one.
            if (place == byName.cend() || (recordAt(*place).*into).has_value())
                m_ambiguous = true;
            else
                recordAt(*place).*into = image;
        }
    }

    bool write(const Set& set)
    {
        QList<const RowChange*> changes;
        for (const Place& place : set.places)
            changes << &changeAt(place);
        if (m_ambiguous || m_transaction.run(m_statements.writeAll(changes)).affected != changes.size())
            return false;
        if (changes.first()->operation != Operation::Delete)
            readImages(set, &RowRecord::after);
        return true;
    }

    db::Transaction& m_transaction;
    const RowStatements& m_statements;
    std::span<const PlanItem> m_items;
    QList<std::optional<ItemOutcome>> m_outcomes;
    QList<Set> m_sets;
    QSet<std::pair<QString, QByteArray>> m_rowsTouched;
    QStringList m_generalChecks;
    bool m_ambiguous = false;
};

} // namespace

QList<std::optional<ItemOutcome>> applyAsSets(db::Transaction& transaction, const RowStatements& statements,
                                              std::span<const PlanItem> items)
{
    SetWriter writer(transaction, statements, items);
    std::optional<Error> fatal;
    const auto kept = attempt([&] {
        return transaction.allOrNothing([&] {
            const auto written = attempt([&] { return writer.write(); });
            // After these errors the items are tried one by one, which shows the row that the database refuses.
            if (!written && written.error().kind() != ErrorKind::Conflict &&
                written.error().kind() != ErrorKind::Other && written.error().kind() != ErrorKind::Timeout)
                throw Error(fatal.emplace(written.error()));
            return written.value_or(false);
        });
    });
    if (!kept)
        throw Error(fatal.value_or(kept.error()));
    return *kept ? std::move(writer).outcomes() : QList<std::optional<ItemOutcome>>(std::ssize(items));
}

} // namespace qs
