#include "views/source_view_state.h"

#include "model/domain/core/tr.h"

namespace qs {

SourceViewState::SourceViewState(Monitor& monitor, QObject* parent) : QObject(parent), m_monitor(monitor)
{
    connect(&monitor, &Monitor::updated, this, &SourceViewState::changed);
    connect(&monitor, &Monitor::firstWorkersRead, this, &SourceViewState::changed);
    connect(&monitor, &Monitor::configChanged, this, &SourceViewState::changed);
    connect(&monitor, &Monitor::silencesChanged, this, &SourceViewState::changed);
}

AssessmentPtr SourceViewState::assessment() const
{
    if (m_cursor)
        return m_recordedState ? m_recordedState->assessment : nullptr;
    return m_frozen ? m_frozen : m_monitor.assessment();
}

Instant SourceViewState::now() const
{
    const AssessmentPtr shown = assessment();
    return shown && (m_cursor || m_frozen || m_monitor.isOutdated()) ? shown->now()
                                                                     : m_cursor.value_or(m_monitor.now());
}

QString SourceViewState::excuse() const
{
    if (m_cursor)
        return m_excuse;
    if (m_monitor.firstWorkers())
        return Tr::tr("Counting the jobs…");
    return m_monitor.error() ? Tr::tr("Nothing has been read from this source yet.") : Tr::tr("Connecting…");
}

bool SourceViewState::isLive() const
{
    return !m_frozen && !m_cursor && m_monitor.assessment() && !m_monitor.error() && !m_monitor.isSnapshot();
}

QString SourceViewState::sourceInCommands() const
{
    return m_monitor.isSnapshot() ? "SOURCE" : m_monitor.config().inCommands();
}

void SourceViewState::setFrozen(bool frozen)
{
    m_frozen = frozen && !m_monitor.isSnapshot() ? m_monitor.assessment() : nullptr;
    emit changed();
}

void SourceViewState::setCursor(std::optional<Instant> instant)
{
    if (instant >= m_monitor.now())
        instant.reset();
    const auto former = std::exchange(m_cursor, instant);
    if (former == instant)
        return;
    if (former && instant)
        emit changed();
    else
        show(nullptr, Tr::tr("Reading the recording…"));
    fetchRecordedState();
}

void SourceViewState::fetchRecordedState()
{
    // While the cursor is dragged, only its latest place is worth reading.
    if (!m_cursor || std::exchange(m_fetching, true))
        return;
    m_executor.run(
        [recording = m_monitor.recording(), instant = *m_cursor] { return recordedStateAt(*recording, instant); }, this,
        [this, asked = m_cursor](const Result<RecordedStatePtr>& moment) {
            m_fetching = false;
            if (m_cursor)
                show(moment.value_or(nullptr),
                     moment ? Tr::tr("Nothing is recorded of this instant.") : moment.error().message());
            if (m_cursor != asked)
                fetchRecordedState();
        });
}

void SourceViewState::show(RecordedStatePtr moment, const QString& excuse)
{
    m_recordedState = std::move(moment);
    m_excuse = excuse;
    emit travelled();
    emit changed();
}

const StoredRows* SourceViewState::storedRows() const
{
    const RecordedStatePtr& moment = m_cursor ? m_recordedState : m_monitor.snapshot();
    return moment ? &moment->rows : nullptr;
}

void SourceViewState::listJobs(const JobQuery& query, QObject* receiver, const Reply<Page<Job>>& reply) const
{
    if (const StoredRows* stored = storedRows())
        reply(stored->listJobs(query));
    else
        m_monitor.listJobs(query, receiver, reply);
}

void SourceViewState::readJob(const QString& id, QObject* receiver, const Reply<std::optional<JobDetail>>& reply) const
{
    if (const StoredRows* stored = storedRows())
        reply(stored->detail(id));
    else
        m_monitor.readJob(id, receiver, reply);
}

void SourceViewState::listTimers(const TimerQuery& query, QObject* receiver, const Reply<Page<Timer>>& reply) const
{
    if (const StoredRows* stored = storedRows())
        reply(stored->listTimers(query));
    else
        m_monitor.listTimers(query, receiver, reply);
}

} // namespace qs
