#include "views/pages/finding_list.h"

#include "model/domain/core/tr.h"
#include "views/kit/mark.h"
#include "views/kit/parts.h"

#include <QPainter>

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

FindingCard::FindingCard()
    : m_icon(new MarkIcon), m_title(ui::label({}, "strong")), m_since(ui::label({}, "muted")),
      m_evidence(ui::paragraph({}, "muted")), m_snooze(ui::button({}, "findingSnooze", "link")),
      m_show(ui::button(Tr::tr("Show"), "findingShow")), m_remedy(ui::button({}, "findingRemedy"))
{
    ui::setLook(this, "card");
    m_title->setMinimumWidth(40);
    auto* text = ui::column({ui::row({m_icon, m_title, m_since, ui::Stretch()}, 6), m_evidence}, 1);
    setLayout(ui::row({ui::Grow{text}, m_snooze, m_show, m_remedy}));
    m_snooze->setCheckable(true);
    m_snooze->setToolTip(Tr::tr("No notification and no tray warning for this finding, for one hour"));
    m_snooze->hide();
    connect(m_snooze, &QPushButton::clicked, this, [this](bool snoozed) { emit snoozeWanted(m_finding, snoozed); });
    layout()->setContentsMargins(14, 9, 14, 9);
    connect(m_show, &QPushButton::clicked, this, [this] { emit showWanted(m_finding); });
    connect(m_remedy, &QPushButton::clicked, this, [this] { emit remedyWanted(m_finding); });
}

void FindingCard::present(const Finding& finding, Instant now, bool actionable)
{
    if (std::exchange(m_finding, finding).severity != finding.severity)
        update();
    setObjectName(finding.kind);
    setAccessibleName(labelOf(finding.severity) + ": " + finding.title.text());

    m_icon->setMark(markOf(finding.severity));
    m_title->setText(finding.title.text());
    m_since->setText(finding.since ? Tr::tr("· for %1").arg(formatSpan(now - *finding.since)) : QString());
    m_evidence->setText(finding.evidence.text());
    m_show->setVisible(!std::holds_alternative<std::monostate>(finding.rows));
    m_show->setText(std::holds_alternative<TimeRange>(finding.rows) ? Tr::tr("Zoom to it") : Tr::tr("Show"));
    m_remedy->setVisible(!std::holds_alternative<std::monostate>(finding.remedy));
    m_remedy->setText(finding.remedyLabel.text());
    m_remedy->setEnabled(actionable || std::holds_alternative<AskSettings>(finding.remedy));
    const auto* intent = std::get_if<Intent>(&finding.remedy);
    ui::setLook(m_remedy, intent != nullptr && intent->action == Action::Evict ? "danger" : "");
}

void FindingCard::showSnooze(std::optional<bool> snoozed)
{
    m_snooze->setVisible(snoozed.has_value());
    m_snooze->setChecked(snoozed == true);
    m_snooze->setText(snoozed == true ? Tr::tr("Snoozed") : Tr::tr("Snooze"));
}

void FindingCard::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(0, 0, 4, height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::color(markOf(m_finding.severity).tone));
    painter.drawRoundedRect(rect(), 8, 8);
}

FindingList::FindingList() : m_layout(ui::column({}, 8)), m_more(ui::button({}, "moreFindings", "link"))
{
    setLayout(m_layout);
    QSizePolicy policy = m_more->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_more->setSizePolicy(policy);
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_expanded = !m_expanded;
        emit expandedChanged();
    });
}

void FindingList::setCardCount(qsizetype count)
{
    while (m_cards.size() > count) {
        m_cards.last()->hide();
        m_cards.takeLast()->deleteLater();
    }
    while (m_cards.size() < count) {
        auto* card = new FindingCard;
        connect(card, &FindingCard::showWanted, this, &FindingList::showWanted);
        connect(card, &FindingCard::remedyWanted, this, &FindingList::remedyWanted);
        connect(card, &FindingCard::snoozeWanted, this, &FindingList::snoozeWanted);
        m_layout->addWidget(card);
        m_cards << card;
    }
}

void FindingList::showSnoozes(const std::function<std::optional<bool>(const Finding&)>& isSnoozed)
{
    for (FindingCard* card : std::as_const(m_cards))
        card->showSnooze(isSnoozed(card->finding()));
}

void FindingList::present(const QList<Finding>& findings, const Finding& whenNone, Instant now, bool actionable)
{
    QList<Finding> waiting = findings.isEmpty() ? QList{whenNone} : findings;
    // Before the first findings there is nothing below the list to aim at.
    const bool awaited = m_cards.isEmpty() || (m_cards.first()->finding().kind.isEmpty() &&
                                               m_cards.first()->finding().severity == Severity::Notice);
    const bool held = (m_held || underMouse()) && !awaited;
    if (!held)
        setCardCount(std::min(waiting.size(), m_expanded ? shownAtMost : shownAtFirst));

    // The card under the pointer keeps its finding, so a click lands on the remedy that was aimed at.
    const auto aimedAt = [](const FindingCard* card) { return card->underMouse() && !card->finding().kind.isEmpty(); };
    for (FindingCard* card : std::as_const(m_cards)) {
        card->setMinimumHeight(held ? card->height() : 0);
        card->setMaximumHeight(held ? card->height() : QWIDGETSIZE_MAX);
    }
    const auto pinned = std::ranges::find_if(m_cards, aimedAt);
    if (pinned != m_cards.end()) {
        const Finding former = (*pinned)->finding();
        const auto same = std::ranges::find_if(
            waiting, [&](const Finding& each) { return each.kind == former.kind && each.subject == former.subject; });
        (*pinned)->present(same == waiting.end() ? resolved(former) : waiting.takeAt(same - waiting.begin()), now,
                           actionable);
    }
    for (auto card = m_cards.begin(); card != m_cards.end(); ++card) {
        if (card != pinned)
            (*card)->present(waiting.isEmpty() ? resolved((*card)->finding()) : waiting.takeFirst(), now, actionable);
    }

    const qsizetype unseen = findings.isEmpty() ? 0 : waiting.size();
    m_more->setVisible(unseen > 0 || (m_expanded && findings.size() > shownAtFirst));
    m_more->setText(m_expanded && (unseen == 0 || !held) ? Tr::tr("Show only the worst findings")
                                                         : Tr::tr("Show %Ln more {finding|findings}", nullptr, unseen));
}

} // namespace qs
