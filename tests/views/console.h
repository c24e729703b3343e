#pragma once

#include "app/window/local_runtime.h"
#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"
#include "views/kit/tables/live_table.h"
#include "views/main_window.h"

namespace qs::test {

/// The whole window, worked through real mouse and key events. Each of our item models gets a model tester.
class Console : public QObject {
public:
    /// Saves these sources, then starts as the program does; with a local runtime if given a place for its store.
    explicit Console(const QList<SourceConfig>& sources = {}, const QString& localStore = {});
    ~Console() override;
    Q_DISABLE_COPY_MOVE(Console)

    MainWindow& window() { return *m_window; }
    Workspace& workspace() { return *m_workspace; }
    LocalRuntime& runtime() { return *m_runtime; }
    TestClock& clock() { return *m_clock; }

    /// The visible widget of that name, in the open dialog if there is one; null if there is none.
    template <typename Widget = QWidget>
    Widget* peek(const QString& name)
    {
        for (Widget* widget : front()->findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    /// Waits for it to appear.
    template <typename Widget = QWidget>
    Widget* find(const QString& name)
    {
        require([&] { return peek<Widget>(name) != nullptr; }, name + " to appear");
        return peek<Widget>(name);
    }

    /// Waits until the button is enabled.
    void click(const QString& name);
    void type(const QString& name, const QString& text);
    /// Goes to whatever has the focus, as a real key does.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// In the file dialog that is open.
    void chooseFile(const QString& path);
    void openTab(const QString& title);
    /// The titles of those that the current source has.
    QStringList tabs();
    /// Waits for the row with that key. Column -1 is the last.
    void clickCell(const QString& table, const QString& key, int column);
    /// From the menu of the table's current row.
    void choose(const QString& table, const QStringList& path);
    /// By keyboard, once the text has a link with these words.
    void followLink(const QString& name, const QString& words);
    /// The first command that Ctrl+K finds by these words.
    void run(const QString& words);

    /// Waits until a label says this.
    void expectText(const QString& name, const QString& part);
    /// Waits until the table's cells in that column read so.
    void expectColumn(const QString& table, int column, const QStringList& texts);
    void waitForPolls(int count);

    static void require(const std::function<bool()>& condition, const QString& what);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* front() const;

    std::shared_ptr<TestClock> m_clock = std::make_shared<TestClock>();
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<LocalRuntime> m_runtime;
    std::unique_ptr<MainWindow> m_window;
};

/// Sends the events of a pointer that enters or leaves the table's rows.
void setPointerOver(const LiveTable& table, bool over);

/// With the left button.
void drag(QWidget* widget, const QPoint& from, const QPoint& to);

} // namespace qs::test
