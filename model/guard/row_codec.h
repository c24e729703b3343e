#pragma once

#include "model/domain/core/row.h"

namespace qs {

/// The CBOR in which journals before version 3 hold the rows of one entry.
QList<RowRecord> decodeRecords(const QByteArray& encoded);

} // namespace qs
