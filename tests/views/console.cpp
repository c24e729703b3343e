#include "tests/views/console.h"
#include "views/kit/preferences.h"

#include "model/workspace/paths.h"
#include "model/workspace/sources/source_detection.h"
#include <QTabWidget>
#include <QTextBrowser>

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QContextMenuEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QTabBar>

namespace qs::test {

namespace {

/// Those rows offer no action yet.
bool showsOnlyWorkers(const Workspace& workspace)
{
    return std::ranges::any_of(workspace.monitors(),
                               [](const Monitor* each) { return each->firstWorkers() != nullptr; });
}

} // namespace

Console::Console(const QList<SourceConfig>& sources, const QString& localStore)
{
    QFile::remove(paths::savedSources());
    const SavedSources saved(paths::savedSources());
    for (const SourceConfig& config : sources)
        saved.save(config);
    qApp->installEventFilter(this);
    m_workspace = std::make_unique<Workspace>(
        Environment{openSource, {paths::journal(), paths::recordings()}, m_clock, 50ms}, saved);
    if (!localStore.isEmpty())
        m_runtime = std::make_unique<LocalRuntime>(*m_workspace, localStore, true);
    m_window = std::make_unique<MainWindow>(*m_workspace, m_runtime.get());
    // The offscreen platform's screen is smaller than any real one.
    if (!ui::preferences().contains(ui::preference::geometry))
        m_window->resize(1360, 820);
    m_window->show();
    require([this] { return m_window->isActiveWindow(); }, "the window to open");
}

Console::~Console()
{
    m_window.reset();
}

bool Console::eventFilter(QObject* watched, QEvent* event)
{
    if (const auto* view = event->type() == QEvent::Show ? qobject_cast<QAbstractItemView*>(watched) : nullptr) {
        if (auto* model = dynamic_cast<KeyedModel*>(view->model());
            model != nullptr && model->findChild<QAbstractItemModelTester*>() == nullptr)
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest, model);
    }
    return false;
}

void Console::require(const std::function<bool()>& condition, const QString& what)
{
    if (!eventually(condition))
        throw std::runtime_error("Waited in vain for " + what.toStdString());
}

QWidget* Console::front() const
{
    return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : m_window.get();
}

void Console::click(const QString& name)
{
    require([&] { return peek<QAbstractButton>(name) != nullptr && peek<QAbstractButton>(name)->isEnabled(); },
            name + " to be enabled");
    // A button that has only just appeared has no place yet.
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    auto* button = peek<QAbstractButton>(name);
    const bool box = qobject_cast<QCheckBox*>(button) != nullptr;
    QTest::mouseClick(button, Qt::LeftButton, {}, box ? QPoint(6, button->height() / 2) : button->rect().center());
}

void Console::type(const QString& name, const QString& text)
{
    auto* field = find<QLineEdit>(name);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
}

void Console::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // With no window manager, nothing gives the focus back when a dialog closes.
    front()->activateWindow();
    require([this] { return front()->isActiveWindow(); }, "the window to be active");
    QTest::keyClick(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : front(), key, modifiers);
}

void Console::chooseFile(const QString& path)
{
    // Pasted, since typing opens a list of completions that would take the Return.
    find<QLineEdit>("fileNameEdit")->setText(path);
    QTest::keyClick(find("fileNameEdit"), Qt::Key_Return);
}

void Console::openTab(const QString& title)
{
    QTabBar* bar = nullptr;
    int place = 0;
    // A job's pane shows its tabs only once it has read the job.
    require(
        [&] {
            for (QTabBar* each : front()->findChildren<QTabBar*>()) {
                for (place = 0; each->isVisible() && place < each->count(); ++place) {
                    if (each->tabText(place) == title && each->isTabVisible(place)) {
                        bar = each;
                        return true;
                    }
                }
            }
            return false;
        },
        "the tab " + title);
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(place).center());
}

QStringList Console::tabs()
{
    const auto* pages = find<QTabWidget>("pages");
    QStringList titles;
    for (int index = 0; index < pages->count(); ++index) {
        if (pages->isTabVisible(index))
            titles << pages->tabText(index);
    }
    return titles;
}

void Console::clickCell(const QString& table, const QString& key, int column)
{
    const auto* view = find<LiveTable>(table);
    const auto* model = dynamic_cast<KeyedModel*>(view->model());
    require([&] { return model->rowOf(key) >= 0 && !showsOnlyWorkers(*m_workspace); }, "the row " + key);
    const QModelIndex index = model->index(model->rowOf(key), column < 0 ? model->columnCount() + column : column);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    // What a selection shows is laid out before anyone could click it.
    QCoreApplication::processEvents();
}

void Console::choose(const QString& table, const QStringList& path)
{
    QContextMenuEvent request(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(find(table), &request);
    auto* const top = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QList<QAction*> actions = top->actions();
    for (const QString& text : path) {
        const auto found = std::ranges::find(actions, text, &QAction::text);
        if (found == actions.end())
            throw std::runtime_error("No entry " + text.toStdString());
        if (const QMenu* below = (*found)->menu())
            actions = below->actions();
        else
            (*found)->trigger();
    }
    top->close();
}

void Console::followLink(const QString& name, const QString& words)
{
    auto* text = find<QTextBrowser>(name);
    require([&] { return text->toPlainText().contains(words); }, words + " to appear");
    text->setFocus();
    text->moveCursor(QTextCursor::Start);
    for (int links = 0; text->textCursor().selectedText() != words; ++links) {
        if (links == 20)
            throw std::runtime_error("No link " + words.toStdString());
        QTest::keyClick(text, Qt::Key_Tab);
    }
    QTest::keyClick(text, Qt::Key_Return);
}

void Console::run(const QString& words)
{
    press(Qt::Key_K, Qt::ControlModifier);
    type("command", words);
    press(Qt::Key_Return);
}

void Console::expectText(const QString& name, const QString& part)
{
    const auto text = [&] { return peek<QLabel>(name) != nullptr ? peek<QLabel>(name)->text() : QString(); };
    if (!eventually([&] { return text().contains(part); }))
        throw std::runtime_error(QString("%1 says \"%2\", without \"%3\"").arg(name, text(), part).toStdString());
}

void Console::expectColumn(const QString& table, int column, const QStringList& texts)
{
    const QAbstractItemModel* model = find<QAbstractItemView>(table)->model();
    const auto shown = [&] {
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row)
            cells << model->index(row, column).data().toString();
        return cells;
    };
    if (!eventually([&] { return shown() == texts && !showsOnlyWorkers(*m_workspace); }))
        throw std::runtime_error(
            QString("%1 shows [%2], not [%3]").arg(table, shown().join(", "), texts.join(", ")).toStdString());
}

void Console::waitForPolls(int count)
{
    const QSignalSpy polls(m_workspace->monitors().first(), &Monitor::updated);
    require([&] { return polls.size() >= count; }, "polls");
}

void drag(QWidget* widget, const QPoint& from, const QPoint& to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &move);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

void setPointerOver(const LiveTable& table, bool over)
{
    QEnterEvent enter({5, 5}, {5, 5}, {5, 5});
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(table.viewport(), over ? &enter : &leave);
}

} // namespace qs::test
