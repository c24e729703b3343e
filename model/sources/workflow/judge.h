#pragma once

#include "model/sources/workflow/tables.h"

namespace qs::workflow {

struct JudgedTimer {
    Timer timer;
    int shard = 0;
    std::optional<TimerTask> task;
    Life owner = Life::InDoubt;
    /// It would be an orphan, but for its domain.
    bool spared = false;
    QString cursor;
};

/// Tells orphans from the rest, by looking each timer's owner up after the timer was read.
class Judge {
public:
    /// A row that has fired is cleared within about two minutes.
    static constexpr Duration overdueAfter = 5min;

    /// Reads the domains.
    Judge(const System& system, Tables& tables) : m_system(system), m_tables(tables), m_domains(tables.domains()) {}

    /// Leaves out those outside the scope, before any lookup.
    QList<JudgedTimer> judge(const QList<TimerRow>& rows, Instant now, const TimerScope& scope = {});
    QString domainName(const QByteArray& id) const;
    bool hasDomain(const QString& name) const;

private:
    Run chainOf(const TimerTask& task);
    void decide(JudgedTimer& judged, const Run& owner, Instant now) const;

    const System& m_system;
    Tables& m_tables;
    QHash<QByteArray, Domain> m_domains;
};

} // namespace qs::workflow
