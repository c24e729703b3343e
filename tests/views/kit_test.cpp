#include "tests/views/console.h"
#include "views/kit/charts/plot.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QScrollBar>

using namespace qs;
using namespace qs::test;

namespace {

struct Table {
    ItemModel<QString> model{std::identity(), {{"Name", 0, [](const QString& name) { return Cell{name}; }}}, nullptr};
    QAbstractItemModelTester tester{&model};
    LiveTable view{&model, "table", "Table"};

    QStringList keys() const
    {
        QStringList shown;
        for (int row = 0; row < model.rowCount(); ++row)
            shown << model.keyAt(row);
        return shown;
    }
};

QStringList numbered(int count)
{
    QStringList names;
    for (int number = 0; number < count; ++number)
        names << QString::number(number);
    return names;
}

} // namespace

class KitTest : public QObject {
    Q_OBJECT
private slots:
    void anyChangeOfRowsKeepsTheSelection()
    {
        Table table;
        table.model.setItems({"7"});
        table.view.selectKey("7");
        QRandomGenerator random(2026);
        for (int round = 0; round < 200; ++round) {
            QStringList wanted = numbered(12);
            std::ranges::shuffle(wanted, random);
            wanted.resize(random.bounded(13));
            table.model.setItems(wanted);
            QCOMPARE(table.view.selectedKeys(), QStringList{"7"});
            QStringList shown = table.keys();
            if (!wanted.contains("7"))
                shown.removeOne("7");
            QCOMPARE(shown, wanted);
        }
    }

    void rowsStayPutUnderThePointer()
    {
        Table table;
        table.model.setItems({"a", "b", "c"});
        setPointerOver(table.view, true);
        table.model.setItems({"new", "c", "b"});
        QCOMPARE(table.keys(), (QStringList{"a", "b", "c", "new"}));
        QVERIFY(table.model.items({"a"}).isEmpty());
        setPointerOver(table.view, false);
        QCOMPARE(table.keys(), (QStringList{"new", "c", "b"}));
    }

    void theScrollPositionFollowsItsRow()
    {
        Table table;
        table.model.setItems(numbered(100));
        table.view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&table.view));
        table.view.verticalScrollBar()->setValue(50);
        table.model.setItems(QStringList{"x", "y", "z"} + numbered(100).mid(10));
        QCoreApplication::processEvents();
        QCOMPARE(table.model.keyAt(table.view.rowAt(1)), "50");
    }

    void chartsKeepSpikesAndGapsWhenThinned()
    {
        const Instant start = parseInstant("2026-03-12T03:00:00Z");
        QMap<Instant, qint64> samples;
        for (int second = 0; second < 1800; ++second) {
            if (second < 600 || second > 900)
                samples.insert(start + std::chrono::seconds(second), second == 123 ? 999 : 1);
        }
        Plot plot{.range = {start, start + 30min}};
        plot.points = Plot::pointsOf(samples, plot.range, 75s);
        QVERIFY(plot.points.size() <= 600);
        QCOMPARE(plot.blanks(), (QList<TimeRange>{{start + 599s + 1ms, start + 901s}}));
        QCOMPARE(plot.pointAt(start + 123s)->values.first(), 999.0);
    }
};

QS_SUITE(KitTest)
#include "kit_test.moc"
