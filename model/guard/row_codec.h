#pragma once

#include "model/domain/core/row.h"

namespace qs {

/// CBOR, as docs/formats.md describes it. The journal stores records this way, so that encoding must stay readable.
QByteArray encodeRecords(const QList<RowRecord>& records);
QList<RowRecord> decodeRecords(const QByteArray& encoded);

} // namespace qs
