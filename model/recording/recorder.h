#pragma once

#include "model/db/files/file_lock.h"
#include "model/recording/facts.h"
#include "model/recording/local_recording_reader.h"
#include "model/recording/recording_store.h"

namespace qs {

/// Writes down what one source shows, poll by poll. Where several programs watch the same source, one of them
/// records, and another takes over when it ends. Blocks; one thread.
class Recorder {
public:
    /// Polls further apart than this have a gap between them.
    static constexpr Duration longestRest = 15s;

    Recorder(HistoryFiles historyFiles, db::Address address);

    /// Throws if it cannot write; the next call begins afresh.
    void record(const AssessmentPtr& assessment);
    void noteFailedPoll() { m_inOutage = true; }

    /// The frame that follows `previous`, which may be null. Its facts are the `changes`.
    static Frame frameAfter(const Assessment* previous, const Assessment& latest, bool unbroken,
                            const QJsonObject& changes, const Redaction& redaction);

private:
    bool takeOver();
    void write(const Assessment& assessment);
    void tidy(Instant now);

    HistoryFiles m_historyFiles;
    db::Address m_address;
    QString m_identity;
    std::unique_ptr<RecordingStore> m_store;
    std::unique_ptr<db::FileLock> m_lock;
    RecordingLimits m_limits;
    AssessmentPtr m_previous;
    Facts m_written;
    /// The one being written, if any.
    std::optional<Segment> m_segment;
    QSet<QString> m_markedReceipts;
    bool m_inOutage = false;
};

} // namespace qs
