#pragma once

#include "app/cli/arguments/source_options.h"
#include "model/monitor/poller.h"

namespace qs::cli {

// These two print a note about parameters of the address that were ignored.
SourceConfig lookUp(const QString& argument, const QList<SourceConfig>& saved);
db::Address addressFrom(const QString& argument);
/// For commands that only read, which go on even when the saved sources cannot be read.
SourceConfig lookUpForReading(const QString& argument);

/// For --all: those that are no snapshots. Throws if there is none, or on an option that cannot go with it.
QList<SourceConfig> allSavedSources(const Arguments& arguments);
HistoryFiles localHistoryFiles();
bool namesSnapshot(const SourceConfig& config);

/// A source that has been connected to and assessed.
class OpenSource {
public:
    /// A command that lists or cleans timers reads them all anyway, and needs no pass over them first.
    OpenSource(const SourceConfig& config, const Arguments& arguments,
               ReadContext::Scan scan = ReadContext::Scan::ToTheEnd, Poller::Depth depth = Poller::Depth::Everything);
    /// Opens the SOURCE argument for reading.
    explicit OpenSource(const Arguments& arguments, ReadContext::Scan scan = ReadContext::Scan::ToTheEnd,
                        Poller::Depth depth = Poller::Depth::Everything);

    const SourceConfig& config() const { return m_config; }
    const Clock& clock() const { return m_clock; }
    Source& source() { return m_poller.source(); }
    const Assessment& assessment() const { return *m_assessment; }
    const AssessmentPtr& sharedAssessment() const { return m_assessment; }
    /// A snapshot's own, or this account's recordings and receipts.
    std::shared_ptr<const RecordingReader> recording();
    /// For a snapshot, the rows that it holds of the instant assessed; otherwise null.
    RecordedStatePtr recordedState();
    /// For a snapshot, prints what it lacks of the jobs that the query asks for.
    void noteWhatIsLeftOut(const JobQuery& query);

    /// Those that touch the range, newest first and whole. It looks for new ones in the rows, and stores what it
    /// learns.
    QList<Incident> incidents(const TimeRange& range);
    std::optional<Incident> incident(const QString& id);
    /// Before a change that erases from the rows what they tell of recent incidents. It never fails.
    void rememberIncidents();

    /// Polls for this long, or until `enough` says so.
    void watch(Duration span, const std::function<bool(const Assessment&)>& enough = {});

    /// A single reading says nothing about a counter, or about a queue that deletes its finished jobs. So this watches
    /// such a source briefly, unless --watch already did.
    void watchIfNeeded();

private:
    flow::Flow flowSince(Instant from, qint64 mostJobs);

    Clock m_clock;
    SourceConfig m_config;
    Poller m_poller;
    AssessmentPtr m_assessment;
    bool m_watched = false;
    bool m_asOfGiven = false;
};

} // namespace qs::cli
