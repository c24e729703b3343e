#include "views/page_history.h"
#include "model/domain/core/tr.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/page.h"
#include <QScopedValueRollback>

namespace qs {

PageHistory::PageHistory(QTabWidget& tabs)
    : QObject(&tabs), m_tabs(tabs), m_back(ui::button("←", "back", "link")),
      m_forward(ui::button("→", "forward", "link"))
{
    for (const auto& [button, name] : {std::pair(m_back, Tr::tr("Back")), {m_forward, Tr::tr("Forward")}}) {
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setFocusPolicy(Qt::NoFocus);
    }
    tabs.setCornerWidget(ui::widget(ui::row({m_back, m_forward}, 2)));
    connect(m_back, &QPushButton::clicked, this, &PageHistory::back);
    connect(m_forward, &QPushButton::clicked, this, &PageHistory::forward);
    connect(&tabs, &QTabWidget::currentChanged, this, [this](int index) {
        step([] {});
        m_shown = index;
    });
    showButtons();
}

QJsonObject PageHistory::here() const
{
    return {{"tab", m_shown}, {"page", qobject_cast<SourcePage*>(m_tabs.widget(m_shown))->place()}};
}

void PageHistory::goTo(const QJsonObject& place)
{
    const QScopedValueRollback travelling(m_travelling, true);
    auto* page = qobject_cast<SourcePage*>(m_tabs.widget(place["tab"].toInt(-1)));
    if (page == nullptr)
        return;
    page->goTo(place["page"].toObject());
    m_tabs.setCurrentWidget(page);
    page->takeFocus();
}

void PageHistory::step(const std::function<void()>& travel)
{
    constexpr qsizetype mostSteps = 100;
    if (!m_travelling) {
        m_behind = m_behind.mid(m_behind.size() < mostSteps ? 0 : 1) << here();
        m_ahead.clear();
    }
    const QScopedValueRollback travelling(m_travelling, true);
    travel();
    showButtons();
}

void PageHistory::move(QList<QJsonObject>& from, QList<QJsonObject>& to)
{
    if (from.isEmpty())
        return;
    to << here();
    goTo(from.takeLast());
    showButtons();
}

void PageHistory::showButtons()
{
    m_back->setEnabled(!m_behind.isEmpty());
    m_forward->setEnabled(!m_ahead.isEmpty());
}

} // namespace qs
