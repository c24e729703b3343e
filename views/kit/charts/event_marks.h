#pragma once

namespace qs {

class Monitor;
class TrendChart;

/// From now on the chart marks the source's notes and changes of workers, whatever it plots.
void markEvents(TrendChart* chart, Monitor& monitor);

} // namespace qs
