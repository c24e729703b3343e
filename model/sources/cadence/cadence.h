#pragma once

#include "model/sources/detector.h"

namespace qs::cadence {

extern const Detector detector;

} // namespace qs::cadence
