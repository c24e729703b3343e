#pragma once

#include "model/domain/core/clock.h"
#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/flow/sampler.h"
#include "model/monitor/flow_keeper.h"
#include "model/monitor/flow_reader.h"
#include "model/monitor/run_reader.h"
#include "model/recording/local_recording_reader.h"
#include "model/recording/recorded_source.h"
#include "model/sources/source_config.h"

namespace qs {

/// Observes one source again and again, remembers what moved, and has the rules assess it. Blocks; one thread.
class Poller {
public:
    /// How much a poll reads. A command that only lists or changes jobs need not wait for a whole diagnosis.
    enum class Depth { Settings, Claims, Counts, Everything };

    /// With `asOf`, rows are judged at that instant and not by any clock.
    Poller(SourceOpener opener, SourceConfig config, const Clock& clock, std::optional<Instant> asOf = {});

    /// Is given the workers and their claims alone, before the jobs are first counted, which can take many seconds.
    using WorkersSink = std::function<void(const AssessmentPtr&)>;
    /// Throws when the source cannot be read; the next call connects afresh.
    AssessmentPtr poll(const WorkersSink& firstWorkers = {});
    /// Connects if need be.
    Source& source();

    /// Null unless the source is one.
    const RecordedSource* recorded() { return dynamic_cast<const RecordedSource*>(&source()); }
    /// Before the first poll of an address: the flow carries on from the one that is stored, if that can be read.
    void useStoredFlow(const HistoryFiles& historyFiles, db::Access access);
    /// Saves what has settled of it, or before watching ends all. They throw if they cannot.
    void saveFlow();
    void saveLastFlow();
    /// Takes the heartbeats that the window draws from the recordings, if they can be read.
    void recallBeats(const HistoryFiles& historyFiles);
    void reconfigure(const SourceConfig& config);
    /// Where polls are far apart, the slower readings come after several of them.
    void setPollInterval(Duration interval) { m_pollInterval = interval; }
    void setDepth(Depth depth) { m_depth = depth; }
    void setScan(ReadContext::Scan scan) { m_scan = scan; }
    /// Has the next poll recount the jobs, however costly.
    void expireSummary()
    {
        m_summaryDue = m_healthDue = m_pastDue = {};
        m_rowsWanted = true;
    }

private:
    Observation observe(const WorkersSink& firstWorkers = {});
    void recallFlow(const Observation& observation);
    Fleet readFleet(const ReadContext& context);
    DatabaseHealth readHealth();
    /// All else can be judged without it, so failing to read it fails no poll.
    void readFlow(const std::function<void(RunHistory&)>& read);
    /// Does the work if it is due, and sets when it is due next by what it cost.
    void pace(std::optional<Duration>& due, const std::function<Duration(Duration cost)>& rest,
              const std::function<void()>& work);
    ReadContext contextAt(Instant now) const;
    bool sleptSinceLastPoll();

    SourceOpener m_opener;
    SourceConfig m_config;
    const Clock& m_clock;
    std::optional<Instant> m_asOf;
    std::unique_ptr<Source> m_source;

    Settings m_storedSettings;
    History m_history;
    Summary m_summary;
    DatabaseHealth m_health;
    Phrase m_flowGap;
    std::shared_ptr<const SampledInputs> m_inputs;
    RunReader m_runs;
    FlowReader m_flow;
    /// In its place, for a source without jobs.
    flow::Sampler m_sampler;
    Instant m_samplesSaved;
    std::optional<FlowKeeper> m_keeper;
    ReadContext::Scan m_scan = ReadContext::Scan::InSlices;
    Depth m_depth = Depth::Everything;
    Duration m_pollInterval{};
    /// By the steady clock.
    std::optional<Duration> m_summaryDue;
    std::optional<Duration> m_healthDue;
    std::optional<Duration> m_pastDue;
    /// The wall clock minus the steady one; it moves when the machine sleeps or the time is set.
    std::optional<Duration> m_clockGap;
    /// The least that asking for the server's state has taken: the network's time, not the database's.
    Duration m_latency = 1h;
    bool m_rowsWanted = false;
    bool m_slept = false;
    bool m_inOutage = false;
};

} // namespace qs
