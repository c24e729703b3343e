#pragma once

#include "model/domain/timer_survey.h"
#include "views/lens.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace qs {

class DueHistogram;

/// What the pass over a workflow engine's timers has found, and how far it has come.
class SurveyPanel : public QFrame {
public:
    explicit SurveyPanel(Lens& lens);

    /// Hides itself for a source that has no such pass.
    void refresh();

private:
    Lens& m_lens;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    DueHistogram* m_histogram;
    QLabel* m_shards;
    QLabel* m_workflows;
    QLabel* m_runs;
    bool m_stopped = false;
};

} // namespace qs
