#pragma once

#include "model/domain/records/timer_scan.h"
#include "views/source_view_state.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace qs {

class DueHistogram;
class FlowFeed;
class OutlierList;
class SourcePage;
class TrendChart;

/// What the pass over a workflow engine's timers has found, and how far it has come.
class TimerScanPanel : public QFrame {
public:
    /// Whether it charts the orphans, which a page may do by itself.
    enum class Chart { Shown, Hidden };

    explicit TimerScanPanel(SourcePage& page, Chart chart = Chart::Shown);

    /// Hides itself for a source that has no such pass.
    void refresh();

private:
    SourceViewState& m_viewState;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    DueHistogram* m_histogram;
    /// Chooses which of the three lists is shown.
    QComboBox* m_worstBy;
    OutlierList* m_shards;
    OutlierList* m_workflows;
    OutlierList* m_runs;
    FlowFeed* m_flow;
    TrendChart* m_orphans;
    bool m_stopped = false;
    bool m_listChosen = false;
};

} // namespace qs
