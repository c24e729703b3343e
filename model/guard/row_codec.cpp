#include "model/guard/row_codec.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QCborArray>
#include <QCborMap>

namespace qs {

namespace {

QCborValue encodeImage(const std::optional<RowImage>& image)
{
    if (!image)
        return nullptr;
    QCborMap cells;
    for (const auto& [column, value] : image->asKeyValueRange())
        cells.insert(column, QCborArray{static_cast<int>(value.kind), value.bytes});
    return cells;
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
    QCborArray encoded;
    for (const RowRecord& record : records)
        encoded.append(
            QCborArray{record.table, encodeImage(record.key), encodeImage(record.before), encodeImage(record.after)});
    return encoded.toCborValue().toCbor();
}

QList<RowRecord> decodeRecords(const QByteArray& encoded)
{
    QList<RowRecord> records;
    for (const QCborValue record : decodeArray(encoded))
        records << RowRecord{record[0].toString(), decodeImage(record[1]), decodeIfPresent(record[2]),
                             decodeIfPresent(record[3])};
    return records;
}

QByteArray encodeItem(const PlanItem& item)
{
    QCborArray changes;
    for (const RowChange& change : item.changes)
        changes.append(QCborArray{static_cast<int>(change.operation), change.row.table, encodeImage(change.row.key),
                                  encodeImage(change.row.seen), encodeImage(change.values),
                                  QCborArray::fromStringList(change.checks)});
    const QCborValue host = item.host ? QCborValue(*item.host) : QCborValue(nullptr);
    return QCborArray{item.id,      QCborValue::fromJsonValue(item.subject.stored()),
                      item.detail,  QCborValue::fromJsonValue(item.consequence.stored()),
                      item.warning, changes,
                      host,         item.restores}
        .toCborValue()
        .toCbor();
}

PlanItem decodeItem(const QByteArray& encoded)
{
    const QCborArray fields = decodeArray(encoded);
    PlanItem item{fields[0].toString(), Phrase::fromStored(fields[1].toJsonValue()), fields[2].toString(),
                  Phrase::fromStored(fields[3].toJsonValue()), fields[4].toString()};
    for (const QCborValue change : fields[5].toArray())
        item.changes << RowChange{static_cast<RowChange::Operation>(change[0].toInteger()),
                                  {change[1].toString(), decodeImage(change[2]), decodeImage(change[3])},
                                  decodeImage(change[4]),
                                  change[5].toVariant().toStringList()};
    if (fields[6].isString())
        item.host = fields[6].toString();
    item.restores = fields[7].toBool();
    return item;
}

} // namespace qs
