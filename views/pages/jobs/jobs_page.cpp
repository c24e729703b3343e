#include "views/pages/jobs/jobs_page.h"

#include "views/dialogs/comparison_dialog.h"
#include "views/dialogs/runtime_forms.h"
#include "views/kit/preferences.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/jobs/job_pane.h"
#include "views/pages/pager.h"

#include "model/domain/core/tr.h"
#include "model/domain/records/job.h"
#include "views/pages/jobs/job_export.h"
#include "views/pages/jobs/job_filter_bar.h"
#include "views/source_view_state.h"
#include <QMenu>
#include <QSplitter>

namespace qs {
namespace {

Cell latestEvent(const Job& job, Instant now)
{
    if (job.finished.at)
        return Cell{Tr::tr("finished %1 ago").arg(formatSpan(now - *job.finished.at))}.at(job.finished.at);
    if (job.due.at > now)
        return Cell{Tr::tr("due in %1").arg(formatSpan(job.due.at.value_or(now) - now))}.at(job.due.at);
    if (job.claimed.at && job.state != JobState::Pending)
        return Cell{Tr::tr("claimed %1 ago").arg(formatSpan(now - *job.claimed.at))}.at(job.claimed.at);
    const auto since = std::max(job.due.at, job.created.at);
    return Cell{Tr::tr("waiting for %1").arg(formatSpan(now - since.value_or(now)))}.at(since);
}

Cell runTime(const Job& job, Instant now)
{
    const auto end = job.isClaimed() ? std::optional(now) : job.finished.at;
    if (!end || !job.claimed.at || *end < *job.claimed.at)
        return {"—", true};
    return Cell{formatBriefSpan(*end - *job.claimed.at)}.lasting(*end - *job.claimed.at);
}

ItemModel<Job>* makeJobModel(const SourceViewState& viewState, QObject* parent)
{
    using Row = const Job&;
    const auto worker = [&viewState](Row job) {
        const JudgedWorker* holder = viewState.assessment() ? viewState.assessment()->worker(job.workerKey) : nullptr;
        return holder != nullptr ? Cell{holder->worker.label().text()}.linked(to::Workers{job.workerKey})
                                 : Cell{job.workerKey, true};
    };
    const auto time = [&viewState](Row job) {
        Cell cell = latestEvent(job, viewState.now());
        cell.text = cell.exact.isEmpty() ? "—" : ui::moment(parseInstant(cell.exact));
        return cell;
    };
    const auto tries = [](Row job) {
        return Cell{job.attempts == 0 && job.claimed.at ? "—" : QString::number(job.attempts)};
    };
    const auto why = [](Row job) {
        return Cell{job.failure.isEmpty() ? withAssumptions(job.reason, job.assumptions).text() : job.failure, true};
    };
    return new ItemModel<Job>(
        &Job::id,
        {
            {Tr::tr("State"), 11, [](Row job) { return Cell::of(job.state); }},
            {Tr::tr("Id"), 7, [](Row job) { return Cell{job.id}; }},
            {Tr::tr("Task"), 14, [](Row job) { return Cell{job.task}; }},
            {.title = Tr::tr("Tries"), .width = 4, .cell = tries, .givesWay = 3},
            {.title = Tr::tr("When"),
             .width = 19,
             .cell = [&viewState](Row job) { return latestEvent(job, viewState.now()); },
             .givesWay = 1},
            {.title = Tr::tr("Queue"), .width = 8, .cell = [](Row job) { return Cell{job.queue}; }, .givesWay = 2},
            {.title = Tr::tr("Worker"), .width = 14, .cell = worker, .givesWay = 4},
            {.title = Tr::tr("Reference"),
             .width = 14,
             .cell = [](Row job) { return Cell{job.reference}; },
             .givesWay = 7},
            {.title = Tr::tr("Duration"),
             .width = 8,
             .cell = [&viewState](Row job) { return runTime(job, viewState.now()); },
             .givesWay = 5},
            {.title = Tr::tr("Time"), .width = 18, .cell = time, .givesWay = 6},
            {.title = Tr::tr("Why"), .cell = why, .least = 42},
        },
        parent);
}

} // namespace

JobsPage::JobsPage(SourceViewState& viewState)
    : SourcePage(viewState), m_jobs(makeJobModel(viewState, this)),
      m_table(new LiveTable(m_jobs, "jobs", Tr::tr("Jobs"))),
      m_pager(new Pager(viewState, *m_jobs, *m_table, &StoredRows::jobsExtent)), m_pane(new JobPane(*this)),
      m_bar(new JobFilterBar(JobFilterBar::For::Jobs)), m_enqueue(ui::button(Tr::tr("&Enqueue…"), "enqueue")),
      m_compare(ui::button(Tr::tr("What do these have in co&mmon?"), "compareJobs"))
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
    onSelection->addWidget(m_compare);
    onSelection->addWidget(bulkButton());
    split->addWidget(m_table);
    split->addWidget(m_pane);
    split->setSizes({620, 470});
    split->restoreState(ui::preferences().value(ui::preference::jobsSplit).toByteArray());
    connect(split, &QSplitter::splitterMoved, this,
            [split] { ui::preferences().insert(ui::preference::jobsSplit, split->saveState()); });
    setContent(ui::column({ui::row({ui::Grow{m_bar}, m_enqueue}), ui::Grow{split}, onSelection, m_pager}, 8));
    m_table->setRowButtons({m_buttons.cbegin(), m_buttons.cend()});
    connect(m_table, &LiveTable::menuOpening, this, &JobsPage::addToMenu);
    connect(m_enqueue, &QPushButton::clicked, this,
            [this] { ask::newJob(this, [this](const Intent& intent) { emit actionWanted(intent); }); });
    connect(m_compare, &QPushButton::clicked, this,
            [this] { showComparison(this->viewState().monitor(), m_bar->filter(), this); });
    connect(m_bar, &JobFilterBar::changed, m_pager, &Pager::restart);
    connect(m_pager, &Pager::pageWanted, this, [this] {
        ++m_listing;
        m_query = m_bar->filter().jobsAt(this->viewState().now());
        if (!m_bar->jobIds().isEmpty())
            m_query = {.ids = m_bar->jobIds()};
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
        entry->setVisible(!entry->text().isEmpty() && (info.alwaysShown || viewState().supports(action)));
        // A bulk action must not affect jobs that the filters hide.
        entry->setEnabled(viewState().offers(action) && (!shown.state || info.jobStates.contains(*shown.state)) &&
                          m_bar->jobIds().isEmpty());
    }
}

std::optional<Count> JobsPage::total() const
{
    Filter others = m_bar->filter();
    const auto state = std::exchange(others.state, {});
    const AssessmentPtr assessment = viewState().assessment();
    if (!assessment || !others.isEmpty() || !m_query.ids.isEmpty())
        return {};
    Count sum;
    for (const auto& name : stateNames<JobState>()) {
        if (const Count each = assessment->count(name.state); name.state == state.value_or(name.state))
            sum = {sum.value + each.value, sum.capped || each.capped};
    }
    return sum;
}

void JobsPage::addToMenu(QMenu* menu, const QString& id)
{
    for (const Job& job : m_jobs->items({id})) {
        using enum JobFilterBar::By;
        const auto narrowing = [this](JobFilterBar::By part, const QString& value) {
            return [this, part, value] {
                emit leaving();
                m_bar->narrowTo(part, value);
            };
        };
        menu->addAction(Tr::tr("Only this &task"), this, narrowing(Task, job.task));
        menu->addAction(Tr::tr("Only this &queue"), this, narrowing(Queue, job.queue));
        menu->addAction(Tr::tr("Only this &worker's jobs"), this, narrowing(Worker, job.workerKey))
            ->setEnabled(!job.workerKey.isEmpty());
        menu->addSeparator();
        menu->addAction(Tr::tr("Copy this &job"), this, [this, job] { copyJob(viewState(), job, this); });
    }
    menu->addAction(Tr::tr("Export &all that match…"), this, &JobsPage::exportAll)->setEnabled(viewState().canList());
}

void JobsPage::exportAll()
{
    exportJobs(*this, m_query, total());
}

void JobsPage::follow(const Link& link)
{
    if (const auto* named = std::get_if<to::JobsById>(&link))
        m_bar->showOnly({}, '#' + named->ids.join(" #"));
    else
        m_bar->showOnly(std::get<Filter>(link));
}

void JobsPage::refresh()
{
    if (m_pager->isDue())
        load();
    if (const AssessmentPtr assessment = viewState().assessment())
        m_bar->offer(*assessment);
    for (const auto& [action, button] : m_buttons.asKeyValueRange())
        button->setVisible(infoOf(action).alwaysShown || viewState().supports(action));
    m_enqueue->setVisible(viewState().supports(Action::Enqueue));
    m_enqueue->setEnabled(viewState().isLive());
    m_compare->setEnabled(viewState().canList() && !viewState().cursor() && !m_bar->filter().isEmpty() &&
                          m_bar->jobIds().isEmpty());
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
    m_pager->setTotal(total());
    // A search may read the whole table, so it runs once; after that only what it found is kept current.
    if (m_pager->isLoaded() && !m_pager->isSearching() && !(wanted.search + wanted.failure).isEmpty()) {
        if (m_found.isEmpty())
            return;
        wanted = {.page = {.limit = static_cast<int>(m_found.size())}};
        for (const Job& job : std::as_const(m_found))
            wanted.ids << job.id;
        whenEmpty.clear();
    }
    viewState().listJobs(wanted, this, m_pager->expect<Job>(whenEmpty, [this](const QList<Job>& jobs) {
        m_found = jobs;
        showFound();
        if (!m_pager->isLoaded() && m_query.ids.size() == 1)
            m_table->selectKey(m_query.ids.first());
    }));
}

void JobsPage::showFound()
{
    const auto present = [this](const QList<Job>& jobs, const ItemModel<Job>::Rest& rest) {
        m_jobs->setItems(jobs, rest);
        showSelection();
    };
    const QStringList staying = m_jobs->stayingKeys();
    QSet<QString> unlisted(staying.begin(), staying.end());
    for (const Job& job : std::as_const(m_found))
        unlisted.remove(job.id);
    const int listing = ++m_listing;
    if (unlisted.isEmpty() || !viewState().isLive()) {
        present(m_found, {});
        return;
    }
    // Newer jobs or a change of state take a job off the page, so only a look by id tells whether it is gone.
    const JobQuery byId{.ids = unlisted.values(), .page = {.limit = static_cast<int>(unlisted.size())}};
    viewState().listJobs(byId, this, [this, present, listing, ids = byId.ids](const Result<Page<Job>>& page) {
        if (listing == m_listing)
            present(m_found, page ? ItemModel<Job>::Rest{ids, page->items} : ItemModel<Job>::Rest());
    });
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
    // Until a job is selected, the errors use the detail pane's space.
    m_pane->setVisible(!m_table->selectedKeys().isEmpty());
    if (jobs.size() == 1)
        m_pane->present(jobs.first());
    else if (!jobs.isEmpty())
        m_pane->presentNone(Tr::tr("%Ln {job is|jobs are} selected.", nullptr, jobs.size()));
    else
        m_pane->presentNone(m_jobs->isGone(m_table->selectedKeys().value(0))
                                ? Tr::tr("The job is gone.")
                                : Tr::tr("The job is no longer in this list."));
}

} // namespace qs
