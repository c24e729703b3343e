#include "views/pages/findings/finding_card.h"
#include "model/domain/core/tr.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/findings/advice_view.h"
#include "views/pages/findings/chain_view.h"
#include "views/pages/page.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace qs {

FindingCard::FindingCard(SourcePage& page, Depth depth)
    : m_page(page), m_depth(depth), m_icon(new MarkIcon), m_title(ui::label({}, "strong")),
      m_since(ui::label({}, "muted")), m_evidence(ui::paragraph({}, "muted")),
      m_silence(ui::button({}, "findingSilence", "link")), m_why(ui::button(Tr::tr("Why?"), "findingWhy")),
      m_show(ui::button({}, "findingShow")), m_remedy(ui::button({}, "findingRemedy")),
      m_moreConsequences(ui::label({}, "muted")), m_chain(new ChainView), m_advice(new AdviceView)
{
    constexpr int mostConsequences = 3;
    ui::setLook(this, "card");
    m_title->setMinimumWidth(40);
    auto* text = ui::column({ui::row({m_icon, m_title, m_since, ui::Stretch()}, 6), m_evidence}, 1);
    auto* content = ui::column({ui::row({ui::Grow{text}, m_silence, m_why, m_show, m_remedy})}, 3);
    for (int place = 0; place < mostConsequences; ++place)
        content->addLayout(addConsequence());
    content->addWidget(m_moreConsequences);
    content->addWidget(m_chain);
    content->addWidget(m_advice);
    content->setContentsMargins(14, 9, 14, 9);
    setLayout(content);
    m_why->setCheckable(true);
    connect(m_silence, &QPushButton::clicked, this, [this] { emit m_page.silenceWanted(m_finding); });
    connect(m_why, &QPushButton::clicked, this, [this] {
        setMaximumHeight(QWIDGETSIZE_MAX);
        setMinimumHeight(0);
        present(Finding(m_finding));
    });
    connect(m_show, &QPushButton::clicked, this, [this] { m_page.showRowsOf(m_finding); });
    connect(m_remedy, &QPushButton::clicked, this, [this] { m_page.remedy(m_finding); });
    connect(m_chain, &ChainView::linkFollowed, &page, &SourcePage::rowsWanted);
    present({});
}

QLayout* FindingCard::addConsequence()
{
    const qsizetype place = m_consequences.size();
    const Consequence row{
        {}, ui::label(), ui::button({}, "consequenceShow", "step"), ui::button({}, "consequenceRemedy", "step")};
    row.title->setObjectName("consequence");
    row.title->setMinimumWidth(40);
    connect(row.show, &QPushButton::clicked, this, [this, place] { m_page.showRowsOf(m_consequences[place].finding); });
    connect(row.remedy, &QPushButton::clicked, this, [this, place] { m_page.remedy(m_consequences[place].finding); });
    m_consequences << row;
    return ui::row({row.title, row.show, row.remedy, ui::Stretch()}, 10);
}

void FindingCard::offer(const Finding& finding, QPushButton& show, QPushButton& remedy) const
{
    show.setVisible(!std::holds_alternative<std::monostate>(finding.rows));
    show.setText(std::holds_alternative<TimeRange>(finding.rows) ? Tr::tr("Zoom to it") : Tr::tr("Show"));
    remedy.setVisible(!std::holds_alternative<std::monostate>(finding.remedy));
    remedy.setText(finding.remedyLabel.text());
    remedy.setEnabled(m_page.viewState().isLive() || std::holds_alternative<AskSettings>(finding.remedy));
}

void FindingCard::showConsequences(bool wanted)
{
    const AssessmentPtr assessment = m_page.viewState().assessment();
    QList<Finding> following = assessment && wanted ? assessment->consequencesOf(m_finding) : QList<Finding>();
    std::ranges::stable_partition(
        following, [](const Finding& each) { return !std::holds_alternative<std::monostate>(each.remedy); });
    for (Consequence& row : m_consequences) {
        row.finding = following.isEmpty() ? Finding() : following.takeFirst();
        ui::showText(row.title,
                     row.finding.kind.isEmpty() ? QString() : Tr::tr("As a result: %1").arg(row.finding.title.text()));
        row.title->setToolTip(ui::toolTip(row.finding.evidence.text()));
        offer(row.finding, *row.show, *row.remedy);
    }
    ui::showText(m_moreConsequences,
                 following.isEmpty() ? QString() : Tr::tr("and %Ln more", nullptr, following.size()));
}

void FindingCard::present(const Finding& finding)
{
    if (m_finding.key() != finding.key())
        m_why->setChecked(false);
    if (std::exchange(m_finding, finding).severity != finding.severity)
        update();
    setObjectName(finding.kind);
    setAccessibleName(labelOf(finding.severity) + ": " + finding.title.text());
    m_icon->setMark(markOf(finding.severity));
    m_title->setText(finding.title.text());
    m_since->setText(finding.since ? Tr::tr("· for %1").arg(formatSpan(m_page.viewState().now() - *finding.since))
                                   : QString());
    ui::showText(m_evidence, finding.evidence.text());
    offer(finding, *m_show, *m_remedy);
    const auto* intent = std::get_if<Intent>(&finding.remedy);
    ui::setLook(m_remedy, intent != nullptr && intent->action == Action::Evict ? "danger" : "");
    showConsequences(m_depth != Depth::Brief);
    showSilence();
    m_why->setVisible(m_depth == Depth::WithRemedy && finding.chain.size() > 1);
    m_chain->present(m_depth == Depth::WithChain || m_why->isChecked() ? finding.chain : QList<Step>());
    m_advice->present(m_depth == Depth::Brief ? Advice() : finding.advice, m_page.viewState().sourceInCommands());
    // While the pointer keeps the list from moving, a finding that needs more room is shortened.
    m_evidence->setWordWrap(true);
    if (maximumHeight() < QWIDGETSIZE_MAX && heightForWidth(width()) > maximumHeight()) {
        m_evidence->setWordWrap(false);
        m_advice->present({}, {});
        m_chain->present({});
        showConsequences(false);
    }
}

void FindingCard::showSilence()
{
    const Monitor& monitor = m_page.viewState().monitor();
    const auto silence = monitor.silenceOf(m_finding);
    m_silence->setVisible(m_depth == Depth::WithRemedy && m_finding.severity < Severity::Notice &&
                          !monitor.isSnapshot() && !m_page.viewState().cursor());
    m_silence->setText(silence ? Tr::tr("End silence") : Tr::tr("Silence…"));
    if (silence && !m_silence->isHidden())
        ui::showText(m_evidence, m_finding.evidence.text() + '\n' + silence->text(ui::moment(silence->until)));
}

void FindingCard::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    paintEdge(*this, markOf(m_finding.severity).tone);
}

} // namespace qs
