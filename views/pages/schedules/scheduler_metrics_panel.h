#pragma once

#include "views/kit/tables/keyed_model.h"
#include "views/source_view_state.h"

#include <QWidget>

namespace qs {

class FlowFeed;
class LiveTable;
class TrendChart;

/// A scheduler's functions, and for the selected one its runs against those expected, and their delay.
class SchedulerMetricsPanel : public QWidget {
public:
    explicit SchedulerMetricsPanel(SourceViewState& viewState);

    /// Hides itself for a source that has no such functions.
    void refresh();
    void reveal(const QString& function);

private:
    void chooseFunction();
    void plot();

    SourceViewState& m_viewState;
    FlowFeed* m_flow;
    ItemModel<JudgedFunction>* m_functions;
    LiveTable* m_table;
    TrendChart* m_runs;
    TrendChart* m_delay;
};

} // namespace qs
