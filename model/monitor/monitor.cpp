#include "model/monitor/monitor.h"

#include "model/db/address/written_address.h"
#include "model/domain/core/query_budget.h"
#include "model/domain/core/tr.h"
#include "model/guard/recovery.h"
#include "model/monitor/joined_flow.h"
#include "model/sources/judged_listings.h"

#include "model/monitor/incident_feed.h"
#include "model/sources/failure_scan.h"
#include <mutex>
#include <numeric>

namespace qs {

namespace {

constexpr Duration longestRest = 10s;
/// Servers lock an account that keeps failing to log in.
constexpr Duration restAfterRefusedLogin = 5min;

/// There is none before the first poll, nor after the address has changed.
const Assessment& required(const AssessmentPtr& assessment)
{
    if (!assessment)
        throw Error(ErrorKind::Refused, Tr::tr("Nothing has been read from this source yet."));
    return *assessment;
}

} // namespace

struct Monitor::Polling {
    /// Keeps the clock alive for a poll that is still running when the monitor is gone.
    Environment environment;
    db::Address address;
    std::optional<Poller> poller;
    std::optional<Recorder> recorder;

    void configure(const SourceConfig& config)
    {
        const bool moved = !poller || config.address != address;
        address = config.address;
        if (moved)
            finish();
        if (poller)
            poller->reconfigure(config);
        else
            poller.emplace(environment.opener, config, *environment.clock);
        if (moved && !environment.historyFiles.recordingsPath.isEmpty()) {
            poller->useStoredFlow(environment.historyFiles, db::Access::ReadWrite);
            poller->recallBeats(environment.historyFiles);
            recorder.emplace(environment.historyFiles, address);
        }
    }

    void finish()
    {
        if (poller)
            std::ignore = attempt([&] { poller->saveLastFlow(); });
    }

    Polled poll(const Poller::WorkersSink& firstWorkers)
    {
        Polled polled{attempt([&] { return poller->poll(firstWorkers); })};
        if (const RecordedSource* recorded = polled.result ? poller->recorded() : nullptr) {
            polled.snapshot = recorded->moment({});
            polled.snapshotRecording = recorded->recording();
        } else if (recorder && !polled.result) {
            recorder->noteFailedPoll();
        } else if (recorder) {
            if (const auto saved = attempt([&] { poller->saveFlow(); }); !saved)
                polled.recordingProblem = saved.error().message();
            if (const auto written = attempt([&] { recorder->record(*polled.result); }); !written)
                polled.recordingProblem = written.error().message();
        }
        return polled;
    }
};

struct Monitor::SharedConfig {
    std::mutex mutex;
    SourceConfig config;

    /// Permission to change one database does not carry over to another.
    Policy policyFor(const db::Address& address)
    {
        std::unique_lock lock(mutex);
        const SourceConfig latest = config;
        // The UI thread takes this lock, and must not wait for the I/O in `identity`.
        lock.unlock();
        return latest.address.identity() == address.identity() ? latest.policy : Policy();
    }

    void set(const SourceConfig& latest)
    {
        const std::scoped_lock lock(mutex);
        config = latest;
    }
};

Monitor::Monitor(Environment environment, SourceConfig config, QObject* parent)
    : QObject(parent), m_environment(std::move(environment)), m_config(std::move(config)),
      m_recording(std::make_shared<LocalRecordingReader>(m_environment.historyFiles, m_config.address)),
      m_poller(std::make_shared<Polling>(m_environment)), m_sharedConfig(std::make_shared<SharedConfig>()),
      m_pollExecutor([poller = m_poller] {
          poller->finish();
          poller->poller.reset();
          poller->recorder.reset();
      }),
      m_browsing(m_environment.opener), m_acting(m_environment.opener), m_grouping(m_environment.opener)
{
    m_sharedConfig->set(m_config);
    m_pollExecutor.post([poller = m_poller, first = m_config] { poller->configure(first); });
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Monitor::poll);
    m_timer.start(0);
}

Monitor::~Monitor()
{
    // A source that is removed must not go on being changed.
    m_sharedConfig->set({});
}

void Monitor::setConfig(const SourceConfig& config)
{
    if (db::identityAsWritten(config.address) != db::identityAsWritten(m_config.address)) {
        m_assessment.reset();
        m_firstWorkers.reset();
        m_error.reset();
        m_snapshot.reset();
        m_incidents.clear();
        m_recording = std::make_shared<LocalRecordingReader>(m_environment.historyFiles, config.address);
    }
    if (config.address != m_config.address)
        m_incidentFeed.reset();
    m_config = config;
    m_sharedConfig->set(config);
    m_pollExecutor.post([poller = m_poller, config] { poller->configure(config); });
    emit configChanged();
    refresh();
}

Duration Monitor::age() const
{
    return m_assessment && !m_snapshot ? std::max<Duration>(0s, clock().now() - m_assessment->observation.takenAt) : 0s;
}

double Monitor::busyShare() const
{
    return toSeconds(std::accumulate(m_busy.lowerBound(clock().steady() - 1min), m_busy.end(), Duration())) / 60;
}

Duration Monitor::noteListing(Duration cost, std::optional<ErrorKind> failure)
{
    // Time spent waiting for an unreachable server does not count as load on it.
    if (failure == ErrorKind::Unreachable || failure == ErrorKind::ConnectionLost)
        return {};
    noteBusy(cost);
    return QueryBudget(m_config.settings).restAfterListing(cost);
}

void Monitor::noteStorageProblem(QString& known, const QString& latest)
{
    if (std::exchange(known, latest) != latest && !latest.isEmpty())
        emit storageFailed(latest);
}

void Monitor::noteBusy(Duration cost)
{
    m_busy.insert(clock().steady(), cost);
    m_busy.erase(m_busy.begin(), m_busy.lowerBound(clock().steady() - 1min));
}

bool Monitor::isOutdated() const
{
    return m_error || age() > m_timer.intervalAsDuration() + 4s;
}

Instant Monitor::now() const
{
    return m_assessment ? m_assessment->now() + age() : clock().now();
}

Duration Monitor::overdue() const
{
    const Duration usual = m_assessment ? m_assessment->observation.timing.rest : 0s;
    return m_snapshot
               ? 0s
               : std::max<Duration>(0s, clock().steady() - m_readAt - std::max(usual, m_environment.pollInterval));
}

void Monitor::setSilences(const QList<Silence>& silences)
{
    if (std::exchange(m_silences, silences) != silences)
        emit silencesChanged();
}

void Monitor::setPollInterval(Duration interval)
{
    m_environment.pollInterval = interval;
    m_pollExecutor.post([poller = m_poller, interval] { poller->poller->setPollInterval(interval); });
}

void Monitor::setScanning(bool scanning)
{
    m_pollExecutor.post([poller = m_poller, scanning] {
        poller->poller->setScan(scanning ? ReadContext::Scan::InSlices : ReadContext::Scan::Stopped);
    });
    refresh();
}

void Monitor::refresh()
{
    m_pollExecutor.post([poller = m_poller] { poller->poller->expireSummary(); });
    m_refreshWanted = m_polling;
    if (!m_polling)
        poll();
}

void Monitor::poll()
{
    m_timer.stop();
    m_polling = true;
    const auto showWorkers = [this, deliver = m_pollExecutor.poster(),
                              address = m_config.address](const AssessmentPtr& workers) {
        deliver([this, address, workers] {
            if (address != m_config.address)
                return;
            m_firstWorkers = workers;
            emit firstWorkersRead();
        });
    };
    m_pollExecutor.run([poller = m_poller, showWorkers] { return poller->poll(showWorkers); }, this,
                       [this, address = m_config.address](const Result<Polled>& polled) {
                           m_polling = false;
                           m_firstWorkers.reset();
                           if (address == m_config.address)
                               takePoll(polled ? *polled : Polled{std::unexpected(polled.error())});
                           if (std::exchange(m_refreshWanted, false) && !m_polling)
                               poll();
                       });
}

Duration Monitor::delayAfter(const Result<AssessmentPtr>& result)
{
    const Duration interval = m_environment.pollInterval;
    m_failures = result ? 0 : m_failures + 1;
    if (result)
        return std::max(interval, (*result)->observation.timing.rest);
    const ErrorKind kind = result.error().kind();
    return kind == ErrorKind::LoginFailed || kind == ErrorKind::SshRefused
               ? restAfterRefusedLogin
               : std::min(interval * m_failures, longestRest);
}

void Monitor::takePoll(const Polled& polled)
{
    const Result<AssessmentPtr>& result = polled.result;
    const bool connected = result && (m_error || !m_assessment);
    const bool newCause = !result && (!m_error || m_error->kind() != result.error().kind());
    m_error = result ? std::nullopt : std::optional(result.error());
    m_assessment = result.value_or(m_assessment);
    noteStorageProblem(m_recordingProblem, polled.recordingProblem);
    if (result) {
        m_readAt = clock().steady();
        noteBusy((*result)->observation.timing.busy);
    }
    if (polled.snapshot) {
        m_snapshot = polled.snapshot;
        m_recording = polled.snapshotRecording;
    } else if (result || result.error().kind() != ErrorKind::BadSnapshot) {
        m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(delayAfter(result)));
    }
    if (connected && !m_snapshot)
        settleJournal();
    if (result)
        followIncidents();
    emit updated();
    if (connected || newCause)
        emit reachabilityChanged();
}

void Monitor::settleJournal()
{
    // A journal that cannot be read says so on its page, and refuses every action.
    m_journalExecutor.run(
        [environment = m_environment, address = m_config.address] {
            Journal journal(environment.historyFiles.journalPath);
            if (!journal.unsettledReceipts(address.identity()).isEmpty())
                settleAbandoned(journal, *environment.opener(address), address.identity());
        },
        this, [](const Result<void>&) {});
}

void Monitor::listJobs(const JobQuery& query, QObject* receiver, Reply<Page<Job>> reply)
{
    m_browsing.run(
        m_config.address,
        [query, assessment = m_assessment](Source& source) {
            return listJobsWithFailures(source, required(assessment), query);
        },
        receiver, std::move(reply));
}

void Monitor::readJob(const QString& id, QObject* receiver, Reply<std::optional<JobDetail>> reply)
{
    m_browsing.run(
        m_config.address,
        [id, assessment = m_assessment](Source& source) { return readJudgedJob(source, required(assessment), id); },
        receiver, std::move(reply));
}

void Monitor::listTimers(const TimerQuery& query, QObject* receiver, Reply<Page<Timer>> reply)
{
    m_browsing.run(
        m_config.address,
        [query, assessment = m_assessment](Source& source) {
            return listJudgedTimers(source, required(assessment), query);
        },
        receiver, std::move(reply));
}

void Monitor::scanFailures(const Filter& filter, const std::stop_token& stop, QObject* receiver,
                           const Reply<Failures>& reply)
{
    const auto tell = [deliver = m_grouping.poster(), alive = QPointer(receiver), reply, stop](const Failures& soFar) {
        deliver([alive, reply, soFar] {
            if (alive)
                reply(soFar);
        });
        return !stop.stop_requested();
    };
    m_grouping.run(
        m_config.address,
        [filter, tell, assessment = m_assessment](Source& source) {
            return qs::scanFailures(source, required(assessment), filter, tell);
        },
        receiver, reply);
}

void Monitor::readTrial(const QStringList& ids, QObject* receiver, Reply<Trial> reply)
{
    m_acting.run(
        m_config.address,
        [ids, assessment = m_assessment](Source& source) { return qs::readTrial(source, required(assessment), ids); },
        receiver, std::move(reply));
}

Progress Monitor::relayed(Progress progress, QObject* receiver) const
{
    progress.report = [deliver = m_acting.poster(), alive = QPointer(receiver), show = progress.report](qint64 done) {
        deliver([alive, show, done] {
            if (alive && show)
                show(done);
        });
    };
    progress.policy = [shared = m_sharedConfig, address = m_config.address] { return shared->policyFor(address); };
    return progress;
}

void Monitor::plan(const Intent& intent, const Progress& progress, QObject* receiver, Reply<Plan> reply)
{
    m_acting.run(
        m_config.address,
        [intent, relayed = relayed(progress, receiver), environment = m_environment, config = m_config,
         assessment = m_assessment](Source& source) {
            Journal journal(environment.historyFiles.journalPath);
            return Guard(source, config, journal, *environment.clock).plan(intent, required(assessment), relayed);
        },
        receiver, std::move(reply));
}

void Monitor::apply(const Plan& plan, const Approval& approval, const Progress& progress, QObject* receiver,
                    Reply<Receipt> reply)
{
    m_acting.run(
        m_config.address,
        [plan, approval, relayed = relayed(progress, receiver), environment = m_environment, config = m_config,
         latest = m_assessment](Source& source) {
            environment.vetChange(config);
            Journal journal(environment.historyFiles.journalPath);
            return Guard(source, config, journal, *environment.clock).apply(plan, required(latest), approval, relayed);
        },
        this,
        [this, alive = QPointer(receiver), reply = std::move(reply)](const Result<Receipt>& receipt) {
            if (m_incidentFeed)
                m_incidentFeed->hurry();
            refresh();
            if (receipt)
                emit actionFinished(*receipt);
            if (alive)
                reply(receipt);
        });
}

void Monitor::listReceipts(QObject* receiver, Reply<QList<Receipt>> reply)
{
    m_journalExecutor.run([recording = m_recording] { return recording->receipts(); }, receiver, std::move(reply));
}

void Monitor::readFlow(const FlowQuery& query, QObject* receiver, Reply<flow::Flow> reply)
{
    m_flowExecutor.run(
        [recording = m_recording, latest = m_assessment, query] { return joinedFlow(*recording, latest.get(), query); },
        receiver, std::move(reply));
}

void Monitor::listEntries(const QString& receiptId, QObject* receiver, Reply<QList<JournalEntry>> reply)
{
    m_journalExecutor.run([recording = m_recording, receiptId] { return recording->entries(receiptId); }, receiver,
                          std::move(reply));
}

} // namespace qs
