#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "views/dialogs/runtime/runtime_forms.h"
#include "views/kit/tables/keyed_model.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/needs.h"
#include "views/pages/pages.h"
#include "views/pages/schedules/scheduler_metrics_panel.h"
#include <QMenu>

namespace qs {
namespace {

Cell stateCell(const Schedule& schedule)
{
    const auto cell = [](const QString& text, const Mark& mark) { return Cell{.text = text, .mark = mark}; };
    if (!schedule.problem.isEmpty())
        return cell(Tr::tr("Broken"), markOf(Severity::Critical));
    if (schedule.paused)
        return cell(Tr::tr("Paused"), markOf(Severity::Notice));
    if (schedule.verdict == ScheduleState::Missed || schedule.isForeign())
        return {.text = labelOf(schedule.verdict), .toolTip = schedule.reason.text(), .mark = markOf(schedule.verdict)};
    if (schedule.running || schedule.waiting)
        return schedule.running ? cell(Tr::tr("Running"), markOf(JobState::Running))
                                : cell(Tr::tr("Waiting"), markOf(JobState::Pending));
    if (schedule.lastRun && schedule.lastRun->failed())
        return cell(Tr::tr("Failing"), markOf(Severity::Warning));

    return schedule.nextDue ? cell(Tr::tr("Active"), markOf(Severity::Fine)) : cell(Tr::tr("Finished"), Mark());
}

QString nextText(const Schedule& schedule, Instant now)
{
    if (schedule.paused || !schedule.nextDue)
        return "—";
    // The row is read about once a second, so a tick that has just passed has most likely fired.
    if (now - *schedule.nextDue > 2s)
        return Tr::tr("%1 late").arg(formatSpan(now - *schedule.nextDue));
    return *schedule.nextDue - now < 1s ? Tr::tr("now") : Tr::tr("in %1").arg(formatSpan(*schedule.nextDue - now));
}

QString lastRunText(const Schedule& schedule)
{
    if (!schedule.problem.isEmpty() || !schedule.lastRun)
        return schedule.problem.text();
    const Schedule::Run& run = *schedule.lastRun;
    if (schedule.isForeign())
        return Tr::tr("fired %1").arg(ui::moment(run.began));
    const QString summary = Tr::tr("%1 in %2, %3 late")
                                .arg(labelOfRunWord(run.outcome), formatBriefSpan(run.ended - run.began),
                                     formatBriefSpan(run.began - run.due));
    return run.detail.isEmpty() ? summary : run.detail + " · " + summary;
}

ItemModel<Schedule>* makeModel(const SourceViewState& viewState, QObject* parent)
{
    using Row = const Schedule&;
    return new ItemModel<Schedule>(
        &Schedule::name,
        {
            {Tr::tr("State"), 10, stateCell},
            {Tr::tr("Name"), 16, [](Row row) { return Cell{row.name}; }},
            {.title = Tr::tr("Kind"),
             .width = 9,
             .cell = [](Row row) { return Cell{labelOfRunWord(row.kind)}; },
             .givesWay = 1,
             .needs = Content::Reducers},
            {Tr::tr("When"), 22, [](Row row) { return Cell{row.timing.text()}; }},
            {Tr::tr("Next"), 13,
             [&viewState](Row row) {
                 return Cell{nextText(row, viewState.now())}.at(row.paused ? std::nullopt : row.nextDue);
             }},
            {Tr::tr("Missed"), 6,
             [](Row row) {
                 const qint64 missed = row.missed + row.overdue.value_or(0);
                 return Cell{row.isForeign() && !row.overdue ? "—" : Count{missed}.text(), missed == 0};
             }},
            {.title = Tr::tr("Last run"), .cell = [](Row row) { return Cell{lastRunText(row), true}; }, .least = 24},
        },
        parent);
}

class SchedulesPage : public SourcePage {
public:
    explicit SchedulesPage(SourceViewState& viewState) : SourcePage(viewState)
    {
        m_detail->setObjectName("scheduleDetail");
        m_detail->setFixedHeight((3 * fontMetrics().lineSpacing()) + 6);
        setContent(ui::column({m_stored, m_schedulerMetrics}));
        connect(m_table, &LiveTable::selectedKeysChanged, this, &SchedulesPage::showSelection);
        for (QPushButton* button : {m_new, m_edit, m_pause, m_run, m_delete})
            showOnlyWith(Action::SaveSchedule, button);
        m_table->setRowButtons({m_edit, m_pause, m_run, m_delete});
        ui::keepRoomFor(m_pause, {Tr::tr("Resu&me…"), Tr::tr("&Pause…")});
        connect(m_table, &LiveTable::menuOpening, this, [this](QMenu* menu, const QString& name) {
            if (const QString task = m_schedules->items({name}).value(0).task; !task.isEmpty())
                menu->addAction(Tr::tr("Show &jobs"), this, [this, task] { emit rowsWanted(Filter{.task = task}); });
        });
        connect(m_new, &QPushButton::clicked, this, [this] { edit({}); });
        connect(m_edit, &QPushButton::clicked, this, [this] { edit(selected()); });
        connect(m_pause, &QPushButton::clicked, this, [this] {
            act(selected().value_or(Schedule()).paused ? Action::ResumeSchedule : Action::PauseSchedule);
        });
        connect(m_run, &QPushButton::clicked, this, [this] { act(Action::RunSchedule); });
        connect(m_delete, &QPushButton::clicked, this, [this] { act(Action::DeleteSchedule); });
    }

    void follow(const Link& link) override
    {
        const QString& name = std::get<to::Schedules>(link).selectedName;
        m_table->selectKey(name);
        // A finding about several names none, and the worst comes first.
        m_table->enter();
        if (!m_schedulerMetrics->isHidden())
            m_schedulerMetrics->reveal(name);
    }

    void tick() override { m_schedules->repaintCells(); }

protected:
    void refresh() override
    {
        const AssessmentPtr assessment = viewState().assessment();
        m_schedulerMetrics->refresh();
        m_stored->setVisible(m_schedulerMetrics->isHidden());
        m_schedules->setItems(assessment && m_schedulerMetrics->isHidden() ? schedulesOf(*assessment)
                                                                           : QList<Schedule>());
        m_count->setText(m_schedules->rowCount() > 0 ? rowCountText(m_schedules->rowCount(), Count{}) : QString());
        if (!assessment)
            m_table->setPlaceholder(viewState().excuse());
        else if (assessment->traits().recorded)
            m_table->setPlaceholder(Tr::tr("There was no schedule."));
        else if (assessment->traits().changes.actions.contains(Action::SaveSchedule))
            m_table->setPlaceholder(Tr::tr("There is no schedule yet."));
        else
            m_table->setPlaceholder(Tr::tr("No schedule is stored, and no task's jobs have come regularly so far."));
        showSelection();
    }

private:
    std::optional<Schedule> selected() const
    {
        const QList<Schedule> schedules = m_schedules->items(m_table->selectedKeys());
        return schedules.isEmpty() ? std::nullopt : std::optional(schedules.first());
    }

    void showSelection()
    {
        const auto schedule = selected();
        const bool editable = viewState().offers(Action::SaveSchedule);
        m_new->setEnabled(editable);
        for (QPushButton* button : {m_edit, m_pause, m_run, m_delete})
            button->setEnabled(editable && schedule && !schedule->isForeign());
        m_pause->setText(schedule && schedule->paused ? Tr::tr("Resu&me…") : Tr::tr("&Pause…"));
        if (!schedule) {
            m_detail->setText(Tr::tr("Select a schedule to see what it runs, and when."));
            return;
        }
        if (schedule->isForeign()) {
            const QString origin = schedule->kind == Schedule::inferredKind
                                       ? Tr::tr("No schedule is stored for %1, but its jobs come %2.")
                                             .arg(schedule->name, schedule->timing.text())
                                       : Tr::tr("%1 runs %2.").arg(schedule->name, schedule->action.text());
            m_detail->setText(
                origin + ' ' + schedule->reason.text() +
                (schedule->firstOverdue
                     ? '\n' + Tr::tr("The first slot that it missed: %1").arg(ui::moment(schedule->firstOverdue))
                     : QString()) +
                (schedule->nextDue ? '\n' + Tr::tr("Next: %1").arg(ui::moment(schedule->nextDue)) : QString()));
            return;
        }
        QStringList times = schedule->paused ? QStringList() : nextTimes(*schedule);
        // A recording keeps no definition to work the later times out from.
        if (times.isEmpty() && schedule->nextDue && !schedule->paused)
            times << ui::moment(schedule->nextDue);
        QString next = times.isEmpty() ? Tr::tr("It has no next time.") : Tr::tr("Next: %1").arg(times.join("  ·  "));
        if (!times.isEmpty() && schedule->verdict == ScheduleState::Missed && schedule->nextDue < viewState().now())
            next = Tr::tr("Due since %1").arg(times.first());
        m_detail->setText(
            Tr::tr("%1 runs %2, %3.").arg(schedule->name, schedule->action.text(), schedule->timing.text()) + '\n' +
            next);
    }

    void edit(const std::optional<Schedule>& schedule)
    {
        ask::schedule(viewState(), schedule, this, [this](const Intent& intent) { emit actionWanted(intent); });
    }

    void act(Action action) { emit actionWanted(Intent::on(action, m_table->selectedKeys())); }

    ItemModel<Schedule>* m_schedules = makeModel(viewState(), this);
    LiveTable* m_table = new LiveTable(m_schedules, "schedules", Tr::tr("Schedules"));
    QLabel* m_detail = ui::paragraph({}, "muted");
    QLabel* m_count = ui::label({}, "muted");
    QPushButton* m_new = ui::button(Tr::tr("&New schedule…"), "newSchedule");
    QPushButton* m_edit = ui::button(Tr::tr("&Edit…"), "editSchedule");
    QPushButton* m_pause = ui::button({}, "pauseSchedule");
    QPushButton* m_run = ui::button(Tr::tr("Run no&w…"), "runSchedule");
    QPushButton* m_delete = ui::button(Tr::tr("&Delete…"), "deleteSchedule");
    SchedulerMetricsPanel* m_schedulerMetrics = new SchedulerMetricsPanel(viewState());
    QWidget* m_stored = ui::widget(ui::column({ui::row({m_new, ui::Grow{m_count}, m_edit, m_pause, m_run, m_delete}),
                                               ui::Grow{m_table}, ui::frame("card", ui::row({ui::Grow{m_detail}}))}));
};

} // namespace

SourcePage* makeSchedulesPage(SourceViewState& viewState)
{
    return new SchedulesPage(viewState);
}

} // namespace qs
