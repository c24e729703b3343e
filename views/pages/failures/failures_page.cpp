#include "views/pages/failures/failures_page.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/failures/failure_pane.h"
#include "views/pages/jobs/job_filter_bar.h"
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

namespace qs {

namespace {

ItemModel<FailureGroup>* makeGroupModel(const SourceViewState& viewState, const Filter& filter, QObject* parent)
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
             [](Row row) { return Cell{.sparkline = Sparkline{row.course, markOf(row.state).tone}}; }, true, 1},
            {.title = Tr::tr("First seen"),
             .width = 13,
             .cell = [ago](Row row) { return ago(row.firstSeen); },
             .givesWay = 2},
            {Tr::tr("Last seen"), 13, [ago](Row row) { return ago(row.lastSeen); }},
        },
        parent);
}

} // namespace

FailuresPage::FailuresPage(SourceViewState& viewState)
    : SourcePage(viewState), m_groups(makeGroupModel(viewState, m_filter, this)),
      m_table(new LiveTable(m_groups, "failures", Tr::tr("Failures"))),
      m_bar(new JobFilterBar(JobFilterBar::For::Failures)), m_count(ui::paragraph({}, "muted")),
      m_pane(new FailurePane(*this))
{
    m_count->setObjectName("failureCount");
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setMinimumHeight(m_table->heightForRows(3));
    setContent(ui::column({ui::row({ui::Grow{m_count}, m_bar}), ui::Grow{m_table}, ui::Grow{m_pane}}));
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

FailuresPage::~FailuresPage()
{
    m_stop.request_stop();
}

void FailuresPage::reveal(const to::Failures& failures)
{
    m_bar->showOnly({.queue = failures.queue, .task = failures.task, .newerThan = failures.newerThan});
}

void FailuresPage::restart()
{
    std::exchange(m_stop, {}).request_stop();
    m_scanning = m_complete = false;
    m_restUntil = {};
    m_filter = m_bar->filter();
    m_groups->clear();
    m_count->clear();
    if (isVisible())
        refresh();
}

void FailuresPage::refresh()
{
    const Monitor& monitor = viewState().monitor();
    if (const AssessmentPtr assessment = viewState().assessment())
        m_bar->offer(*assessment);
    const bool readable = viewState().isLive() || (monitor.isSnapshot() && !viewState().cursor() && !m_complete);
    if (readable && !m_scanning && monitor.clock().steady() >= m_restUntil)
        scan();
    else if (!readable && !m_complete)
        m_table->setPlaceholder(viewState().assessment() ? Tr::tr("These rows are shown only while the view is live.")
                                                         : viewState().excuse());
    tick();
}

void FailuresPage::scan()
{
    Monitor& monitor = viewState().monitor();
    m_scanning = true;
    if (!m_complete)
        m_table->setPlaceholder(Tr::tr("Reading…"));
    monitor.scanFailures(m_filter, m_stop.get_token(), this,
                         [this, &monitor, stop = m_stop.get_token(),
                          began = monitor.clock().steady()](const Result<Failures>& failures) {
                             // While the failures are recounted, the complete counts stay on show in place of partial
                             // ones.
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

void FailuresPage::take(const Failures& failures)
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
    m_count->setText(parts.join(" · "));
    m_complete = !failures.partial;
    m_groups->setItems(failures.groups);
    const AssessmentPtr assessment = viewState().assessment();
    if (assessment && !assessment->traits().about.jobsNote.isEmpty())
        m_table->setPlaceholder(assessment->traits().about.jobsNote.text());
    else if (viewState().monitor().isSnapshot() && failures.read == 0)
        m_table->setPlaceholder(Tr::tr("This snapshot holds no errors."));
    else if (failures.partial)
        m_table->setPlaceholder(Tr::tr("No match so far."));
    else
        m_table->setPlaceholder(m_filter.isEmpty() ? Tr::tr("No failed or retrying job is stored.")
                                                   : Tr::tr("No job matches the filter."));
    if (m_groups->items(m_table->selectedKeys()).isEmpty() && !failures.groups.isEmpty())
        m_table->selectKey(failures.groups.first().id);
    showSelection();
}

void FailuresPage::tick()
{
    m_groups->repaintCells();
    showSelection();
}

void FailuresPage::showSelection()
{
    const QList<FailureGroup> groups = m_groups->items(m_table->selectedKeys());
    m_pane->setVisible(!groups.isEmpty());
    if (!groups.isEmpty())
        m_pane->present(groups.first(), m_filter);
}

} // namespace qs
