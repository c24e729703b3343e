#pragma once

#include "model/monitor/timeline_feed.h"
#include "views/kit/preferences.h"
#include "views/pages/page.h"

class QLabel;
class QPushButton;

namespace qs {

class FindingCard;
class TimelineView;
class TrendChart;

class TimelinePage : public SourcePage {
public:
    explicit TimelinePage(SourceViewState& viewState);

    void zoomTo(const TimeRange& range);
    void tick() override;

protected:
    void refresh() override;

private:
    Instant watchedUntil() const;
    Instant horizon() const;
    TimeRange stripRange() const;
    QString coverage() const;
    void takeUpdate();
    void takeRange();
    void chooseFirstRange();
    void showFinding();
    void showStrip();
    void open(const Span& span);

    TimelineFeed* m_feed;
    FindingCard* m_finding;
    TimelineView* m_view;
    QLabel* m_facts;
    QPushButton* m_follow;
    TrendChart* m_strip;
    QString m_chosenFacts;
    /// Plotting is too slow for every step of a drag.
    QTimer m_stripTimer;
    QTimeZone m_zone = ui::zone();
    TimeRange m_plotted;
    bool m_rangeChosen = false;
};

} // namespace qs
