#pragma once

#include "model/domain/timer_survey.h"

#include <QWidget>

namespace qs {

/// Timers by how soon they are due, each bar split by verdict.
class DueHistogram : public QWidget {
public:
    DueHistogram();

    void present(const TimerSurvey& survey);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TimerSurvey m_survey;
};

} // namespace qs
