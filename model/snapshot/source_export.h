#pragma once

#include "model/domain/fields/redaction.h"
#include "model/snapshot/export.h"

namespace qs {

/// Writes one source of a snapshot. Every member is named here, so nothing reaches the file by merely being in a row.
class SourceExport {
public:
    using Emit = std::function<void(const char* kind, const QJsonObject& content)>;

    SourceExport(const ExportedSource& source, const Inclusions& includes, Emit write, ExportResult& result);

    void writeHistory(const std::function<void(double)>& progress);
    void writePresent(const AssessmentPtr& previous);
    void writeRows(Source& source);
    void writeFailures(Source& source);
    /// Without `source`, only what is known already.
    flow::Flow readFlow(Source* source, const std::function<void(Instant)>& progress) const;
    void writeFlow(const flow::Flow& flow);
    /// Those that touch the range, and the events of that time and of theirs. Call it after `writeRows`.
    void writeIncidents(const TimeRange& range);
    void writeReceipts(const TimeRange& range);

private:
    QString clean(const QString& text) const;
    void writeSegment(const Segment& segment, const TimeRange& range);
    void writeFrame(const Frame& frame);
    void writeJob(const Job& job, Source* forDetail);
    void writeJobOrder(Source& source);
    void writeIncident(Incident incident);
    void writeEntry(const JournalEntry& entry);

    const ExportedSource& m_source;
    const Assessment& m_present;
    Inclusions m_includes;
    Emit m_write;
    ExportResult& m_result;
    Redaction m_redaction;
    QList<QJsonObject> m_unfinished;
    QSet<QString> m_jobIds;
};

} // namespace qs
