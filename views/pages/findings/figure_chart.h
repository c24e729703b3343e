#pragma once

#include "model/domain/records/finding.h"
#include "views/kit/charts/trend_chart.h"
#include "views/pages/flow_feed.h"

namespace qs {

/// The figure that shows a finding, against what is usual, from a while before it began.
class FigureChart : public TrendChart {
public:
    explicit FigureChart(SourceViewState& viewState);

    void present(const Figure& figure, std::optional<Instant> began);

private:
    void showFigure();

    SourceViewState& m_viewState;
    FlowFeed* m_feed;
    Figure m_figure;
    std::optional<Instant> m_began;
};

} // namespace qs
