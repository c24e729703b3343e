#pragma once

#include "model/guard/guard.h"
#include "model/monitor/source_lane.h"
#include "model/monitor/watcher.h"

#include <QTimer>

namespace qs {

/// What every source in one program shares.
struct Environment {
    SourceOpener opener;
    QString journalPath;
    std::shared_ptr<const Clock> clock = std::make_shared<Clock>();
    Duration pollInterval = 1s;
};

/// One source, live, for a thread that must never wait. Polling, browsing and acting each have a lane of their own,
/// so that neither a slow search nor a long cleanup holds up the heartbeats.
class Monitor : public QObject {
    Q_OBJECT
public:
    template <typename T>
    using Reply = std::function<void(const Result<T>&)>;

    Monitor(Environment environment, SourceConfig config, QObject* parent = nullptr);

    const SourceConfig& config() const { return m_config; }
    void setConfig(const SourceConfig& config);
    const Clock& clock() const { return *m_environment.clock; }
    bool allowsChanges() const { return m_config.policy.allowsChanges(clock().now()); }

    /// The latest that succeeded; null before the first.
    const AssessmentPtr& assessment() const { return m_assessment; }
    /// Why the latest poll failed, if it did.
    const std::optional<Error>& error() const { return m_error; }
    Duration age() const;
    /// The latest poll failed, or is long overdue.
    bool isOutdated() const;
    /// The assessment's instant, moved on by its age.
    Instant now() const;
    /// Polls now, and recounts the jobs.
    void refresh();

    // These need an assessment. Each replies on this thread, unless `receiver` is gone by then.
    void listJobs(const JobQuery& query, QObject* receiver, Reply<Page<Job>> reply);
    void readJob(const QString& id, QObject* receiver, Reply<std::optional<JobDetail>> reply);
    void listTimers(const TimerQuery& query, QObject* receiver, Reply<Page<Timer>> reply);
    void cancelBrowsing() { m_browsing.cancel(); }
    void plan(const Intent& intent, const std::stop_token& stop, QObject* receiver, Reply<Plan> reply);
    /// `progress.report` is called on this thread too.
    void apply(const Plan& plan, const Approval& approval, const Progress& progress, QObject* receiver,
               Reply<Receipt> reply);

    // These work while the source is out of reach.
    void listReceipts(QObject* receiver, Reply<QList<Receipt>> reply);
    void listEntries(const QString& receiptId, QObject* receiver, Reply<QList<JournalEntry>> reply);

signals:
    /// After every poll, failed or not.
    void updated();
    void configChanged();
    /// The error's cause is new, or the source is back.
    void reachabilityChanged();
    void journalChanged();
    void actionFinished(const qs::Receipt& receipt);

private:
    void poll();
    void takePoll(const Result<AssessmentPtr>& result);
    Duration delayAfter(const Result<AssessmentPtr>& result);
    void settleJournal();

    Environment m_environment;
    SourceConfig m_config;
    AssessmentPtr m_assessment;
    std::optional<Error> m_error;
    QTimer m_timer;
    int m_failures = 0;
    bool m_polling = false;
    bool m_refreshWanted = false;

    /// Touched only on the polling lane.
    std::shared_ptr<std::unique_ptr<Watcher>> m_watcher;
    Lane m_pollLane;
    SourceLane m_browsing;
    SourceLane m_acting;
    Lane m_journalLane{[] {}};
};

} // namespace qs
