#pragma once

#include "model/monitor/monitor.h"
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace qs {

/// For a plan that makes many jobs run: over what period, and how the first few have fared.
class RolloutRow : public QWidget {
    Q_OBJECT

public:
    RolloutRow(Monitor& monitor, const Intent& intent);

    /// Shows what applies to a plan of so many jobs.
    void offer(qint64 jobs, bool canApply);
    /// These jobs were made to run; tells how they fare from now on.
    void follow(const QStringList& ids);
    qint64 tried() const { return m_tried.size(); }

signals:
    void spreadChosen(qs::Duration period);
    void trialWanted();

private:
    void readTrial();

    Monitor& m_monitor;
    Action m_action;
    QComboBox* m_spread;
    QPushButton* m_try;
    QLabel* m_outcome;
    QStringList m_tried;
    bool m_reading = false;
};

} // namespace qs
