#pragma once

#include "model/runtime/store/txn.h"

namespace qs::runtime {

inline constexpr int storeFormatVersion = 1;

/// Throws if the store was made by a newer release.
bool hasSchema(Txn& txn);
/// Safe against others doing the same at once.
void createSchema(Txn& txn);

} // namespace qs::runtime
