#pragma once

#include "model/domain/records/timer_scan.h"

#include <QWidget>

namespace qs {

/// Timers by how soon they are due, each bar split by verdict.
class DueHistogram : public QWidget {
public:
    DueHistogram();

    void present(const TimerScan& timerScan);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TimerScan m_timerScan;
};

} // namespace qs
