#pragma once

#include <QStringList>

namespace qs::runtime {

/// The statements that make qs_exchange, with which a worker on PostgreSQL stores successes and claims jobs in one
/// round trip. The server keeps a function's plans, also behind a pooler.
QStringList exchangeFunction();

} // namespace qs::runtime
