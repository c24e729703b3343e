#include "views/all_sources/all_sources_view.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/marks.h"
#include "model/domain/flow/rates.h"
#include "model/domain/records/finding.h"
#include "model/workspace/alerting/alerts.h"
#include "views/dialogs/dialogs.h"
#include "views/incidents/incident_table.h"
#include "views/incidents/open_incident.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace qs {

namespace {

constexpr qsizetype problemsAtFirst = 6;
constexpr qsizetype problemsAtMost = 200;

Severity healthOf(const SourceGlance& source)
{
    return source.assessment && !source.trouble ? shownHealth(*source.assessment) : source.health();
}

bool hasOnlyASilentWorker(const SourceGlance& source)
{
    return healthOf(source) != source.health();
}

QString countsText(QList<SourceGlance> sources)
{
    const qsizetype silent = sources.removeIf(hasOnlyASilentWorker);
    QStringList parts{healthCounts(sources), silent > 0 ? Tr::tr("%L1 with a silent worker").arg(silent) : QString()};
    parts.removeAll(QString());
    return parts.join(", ");
}

ItemModel<SourceGlance>* makeGlanceModel(const qint64& mostWaiting, QObject* parent)
{
    using Row = const SourceGlance&;
    // Figures from before the source became unreadable are shown faint.
    const auto figure = [](std::function<QString(Row)> text) {
        return [text = std::move(text)](Row row) { return Cell{text(row), row.trouble || text(row) == "—"}; };
    };
    const auto counted = [](Row row, const std::optional<Count>& count, const Link& link) {
        return Cell{count ? count->text() : "—", row.trouble || !count}.linked(link, count && count->value > 0 &&
                                                                                         !row.trouble);
    };
    const auto waiting = [counted](Row row) {
        return counted(row, row.waiting(),
                       Filter::waiting(row.assessment && row.assessment->observation.summary.jobs.held > 0));
    };
    const auto failing = [](Row row) {
        const auto rates = row.assessment ? flow::ratesNow(row.assessment->history.flow, {}) : std::nullopt;
        const std::optional<double> share = rates ? rates->failureShare() : std::nullopt;
        return Cell{shareText(share), row.trouble || !share}.linked(
            to::Failures{.from = rates ? rates->range.from : Instant()}, !row.trouble && share > 0);
    };
    const auto workers = [figure](Row row) {
        return figure(&SourceGlance::workersText)(row).linked(to::Workers(), !row.trouble && row.assessment &&
                                                                                 !row.assessment->workers.isEmpty());
    };
    return new ItemModel<SourceGlance>(
        &SourceGlance::name,
        {
            {Tr::tr("State"), 11,
             [](Row row) {
                 return row.isConnecting() ? Cell{.text = Tr::tr("connecting…"), .mark = Mark()}
                                           : Cell::of(healthOf(row));
             }},
            {.title = Tr::tr("Source"), .cell = [](Row row) { return Cell{row.name}; }, .least = 16},
            {Tr::tr("Workers"), 9, workers},
            {Tr::tr("Waiting"), 8, waiting},
            {Tr::tr("Waiting, last 15 min"), 14,
             [&mostWaiting](Row row) {
                 return Cell{.toolTip = Tr::tr("How many jobs waited, on one scale for all sources"),
                             .sparkline = Sparkline{row.course(), markOf(healthOf(row)).tone, mostWaiting}};
             },
             true, 1},
            {Tr::tr("Oldest"), 11,
             [](Row row) {
                 return Cell{row.oldestWait().transform(formatSpan).value_or("—"), row.trouble || !row.oldestWait()}
                     .lasting(row.oldestWait());
             }},
            {Tr::tr("Out per min"), 9, figure([](Row row) { return rateText(row.finishedPerMinute()); })},
            {Tr::tr("Failing"), 6, failing},
            {Tr::tr("Failed"), 7, [counted](Row row) { return counted(row, row.failed(), Filter{JobState::Failed}); }},
            {Tr::tr("Read"), 9,
             [](Row row) {
                 return Cell{row.assessment ? Tr::tr("%1 ago").arg(formatSpan(row.age)) : "—", !row.trouble}.lasting(
                     row.age);
             }},
        },
        parent);
}

QString whoWasTold(const FiringAlert& firing)
{
    QStringList taken = firing.receivers;
    taken.removeIf([&](const QString& name) { return firing.awaited.contains(name); });
    QStringList sentences;
    if (!taken.isEmpty())
        sentences << Tr::tr("Sent to %1 at %2.").arg(taken.join(", "), ui::moment(firing.alert.at));
    if (!firing.awaited.isEmpty())
        sentences << Tr::tr("Not taken yet by %1.").arg(firing.awaited.join(", "));
    return sentences.join(' ');
}

} // namespace

/// One root cause on All sources.
class ProblemCard : public QFrame {

public:
    ProblemCard()
    {
        ui::setLook(this, "card");
        m_title->setObjectName("problemTitle");
        m_note->setObjectName("problemNote");
        setLayout(
            ui::row({ui::Grow{ui::column({ui::row({m_icon, ui::Grow{m_title}}, 6), m_note}, 1)}, m_silence, m_open}));
        layout()->setContentsMargins(14, 9, 14, 9);
    }

    const QString& source() const { return m_source; }
    const Finding& finding() const { return m_finding; }

    /// `note` says how long it has lasted, and who was told.
    void present(const QString& source, const Finding& finding, const QString& note, bool silenced)
    {
        m_source = source;
        if (std::exchange(m_finding, finding).severity != finding.severity)
            update();
        m_icon->setMark(markOf(finding.severity));
        m_title->setText(source + ": " + finding.title.text());
        m_title->setToolTip(ui::toolTip(finding.evidence.text()));
        setAccessibleName(labelOf(finding.severity) + ": " + m_title->text());
        m_note->setText(note);
        m_silence->setText(silenced ? Tr::tr("End silence") : Tr::tr("Silence…"));
        m_silence->setEnabled(finding.severity < Severity::Notice);
    }

    QPushButton* openButton() const { return m_open; }
    QPushButton* silenceButton() const { return m_silence; }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QFrame::paintEvent(event);
        paintEdge(*this, markOf(m_finding.severity).tone);
    }

private:
    QString m_source;
    Finding m_finding;
    MarkIcon* m_icon = new MarkIcon;
    QLabel* m_title = ui::paragraph({}, "strong");
    QLabel* m_note = ui::paragraph({}, "muted");
    QPushButton* m_silence = ui::button({}, "problemSilence");
    QPushButton* m_open = ui::button(Tr::tr("Open"), "problemOpen");
};

AllSourcesView::AllSourcesView(Workspace& workspace)
    : m_workspace(workspace), m_counts(ui::label({}, "muted")),
      m_freeze(ui::button(Tr::tr("Freeze view"), "freezeAll")), m_calm(ui::paragraph({}, "muted")),
      m_cardArea(ui::widget(ui::column({}, 8))), m_more(ui::button({}, "moreProblems", "link")),
      m_model(makeGlanceModel(m_mostWaiting, this)),
      m_table(new LiveTable(m_model, "allSources", Tr::tr("All sources"))),
      m_endedTitle(ui::label(Tr::tr("Ended in the last day"), "strong")), m_ended(makeIncidentModel(this)),
      m_endedTable(new LiveTable(m_ended, "endedIncidents", m_endedTitle->text()))
{
    setObjectName("allSourcesView");
    m_counts->setObjectName("healthCounts");
    m_freeze->setCheckable(true);
    m_more->setCheckable(true);
    auto* exportButton = ui::button(Tr::tr("Export snapshot…"), "exportAll");
    auto* scroll = ui::scrolling(ui::column(
        {m_calm, m_cardArea, ui::row({m_more, ui::Stretch()}), m_table, m_endedTitle, m_endedTable, ui::Stretch()}, 8));
    setLayout(ui::column(
        {ui::row({ui::label(Tr::tr("All sources"), "title"), m_counts, ui::Stretch(), m_freeze, exportButton}),
         ui::Grow{scroll}}));
    layout()->setContentsMargins(18, 14, 18, 10);
    setFocusProxy(m_table);
    connect(exportButton, &QPushButton::clicked, this, &AllSourcesView::exportWanted);
    for (const QPushButton* button : {m_freeze, m_more})
        connect(button, &QPushButton::clicked, this, &AllSourcesView::refresh);
    connect(&workspace.alerts(), &Alerts::storedChanged, this, &AllSourcesView::refresh);
    const auto open = [this](const QModelIndex& index) {
        if (Monitor* monitor = monitorNamed(m_model->keyAt(index.row())))
            emit openWanted(monitor, {});
    };
    connect(m_table, &LiveTable::clicked, this, open);
    connect(m_table, &LiveTable::linkFollowed, this, [this](const Link& link, const QString& name) {
        if (Monitor* monitor = monitorNamed(name))
            emit rowsWanted(monitor, link);
    });
    connect(m_table, &LiveTable::menuOpening, this, [this, open](QMenu* menu, const QString& name) {
        if (monitorNamed(name) == nullptr)
            return;
        menu->addAction(Tr::tr("&Open"), this, [this, open, name] { open(m_model->index(m_model->rowOf(name), 0)); });
        menu->addAction(Tr::tr("&Silence…"), this,
                        [this, name] { askToSilence(m_workspace.alerts(), name, {}, this); });
    });
    connect(m_table, &LiveTable::activated, this, open);

    m_endedTable->columns().setAvailable(0, false);
    for (const auto signal : {&LiveTable::clicked, &LiveTable::activated}) {
        connect(m_endedTable, signal, this, [this](const QModelIndex& index) {
            if (const ListedIncident row = m_ended->items({m_ended->keyAt(index.row())}).value(0); row.monitor)
                openIncident(this, *row.monitor, row.incident.id);
        });
    }
}

void AllSourcesView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

Monitor* AllSourcesView::monitorNamed(const QString& name) const
{
    const QList<Monitor*>& monitors = m_workspace.monitors();
    const auto found = std::ranges::find(monitors, name, [](const Monitor* each) { return each->config().name; });
    return found == monitors.end() ? nullptr : *found;
}

void AllSourcesView::refresh()
{
    if (!isVisible())
        return;
    if (!m_freeze->isChecked()) {
        m_glances.clear();
        for (const Monitor* monitor : m_workspace.monitors()) {
            if (!monitor->isSnapshot())
                m_glances << SourceGlance::of(*monitor);
        }
        std::ranges::stable_sort(m_glances, {}, &SourceGlance::health);
        showEnded();
    }
    m_counts->setText(m_freeze->isChecked() ? Tr::tr("%1 (frozen)").arg(countsText(m_glances)) : countsText(m_glances));
    // A few jobs must look few, even if no source has more.
    constexpr qint64 leastTop = 20;
    m_mostWaiting = leastTop;
    for (const SourceGlance& glance : std::as_const(m_glances))
        m_mostWaiting = std::ranges::max(glance.course() << m_mostWaiting);
    m_model->setItems(m_glances);
    m_table->setPlaceholder(Tr::tr("Only snapshots are open, and nothing happens in those."));
    m_table->setFixedHeight(m_table->heightForRows(std::max(2, m_model->rowCount())));
    showProblems();
}

void AllSourcesView::showEnded()
{
    QList<ListedIncident> ended;
    for (Monitor* monitor : m_workspace.monitors()) {
        for (const Incident& incident : monitor->isSnapshot() ? QList<Incident>() : monitor->incidents()) {
            if (incident.ended)
                ended << ListedIncident{monitor, monitor->config().name, incident};
        }
    }
    std::ranges::stable_sort(ended, std::greater(), [](const ListedIncident& each) { return each.incident.began; });
    m_ended->setItems(ended);
    m_endedTitle->setVisible(!ended.isEmpty());
    m_endedTable->setVisible(!ended.isEmpty());
    m_endedTable->setFixedHeight(m_endedTable->heightForRows(std::clamp(m_ended->rowCount(), 1, 10)));
}

void AllSourcesView::addCard()
{
    ProblemCard* card = m_cards.emplace_back(new ProblemCard);
    m_cardArea->layout()->addWidget(card);
    ui::putInTabOrderBefore(card, m_more);
    connect(card->openButton(), &QPushButton::clicked, this, [this, card] {
        if (Monitor* monitor = monitorNamed(card->source()))
            emit openWanted(monitor, card->finding().key());
    });
    connect(card->silenceButton(), &QPushButton::clicked, this, [this, card] {
        if (const Monitor* monitor = monitorNamed(card->source()))
            toggleSilence(m_workspace.alerts(), *monitor, card->finding(), this);
    });
}

void AllSourcesView::present(ProblemCard& card, const QString& source, const Finding& finding) const
{
    const Monitor* monitor = monitorNamed(source);
    const auto silence = monitor != nullptr ? monitor->silenceOf(finding) : std::nullopt;
    QStringList note;
    if (finding.since && monitor != nullptr)
        note << Tr::tr("For %1.").arg(formatSpan(monitor->now() - *finding.since));
    note << whoWasTold(
        m_workspace.alerts().stored().firing.value(SecretFilter().name(source) + '/' + Alert::keyOf(finding)));
    if (silence)
        note << silence->text(ui::moment(silence->until));
    note.removeAll(QString());
    if (note.isEmpty() || finding.kind == FindingKind::SourceUnreachable)
        note << finding.evidence.text();
    card.present(source, finding, note.join(' '), silence.has_value());
}

void AllSourcesView::showProblems()
{
    QList<std::pair<qsizetype, Finding>> problems = problemsOf(m_glances);
    const qsizetype total = problems.size();
    // Under the pointer each card keeps its finding, and nothing below the cards moves.
    if (!m_cards.isEmpty() && (m_cardArea->underMouse() || m_table->isPointerOverARow())) {
        for (ProblemCard* card : std::as_const(m_cards)) {
            const auto same = std::ranges::find_if(problems, [&](const auto& each) {
                return m_glances[each.first].name == card->source() && each.second.key() == card->finding().key();
            });
            const Finding& former = card->finding();
            const Finding gone{.kind = former.kind,
                               .subject = former.subject,
                               .severity = Severity::Fine,
                               .title = former.title,
                               .evidence = Tr::tr("No longer found")};
            present(*card, QString(card->source()),
                    same == problems.end() ? gone : problems.takeAt(same - problems.begin()).second);
        }
    } else {
        const qsizetype shown = std::min(total, m_more->isChecked() ? problemsAtMost : problemsAtFirst);
        while (m_cards.size() > shown) {
            m_cards.last()->hide();
            m_cards.takeLast()->deleteLater();
        }
        while (m_cards.size() < shown)
            addCard();
        for (ProblemCard* card : std::as_const(m_cards)) {
            const auto [place, finding] = problems.takeFirst();
            present(*card, m_glances[place].name, finding);
        }
        m_more->setVisible(total > problemsAtFirst);
        const bool allRead = std::ranges::none_of(m_glances, &SourceGlance::isConnecting);
        const bool calm = total == 0 && allRead && std::ranges::none_of(m_glances, hasOnlyASilentWorker);
        const QString calmText = m_ended->rowCount() == 0
                                     ? Tr::tr("Nothing needs attention")
                                     : Tr::tr("Nothing is wrong now. %Ln {incident|incidents} ended in the last day.",
                                              nullptr, m_ended->rowCount());
        ui::showText(m_calm, calm && !m_glances.isEmpty() ? calmText : QString());
    }
    m_more->setText(m_more->isChecked() ? Tr::tr("Show only the worst findings")
                                        : Tr::tr("Show %Ln more {finding|findings}", nullptr, problems.size()));
}

} // namespace qs
