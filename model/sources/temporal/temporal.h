#pragma once

#include "model/sources/detector.h"

namespace qs::temporal {

extern const Detector detector;

} // namespace qs::temporal
