#pragma once

#include <QJsonValue>

namespace qs::spacetime {

/// Every number comes as a string of its digits: Qt's own parser would round ids beyond 63 bits.
QJsonValue parseExactly(const QByteArray& json);

} // namespace qs::spacetime
