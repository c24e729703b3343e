#include "views/pages/findings/finding_list.h"

#include "model/domain/core/tr.h"
#include "views/kit/widgets/parts.h"
#include <QHoverEvent>
#include <QScrollArea>
#include <QTimer>

namespace qs {
namespace {

constexpr qsizetype shownAtFirst = 4;
constexpr qsizetype shownAtMost = 50;

Finding resolved(const Finding& former)
{
    if (former.severity == Severity::Fine)
        return former.kind.isEmpty() ? Finding{.severity = Severity::Fine, .title = Tr::tr("No longer found")} : former;
    return {.kind = former.kind,
            .subject = former.subject,
            .severity = Severity::Fine,
            .title = Tr::tr("No longer found"),
            .evidence = former.title};
}

} // namespace

FindingList::FindingList(SourcePage& page)
    : m_page(page), m_layout(ui::column({}, 8)), m_more(ui::button({}, "moreFindings", "link"))
{
    setLayout(m_layout);
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy = m_more->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_more->setSizePolicy(policy);
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_expanded = !m_expanded;
        emit expandedChanged();
    });
}

bool FindingList::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        m_restingPointer = QCursor::pos();
    else if (event->type() == QEvent::HoverMove &&
             mapToGlobal(static_cast<QHoverEvent*>(event)->position().toPoint()) != m_restingPointer)
        m_restingPointer.reset();
    return QWidget::event(event);
}

void FindingList::setCardCount(qsizetype count)
{
    while (m_cards.size() > count) {
        m_cards.last()->hide();
        m_cards.takeLast()->deleteLater();
    }
    while (m_cards.size() < count) {
        auto* card = new FindingCard(m_page, FindingCard::Depth::WithRemedy);

        m_layout->addWidget(card);
        card->setFocusPolicy(Qt::TabFocus);
        ui::putInTabOrderBefore(card, m_more);
        m_cards << card;
    }
}

void FindingList::focusWorst()
{
    if (!m_cards.isEmpty())
        m_cards.first()->setFocus();
}

void FindingList::reveal(const QString& key)
{
    const auto shows = [&](const FindingCard* card) { return card->finding().key() == key; };
    if (!key.isEmpty() && m_more->isVisible() && std::ranges::none_of(m_cards, shows) &&
        !std::exchange(m_expanded, true))
        emit expandedChanged();
    const auto card = std::ranges::find_if(m_cards, shows);
    if (card == m_cards.end())
        return;
    (*card)->setFocus();
    // Scroll to the card only after it has been laid out.
    QTimer::singleShot(0, *card, [shown = *card] {
        for (QWidget* outer = shown; outer != nullptr; outer = outer->parentWidget()) {
            if (auto* scroll = qobject_cast<QScrollArea*>(outer))
                scroll->ensureWidgetVisible(shown);
        }
    });
}

void FindingList::present(const QList<Finding>& findings, const Finding& whenNone)
{
    QList<Finding> waiting = findings.isEmpty() ? QList{whenNone} : findings;
    // The list may grow for its first findings, since the operator cannot be pointing at anything below it yet.
    const bool awaited = m_cards.isEmpty() || (m_cards.first()->finding().kind.isEmpty() &&
                                               m_cards.first()->finding().severity == Severity::Notice);
    const bool held = (m_held || (underMouse() && !m_restingPointer)) && !awaited;
    if (!held)
        setCardCount(std::min(waiting.size(), m_expanded ? shownAtMost : shownAtFirst));

    // The card under the pointer keeps its finding, so a click lands on the remedy that was aimed at.
    const auto aimedAt = [this](const FindingCard* card) {
        return !m_restingPointer && card->underMouse() && !card->finding().kind.isEmpty();
    };
    for (FindingCard* card : std::as_const(m_cards)) {
        card->setMinimumHeight(held ? card->height() : 0);
        // The one under the pointer may grow downwards, as it does when its chain is asked for.
        card->setMaximumHeight(held && !card->underMouse() ? card->height() : QWIDGETSIZE_MAX);
    }
    const auto pinned = std::ranges::find_if(m_cards, aimedAt);
    if (pinned != m_cards.end()) {
        const Finding former = (*pinned)->finding();
        const auto same = std::ranges::find_if(
            waiting, [&](const Finding& each) { return each.kind == former.kind && each.subject == former.subject; });
        (*pinned)->present(same == waiting.end() ? resolved(former) : waiting.takeAt(same - waiting.begin()));
    }
    for (auto card = m_cards.begin(); card != m_cards.end(); ++card) {
        if (card != pinned)
            (*card)->present(waiting.isEmpty() ? resolved((*card)->finding()) : waiting.takeFirst());
    }

    const qsizetype unseen = findings.isEmpty() ? 0 : waiting.size();
    m_more->setVisible(unseen > 0 || (m_expanded && findings.size() > shownAtFirst));
    // The sidebar's badge counts no notices, so they are not called findings here.
    const qsizetype notices = unseen > 0 ? std::ranges::count(waiting, Severity::Notice, &Finding::severity) : 0;
    QString more = Tr::tr("Show %Ln more {finding|findings}", nullptr, unseen - notices);
    if (notices > 0)
        more = notices == unseen ? Tr::tr("Show %Ln {notice|notices}", nullptr, notices)
                                 : Tr::tr("%1 and %Ln {notice|notices}", nullptr, notices).arg(more);
    m_more->setText(m_expanded && (unseen == 0 || !held) ? Tr::tr("Show only the worst findings") : more);
}

} // namespace qs
