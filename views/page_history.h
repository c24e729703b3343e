#pragma once

#include <QJsonObject>
#include <QList>
#include <QPushButton>
#include <QTabWidget>

namespace qs {

/// Back and Forward among the tabs of one source, each with its filters and its selection.
class PageHistory : public QObject {
public:
    /// Puts its two buttons beside the tabs, which must all be `SourcePage`s.
    explicit PageHistory(QTabWidget& tabs);

    QJsonObject here() const;
    /// Without a step in the history.
    void goTo(const QJsonObject& place);
    /// Notes where we are, and then lets `travel` change the tab and its filters.
    void step(const std::function<void()>& travel);
    void back() { move(m_behind, m_ahead); }
    void forward() { move(m_ahead, m_behind); }

private:
    void move(QList<QJsonObject>& from, QList<QJsonObject>& to);
    void showButtons();

    QTabWidget& m_tabs;
    QPushButton* m_back;
    QPushButton* m_forward;
    QList<QJsonObject> m_behind;
    QList<QJsonObject> m_ahead;
    /// Updated after the tabs' own index, so that it tells which tab was just left.
    int m_shown = 0;
    bool m_travelling = false;
};

} // namespace qs
