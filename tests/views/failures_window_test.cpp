#include "tests/support/cakephp_fixture.h"
#include "tests/support/suite.h"
#include "tests/views/console.h"
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace qs;
using namespace qs::test;

using db::Engine;

class FailuresWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_queue = std::make_unique<CakephpFixture>(Engine::Sqlite);
        for (int number = 1; number <= 18; ++number)
            m_queue->addJob({.state = JobState::Failed,
                             .queue = number <= 15 ? "pay" : "mail",
                             .payload = "{\"order\":{\"lines\":[7]}}"});
        m_queue->database().run(
            "UPDATE queued_jobs SET failure_message = CASE job_group WHEN 'pay' THEN 'No order 90' || id ELSE '<b>Disk full</b>' END");
    }

    void aGroupIsTriedFirstAndThenRetried()
    {
        Console console({configFor(*m_queue)});
        console.openTab("Failures");
        console.expectColumn("failures", 3, {"15", "3"});
        QVERIFY(
            eventually([&] { return console.find<QPlainTextEdit>("sampleError")->toPlainText() == "No order 9015"; }));
        console.click("copyGroup");
        QS_CONTAINS(QGuiApplication::clipboard()->text(), "15 gave up");

        console.click("retryGroup");
        console.expectText("happens", "15 jobs of the task Export in the queue pay");
        console.expectText("happens", "The errors are like this one: No order 90");
        console.expectText("worst", "does that part again");
        console.click("showRows");
        QCOMPARE(console.find<LiveTable>("planRows")->model()->rowCount(), 15);
        console.click("tryFirst");
        console.expectText("trial", "10 not ended");
        QCOMPARE(console.find<LiveTable>("planRows")->model()->rowCount(), 5);
        QCOMPARE(failed(), "8");
        m_queue->database().run("UPDATE queued_jobs SET completed = created WHERE failure_message IS NULL");
        console.expectText("trial", "10 done");
        console.click("apply");
        console.expectText("toastText", "Retried 5 jobs");
        QCOMPARE(failed(), "3");
    }

    void aGroupAndAFilterTellWhatTheirJobsHaveInCommon()
    {
        for (int number = 1; number <= 30; ++number)
            m_queue->addJob({.state = JobState::Done, .queue = "pay", .payload = R"({"order":{"lines":[8]}})"});
        Console console({configFor(*m_queue)});
        console.openTab("Failures");
        console.expectColumn("failures", 3, {"15", "3"});
        console.click("compareGroup");
        console.expectText("answer", "100% of them have order.lines.0 = 7, against 0% of the others.");
        console.expectText("notes", "15 jobs, against 30");
        console.click("close");
        console.click("showGroupJobs");
        console.click("compareJobs");
        console.expectText("answer", "order.lines.0 = 7");
    }

    void aSpreadRetryKeepsWhatWasTakenOut()
    {
        Console console({configFor(*m_queue)});
        console.openTab("Failures");
        console.click("retryGroup");
        console.click("showRows");
        console.clickCell("planRows", "15", 0);
        QTest::keyClick(console.find("spread"), Qt::Key_End);
        console.expectText("title", "Retry 14 jobs");
        console.click("apply");
        console.expectText("toastText", "Retried 14 jobs");
        QCOMPARE(m_queue->database().runScript("SELECT COUNT(DISTINCT notbefore) FROM queued_jobs WHERE id <= 5;"),
                 "5");
    }

    void aGroupLeadsToItsJobsAndAllThatMatchGo()
    {
        Console console({configFor(*m_queue)});
        console.openTab("Failures");
        console.expectColumn("failures", 3, {"15", "3"});
        QTest::keyClick(console.find("failures"), Qt::Key_Down);
        console.click("showGroupJobs");
        console.expectColumn("jobs", 1, {"18", "17", "16"});
        console.clickCell("jobs", "17", 1);
        console.expectColumn("jobs", 3, QStringList(3, "order.lines: 7"));
        for (QAction* entry : console.find<QPushButton>("bulk")->menu()->actions()) {
            if (entry->text() == "Delete the jobs that match…")
                entry->trigger();
        }
        console.click("apply");
        console.expectText("toastText", "Deleted");
        QCOMPARE(failed(), "15");
    }

    void aFigureLeadsToTheJobsThatItCounts()
    {
        m_queue->addJob({});
        Console console({configFor(*m_queue)});
        console.expectText("waitingTile", "1");
        QTest::mouseClick(console.find("waitingTile"), Qt::LeftButton);
        console.expectColumn("jobs", 1, {"19"});
        QCOMPARE(console.find<QPushButton>("chip0")->text(), "Pending ✕");
    }

    void aSearchGoesOnToTheOldestJob()
    {
        m_queue->addFinishedJobs(12'000);
        Console console({configFor(*m_queue)});
        console.openTab("Jobs");
        console.type("search", "disk full");
        console.expectColumn("jobs", 1, {"18", "17", "16"});
    }

private:
    QString failed()
    {
        return m_queue->database().runScript("SELECT COUNT(*) FROM queued_jobs WHERE failure_message IS NOT NULL;");
    }

    std::unique_ptr<CakephpFixture> m_queue;
};

QS_SUITE(FailuresWindowTest)

#include "failures_window_test.moc"
