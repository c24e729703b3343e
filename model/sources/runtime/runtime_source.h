#pragma once

#include "model/db/connection.h"
#include "model/sources/detector.h"

namespace qs::runtime {

/// Takes over the connection if the database holds a runtime store; otherwise returns null and leaves it.
std::unique_ptr<Source> detect(std::unique_ptr<db::Connection>& connection, const db::Address& address);

inline constexpr Detector detector{
    .id = "runtime", .name = "QueueScope runtime", .table = "qs_format", .takeOver = detect};

} // namespace qs::runtime
