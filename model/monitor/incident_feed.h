#pragma once

#include "model/monitor/monitor.h"

namespace qs {

/// Keeps a watched source's incidents up to date beside its polls, within the query budget. No call waits.
class IncidentFeed {
public:
    struct News {
        /// Those that go on, or ended in the last day.
        QList<Incident> incidents;
        bool hasNewEvents = false;
        /// For how long it kept the database busy.
        Duration cost{};
        /// Why they could not be stored; empty if they were.
        QString problem;
    };

    IncidentFeed(const Environment& environment, const db::Address& address, std::function<void(const News&)> tell);

    void follow(const AssessmentPtr& latest);
    /// After an action somebody waits for the new counts, so they are not held back.
    void hurry()
    {
        m_hurried = true;
        m_rest = {};
    }

private:
    /// Touched only on the executor.
    struct Work;

    void lookBackIfDue(const AssessmentPtr& latest);

    std::shared_ptr<const Clock> m_clock;
    std::function<void(const News&)> m_tell;
    std::shared_ptr<Work> m_work;
    /// Gone with the feed, so that no reply reaches it later.
    QObject m_receiver;
    SerialExecutor m_executor;
    bool m_busy = false;
    bool m_hurried = false;
    bool m_anyUnsettled = false;
    /// With their severities.
    QStringList m_findings;
    /// By the steady clock.
    std::optional<Duration> m_followedAt;
    std::optional<Duration> m_lookedAt;
    Duration m_rest{};
};

} // namespace qs
