#include "model/domain/core/tr.h"
#include "model/domain/timeline/timer_kind.h"
#include "views/kit/tables/keyed_model.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/kit/widgets/state_filter.h"
#include "views/pages/pager.h"
#include "views/pages/pages.h"
#include "views/pages/timers/timer_detail.h"
#include "views/pages/timers/timer_scan_panel.h"
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace qs {
namespace {

enum Column { IdColumn = 2, RowColumn = 3, KindColumn = 5, OwnerColumn = 6, RunColumn, DueColumn, StoredColumn };

QString countdown(const Timer& timer, Instant now)
{
    if (timer.period)
        return Tr::tr("every %1").arg(formatBriefSpan(*timer.period));
    if (!timer.due.at)
        return "—";
    return *timer.due.at >= now ? formatSpan(*timer.due.at - now)
                                : Tr::tr("%1 ago").arg(formatSpan(now - *timer.due.at));
}

Cell idCell(const Timer& timer)
{
    return timer.ofSchedule ? Cell{timer.id}.linked(to::Schedules{timer.owner})
                            : Cell{timer.id}.linked(to::JobsById{{timer.id}}, timer.isJob());
}

/// Empty where the summary does not tell.
std::optional<Count> countOf(TimerState state, const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    if (summary.timerScan)
        return Count{summary.timerScan->count(state), !summary.timerScan->complete};
    if (assessment.traits().timers.callFunctions)
        return state == TimerState::Overdue ? std::optional(Count{assessment.overdueOneShots()}) : std::nullopt;
    return state == TimerState::Pending ? std::optional(summary.timers.pending) : std::nullopt;
}

QLineEdit* filterField(const QString& objectName, const QString& name, int width)
{
    QLineEdit* field = ui::lineEdit(objectName, name);
    field->setPlaceholderText(name);
    field->setMaximumWidth(width);
    field->hide();
    return field;
}

ItemModel<Timer>* makeTimerModel(const SourceViewState& viewState, QObject* parent)
{
    return new ItemModel<Timer>(
        &Timer::id,
        {
            {Tr::tr("State"), 10, [](const Timer& timer) { return Cell::of(timer.state); }},
            {Tr::tr("Due in"), 12,
             [&viewState](const Timer& timer) { return Cell{countdown(timer, viewState.now())}.at(timer.due.at); }},
            {Tr::tr("Id"), 10, idCell},
            {Tr::tr("Table and key"), 24, [](const Timer& timer) { return Cell{timer.id}; }},
            {Tr::tr("Name"), 22, [](const Timer& timer) { return Cell{kindOf(timer)}; }},
            {Tr::tr("Kind"), 9, [](const Timer& timer) { return Cell{labelOfRunWord(timer.kind)}; }},
            {Tr::tr("Belongs to"), 21, [](const Timer& timer) { return Cell{timer.ownerLabel()}; }},
            // The ids of runs that began together begin alike.
            {Tr::tr("Run"), 10,
             [](const Timer& timer) {
                 return Cell{.text = timer.run.isEmpty() ? QString() : "…" + timer.run.right(8), .toolTip = timer.run};
             }},
            {.title = Tr::tr("Due"),
             .width = 18,
             .cell = [](const Timer& timer) { return Cell{ui::moment(timer.due.at)}.at(timer.due.at); },
             .givesWay = 1},
            {.title = Tr::tr("Stored as"),
             .width = 18,
             .cell = [](const Timer& timer) { return Cell{timer.due.stored, true}; },
             .givesWay = 2},
            {.title = Tr::tr("Why"),
             .cell = [](const Timer& timer) { return Cell{timer.reason.text(), true}; },
             .least = 20},
        },
        parent);
}

class TimersPage : public SourcePage {
public:
    explicit TimersPage(SourceViewState& viewState) : SourcePage(viewState)
    {
        m_shard->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,9}"), this));
        m_typing.setSingleShot(true);
        m_typing.setInterval(400ms);
        connect(&m_typing, &QTimer::timeout, m_pager, &Pager::restart);
        m_onlyFuture->setToolTip(
            Tr::tr("Due in over %1. The others are about to fire, or have.").arg(formatSpan(TimerScan::usualClearing)));
        connect(m_onlyFuture, &QCheckBox::toggled, m_pager, &Pager::restart);
        for (const QLineEdit* field : {m_domain, m_shard, m_workflow, m_function})
            connect(field, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
        setContent(
            ui::column({m_timerScan,
                        ui::row({m_state, ui::Grow{m_domain}, m_shard, ui::Grow{m_workflow}, ui::Grow{m_function},
                                 m_onlyFuture, m_onlyLater, ui::Stretch(), m_cleanUp, m_cancel}),
                        ui::Grow{m_table}, m_detailCard, m_rowsNote, m_pager},
                       8));
        m_rowsNote->setObjectName("timerRowsNote");
        m_detail->setObjectName("timerDetail");
        m_detail->setMinimumHeight((4 * fontMetrics().lineSpacing()) + 6);
        m_onlyLater->hide();
        connect(m_onlyLater, &QCheckBox::toggled, this, [this](bool on) {
            m_onlyLater->setVisible(on);
            m_pager->restart();
        });
        connect(m_ofWorkflow, &QPushButton::clicked, this, [this] {
            for (const Timer& timer : m_timers->items(m_table->selectedKeys()).mid(0, 1))
                emit rowsWanted(
                    to::Timers{.scope = {.domain = timer.domain, .workflow = timer.owner}, .selectedId = timer.id});
        });
        m_detail->setAlignment(Qt::AlignTop);
        connect(m_table, &LiveTable::selectedKeysChanged, this, &TimersPage::showSelection);
        connect(m_cancel, &QPushButton::clicked, this,
                [this] { emit actionWanted(Intent::on(Action::CancelTimer, m_table->selectedKeys())); });
        connect(m_state, &QComboBox::currentIndexChanged, m_pager, &Pager::restart);
        connect(m_cleanUp, &QPushButton::clicked, this, [this] {
            emit actionWanted({Action::DeleteOrphans,
                               scope().isEmpty() ? Selection::all() : Selection::matching({.timers = scope()})});
        });
        m_table->allowSeveralSelected();
        m_table->setRowButtons({m_cancel});
        m_table->openRowsByLink();
        connect(m_pager, &Pager::pageWanted, this, &TimersPage::refresh);
    }

    void follow(const Link& link) override
    {
        const auto& timers = std::get<to::Timers>(link);
        m_domain->setText(timers.scope.domain);
        m_shard->setText(timers.scope.shard ? QString::number(*timers.scope.shard) : QString());
        m_workflow->setText(timers.scope.workflow);
        m_function->setText(timers.function);
        m_onlyFuture->setChecked(timers.onlyFuture);
        m_dueAfter = timers.dueAfter ? timers.dueAfter : m_dueAfter;
        m_onlyLater->setText(
            Tr::tr("From %1").arg(ui::moment(m_dueAfter.transform([](Instant at) { return at + 1us; }))));
        m_onlyLater->setChecked(timers.dueAfter.has_value());
        m_state->setState(timers.state);
        m_typing.stop();
        m_pager->restart();
        if (!timers.selectedId.isEmpty())
            m_table->selectWhenListed({timers.selectedId});
    }

    void tick() override
    {
        m_timers->repaintCells();
        m_pager->tick();
    }

protected:
    void refresh() override
    {
        m_timerScan->refresh();
        for (QWidget* field : QList<QWidget*>{m_domain, m_shard, m_workflow, m_onlyFuture})
            field->setHidden(m_timerScan->isHidden());
        m_rowsNote->setVisible(!scope().workflow.isEmpty() && m_state->state() == TimerState::Pending);
        // The owner and the reason need the room; the stored time is in the listing of the command line.
        const AssessmentPtr assessment = viewState().assessment();
        const bool callsFunctions = assessment && assessment->traits().timers.callFunctions;
        const bool needless = !m_timerScan->isHidden() || !assessment || !assessment->traits().times.zoneless;
        m_table->columns().setAvailable(StoredColumn, !needless);
        m_table->columns().setAvailable(OwnerColumn, !callsFunctions);
        m_table->columns().setAvailable(IdColumn, !callsFunctions && m_timerScan->isHidden());
        m_table->columns().setAvailable(DueColumn, m_timerScan->isHidden());
        m_table->columns().setAvailable(RunColumn, !m_timerScan->isHidden());
        for (const int column : {RowColumn, KindColumn})
            m_table->columns().setAvailable(column, callsFunctions);
        m_function->setVisible(callsFunctions);
        showCounts();
        m_cancel->setVisible(viewState().supports(Action::CancelTimer));
        showSelection();
        m_cleanUp->setText(scope().isEmpty() ? Tr::tr("&Clean up orphans…") : Tr::tr("&Clean up these orphans…"));
        m_cleanUp->setVisible(viewState().supports(Action::DeleteOrphans));
        m_cleanUp->setEnabled(viewState().isLive());
        if (m_pager->isDue()) {
            QString whenEmpty = m_state->state() || isNarrowed() ? Tr::tr("No timer matches the filter.")
                                                                 : Tr::tr("Nothing is scheduled for later.");
            if (callsFunctions && assessment->observation.summary.timers.pending.capped)
                whenEmpty = Tr::tr("None among the rows that could be read; the Overview says which could not.");
            TimerQuery query{m_state->state(), m_pager->request(), scope(), m_function->text().trimmed()};
            if (m_onlyFuture->isChecked())
                query.dueAfter = viewState().now() + TimerScan::usualClearing;
            if (m_onlyLater->isChecked())
                query.dueAfter = std::max(query.dueAfter, m_dueAfter);
            viewState().listTimers(query, this, m_pager->expect<Timer>(whenEmpty, [this](const QList<Timer>& timers) {
                m_timers->setItems(timers);
            }));
        }
        tick();
    }

private:
    TimerScope scope() const
    {
        return {m_domain->text().trimmed(),
                m_shard->text().isEmpty() ? std::nullopt : std::optional(m_shard->text().toInt()),
                m_workflow->text().trimmed()};
    }

    /// By more than the state.
    bool isNarrowed() const
    {
        return !scope().isEmpty() || !m_function->text().trimmed().isEmpty() || m_onlyFuture->isChecked() ||
               m_onlyLater->isChecked();
    }

    void showCounts()
    {
        // The counts are of the whole source, so they would mislead beside a narrower list.
        const AssessmentPtr assessment = isNarrowed() ? nullptr : viewState().assessment();
        const auto count = [&](TimerState state) { return assessment ? countOf(state, *assessment) : std::nullopt; };
        m_state->showCounts(count);
        std::optional<Count> total = Count();
        for (const auto& name : stateNames<TimerState>()) {
            const auto each = name.state == m_state->state().value_or(name.state) ? count(name.state) : Count();
            total = total && each ? std::optional(Count{total->value + each->value, total->capped || each->capped})
                                  : std::nullopt;
        }
        m_pager->setTotal(total);
    }

    void showSelection()
    {
        const QList<Timer> timers = m_timers->items(m_table->selectedKeys());
        m_cancel->setEnabled(!timers.isEmpty() && viewState().offers(Action::CancelTimer));
        const AssessmentPtr assessment = viewState().assessment();
        const bool ofEngine = !m_timerScan->isHidden() && timers.size() == 1;
        m_detailCard->setVisible(ofEngine || (assessment && assessment->traits().timers.callFunctions));
        m_ofWorkflow->setVisible(ofEngine && !timers.first().owner.isEmpty() && scope().workflow.isEmpty());
        if (ofEngine) {
            m_detail->setText(describeEngineTimer(timers.first(), viewState().now()));
            return;
        }
        const auto readAt =
            assessment ? assessment->observation.summary.schedulerMetrics.value_or(SchedulerMetrics()).rowsReadAt
                       : std::nullopt;
        QStringList lines{readAt ? (viewState().isLive() ? Tr::tr("These rows are as of %1; F5 reads them now.")
                                                         : Tr::tr("These rows are as of %1."))
                                       .arg(ui::moment(readAt))
                                 : QString()};
        if (timers.size() != 1)
            lines << Tr::tr("Select a timer to see its arguments.");
        else if (const Timer& timer = timers.first();
                 timer.arguments.isEmpty() && assessment && assessment->traits().recorded)
            lines << Tr::tr("Its arguments, if it has any, were not kept.");
        else
            lines << timer.name + '(' + timer.arguments + ')';
        m_detail->setText(lines.join('\n'));
    }

    ItemModel<Timer>* m_timers = makeTimerModel(viewState(), this);
    LiveTable* m_table = new LiveTable(m_timers, "timers", Tr::tr("Timers"));
    Pager* m_pager = new Pager(viewState(), *m_timers, *m_table, &StoredRows::timersExtent);
    StateFilter<TimerState>* m_state = new StateFilter<TimerState>("timerState");
    QPushButton* m_cleanUp = ui::button(Tr::tr("&Clean up orphans…"), "cleanOrphans");
    QPushButton* m_cancel = ui::button(Tr::tr("Cancel t&imer…"), "cancelTimer");
    QLabel* m_detail = ui::paragraph();
    QPushButton* m_ofWorkflow = ui::button(Tr::tr("Timers of this workflow"), "timersOfWorkflow");
    QFrame* m_detailCard = ui::frame("card", ui::row({ui::Grow{m_detail}, m_ofWorkflow}), {14, 6, 14, 4});
    QCheckBox* m_onlyLater = ui::checkBox({}, "onlyLater");
    std::optional<Instant> m_dueAfter;
    TimerScanPanel* m_timerScan = new TimerScanPanel(*this);
    QLineEdit* m_domain = filterField("domain", Tr::tr("Domain or namespace"), 180);
    QLineEdit* m_shard = filterField("shard", Tr::tr("Shard"), 70);
    QLineEdit* m_workflow = filterField("workflow", Tr::tr("Workflow id"), 220);
    QLineEdit* m_function = filterField("function", Tr::tr("Function"), 220);
    QCheckBox* m_onlyFuture = ui::checkBox(Tr::tr("Only future"), "onlyFuture");
    QLabel* m_rowsNote = ui::paragraph(
        Tr::tr(
            "A run can wait for more timers than are listed: some may be overdue, and only its earliest user timer has a row."),
        "muted");
    QTimer m_typing;
};

} // namespace

SourcePage* makeTimersPage(SourceViewState& viewState)
{
    return new TimersPage(viewState);
}

} // namespace qs
