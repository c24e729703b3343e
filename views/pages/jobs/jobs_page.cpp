#include "views/pages/jobs/jobs_page.h"

#include "views/dialogs/dialogs.h"
#include "views/dialogs/runtime/runtime_forms.h"
#include "views/kit/preferences.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/jobs/job_pane.h"
#include "views/pages/pager.h"

#include "model/domain/core/tr.h"
#include "model/domain/records/job.h"
#include "views/pages/jobs/job_cells.h"
#include "views/pages/jobs/job_export.h"
#include "views/pages/jobs/job_filter_bar.h"
#include "views/pages/pages.h"
#include "views/source_view_state.h"
#include <QMenu>
#include <QSplitter>

#include <ranges>

namespace qs {
namespace {

Cell runTime(const Job& job, Instant now)
{
    const auto end = job.isClaimed() ? std::optional(now) : job.finished.at;
    if (!end || !job.claimed.at || *end < *job.claimed.at)
        return {"—", true};
    return Cell{formatBriefSpan(*end - *job.claimed.at)}.lasting(*end - *job.claimed.at);
}

/// Those that not every source can fill.
namespace column {
enum : int { Arguments = 3, Enqueued, Queue, Took, Tries, Worker, Reference, Why };
}

ItemModel<Job>* makeJobModel(const SourceViewState& viewState, QObject* parent)
{
    using Row = const Job&;
    const auto worker = [&viewState](Row job) {
        const JudgedWorker* holder = viewState.assessment() ? viewState.assessment()->worker(job.workerKey) : nullptr;
        return holder != nullptr ? Cell{holder->worker.label().text()} : Cell{job.workerKey, true};
    };
    const auto tries = [](Row job) {
        return Cell{job.attempts == 0 && job.claimed.at ? "—" : QString::number(job.attempts)};
    };
    const auto timed = [&viewState](Cell (*cell)(Row, Instant)) {
        return [&viewState, cell](Row job) { return cell(job, viewState.now()); };
    };
    return new ItemModel<Job>(
        &Job::id,
        {
            {Tr::tr("State"), 9, [](Row job) { return Cell::of(job.state); }},
            {.title = Tr::tr("Id"), .width = 7, .cell = [](Row job) { return Cell{job.id, true}; }, .givesWay = 4},
            {.title = Tr::tr("Task"), .width = 10, .cell = [](Row job) { return Cell{job.task}; }, .least = 42},
            {.title = Tr::tr("Arguments"), .cell = argumentsCell, .least = 20},
            {.title = Tr::tr("Enqueued"), .width = 8, .cell = timed(enqueuedCell), .givesWay = 1, .least = 20},
            {.title = Tr::tr("Queue"), .width = 8, .cell = [](Row job) { return Cell{job.queue}; }, .givesWay = 5},
            {.title = Tr::tr("Took"), .width = 7, .cell = timed(runTime), .givesWay = 3},
            {.title = Tr::tr("Tries"), .width = 4, .cell = tries, .givesWay = 2},
            {.title = Tr::tr("Worker"), .width = 14, .cell = worker, .givesWay = 6},
            {.title = Tr::tr("Reference"),
             .width = 14,
             .cell = [](Row job) { return Cell{job.reference}; },
             .givesWay = 7},
            {.title = Tr::tr("Why"), .cell = timed(whyCell), .least = 28},
        },
        parent);
}

/// The columns for which the job has something of its own to show.
QSet<int> columnsFilledBy(const Job& job, Instant now)
{
    const QList<std::pair<int, bool>> filled{{column::Arguments, !job.arguments.isEmpty()},
                                             {column::Enqueued, job.created.at.has_value()},
                                             {column::Queue, !job.queue.isEmpty() && job.queue != job.task},
                                             {column::Took, runTime(job, now).order.has_value()},
                                             {column::Tries, job.attempts > 0},
                                             {column::Worker, !job.workerKey.isEmpty()},
                                             {column::Reference, !job.reference.isEmpty()},
                                             {column::Why, !whyCell(job, now).text.isEmpty()}};
    QSet<int> columns;
    for (const auto& [number, has] : filled) {
        if (has)
            columns << number;
    }
    return columns;
}

} // namespace

JobsPage::JobsPage(SourceViewState& viewState)
    : SourcePage(viewState), m_jobs(makeJobModel(viewState, this)),
      m_table(new LiveTable(m_jobs, "jobs", Tr::tr("Jobs"))),
      m_pager(new Pager(viewState, *m_jobs, *m_table, &StoredRows::jobsExtent)),
      m_ticket(ui::button(Tr::tr("Copy for a tic&ket"), "copyForTicket")),
      m_pane(new JobPane(*this, selectionButtons())), m_bar(new JobFilterBar(JobFilterBar::For::Jobs)),
      m_enqueue(ui::button(Tr::tr("&Enqueue…"), "enqueue")),
      m_compare(ui::button(Tr::tr("What do these have in co&mmon?"), "compareJobs"))
{
    auto* split = new QSplitter;
    split->setChildrenCollapsible(false);
    split->addWidget(m_table);
    split->addWidget(m_pane);
    split->setSizes({540, 460});
    split->restoreState(ui::preferences().value(ui::preference::jobsSplit).toByteArray());
    split->setOrientation(Qt::Vertical);
    split->setHandleWidth(8);
    m_table->allowSeveralSelected();
    m_table->setMinimumHeight(m_table->heightForRows(2));
    connect(split, &QSplitter::splitterMoved, this,
            [split] { ui::preferences().insert(ui::preference::jobsSplit, split->saveState()); });
    setContent(ui::column(
        {ui::row({ui::Grow{m_bar}, m_enqueue}), ui::Grow{split}, ui::row({ui::Grow{m_pager}, m_compare, bulkButton()})},
        8));

    m_table->setRowButtons(QList<QAbstractButton*>(m_buttons.cbegin(), m_buttons.cend()) << m_ticket);
    connect(m_table, &LiveTable::menuOpening, this, &JobsPage::addToMenu);
    connect(m_ticket, &QPushButton::clicked, this, &JobsPage::copySelection);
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
        m_query.withArguments = true;
        // A recording holds only the last minutes before the cursor, and no arguments.
        const SourceViewState& shown = this->viewState();
        m_fromSource = shown.cursor() && !shown.monitor().isSnapshot() && !shown.monitor().error() &&
                       (m_query.since || m_query.before || m_query.readsPayloads());
        if (m_fromSource && m_bar->filter().newerThan)
            m_query.before = earlier(m_query.before, shown.cursor());
        m_pager->setReadsSource(m_fromSource);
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

QLayout* JobsPage::selectionButtons()
{
    auto* buttons = ui::row({m_ticket}, 6);
    for (const ActionInfo& each : allActions() | std::views::reverse) {
        if (each.jobWording == nullptr || each.jobWording().button.isEmpty())
            continue;
        m_buttons[each.action] = ui::button(each.jobWording().button, QString("jobs-") + each.id);
        buttons->addWidget(m_buttons[each.action]);
    }
    return buttons;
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
    menu->addSeparator();
    m_exportAll = menu->addAction(Tr::tr("Export &all that match…"), this, &JobsPage::exportAll);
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
                          m_bar->jobIds().isEmpty() && m_bar->isUnderstood());
    }
    m_exportAll->setEnabled(viewState().canList());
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
        QMenu* only = menu->addMenu(Tr::tr("&Only this"));
        only->addAction(Tr::tr("&Task"), this, narrowing(Task, job.task));
        only->addAction(Tr::tr("&Queue"), this, narrowing(Queue, job.queue));
        if (!job.workerKey.isEmpty())
            only->addAction(Tr::tr("&Worker"), this, narrowing(Worker, job.workerKey));
    }
}

void JobsPage::copySelection()
{
    Monitor& monitor = viewState().monitor();
    QList<FoundJob> jobs;
    for (const Job& job : m_jobs->items(m_table->selectedKeys()))
        jobs << FoundJob{&monitor, monitor.config().name, job};
    copyForTicket(m_stories, jobs, [this](const QString& outcome) { emit outcomeKnown(outcome, Severity::Fine); });
}

void JobsPage::exportAll()
{
    exportJobs(*this, std::bind_front(&JobsPage::list, this), m_query, total());
}

void JobsPage::list(const JobQuery& query, QObject* receiver, const Monitor::Reply<Page<Job>>& reply) const
{
    if (m_fromSource)
        viewState().monitor().listJobs(query, receiver, reply);
    else
        viewState().listJobs(query, receiver, reply);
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
    if (const AssessmentPtr shown = viewState().assessment(); shown && !shown->traits().has(Content::Jobs))
        whenEmpty = shown->traits().about.jobsNote.text();
    m_pager->setTotal(total());
    // A search may read the whole table, so it runs once; after that only what it found is kept current.
    const bool again =
        m_pager->isLoaded() && !m_pager->isSearching() && (wanted.readsPayloads() || !wanted.failure.isEmpty());
    if (again) {
        if (m_found.isEmpty())
            return;
        wanted = {.page = {.limit = static_cast<int>(m_found.size())}};
        for (const Job& job : std::as_const(m_found))
            wanted.ids << job.id;
        whenEmpty.clear();
    }
    list(wanted, this, m_pager->expect<Job>(whenEmpty, [this, again](const QList<Job>& jobs) {
        m_found = again ? withListedArguments(jobs) : jobs;
        m_bar->offer(m_found);
        showFilledColumns();
        showFound();
        if (!m_pager->isLoaded() && m_query.ids.size() == 1)
            m_table->selectKey(m_query.ids.first());
    }));
}

QList<Job> JobsPage::withListedArguments(QList<Job> jobs) const
{
    for (Job& job : jobs)
        job.arguments = m_jobs->items({job.id}).value(0).arguments;
    return jobs;
}

void JobsPage::showFilledColumns()
{
    // A column that has been filled once stays, so that the table comes to rest.
    for (const Job& job : std::as_const(m_found))
        m_filledColumns += columnsFilledBy(job, viewState().now());
    for (int each = column::Arguments; each <= column::Why && !m_found.isEmpty(); ++each) {
        // One of the two takes the room that is left.
        const bool needed = each == column::Why && !m_filledColumns.contains(column::Arguments);
        m_table->columns().setAvailable(each, needed || m_filledColumns.contains(each));
    }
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
            present(m_found,
                    page ? ItemModel<Job>::Rest{ids, withListedArguments(page->items)} : ItemModel<Job>::Rest());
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
    for (const auto& [action, button] : m_buttons.asKeyValueRange()) {
        button->setVisible(viewState().supports(action) && !selectedFor(action).isEmpty());
        button->setEnabled(viewState().offers(action) && !selectedFor(action).isEmpty());
    }
    const QList<Job> jobs = m_jobs->items(m_table->selectedKeys());
    m_ticket->setVisible(!jobs.isEmpty());
    // Until a job is selected, the list has the pane's room.
    const bool appears = m_pane->isHidden() && !m_table->selectedKeys().isEmpty();
    m_pane->setVisible(!m_table->selectedKeys().isEmpty());
    m_pane->setMaximumHeight(jobs.size() == 1 ? QWIDGETSIZE_MAX : m_ticket->sizeHint().height() + 20);
    if (appears)
        QTimer::singleShot(0, m_table, [this] { m_table->scrollTo(m_table->currentIndex()); });
    if (jobs.size() == 1)
        m_pane->present(jobs.first(), m_fromSource);
    else if (!jobs.isEmpty())
        m_pane->presentNone(Tr::tr("%Ln {job is|jobs are} selected.", nullptr, jobs.size()));
    else
        m_pane->presentNone(m_jobs->isGone(m_table->selectedKeys().value(0))
                                ? Tr::tr("The job is gone.")
                                : Tr::tr("The job is no longer in this list."));
}

SourcePage* makeJobsPage(SourceViewState& viewState)
{
    return new JobsPage(viewState);
}

} // namespace qs
