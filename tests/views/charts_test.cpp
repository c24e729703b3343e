#include "model/domain/flow/task_periods.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/views/console.h"
#include "views/kit/charts/flow_plots.h"
#include "views/kit/charts/trend_chart.h"
#include "views/kit/preferences.h"
#include "views/pages/findings/finding_card.h"
#include "views/pages/page.h"
#include "views/source_view.h"
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>

using namespace qs;
using namespace qs::test;

class ChartsTest : public QObject {
    Q_OBJECT
private slots:
    void init() { ui::preferences() = {{ui::preference::utc, true}}; }

    void unknownTimeIsAGapAndEstimatedTimeSaysSo()
    {
        flow::Flow flow(flow::Grain(), m_now);
        addJobs(flow, "Mail", {m_now - 60min, m_now - 40min}, 30, 2s, {});
        addJobs(flow, "Mail", {m_now - 20min, m_now}, 60, 2s, {.exact = false});
        TrendChart chart("chart", TrendChart::Drag::Chooses);
        chart.resize(600, 150);
        chart.setPlot(plots::jobs(flow::courseOf(flow, {}, {m_now - 1h, m_now})));
        chart.show();
        QVERIFY(QTest::qWaitForWindowExposed(&chart));
        QCOMPARE(readingAt(&chart, m_now - 50min + 30s), "02:10, in 30, done 30, failed 0");
        QCOMPARE(readingAt(&chart, m_now - 30min + 30s), "02:30, not known");
        QCOMPARE(readingAt(&chart, m_now - 10min + 30s), "02:50, in ≈ 60, done ≈ 60, failed ≈ 0");

        QTest::keyClick(&chart, Qt::Key_Escape);
        const QImage picture = chart.grab().toImage();
        const auto hasLineAt = [&](Instant at) {
            // Between the legend and the times, whose letters have coloured fringes.
            for (int y = 35; y < picture.height() - 22; ++y) {
                if (picture.pixelColor(chart.xOf(at), y).hsvSaturation() > 100)
                    return true;
            }
            return false;
        };
        QVERIFY(hasLineAt(m_now - 50min) && hasLineAt(m_now - 10min));
        QVERIFY(!hasLineAt(m_now - 39min) && !hasLineAt(m_now - 21min));
    }

    void aSourceThatIsSecondsOldShowsWhatIsKnown()
    {
        flow::Flow flow(flow::Grain(), m_now);
        addJobs(flow, "Mail", {m_now, m_now + 20s}, 4, 2s, {});
        const Plot plot = plots::jobs(flow::courseOf(flow, {}, {m_now - 1h, m_now + 20s}));
        QCOMPARE(plot.readingsAt(m_now + 10s).first().first, "in 12");
    }

    void whatASourceCannotTellIsLeftOut()
    {
        flow::Flow flow(flow::Grain(), m_now);
        addJobs(flow, "Mail", {m_now - 1h, m_now}, 30, 2s, {.starts = false});
        const flow::Course course = flow::courseOf(flow, {}, {m_now - 1h, m_now});
        QCOMPARE(plots::wait(course).title, "From due to done");
        QCOMPARE(plots::wait(course).points.first().values.last(), 3.0);
        QVERIFY(plots::slotUse(course, true).points.isEmpty());
    }

    void aSlowWeekNeedsMoreSlotsThanIsUsual()
    {
        flow::Flow flow(flow::Grain(), m_now);
        const Instant weekAgo = m_now - std::chrono::weeks(1);
        addJobs(flow, "Mail", {weekAgo - 1h, weekAgo}, 57, 4s, {});
        addJobs(flow, "Mail", {m_now - 1h, m_now}, 57, 5600ms, {});
        addJobs(flow, "Digest", {m_now - 1h, m_now}, 57, 1400ms, {});
        const flow::Course course = flow::courseOf(flow, {"mail", "Mail"}, {m_now - 1h, m_now});
        QCOMPARE(course.points.last().slotsNeeded, 6.0);
        QCOMPARE(plots::runTime(course).readingsAt(m_now - 30min).last().first, "usually 4.0 s");

        const auto tasks = flow::taskPeriods(flow, "mail", {m_now - 1h, m_now});
        QCOMPARE(tasks["Mail"].finished, 57 * 60);
        QCOMPARE(qRound(100 * tasks["Mail"].slotShare.value()), 80);
        QCOMPARE(qRound(100 * tasks["Mail"].againstLastWeek.value().change()), 40);
        QVERIFY(tasks["Mail"].againstLastWeek.value().slower);
        QVERIFY(!tasks["Digest"].againstLastWeek);
    }

    void theChartsOfAQueueShareTheirRangeAndTheirCursor()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        Console console({stagePast(shop)});
        TrendChart* jobs = openTrends(console);
        const QString reading = readingAt(jobs, middleOfBusiest(jobs->plot()));
        QS_CONTAINS(reading, "in 1.5, done 1.5, failed 0");
        QS_CONTAINS(console.find("trend2")->accessibleDescription(), reading.left(7) + "95th percentile under 1 s");
        console.expectColumn("tasks", 9, {"5"});

        console.click("trend-7d");
        console.expectColumn("tasks", 1, {"Export", "Archive"});
        console.expectColumn("tasks", 9, {"5", "2"});
        for (const char* name : {"trend0", "trend1", "trend2", "trend3"})
            QTRY_COMPARE(console.find<TrendChart>(name)->plot().range.length(), std::chrono::days(7));
        console.clickCell("tasks", "Archive", 0);
        QCOMPARE(console.find<QComboBox>("trendTask")->currentText(), "Archive");
        const auto showsRecentJobs = [&] {
            const Plot& plot = jobs->plot();
            return std::ranges::any_of(plot.points, [&](const Plot::Point& each) {
                return each.values.value(0) > 0 && each.range.to > plot.range.to - 48h;
            });
        };
        QTRY_VERIFY(!jobs->plot().points.isEmpty() && !showsRecentJobs());
        QTest::keyClick(console.find("trendTask"), Qt::Key_Home);
        QTRY_VERIFY(showsRecentJobs());
        QVERIFY(console.find<LiveTable>("tasks")->selectedKeys().isEmpty());
    }

    void aDragListsThoseJobsAndOffersToCompareThem()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        Console console({stagePast(shop)});
        TrendChart* jobs = openTrends(console);
        const Instant now = jobs->plot().range.to;
        QTest::mouseClick(jobs, Qt::LeftButton, {}, {jobs->xOf(now - 20min), 60});
        QVERIFY(jobs->isVisible() && console.peek("compareChosenJobs") == nullptr);
        drag(jobs, {jobs->xOf(now - 10min), 60}, {jobs->xOf(now - 30min), 60});
        console.expectText("pageStatus", "3 rows");
        console.click("back");
        QVERIFY(console.find<TrendChart>("trend3")->selection());
        console.click("compareChosenJobs");
        QTRY_VERIFY(console.window().findChild<QDialog*>() != nullptr);
    }

    void theKeysChooseARangeToo()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        Console console({stagePast(shop)});
        TrendChart* jobs = openTrends(console);
        console.find("trendTask")->setFocus();
        console.press(Qt::Key_Tab);
        QVERIFY(jobs->hasFocus());
        console.press(Qt::Key_End);
        console.press(Qt::Key_PageUp, Qt::ShiftModifier);
        for (int press = 0; press < 3; ++press)
            console.press(Qt::Key_Left, Qt::ShiftModifier);
        console.press(Qt::Key_Return);
        console.expectText("pageStatus", "4 rows");
    }

    void aFindingTellsItsExtentBesideItsFigure()
    {
        CakephpFixture shop(db::Engine::Sqlite);
        Console console({stagePast(shop)});
        console.expectText("waitingTile", "0");
        auto* page = console.window().findChild<SourcePage*>();
        FindingCard card(*page, FindingCard::Depth::WithRemedy);
        card.show();
        Finding finding{.title = QString("Mail is late"), .since = page->viewState().now() - 23min, .rows = Filter()};
        finding.affected = 134;
        finding.ruledOut = {QString("Arrivals are as usual."), QString("No job is held.")};
        finding.figure = {Figure::Measure::Arrived, "mail"};
        card.present(finding);
        QS_CONTAINS(card.findChild<QLabel*>("findingExtent")->text(), "for 23 min");
        QS_CONTAINS(card.findChild<QLabel*>("findingExtent")->text(), "134 jobs");
        QCOMPARE(card.findChild<QLabel*>("findingRuledOut")->text(), "Arrivals are as usual. No job is held.");
        QVERIFY(!card.findChild<QLabel*>("findingChanges")->parentWidget()->isVisible());
        QVERIFY(card.findChild<QWidget*>("findingCompare")->isVisible());
        const auto* chart = card.findChild<TrendChart*>();
        QTRY_VERIFY(!chart->plot().points.isEmpty());
        QCOMPARE(chart->plot().title, "Jobs in, a minute · mail");
        QCOMPARE(chart->plot().began, finding.since);

        finding.figure.reset();
        card.present(finding);
        QVERIFY(!chart->isVisible());
    }

private:
    /// So many jobs a minute, each of which waits for a second.
    static void addJobs(flow::Flow& flow, const QString& task, const TimeRange& range, int jobs, Duration run,
                        const flow::Basis& basis)
    {
        for (Instant at = range.from; at < range.to; at += 1min) {
            flow::Figures& figures = flow.step({"mail", task}, at).figures;
            figures.arrived += jobs;
            figures.finished += jobs;
            const auto seconds = static_cast<float>(toSeconds(run));
            figures.age.add(flow::Histogram::Bin{jobs, seconds + 1});
            if (basis.starts) {
                figures.wait.add(flow::Histogram::Bin{jobs, 1});
                figures.run.add(flow::Histogram::Bin{jobs, seconds});
                figures.busySeconds += static_cast<float>(jobs) * seconds;
            }
        }
        flow.known().add(range, basis);
    }

    static SourceConfig stagePast(CakephpFixture& shop)
    {
        // Each in the middle of a minute, so that the three are in one step.
        const Instant now = Clock().now();
        for (const Duration age : std::initializer_list<Duration>{75h, 75h, 50min, 20min, 20min, 20min, 5min})
            shop.addJob({.state = JobState::Done,
                         .task = age > 1h ? "Archive" : "Export",
                         .age = Clock().now() - flow::floorTo(now - age, 1min) - 30s,
                         .queue = "mail"});
        return configFor(shop);
    }

    static TrendChart* openTrends(Console& console)
    {
        console.openTab("Queues");
        auto* jobs = console.find<TrendChart>("trend0");
        Console::require([&] { return !jobs->plot().points.isEmpty(); }, "the chart");
        return jobs;
    }

    static Instant middleOfBusiest(const Plot& plot)
    {
        const TimeRange range =
            std::ranges::max(plot.points, {}, [](const Plot::Point& each) { return each.values.value(0); }).range;
        return range.from + range.length() / 2;
    }

    static QString readingAt(TrendChart* chart, Instant instant)
    {
        const QPoint point(chart->xOf(instant), 60);
        QMouseEvent move(QEvent::MouseMove, point, chart->mapToGlobal(point), Qt::NoButton, Qt::NoButton, {});
        QApplication::sendEvent(chart, &move);
        return chart->accessibleDescription();
    }

    Instant m_now = parseInstant("2026-03-12T03:00:00Z");
};

QS_SUITE(ChartsTest)
#include "charts_test.moc"
