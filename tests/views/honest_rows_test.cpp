#include "tests/support/cakephp_fixture.h"
#include "tests/views/console.h"

#include <QCursor>
#include <QPlainTextEdit>
#include <QWindow>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// Through the window system, so that Qt itself works out which widgets the pointer enters and leaves.
void movePointerTo(const QWidget* widget, const QPoint& point)
{
    QCursor::setPos(widget->mapToGlobal(point));
    QTest::mouseMove(widget->window()->windowHandle(), widget->mapTo(widget->window(), point));
}

SourceConfig withoutRests(QueueFixture& fixture)
{
    SourceConfig config = configFor(fixture);
    config.settings.set("query-budget", "100");
    return config;
}

Cell stateCell(const QAbstractItemView* view, int row = 0)
{
    return view->model()->index(row, 0).data(Cell::role).value<Cell>();
}

} // namespace

/// The window claims no more than it knows.
class HonestRowsTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QCursor::setPos(m_pointer); }

    void onlyADeletedJobIsGoneWhileNewerOnesFillThePage()
    {
        CakephpFixture fixture(Engine::Sqlite);
        const QString ending = fixture.addJob({.state = JobState::Pending});
        const QString deleted = fixture.addJob({.state = JobState::Pending});
        const QString failed = fixture.addJob({.state = JobState::Failed});
        Console console({withoutRests(fixture)});
        console.openTab("Jobs");
        console.expectColumn("jobs", 0, {"Failed", "Pending", "Pending"});
        const auto* table = console.find<LiveTable>("jobs");
        movePointerTo(table->viewport(), {40, 10});

        fixture.database().runScript(
            QString(
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)"
                " INSERT INTO queued_jobs (job_task, created) SELECT job_task, created FROM n, queued_jobs WHERE id = %1;"
                "DELETE FROM queued_jobs WHERE id = %2;"
                "UPDATE queued_jobs SET fetched = created, completed = created WHERE id = %1;")
                .arg(ending, deleted)
                .toUtf8());
        const QStringList newer(200, "Pending");
        console.expectColumn("jobs", 0, QStringList{"Failed", "Gone", "Done"} + newer);
        console.clickCell("jobs", failed, 1);
        QVERIFY(console.find("jobs-retry")->isEnabled());

        movePointerTo(console.find("pageStatus"), {5, 5});
        console.expectColumn("jobs", 0, QStringList{"Failed"} + newer);
        QCOMPARE(table->selectedKeys(), QStringList{failed});
    }

    void aWorkerThatLeavesTheFilterShowsItsNewState()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("late", 5min);
        Console console({withoutRests(fixture)});
        console.openTab("Workers");
        QTest::keyClicks(console.find("workerState"), "Stale");
        console.expectColumn("workers", 0, {"Stale"});
        movePointerTo(console.find<LiveTable>("workers")->viewport(), {40, 10});
        fixture.beat("late");
        console.expectColumn("workers", 0, {"Alive"});
        fixture.database().runScript("DELETE FROM queue_processes;");
        console.expectColumn("workers", 0, {"Gone"});
    }

    void aRowThatWasNotSoughtIsNotCalledGone()
    {
        const auto state = [](const QString&) { return Cell::of(TimerState::Pending); };
        ItemModel<QString> model{std::identity(), {{"State", 0, state}}, nullptr};
        model.setItems({"a"});
        model.setHeld(true);
        model.setItems({"b"});
        QCOMPARE(model.index(0, 0).data().toString(), "Not listed");
        model.setItems({"b"}, {.sought = {"a"}});
        QCOMPARE(model.index(0, 0).data().toString(), "Gone");
    }

    void aFailedJobWithoutTextIsNotSaidToHaveNoError()
    {
        CakephpFixture fixture(Engine::Sqlite);
        const QString failed = fixture.addJob({.state = JobState::Failed});
        fixture.database().runScript("UPDATE queued_jobs SET failure_message = NULL;");
        Console console({withoutRests(fixture)});
        console.openTab("Jobs");
        console.clickCell("jobs", failed, 1);
        console.openTab("Error");
        QTRY_COMPARE(console.find<QPlainTextEdit>("error")->placeholderText(),
                     "The source stores no error text for this job.");
    }

    void nothingIsGreenBesideAWorkerThatMayBeDead()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("quiet", 5min);
        fixture.addJob({.state = JobState::Running, .age = 5min, .worker = "quiet"});
        Console console({withoutRests(fixture)});
        console.expectColumn("overviewWorkers", 0, {"Busy"});
        QCOMPARE(stateCell(console.find<LiveTable>("overviewWorkers")).mark.value().tone, Tone::Warning);
        QVERIFY(stateCell(console.find<QAbstractItemView>("sources"), 1).mark.value().tone != Tone::Good);
        console.openTab("Queues");
        for (const char* table : {"queues", "tasks"})
            console.expectColumn(table, 0, {"Silent"});
    }

private:
    QPoint m_pointer = QCursor::pos();
};

QS_SUITE(HonestRowsTest)
#include "honest_rows_test.moc"
