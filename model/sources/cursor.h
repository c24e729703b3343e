#pragma once

#include "model/domain/records/failure_group.h"

namespace qs {

/// A value as part of a listing's cursor, and back.
inline QString cursorPart(const Value& value)
{
    return QString::number(static_cast<int>(value.kind)) + value.bytes.toHex();
}

inline Value valueInCursor(const QString& part)
{
    return {static_cast<Value::Kind>(part.left(1).toInt()), QByteArray::fromHex(part.mid(1).toLatin1())};
}

inline QString cursorAfter(const FailedJob& job)
{
    return cursorPart({job.idKind, job.id}) + '|' + cursorPart(job.order);
}

} // namespace qs
