#include "model/domain/core/tr.h"
#include "model/domain/records/workflow_run.h"
#include "views/dialogs/runtime/runtime_forms.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/pager.h"
#include "views/pages/pages.h"
#include <QTimer>

#include <QCheckBox>

namespace qs {

namespace {

Cell runStateCell(const WorkflowRun& run)
{
    const QMap<QString, std::pair<QString, JobState>> looks{{"open", {Tr::tr("Still open"), JobState::Running}},
                                                            {"done", {Tr::tr("Done"), JobState::Done}},
                                                            {"failed", {Tr::tr("Failed"), JobState::Failed}},
                                                            {"timed-out", {Tr::tr("Timed out"), JobState::Failed}},
                                                            {"cancelled", {Tr::tr("Cancelled"), JobState::Cancelled}},
                                                            {"closed", {Tr::tr("Closed"), JobState::Cancelled}}};
    const auto [text, like] = looks.value(run.state, {run.state, JobState::Cancelled});
    return {.text = text, .mark = markOf(like)};
}

Cell runStepCell(const WorkflowRun& run)
{
    const auto current = std::ranges::find(run.steps, WorkflowStep::Progress::Current, &WorkflowStep::progress);
    if (current == run.steps.end())
        return {Tr::tr("%n {step|steps}", nullptr, run.steps.size()), true};
    return {Tr::tr("%1 of %2: %3")
                .arg(QString::number(current - run.steps.begin() + 1), QString::number(run.steps.size()),
                     current->title.text())};
}

ItemModel<WorkflowRun>* makeRunModel(const SourceViewState& viewState, QObject* parent)
{
    using Row = const WorkflowRun&;
    const auto length = [&viewState](Row row) {
        const Duration lasted =
            std::max<Duration>(0s, row.closed.value_or(viewState.now()) - row.started.value_or(viewState.now()));
        return Cell{row.isOpen() ? formatSpan(lasted) : formatBriefSpan(lasted)}.lasting(lasted);
    };
    return new ItemModel<WorkflowRun>(
        &WorkflowRun::id,
        {{Tr::tr("State"), 10, runStateCell},
         {.title = Tr::tr("Workflow"), .cell = [](Row row) { return Cell{row.workflow}; }, .least = 14},
         {Tr::tr("Step"), 24, runStepCell},
         {Tr::tr("Started"), 18, [](Row row) { return Cell{ui::moment(row.started)}.at(row.started); }},
         {Tr::tr("Duration"), 10, length},
         {.title = Tr::tr("Schedule"),
          .width = 12,
          .cell =
              [](Row row) { return Cell{row.schedule}.linked(to::Schedules{row.schedule}, !row.schedule.isEmpty()); },
          .givesWay = 1}},
        parent);
}

/// A step or a timer of the selected run.
struct RunLine {
    QString key;
    Cell state;
    Cell what;
    Cell job;
    Cell detail;
};

QString whenDue(const Timer& timer, Instant now)
{
    const Duration left = timer.due.at.value_or(now) - now;
    return (left < 0s ? Tr::tr("Due since %1, for %2") : Tr::tr("Due at %1, in %2"))
        .arg(ui::moment(timer.due.at), formatSpan(abs(left)));
}

RunLine lineOfStep(const WorkflowRun& run, qsizetype place, Instant now)
{
    const WorkflowStep& step = run.steps[place];
    RunLine line{QString::number(place), {}, {QString::number(place + 1) + ".  " + step.title.text()}};
    if (step.progress == WorkflowStep::Progress::Passed)
        line.state = Cell::of(JobState::Done);
    else if (step.progress == WorkflowStep::Progress::Ahead)
        line.state = {.text = run.isOpen() ? Tr::tr("To come") : Tr::tr("Never ran"), .mark = Mark()};
    else if (run.isOpen() && step.isWait)
        line.state = {.text = Tr::tr("Waiting"), .mark = markOf(JobState::Running)};
    else
        line.state = step.job && run.state != "timed-out" ? Cell::of(step.job->state) : runStateCell(run);
    if (const auto& job = step.job) {
        line.job = Cell{'#' + job->id}.linked(to::JobsById{{job->id}});
        if (!job->failure.isEmpty())
            line.detail = {job->failure, true};
        else if (job->finished.at && job->claimed.at)
            line.detail = {
                Tr::tr("Ended at %1, after %2")
                    .arg(ui::moment(job->finished.at), formatBriefSpan(*job->finished.at - *job->claimed.at)),
                true};
        else
            line.detail = {
                job->claimed.at
                    ? Tr::tr("Running for %1").arg(formatSpan(std::max<Duration>(0s, now - *job->claimed.at)))
                    : job->reason.text(),
                true};
    }
    return line;
}

QList<RunLine> linesOfRun(const WorkflowRun& run, Instant now)
{
    QList<RunLine> lines;
    for (qsizetype place = 0; place < run.steps.size(); ++place)
        lines << lineOfStep(run, place, now);
    // Those that fall due within min-ttl are left to fire, so one that outlasts its run is no fault.
    for (const Timer& timer : run.timers)
        lines << RunLine{
            timer.id,
            run.isOpen() ? Cell::of(timer.state) : Cell{.text = Tr::tr("Left over"), .mark = Mark()},
            {timer.name == "sleep" ? Tr::tr("Timer: the end of the wait") : Tr::tr("Timer: the time limit")},
            {},
            {run.isOpen() ? whenDue(timer, now) : Tr::tr("It does nothing, since the run has ended"), true}};
    return lines;
}

class WorkflowsPage : public SourcePage {
public:
    explicit WorkflowsPage(SourceViewState& viewState) : SourcePage(viewState)
    {
        m_search->setPlaceholderText(m_search->accessibleName());
        m_search->setClearButtonEnabled(true);
        m_table->setRowButtons({m_close});
        m_lineTable->setFixedHeight(m_lineTable->heightForRows(5));
        m_lineTable->openRowsByLink();
        setContent(ui::column({ui::row({m_start, m_search, m_onlyOpen, ui::Stretch(), m_close}), ui::Grow{m_table},
                               m_pager, m_lineTable}));

        connect(m_pager, &Pager::pageWanted, this, &WorkflowsPage::refresh);
        connect(m_pager, &Pager::searchGoesOn, this, &WorkflowsPage::refresh);
        connect(m_search, &QLineEdit::textChanged, m_pager, &Pager::restart);
        connect(m_onlyOpen, &QCheckBox::toggled, m_pager, &Pager::restart);
        connect(m_table, &LiveTable::selectedKeysChanged, this, [this] {
            m_lines->clear();
            readAtOnce();
        });
        connect(m_start, &QPushButton::clicked, this,
                [this] { ask::newWorkflow(this, [this](const Intent& intent) { emit actionWanted(intent); }); });
        connect(m_close, &QPushButton::clicked, this,
                [this] { emit actionWanted(Intent::on(Action::CloseWorkflow, m_table->selectedKeys())); });
        connect(&viewState.monitor(), &Monitor::actionFinished, this, [this](const Receipt& receipt) {
            if (receipt.action == idOf(Action::StartWorkflow))
                showFrom({});
            else
                readAtOnce();
        });
    }

    void follow(const Link& link) override { showFrom(std::get<to::Workflows>(link).selectedRun); }

    void tick() override
    {
        m_pager->tick();
        m_runs->repaintCells();
        showSelection();
    }

protected:
    void refresh() override
    {
        m_start->setEnabled(viewState().offers(Action::StartWorkflow));
        if (viewState().storedRows() != nullptr) {
            m_table->setPlaceholder(Tr::tr("These rows are shown only while the view is live."));
        } else if (isVisible() && m_pager->isDue()) {
            read();
        }
        showSelection();
    }

private:
    /// Lists all runs anew, and selects this one, or else the newest.
    void showFrom(const QString& run)
    {
        m_wanted = run;
        m_search->clear();
        m_onlyOpen->setChecked(false);
        m_pager->restart();
    }

    void read()
    {
        const WorkflowRunQuery query{.search = m_search->text().trimmed(),
                                     .onlyOpen = m_onlyOpen->isChecked(),
                                     .detailed = m_table->selectedKeys().value(0),
                                     .included = m_wanted,
                                     .page = m_pager->request()};
        const bool filtered = query.onlyOpen || !query.search.isEmpty();
        const QString whenEmpty =
            filtered ? Tr::tr("No run matches the filter.") : Tr::tr("No workflow has been started yet.");
        viewState().monitor().listWorkflowRuns(
            query, this, m_pager->expect<WorkflowRun>(whenEmpty, std::bind_front(&WorkflowsPage::showRuns, this)));
    }

    void showRuns(const QList<WorkflowRun>& runs)
    {
        constexpr int scheduleColumn = 5;
        const bool scheduled = !std::ranges::all_of(runs, &QString::isEmpty, &WorkflowRun::schedule);
        if (scheduled || m_runs->rowCount() == 0)
            m_table->columns().setAvailable(scheduleColumn, scheduled);
        m_runs->setItems(runs);
        if (m_table->selectedKeys().isEmpty() && !runs.isEmpty())
            m_table->selectKey(m_runs->rowOf(m_wanted) >= 0 ? m_wanted : runs.first().id);
        // The pager sets its rest after this call.
        if (!std::ranges::all_of(m_runs->items(m_table->selectedKeys()), &WorkflowRun::detailed))
            QTimer::singleShot(0, this, &WorkflowsPage::readAtOnce);
        showSelection();
    }

    void readAtOnce()
    {
        m_pager->hurry();
        refresh();
    }

    void showSelection()
    {
        const QList<WorkflowRun> selected = m_runs->items(m_table->selectedKeys());
        const WorkflowRun run = selected.value(0);
        m_close->setEnabled(!selected.isEmpty() && run.isOpen() && viewState().offers(Action::CloseWorkflow));
        m_lineTable->setVisible(m_runs->rowCount() > 0);
        m_lineTable->setPlaceholder(run.detailed ? Tr::tr("It has no steps, and no timer is left.")
                                                 : Tr::tr("Select a run to see its steps and timers."));
        m_lines->setItems(linesOfRun(run, viewState().now()));
    }

    ItemModel<WorkflowRun>* m_runs = makeRunModel(viewState(), this);
    LiveTable* m_table = new LiveTable(m_runs, "runs", Tr::tr("Workflow runs"));
    Pager* m_pager = new Pager(viewState(), *m_runs, *m_table, &StoredRows::timersExtent);
    ItemModel<RunLine>* m_lines =
        new ItemModel<RunLine>(&RunLine::key,
                               {{Tr::tr("State"), 10, &RunLine::state},
                                {Tr::tr("Steps and timers"), 28, &RunLine::what},
                                {Tr::tr("Job"), 8, &RunLine::job},
                                {.title = Tr::tr("Details"), .cell = &RunLine::detail, .least = 24}},
                               this);
    LiveTable* m_lineTable = new LiveTable(m_lines, "runSteps", Tr::tr("Steps and timers"));
    QLineEdit* m_search = ui::lineEdit("search", Tr::tr("Search by id"));
    QCheckBox* m_onlyOpen = ui::checkBox(Tr::tr("Only open runs"), "onlyOpen");
    QPushButton* m_start = ui::button(Tr::tr("Start a &workflow…"), "startWorkflow");
    QPushButton* m_close = ui::button(Tr::tr("&Close the run…"), "closeWorkflow");
    /// The run that a link led to.
    QString m_wanted;
};

} // namespace

SourcePage* makeWorkflowsPage(SourceViewState& viewState)
{
    return new WorkflowsPage(viewState);
}

} // namespace qs
