#include "views/dialogs/palette/found_jobs.h"
#include "model/domain/core/tr.h"
#include "views/kit/preferences.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/jobs/job_cells.h"
#include "views/pages/jobs/job_export.h"

#include <QPushButton>

namespace qs {

namespace {

constexpr int matchedColumn = 3;

ItemModel<FoundJob>* makeFoundModel(QObject* parent)
{
    using Row = const FoundJob&;
    const auto timed = [](Cell (*cell)(const Job&, Instant)) {
        return [cell](Row each) { return cell(each.job, each.monitor ? each.monitor->now() : Instant()); };
    };
    return new ItemModel<FoundJob>(
        [](Row each) { return each.source + '/' + each.job.id; },
        {{Tr::tr("State"), 9, [](Row each) { return Cell::of(each.job.state); }},
         {.title = Tr::tr("Source"), .width = 7, .cell = [](Row each) { return Cell{each.source}; }, .least = 20},
         {.title = Tr::tr("Task"), .width = 10, .cell = [](Row each) { return Cell{each.job.task}; }, .least = 36},
         {.title = Tr::tr("Matched"),
          .width = 8,
          .cell = [](Row each) { return Cell{each.job.matched, true}; },
          .least = 12},
         {.title = Tr::tr("Arguments"), .cell = [](Row each) { return argumentsCell(each.job); }, .least = 20},
         {.title = Tr::tr("Enqueued"), .width = 8, .cell = timed(enqueuedCell), .givesWay = 1, .least = 20},
         {.title = Tr::tr("Why"), .cell = timed(whyCell), .least = 16}},
        parent);
}

} // namespace

FoundJobs::FoundJobs(Sources sources)
    : m_sources(std::move(sources)), m_jobs(makeFoundModel(this)),
      m_table(new LiveTable(m_jobs, "foundJobs", Tr::tr("Jobs"))), m_status(ui::paragraph({}, "muted")),
      m_copy(ui::button({}, "copyForTicket", "primary"))
{
    m_status->setObjectName("findStatus");
    setLayout(ui::column({ui::Grow{m_table}, ui::row({ui::Grow{m_status}, m_copy})}, 8));
    m_table->allowSeveralSelected();
    m_table->setRowButtons({m_copy});
    m_typing.setSingleShot(true);
    m_typing.setInterval(350ms);
    m_copyWaits.setSingleShot(true);
    m_copyWaits.setInterval(3s);
    connect(&m_typing, &QTimer::timeout, this, &FoundJobs::start);
    connect(&m_copyWaits, &QTimer::timeout, this, &FoundJobs::present);
    connect(&m_finder, &JobFinder::changed, this, &FoundJobs::present);
    connect(m_table, &LiveTable::selectedKeysChanged, this, &FoundJobs::present, Qt::QueuedConnection);
    connect(m_table, &LiveTable::doubleClicked, this, &FoundJobs::openJob);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        m_copyWanted = false;
        copyForTicket(m_stories, meant(), [this](const QString& outcome) {
            m_outcome = outcome;
            present();
        });
    });
}

void FoundJobs::lookFor(const QString& typed)
{
    m_typed = typed.trimmed();
    m_problem.clear();
    m_outcome.clear();
    m_opensOnlyJob = false;
    m_copyWanted = false;
    m_typing.stop();
    if (!m_typed.isEmpty())
        m_typing.start();
    m_jobs->clear();
    m_finder.stop();
    setVisible(!m_typed.isEmpty());
}

void FoundJobs::start()
{
    m_typing.stop();
    const auto wanted =
        attempt([this] { return parseFilter(m_typed, QDateTime::currentDateTime().toTimeZone(ui::zone())); });
    m_problem = wanted ? QString() : wanted.error().message();
    if (wanted)
        m_finder.start(m_sources(), *wanted);
    else
        present();
}

QList<FoundJob> FoundJobs::meant() const
{
    return m_table->selectedKeys().isEmpty() ? m_finder.found() : m_jobs->items(m_table->selectedKeys());
}

void FoundJobs::present()
{
    // The list may have opened under a pointer that points at nothing.
    if (!m_table->isPointerOverARow())
        m_jobs->setHeld(false);
    const QList<FoundJob> found = m_finder.found();
    m_jobs->setItems(found);
    // A match in an argument is marked there.
    m_table->columns().setAvailable(matchedColumn, std::ranges::any_of(found, [](const FoundJob& each) {
                                        return !each.job.matched.isEmpty() &&
                                               std::ranges::none_of(each.job.arguments, &Argument::matched);
                                    }));
    const bool searching = m_typing.isActive() || m_finder.isSearching();
    m_table->setPlaceholder(!m_problem.isEmpty() ? m_problem
                            : searching          ? Tr::tr("Searching…")
                                                 : Tr::tr("No job was found."));
    m_status->setText(m_typing.isActive() || !m_problem.isEmpty() ? QString()
                                                                  : (m_outcome + ' ' + m_finder.progress()).trimmed());
    ui::setLook(m_status, m_finder.hasGaps() ? "warning" : "muted");
    const qsizetype count = meant().size();
    m_copy->setText(Tr::tr("Copy %Ln {job|jobs} for a ticket", nullptr, count) + "   " +
                    QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    m_copy->setEnabled(count > 0);
    if (m_copyWanted && (!searching || !m_copyWaits.isActive()))
        m_copy->click();
    if (!searching && std::exchange(m_opensOnlyJob, false) && count == 1)
        openJob();
}

void FoundJobs::enter()
{
    if (isVisible() && m_jobs->rowCount() > 0)
        m_table->enter();
}

void FoundJobs::openJob()
{
    if (const FoundJob first = meant().value(0); first.monitor) {
        emit jobWanted(first.monitor, first.job.id);
        return;
    }
    m_opensOnlyJob = true;
    if (m_typing.isActive())
        start();
}

void FoundJobs::copy()
{
    if (m_typing.isActive())
        start();
    m_copyWanted = true;
    m_copyWaits.start();
    present();
}

} // namespace qs
