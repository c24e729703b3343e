#include "model/guard/row_codec.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborStreamWriter>

namespace qs {

namespace {

/// Leaves out the cells that `unless` has too.
void writeImage(QCborStreamWriter& writer, const std::optional<RowImage>& image, const RowImage* unless = nullptr)
{
    if (!image) {
        writer.appendNull();
        return;
    }
    writer.startMap();
    auto other = unless != nullptr ? unless->cbegin() : image->cend();
    for (auto cell = image->cbegin(); cell != image->cend(); ++cell) {
        if (unless != nullptr && *other++ == *cell)
            continue;
        writer.append(cell.key());
        writer.startArray(2);
        writer.append(static_cast<int>(cell->kind));
        writer.append(cell->bytes);
        writer.endArray();
    }
    writer.endMap();
}

RowImage decodeImage(const QCborValue& encoded)
{
    RowImage image;
    const QCborMap cells = encoded.toMap();
    for (const auto& [column, cell] : cells)
        image.insert(column.toString(), {static_cast<Value::Kind>(cell[0].toInteger()), cell[1].toByteArray()});
    return image;
}

std::optional<RowImage> decodeIfPresent(const QCborValue& encoded)
{
    return encoded.isMap() ? std::optional(decodeImage(encoded)) : std::nullopt;
}

QCborArray decodeArray(const QByteArray& encoded)
{
    QCborParserError problem{};
    const QCborValue decoded = QCborValue::fromCbor(encoded, &problem);
    if (problem.error != QCborError::NoError || !decoded.isArray())
        throw Error(ErrorKind::Storage, Tr::tr("Stored row images are damaged and cannot be used"));
    return decoded.toArray();
}

} // namespace

QByteArray encodeRecords(const QList<RowRecord>& records)
{
    QByteArray encoded;
    encoded.reserve(1024);
    QCborStreamWriter writer(&encoded);
    writer.startArray(records.size());
    for (const RowRecord& record : records) {
        const bool differences = record.before && record.after &&
                                 std::equal(record.before->keyBegin(), record.before->keyEnd(),
                                            record.after->keyBegin(), record.after->keyEnd());
        writer.startArray(5);
        writer.append(record.table);
        writeImage(writer, record.key);
        writeImage(writer, record.before);
        writeImage(writer, record.after, differences ? &*record.before : nullptr);
        writer.append(differences);
        writer.endArray();
    }
    writer.endArray();
    return encoded;
}

QList<RowRecord> decodeRecords(const QByteArray& encoded)
{
    QList<RowRecord> records;
    for (const QCborValue record : decodeArray(encoded)) {
        records << RowRecord{record[0].toString(), decodeImage(record[1]), decodeIfPresent(record[2]),
                             decodeIfPresent(record[3])};
        if (record[4].isTrue()) {
            RowImage whole = records.last().before.value_or(RowImage());
            whole.insert(records.last().after.value_or(RowImage()));
            records.last().after = whole;
        }
    }
    return records;
}

} // namespace qs
