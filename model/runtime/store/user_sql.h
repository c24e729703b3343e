#pragma once

#include "model/runtime/store/txn.h"

namespace qs::runtime {

/// Runs one statement that a user of the runtime wrote. It cannot end the transaction.
std::vector<api::Row> runUserSql(Txn& txn, const std::string& statement, const api::Row& parameters);

} // namespace qs::runtime
