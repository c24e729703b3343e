#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/incidents/toll.h"
#include "model/recording/history_file.h"
#include "model/recording/incident_store.h"
#include "model/sources/reading_abilities.h"

namespace qs {

/// Finds one source's incidents, and keeps them up to date in the store that all programs of this account share. If
/// that cannot be used, it goes on in memory. Blocks; one thread.
class IncidentKeeper {
public:
    /// Gives the source's rows when they are first needed, or null if it has none.
    using Rows = std::function<RunHistory*()>;

    /// `FailuresNow` is for a flow that is too short to tell a delay from a nightly batch.
    enum class Count { IfDue, Now, FailuresNow };

    /// With no recordings it stores nothing.
    IncidentKeeper(HistoryFiles historyFiles, db::Address address);

    /// Makes incidents of the findings of an assessment that looked at everything. It reads no row.
    void followFindings(const Assessment& latest);
    /// Looks for symptoms in the flow, and counts the jobs of the incidents that touch `range` and can have changed.
    void lookBack(const Assessment& latest, const flow::Flow& flow, const TimeRange& range, const Rows& rows,
                  Count when);

    /// Newest first.
    QList<Incident> incidents(const TimeRange& range, IncidentStore::Detail detail);
    /// Why the last change could not be stored; empty if it was.
    const QString& problem() const { return m_problem; }
    /// Whether it has stored events since the last call.
    bool takeNewEvents() { return std::exchange(m_newEvents, false); }

private:
    /// Calls `change` on the stored incidents from then on, and stores those that it returns the places of.
    void update(Instant from, Instant now, const std::function<QList<qsizetype>(QList<Incident>&)>& change);
    /// Returns whether it worked.
    bool withStore(const std::function<void(IncidentStore&)>& work);
    /// Adds its chart and the ids of its jobs.
    void complete(Incident& incident);
    /// Returns false if the rows refute it.
    bool recount(Incident& incident, const Assessment& latest, const flow::Flow& flow,
                 const incidents::Allowances& allowances, RunHistory* rows);
    void noteRestarts(const Assessment& latest);
    void noteActions();
    void addEvents(const QList<SourceEvent>& events);
    QString idFor(const Incident& incident, const QList<Incident>& others) const;

    HistoryFiles m_historyFiles;
    db::Address m_address;
    QString m_identity;
    std::optional<IncidentStore> m_store;
    /// Whole. Only those that could not be stored.
    QList<Incident> m_unsaved;
    QString m_problem;

    std::optional<Instant> m_watchedSince;
    Instant m_lastFollowed;
    /// The episodes of the flow in these times were refuted by the rows.
    QList<TimeRange> m_refuted;
    /// By worker: from its start until it was last heard.
    QHash<QString, TimeRange> m_lives;
    QList<SourceEvent> m_restarts;
    QList<SourceEvent> m_actions;
    bool m_newEvents = false;
};

} // namespace qs
