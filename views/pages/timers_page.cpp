#include "views/pages/timers_page.h"

#include "model/domain/tr.h"
#include "views/kit/live_table.h"
#include "views/kit/parts.h"
#include "views/pages/pager.h"

namespace qs {
namespace {

QString countdown(const Timer& timer, Instant now)
{
    if (!timer.due.at)
        return "—";
    return *timer.due.at >= now ? formatSpan(*timer.due.at - now)
                                : Tr::tr("%1 ago").arg(formatSpan(now - *timer.due.at));
}

ItemModel<Timer>* makeTimerModel(const Lens& lens, QObject* parent)
{
    return new ItemModel<Timer>(
        &Timer::id,
        {
            {Tr::tr("State"), 11, [](const Timer& timer) { return Cell::of(timer.state); }},
            {Tr::tr("Due in"), 12, [&lens](const Timer& timer) { return Cell{countdown(timer, lens.now())}; }},
            {Tr::tr("Id"), 12, [](const Timer& timer) { return Cell{timer.id}; }},
            {Tr::tr("Name"), 12, [](const Timer& timer) { return Cell{timer.name}; }},
            {Tr::tr("Belongs to"), 13, [](const Timer& timer) { return Cell{timer.owner}; }},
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
      m_cleanUp(ui::button(Tr::tr("&Clean up orphans…"), "cleanOrphans"))
{
    setContent(ui::column({ui::row({m_state, ui::Stretch(), m_cleanUp}), ui::Grow{m_table}, m_pager}, 8));
    connect(m_state, &QComboBox::currentIndexChanged, m_pager, &Pager::restart);
    connect(m_cleanUp, &QPushButton::clicked, this, [this] { emit actionWanted({.action = Action::DeleteOrphans}); });
    connect(m_pager, &Pager::pageWanted, this, &TimersPage::refresh);
}

void TimersPage::refresh()
{
    m_cleanUp->setVisible(lens().supports(Action::DeleteOrphans));
    m_cleanUp->setEnabled(lens().isLive());
    if (m_pager->isDue()) {
        lens().listTimers({m_state->state(), m_pager->request()}, this,
                          m_pager->expect<Timer>(m_state->state() ? Tr::tr("No timer matches the filter.")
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
