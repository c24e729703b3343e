#pragma once

#include "model/sources/profile/reading/queue_reader.h"

namespace qs::profile {

std::unique_ptr<Source> open(std::unique_ptr<db::Connection> connection, const db::Address& address,
                             Installation installation, QueryObserver observer = {});

} // namespace qs::profile
