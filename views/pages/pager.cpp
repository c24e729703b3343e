#include "views/pages/pager.h"

#include "model/domain/core/tr.h"
#include "views/kit/tables/keyed_model.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include <QHeaderView>

namespace qs {

Pager::Pager(SourceViewState& viewState, KeyedModel& model, LiveTable& table, Phrase StoredRows::* extent)
    : m_viewState(viewState), m_model(model), m_table(table), m_extent(extent), m_status(ui::label({}, "muted")),
      m_previous(ui::button(Tr::tr("&Previous"), "previousPage")), m_following(ui::button(Tr::tr("Ne&xt"), "nextPage")),
      m_stop(ui::button(Tr::tr("S&top"), "stopSearch"))
{
    m_status->setMinimumWidth(40);
    m_status->setObjectName("pageStatus");
    m_status->setWordWrap(true);
    connect(&viewState, &SourceViewState::travelled, this, &Pager::restart);
    connect(&viewState.monitor(), &Monitor::reachabilityChanged, this, &Pager::hurry);
    setLayout(ui::row({ui::Grow{m_status}, m_stop, m_previous, m_following}));
    m_stop->hide();
    connect(table.horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int column) {
        const bool hasAll = isLoaded() && m_cursors.size() == 1 && m_next.isEmpty();
        if (std::exchange(m_sorted, column >= 0) != m_sorted && (!hasAll || m_count > PageRequest().limit)) {
            const QStringList selected = m_table.selectedKeys();
            restart();
            m_table.selectWhenListed(selected);
        }
    });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_stopped = true;
        m_searching = m_searching && m_askedAt;
        tick();
    });
    connect(m_previous, &QPushButton::clicked, this, [this] { turnTo(m_cursors.first(m_cursors.size() - 1)); });
    connect(m_following, &QPushButton::clicked, this, [this] { turnTo(m_cursors + QStringList{m_next}); });
}

PageRequest Pager::request() const
{
    return {.after = m_searching ? m_next : m_cursors.last(),
            .limit =
                m_sorted ? 2500 : std::max(1, PageRequest().limit - (m_searching ? static_cast<int>(m_count) : 0))};
}

QString Pager::countText() const
{
    const bool all = m_next.isEmpty() && m_cursors.size() == 1;
    const QString text = rowCountText(m_count, all ? Count{m_count} : m_total);
    if (m_sorted && !all)
        return Tr::tr("%1 · only these are sorted, as sorting all would be costly; narrow the filter").arg(text);
    return all ? text : Tr::tr("%1 · page %2").arg(text).arg(m_cursors.size());
}

void Pager::restart()
{
    turnTo({QString()});
}

void Pager::turnTo(QStringList cursors)
{
    if (m_askedAt && m_viewState.monitor().clock().steady() - *m_askedAt > 200ms)
        m_viewState.monitor().cancelBrowsing();
    m_cursors = std::move(cursors);
    ++m_ticket;
    m_next.clear();
    m_problem.clear();
    m_searching = m_stopped = false;
    m_searchedBackTo.reset();
    m_askedAt.reset();
    m_readAt.reset();
    hurry();
    m_model.clear();
    emit pageWanted();
}

bool Pager::isDue() const
{
    if (storedRows() != nullptr)
        return !m_readAt || m_searching;
    return (m_viewState.isLive() || m_readsSource) && !m_askedAt &&
           m_viewState.monitor().clock().steady() >= m_restUntil;
}

int Pager::begin()
{
    m_askedAt = m_viewState.monitor().clock().steady();
    m_rereading = m_searching ? m_rereading : isLoaded();
    tick();
    return ++m_ticket;
}

void Pager::finish(const Result<QString>& next, const QString& whenEmpty)
{
    const Duration now = m_viewState.monitor().clock().steady();
    const Duration cost = now - std::exchange(m_askedAt, {}).value_or(now);
    m_restUntil = storedRows() != nullptr ? now : now + m_viewState.monitor().noteListing(cost, failureKind(next));
    if (m_count > PageRequest().limit)
        m_restUntil = std::max(m_restUntil, now + 1min);
    // A cancellation that was meant for the read before can land on this one.
    const bool failed = !next && next.error().kind() != ErrorKind::Cancelled;
    m_problem = failed ? next.error().message() : QString();
    if (next) {
        // Reading the same rows again by id tells nothing of what follows them.
        m_next = whenEmpty.isEmpty() ? m_next : *next;
        m_readAt = now;
        m_cost = cost;
        m_table.setPlaceholder(m_next.isEmpty() ? whenEmpty : Tr::tr("No match so far."));
    }
    tick();
    if (next && m_searching) {
        hurry();
        emit searchGoesOn();
    }
}

void Pager::tick()
{
    m_previous->setEnabled(m_cursors.size() > 1 && canList());
    m_following->setEnabled(!m_next.isEmpty() && !m_searching && !m_sorted && canList());
    m_stop->setVisible(m_searching && !m_stopped);
    ui::setLook(m_status, m_problem.isEmpty() ? "muted" : "error");
    if (!m_readAt) {
        const QString waiting =
            canList() ? Tr::tr("Reading…") : Tr::tr("These rows are shown only while the view is live.");
        m_table.setPlaceholder(m_viewState.assessment() ? (m_problem.isEmpty() ? waiting : m_problem)
                                                        : m_viewState.excuse());
        m_status->clear();
        return;
    }
    if (const StoredRows* stored = storedRows()) {
        m_status->setText((stored->*m_extent).isEmpty() ? countText()
                                                        : countText() + " · " + (stored->*m_extent).text());
        return;
    }
    if ((m_searching || (m_stopped && !m_sorted)) && !m_next.isEmpty() && m_problem.isEmpty()) {
        const QString state = m_stopped ? Tr::tr("Stopped. Press Next to search further.")
                                        : (m_sorted ? Tr::tr("Reading all rows to sort them: %L1 so far…").arg(m_count)
                                                    : Tr::tr("Searching…"));
        m_status->setText(
            m_searchedBackTo ? state + ' ' + Tr::tr("Looked back to %1.").arg(ui::moment(m_searchedBackTo)) : state);
        return;
    }
    const QString age = Tr::tr("%1 · read %2 ago in %3 ms")
                            .arg(countText())
                            .arg(formatSpan(m_viewState.monitor().clock().steady() - *m_readAt))
                            .arg(toMilliseconds(m_cost));
    const QString note =
        m_problem.isEmpty() && m_readsSource ? Tr::tr("these are the rows as they are now") : m_problem;
    m_status->setText(note.isEmpty() ? age : age + " · " + note);
}

} // namespace qs
