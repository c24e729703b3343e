#include "app/language.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/engine_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/spacetime_stand_in.h"
#include "tests/views/console.h"
#include "views/kit/widgets/elided_label.h"
#include "views/source_view.h"

#include "model/domain/core/tr.h"
#include "views/kit/widgets/link_button.h"
#include "views/pages/page.h"
#include <QApplication>
#include <QHeaderView>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>

using namespace qs;
using namespace qs::test;

/// Every page, in every state, in both languages: nothing is cut, nothing grows, and nothing is left unpainted.
class LayoutTest : public QObject {
    Q_OBJECT
private slots:
    void everyPageFits_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QSize>("size");
        // A translation cannot be taken out again, so English comes first.
        for (const char* code : {"en", "de"}) {
            for (const QSize size : {QSize(1280, 690), QSize(960, 1000)})
                QTest::addRow("%s-%d", code, size.width()) << code << size;
        }
    }

    void everyPageFits()
    {
        QFETCH(const QString, code);
        QFETCH(const QSize, size);
        language::use(code);
        QCOMPARE((faultsOfAQueue(size) + faultsOfAWorkflowEngine(size) + faultsOfAScheduler(size)).join('\n'), "");
    }

private:
    static QString longName() { return QString("A-rather-long-name-").repeated(5).left(80); }

    static QStringList faultsOfAQueue(QSize size)
    {
        Server server(db::Engine::Postgres);
        CakephpFixture shop(server);
        qputenv("PGPASSWORD", password);
        server.setFrozen(true);
        Console console({configFor(shop)});
        console.window().resize(size);
        Console::require([&] { return console.window().currentView() != nullptr; }, "the source");
        SourceViewState& view = console.window().currentView()->viewState();
        QStringList faults = faultsOf(console, size, "loading");
        server.setFrozen(false);
        Console::require([&] { return view.isLive(); }, "a reading");
        faults << faultsOf(console, size, "empty");

        const QString name = longName();
        shop.addWorker("dead", 10min, name);
        for (const JobState state : {JobState::Failed, JobState::Pending, JobState::Scheduled})
            shop.addJob({.state = state, .task = name, .age = 2h, .queue = name});
        console.clock().advance(1min);
        Console::require([&] { return view.assessment()->findings.size() > 1; }, "findings");
        faults << faultsOf(console, size, "filled");
        view.setCursor(view.now() - 1s);
        faults << faultsOf(console, size, "looking back");
        view.setCursor({});

        server.stop();
        Console::require([&] { return view.monitor().error().has_value(); }, "the error");
        faults << faultsOf(console, size, "outdated, with an error");
        return faults + sharedKeys(console.window());
    }

    static QStringList faultsOfAWorkflowEngine(QSize size)
    {
        EngineFixture fixture(EngineFixture::System::Temporal, db::Engine::Sqlite);
        const EngineFixture::Run open{longName(), 2};
        fixture.saveRun(open, EngineFixture::State::Running);
        fixture.addTimer(open, EngineFixture::Type::Timeout, 100h);
        fixture.addTimer({longName(), 1}, EngineFixture::Type::Timeout, 100h);
        Console console({fixture.config()});
        console.window().resize(size);
        console.expectText("orphansTile", "1");
        QTest::keyClick(console.find("worstBy"), Qt::Key_End);
        console.click("busiestRun0");
        Console::require([&] { return console.find<LiveTable>("timers")->model()->rowCount() > 0; }, "the timers");
        return faultsOf(console, size, "workflow engine");
    }

    static QStringList faultsOfAScheduler(QSize size)
    {
        SpacetimeStandIn server;
        server->addInterval("tick", "1", 200ms);
        server->addOneShot("mail", "5", Clock().now() + 1h, longName());
        qputenv("SPACETIMEDB_TOKEN", SpacetimeStandIn::ownerToken);
        Console console({server.config({})});
        console.window().resize(size);
        console.expectText("clientsTile", "1");
        return faultsOf(console, size, "scheduler");
    }

    static bool isClipped(const QWidget* widget)
    {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label != nullptr && label->wordWrap())
            return !label->text().isEmpty() && label->height() < label->heightForWidth(label->width());
        const bool showsText =
            (qobject_cast<const QPushButton*>(widget) != nullptr &&
             dynamic_cast<const LinkButton*>(widget) == nullptr) ||
            (qobject_cast<const QLabel*>(widget) != nullptr && dynamic_cast<const ElidedLabel*>(widget) == nullptr);
        return showsText && widget->width() < widget->sizeHint().width();
    }

    /// With Alt, a letter must reach one thing, also while the buttons that come and go are shown.
    static QStringList sharedKeys(const MainWindow& window)
    {
        QStringList everywhere{Tr::tr("&Undo…"), Tr::tr("Release %Ln {j&ob|j&obs}…", nullptr, 2)};
        for (const QAction* menu : window.menuBar()->actions())
            everywhere << menu->text();
        everywhere << Tr::tr("&Runtime");
        QStringList faults;
        for (const SourcePage* page : window.findChildren<SourcePage*>()) {
            QStringList texts = everywhere;
            for (const QPushButton* button : page->findChildren<QPushButton*>())
                texts << button->text();
            QMap<QKeySequence, QStringList> byKey;
            for (const QString& text : std::as_const(texts))
                byKey[QKeySequence::mnemonic(text)] << text;
            byKey.remove({});
            for (const QStringList& sharing : std::as_const(byKey)) {
                if (sharing.size() > 1)
                    faults << "One key: " + sharing.join(", ");
            }
        }
        return faults;
    }

    static QStringList faultsOf(Console& console, QSize size, const QString& state)
    {
        QStringList faults;
        MainWindow& window = console.window();
        const auto* tabs = console.find<QTabWidget>("pages");
        for (int page = 0; page < tabs->count(); ++page) {
            if (!tabs->isTabVisible(page))
                continue;
            window.currentView()->showPage(page);
            for (LiveTable* table : tabs->currentWidget()->findChildren<LiveTable*>())
                table->enter();
            const QString where = state + ", " + tabs->tabText(page) + ": ";
            const auto clipped = [&] {
                QStringList texts;
                for (const QWidget* each : window.findChildren<QWidget*>()) {
                    if (each->isVisible() && isClipped(each))
                        texts << where + each->property("text").toString().left(60);
                }
                for (const LiveTable* table : tabs->currentWidget()->findChildren<LiveTable*>()) {
                    if (table->isVisible() && table->horizontalHeader()->length() > table->viewport()->width())
                        texts << where + "the table " + table->objectName() + " is too wide";
                }
                return texts;
            };
            const auto isPainted = [&] {
                const QImage shown =
                    window.screen()->grabWindow(window.winId()).toImage().convertToFormat(QImage::Format_RGB32);
                return shown == window.grab().toImage().convertToFormat(QImage::Format_RGB32);
            };
            QApplication::processEvents();
            // Layouts settle over a few turns of the event loop.
            if (!QTest::qWaitFor([&] { return clipped().isEmpty() && isPainted(); }, 3000))
                faults << (clipped().isEmpty() ? QStringList{where + "a full repaint changes it"} : clipped());
            if (window.size() != size)
                faults << where + "the window has grown";
        }
        return faults;
    }
};

QS_SUITE(LayoutTest)
#include "layout_test.moc"
