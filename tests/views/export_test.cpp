#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/packed.h"
#include "tests/views/console.h"
#include "views/source_view.h"
#include "views/timeline/timeline_view.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSignalSpy>
#include <QWindow>

using namespace qs;
using namespace qs::test;

namespace {

void drop(Console& console, const QString& path)
{
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent letGo({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(console.window().windowHandle(), &enter);
    QApplication::sendEvent(console.window().windowHandle(), &letGo);
}

void saveAs(Console& console, const QString& path)
{
    console.chooseFile(path);
    console.expectText("toastText", path);
}

QString verdictOn(const SourceViewState& viewState, const QString& host)
{
    for (const JudgedWorker& each : viewState.assessment()->workers) {
        if (each.worker.host == host)
            return idOf(each.verdict);
    }
    return "gone";
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aDrillsSnapshotReplaysKillVerdictAndEvictionInACleanHome()
    {
        const QString file = m_folder.filePath("drill.qscope");
        {
            Console console({}, m_folder.filePath("local.db"));
            console.click("firstDrill");
            console.expectColumn("sources", 0, {"Incidents", "Drill"});
            const Monitor* drill = console.workspace().monitors().last();
            QVERIFY(eventually([&] { return drill->assessment() && drill->assessment()->count(Verdict::Stale) == 2; }));
            console.openTab("Workers");
            console.click("evictStale");
            console.click("apply");
            console.expectText("toastText", "Evicted");
            console.openTab("Overview");
            console.expectText("workersTile", "1 of 1");
            console.click("exportSnapshot");
            console.expectText("contents", "error text are left out");
            QTest::keyClicks(console.find("note"), "two died");
            console.type("path", file);
            console.click("goOn");
            console.require([&] { return console.peek("exportDialog") == nullptr && QFile::exists(file); },
                            "the export");
        }
        QVERIFY(SerialExecutor::waitForAll(30s));
        QVERIFY(QDir(QDir::homePath()).removeRecursively());

        Console console;
        drop(console, file);
        console.expectColumn("sources", 1, {"", "snapshot · read-only"});
        console.expectText("origin", "Note: two died");
        QVERIFY(std::ranges::count(console.window().findChildren<QAction*>(), file, &QAction::text) == 1);
        console.openTab("Timeline");
        auto* view = console.find<TimelineView>("timeline");
        console.expectText("timelineFacts", "Watched since");
        const SourceViewState& viewState = console.window().currentView()->viewState();
        QStringList replayed;
        for (auto cursor = viewState.cursor();;) {
            const QSignalSpy travelled(&viewState, &SourceViewState::travelled);
            QTest::keyClick(view, Qt::Key_Period);
            if (std::exchange(cursor, viewState.cursor()) == viewState.cursor())
                break;
            QVERIFY(eventually([&] { return !travelled.isEmpty() && viewState.assessment(); }));
            replayed << verdictOn(viewState, "drill-2");
            if (!cursor)
                break;
        }
        replayed.removeDuplicates();
        replayed.removeAll("unknown");
        QCOMPARE(replayed, (QStringList{"alive", "stale", "gone"}));

        const QString page = m_folder.filePath("drill.html");
        console.click("exportSnapshot");
        saveAs(console, page);
        const QString events = QString(readFile(page)).section("Recorded events", 1).section("</table>", 0, 0);
        QVERIFY2(events.contains(QRegularExpression("drill-2.*last heard.*drill-2.*judged stale.*drill-2.*evicted by",
                                                    QRegularExpression::DotMatchesEverythingOption)),
                 qPrintable(events));
    }

    void theDialogExportsWhatIsTickedAndAsksBeforeReplacing()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        const QString id = fixture.addJob({.payload = "payload-marker"});
        Console console({configFor(fixture)});
        console.expectText("waitingTile", "1");
        const QString file = m_folder.filePath("shop.qscope");
        writeFile(file, "earlier");
        QTest::keyClick(&console.window(), Qt::Key_S, Qt::ControlModifier);
        console.click("includePayloads");
        console.expectText("contents", "Payloads and command arguments are included");
        console.type("path", file);
        console.click("goOn");
        console.expectText("problem", "exists");
        QCOMPARE(readFile(file), "earlier");
        console.click("goOn");
        console.expectText("toastText", "Wrote");
        console.click("toastOffer");
        console.expectText("origin", "A snapshot of shop");
        console.openTab("Jobs");
        console.clickCell("jobs", id, 1);
        console.openTab("Payload");
        QVERIFY(eventually([&] { return console.find("payload")->property("plainText") == "payload-marker"; }));
        QVERIFY(console.peek("toggleChanges") == nullptr);
    }

    void aLiveSourcesReportTakesOneDialog()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.addWorker("a", 10min);
        Console console({configFor(fixture)});
        console.expectText("workersTile", "0 of 1");
        console.run("save report");
        QTest::keyClicks(console.find("note"), "after the deploy");
        console.type("path", m_folder.filePath("live"));
        console.click("goOn");
        console.expectText("toastText", "live.html");
        const QString page = QString::fromUtf8(readFile(m_folder.filePath("live.html")));
        QS_CONTAINS(page, "1 worker is stale");
        QS_CONTAINS(page, "after the deploy");
    }

    void aBadFileIsRefusedWithoutJoiningTheSidebar()
    {
        Console console;
        writeFile(m_folder.filePath("bad.qscope"), "hello");
        drop(console, m_folder.filePath("bad.qscope"));
        console.expectText("toastText", "is not a QueueScope snapshot");
        QVERIFY(console.workspace().monitors().isEmpty());
    }

    void tablesAndSummariesLeaveAsPlainText()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.addWorker("a", 10min, "=1+1");
        fixture.addWorker("b", 10min, "<script>");
        Console console({configFor(fixture)});
        console.expectText("workersTile", "0 of 2");
        QTest::keyClick(&console.window(), Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        console.expectText("toastText", "clipboard");
        QS_CONTAINS(QApplication::clipboard()->text(), "- **Warning:** 2 workers are stale.");
        QS_CONTAINS(QApplication::clipboard()->text(), "\\<script\\>");

        console.openTab("Workers");
        auto* table = console.find<LiveTable>("workers");
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {20, 20}, table->mapToGlobal(QPoint(20, 20)));
        QApplication::sendEvent(table->viewport(), &rightClick);
        auto* menu = table->findChild<QMenu*>();
        const QList<QAction*> entries = menu->actions();
        QTest::mouseClick(
            menu, Qt::LeftButton, {},
            menu->actionGeometry(*std::ranges::find(entries, "&Export as CSV…", &QAction::text)).center());
        saveAs(console, m_folder.filePath("workers.csv"));
        const QByteArray csv = readFile(m_folder.filePath("workers.csv"));
        QVERIFY2(csv.startsWith("\xEF\xBB\xBFState,Host,PID,Last heard,Running,Why\r\nStale,<script>,"),
                 csv.constData());
        QS_CONTAINS(csv, "\r\nStale,'=1+1,");
    }

private:
    QTemporaryDir m_folder;
};

QS_SUITE(ExportTest)
#include "export_test.moc"
