#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/records/timer_scan.h"
#include "model/sources/workflow/tables.h"

namespace qs::workflow {

/// Has no words, which would cost a scan more than the verdict does; `TimerClassifier::describe` gives them.
struct JudgedTimer {
    const TimerRow* row = nullptr;
    std::optional<TimerTask> task;
    TimerState state = TimerState::Protected;
    RunState owner = RunState::Unreadable;
    /// How its run closed, or the state that is in doubt.
    Phrase ownerState;
    /// It would be an orphan, but for its domain.
    bool spared = false;
};

/// Tells orphans from the rest, by looking each timer's owner up after the timer was read.
class TimerClassifier {
public:
    /// Reads the domains.
    TimerClassifier(const System& system, Tables& tables);

    /// Leaves out those outside the scope, before any lookup. The results point into `rows`.
    QList<JudgedTimer> judge(const QList<TimerRow>& rows, Instant now, const TimerScope& scope = {});
    Timer describe(const JudgedTimer& judged) const;
    /// From here on, a run that was looked up is not looked up again until the next call. Good enough for counting, as
    /// an open run may close meanwhile, but one that has ended stays so.
    void rememberRuns() { m_remembered.emplace(); }
    /// How long past its time a row may stay while all is well.
    Duration overdueAfter() const { return m_overdueAfter; }
    QString domainName(const QByteArray& id) const;
    bool hasDomain(const QString& name) const;

private:
    Run chainOf(const TimerTask& task);
    QHash<QByteArray, Run> runsOf(const QList<JudgedTimer>& timers);
    Phrase reasonFor(const JudgedTimer& judged) const;
    void decide(JudgedTimer& judged, const Run& owner, Instant now) const;

    const System& m_system;
    Tables& m_tables;
    QHash<QByteArray, Domain> m_domains;
    Duration m_overdueAfter = TimerScan::usualClearing;
    std::optional<QHash<QByteArray, Run>> m_remembered;
};

} // namespace qs::workflow
