#include "app/window/window_settings.h"
#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/views/console.h"
#include "views/dialogs/questions.h"
#include "views/kit/appearance/theme.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/parts.h"
#include "views/source_view.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QTreeWidget>

#include <QTabWidget>
#include <cmath>

using namespace qs;
using namespace qs::test;

namespace {

SourceConfig named(const QString& name, QueueFixture& fixture)
{
    SourceConfig config = configFor(fixture);
    config.name = name;
    return config;
}

void command(Console& console, const QString& words)
{
    Console::require([&] { return QApplication::activeModalWidget() == nullptr; }, "dialogs to close");
    console.window().activateWindow();
    Console::require([&] { return console.window().isActiveWindow(); }, "the window to be active");
    QTest::keyClick(&console.window(), Qt::Key_K, Qt::ControlModifier);
    console.type("command", words);
    QTest::keyClick(console.find("command"), Qt::Key_Return);
}

/// WCAG's relative luminance.
double luminance(const QColor& color)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(color.redF())) + (0.7152 * linear(color.greenF())) + (0.0722 * linear(color.blueF()));
}

/// What the keyboard can reach in there, but a screen reader could not name.
QStringList nameless(const QWidget& root)
{
    QStringList found;
    for (QWidget* widget : root.findChildren<QWidget*>()) {
        const bool reachable =
            widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
        const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
        // Qt takes a combo box's choice for its name.
        const bool isNamed = widget->inherits("QComboBox")
                                 ? !widget->accessibleName().isEmpty() || !face->relations(QAccessible::Label).isEmpty()
                                 : !face->text(QAccessible::Name).isEmpty();
        if (reachable && !isNamed)
            found << QString(widget->metaObject()->className()) + ' ' + widget->objectName();
    }
    return found;
}

} // namespace

class ComfortTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("TZ", "Asia/Tokyo");
        ::tzset();
    }

    void init()
    {
        ui::preferences().clear();
        m_shop = std::make_unique<CakephpFixture>(db::Engine::Sqlite);
        m_shop->addWorker("dead", 1h, "web-7");
        m_shop->addJob({});
    }

    void thePaletteFindsSourcesAndCommands()
    {
        CakephpFixture mail(db::Engine::Sqlite);
        Console console({named("shop", *m_shop), named("mail", mail)});
        Console::require([&] { return console.workspace().monitors().size() == 2; }, "both sources");
        command(console, "go MAIL");
        QS_CONTAINS(console.window().windowTitle(), "mail");
        command(console, "jobs view");
        QVERIFY(console.find("jobs") != nullptr);
        command(console, "no such thing");
        QTest::keyClick(console.find("command"), Qt::Key_Escape);
        command(console, "shortcuts");
        const auto* list = console.find<QTreeWidget>("commands");
        QCOMPARE(list->findItems("Ctrl+K", Qt::MatchExactly, 1).size(), 1);
    }

    void oneSwitchShowsAndReadsTimesInUtc()
    {
        Console console({named("shop", *m_shop)});
        const Instant noon = parseInstant("2026-03-12T12:00:00Z");
        console.expectText("clocks", "shown in Asia/Tokyo");
        QCOMPARE(ui::moment(noon), "2026-03-12 21:00:00");
        QCOMPARE(ask::pastInstant("2026-03-12 21:00:00", noon), noon);
        QTest::keyClick(&console.window(), Qt::Key_U, Qt::ControlModifier);
        console.expectText("clocks", "shown in UTC");
        QCOMPARE(ui::moment(noon), "2026-03-12 12:00:00");
        QCOMPARE(ask::pastInstant("2026-03-12 12:00:00", noon), noon);
    }

    void columnWidthsAreRemembered()
    {
        CakephpFixture mail(db::Engine::Sqlite);
        const QList<SourceConfig> sources{named("mail", mail), named("shop", *m_shop)};
        int width = 0;
        {
            const WindowSettings settings(paths::windowSettings());
            Console console(sources);
            Console::require([&] { return console.workspace().monitors().size() == 2; }, "both sources");
            command(console, "go shop");
            console.openTab("Workers");
            const QHeaderView* header = console.find<LiveTable>("workers")->horizontalHeader();
            width = header->sectionSize(0) + 40;
            const QPoint edge(header->sectionSize(0) - 1, 5);
            QTest::mousePress(header->viewport(), Qt::LeftButton, {}, edge);
            QTest::mouseMove(header->viewport(), edge + QPoint(40, 0));
            QTest::mouseRelease(header->viewport(), Qt::LeftButton, {}, edge + QPoint(40, 0));
            console.window().close();
        }
        ui::preferences().clear();
        const WindowSettings settings(paths::windowSettings());
        Console console(sources);
        console.clickCell("allSources", "shop", 1);
        console.openTab("Workers");
        QCOMPARE(console.find<LiveTable>("workers")->columnWidth(0), width);
    }

    void theColumnsAndTabsOfVersionOneKeepTheirMeaning()
    {
        writeFile(paths::windowSettings(), "version=1\n[column-widths]\nab\\queues\\3=150\nab\\queues\\7=90\n"
                                           "ab\\jobs\\3=44\n[places]\nab={\\\"tab\\\":7}\n");
        {
            const WindowSettings converted(paths::windowSettings());
        }
        const WindowSettings settings(paths::windowSettings());
        QCOMPARE(ui::preferences().value("column-widths/ab/queues/7").toInt(), 150);
        QCOMPARE(ui::preferences().value("column-widths/ab/queues/8").toInt(), 90);
        QVERIFY(!ui::preferences().contains("column-widths/ab/queues/3"));
        QCOMPARE(ui::preferences().value("column-widths/ab/jobs/7").toInt(), 44);
        QCOMPARE(ui::preferences().value("places/ab").toString(), R"({"tab":8})");
    }

    void storedWindowSettingsStillApply_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("version 1") << QUEUESCOPE_STORED "/window-v1.ini";
        QTest::newRow("version 2") << QUEUESCOPE_STORED "/window-v2.ini";
    }

    void storedWindowSettingsStillApply()
    {
        QFETCH(QString, file);
        writeFile(paths::windowSettings(), readFile(file));
        const WindowSettings settings(paths::windowSettings());
        CakephpFixture mail(db::Engine::Sqlite);
        Console console({named("mail", mail), named("shop", *m_shop)});
        console.clickCell("allSources", "shop", 1);
        console.openTab("Workers");
        QCOMPARE(console.find<LiveTable>("workers")->columnWidth(0), 171);
    }

    void unreadableSavedSourcesAreReportedAndLeftAlone()
    {
        Console console({named("shop", *m_shop)});
        Console::require([&] { return console.workspace().monitors().size() == 1; }, "the source");
        const QByteArray damaged = readFile(paths::savedSources()).chopped(10);
        writeFile(paths::savedSources(), damaged);
        console.expectText("toastText", "cannot be read");
        QCOMPARE(console.workspace().monitors().size(), 1);
        console.window().close();
        QCOMPARE(readFile(paths::savedSources()), damaged);
    }

    void eachCellCanBeCopied()
    {
        Console console({named("shop", *m_shop)});
        console.openTab("Workers");
        console.clickCell("workers", "dead", 0);
        auto* table = console.find<LiveTable>("workers");
        const QModelIndex cell = table->model()->index(0, 1);
        QContextMenuEvent request(QContextMenuEvent::Mouse, table->visualRect(cell).center(), {});
        QApplication::sendEvent(table->viewport(), &request);
        auto* menu = table->findChild<QMenu*>();
        QTest::keyClick(menu, Qt::Key_C);
        QTest::keyClick(menu->findChild<QMenu*>(), Qt::Key_L);
        QCOMPARE(QApplication::clipboard()->text(), cell.data().toString());
        QVERIFY(!cell.data().toString().isEmpty());
    }

    void sourcesAreExportedAndImportedAfterTheirAddressesWereShown()
    {
        const QString file = QDir::home().filePath("team.json");
        {
            Console console({named("shop", *m_shop)});
            command(console, "export sources");
            console.chooseFile(file);
            console.expectText("toastText", file);
        }
        Console console;
        command(console, "import");
        console.chooseFile(file);
        QS_CONTAINS(console.find<QListWidget>("listed")->item(0)->text(), m_shop->database().url());
        QVERIFY(console.workspace().monitors().isEmpty());
        console.click("goOn");
        Console::require([&] { return console.workspace().monitors().size() == 1; }, "the source");
        QVERIFY(!console.workspace().monitors().first()->config().policy.allowedAt);
    }

    void whatTheKeyboardReachesHasAName()
    {
        Console console({}, paths::localRuntime());
        QStringList found = nameless(console.window());
        console.runtime().show();
        console.expectText("workersTile", "1 of 1");
        for (int page = 0; page < console.find<QTabWidget>("pages")->count(); ++page) {
            console.window().currentView()->showPage(page);
            found << nameless(console.window());
        }
        const auto inspectDialog = [&] {
            Console::require([] { return QApplication::activeModalWidget() != nullptr; }, "a dialog");
            QWidget* dialog = QApplication::activeModalWidget();
            auto* tabs = dialog->findChild<QTabBar*>();
            for (int tab = 0; tab < (tabs != nullptr ? tabs->count() : 1); ++tab) {
                if (tabs != nullptr)
                    tabs->setCurrentIndex(tab);
                found << nameless(*dialog);
            }
            dialog->close();
        };
        for (const char* words : {"add source", "export snapshot", "shortcuts", "find a command"}) {
            command(console, words);
            inspectDialog();
        }
        for (const auto& [tab, button] :
             {std::pair("Jobs", "enqueue"), {"Schedules", "newSchedule"}, {"Workflows", "startWorkflow"}}) {
            console.openTab(tab);
            console.click(button);
            inspectDialog();
        }
        found.removeDuplicates();
        QCOMPARE(found.join(", "), "");
    }

    void textStandsOutFromItsGroundInBothThemes()
    {
        QList<std::pair<QString, QString>> pairs{{"onFill", "dangerFill"},   {"onFill", "primaryFill"},
                                                 {"warning", "warningTint"}, {"critical", "criticalTint"},
                                                 {"text", "neutralTint"},    {"text", "warningTint"}};
        for (const char* colourRole : {"text", "muted", "accent", "critical", "warning", "good"}) {
            for (const char* ground : {"window", "sidebar", "card", "selection", "hover"})
                pairs << std::pair<QString, QString>(colourRole, ground);
        }
        QStringList faint;
        for (const theme::Mode mode : {theme::Mode::Dark, theme::Mode::Light}) {
            theme::apply(mode);
            for (const auto& [colourRole, ground] : std::as_const(pairs)) {
                const auto [dark, light] =
                    std::minmax({luminance(theme::color(colourRole)), luminance(theme::color(ground))});
                if ((light + 0.05) / (dark + 0.05) < 4.5)
                    faint << theme::color(colourRole).name() + " on " + ground;
            }
        }
        QCOMPARE(faint.join(", "), "");
    }

private:
    std::unique_ptr<CakephpFixture> m_shop;
};

QS_SUITE(ComfortTest)
#include "comfort_test.moc"
