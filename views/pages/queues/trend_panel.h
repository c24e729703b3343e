#pragma once

#include "views/pages/flow_feed.h"
#include <QWidget>

class QButtonGroup;
class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;

namespace qs {

class SourcePage;
class TrendChart;

/// The past of one queue, or of one of its tasks, in charts, and how many slots it needs.
class TrendPanel : public QWidget {
    Q_OBJECT

public:
    explicit TrendPanel(SourcePage& page);

    /// `began` is when the queue's fault did.
    void present(const JudgedQueue& queue, std::optional<Instant> began);
    /// Those that can be chosen.
    void setTasks(const QStringList& tasks);
    /// Empty for all.
    void chooseTask(const std::optional<QString>& task);
    /// Of the queue that is shown, over the chosen range. Empty until they are read.
    QMap<QString, flow::TaskPeriod> taskPeriods() const;

signals:
    void taskChosen(const std::optional<QString>& task);
    void taskPeriodsChanged();

private:
    QLayout* makeRangeButtons();
    std::optional<QString> task() const;
    Filter chosenJobs() const;
    void request();
    void showCharts();
    void showCapacity();
    void showSelection(std::optional<TimeRange> range);

    SourcePage& m_page;
    FlowFeed* m_feed;
    FlowFeed* m_taskFeed;
    JudgedQueue m_queue;
    std::optional<Instant> m_began;
    QLabel* m_name;
    QLabel* m_hint;
    QPushButton* m_compare;
    QButtonGroup* m_ranges;
    QComboBox* m_task;
    QGridLayout* m_grid;
    QList<TrendChart*> m_charts;
    QLabel* m_capacity;
    QComboBox* m_clearWithin;
};

} // namespace qs
