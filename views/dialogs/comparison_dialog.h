#pragma once

class QWidget;

namespace qs {

class Monitor;
struct Filter;

/// Opens "What do these have in common?" for the jobs that match.
void showComparison(Monitor& monitor, const Filter& filter, QWidget* parent);

} // namespace qs
