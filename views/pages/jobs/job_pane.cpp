#include "views/pages/jobs/job_pane.h"

#include "model/domain/core/tr.h"
#include "model/snapshot/snapshot.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/widgets/parts.h"

#include "model/domain/diagnosis/explanations/chains.h"
#include "views/kit/widgets/link_button.h"
#include "views/pages/findings/advice_view.h"
#include "views/pages/findings/chain_view.h"
#include "views/pages/page.h"
#include <QFormLayout>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QTreeWidget>
#include <ranges>

namespace qs {
namespace {

QList<std::pair<QString, QJsonValue>> membersOf(const QJsonValue& value)
{
    QList<std::pair<QString, QJsonValue>> members;
    const QJsonObject object = value.toObject();
    for (auto each = object.begin(); each != object.end(); ++each)
        members.emplace_back(each.key(), each.value());
    for (const QJsonValue each : value.toArray())
        members.emplace_back(QString::number(members.size()), each);
    return members;
}

QString leafText(const QJsonValue& value)
{
    return value.isString()
               ? '"' + value.toString() + '"'
               : QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

QString attemptsText(const QList<Attempt>& attempts)
{
    QStringList parts;
    for (const Attempt& each : attempts | std::views::reverse)
        parts << Tr::tr("Attempt %1, %2").arg(each.number).arg(ui::moment(each.at)) + '\n' + each.error.trimmed();
    return parts.join("\n\n");
}

/// On a low screen the facts would otherwise be squeezed until they cannot be read.
QWidget* scrolling(QLayout* content)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(ui::widget(content));
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QString timeOf(const Timestamp& stamp)
{
    return stamp.stored.isEmpty() && !stamp.at ? QString() : ui::momentAndStored(stamp).replace("  ", "\n");
}

} // namespace

/// A JSON object or array, as names and values that fold.
class JsonTree : public QTreeWidget {
public:
    JsonTree(const QString& objectName, const QString& accessibleName)
    {
        setObjectName(objectName);
        setAccessibleName(accessibleName);
        setHeaderLabels({Tr::tr("Name"), Tr::tr("Value")});
        setHeaderHidden(true);
        setIndentation(14);
        setUniformRowHeights(true);
        header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    }

    /// Returns false, and stays empty, if the text is no such thing or has too many values to be read as a tree.
    bool present(const QString& text)
    {
        constexpr qsizetype mostValues = 5000;
        if (std::exchange(m_text, text) == text)
            return topLevelItemCount() > 0;
        clear();
        const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
        QList<std::pair<QTreeWidgetItem*, QJsonValue>> places{
            {invisibleRootItem(), document.isArray() ? QJsonValue(document.array()) : document.object()}};
        for (qsizetype place = 0; place < places.size(); ++place) {
            const auto [parent, value] = places[place];
            const auto members = membersOf(value);
            if (places.size() + members.size() > mostValues) {
                clear();
                return false;
            }
            for (const auto& [name, member] : members)
                places.emplace_back(new QTreeWidgetItem(parent, {name}), member);
            if (members.isEmpty() && place > 0) {
                parent->setText(1, leafText(value).left(300).simplified());
                parent->setToolTip(1, ui::toolTip(leafText(value).left(2000)));
            }
        }
        expandToDepth(2);
        return topLevelItemCount() > 0;
    }

private:
    QString m_text;
};

JobPane::JobPane(SourcePage& page)
    : m_page(page), m_viewState(page.viewState()), m_icon(new MarkIcon), m_title(ui::paragraph({}, "strong")),
      m_reason(ui::paragraph({}, "muted")), m_facts(new QFormLayout), m_texts(new QTabWidget),
      m_fields(new JsonTree("payloadFields", Tr::tr("Fields"))), m_payload(ui::textBox("payload", Tr::tr("Payload"))),
      m_error(ui::textBox("error", Tr::tr("Error"))), m_attempts(ui::textBox("attempts", Tr::tr("Attempts"))),
      m_output(ui::textBox("output", Tr::tr("Output"))), m_note(ui::paragraph({}, "muted")),
      m_why(ui::button(Tr::tr("&Why?"), "why")), m_chain(new ChainView), m_advice(new AdviceView),
      m_remedy(ui::button({}, "whyRemedy")),
      m_body(scrolling(
          ui::column({m_chain, m_advice, ui::row({m_remedy, ui::Stretch()}), ui::Grow{m_texts}, m_note, m_facts}, 6)))
{
    setObjectName("jobPane");
    m_facts->setVerticalSpacing(3);
    m_texts->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_texts->setMinimumHeight(170);
    m_texts->addTab(m_error, Tr::tr("Error"));
    m_texts->addTab(m_fields, Tr::tr("Fields"));
    m_texts->addTab(m_payload, Tr::tr("Payload"));
    m_texts->addTab(m_attempts, Tr::tr("Attempts"));
    m_texts->addTab(m_output, Tr::tr("Output"));
    for (QPlainTextEdit* trace : {m_error, m_attempts})
        trace->setLineWrapMode(QPlainTextEdit::NoWrap);
    ui::setLook(this, "card");
    auto* content = ui::column({ui::row({m_icon, ui::Grow{m_title}, m_why}, 6), m_reason, ui::Grow{m_body}}, 6);
    content->addStretch(0);
    content->setContentsMargins(14, 10, 14, 10);
    setLayout(content);
    setMinimumWidth(300);
    m_why->setCheckable(true);
    m_remedy->hide();
    connect(m_chain, &ChainView::linkFollowed, &page, &SourcePage::rowsWanted);
    connect(m_why, &QPushButton::toggled, this, &JobPane::explain);
    connect(m_remedy, &QPushButton::clicked, this, [this, &page] { page.remedy(m_cure); });
    connect(&m_viewState, &SourceViewState::travelled, this, [this] {
        m_id.clear();
        m_revision.clear();
    });
}

void JobPane::presentNone(const QString& message)
{
    m_id.clear();
    m_revision.clear();
    m_icon->hide();
    m_title->hide();
    m_body->hide();
    m_why->hide();
    m_reason->setText(message);
}

void JobPane::showFacts(const Job& job)
{
    const JudgedWorker* holder = m_viewState.assessment() ? m_viewState.assessment()->worker(job.workerKey) : nullptr;
    const Hold hold = job.hold.value_or(Hold());
    m_shownFacts = {
        {Tr::tr("Queue"), job.queue, to::Queue{job.queue}},
        {Tr::tr("Reference"), job.reference},
        {Tr::tr("Waits for"), hold.key, Filter{.holdKey = hold.key}},
        {Tr::tr("Held by job"), hold.holder, to::JobsById{{hold.holder}}},
        // A job that is known only from the timeline has no count.
        {Tr::tr("Attempts"), job.attempts == 0 && job.claimed.at
                                 ? QString()
                                 : Tr::tr("%1, at priority %2").arg(job.attempts).arg(job.priority)},
        {Tr::tr("Progress"),
         job.progress && job.state != JobState::Done ? Tr::tr("%1%").arg(qRound(*job.progress * 100)) : QString()},
        {Tr::tr("Worker"), holder != nullptr ? holder->worker.label().text() : QString(), to::Workers{job.workerKey}},
        {Tr::tr("Worker"), holder != nullptr ? QString() : job.workerKey},
        {Tr::tr("Created"), timeOf(job.created)},
        {Tr::tr("Due"), timeOf(job.due)},
        {Tr::tr("Claimed"), timeOf(job.claimed)},
        {Tr::tr("Finished"), timeOf(job.finished)},
    };
    for (int row = 0; row < m_shownFacts.size(); ++row) {
        const Fact& fact = m_shownFacts[row];
        if (row == m_facts->rowCount())
            m_facts->addRow(ui::label(fact.name, "muted"), fact.link ? linkInRow(row) : ui::paragraph());
        QWidget* field = m_facts->itemAt(row, QFormLayout::FieldRole)->widget();
        if (auto* button = dynamic_cast<LinkButton*>(field))
            button->setName(fact.text);
        else
            qobject_cast<QLabel*>(field)->setText(fact.text);
        m_facts->setRowVisible(row, !fact.text.isEmpty());
    }
}

QWidget* JobPane::linkInRow(int row)
{
    auto* button = new LinkButton("factLink" + QString::number(row));
    connect(button, &QPushButton::clicked, this, [this, row] {
        if (const auto link = m_shownFacts[row].link)
            emit m_page.rowsWanted(*link);
    });
    return button;
}

void JobPane::showTexts(const JobDetail& detail)
{
    ui::setTextKeepingPlace(m_payload, detail.payload);
    ui::setTextKeepingPlace(m_error, detail.error);
    ui::setTextKeepingPlace(m_output, detail.output);
    ui::setTextKeepingPlace(m_attempts, attemptsText(detail.failedAttempts));
    m_texts->setTabVisible(m_texts->indexOf(m_attempts), !detail.failedAttempts.isEmpty());
    const bool hadFields = m_texts->isTabVisible(m_texts->indexOf(m_fields));
    m_texts->setTabVisible(m_texts->indexOf(m_fields), m_fields->present(detail.payload));
    if (!hadFields && m_texts->isTabVisible(m_texts->indexOf(m_fields)) && m_texts->currentWidget() == m_payload)
        m_texts->setCurrentWidget(m_fields);
    QStringList notes;
    const auto* snapshot = dynamic_cast<const SnapshotPart*>(m_viewState.monitor().recording().get());
    if (m_viewState.cursor())
        notes << Tr::tr("Recordings hold no payloads and no output.");
    else if (snapshot != nullptr && detail.payload.isEmpty() && detail.output.isEmpty())
        notes << (snapshot->header.includes.rowImages() ? Tr::tr("Texts were read only for the newest jobs.")
                                                        : snapshot->header.includes.describe());
    // An empty text may be one that is not read yet, or that the system does not keep.
    const bool read = m_viewState.isLive() && !detail.job.id.isEmpty();
    m_payload->setPlaceholderText(read ? Tr::tr("The source stores no payload for this job.") : QString());
    m_error->setPlaceholderText(read ? Tr::tr("The source stores no error text for this job.") : QString());
    m_output->setPlaceholderText(read ? Tr::tr("The source stores no output for this job.") : QString());
    if (!detail.payloadFormat.isEmpty())
        notes << Tr::tr("The payload is %1.").arg(detail.payloadFormat.text());
    if (detail.truncated)
        notes << Tr::tr("Long texts are cut short.");
    if (!detail.status.isEmpty())
        notes << Tr::tr("The job's status: %1").arg(detail.status.text());
    m_note->setText(notes.join(' '));
}

void JobPane::explain()
{
    const AssessmentPtr assessment = m_viewState.assessment();
    if (!m_why->isChecked() || !assessment) {
        m_cure = {};
        m_chain->present({});
    } else {
        const Explanation explanation = explainJob(m_detail, *assessment);
        m_cure = explanation.remedy;
        m_chain->present(explanation.steps);
    }
    m_advice->present(m_cure.advice, m_viewState.sourceInCommands());
    m_remedy->setText(m_cure.remedyLabel.text());
    m_remedy->setVisible(!std::holds_alternative<std::monostate>(m_cure.remedy));
    m_remedy->setEnabled(m_viewState.isLive());
}

void JobPane::present(const Job& job)
{
    m_icon->setMark(markOf(job.state));
    m_title->setText(job.label() + " · " + labelOf(job.state));
    m_reason->setText(withAssumptions(job.reason, job.assumptions).text());
    for (QWidget* part : QList<QWidget*>{m_icon, m_title, m_why, m_body})
        part->show();
    showFacts(job);

    if (std::exchange(m_id, job.id) != job.id) {
        showTexts({});
        m_detail.holders.clear();
        m_texts->setCurrentWidget(job.failure.isEmpty() ? m_payload : m_error);
    }
    m_detail.job = job;
    explain();
    const QString revision = QStringList{job.id, idOf(job.state), job.claimed.stored,
                                         QString::fromUtf8(job.progressMark), job.hold.value_or(Hold()).holder}
                                 .join('|');
    if (!m_viewState.canList()) {
        if (revision != m_revision)
            m_note->setText(Tr::tr("These texts are shown only while the view is live."));
        return;
    }
    if (std::exchange(m_revision, revision) == revision)
        return;
    m_viewState.readJob(job.id, this, [this, revision](const Result<std::optional<JobDetail>>& detail) {
        if (revision != m_revision)
            return;
        if (detail && *detail) {
            showTexts(**detail);
            m_detail.holders = (*detail)->holders;
            explain();
            return;
        }
        m_note->setText(detail ? Tr::tr("The job is gone.") : detail.error().message());
        m_revision.clear();
    });
}

} // namespace qs
