#pragma once

#include "model/sources/redis/queue_system.h"

namespace qs::redis::sidekiq {

/// `space` is the namespace that a gem could put before every key up to version 6. It is usually empty.
std::unique_ptr<QueueSystem> open(Client& client, const QByteArray& space, const QString& lostJobsFolder);

} // namespace qs::redis::sidekiq
