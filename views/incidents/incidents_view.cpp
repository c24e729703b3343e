#include "views/incidents/incidents_view.h"

#include "model/domain/core/tr.h"
#include "views/action_result.h"
#include "views/dialogs/dialogs.h"
#include "views/export_actions.h"
#include "views/incidents/incident_pane.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/kit/widgets/toast.h"

#include <QComboBox>

namespace qs {

namespace {

constexpr Duration listingLasts = 5s;

/// Blocks.
std::optional<IncidentAccount> readAccount(const RecordingReader& recording, const QString& source, const QString& id)
{
    return recording.incident(id).transform([&](const Incident& incident) {
        return IncidentAccount(source, incident, recording.events(eventRangeOf(incident)), recording.receipts());
    });
}

} // namespace

IncidentsView::IncidentsView(Workspace& workspace, ExportActions& exports, Toast& toast)
    : m_workspace(workspace), m_exports(exports), m_toast(toast), m_count(ui::label({}, "muted")),
      m_problem(ui::paragraph({}, "warning")), m_period(ui::comboBox("incidentPeriod", Tr::tr("Period"))),
      m_model(makeIncidentModel(this)), m_table(new LiveTable(m_model, "incidents", Tr::tr("Incidents"))),
      m_pane(new IncidentPane)
{
    setObjectName("incidentsView");
    m_count->setObjectName("incidentCount");
    m_problem->setObjectName("incidentProblem");
    m_period->addItem(Tr::tr("The last 24 hours"), 1);
    m_period->addItem(Tr::tr("The last 7 days"), 7);
    m_period->addItem(Tr::tr("The last 30 days"), 30);
    m_period->addItem(Tr::tr("The last 13 months"), static_cast<int>(Incident::keptFor / 24h));
    m_period->setCurrentIndex(1);
    m_table->setRowButtons(m_pane->buttons());
    QSizePolicy keepsItsRoom = m_pane->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_pane->setSizePolicy(keepsItsRoom);
    m_pane->hide();

    auto* scroll = ui::scrolling(ui::column({m_table, m_problem, ui::Grow{m_pane}}, 8));
    setLayout(ui::column(
        {ui::row({ui::label(Tr::tr("Incidents"), "title"), m_count, ui::Stretch(), m_period}), ui::Grow{scroll}}));
    layout()->setContentsMargins(18, 14, 18, 10);
    setFocusProxy(m_table);

    connect(m_period, &QComboBox::currentIndexChanged, this, [this] {
        m_table->clearSelection();
        readAgain();
    });
    connect(m_table, &LiveTable::selectedKeysChanged, this, &IncidentsView::readChosen);
    connect(&workspace, &Workspace::added, this, &IncidentsView::attach);
    connect(&workspace, &Workspace::removed, this, [this](Monitor* monitor) {
        monitor->disconnect(this);
        m_listings.remove(monitor);
        m_model->clear();
        showList();
    });
    for (Monitor* monitor : workspace.monitors())
        attach(monitor);
    connectPane();
}

void IncidentsView::connectPane()
{
    const auto on = [this](auto signal, auto work) {
        connect(m_pane, signal, this, [this, work] {
            if (m_shownSource)
                work(*m_shownSource, m_pane->account());
        });
    };
    using Account = const IncidentAccount&;
    on(&IncidentPane::noteWanted,
       [this](Monitor& monitor, Account account) { askForNote({&monitor}, account.incident().ended, this); });
    on(&IncidentPane::summaryWanted, [this](Monitor&, Account account) { m_exports.copySummary(account); });
    on(&IncidentPane::snapshotWanted, [this](Monitor& monitor, Account account) {
        m_exports.exportSnapshot(monitor, ExportKind::OneSource, account.incident());
    });
    on(&IncidentPane::reportWanted,
       [this](Monitor& monitor, Account account) { m_exports.saveReport(monitor, account.incident()); });
    connect(m_pane, &IncidentPane::actionWanted, this, [this](const Intent& intent) {
        if (m_shownSource)
            act(*m_shownSource, intent);
    });
    connect(m_pane, &IncidentPane::rowsWanted, this, [this](const Link& link) {
        if (m_shownSource)
            emit rowsWanted(m_shownSource, link);
    });
}

void IncidentsView::attach(Monitor* monitor)
{
    m_listings.insert(monitor, {});
    for (const auto signal : {&Monitor::incidentsChanged, &Monitor::eventsChanged, &Monitor::configChanged}) {
        connect(monitor, signal, this, [this, monitor] {
            m_listings[monitor].dueAt = {};
            if (isVisible())
                read(monitor);
        });
    }
}

Monitor* IncidentsView::currentSource() const
{
    return isVisible() && m_pane->isVisible() ? m_shownSource.data() : nullptr;
}

void IncidentsView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    readAgain();
}

void IncidentsView::reveal(const Monitor& monitor, const QString& id)
{
    m_wanted = ListedIncident::keyOf(monitor.config().name, id);
    m_listings[&monitor].incidents.reset();
    readAgain();
}

void IncidentsView::readAgain()
{
    for (Listing& listing : m_listings)
        listing.dueAt = {};
    refresh();
}

void IncidentsView::refresh()
{
    if (!isVisible())
        return;
    for (Monitor* monitor : m_workspace.monitors())
        read(monitor);
    showList();
    showOffers();
}

void IncidentsView::read(Monitor* monitor)
{
    const auto listing = m_listings.find(monitor);
    const Duration steady = monitor->clock().steady();
    if (listing == m_listings.end() || listing->reading ||
        (steady < listing->dueAt && listing->readFrom == monitor->recording().get()))
        return;
    *listing = {listing->incidents, monitor->recording().get(), steady + listingLasts, true};
    // A snapshot may be older than any period.
    const Instant from = monitor->isSnapshot() ? allTime.from : monitor->now() - m_period->currentData().toInt() * 24h;
    monitor->readIncidents({from, allTime.to}, this, [this, monitor](const Result<QList<Incident>>& incidents) {
        const auto answered = m_listings.find(monitor);
        if (answered == m_listings.end())
            return;
        answered->reading = false;
        answered->incidents = incidents;
        showList();
        if (monitor == m_shownSource)
            readChosen();
        if (isVisible())
            read(monitor);
    });
}

void IncidentsView::showList()
{
    QList<ListedIncident> rows;
    QStringList problems;
    bool answered = true;
    bool complete = true;
    for (Monitor* monitor : m_workspace.monitors()) {
        const auto listing = m_listings.constFind(monitor);
        if (listing == m_listings.cend())
            continue;
        const QString& name = monitor->config().name;
        const auto& incidents = listing->incidents;
        answered = answered && incidents;
        complete = complete && incidents && (monitor->assessment() || monitor->error());
        if (incidents && !*incidents)
            problems << Tr::tr("The incidents of %1 are missing. %2").arg(name, incidents->error().message());
        else if (monitor->error())
            problems << Tr::tr("%1 cannot be read just now, so its latest incidents may be missing.").arg(name);
        else if (monitor->assessment() && monitor->assessment()->context().zoneAssumed)
            problems << Tr::tr("The past of %1 is not searched until its time zone is set.").arg(name);
        for (const Incident& incident : incidents && *incidents ? **incidents : QList<Incident>())
            rows << ListedIncident{monitor, name, incident};
    }
    std::ranges::stable_sort(rows, std::greater(), [](const ListedIncident& each) {
        return std::pair(!each.incident.ended, each.incident.began);
    });
    m_model->setItems(rows);
    ui::showText(m_problem, problems.join(' '));
    const auto ongoing = std::ranges::count_if(rows, [](const ListedIncident& each) { return !each.incident.ended; });
    const QString count = Tr::tr("%L1 across all sources").arg(rows.size());
    m_count->setText(rows.isEmpty() ? QString()
                                    : (ongoing > 0 ? Tr::tr("%1, %L2 ongoing").arg(count).arg(ongoing) : count));
    m_table->setPlaceholder(complete ? Tr::tr("No incident has been found in this time, as far as the rows go back.")
                                     : Tr::tr("Reading…"));
    constexpr int roomForMore = 760;
    m_table->setFixedHeight(m_table->heightForRows(std::clamp(m_model->rowCount(), 2, height() < roomForMore ? 4 : 7)));

    if (m_model->rowOf(m_wanted) >= 0) {
        m_table->selectKey(std::exchange(m_wanted, {}));
    } else if (!m_wanted.isEmpty() && complete && m_period->currentIndex() < m_period->count() - 1) {
        for (Listing& listing : m_listings)
            listing.incidents.reset();
        m_period->setCurrentIndex(m_period->count() - 1);
    } else if (m_model->items(m_table->selectedKeys()).isEmpty() && (complete || (answered && m_wanted.isEmpty()))) {
        if (rows.isEmpty())
            m_pane->hide();
        else
            m_table->selectKey(rows.first().key());
    }
}

void IncidentsView::readChosen()
{
    const ListedIncident chosen = m_model->items(m_table->selectedKeys()).value(0);
    if (!chosen.monitor)
        return;
    m_chosenIsStale = std::exchange(m_readingChosen, true);
    if (m_chosenIsStale)
        return;
    m_executor.run([recording = chosen.monitor->recording(), source = chosen.source,
                    id = chosen.incident.id] { return readAccount(*recording, source, id); },
                   this,
                   [this, chosen](const Result<std::optional<IncidentAccount>>& account) {
                       m_readingChosen = false;
                       if (m_table->selectedKeys().contains(chosen.key())) {
                           m_shownSource = chosen.monitor;
                           m_pane->setVisible(account && *account);
                           if (!account)
                               m_toast.announce(account.error().message(), markOf(Severity::Warning));
                           else if (*account)
                               m_pane->present(**account);
                           showOffers();
                       }
                       if (m_chosenIsStale)
                           readChosen();
                   });
}

void IncidentsView::showOffers()
{
    if (!m_shownSource)
        return;
    const Monitor& monitor = *m_shownSource;
    IncidentPane::Offers offers{.note = !monitor.isSnapshot()};
    if (monitor.isSnapshot() || !monitor.assessment() || monitor.error())
        offers.noRetryBecause = Tr::tr("Actions need a live view of the source.");
    else
        offers.retry = monitor.assessment()->traits().changes.actions.contains(Action::Retry);
    m_pane->setOffers(offers);
}

void IncidentsView::act(Monitor& monitor, const Intent& intent)
{
    const QPointer<Monitor> alive(&monitor);
    const auto announce = [this, alive](const Receipt& receipt) {
        const auto undo = [this, alive, id = receipt.id] {
            if (alive)
                act(*alive, Intent::on(Action::Undo, {id}));
        };
        const bool whole = receipt.status == ReceiptStatus::Done && receipt.skipped == 0;
        m_toast.announce(ActionResult::of(receipt, {}, {}).text, markOf(whole ? Severity::Fine : Severity::Warning),
                         Tr::tr("&Undo…"), receipt.canUndo() ? undo : std::function<void()>());
        readAgain();
    };
    const auto showSettings = [this, alive] {
        if (alive)
            showSourceDialog(m_workspace, alive, SourceTab::Settings, this);
    };
    showPlanDialog(m_workspace, monitor, intent, {}, {announce, showSettings}, this);
}

} // namespace qs
