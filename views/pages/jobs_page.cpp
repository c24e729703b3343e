#include "views/pages/jobs_page.h"

#include "views/dialogs/runtime_forms.h"
#include "views/kit/live_table.h"
#include "views/kit/parts.h"
#include "views/kit/preferences.h"
#include "views/pages/job_pane.h"
#include "views/pages/pager.h"

#include "views/pages/job_filter_bar.h"
#include <QMenu>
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
      m_bar(new JobFilterBar(JobFilterBar::For::Jobs)), m_enqueue(ui::button(Tr::tr("&Enqueue…"), "enqueue"))
{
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
    onSelection->addWidget(bulkButton());
    split->addWidget(ui::widget(ui::column({ui::Grow{m_table}, onSelection, m_pager}, 8)));
    split->addWidget(m_pane);
    split->setSizes({740, 350});
    split->restoreState(ui::preferences().value(ui::preference::jobsSplit).toByteArray());
    connect(split, &QSplitter::splitterMoved, this,
            [split] { ui::preferences().insert(ui::preference::jobsSplit, split->saveState()); });
    setContent(ui::column({ui::row({ui::Grow{m_bar}, m_enqueue}), ui::Grow{split}}));

    connect(m_enqueue, &QPushButton::clicked, this,
            [this] { ask::newJob(this, [this](const Intent& intent) { emit actionWanted(intent); }); });
    connect(m_bar, &JobFilterBar::changed, m_pager, &Pager::restart);
    connect(m_pager, &Pager::pageWanted, this, [this] {
        m_query = m_bar->filter().jobsAt(this->viewState().now());
        if (!m_bar->jobId().isEmpty())
            m_query = {.ids = {m_bar->jobId()}};
        refresh();
    });
    connect(m_pager, &Pager::searchGoesOn, this, [this] {
        if (isVisible())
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
        if (each.jobWording == nullptr || each.jobWording().onMatching.isEmpty())
            continue;
        m_bulkActions[each.action] = menu->addAction(QString(), this, [this, action = each.action] {
            const Filter shown = m_bar->filter();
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
    const Filter shown = m_bar->filter();
    for (const auto& [action, entry] : m_bulkActions.asKeyValueRange()) {
        const ActionInfo& info = infoOf(action);
        entry->setText(shown.isEmpty() ? info.jobWording().onAll : info.jobWording().onMatching);
        entry->setVisible(!entry->text().isEmpty() && (info.format1Key != nullptr || viewState().supports(action)));
        // It must reach no job that the filters keep out of sight.
        entry->setEnabled(viewState().offers(action) && (!shown.state || info.jobStates.contains(*shown.state)) &&
                          m_bar->jobId().isEmpty());
    }
}

void JobsPage::reveal(const SomeJobs& jobs)
{
    m_bar->showOnly(jobs);
    m_table->setFocus();
}

void JobsPage::revealJob(const QString& id)
{
    m_bar->showOnly({}, '#' + id);
    m_table->setFocus();
}

void JobsPage::refresh()
{
    if (m_pager->isDue())
        load();
    if (const AssessmentPtr assessment = viewState().assessment())
        m_bar->offer(*assessment);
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
    QString whenEmpty = !m_bar->filter().isEmpty() || !wanted.ids.isEmpty() ? Tr::tr("No job matches the filter.")
                                                                            : Tr::tr("There are no jobs.");
    if (const QString& note = viewState().assessment()->traits().about.jobsNote.text(); !note.isEmpty())
        whenEmpty = note;
    const QList<Job> earlier = m_pager->isSearching() ? m_found : QList<Job>();
    wanted.page.limit -= static_cast<int>(earlier.size());
    // A search may read the whole table, so it runs once; after that only what it found is kept current.
    if (m_pager->isLoaded() && !m_pager->isSearching() && !(wanted.search + wanted.failure).isEmpty()) {
        if (m_found.isEmpty())
            return;
        wanted = {};
        for (const Job& job : std::as_const(m_found))
            wanted.ids << job.id;
        whenEmpty.clear();
    }
    viewState().listJobs(wanted, this, m_pager->expect<Job>(whenEmpty, [this, earlier](const QList<Job>& jobs) {
        m_found = earlier + jobs;
        m_jobs->setItems(m_found);
        if (!m_pager->isLoaded() && !m_query.ids.isEmpty())
            m_table->selectKey(m_query.ids.first());
        showSelection();
    }));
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
