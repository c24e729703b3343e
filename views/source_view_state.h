#pragma once

#include "model/monitor/monitor.h"

namespace qs {

/// The moment of a source that its pages show: the present, the one at which the view was frozen, or the one under
/// the time cursor.
class SourceViewState : public QObject {
    Q_OBJECT

public:
    template <typename T>
    using Reply = Monitor::Reply<T>;

    SourceViewState(Monitor& monitor, QObject* parent);

    Monitor& monitor() const { return m_monitor; }
    /// Null before the first poll succeeds, and where the cursor lies in a gap.
    AssessmentPtr assessment() const;
    /// The same for the tables of workers, which have one sooner.
    AssessmentPtr workers() const { return m_cursor || assessment() ? assessment() : m_monitor.firstWorkers(); }
    /// Runs on between polls, but not while the data is outdated: we would be counting silence that we did not see.
    Instant now() const;
    /// Why there is no assessment.
    QString excuse() const;

    bool isFrozen() const { return m_frozen != nullptr; }
    void setFrozen(bool frozen);
    /// The end of the timeline, wherever the cursor is.
    Instant present() const { return m_frozen ? m_frozen->now() : m_monitor.now(); }

    std::optional<Instant> cursor() const { return m_cursor; }
    /// Empty, or an instant still to come, returns to the present.
    void setCursor(std::optional<Instant> instant);

    /// Showing the present, and in touch with the source.
    bool isLive() const;
    bool supports(Action action) const
    {
        return assessment() && assessment()->traits().changes.actions.contains(action);
    }
    bool offers(Action action) const { return isLive() && supports(action); }

    /// How a command names this source.
    QString sourceInCommands() const;

    /// Null unless the rows come from a recording or a snapshot.
    const StoredRows* storedRows() const;
    bool canList() const { return isLive() || storedRows() != nullptr; }
    // These need `canList`. Stored rows are handed over before the call returns.
    void listJobs(const JobQuery& query, QObject* receiver, const Reply<Page<Job>>& reply) const;
    void readJob(const QString& id, QObject* receiver, const Reply<std::optional<JobDetail>>& reply) const;
    void listTimers(const TimerQuery& query, QObject* receiver, const Reply<Page<Timer>>& reply) const;

signals:
    void changed();
    /// Rows that were listed before belong to another time. `changed` follows.
    void travelled();

private:
    void fetchRecordedState();
    void show(RecordedStatePtr moment, const QString& excuse);

    Monitor& m_monitor;
    AssessmentPtr m_frozen;
    std::optional<Instant> m_cursor;
    RecordedStatePtr m_recordedState;
    QString m_excuse;
    bool m_fetching = false;
    SerialExecutor m_executor{[] {}};
};

} // namespace qs
