#pragma once

#include "app/cli/framework/command.h"
#include "app/cli/framework/terminal.h"
#include "model/domain/core/instant.h"

#include <QJsonArray>
#include <QJsonObject>

namespace qs::cli {

Parameter jsonFlag();
/// RFC 3339, or null.
QJsonValue toJson(std::optional<Instant> instant);
/// For a table.
QString wholeSeconds(std::optional<Instant> instant);

/// Says what was done: `sentence`, or with --json an object.
int confirm(const Arguments& arguments, const QString& id, const QString& state, const QString& sentence);

/// Prints a listing as a table, JSON or CSV, a page at a time.
class ListingPrinter {
public:
    using Values = QList<QJsonValue>;
    struct Row {
        /// For the table, one for each heading.
        QStringList cells;
        /// For JSON and CSV, one for each field.
        Values values;
    };

    static QList<Parameter> parameters();

    ListingPrinter(const Arguments& arguments, QStringList headings, QStringList fields);

    /// Whether it prints the rows' values, and not their cells.
    bool printsValues() const { return m_json || m_csv; }
    /// How many rows are worth fetching next.
    int pageSize() const;
    bool printsAll() const { return m_limit == 0; }
    /// Returns false once the limit has cut the listing short.
    bool print(const QList<Row>& rows);
    void finish() const;
    /// For a listing of one page. Returns the exit status.
    int printWhole(const QList<Row>& rows);

private:
    void printRecord(const Values& values);

    bool m_json;
    bool m_csv;
    qint64 m_limit;
    QStringList m_headings;
    QStringList m_fields;
    /// The place of each.
    QMap<QByteArray, qsizetype> m_sortedFields;
    TextTable m_table;
    qint64 m_printed = 0;
    bool m_begun = false;
    bool m_capped = false;
};

} // namespace qs::cli
