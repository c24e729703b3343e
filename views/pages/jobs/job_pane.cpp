#include "views/pages/jobs/job_pane.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/explanations/chains.h"
#include "model/domain/search/matching.h"
#include "model/snapshot/snapshot.h"
#include "views/incidents/open_incident.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/widgets/linked_lines.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/findings/advice_view.h"
#include "views/pages/findings/chain_view.h"
#include "views/pages/jobs/job_cells.h"
#include "views/pages/page.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

#include <ranges>

namespace qs {

namespace {

/// The latest error, and then those of the earlier attempts that the system keeps.
QString errorsOf(const JobDetail& detail)
{
    QStringList parts{detail.error};
    for (const Attempt& each : detail.failedAttempts | std::views::reverse) {
        if (each.error.trimmed() != detail.error.trimmed())
            parts << Tr::tr("Attempt %1, %2").arg(each.number).arg(ui::moment(each.at)) + '\n' + each.error.trimmed();
    }
    parts.removeAll(QString());
    return parts.join("\n\n");
}

/// On a low screen the content would otherwise be squeezed until it cannot be read.
QWidget* scrolling(QLayout* content)
{
    QScrollArea* area = ui::scrolling(content);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

} // namespace

JobPane::JobPane(SourcePage& page, QLayout* buttons)
    : m_page(page), m_viewState(page.viewState()), m_icon(new MarkIcon), m_title(ui::label({}, "strong")),
      m_story(new LinkedLines("story", Tr::tr("What happened"))), m_texts(new QTabWidget),
      m_arguments(new LinkedLines("arguments", Tr::tr("Arguments"))),
      m_payload(ui::textBox("payload", Tr::tr("Payload"))), m_error(ui::textBox("error", Tr::tr("Error"))),
      m_output(ui::textBox("output", Tr::tr("Output"))), m_note(ui::paragraph({}, "muted")),
      m_why(ui::button(Tr::tr("&Why?"), "why")), m_chain(new ChainView), m_advice(new AdviceView),
      m_remedy(ui::button({}, "whyRemedy")),
      m_explanation(scrolling(ui::column({m_chain, m_advice, ui::row({m_remedy, ui::Stretch()}), ui::Stretch()}, 6)))
{
    setObjectName("jobPane");
    ui::setLook(this, "card");
    m_title->setObjectName("jobTitle");
    m_title->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_note->setObjectName("jobNote");
    m_texts->setObjectName("jobTexts");
    m_texts->addTab(m_arguments, Tr::tr("Arguments"));
    m_texts->addTab(m_error, Tr::tr("Error"));
    m_texts->addTab(m_payload, Tr::tr("Payload"));
    m_texts->addTab(m_output, Tr::tr("Output"));
    m_error->setLineWrapMode(QPlainTextEdit::NoWrap);
    for (QWidget* part : QList<QWidget*>{m_story, m_explanation, m_texts})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* sides = ui::row(
        {ui::column({ui::Grow{m_story}, ui::Grow{m_explanation}}), ui::column({ui::Grow{m_texts}, m_note}, 4)}, 14);
    sides->setStretch(0, 3);
    sides->setStretch(1, 2);
    m_body = ui::widget(sides);
    m_body->setMinimumHeight(110);
    auto* content = ui::column({ui::row({m_icon, ui::Grow{m_title}, m_why, buttons}, 6), ui::Grow{m_body}}, 4);
    content->addStretch(0);
    content->setContentsMargins(14, 8, 14, 8);
    setLayout(content);
    m_why->setCheckable(true);
    m_explanation->hide();

    connect(m_chain, &ChainView::linkFollowed, &page, &SourcePage::rowsWanted);
    connect(m_why, &QPushButton::toggled, this, &JobPane::explain);
    connect(m_remedy, &QPushButton::clicked, this, [this, &page] { page.remedy(m_remedyFinding); });
    connect(&m_viewState, &SourceViewState::travelled, this, [this] { presentNone({}); });
    connect(&m_viewState.monitor(), &Monitor::actionFinished, this, [this] { m_revision.clear(); });
    connect(&m_viewState.monitor(), &Monitor::incidentsChanged, this, [this] {
        if (isVisible() && m_records.incidents)
            readRecords();
    });
}

void JobPane::presentNone(const QString& message)
{
    m_detail = {};
    m_records = {};
    m_revision.clear();
    for (QWidget* part : QList<QWidget*>{m_icon, m_why, m_body})
        part->hide();
    m_title->setText(message);
}

std::function<void()> JobPane::wayTo(const StoryLine::Mention& mention)
{
    const auto leading = [this](const Link& link) { return [this, link] { emit m_page.rowsWanted(link); }; };
    using enum StoryLine::Mention::Kind;
    switch (mention.kind) {
    case Queue: return leading(to::Queue{mention.id});
    case Worker: return leading(to::Workers{mention.id});
    case Job: return leading(to::JobsById{{mention.id}});
    case HoldKey: return leading(Filter{.holdKey = mention.id});
    case Schedule: return leading(to::Schedules{mention.id});
    case Workflow: return leading(to::Workflows{mention.id});
    case Receipt: return leading(to::Journal{mention.id});
    case Incident: return [this, id = mention.id] { openIncident(this, m_viewState.monitor(), id); };
    case Failure:
    case Success: break;
    }
    return {};
}

void JobPane::showStory()
{
    const AssessmentPtr assessment = m_fromSource ? m_viewState.monitor().assessment() : m_viewState.assessment();
    if (!assessment)
        return;
    JobRecords records = m_records;
    if (const auto cursor = m_viewState.cursor(); cursor && !m_fromSource)
        records.actions.removeIf([&](const JobAction& each) { return each.at > cursor; });
    QList<LinkedLines::Line> lines;
    for (const StoryLine& told : storyOf(m_detail, records, *assessment)) {
        LinkedLines::Line& line = lines.emplace_back();
        line.text = told.text;
        if (told.time.at) {
            line.heading = briefMoment(told.time.at, assessment->now());
            line.headingToolTip = ui::momentAndStored(told.time);
        }
        for (const StoryLine::Mention& each : told.mentions) {
            const Tone tone = each.kind == StoryLine::Mention::Kind::Success ? Tone::Good : Tone::Critical;
            line.words << LinkedLines::Words{each.start, each.words.size(), tone, false, wayTo(each)};
        }
    }
    m_story->present(lines);
}

void JobPane::showArguments()
{
    QList<LinkedLines::Line> lines;
    for (const Argument& each : m_detail.job.arguments.isEmpty() ? m_readArguments : m_detail.job.arguments) {
        LinkedLines::Words value{.length = each.value.size(), .marked = each.matched};
        if (const auto same = sameAs(each))
            value.follow = [this, wanted = *same] { emit m_page.rowsWanted(Filter{.arguments = {wanted}}); };
        lines << LinkedLines::Line{each.name, each.path, each.value, {value}};
    }
    m_arguments->present(lines);
    // The tab comes forward as it appears.
    const bool had = m_texts->isTabVisible(0);
    m_texts->setTabVisible(0, !lines.isEmpty());
    if (!had && !lines.isEmpty())
        m_texts->setCurrentIndex(0);
}

void JobPane::showTexts(bool read)
{
    ui::setTextKeepingPlace(m_payload, m_detail.payload);
    ui::setTextKeepingPlace(m_error, errorsOf(m_detail));
    ui::setTextKeepingPlace(m_output, m_detail.output);
    QStringList notes;
    const auto* snapshot = dynamic_cast<const SnapshotPart*>(m_viewState.monitor().recording().get());
    if (m_viewState.cursor() && !m_fromSource)
        notes << Tr::tr("Recordings hold no payloads and no output.");
    else if (snapshot != nullptr && m_detail.payload.isEmpty() && m_detail.output.isEmpty())
        notes << (snapshot->header.includes.rowImages() ? Tr::tr("Texts were read only for the newest jobs.")
                                                        : snapshot->header.includes.describe());
    // An empty text may be one that is not read yet, or that the system does not keep.
    const bool known = read && (m_viewState.isLive() || m_fromSource);
    m_payload->setPlaceholderText(known ? Tr::tr("The source stores no payload for this job.") : QString());
    m_error->setPlaceholderText(known ? Tr::tr("The source stores no error text for this job.") : QString());
    if (read)
        m_texts->setTabVisible(m_texts->indexOf(m_output), !m_detail.output.isEmpty());
    m_texts->setTabToolTip(
        m_texts->indexOf(m_payload),
        m_detail.payloadFormat.isEmpty() ? QString() : Tr::tr("The payload is %1.").arg(m_detail.payloadFormat.text()));
    if (m_detail.truncated)
        notes << Tr::tr("Long texts are cut short.");
    if (!m_detail.status.isEmpty())
        notes << Tr::tr("The job's status: %1").arg(m_detail.status.text());
    ui::showText(m_note, notes.join(' '));
}

void JobPane::explain()
{
    const AssessmentPtr assessment = m_viewState.assessment();
    const bool asked = m_why->isChecked() && !m_why->isHidden() && assessment;
    const Explanation explanation = asked ? explainJob(m_detail, *assessment) : Explanation();
    m_remedyFinding = explanation.remedy;
    m_chain->present(explanation.steps);
    m_advice->present(m_remedyFinding.advice, m_viewState.sourceInCommands());
    m_remedy->setText(m_remedyFinding.remedyLabel.text());
    m_remedy->setVisible(!std::holds_alternative<std::monostate>(m_remedyFinding.remedy));
    m_remedy->setEnabled(m_viewState.isLive());
    m_explanation->setVisible(asked);
    m_story->setVisible(!asked);
}

void JobPane::present(const Job& job, bool fromSource)
{
    m_fromSource = fromSource;
    m_icon->setMark(markOf(job.state));
    m_title->setText(job.label() + " · " + labelOf(job.state));
    m_icon->show();
    m_body->show();
    m_why->setVisible(job.state != JobState::Done && job.state != JobState::Cancelled && !fromSource);
    if (m_detail.job.id != job.id) {
        m_detail = {};
        m_records = {};
        m_readArguments.clear();
        m_story->present({});
        m_arguments->present({});
        showTexts(false);
    }
    m_detail.job = job;
    showArguments();
    explain();

    const QString revision = QStringList{job.id,
                                         idOf(job.state),
                                         job.claimed.stored,
                                         QString::number(job.attempts),
                                         QString::fromUtf8(job.progressMark),
                                         job.hold.value_or(Hold()).holder}
                                 .join('|');
    // Attempts that were read for another state would contradict this one.
    if (revision.section('|', 0, 3) != m_revision.section('|', 0, 3) && !m_revision.isEmpty())
        m_detail.attempts.clear();
    showStory();
    if (revision == m_revision)
        return;
    if (m_viewState.canList() || fromSource)
        read(revision);
    else
        ui::showText(m_note, Tr::tr("These texts are shown only while the view is live."));
}

void JobPane::readRecords()
{
    m_reader.readRecords(m_viewState.monitor(), m_detail.job, [this, id = m_detail.job.id](const JobRecords& records) {
        if (id == m_detail.job.id) {
            m_records = records;
            showStory();
        }
    });
}

void JobPane::read(const QString& revision)
{
    m_revision = revision;
    readRecords();
    const auto take = [this, revision](const Result<std::optional<JobDetail>>& detail) {
        if (revision != m_revision)
            return;
        if (!detail || !*detail) {
            ui::showText(m_note, detail ? Tr::tr("The job is gone.") : detail.error().message());
            m_revision.clear();
            return;
        }
        const Job listed = m_detail.job;
        m_detail = **detail;
        if (m_detail.job.state != listed.state)
            m_detail.attempts.clear();
        m_readArguments = std::exchange(m_detail.job, listed).arguments;
        showTexts(true);
        showArguments();
        showStory();
        explain();
    };
    if (m_fromSource)
        m_viewState.monitor().readJob(m_detail.job.id, this, take);
    else
        m_viewState.readJob(m_detail.job.id, this, take);
}

} // namespace qs
