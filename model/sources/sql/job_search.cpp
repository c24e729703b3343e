#include "model/sources/sql/job_search.h"
#include "model/domain/core/tr.h"
#include "model/sources/arguments/job_match.h"
#include "model/sources/sql/several_tables.h"

#include <QRegularExpression>

namespace qs {

namespace {

using db::Sql;

/// Payloads are read this far, and only a search reads a longer one again, by itself.
constexpr int usualPayload = 64 * 1024;
constexpr int longestSearchedPayload = 16 * 1024 * 1024;
constexpr qsizetype payloadsPerQuery = 500;

Sql anyOf(const QList<Sql>& terms)
{
    return "(" + Sql::join(terms, " OR ") + ")";
}

/// The id is `text`, or another field has `part`.
QList<Sql> fieldsHold(const JobTable& table, const QString& text, const QString& part)
{
    QList<Sql> terms{table.hasId({text.startsWith('#') ? text.mid(1) : text})};
    for (const QString& expression : table.searched.first(table.searched.size() - 1)) {
        if (expression != "NULL")
            terms << table.dialect.contains(expression, part);
    }
    return terms;
}

Sql holdsAsStored(const JobTable& table, const QString& search)
{
    // Engines and libraries store JSON with a space after each colon and comma, or with none.
    static const QRegularExpression separator(R"re((?<=")\s*(:)\s*|\s*(,)\s*(?="))re");
    QStringList spellings{search, table.asInPayload(search), QString(search).replace(separator, "\\1\\2"),
                          QString(search).replace(separator, "\\1\\2 ")};
    spellings.removeDuplicates();
    QList<Sql> terms = fieldsHold(table, search, search);
    for (const QString& each : std::as_const(spellings))
        terms << table.dialect.contains(table.searched.last(), each);
    return anyOf(terms);
}

/// Nearly every payload has a 7 somewhere, so a short number must have no digit beside it, but for that of an escape.
Sql holdsShortNumber(const db::Dialect& dialect, const QString& payload, const QString& digits)
{
    // SQLite's patterns stop at a NUL, which serialized PHP objects contain.
    const QString globs =
        "(' ' || %1 || ' ' GLOB '*[^0-9]%2[^0-9]*' OR %1 GLOB '*u00[0-9][0-9]%2[^0-9]*' OR instr(CAST(%1 AS blob), x'00') > 0)";
    const QString pattern = " '(^|[^0-9]|u00[0-9][0-9])%2([^0-9]|$)'";
    return db::byEngine<QString>(dialect.engine(), globs, "CAST(%1 AS text) ~" + pattern,
                                 "CAST(%1 AS CHAR) REGEXP" + pattern)
        .arg('(' + payload + ')', digits);
}

Sql payloadMayHold(const JobTable& table, const QString& value)
{
    const QString plain = plainPartOf(value);
    const QString& payload = table.searched.last();
    if (plain.isEmpty())
        return payload + " IS NOT NULL";
    // JSON may escape even a letter or a digit.
    const QString escaped = QString("\\u%1").arg(static_cast<int>(plain.front().unicode()), 4, 16, QChar('0'));
    static const QRegularExpression shortNumber(R"(\A[0-9]{1,4}\z)");
    return anyOf({value.contains(shortNumber) ? holdsShortNumber(table.dialect, payload, value)
                                              : table.dialect.contains(payload, plain),
                  table.dialect.contains(payload, escaped)});
}

Result<QHash<QString, SearchedTexts>> readSearchedTexts(const JobTable& table, const QStringList& ids, int longest,
                                                        bool withErrors)
{
    const QStringList columns{table.dialect.exact(table.id), table.dialect.prefix(table.details[0], longest + 1),
                              withErrors ? table.dialect.prefix(table.details[1], usualPayload) : "NULL"};
    const auto found = table.run(Tr::tr("some jobs' arguments"),
                                 Sql("SELECT " + db::Dialect::selectList(columns)) + table.withIds(ids), true);
    if (!found)
        return std::unexpected(found.error());
    QHash<QString, SearchedTexts> texts;
    for (const db::Row& row : found->rows)
        texts.insert(row[0].toString(), {row[1].bytes, row[2].toString(), table.argumentsAt});
    return texts;
}

/// Those of the jobs that match, each with its place among them.
QMap<qsizetype, Job> admitted(const QList<JobTable>& tables, QList<Job> jobs, const JobQuery& query,
                              const SecretFilter& secrets)
{
    const bool decides = !query.arguments.isEmpty() || !query.text.isEmpty();
    QMap<qsizetype, Job> kept;
    for (qsizetype first = 0; first < jobs.size(); first += payloadsPerQuery) {
        const qsizetype end = std::min(jobs.size(), first + payloadsPerQuery);
        for (const JobTable& table : tables) {
            // Each state is in one table, and two tables may use the same id.
            QMap<QString, qsizetype> places;
            for (qsizetype place = first; place < end; ++place) {
                if (&tableWith(tables, jobs[place].state) == &table)
                    places.insert(jobs[place].id, place);
            }
            if (places.isEmpty())
                continue;
            // A login may be allowed to list jobs, and not to see what they carry.
            const auto read = readSearchedTexts(table, places.keys(), usualPayload, query.readsPayloads());
            const auto texts = decides ? valueOrThrow(read) : read.value_or(QHash<QString, SearchedTexts>());
            for (const auto& [id, place] : places.asKeyValueRange()) {
                SearchedTexts own = texts.value(id);
                if (decides && own.payload.size() > usualPayload)
                    own = valueOrThrow(readSearchedTexts(table, {id}, longestSearchedPayload, true)).value(id);
                if (admit(jobs[place], own, query, secrets))
                    kept.insert(place, jobs[place]);
            }
        }
    }
    return kept;
}

} // namespace

QList<Sql> searchConditions(const JobTable& table, const JobQuery& query)
{
    QList<Sql> conditions;
    if (!query.search.isEmpty())
        conditions << holdsAsStored(table, query.search);
    // An error may be stored as JSON, in other words than it is shown in.
    if (const QString plain = plainPartOf(query.text); !query.text.isEmpty())
        conditions << anyOf(fieldsHold(table, query.text, plain.isEmpty() ? query.text : plain)
                            << payloadMayHold(table, query.text));
    for (const WantedArgument& each : query.arguments) {
        // PHP spells these otherwise.
        const bool isWord = each.value == "true" || each.value == "false" || each.value == "null";
        conditions << payloadMayHold(table, isWord ? QString() : each.value);
    }
    return conditions;
}

Page<Job> findJobs(const QList<JobTable>& tables, const JobQuery& query, const SecretFilter& secrets)
{
    const bool narrows = !query.arguments.isEmpty() || !query.text.isEmpty();
    if (!narrows && !query.withArguments)
        return listJobs(tables, query);
    JobQuery candidates = query;
    // Many candidates may fail, so it pays to read more than are wanted.
    if (narrows && query.page.limit > 0)
        candidates.page.limit = std::max<int>(query.page.limit, payloadsPerQuery);
    while (true) {
        Page<Job> page = listJobs(tables, candidates);
        const QMap<qsizetype, Job> kept = admitted(tables, page.items, query, secrets);
        if (kept.size() <= query.page.limit) {
            page.items = kept.values();
            return page;
        }
        // Only a page that ends there has the cursor from which to go on.
        candidates.page.limit = static_cast<int>(kept.keys().at(query.page.limit));
    }
}

} // namespace qs
