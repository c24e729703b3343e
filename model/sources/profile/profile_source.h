#pragma once

#include "model/sources/profile/readings.h"

namespace qs::profile {

std::unique_ptr<Source> open(std::unique_ptr<db::Connection> connection, const db::Address& address,
                             Installation installation, Meter meter = {});

} // namespace qs::profile
