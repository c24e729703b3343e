#pragma once

#include "model/domain/actions/plan_item.h"

namespace qs {

/// CBOR, as docs/formats.md describes it. The journal stores records this way, so that encoding must stay readable.
QByteArray encodeRecords(const QList<RowRecord>& records);
QList<RowRecord> decodeRecords(const QByteArray& encoded);

/// For a plan's spool, which never outlives the process.
QByteArray encodeItem(const PlanItem& item);
PlanItem decodeItem(const QByteArray& encoded);

} // namespace qs
