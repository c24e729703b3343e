#include "model/guard/row_codec.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QCborArray>
#include <QCborMap>

namespace qs {

namespace {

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
