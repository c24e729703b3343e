#include "views/pages/timers_page.h"

#include "model/domain/tr.h"
#include "views/kit/live_table.h"
#include "views/kit/parts.h"
#include "views/pages/pager.h"
#include "views/pages/survey_panel.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace qs {
namespace {

constexpr int storedColumn = 6;

QString countdown(const Timer& timer, Instant now)
{
    if (!timer.due.at)
        return "—";
    return *timer.due.at >= now ? formatSpan(*timer.due.at - now)
                                : Tr::tr("%1 ago").arg(formatSpan(now - *timer.due.at));
}

QLineEdit* filterField(const QString& objectName, const QString& name, int width)
{
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->setFixedWidth(width);
    field->hide();
    return field;
}

ItemModel<Timer>* makeTimerModel(const Lens& lens, QObject* parent)
{
    return new ItemModel<Timer>(
        &Timer::id,
        {
            {Tr::tr("State"), 10, [](const Timer& timer) { return Cell::of(timer.state); }},
            {Tr::tr("Due in"), 10, [&lens](const Timer& timer) { return Cell{countdown(timer, lens.now())}; }},
            {Tr::tr("Id"), 10, [](const Timer& timer) { return Cell{timer.id}; }},
            {Tr::tr("Name"), 19, [](const Timer& timer) { return Cell{timer.name}; }},
            {Tr::tr("Belongs to"), 20,
             [](const Timer& timer) {
                 return Cell{.text = timer.ownerLabel(),
                             .toolTip = timer.run.isEmpty() ? QString()
                                                            : Tr::tr("%1\nRun %2").arg(timer.ownerLabel(), timer.run)};
             }},
            {Tr::tr("Due"), 18, [](const Timer& timer) { return Cell{ui::moment(timer.due.at)}; }},
            {Tr::tr("Stored as"), 18, [](const Timer& timer) { return Cell{timer.due.stored, true}; }},
            {Tr::tr("Why"), 0, [](const Timer& timer) { return Cell{timer.reason, true}; }},
        },
        parent);
}

} // namespace

TimersPage::TimersPage(Lens& lens)
    : SourcePage(lens), m_timers(makeTimerModel(lens, this)),
      m_table(new LiveTable(m_timers, "timers", Tr::tr("Timers"))),
      m_pager(new Pager(lens, *m_timers, *m_table, &StoredRows::timersExtent)),
      m_state(new StateFilter<TimerState>("timerState")),
      m_cleanUp(ui::button(Tr::tr("&Clean up orphans…"), "cleanOrphans")), m_survey(new SurveyPanel(lens)),
      m_domain(filterField("domain", Tr::tr("Domain or namespace"), 180)),
      m_shard(filterField("shard", Tr::tr("Shard"), 70)),
      m_workflow(filterField("workflow", Tr::tr("Workflow id"), 220))
{
    m_shard->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,9}"), this));
    m_typing.setSingleShot(true);
    m_typing.setInterval(400ms);
    connect(&m_typing, &QTimer::timeout, m_pager, &Pager::restart);
    for (const QLineEdit* field : {m_domain, m_shard, m_workflow})
        connect(field, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    setContent(ui::column({m_survey, ui::row({m_state, m_domain, m_shard, m_workflow, ui::Stretch(), m_cleanUp}),
                           ui::Grow{m_table}, m_pager},
                          8));
    connect(m_state, &QComboBox::currentIndexChanged, m_pager, &Pager::restart);
    connect(m_cleanUp, &QPushButton::clicked, this,
            [this] { emit actionWanted({.action = Action::DeleteOrphans, .scope = scope()}); });
    connect(m_pager, &Pager::pageWanted, this, &TimersPage::refresh);
}

TimerScope TimersPage::scope() const
{
    return {m_domain->text().trimmed(),
            m_shard->text().isEmpty() ? std::nullopt : std::optional(m_shard->text().toInt()),
            m_workflow->text().trimmed()};
}

void TimersPage::refresh()
{
    m_survey->refresh();
    for (QLineEdit* field : {m_domain, m_shard, m_workflow})
        field->setHidden(m_survey->isHidden());
    // The owner and the reason need the room; the stored time is in the listing of the command line.
    m_table->setColumnHidden(storedColumn, !m_survey->isHidden());
    m_cleanUp->setText(scope().isEmpty() ? Tr::tr("&Clean up orphans…") : Tr::tr("&Clean up these orphans…"));
    m_cleanUp->setVisible(lens().supports(Action::DeleteOrphans));
    m_cleanUp->setEnabled(lens().isLive());
    if (m_pager->isDue()) {
        lens().listTimers({m_state->state(), m_pager->request(), scope()}, this,
                          m_pager->expect<Timer>(m_state->state() || !scope().isEmpty()
                                                     ? Tr::tr("No timer matches the filter.")
                                                     : Tr::tr("Nothing is scheduled for later."),
                                                 [this](const QList<Timer>& timers) { m_timers->setItems(timers); }));
    }
    tick();
}

void TimersPage::tick()
{
    m_timers->repaintCells();
    m_pager->tick();
}

} // namespace qs
