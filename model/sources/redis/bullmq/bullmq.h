#pragma once

#include "model/sources/redis/key_search.h"
#include "model/sources/redis/queue_system.h"

namespace qs::redis::bullmq {

inline constexpr auto usualPrefix = "bull";

/// No key lists the queues, and each has one that ends in ":meta". The usual prefix comes first.
QByteArrayList prefixesAmong(Client& client, KeySearch& metaKeys);
std::unique_ptr<QueueSystem> open(Client& client, const QByteArray& prefix, const KeySearch& metaKeys);

} // namespace qs::redis::bullmq
