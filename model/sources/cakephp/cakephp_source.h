#pragma once

#include "model/db/connection.h"
#include "model/sources/detector.h"

namespace qs::cakephp {

/// Takes over the connection if the database holds cakephp-queue; otherwise returns null and leaves it.
std::unique_ptr<Source> detect(std::unique_ptr<db::Connection>& connection, const db::Address& address);

inline constexpr Detector detector{
    .id = "cakephp-queue", .name = "cakephp-queue", .table = "queued_jobs", .takeOver = detect};

} // namespace qs::cakephp
