#pragma once

#include "model/guard/guard.h"
#include "model/monitor/poller.h"
#include "model/monitor/source_executor.h"
#include "model/recording/recorder.h"

#include "model/domain/records/silence.h"
#include "model/guard/trial.h"
#include <QTimer>

namespace qs {

struct WorkflowRun;
struct WorkflowRunQuery;

class IncidentFeed;

struct FiringQuery;
struct Firings;

/// What every source in one program shares.
struct Environment {
    SourceOpener opener;
    HistoryFiles historyFiles;
    std::shared_ptr<const Clock> clock = std::make_shared<Clock>();
    Duration pollInterval = 1s;
    /// Throws if another source's policy forbids a change through this one. May block.
    std::function<void(const SourceConfig&)> vetChange = [](const SourceConfig&) {};
};

/// One source, live, for a thread that must never wait. Polling, browsing and acting each have an executor of their
/// own, so that neither a slow search nor a long cleanup holds up the heartbeats.
class Monitor : public QObject {
    Q_OBJECT
public:
    template <typename T>
    using Reply = std::function<void(const Result<T>&)>;

    Monitor(Environment environment, SourceConfig config, QObject* parent = nullptr);
    ~Monitor() override;
    Q_DISABLE_COPY_MOVE(Monitor)

    const SourceConfig& config() const { return m_config; }
    void setConfig(const SourceConfig& config);
    const Clock& clock() const { return *m_environment.clock; }
    bool allowsChanges() const { return !m_snapshot && m_config.policy.allowsChanges(clock().now()); }

    /// The latest that succeeded; null before the first.
    const AssessmentPtr& assessment() const { return m_assessment; }
    /// While the first poll counts the jobs: one that holds only for its workers. Null otherwise.
    const AssessmentPtr& firstWorkers() const { return m_firstWorkers; }
    /// Why the latest poll failed, if it did.
    const std::optional<Error>& error() const { return m_error; }
    Duration age() const;
    /// The latest poll failed, or is long overdue.
    bool isOutdated() const;
    /// How long it has gone unread beyond its usual rest. Time in which this machine slept does not count.
    Duration overdue() const;
    /// The share of the last minute for which we kept the database busy.
    double busyShare() const;
    /// Adds a listing to that share, and says how long to rest before the next.
    Duration noteListing(Duration cost, std::optional<ErrorKind> failure);
    /// The assessment's instant, moved on by its age.
    Instant now() const;
    /// It shows a snapshot, which never ages and cannot be changed.
    bool isSnapshot() const { return m_snapshot != nullptr; }
    /// Null unless it shows a snapshot.
    const RecordedStatePtr& snapshot() const { return m_snapshot; }
    /// Its recordings and receipts, to be read on another thread.
    const std::shared_ptr<const RecordingReader>& recording() const { return m_recording; }
    /// Why the latest poll was not recorded; empty if it was.
    const QString& recordingProblem() const { return m_recordingProblem; }
    const Environment& environment() const { return m_environment; }

    /// `Alerts` keeps these up to date.
    void setSilences(const QList<Silence>& silences);
    const QList<Silence>& silences() const { return m_silences; }
    std::optional<Silence> silenceOf(const Finding& finding) const
    {
        return qs::silenceOf(finding, m_silences, clock().now());
    }
    void setPollInterval(Duration interval);
    /// Stops the pass over a workflow engine's timers, or lets it go on.
    void setScanning(bool scanning);
    /// Polls now, and recounts the jobs.
    void refresh();

    // These fail without an assessment. Each replies and reports on this thread, unless `receiver` is gone by then.
    void listJobs(const JobQuery& query, QObject* receiver, Reply<Page<Job>> reply);
    void readJob(const QString& id, QObject* receiver, Reply<std::optional<JobDetail>> reply);
    void listTimers(const TimerQuery& query, QObject* receiver, Reply<Page<Timer>> reply);
    void listWorkflowRuns(const WorkflowRunQuery& query, QObject* receiver, Reply<Page<WorkflowRun>> reply);
    void readFirings(const FiringQuery& query, QObject* receiver, Reply<Firings> reply);
    void cancelBrowsing() { m_browsing.cancel(); }
    /// Replies several times, with partial groups until the last.
    void scanFailures(const Filter& filter, const std::stop_token& stop, QObject* receiver,
                      const Reply<Failures>& reply);
    void readTrial(const QStringList& ids, QObject* receiver, Reply<Trial> reply);
    void plan(const Intent& intent, const Progress& progress, QObject* receiver, Reply<Plan> reply);
    void apply(const Plan& plan, const Approval& approval, const Progress& progress, QObject* receiver,
               Reply<Receipt> reply);

    // These work while the source is out of reach.
    void listReceipts(QObject* receiver, Reply<QList<Receipt>> reply);
    void listEntries(const QString& receiptId, QObject* receiver, Reply<QList<JournalEntry>> reply);
    /// The stored flow joined with the live one. Read it only through the query's scope, since tasks may come summed.
    void readFlow(const FlowQuery& query, QObject* receiver, Reply<flow::Flow> reply);

    /// Those that go on or ended in the last day, newest first, without the ids of their jobs. They follow each poll
    /// a moment later.
    const QList<Incident>& incidents() const { return m_incidents; }
    void readIncidents(const TimeRange& range, QObject* receiver, Reply<QList<Incident>> reply);
    void readEvents(const TimeRange& range, QObject* receiver, Reply<QList<SourceEvent>> reply);
    void addEvent(const SourceEvent& event, QObject* receiver = nullptr, Reply<void> reply = {});

signals:
    void incidentsChanged();
    void eventsChanged();
    /// Its recording or its incidents cannot be stored, for a reason that is new.
    void storageFailed(const QString& problem);
    /// After every poll, failed or not.
    void updated();
    void firstWorkersRead();
    void configChanged();
    /// The error's cause is new, or the source is back.
    void reachabilityChanged();
    void silencesChanged();
    void actionFinished(const qs::Receipt& receipt);

private:
    void noteStorageProblem(QString& known, const QString& latest);
    void noteBusy(Duration cost);
    /// Touched only on the polling executor.
    struct Polling;
    /// The configuration, for a change that is under way on another thread.
    struct SharedConfig;
    struct Polled {
        Result<AssessmentPtr> result;
        QString recordingProblem;
        RecordedStatePtr snapshot;
        std::shared_ptr<const RecordingReader> snapshotRecording;
    };

    void poll();
    void takePoll(const Polled& polled);
    Duration delayAfter(const Result<AssessmentPtr>& result);
    void settleJournal();
    void followIncidents();
    /// With its reports delivered on this thread.
    Progress relayed(Progress progress, QObject* receiver) const;

    Environment m_environment;
    SourceConfig m_config;
    AssessmentPtr m_assessment;
    AssessmentPtr m_firstWorkers;
    std::optional<Error> m_error;
    QTimer m_timer;
    /// By the steady clock.
    QMultiMap<Duration, Duration> m_busy;
    int m_failures = 0;
    bool m_polling = false;
    bool m_refreshWanted = false;

    RecordedStatePtr m_snapshot;
    std::shared_ptr<const RecordingReader> m_recording;
    QString m_recordingProblem;
    QString m_incidentProblem;
    QList<Silence> m_silences;
    QList<Incident> m_incidents;
    /// By the steady clock: when it was last read, or else set up.
    Duration m_readAt = clock().steady();
    std::shared_ptr<Polling> m_poller;
    std::shared_ptr<SharedConfig> m_sharedConfig;
    SerialExecutor m_pollExecutor;
    SourceExecutor m_browsing;
    SourceExecutor m_acting;
    SourceExecutor m_grouping;
    SerialExecutor m_journalExecutor;
    SerialExecutor m_flowExecutor;
    std::unique_ptr<IncidentFeed> m_incidentFeed;
};

} // namespace qs
