#include "views/pages/failures/failure_pane.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/tables/row_count.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/jobs/job_export.h"
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace qs {

namespace {

ItemModel<Job>* makeSampleModel(const SourceViewState& viewState, QObject* parent)
{
    const auto failedAt = [&viewState](const Job& job) {
        const auto at = job.finished.at ? job.finished.at : job.claimed.at;
        return Cell{at ? Tr::tr("%1 ago").arg(formatSpan(viewState.now() - *at)) : "—"}.at(at);
    };
    return new ItemModel<Job>(
        &Job::id,
        {
            {Tr::tr("State"), 10, [](const Job& job) { return Cell::of(job.state); }},
            {Tr::tr("Id"), 8, [](const Job& job) { return Cell{job.id}.linked(to::JobsById{{job.id}}); }},
            {.title = Tr::tr("Task"), .cell = [](const Job& job) { return Cell{job.task}; }, .least = 12},
            {.title = Tr::tr("Tries"),
             .width = 4,
             .cell = [](const Job& job) { return Cell{QString::number(job.attempts)}; },
             .givesWay = 2},
            {.title = Tr::tr("When"), .width = 14, .cell = failedAt, .givesWay = 1},
        },
        parent);
}

} // namespace

Filter jobsOf(const FailureGroup& group, const Filter& filter, std::optional<JobState> state)
{
    return {.state = state,
            .queue = filter.queue,
            .task = filter.task,
            .failure = group.id,
            .newerThan = filter.newerThan,
            .olderThan = filter.olderThan};
}

FailurePane::FailurePane(SourcePage& page)
    : m_page(page), m_title(ui::paragraph({}, "strong")), m_summary(ui::paragraph({}, "muted")),
      m_count(ui::label({}, "muted")), m_error(ui::textBox("sampleError", Tr::tr("Error"))),
      m_samples(makeSampleModel(page.viewState(), this)), m_table(new LiveTable(m_samples, "samples", Tr::tr("Jobs"))),
      m_delete(ui::button({}, "deleteGroup")), m_retry(ui::button({}, "retryGroup", "primary"))
{
    setObjectName("failurePane");
    ui::setLook(this, "card");
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setMinimumHeight(m_table->heightForRows(2));
    QPushButton* copy = ui::button(Tr::tr("&Copy as text"), "copyGroup");
    QPushButton* showJobs = ui::button(Tr::tr("Show &jobs"), "showGroupJobs");
    setLayout(
        ui::column({ui::row({ui::Grow{m_title}, copy, showJobs, m_delete, m_retry}),
                    ui::row({ui::Grow{m_summary}, m_count}), ui::Grow{ui::row({ui::Grow{m_error}, ui::Grow{m_table}})}},
                   6));
    layout()->setContentsMargins(14, 10, 14, 12);
    m_buttons = {m_retry, m_delete, showJobs, copy};

    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(
            QStringList{m_group.label(), summary(), Tr::tr("Group %1").arg(m_group.id), {}, m_error->toPlainText()}
                .join('\n'));
    });
    connect(showJobs, &QPushButton::clicked, this, [this] { emit m_page.rowsWanted(jobsOf(m_group, m_filter)); });
    connect(m_delete, &QPushButton::clicked, this, [this] { act(Action::Delete); });
    connect(m_retry, &QPushButton::clicked, this, [this] { act(Action::Retry); });
    connect(m_table, &LiveTable::selectedKeysChanged, this, &FailurePane::showError);
    m_table->openRowsByLink();
    connect(m_table, &LiveTable::menuOpening, this, [this](QMenu* menu, const QString& id) {
        for (const Job& job : m_samples->items({id})) {
            for (const Action action : {Action::Retry, Action::Delete})
                menu->addAction(infoOf(action).jobWording().button, this,
                                [this, action, id] { emit m_page.actionWanted(Intent::on(action, {id})); })
                    ->setEnabled(m_page.viewState().offers(action) && infoOf(action).jobStates.contains(job.state));
            menu->addAction(Tr::tr("Copy this &job"), this, [this, job] { copyJob(m_page.viewState(), job, this); });
        }
    });
}

void FailurePane::act(Action action)
{
    Filter filter = m_filter;
    filter.failure = m_group.id;
    filter.state = m_group.gaveUp > 0 ? JobState::Failed : JobState::Retrying;
    emit m_page.actionWanted({action, Selection::matching(filter)});
}

QString FailurePane::summary() const
{
    QString text = Tr::tr("%L1 gave up and %L2 will retry, in the {task|tasks} %3.", nullptr, m_group.tasks.size())
                       .arg(m_group.gaveUp)
                       .arg(m_group.willRetry)
                       .arg(listSome(m_group.tasks).text());
    if (m_group.firstSeen)
        text += ' ' +
                Tr::tr("First seen %1, last seen %2.").arg(ui::moment(m_group.firstSeen), ui::moment(m_group.lastSeen));
    return text;
}

void FailurePane::present(const FailureGroup& group, const Filter& filter)
{
    const SourceViewState& viewState = m_page.viewState();
    if (std::exchange(m_group, group).id != group.id) {
        m_samples->clear();
        m_errorOf.clear();
        ui::setTextKeepingPlace(m_error, group.samples.value(0).error);
    }
    m_filter = filter;
    m_title->setText(group.label());
    m_summary->setText(summary());
    m_count->setText(rowCountText(group.samples.size(), Count{group.count()}));
    const qint64 count = group.gaveUp > 0 ? group.gaveUp : group.willRetry;
    m_delete->setText(Tr::tr("&Delete %L1…").arg(count));
    m_retry->setText(Tr::tr("Retr&y %L1…").arg(count));
    m_delete->setEnabled(viewState.offers(Action::Delete));
    m_retry->setEnabled(viewState.offers(Action::Retry));
    m_samples->repaintCells();
    readSamples();
}

void FailurePane::readSamples()
{
    QStringList ids;
    for (const FailureGroup::Sample& sample : std::as_const(m_group.samples))
        ids << sample.job;
    if (!m_page.viewState().canList() || ids.isEmpty() || std::exchange(m_sampleIds, ids) == ids)
        return;
    m_page.viewState().listJobs({.ids = ids}, this, [this, ids](const Result<Page<Job>>& page) {
        if (ids != m_sampleIds)
            return;
        m_table->setPlaceholder(page ? QString() : page.error().message());
        m_samples->setItems(page ? page->items : QList<Job>());
        if (m_table->selectedKeys().isEmpty())
            m_table->selectKey(m_samples->keyAt(0));
    });
}

void FailurePane::showError()
{
    const QString id = m_table->selectedKeys().value(0);
    if (id.isEmpty() || !m_page.viewState().canList() || std::exchange(m_errorOf, id) == id)
        return;
    m_page.viewState().readJob(id, this, [this, id](const Result<std::optional<JobDetail>>& detail) {
        if (id == m_errorOf)
            ui::setTextKeepingPlace(m_error, detail ? detail->value_or(JobDetail()).error : detail.error().message());
    });
}

} // namespace qs
