#include "model/workspace/paths.h"
#include "tests/support/command_line.h"
#include "tests/views/console.h"
#include "views/kit/preferences.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace qs;
using namespace qs::test;

namespace {

void choose(Console& console, const char* menuItem)
{
    console.window().findChild<QAction*>(menuItem)->trigger();
}

void applyPlan(Console& console, const QString& outcome)
{
    console.click("apply");
    console.expectText("toastText", outcome);
}

} // namespace

class RuntimeWindowTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        m_store = m_folder.filePath(QTest::currentTestFunction());
        ui::preferences().clear();
    }

    void jobsAndSchedulesAreMadeInTheLocalRuntimeThroughTheGuard()
    {
        Console console({}, m_store);
        choose(console, "openLocalRuntime");
        console.expectText("workersTile", "1 of 1");

        console.openTab("Jobs");
        console.click("enqueue");
        console.type("target", "echo");
        QTest::keyClicks(console.find("text"), "two words");
        console.click("goOn");
        QVERIFY(!console.find("apply")->isEnabled());
        console.click("allowChanges");
        applyPlan(console, "Enqueued");
        console.expectColumn("jobs", 0, {"Done"});
        console.clickCell("jobs", "1", 1);
        console.openTab("Output");
        QVERIFY(eventually([&] { return console.find<QPlainTextEdit>("output")->toPlainText() == "two words\n"; }));

        console.openTab("Schedules");
        console.click("newSchedule");
        console.type("name", "nightly");
        console.type("when", "61 2 1 1 *");
        console.expectText("nextTimes", "minute");
        console.type("when", "30 2 1 1 *");
        QCOMPARE(console.find<QLabel>("nextTimes")->text().count("-01-01 "), 5);
        console.type("target", "true");
        console.click("goOn");
        applyPlan(console, "Saved");
        console.clickCell("schedules", "nightly", 1);
        console.click("runSchedule");
        applyPlan(console, "Started");
        QVERIFY(eventually([&] { return ctlJson({"schedule", "history", m_store})[0]["state"] == "done"; }));
        console.click("pauseSchedule");
        applyPlan(console, "Paused");
        console.expectColumn("schedules", 0, {"Paused"});
        console.click("editSchedule");
        console.type("when", "0 3 1 1 *");
        console.click("goOn");
        applyPlan(console, "Saved");
        console.expectText("scheduleDetail", "0 3 1 1 *");
        console.click("deleteSchedule");
        applyPlan(console, "Deleted");
        console.click("toastOffer");
        applyPlan(console, "Undid");
        QCOMPARE(ctlJson({"schedule", "list", m_store})[0]["state"].toString(), "paused");
        QCOMPARE(ctlJson({"journal", m_store}).array().size(), 7);
    }

    void aWorkflowIsStartedFollowedAndClosedWithNoJson()
    {
        Console console({}, m_store);
        console.find("firstAddress");
        // Work in its store is what makes the local runtime appear.
        mustRun("queuescopectl",
                {"workflow", "start", m_store, "broken", "--timeout", "1h", "--retries", "0", "--", "false"});
        console.expectText("workersTile", "1 of 1");
        console.openTab("Workflows");
        console.click("startWorkflow");
        console.type("name", "order-17");
        console.click("addWaitStep");
        console.type("wait", "soon\r");
        console.expectText("problem", "soon");
        console.type("wait", "10m\r");
        for (const char* program : {"true", "date"}) {
            console.click("addJobStep");
            console.type("target", QString(program) + '\r');
        }
        console.click("moveStepUp");
        console.click("moveStepUp");
        console.click("goOn");
        console.expectText("happens", "Run date → Wait 10 min → Run true");
        console.click("allowChanges");
        applyPlan(console, "Started order-17");
        console.expectColumn("runs", 0, {"Still open", "Failed"});
        console.expectColumn("runSteps", 0, {"Done", "Waiting", "To come", "Pending", "Pending"});
        console.expectColumn("runSteps", 2, {"#2", "", "", "", ""});

        console.click("closeWorkflow");
        console.expectText("worst", "cannot be undone");
        applyPlan(console, "Closed order-17");
        console.expectColumn("runs", 0, {"Closed", "Failed"});
        QCOMPARE(ctlJson({"workflow", "list", m_store})[0]["state"].toString(), "closed");
        console.clickCell("runs", "1", 1);
        console.expectColumn("runSteps", 2, {"#1", ""});
    }

    void theLocalWorkersStopAndStartAndQuittingAsksFirst()
    {
        {
            Console console({}, m_store);
            choose(console, "openLocalRuntime");
            console.expectText("workersTile", "1 of 1");
            choose(console, "stopWorkers");
            console.expectText("workersTile", "0 of 0");
            mustRun("queuescopectl", {"enqueue", m_store, "--", "sleep", "3600"});
            QVERIFY(eventually([&] { return console.window().findChild<QAction*>("startWorkers")->isEnabled(); }));
            choose(console, "startWorkers");
            QVERIFY(eventually([&] { return console.runtime().runningJobs() == 1; }));

            QVERIFY(!console.window().close());
            console.click("cancel");
            QVERIFY(!console.window().close());
            console.click("quitNow");
            QVERIFY(!console.window().isVisible());
        }
        QVERIFY(eventually([&] { return ctlJson({"jobs", m_store})[0]["state"] == "pending"; }));
    }

    void theDrillStagesItsIncidentsAndEachCanBeCured()
    {
        Console console({}, m_store);
        console.click("firstDrill");
        console.expectText("drillIncidents", "Staged");
        QCOMPARE(console.workspace().monitors().size(), 1);
        const Monitor* drill = console.workspace().monitors().last();
        const auto finds = [&](const QStringList& kinds) {
            const QStringList found = drill->assessment() ? kindsOf(drill->assessment()->findings) : QStringList();
            return std::ranges::count_if(kinds, [&](const QString& kind) { return found.contains(kind); });
        };
        const QStringList incidents{"stale-workers", "stuck-jobs",     "orphan-timers",    "slow-reducer",
                                    "held-jobs",     "unclaimed-jobs", "schedules-overdue"};
        QVERIFY(eventually(
            [&] { return finds(incidents) == incidents.size() && drill->assessment()->count(Verdict::Stale) == 2; }));

        console.expectText("consequence", "1 job is stuck");

        console.openTab("Queues");
        console.expectColumn("queues", 1, {"invoices", "reports", "default"});
        console.clickCell("queues", "/invoices", 1);
        console.expectText("adviceCommand", "--queue invoices");
        console.click("copyCommand");
        QS_CONTAINS(QApplication::clipboard()->text(), "queuescopectl worker " + drill->config().address.database);
        console.clickCell("queues", "/reports", 1);
        console.expectText("step0", "the lock account-5512");
        QS_CONTAINS(console.find<QPushButton>("stepLink2")->text(), "on drill-3");
        console.click("findingShow");
        console.expectColumn("jobs", 1, {"6", "4", "2"});
        console.clickCell("jobs", "4", 1);
        console.click("why");
        QS_CONTAINS(console.find<QPushButton>("stepLink2")->text(), "held by sleep #1");
        QCOMPARE(console.find<QPushButton>("whyRemedy")->text(), "Release 1 job…");
        console.openTab("Workers");
        console.click("evictStale");
        applyPlan(console, "1 job is still claimed");
        QVERIFY(eventually([&] { return finds({"stale-workers"}) == 0; }));
        console.openTab("Overview");
        console.click("moreFindings");

        const QList<std::pair<QString, QString>> cures{{"stuck-jobs", "Released sleep #1"},
                                                       {"orphan-timers", "Deleted 24 timers"},
                                                       {"slow-reducer", "Paused rebuild-totals"}};

        for (const auto& [kind, outcome] : cures) {
            QTest::mouseClick(console.find(kind)->findChild<QWidget*>("findingRemedy"), Qt::LeftButton);
            applyPlan(console, outcome);
            QVERIFY(eventually([&] { return finds({kind}) == 0; }));
        }

        console.expectText("drillNext", "invoices");
        QTest::mouseClick(console.find("unclaimed-jobs")->findChild<QWidget*>("findingShow"), Qt::LeftButton);
        console.expectColumn("jobs", 0, {"Pending", "Pending", "Pending"});
        console.press(Qt::Key_A, Qt::ControlModifier);
        console.click("jobs-cancel");
        applyPlan(console, "Cancelled");
        console.expectText("drillNext", "send-digest");
        console.openTab("Schedules");
        console.clickCell("schedules", "send-digest", 1);
        console.choose("schedules", {"Pause…"});
        applyPlan(console, "Paused send-digest");
        console.expectText("drillNext", "All are cured");
        QVERIFY(eventually([&] { return finds({"held-jobs"}) == 0; }));
        const QString scratch = drill->config().address.database;
        choose(console, "removeSource");
        console.click("goOn");
        QVERIFY(eventually([&] { return !QFile::exists(scratch); }));
    }

private:
    QTemporaryDir m_folder;
    QString m_store;
};

QS_SUITE(RuntimeWindowTest)
#include "runtime_window_test.moc"
