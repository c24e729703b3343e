#pragma once

#include "model/db/address/address.h"
#include "model/sources/source.h"

namespace qs::redis {

/// Finds Sidekiq, RQ or BullMQ by its keys, and opens the one that the address names, or else the first. Copies of
/// the jobs that a silent process holds are kept in `lostJobsFolder`.
std::unique_ptr<Source> open(const db::Address& address, const QString& lostJobsFolder);

} // namespace qs::redis
