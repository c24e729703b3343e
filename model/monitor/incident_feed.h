#pragma once

namespace qs {

class IncidentFeed {};

} // namespace qs
