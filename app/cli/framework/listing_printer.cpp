#include "app/cli/framework/listing_printer.h"

#include "model/domain/core/csv.h"
#include "model/domain/core/tr.h"
#include <iostream>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace qs::cli {
namespace {

constexpr qint64 defaultLimit = 200;
constexpr qint64 largestPage = 5000;

using JsonWriter = rapidjson::Writer<rapidjson::StringBuffer>;

/// Building a QJsonObject for each of a million rows would take most of the time.
void writeJson(JsonWriter& writer, const QJsonValue& value)
{
    if (value.isString()) {
        const QByteArray text = value.toString().toUtf8();
        writer.String(text.constData(), static_cast<rapidjson::SizeType>(text.size()));
    } else if (value.isNull() || value.isUndefined()) {
        writer.Null();
    } else if (value.isDouble() && value.toInteger(0) == value.toInteger(1)) {
        writer.Int64(value.toInteger());
    } else if (value.isArray() && value.toArray().isEmpty()) {
        writer.RawValue("[]", 2, rapidjson::kArrayType);
    } else {
        const QByteArray inArray = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        writer.RawValue(inArray.constData() + 1, inArray.size() - 2, rapidjson::kObjectType);
    }
}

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
    for (const QString& name : std::as_const(m_fields))
        m_sortedFields.insert(name.toUtf8(), m_sortedFields.size());
}

int ListingPrinter::pageSize() const
{
    // Fetching one row more than the limit shows whether the limit cut anything off.
    return static_cast<int>(m_limit == 0 ? largestPage : std::min(m_limit - m_printed, largestPage) + 1);
}

void ListingPrinter::printRecord(const Values& values)
{
    if (m_json) {
        rapidjson::StringBuffer buffer;
        JsonWriter writer(buffer);
        writer.StartObject();
        for (const auto& [name, place] : m_sortedFields.asKeyValueRange()) {
            writer.Key(name.constData());
            writeJson(writer, values[place]);
        }
        writer.EndObject();
        std::cout << (m_printed == 0 ? "\n  " : ",\n  ") << buffer.GetString();
        return;
    }
    QStringList cells;
    for (const QJsonValue& value : values)
        cells << plainText(value);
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

int ListingPrinter::printWhole(const QList<Row>& rows)
{
    print(rows);
    finish();
    return 0;
}

} // namespace qs::cli
