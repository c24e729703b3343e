#pragma once

#include "model/sources/redis/queue_system.h"

namespace qs::redis::rq {

std::unique_ptr<QueueSystem> open(Client& client);

} // namespace qs::redis::rq
