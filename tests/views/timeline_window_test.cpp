#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/engine_fixture.h"
#include "tests/views/console.h"
#include "views/kit/charts/trend_chart.h"
#include "views/source_view.h"
#include "views/timeline/timeline_view.h"

#include "views/kit/preferences.h"
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolTip>

using namespace qs;
using namespace qs::test;

namespace {

/// A console on the Timeline tab of a source with a failed job, a finished one and a dead worker.
struct StagedFault {
    StagedFault()
    {
        console.openTab("Timeline");
        view = console.find<TimelineView>("timeline");
        Console::require([this] { return lineOf("dead") >= 0 && lineOf("hard-working") >= 0 && view->hasFocus(); },
                         "the lanes");
        Console::require(
            [this] {
                return view->picture()
                    .timeline.laneOf(view->picture().lines[lineOf("hard-working")])
                    ->states.touches(view->range());
            },
            "the present");
        view->setRange(view->range());
    }

    SourceConfig staged()
    {
        fixture.addWorker("hard-working", 1s, "<b>bold</b>");
        fixture.addWorker("dead", 5min);
        failed = fixture.addJob({.state = JobState::Failed, .age = 3min, .worker = "hard-working"});
        done = fixture.addJob({.state = JobState::Done, .age = 2min, .worker = "hard-working"});
        return configFor(fixture);
    }

    int lineOf(const QString& lane) const
    {
        const auto& lines = view->picture().lines;
        const auto found =
            std::ranges::find_if(lines, [&](const Timeline::Line& line) { return line.lane.second == lane; });
        return found == lines.end() ? -1 : static_cast<int>(found - lines.begin());
    }

    /// On the axis, if no lane is named.
    QPoint at(Instant instant, const QString& lane = {}) const
    {
        const TimelinePicture picture = view->picture();
        return {TimelinePicture::gutter + qRound(picture.scale().x(instant)),
                lane.isEmpty() ? 10 : picture.topOf(lineOf(lane)) + 12};
    }

    Instant began(const QString& jobId)
    {
        return parseInstant(ctlJson({"jobs", fixture.database().url(), "--set", "time-zone=Europe/Berlin", "--search",
                                     '#' + jobId})[0]["claimed"]
                                .toString());
    }

    SourceViewState& viewState() { return console.window().currentView()->viewState(); }

    CakephpFixture fixture{db::Engine::Sqlite};
    QString failed;
    QString done;
    Console console{{staged()}};
    TimelineView* view = nullptr;
};

} // namespace

class TimelineWindowTest : public QObject {
    Q_OBJECT

private slots:
    void wheelKeysAndDraggingMoveTheView()
    {
        StagedFault incident;
        TimelineView* view = incident.view;
        const TimeRange first = view->range();
        const Instant aimedAt = first.from + 2min;
        const QPoint point = incident.at(aimedAt, "dead");
        QWheelEvent wheel(point, view->viewport()->mapToGlobal(point), {}, {0, 240}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(view->viewport(), &wheel);
        QVERIFY(view->range().length() < first.length() / 2);
        QVERIFY(std::abs(incident.at(aimedAt).x() - point.x()) <= 2);

        drag(view->viewport(), point, point + QPoint(100, 0));
        QVERIFY(std::abs(incident.at(aimedAt).x() - point.x() - 100) <= 2);
        QVERIFY(!incident.viewState().cursor());

        const TimeRange dragged = view->range();
        QTest::keyClick(view, Qt::Key_A);
        QVERIFY(view->range().from < dragged.from);
        QTest::keyClick(view, Qt::Key_D);
        QCOMPARE(view->range(), dragged);
        QTest::keyClicks(view, QString(40, 'w'));
        QCOMPARE(view->range().length(), TimeScale::shortest);
        QTest::keyClicks(view, QString(60, 's'));
        QCOMPARE(view->range().length(), TimeScale::longest);

        QTest::keyClicks(view, 'f' + QString(25, 'w'));
        QVERIFY(incident.console.find<QPushButton>("followNow")->isChecked());
        incident.console.clock().advance(1h);
        QVERIFY(eventually([&] { return view->range().from > first.to + 30min; }));
    }

    void aTypedTimeIsBroughtToTheMiddleWithoutLookingBack()
    {
        StagedFault incident;
        incident.console.click("last-15m");
        QCOMPARE(incident.view->range().length(), 15min);
        const Instant wanted = std::chrono::floor<std::chrono::seconds>(incident.viewState().present() - 40min);
        incident.console.type("goToTime", toDateTime(wanted).toTimeZone(ui::zone()).toString("HH:mm:ss"));
        QTest::keyClick(incident.console.find("goToTime"), Qt::Key_Return);
        QCOMPARE(incident.view->range().from, wanted - 450s);
        QVERIFY(!incident.viewState().cursor());
    }

    void theStripBrushesARange()
    {
        StagedFault incident;
        auto* strip = incident.console.find<TrendChart>("strip");
        const Instant now = incident.viewState().present();
        incident.view->setRange({now - 10s, now});
        incident.console.waitForPolls(3);
        drag(strip, {strip->xOf(now - 150s), 20}, {strip->xOf(now - 90s), 20});
        QVERIFY(abs(incident.view->range().from - (now - 150s)) < 2s);
        QVERIFY(abs(incident.view->range().length() - 1min) < 2s);
    }

    void hoveringTellsFactsAndClickingLeadsToTheJobOrWorker()
    {
        StagedFault incident;
        const QPoint failure = incident.at(incident.began(incident.failed), "hard-working");
        QHelpEvent help(QEvent::ToolTip, failure, incident.view->viewport()->mapToGlobal(failure));
        QApplication::sendEvent(incident.view->viewport(), &help);
        QS_CONTAINS(QToolTip::text(), "Export #" + incident.failed + " · Failed");
        QS_CONTAINS(QToolTip::text(), "&lt;b&gt;bold");
        QS_CONTAINS(QToolTip::text(), "Card declined");

        QTest::mouseClick(incident.view->viewport(), Qt::LeftButton, {}, failure);
        incident.console.expectColumn("jobs", 1, {incident.failed});
        incident.console.openTab("Timeline");
        QTest::mouseClick(incident.view->viewport(), Qt::LeftButton, {},
                          incident.at(incident.viewState().present() - 1min, "dead"));
        incident.console.expectText("workerDetail", "Key dead");
    }

    void theKeyboardWalksALane()
    {
        StagedFault incident;
        for (int line = 0; line < 10 && !incident.console.find<QLabel>("timelineFacts")->text().contains("bold");
             ++line)
            QTest::keyClick(incident.view, Qt::Key_Down);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Left})
            QTest::keyClick(incident.view, key, Qt::ShiftModifier);
        incident.console.expectText("timelineFacts", "Export #" + incident.failed + " · Failed");
        QTest::keyClick(incident.view, Qt::Key_Right, Qt::ShiftModifier);
        incident.console.expectText("timelineFacts", "Export #" + incident.done + " · Done");
        QTest::keyClick(incident.view, Qt::Key_Return);
        incident.console.expectColumn("jobs", 1, {incident.done});
    }

    void everyTabShowsTheInstantUnderTheCursorWithActionsOff()
    {
        StagedFault incident;
        Console& console = incident.console;
        const QString timer = incident.fixture.addJob({.state = JobState::Scheduled, .age = 1h});
        const QString running = incident.fixture.addJob({.state = JobState::Running, .worker = "hard-working"});
        Console::require(
            [&] {
                return incident.viewState().assessment()->observation.summary.timers.soonest.size() == 1 &&
                       incident.viewState().assessment()->claims.size() == 1;
            },
            "the rows");
        const Instant before = incident.viewState().assessment()->now();
        console.waitForPolls(5);
        console.openTab("Workers");
        console.clickCell("workers", "dead", -1);
        console.expectText("toastText", "Evicted");
        incident.fixture.database().run("DELETE FROM queued_jobs");

        console.openTab("Timeline");
        incident.view->setRange({before - 1s, before + 1s});
        QTest::mouseClick(incident.view->viewport(), Qt::LeftButton, {}, incident.at(before + 20ms));
        console.expectText("viewState", "LOOKING BACK");
        console.openTab("Overview");
        console.expectText("workersTile", "1 of 2");
        QVERIFY(!console.find("stale-workers")->findChild<QWidget*>("findingRemedy")->isVisible());
        console.openTab("Workers");
        console.expectColumn("workers", 0, {"Stale", "Alive"});
        console.expectColumn("workers", 7, {"", ""});
        QVERIFY(!console.find("evictStale")->isEnabled());
        console.openTab("Jobs");
        console.expectColumn("jobs", 1, {running, incident.done, incident.failed});
        console.expectText("pageStatus", "Others were only counted");
        console.openTab("Timers");
        console.expectColumn("timers", 2, {timer});
        console.openTab("Journal");
        QVERIFY(eventually(
            [&] { return console.find<LiveTable>("receipts")->placeholder().contains("No action had been taken"); }));
        console.expectColumn("receipts", 2, {});

        QTest::keyClick(&console.window(), Qt::Key_Escape);
        console.expectColumn("receipts", 2, {"Evict 1 worker"});
        console.openTab("Timers");
        console.expectColumn("timers", 2, {});
    }

    void aMissedSlotIsFoundAtFirstSightAndGetsANote()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        for (int slot = 40; slot >= 0; --slot) {
            if (slot != 3)
                fixture.addJob({.state = JobState::Done, .task = "Digest", .age = slot * 10min + 30s, .queue = "mail"});
        }
        Console console({configFor(fixture)});
        console.openTab("Timeline");
        auto* view = console.find<TimelineView>("timeline");
        const auto laneOf = [&](Span::Group group, const QString& name) {
            return view->picture().timeline.laneOf(LaneKey(group, name));
        };
        QVERIFY(eventually([&] { return view->picture().timeline.trouble(Span::open, {}, -1).has_value(); }));
        const QString legend = console.find("timelineLegend")->accessibleName();
        QVERIFY(legend.contains("missed") && !legend.contains("reducer"));
        QTest::keyClick(view, Qt::Key_P);
        console.expectText("timelineFacts", "Digest · missed");
        const Instant missed = view->chosenInstant().value();
        QVERIFY(abs(console.clock().now() - missed - 30min - 30s) < 20s);

        QTest::keyClick(view, Qt::Key_M);
        console.type("noteText", "cron host rebooted");
        console.press(Qt::Key_Return);
        const auto isMarked = [&](const Plot::Mark& mark) {
            return mark.text == "cron host rebooted" && abs(mark.at - missed) < 1s;
        };
        QVERIFY(
            eventually([&] { return std::ranges::any_of(console.find<TrendChart>("strip")->plot().marks, isMarked); }));
        QVERIFY(eventually([&] { return laneOf(Span::Group::Events, lane::notes) != nullptr; }));

        // Only the last hour's runs are read, and the flow tells of the rest.
        console.click("last-1d");
        QVERIFY(eventually([&] {
            qint64 done = 0;
            for (const Timeline::Lane* mail = laneOf(Span::Group::Queues, "mail");
                 const LaneStep& step : mail != nullptr ? mail->steps : QList<LaneStep>())
                done += step.count;
            return done == 40 && view->picture().timeline.unknownFlow().value(0).length() > 12h;
        }));
        auto* grouping = console.find<QComboBox>("grouping");
        QCOMPARE(grouping->currentText(), "By worker");
        QTest::keyClick(grouping, Qt::Key_Down);
        QVERIFY(eventually([&] {
            const Timeline::Lane* task = laneOf(Span::Group::Tasks, "Digest");
            return task != nullptr && !task->rows.empty() && !task->steps.isEmpty();
        }));
    }

    void anEnginesTimersGoByStateAndOpenTheirDetail()
    {
        EngineFixture fixture(EngineFixture::System::Temporal, db::Engine::Sqlite);
        const EngineFixture::Run run{"order-7"};
        fixture.saveRun(run, EngineFixture::State::Running);
        fixture.addTimer(run, EngineFixture::Type::UserTimer, 5h);
        fixture.addTimer({"closed"}, EngineFixture::Type::Timeout, 9h);
        Console console({fixture.config()});
        console.expectText("orphansTile", "1");
        console.openTab("Timeline");
        auto* view = console.find<TimelineView>("timeline");
        const auto lineOf = [&](const QString& title) {
            const auto& lines = view->picture().lines;
            return std::ranges::find(lines, title, &Timeline::Line::title) - lines.begin();
        };
        QVERIFY(eventually([&] {
            return std::max(lineOf("Orphans over time"), lineOf("Orphan · 1")) < view->picture().lines.size() &&
                   view->range().length() > 9h;
        }));
        const TimelinePicture picture = view->picture();
        const auto shapes =
            shapesOf(picture.timeline, picture.lines.at(lineOf("Orphan · 1")), picture.scale(), picture.now);
        QCOMPARE(shapes.size(), 1);
        QVERIFY(abs(picture.scale().at(shapes.at(0).left) - picture.now - 9h) < 2h);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          {TimelinePicture::gutter + qRound(picture.scale().x(picture.now + 5h)),
                           picture.topOf(lineOf("Pending · 1")) + 12});
        console.expectText("timerDetail", "Workflow order-7, in shop · run " + run.id.toString(QUuid::WithoutBraces));
    }

    void anInstantThatWasNotWatchedSaysSo()
    {
        StagedFault incident;
        QTest::mouseClick(incident.view->viewport(), Qt::LeftButton, {},
                          incident.at(incident.viewState().present() - 6min));
        incident.console.openTab("Workers");
        QVERIFY(eventually([&] {
            return incident.console.find<LiveTable>("workers")->placeholder() == "Nothing is recorded of this instant.";
        }));
        incident.console.expectColumn("workers", 0, {});
    }
};

QS_SUITE(TimelineWindowTest)
#include "timeline_window_test.moc"
