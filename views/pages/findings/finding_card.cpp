#include "views/pages/findings/finding_card.h"
#include "model/domain/core/date_formats.h"
#include "model/domain/core/tr.h"
#include "views/dialogs/dialogs.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/findings/advice_view.h"
#include "views/pages/findings/chain_view.h"
#include "views/pages/findings/figure_chart.h"
#include "views/pages/page.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace qs {

FindingCard::FindingCard(SourcePage& page, Depth depth)
    : m_page(page), m_depth(depth), m_icon(new MarkIcon), m_title(ui::label({}, "strong")),
      m_since(ui::label({}, "muted")),
      m_compare(ui::button(Tr::tr("What do these have in common?"), "findingCompare", "step")),
      m_evidence(ui::paragraph()), m_changes(ui::paragraph()), m_ruledOut(ui::paragraph()),
      m_silenced(ui::paragraph({}, "muted")), m_silence(ui::button({}, "findingSilence", "link")),
      m_why(ui::button(Tr::tr("Why?"), "findingWhy")), m_show(ui::button({}, "findingShow")),
      m_remedy(ui::button({}, "findingRemedy")), m_moreConsequences(ui::label({}, "muted")), m_chain(new ChainView),
      m_advice(new AdviceView), m_chart(new FigureChart(page.viewState()))
{
    constexpr int mostConsequences = 3;
    ui::setLook(this, "card");
    m_title->setMinimumWidth(40);
    m_since->setObjectName("findingExtent");
    m_changes->setObjectName("findingChanges");
    m_ruledOut->setObjectName("findingRuledOut");
    QBoxLayout* results = ui::column({}, 1);
    for (int place = 0; place < mostConsequences; ++place)
        results->addLayout(addConsequence());
    results->addWidget(m_moreConsequences);
    m_results = ui::widget(results);
    QBoxLayout* heading = ui::row({m_icon, m_title, ui::Stretch()}, 6);
    QBoxLayout* head = ui::column({heading}, 1);
    if (depth == Depth::Brief)
        heading->insertWidget(2, m_since);
    head->addLayout(depth == Depth::Brief ? ui::row({m_compare}) : ui::row({m_since, m_compare, ui::Stretch()}));
    head->setAlignment(Qt::AlignVCenter);
    QBoxLayout* rows =
        ui::column({addRow(Tr::tr("Why"), m_evidence), addRow({}, m_chain), addRow(Tr::tr("At that time"), m_changes),
                    addRow(Tr::tr("Ruled out"), m_ruledOut), addRow(Tr::tr("As a result"), m_results),
                    addRow(Tr::tr("What helps"), m_advice), m_silenced},
                   4);
    QBoxLayout* body = ui::row({}, 18);
    QWidget* text = ui::widget(rows);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    rows->addStretch();
    body->addWidget(text, 3);
    body->addWidget(m_chart, 2, Qt::AlignTop);
    QBoxLayout* content = ui::column({ui::row({ui::Grow{head}, m_silence, m_why, m_show, m_remedy})}, 5);
    // A brief card is as high with buttons as without.
    (depth == Depth::Brief ? head : content)->addLayout(body);
    content->setContentsMargins(14, 9, 14, 8);
    setLayout(content);
    connect(m_compare, &QPushButton::clicked, this,
            [this] { showComparison(m_page.viewState().monitor(), affectedJobs().value_or(Filter()), this); });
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

QWidget* FindingCard::addRow(const QString& caption, QWidget* content)
{
    QLabel* label = ui::label(caption, "muted");
    label->setAlignment(Qt::AlignTop);
    m_rows << Row{ui::widget(ui::row({label, ui::Grow{content}}, 12)), label, content};
    return m_rows.last().whole;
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
    const bool failures = AdviceView::listsFailures(finding.advice);
    show.setVisible(failures || !std::holds_alternative<std::monostate>(finding.rows));
    const QString rows = failures ? Tr::tr("Show the failures") : Tr::tr("Show");
    show.setText(std::holds_alternative<TimeRange>(finding.rows) ? Tr::tr("Zoom to it") : rows);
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
    m_results->setVisible(!following.isEmpty());
    for (Consequence& row : m_consequences) {
        row.finding = following.isEmpty() ? Finding() : following.takeFirst();
        ui::showText(row.title, row.finding.title.text());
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
    showExtent();
    offer(finding, *m_show, *m_remedy);
    const auto* intent = std::get_if<Intent>(&finding.remedy);
    ui::setLook(m_remedy, intent != nullptr && intent->action == Action::Evict ? "danger" : "");
    showSilence();
    m_why->setVisible(m_depth == Depth::WithRemedy && finding.chain.size() > 1);
    showDetails(false);
    // While the pointer keeps the list from moving, a finding that needs more room is shortened.
    if (maximumHeight() < QWIDGETSIZE_MAX && heightForWidth(width()) > maximumHeight())
        showDetails(true);
}

void FindingCard::showDetails(bool shortened)
{
    const bool brief = shortened || m_depth == Depth::Brief;
    const bool whole = !brief && m_depth == Depth::WithRemedy;
    ui::showText(m_evidence, m_finding.evidence.text());
    m_evidence->setWordWrap(!shortened);
    m_chain->present(!brief && (m_depth == Depth::WithChain || m_why->isChecked()) ? m_finding.chain : QList<Step>());
    ui::showText(m_changes, whole ? textsOf(m_finding.changes).join(' ') : QString());
    ui::showText(m_ruledOut, whole ? textsOf(m_finding.ruledOut).join(' ') : QString());
    showConsequences(!brief);
    m_advice->present(brief ? Advice() : m_finding.advice, m_page.viewState().sourceInCommands());
    m_chart->setVisible(whole && m_finding.figure);
    if (whole && m_finding.figure)
        m_chart->present(*m_finding.figure, m_finding.since);

    // Evidence that stands alone needs no caption.
    const bool captioned = !brief && m_finding.severity != Severity::Fine;
    int widest = 0;
    for (const Row& row : std::as_const(m_rows))
        widest = std::max(widest, row.caption->fontMetrics().horizontalAdvance(row.caption->text()));
    for (const Row& row : std::as_const(m_rows)) {
        row.whole->setHidden(row.content->isHidden());
        row.caption->setFixedWidth(widest + 2);
        row.caption->setVisible(captioned);
    }
    ui::setLook(m_evidence, captioned ? "" : "muted");
}

void FindingCard::showExtent()
{
    QStringList parts;
    if (m_finding.since) {
        const Duration lasted = m_page.viewState().now() - *m_finding.since;
        const QString time = ui::inZone(*m_finding.since).toString(lasted > 12h ? dayAndMinuteFormat() : "HH:mm");
        parts << (m_depth == Depth::Brief ? Tr::tr("· for %1").arg(formatSpan(lasted))
                                          : Tr::tr("Since %1, for %2").arg(time, formatSpan(lasted)));
    }
    const AssessmentPtr shown = m_page.viewState().assessment();
    if (m_finding.affected > 0 && (!shown || shown->traits().has(Content::Jobs)))
        parts << Tr::tr("%Ln {job|jobs}", nullptr, m_finding.affected.value_or(0));
    if (m_finding.easing)
        parts << Tr::tr("it has stopped");
    ui::showText(m_since, parts.join(" · "));
    m_compare->setVisible(m_depth != Depth::Brief && m_page.viewState().isLive() && affectedJobs());
}

std::optional<Filter> FindingCard::affectedJobs() const
{
    if (const auto* filter = std::get_if<Filter>(&m_finding.rows)) {
        // Failures from before the fault would hide what the new ones share.
        Filter jobs = *filter;
        if (jobs.state == JobState::Failed && m_finding.since)
            jobs.from = *m_finding.since - 1min;
        return jobs;
    }
    if (const auto* state = std::get_if<JobState>(&m_finding.rows))
        return Filter{*state};
    if (const auto& figure = m_finding.figure; figure && m_finding.since)
        return Filter{.queue = figure->queue, .task = figure->task.value_or(QString()), .from = m_finding.since};
    return {};
}

void FindingCard::showSilence()
{
    const Monitor& monitor = m_page.viewState().monitor();
    const auto silence = monitor.silenceOf(m_finding);
    m_silence->setVisible(m_depth == Depth::WithRemedy && m_finding.severity < Severity::Notice &&
                          !monitor.isSnapshot() && !m_page.viewState().cursor());
    m_silence->setText(silence ? Tr::tr("End silence") : Tr::tr("Silence…"));
    ui::showText(m_silenced, silence && !m_silence->isHidden() ? silence->text(ui::moment(silence->until)) : QString());
}

void FindingCard::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    paintEdge(*this, markOf(m_finding.severity).tone);
}

} // namespace qs
