#include "tests/support/bad_deploy.h"
#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"
#include "tests/views/console.h"
#include "views/kit/charts/trend_chart.h"
#include "views/source_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLabel>

using namespace qs;
using namespace qs::test;

namespace {

void expectEvent(Console& console, const QString& part)
{
    Console::require(
        [&] {
            return std::ranges::any_of(console.window().findChildren<QLabel*>("incidentEvent"),
                                       [&](const QLabel* each) { return each->text().contains(part); });
        },
        "the event " + part);
}

QString firstKeyOf(Console& console, const QString& table)
{
    return static_cast<const KeyedModel*>(console.find<LiveTable>(table)->model())->keyAt(0);
}

} // namespace

class IncidentsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void lastNightsIncidentIsNotedRetriedAndHandedOver()
    {
        BadDeploy queue;
        SourceConfig config = configFor(queue);
        // On a busy machine, the budget would put off a second count for minutes.
        config.settings.set(setting::queryBudget, "100");
        Console console({config});
        console.find("pages");
        console.press(Qt::Key_I, Qt::ControlModifier);
        console.expectText("incidentToll", "120 jobs failed");
        console.expectText("incidentSeen", "worked out afterwards");
        console.expectColumn("incidentCauses", 4, {"Retry 60…", "Retry 40…", "Retry 20…"});

        console.press(Qt::Key_M, Qt::ControlModifier);
        console.find("noteText");
        console.click("cancel");
        console.click("incidentNote");
        console.click("goOn");
        console.expectText("problem", "empty");
        console.type("noteText", "rolled back");
        console.click("goOn");
        expectEvent(console, "Note: “rolled back”");
        QCOMPARE(console.find<TrendChart>("incidentChart")->plot().marks.value(0).text, "rolled back");

        console.clickCell("incidentCauses", firstKeyOf(console, "incidentCauses"), -1);
        console.expectText("title", "Retry 60 jobs");
        console.click("apply");
        console.expectText("toastText", "Retried 60 jobs");
        queue.finishRetries();
        console.expectText("incidentToll", "60 have recovered, and 60 still need a retry");
        console.click("incidentSummary");
        QS_CONTAINS(QApplication::clipboard()->text(), "60 jobs still need a retry");
        console.click("incidentReceipt");
        QVERIFY(eventually([&] { return console.find<LiveTable>("receipts")->selectedKeys().size() == 1; }));

        console.press(Qt::Key_I, Qt::ControlModifier);
        console.click("incidentSnapshot");
        console.type("path", QDir::home().filePath("night.qscope"));
        console.click("goOn");
        console.expectText("toastText", "Wrote");
        console.click("toastOffer");
        console.expectText("origin", "A snapshot of shop");
        console.openTab("Failures");
        console.expectColumn("failures", 1, {"GatewayError", "ENOENT"});

        console.press(Qt::Key_I, Qt::ControlModifier);
        console.expectColumn("incidents", 7, {"60", "60"});
        const QString id = firstKeyOf(console, "incidents").section('/', 1);
        console.clickCell("incidents", "night/" + id, 1);
        const QAbstractItemModel* causes = console.find<LiveTable>("incidentCauses")->model();
        QVERIFY(eventually([&] { return causes->index(1, 4).data() == "40 still failed"; }));
        QCOMPARE(causes->index(1, 0).data(), "GatewayError");
        QVERIFY(console.peek("incidentNote") == nullptr);

        console.press(Qt::Key_0, Qt::ControlModifier);
        console.clickCell("endedIncidents", "shop/" + id, 1);
        console.find("incidentNote");
    }

    void failuresKeepToARangeOfTimeAlsoWhenLookingBack()
    {
        BadDeploy queue;
        Console console({configFor(queue)});
        console.openTab("Failures");
        console.expectColumn("failures", 3, {"60", "40", "20"});
        const auto failedAt = [&](int job) {
            return parseInstant(queue.database()
                                    .run("SELECT fetched FROM queued_jobs WHERE id = " + QString::number(job))
                                    .scalar()
                                    .toString()
                                    .replace(' ', 'T') +
                                'Z');
        };
        SourceView& view = *console.window().currentView();
        view.follow(to::Failures{.from = failedAt(931)});
        console.expectColumn("failures", 3, {"45", "30", "15"});
        view.viewState().setCursor(failedAt(961));
        console.expectColumn("failures", 3, {"15", "10", "5"});
        console.expectText("failureCount", "had failed by then");
        QVERIFY(!console.find("retryGroup")->isEnabled());
    }
};

QS_SUITE(IncidentsWindowTest)

#include "incidents_window_test.moc"
