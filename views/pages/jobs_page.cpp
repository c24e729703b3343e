#include "views/pages/jobs_page.h"

#include "views/dialogs/runtime_forms.h"
#include "views/kit/live_table.h"
#include "views/kit/parts.h"
#include "views/kit/preferences.h"
#include "views/pages/job_pane.h"
#include "views/pages/pager.h"

#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QSplitter>

namespace qs {
namespace {

QString latestEvent(const Job& job, Instant now)
{
    if (job.finished.at)
        return Tr::tr("finished %1 ago").arg(formatSpan(now - *job.finished.at));
    if (job.due.at > now)
        return Tr::tr("due in %1").arg(formatSpan(job.due.at.value_or(now) - now));
    if (job.claimed.at)
        return Tr::tr("claimed %1 ago").arg(formatSpan(now - *job.claimed.at));
    return Tr::tr("waiting for %1").arg(formatSpan(now - std::max(job.due.at, job.created.at).value_or(now)));
}

ItemModel<Job>* makeJobModel(const SourceViewState& viewState, QObject* parent)
{
    return new ItemModel<Job>(
        &Job::id,
        {
            {Tr::tr("State"), 11, [](const Job& job) { return Cell::of(job.state); }},
            {Tr::tr("Id"), 8, [](const Job& job) { return Cell{job.id}; }},
            {Tr::tr("Task"), 14, [](const Job& job) { return Cell{job.task}; }},
            {Tr::tr("Tries"), 4,
             [](const Job& job) {
                 return Cell{job.attempts == 0 && job.claimed.at ? "—" : QString::number(job.attempts)};
             }},
            {Tr::tr("When"), 20, [&viewState](const Job& job) { return Cell{latestEvent(job, viewState.now())}; }},
            {Tr::tr("Why"), 0,
             [](const Job& job) {
                 return Cell{job.failure.isEmpty() ? withAssumptions(job.reason, job.assumptions).text() : job.failure,
                             true};
             }},
        },
        parent);
}

} // namespace

JobsPage::JobsPage(SourceViewState& viewState)
    : SourcePage(viewState), m_jobs(makeJobModel(viewState, this)),
      m_table(new LiveTable(m_jobs, "jobs", Tr::tr("Jobs"))),
      m_pager(new Pager(viewState, *m_jobs, *m_table, &StoredRows::jobsExtent)), m_pane(new JobPane(*this)),
      m_state(new StateFilter<JobState>("jobState")), m_task(new QComboBox), m_search(new QLineEdit),
      m_scopeButton(ui::button({}, "jobScope")), m_enqueue(ui::button(Tr::tr("&Enqueue…"), "enqueue"))
{
    m_task->setObjectName("task");
    m_task->setAccessibleName(Tr::tr("Task"));
    m_task->setEditable(true);
    m_task->setInsertPolicy(QComboBox::NoInsert);
    m_task->setMinimumContentsLength(14);
    m_task->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_task->addItem({});
    m_task->lineEdit()->setPlaceholderText(Tr::tr("All tasks"));
    m_search->setObjectName("search");
    m_search->setPlaceholderText(Tr::tr("#id, or text in a payload or error"));
    m_search->setAccessibleName(Tr::tr("Search jobs"));
    m_search->setClearButtonEnabled(true);

    auto* split = new QSplitter;
    split->setChildrenCollapsible(false);
    split->setHandleWidth(10);
    auto* onSelection = ui::row({});
    for (const ActionInfo& each : allActions()) {
        if (each.jobWording == nullptr || each.jobWording().button.isEmpty())
            continue;
        m_buttons[each.action] = ui::button(each.jobWording().button, QString("jobs-") + each.id);
        onSelection->addWidget(m_buttons[each.action]);
    }
    onSelection->addStretch();
    split->addWidget(ui::widget(ui::column({ui::Grow{m_table}, onSelection, m_pager}, 8)));
    split->addWidget(m_pane);
    split->setSizes({740, 350});
    split->restoreState(ui::preferences().value(ui::preference::jobsSplit).toByteArray());
    connect(split, &QSplitter::splitterMoved, this,
            [split] { ui::preferences().insert(ui::preference::jobsSplit, split->saveState()); });
    setContent(ui::column(
        {ui::row({m_state, m_scopeButton, m_task, ui::Grow{m_search}, bulkButton(), m_enqueue}), ui::Grow{split}}));

    connect(m_enqueue, &QPushButton::clicked, this,
            [this] { ask::newJob(this, [this](const Intent& intent) { emit actionWanted(intent); }); });
    setScope({});
    connect(m_scopeButton, &QPushButton::clicked, this, [this] {
        setScope({});
        m_pager->restart();
    });
    m_typing.setSingleShot(true);
    m_typing.setInterval(300ms);
    connect(&m_typing, &QTimer::timeout, m_pager, &Pager::restart);
    connect(m_search, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(m_search, &QLineEdit::returnPressed, m_pager, &Pager::restart);
    connect(m_task, &QComboBox::currentTextChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(m_state, &QComboBox::currentIndexChanged, m_pager, &Pager::restart);
    connect(m_pager, &Pager::pageWanted, this, [this] {
        m_typing.stop();
        m_query = query();
        refresh();
    });
    connect(&viewState.monitor(), &Monitor::actionFinished, m_pager, &Pager::hurry);
    connect(m_table, &LiveTable::selectedKeysChanged, this, &JobsPage::showSelection);
    for (const auto& [action, button] : m_buttons.asKeyValueRange()) {
        connect(button, &QPushButton::clicked, this,
                [this, action] { emit actionWanted(Intent::on(action, selectedFor(action))); });
    }
}

QPushButton* JobsPage::bulkButton()
{
    auto* menu = new QMenu(this);
    for (const ActionInfo& each : allActions()) {
        if (each.jobWording == nullptr || each.jobWording().onAll.isEmpty())
            continue;
        m_bulkActions[each.action] = menu->addAction(QString(), this, [this, action = each.action] {
            const Filter shown = shownFilter();
            const Intent intent{action, shown.isEmpty() ? Selection::all() : Selection::matching(shown)};
            if (action == Action::DeleteFinished)
                emit cleanupWanted(intent);
            else
                emit actionWanted(intent);
        });
    }
    connect(menu, &QMenu::aboutToShow, this, &JobsPage::offerInBulk);
    QPushButton* button = ui::button(Tr::tr("In &bulk") + "  ", "bulk");
    button->setMenu(menu);
    return button;
}

void JobsPage::offerInBulk()
{
    const JobQuery shown = query();
    const bool narrowed = !shownFilter().isEmpty();
    for (const auto& [action, entry] : m_bulkActions.asKeyValueRange()) {
        const ActionInfo& info = infoOf(action);
        const JobState state = info.jobStates.first();
        entry->setText(narrowed ? info.jobWording().onMatching : info.jobWording().onAll);
        // It must reach no job that the filters keep out of sight.
        entry->setEnabled(viewState().offers(action) && shown.state.value_or(state) == state && shown.ids.isEmpty());
    }
}

JobQuery JobsPage::query() const
{
    JobQuery made{.state = m_state->state(),
                  .task = m_task->currentText().trimmed(),
                  .search = m_search->text().trimmed(),
                  .queue = m_scope.queue,
                  .holdKey = m_scope.holdKey};
    // One job by its id needs no search of the table.
    static const QRegularExpression byId(R"(^#\S+$)");
    if (made.search.contains(byId))
        made.ids << std::exchange(made.search, {}).mid(1);
    return made;
}

Filter JobsPage::shownFilter() const
{
    const JobQuery shown = query();
    return {.task = shown.task, .search = shown.search, .queue = shown.queue, .holdKey = shown.holdKey};
}

void JobsPage::setScope(const SomeJobs& scope)
{
    m_scope = scope;
    QStringList parts;
    if (scope.queue)
        parts << Tr::tr("Queue %1").arg(queueLabel(*scope.queue).text());
    if (scope.holdKey)
        parts << Tr::tr("Waiting for %1").arg(*scope.holdKey);
    m_scopeButton->setText(fontMetrics().elidedText(parts.join(" · "), Qt::ElideRight, 240).replace('&', "&&") + "  ✕");
    m_scopeButton->setToolTip(ui::toolTip(Tr::tr("%1. Click to show the others too.").arg(parts.join(" · "))));
    m_scopeButton->setVisible(!parts.isEmpty());
}

void JobsPage::reveal(const SomeJobs& jobs)
{
    m_search->clear();
    setScope(jobs);
    m_task->setCurrentText(jobs.task);
    m_state->setState(jobs.state);
    m_pager->restart();
    m_table->setFocus();
}

void JobsPage::revealJob(const QString& id)
{
    reveal({});
    m_search->setText('#' + id);
    m_pager->restart();
}

void JobsPage::refresh()
{
    if (m_pager->isDue())
        load();
    offerTasks();
    // The actions that most systems offer keep their place, disabled, where one does not.
    for (const auto& [action, button] : m_buttons.asKeyValueRange())
        button->setVisible(infoOf(action).format1Key != nullptr || viewState().supports(action));
    m_enqueue->setVisible(viewState().supports(Action::Enqueue));
    m_enqueue->setEnabled(viewState().isLive());
    offerInBulk();
    showSelection();
    tick();
}

void JobsPage::load()
{
    JobQuery wanted = m_query;
    wanted.page = m_pager->request();
    QString whenEmpty = wanted.state || !shownFilter().isEmpty() || !wanted.ids.isEmpty()
                            ? Tr::tr("No job matches the filter.")
                            : Tr::tr("There are no jobs.");
    if (const QString& note = viewState().assessment()->traits().about.jobsNote.text(); !note.isEmpty())
        whenEmpty = note;
    // A search may read the whole table, so it runs once; after that only what it found is kept current.
    if (m_pager->isLoaded() && !wanted.search.isEmpty()) {
        if (m_found.isEmpty())
            return;
        wanted = {.ids = m_found};
        whenEmpty.clear();
    }
    viewState().listJobs(wanted, this, m_pager->expect<Job>(whenEmpty, [this](const QList<Job>& jobs) {
        m_found.clear();
        for (const Job& job : jobs)
            m_found << job.id;
        m_jobs->setItems(jobs);
        if (!m_pager->isLoaded() && !m_query.ids.isEmpty())
            m_table->selectKey(m_query.ids.first());
        showSelection();
    }));
}

void JobsPage::offerTasks()
{
    const QSignalBlocker quiet(m_task);
    for (const QString& task :
         viewState().assessment() ? viewState().assessment()->observation.summary.jobs.tasks : QStringList()) {
        if (m_task->findText(task) < 0)
            m_task->addItem(task);
    }
}

void JobsPage::tick()
{
    m_jobs->repaintCells();
    m_pager->tick();
}

QStringList JobsPage::selectedFor(Action action) const
{
    QStringList ids;
    for (const Job& job : m_jobs->items(m_table->selectedKeys())) {
        if (infoOf(action).jobStates.contains(job.state))
            ids << job.id;
    }
    return ids;
}

void JobsPage::showSelection()
{
    for (const auto& [action, button] : m_buttons.asKeyValueRange())
        button->setEnabled(viewState().offers(action) && !selectedFor(action).isEmpty());
    const QList<Job> jobs = m_jobs->items(m_table->selectedKeys());
    if (jobs.size() == 1)
        m_pane->present(jobs.first());
    else
        m_pane->presentNone(jobs.isEmpty() ? Tr::tr("Select a job to see its times, payload and error.")
                                           : Tr::tr("%Ln {job is|jobs are} selected.", nullptr, jobs.size()));
}

} // namespace qs
