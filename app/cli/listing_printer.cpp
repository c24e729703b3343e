#include "app/cli/listing_printer.h"

#include "model/domain/core/csv.h"
#include "model/domain/core/tr.h"

namespace qs::cli {
namespace {

constexpr qint64 defaultLimit = 200;
constexpr qint64 largestPage = 2000;

} // namespace

Parameter jsonFlag()
{
    return {"--json", Parameter::Flag, Tr::tr("Print one JSON document")};
}

QJsonValue toJson(std::optional<Instant> instant)
{
    return instant ? QJsonValue(formatInstant(*instant)) : QJsonValue();
}

int confirm(const Arguments& arguments, const QString& id, const QString& state, const QString& sentence)
{
    if (arguments.has("--json"))
        printJson(QJsonDocument(QJsonObject{{"id", id}, {"state", state}}));
    else
        say(sentence);
    return 0;
}

QString wholeSeconds(std::optional<Instant> instant)
{
    return instant ? formatInstant(std::chrono::floor<std::chrono::seconds>(*instant)) : "-";
}

QList<Parameter> ListingPrinter::parameters()
{
    return {
        {"--limit", Parameter::Optional, Tr::tr("Print at most this many; 0 for all (default %1)").arg(defaultLimit),
         "N"},
        jsonFlag(),
        {"--csv", Parameter::Flag, Tr::tr("Print CSV")},
    };
}

ListingPrinter::ListingPrinter(const Arguments& arguments, QStringList headings, QStringList fields)
    : m_json(arguments.has("--json")), m_csv(arguments.has("--csv")),
      m_limit(arguments.number("--limit").value_or(defaultLimit)), m_headings(std::move(headings)),
      m_fields(std::move(fields))
{
    arguments.excludes("--json", {"--csv"});
}

int ListingPrinter::pageSize() const
{
    // One more than the limit tells whether it cut anything off.
    return static_cast<int>(m_limit == 0 ? largestPage : std::min(m_limit - m_printed, largestPage) + 1);
}

void ListingPrinter::printRecord(const QJsonArray& values)
{
    QJsonObject object;
    QStringList cells;
    for (qsizetype index = 0; index < m_fields.size(); ++index) {
        object.insert(m_fields[index], values[index]);
        // An object says itself in its "text".
        if (values[index].isObject())
            cells << values[index]["text"].toString();
        else
            cells << (values[index].isArray() ? values[index].toVariant().toStringList().join(", ")
                                              : values[index].toVariant().toString());
    }
    if (m_json)
        write((m_printed == 0 ? "\n  " : ",\n  ") +
              QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
    else
        write(csvRecord(cells));
}

bool ListingPrinter::print(const QList<Row>& rows)
{
    QList<QStringList> table;
    if (!std::exchange(m_begun, true)) {
        if (m_json || m_csv)
            write(m_json ? "[" : csvRecord(m_fields));
        else
            table << m_headings;
    }
    for (const Row& row : rows) {
        m_capped = m_limit != 0 && m_printed == m_limit;
        if (m_capped)
            break;
        if (m_json || m_csv)
            printRecord(row.values);
        else
            table << row.cells;
        ++m_printed;
    }
    m_table.print(table);
    return !m_capped;
}

void ListingPrinter::finish() const
{
    if (m_json)
        write(m_printed == 0 ? "]\n" : "\n]\n");
    if (m_capped)
        note(Tr::tr("Capped at %n {row|rows}; --limit 0 prints all", nullptr, m_limit));
}

} // namespace qs::cli
