#include "model/sources/profile/drafting/table_sample.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

namespace qs::profile::drafting {

namespace {

constexpr int rowsFromEachEnd = 500;
constexpr int longestSampled = 4000;
/// Rare states are looked for in so many rows, which takes a second at most.
constexpr int mostRowsSearched = 500'000;
constexpr int mostRareQueries = 12;
constexpr int largestLookup = 2000;

QString singular(const QString& word)
{
    if (fits(word, ".*(us|ss)es"))
        return word.chopped(2);
    return fits(word, ".*[^su]s") ? word.chopped(1) : word;
}

class Sampler {
public:
    Sampler(db::Transaction& transaction, const db::Table& table)
        : m_transaction(transaction), m_dialect(transaction.engine()), m_sample{table}
    {
        for (const db::Column& column : table.columns) {
            m_sample.columns << SampledColumn{column.name, spellingsOf(column.name), column.type,
                                              "j." + m_dialect.quote(column.name), m_dialect.engine()};
            const QString sql = m_sample.columns.last().sql;
            // On SQLite the beginning of an empty text is NULL.
            m_selected << QString("CASE WHEN %1 IS NOT NULL THEN COALESCE(%2, '') END")
                              .arg(sql, m_dialect.prefix(sql, longestSampled));
        }
    }

    TableSample sample(const QList<db::TableName>& tables)
    {
        const db::Table& table = m_sample.table;
        const auto key = std::ranges::find_if(
            table.indexes, [](const db::Index& each) { return each.unique && each.columns.size() == 1; });
        const QString order =
            key != table.indexes.end() ? key->columns.first() : table.spellingOf("id").value_or(QString());
        const QString limit = " LIMIT " + QString::number(rowsFromEachEnd);
        add(m_transaction.run(select(table.sqlName) + limit));
        if (m_sample.rows >= rowsFromEachEnd) {
            // Without an index, the newest rows would take a sort of the whole table.
            if (key != table.indexes.end() || (!order.isEmpty() && !m_dialect.hasTypedColumns()))
                addIfRead(select(table.sqlName) + " ORDER BY j." + m_dialect.quote(order) + " DESC" + limit);
            addRareRows();
        }
        for (const db::TableName& other : tables) {
            if (other.schema == table.name.schema && other.name != table.name.name)
                m_sample.neighbours << other.name;
            m_sample.hasNamesake |= other.schema != table.name.schema && other.name == table.name.name;
        }
        for (SampledColumn column : QList(m_sample.columns))
            addLookup(std::move(column));
        for (SampledColumn& column : m_sample.columns) {
            if (!column.derived && !column.isText() && !column.holdsNumbers() && column.holdsNames())
                column.labels = db::enumLabels(m_transaction, table, column.name);
            column.study();
        }
        return m_sample;
    }

private:
    QStringList spellingsOf(const QString& name) const
    {
        const QStringList words = wordsOf(name);
        QStringList prefixes{"job", "task"};
        for (const QString& word : wordsOf(m_sample.table.name.name))
            prefixes << singular(word);
        // Some give all their columns one prefix.
        if (std::ranges::all_of(m_sample.table.columns, [&](const db::Column& each) {
                return wordsOf(each.name).value(0) == words.value(0) || plainName(each.name) == "id";
            }))
            prefixes << words.value(0);
        QStringList spellings{plainName(name)};
        for (const QString& prefix : std::as_const(prefixes)) {
            if (spellings.first().startsWith(prefix) && spellings.first().size() > prefix.size() + 2)
                spellings << spellings.first().mid(prefix.size());
        }
        return spellings;
    }

    QString select(const QString& from) const
    {
        return "SELECT " + db::Dialect::selectList(m_selected) + " FROM " + from + " j";
    }

    /// Returns whether any row was new.
    bool add(const db::Rows& read)
    {
        const qsizetype before = m_sample.rows;
        const QSet<QByteArray> earlier = m_seen;
        for (const db::Row& row : read.rows) {
            QByteArray whole;
            for (const Value& value : row)
                whole += value.bytes.left(80) + '\n';
            if (earlier.contains(whole))
                continue;
            m_seen << whole;
            ++m_sample.rows;
            for (qsizetype place = 0; place < row.size(); ++place)
                m_sample.columns[place].values << row[place];
        }
        return m_sample.rows > before;
    }

    bool addIfRead(const QString& query) { return add(m_transaction.tryRun(query).value_or(db::Rows())); }

    /// Rows with a state that none so far has, or with a mark, such as a lock, that none so far bears.
    void addRareRows()
    {
        const QString some =
            "(SELECT * FROM " + m_sample.table.sqlName + " LIMIT " + QString::number(mostRowsSearched) + ')';
        for (int asked = 0; asked < mostRareQueries; ++asked) {
            QStringList rare;
            for (const SampledColumn& column : std::as_const(m_sample.columns)) {
                const QStringList seen = column.distinct();
                const auto isMark = [&](const Purpose& each) {
                    return (each.isTime() || each.holds == Purpose::Holds::Flags) && column.rankFor(each) >= 0;
                };
                const bool likeStates =
                    column.rankFor(purposeOf("state")) >= 0 || std::ranges::any_of(seen, [](const QString& each) {
                        return each.size() < 30 && usualMeaningOf(each);
                    });
                if (seen.isEmpty() && (likeStates || std::ranges::any_of(purposes(), isMark)))
                    rare << column.sql + " IS NOT NULL";
                else if (seen.size() <= (likeStates ? mostStates : 1) && column.holdsNames() &&
                         (likeStates || std::ranges::any_of(purposes(), isMark)))
                    rare << "NOT " + column.isAmong(seen).sql;
            }
            if (rare.isEmpty() || !addIfRead(select(some) + " WHERE " + rare.join(" OR ") + " LIMIT 20"))
                return;
        }
    }

    /// For a column such as status_id: the names that a small table beside it has for its values.
    void addLookup(SampledColumn column)
    {
        const QString stem = column.spellings.last().chopped(std::min<qsizetype>(2, column.spellings.last().size()));
        const auto wants = [&](const char* key) { return purposeOf(key).rankOf(stem) >= 0; };
        if (!column.isNamed(".+id") || !column.holdsNumbers() || !(wants("state") || wants("task") || wants("group")))
            return;
        for (const QString& neighbour : std::as_const(m_sample.neighbours)) {
            if (!singular(plainName(neighbour)).endsWith(stem))
                continue;
            const db::Table other =
                attempt([&] { return db::describeTable(m_transaction, neighbour, m_sample.table.name.schema); })
                    .value_or(std::nullopt)
                    .value_or(db::Table());
            const auto named = [&](const QString& pattern, const QString& type) {
                const auto found = std::ranges::find_if(other.columns, [&](const db::Column& each) {
                    return fits(plainName(each.name), pattern) && fits(each.type, type);
                });
                return found == other.columns.end() ? QString() : "l." + m_dialect.quote(found->name);
            };
            const QString key = named("(.*" + stem + ")?id", ".*int.*");
            const QString text = named("(.*" + stem + ")?(name|slug|identifier|code|label|title)", ".*(char|text).*");
            const auto values = key.isEmpty() || text.isEmpty()
                                    ? std::nullopt
                                    : lookUp(column, "SELECT " + m_dialect.exact(key) + ", " + m_dialect.exact(text) +
                                                         " FROM " + other.sqlName + " l");
            if (!values)
                continue;
            const QString placeholder = "names_" + QString::number(m_sample.columns.size());
            m_sample.columns << SampledColumn{
                .name = column.name + " → " + neighbour,
                .spellings = {stem},
                .type = "text",
                .sql = QString("(SELECT %1 FROM {%2} l WHERE %3 = %4)").arg(text, placeholder, key, column.sql),
                .engine = column.engine,
                .values = *values,
                .lookup = {{placeholder, neighbour}},
                .derived = true};
            return;
        }
    }

    /// Empty unless the query's pairs name each value of the column once.
    std::optional<QList<Value>> lookUp(const SampledColumn& column, const QString& query)
    {
        const auto read = m_transaction.tryRun(query + " LIMIT " + QString::number(largestLookup)).value_or(db::Rows());
        QHash<QByteArray, Value> names;
        for (const db::Row& row : read.rows)
            names.insert(row[0].bytes, row[1]);
        QList<Value> values;
        for (const Value& value : column.values) {
            if (!value.isNull() && value.bytes != "0" && !names.contains(value.bytes))
                return {};
            values << names.value(value.bytes);
        }
        return names.size() == read.rows.size() && !names.isEmpty() && names.size() < largestLookup
                   ? std::optional(values)
                   : std::nullopt;
    }

    db::Transaction& m_transaction;
    db::Dialect m_dialect;
    TableSample m_sample;
    QStringList m_selected;
    QSet<QByteArray> m_seen;
};

} // namespace

TableSample sampleTable(db::Transaction& transaction, const QString& name)
{
    db::refuseHiddenRows(transaction);
    const QList<db::TableName> tables = db::listTables(transaction);
    const auto named = [&](Qt::CaseSensitivity letters) {
        return std::ranges::find_if(tables, [&](const db::TableName& each) {
            return each.name.compare(name, letters) == 0 || each.text().compare(name, letters) == 0;
        });
    };
    const auto found = named(Qt::CaseSensitive) != tables.end() ? named(Qt::CaseSensitive) : named(Qt::CaseInsensitive);
    const auto table =
        found == tables.end() ? std::nullopt : db::describeTable(transaction, found->name, found->schema);
    if (!table)
        throw Error(ErrorKind::NotFound, Tr::tr("There is no table %1").arg(name));
    return Sampler(transaction, *table).sample(tables);
}

} // namespace qs::profile::drafting
