#include "model/domain/actions/selection.h"
#include "model/domain/records/failure_group.h"
#include "views/dialogs/dialogs.h"
#include "views/kit/tables/keyed_model.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/jobs/job_export.h"
#include "views/pages/jobs/job_filter_bar.h"
#include "views/pages/page.h"
#include "views/pages/pages.h"
#include <QClipboard>
#include <QFrame>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <stop_token>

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

/// The jobs that a group counts under that filter.
Filter jobsOf(const FailureGroup& group, const Filter& filter, std::optional<JobState> state = {})
{
    return {.state = state,
            .queue = filter.queue,
            .task = filter.task,
            .failure = group.id,
            .newerThan = filter.newerThan,
            .olderThan = filter.olderThan,
            .from = filter.from,
            .to = filter.to};
}

/// One group of failures: its newest jobs, the whole error of one, and the actions on all.
class FailurePane : public QFrame {
public:
    explicit FailurePane(SourcePage& page) : m_page(page)
    {
        setObjectName("failurePane");
        ui::setLook(this, "card");
        m_table->setMinimumHeight(m_table->heightForRows(2));
        QPushButton* copy = ui::button(Tr::tr("&Copy as text"), "copyGroup");
        QPushButton* showJobs = ui::button(Tr::tr("Show &jobs"), "showGroupJobs");
        setLayout(ui::column({ui::row({ui::Grow{m_title}, copy, showJobs, m_delete, m_retry}),
                              ui::row({ui::Grow{m_summary}, m_compare, m_count}),
                              ui::Grow{ui::row({ui::Grow{m_error}, ui::Grow{m_table}})}},
                             6));
        layout()->setContentsMargins(14, 10, 14, 12);
        m_buttons = {m_retry, m_delete, showJobs, m_compare, copy};

        connect(copy, &QPushButton::clicked, this, [this] {
            QGuiApplication::clipboard()->setText(
                QStringList{m_group.label(), summary(), Tr::tr("Group %1").arg(m_group.id), {}, m_error->toPlainText()}
                    .join('\n'));
        });
        connect(showJobs, &QPushButton::clicked, this, [this] { emit m_page.rowsWanted(jobsOf(m_group, m_filter)); });
        connect(m_compare, &QPushButton::clicked, this,
                [this] { showComparison(m_page.viewState().monitor(), jobsOf(m_group, m_filter), this); });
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
                menu->addAction(Tr::tr("Copy for a tic&ket"), this, [this, job] {
                    Monitor& monitor = m_page.viewState().monitor();
                    copyForTicket(m_stories, {{&monitor, monitor.config().name, job}}, [this](const QString& outcome) {
                        emit m_page.outcomeKnown(outcome, Severity::Fine);
                    });
                });
            }
        });
    }

    /// `filter` is the one that the group was counted under.
    void present(const FailureGroup& group, const Filter& filter)
    {
        const SourceViewState& viewState = m_page.viewState();
        if (std::exchange(m_group, group).id != group.id) {
            m_samples->clear();
            m_errorOf.clear();
            showErrorText(group.samples.value(0).error);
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
        m_compare->setEnabled(viewState.canList() && !viewState.cursor());
        m_samples->repaintCells();
        readSamples();
    }

    QList<QAbstractButton*> buttons() const { return m_buttons; }

private:
    void readSamples()
    {
        QStringList ids;
        for (const FailureGroup::Sample& sample : std::as_const(m_group.samples))
            ids << sample.job;
        if (!m_page.viewState().canList() || ids.isEmpty() || std::exchange(m_sampleIds, ids) == ids)
            return;
        m_page.viewState().monitor().listJobs({.ids = ids}, this, [this, ids](const Result<Page<Job>>& page) {
            if (ids != m_sampleIds)
                return;
            m_table->setPlaceholder(page ? QString() : page.error().message());
            m_samples->setItems(page ? page->items : QList<Job>());
            if (m_table->selectedKeys().isEmpty())
                m_table->selectKey(m_samples->keyAt(0));
        });
    }

    void showError()
    {
        const QString id = m_table->selectedKeys().value(0);
        if (id.isEmpty() || !m_page.viewState().canList() || std::exchange(m_errorOf, id) == id)
            return;
        m_page.viewState().monitor().readJob(id, this, [this, id](const Result<std::optional<JobDetail>>& detail) {
            if (id == m_errorOf)
                showErrorText(detail ? detail->value_or(JobDetail()).error : detail.error().message());
        });
    }

    void showErrorText(const QString& error)
    {
        ui::setTextKeepingPlace(m_error,
                                m_group.textLeftOut ? Tr::tr("The snapshot was taken without error text.") : error);
    }

    void act(Action action)
    {
        Filter filter = m_filter;
        filter.failure = m_group.id;
        filter.state = m_group.gaveUp > 0 ? JobState::Failed : JobState::Retrying;
        emit m_page.actionWanted({action, Selection::matching(filter)});
    }

    QString summary() const
    {
        QString text = Tr::tr("%L1 gave up and %L2 will retry, in the {task|tasks} %3.", nullptr, m_group.tasks.size())
                           .arg(m_group.gaveUp)
                           .arg(m_group.willRetry)
                           .arg(listSome(m_group.tasks).text());
        if (m_group.firstSeen)
            text +=
                ' ' +
                Tr::tr("First seen %1, last seen %2.").arg(ui::moment(m_group.firstSeen), ui::moment(m_group.lastSeen));
        return text;
    }

    SourcePage& m_page;
    StoryReader m_stories;
    FailureGroup m_group;
    Filter m_filter;
    QLabel* m_title = ui::paragraph({}, "strong");
    QLabel* m_summary = ui::paragraph({}, "muted");
    QLabel* m_count = ui::label({}, "muted");
    QPlainTextEdit* m_error = ui::textBox("sampleError", Tr::tr("Error"));
    ItemModel<Job>* m_samples = makeSampleModel(m_page.viewState(), this);
    LiveTable* m_table = new LiveTable(m_samples, "samples", Tr::tr("Jobs"));
    QPushButton* m_compare = ui::button(Tr::tr("What do these have in co&mmon?"), "compareGroup");
    QPushButton* m_delete = ui::button({}, "deleteGroup");
    QPushButton* m_retry = ui::button({}, "retryGroup", "primary");
    QList<QAbstractButton*> m_buttons;
    QStringList m_sampleIds;
    QString m_errorOf;
};

ItemModel<FailureGroup>* makeGroupModel(const SourceViewState& viewState, const Filter& filter, const qint64& chartTop,
                                        QObject* parent)
{
    using Row = const FailureGroup&;
    const auto ago = [&viewState](std::optional<Instant> instant) {
        return Cell{.text = instant ? Tr::tr("%1 ago").arg(formatSpan(viewState.now() - *instant)) : "—",
                    .toolTip = ui::moment(instant)}
            .at(instant);
    };
    const auto counted = [&filter](Row row, qint64 count, JobState state) {
        return Cell{Count{count}.text(), count == 0}.linked(jobsOf(row, filter, state), count > 0);
    };
    return new ItemModel<FailureGroup>(
        &FailureGroup::id,
        {
            {Tr::tr("State"), 9, [](Row row) { return Cell::of(row.state); }},
            {.title = Tr::tr("Error"), .cell = [](Row row) { return Cell{row.label()}; }, .least = 36},
            {Tr::tr("Tasks"), 14, [](Row row) { return Cell{listSome(row.tasks).text()}; }},
            {Tr::tr("Gave up"), 7, [counted](Row row) { return counted(row, row.gaveUp, JobState::Failed); }},
            {Tr::tr("Will retry"), 7, [counted](Row row) { return counted(row, row.willRetry, JobState::Retrying); }},
            {Tr::tr("Last hour"), 11,
             [&chartTop](Row row) {
                 return Cell{.sparkline = Sparkline{row.course, markOf(row.state).tone, chartTop}};
             },
             true, 1},
            {.title = Tr::tr("First seen"),
             .width = 13,
             .cell = [ago](Row row) { return ago(row.firstSeen); },
             .givesWay = 2},
            {Tr::tr("Last seen"), 13, [ago](Row row) { return ago(row.lastSeen); }},
        },
        parent);
}

/// The failed and retrying jobs, grouped by their cause.
class FailuresPage : public SourcePage {
public:
    explicit FailuresPage(SourceViewState& viewState) : SourcePage(viewState)
    {
        m_count->setObjectName("failureCount");
        m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_table->setMinimumHeight(m_table->heightForRows(3));
        setContent(ui::column({ui::row({ui::Grow{m_bar}, ui::Grow{m_count}}), ui::Grow{m_table}, ui::Grow{m_pane}}));
        m_pane->hide();
        m_table->setRowButtons(m_pane->buttons());
        connect(m_table, &LiveTable::menuOpening, this, [this](QMenu* menu, const QString& id) {
            if (const QStringList tasks = m_groups->items({id}).value(0).tasks; tasks.size() == 1)
                menu->addAction(Tr::tr("Only this &task"), this, [this, task = tasks.first()] {
                    emit leaving();
                    m_bar->narrowTo(JobFilterBar::By::Task, task);
                });
        });
        connect(m_bar, &JobFilterBar::changed, this, &FailuresPage::restart);
        connect(&viewState, &SourceViewState::travelled, this, &FailuresPage::restart);
        connect(&viewState.monitor(), &Monitor::actionFinished, this, [this] { m_restUntil = {}; });
        connect(&viewState.monitor(), &Monitor::reachabilityChanged, this, [this] { m_restUntil = {}; });
        connect(m_table, &LiveTable::selectedKeysChanged, this, &FailuresPage::showSelection);
    }

    ~FailuresPage() override { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(FailuresPage)

    void follow(const Link& link) override
    {
        const auto& failures = std::get<to::Failures>(link);
        m_bar->showOnly({.queue = failures.queue,
                         .task = failures.task,
                         .newerThan = failures.newerThan,
                         .from = failures.from,
                         .to = failures.to});
    }

    void tick() override
    {
        m_groups->repaintCells();
        showSelection();
    }

protected:
    void refresh() override
    {
        const Monitor& monitor = viewState().monitor();
        if (const AssessmentPtr assessment = viewState().assessment())
            m_bar->offer(*assessment);
        // The past and a snapshot do not change, so they are read once.
        const bool fixed = monitor.isSnapshot() || (viewState().cursor() && monitor.assessment() && !monitor.error());
        const bool readable = viewState().isLive() || (fixed && !m_complete);
        if (readable && !m_scanning && monitor.clock().steady() >= m_restUntil)
            scan();
        else if (!readable && !m_complete)
            m_table->setPlaceholder(viewState().assessment()
                                        ? Tr::tr("These rows are shown only while the view is live.")
                                        : viewState().excuse());
        tick();
    }

private:
    void restart()
    {
        std::exchange(m_stop, {}).request_stop();
        m_scanning = m_complete = false;
        m_restUntil = {};
        m_filter = m_bar->filter();
        if (const auto cursor = viewState().cursor()) {
            const JobQuery then = m_filter.jobsAt(*cursor);
            m_filter = {.queue = m_filter.queue,
                        .task = m_filter.task,
                        .failure = m_filter.failure,
                        .from = then.since,
                        .to = earlier(then.before, cursor)};
        }
        m_groups->clear();
        m_count->clear();
        if (isVisible())
            refresh();
    }

    void scan()
    {
        Monitor& monitor = viewState().monitor();
        m_scanning = true;
        if (!m_complete)
            m_table->setPlaceholder(Tr::tr("Reading…"));
        monitor.scanFailures(m_filter, m_stop.get_token(), this,
                             [this, &monitor, stop = m_stop.get_token(),
                              began = monitor.clock().steady()](const Result<Failures>& failures) {
                                 // While the failures are recounted, the complete counts stay on show in place of
                                 // partial ones.
                                 if (stop.stop_requested() || (failures && failures->partial && m_complete))
                                     return;
                                 ui::setLook(m_count, failures ? "muted" : "error");
                                 if (failures)
                                     take(*failures);
                                 else
                                     m_count->setText(failures.error().message());
                                 if (failures && failures->partial)
                                     return;
                                 const Duration cost = monitor.clock().steady() - began;
                                 m_scanning = false;
                                 m_restUntil = began + cost + monitor.noteListing(cost, failureKind(failures));
                             });
    }

    void take(const Failures& failures)
    {
        qint64 jobs = 0;
        for (const FailureGroup& group : failures.groups)
            jobs += group.count();
        QStringList parts{Tr::tr("%Ln {job|jobs}", nullptr, jobs),
                          Tr::tr("%Ln {group|groups}", nullptr, failures.groups.size())};
        if (failures.partial)
            parts << Tr::tr("This is partial: only the newest %L1 failures were read").arg(failures.read);
        if (failures.leftOut > 0)
            parts << Tr::tr("There are too many groups; %L1 jobs are in none of these").arg(failures.leftOut);
        if (viewState().monitor().isSnapshot() && !m_filter.isEmpty())
            parts << Tr::tr("A snapshot has only whole groups, so these may count jobs that the filter leaves out");
        else if (viewState().cursor())
            parts << Tr::tr("Those that had failed by then and have not run since");
        m_count->setText(parts.join(" · "));
        m_complete = !failures.partial;
        m_chartTop = 5;
        for (const FailureGroup& group : failures.groups)
            m_chartTop = std::ranges::max(group.course + QList{m_chartTop});
        m_groups->setItems(failures.groups);
        if (viewState().monitor().isSnapshot() && failures.read == 0)
            m_table->setPlaceholder(Tr::tr("This snapshot holds no failures."));
        else if (failures.partial)
            m_table->setPlaceholder(Tr::tr("No match so far."));
        else
            m_table->setPlaceholder(m_filter.isEmpty() ? Tr::tr("No failed or retrying job is stored.")
                                                       : Tr::tr("No job matches the filter."));
        if (m_groups->items(m_table->selectedKeys()).isEmpty() && !failures.groups.isEmpty())
            m_table->selectKey(failures.groups.first().id);
        showSelection();
    }

    void showSelection()
    {
        const QList<FailureGroup> groups = m_groups->items(m_table->selectedKeys());
        m_pane->setVisible(!groups.isEmpty());
        if (!groups.isEmpty())
            m_pane->present(groups.first(), m_filter);
    }

    /// The bar's, when the groups were first asked for.
    Filter m_filter;
    /// The groups' charts share one scale.
    qint64 m_chartTop = 0;
    ItemModel<FailureGroup>* m_groups = makeGroupModel(viewState(), m_filter, m_chartTop, this);
    LiveTable* m_table = new LiveTable(m_groups, "failures", Tr::tr("Failures"));
    JobFilterBar* m_bar = new JobFilterBar(JobFilterBar::For::Failures);
    QLabel* m_count = ui::paragraph({}, "muted");
    FailurePane* m_pane = new FailurePane(*this);
    std::stop_source m_stop;
    bool m_scanning = false;
    bool m_complete = false;
    /// By the steady clock.
    Duration m_restUntil{};
};

} // namespace

SourcePage* makeFailuresPage(SourceViewState& viewState)
{
    return new FailuresPage(viewState);
}

} // namespace qs
