#pragma once

#include "model/snapshot/snapshot.h"
#include "model/sources/detector.h"

namespace qs {

/// The part of a snapshot that the address names, or its first, as a source that can only be read.
std::unique_ptr<Source> openSnapshot(const db::Address& address);

inline constexpr Detector snapshotDetector{
    .claims = [](const db::Address& address) { return address.isFile() && isSnapshotFile(address.database); },
    .open = openSnapshot};

} // namespace qs
