#pragma once

#include "model/domain/timer_scan/timer_scan.h"
#include <QWidget>

class QLabel;

namespace qs {

class LinkButton;
class SourcePage;

/// The few shards or workflows with the most timers of one state. Each leads to its timers.
class OutlierList : public QWidget {
public:
    OutlierList(SourcePage& page, const QString& objectName, TimerState state);

    void present(const QList<TimerScan::Outlier>& outliers);

private:
    QList<LinkButton*> m_links;
    QLabel* m_none;
    QList<TimerScan::Outlier> m_shown;
};

} // namespace qs
