#pragma once

#include "model/sources/redis/queue_system.h"

namespace qs::redis {

/// `system` reads through `client`.
std::unique_ptr<Source> makeSource(std::unique_ptr<Client> client, std::unique_ptr<QueueSystem> system);

} // namespace qs::redis
