#pragma once

#include "model/domain/core/instant.h"

namespace qs {

/// For people: the date as their locale writes it, with its whole year, then the time on a 24-hour clock.
QString dateTimeFormat();
/// The same with no year and no seconds, for an axis.
QString dayAndMinuteFormat();

} // namespace qs
