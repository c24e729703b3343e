#include "model/db/sqlite/open_files.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/incident_fields.h"
#include "model/domain/fields/record_fields.h"
#include "model/guard/receipt_fields.h"
#include "model/recording/earlier_samples.h"
#include "model/recording/packed_flow.h"
#include "model/snapshot/packed_lines.h"
#include "model/snapshot/row_order.h"
#include "model/snapshot/snapshot.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <mutex>

namespace qs {

namespace {

using namespace fields;

constexpr qsizetype mostSources = 100;
constexpr qsizetype mostSegments = 100'000;
/// Jobs, timers and receipts. Each takes far more memory than its line.
constexpr qint64 mostRows = 1'000'000;
constexpr qint64 mostLines = 5'000'000;
/// Of flows, and the bytes of those in one line.
constexpr qint64 mostSteps = 10'000'000;
constexpr qsizetype mostPackedSteps = qsizetype{2} << 20;

class Reader {
public:
    explicit Reader(QString path) : m_path(std::move(path)) {}

    Snapshot read()
    {
        packed_lines::read(m_path, [this](const QByteArray& line) { take(line); });
        if (!m_header)
            refuse(Tr::tr("%1 is not a QueueScope snapshot"));
        if (!m_ended)
            refuse(Tr::tr("%1 is cut short; copy the snapshot again"));
        if (m_parts.isEmpty())
            damaged();
        return m_parts;
    }

private:
    [[noreturn]] void refuse(const QString& why) const { throw Error(ErrorKind::BadSnapshot, why.arg(m_path)); }
    [[noreturn]] void damaged() const
    {
        throw Error(
            ErrorKind::BadSnapshot,
            Tr::tr("%1 is damaged at line %2; ask for the snapshot again").arg(m_path, QString::number(m_lines)));
    }

    void take(const QByteArray& line)
    {
        if (++m_lines > mostLines || m_rowCount > mostRows || m_stepCount > mostSteps || m_parts.size() >= mostSources)
            refuse(Tr::tr("%1 holds more sources or rows than a snapshot can"));
        if (line.trimmed().isEmpty() || line.trimmed() == "\xEF\xBB\xBF")
            return;
        const QJsonObject record = QJsonDocument::fromJson(line).object();
        if (!m_header) {
            takeHeader(record);
            return;
        }
        if (record.size() != 1 || m_ended)
            damaged();
        const QString kind = record.begin().key();
        const QJsonObject content = record.begin()->toObject();
        if (kind == "source" || kind == "end") {
            finishPart();
            m_ended = kind == "end";
            beginPart(content);
        } else if (!m_part) {
            damaged();
        } else if (kind == "segment" || kind == "frame") {
            takeHistory(kind, content, line);
        } else if (kind == "flow" || kind == "steps") {
            takeFlow(kind, content);
        } else {
            takeRow(kind, content);
        }
    }

    void takeHeader(const QJsonObject& record)
    {
        if (record["format"] != SnapshotHeader::formatName || number(record["version"]) < 1)
            refuse(Tr::tr("%1 is not a QueueScope snapshot"));
        if (number(record["version"]) > SnapshotHeader::formatVersion)
            refuse(Tr::tr("%1 was written by a newer QueueScope; upgrade this one"));
        const auto at = [&](const char* name) { return instant(record[QLatin1String(name)]).value_or(Instant()); };
        m_header = {at("created"),
                    record["program"].toString(),
                    record["note"].toString(),
                    {std::min(at("from"), at("to")), at("to")},
                    {record["payloads"].toBool(), record["errors"].toBool()},
                    record["incident"].toString()};
    }

    void beginPart(const QJsonObject& source)
    {
        m_part = std::make_shared<SnapshotPart>();
        m_part->header = *m_header;
        m_part->name = source["name"].toString();
        m_part->address = source["address"].toString();
        m_part->production = source["production"].toBool();
        m_rows = {};
        m_order = {};
        m_waiting.clear();
        m_finished.clear();
    }

    void takeHistory(const QString& kind, const QJsonObject& content, const QByteArray& line)
    {
        QList<Segment>& segments = m_part->allSegments;
        const bool lastIsEmpty = !segments.isEmpty() && m_part->frames.last().isEmpty();
        if (kind == "segment") {
            if (lastIsEmpty || segments.size() == mostSegments)
                damaged();
            segments << Segment{segments.size(), {}, instant(content["follows"]), content["after_outage"].toBool()};
            m_part->frames.emplace_back();
            return;
        }
        const auto at = instant(content["at"]);
        if (segments.isEmpty() || !at || *at < segments.last().range.to)
            damaged();
        segments.last().range = {lastIsEmpty ? *at : segments.last().range.from, *at};
        m_part->frames.last() << SnapshotPart::StoredFrame{*at, line};
        // Up to version 2, frames held samples in place of a flow.
        if (content.contains("backlog"))
            m_waiting.insert(*at, number(content["backlog"]));
        for (const QJsonValue minute : content["facts"]["jobs"]["finished_per_minute"].toArray())
            m_finished.insert(instant(minute[0]).value_or(*at), number(minute[1]));
    }

    /// Its outline comes first, and then the steps of each task in their order.
    void takeFlow(const QString& kind, const QJsonObject& content)
    {
        const QByteArray bytes = QByteArray::fromBase64(content["packed"].toString().toLatin1());
        flow::Flow& whole = m_part->wholeFlow;
        if (kind == "flow") {
            const auto outline = packed_flow::unpackOutline(bytes);
            if (!outline)
                damaged();
            whole = *outline;
            return;
        }
        const flow::Key key{content["queue"].toString(), content["task"].toString()};
        const auto steps = bytes.size() <= mostPackedSteps ? packed_flow::unpackSteps(bytes) : std::nullopt;
        const auto known = whole.series().constFind(key);
        if (!steps || steps->isEmpty() || whole.series().size() > 3 * flow::Flow::mostKeys ||
            (known != whole.series().cend() && known->last().from >= steps->first().from))
            damaged();
        m_stepCount += steps->size();
        whole.addSteps(key, *steps);
    }

    /// An unknown kind of row comes from a later release, and is skipped.
    void takeRow(const QString& kind, const QJsonObject& content)
    {
        ++m_rowCount;
        if (kind == "job") {
            JobDetail detail = jobDetailFields().load(content, {jobFields().load(content)});
            if (detail.error.isEmpty())
                detail.error = detail.job.failure;
            m_rows.jobs << detail;
        } else if (kind == "failure") {
            m_rows.failures.groups << failureFields().load(content);
            m_rows.failures.read += m_rows.failures.groups.last().count();
        } else if (kind == "failures") {
            m_rows.failures.read = number(content["read"]);
            m_rows.failures.partial = content["partial"].toBool();
            m_rows.failures.leftOut = number(content["left_out"]);
        } else if (kind == "order") {
            for (auto list = content.begin(); list != content.end(); ++list)
                m_order.insert(list.key(), list.value());
        } else if (kind == "incidents") {
            m_part->holdsIncidents = true;
        } else if (kind == "incident") {
            m_part->allIncidents << incidentFields().load(content);
        } else if (kind == "event") {
            m_part->allEvents << eventFields().load(content);
        } else if (kind == "timer") {
            m_rows.timers << timerFields().load(content);
        } else if (kind == "extent") {
            m_rows.jobsExtent = Phrase::fromStored(content["jobs"]);
            m_rows.timersExtent = Phrase::fromStored(content["timers"]);
        } else if (kind == "receipt") {
            m_part->allReceipts << receiptFields().load(content,
                                                        {.sourceName = m_part->name, .address = m_part->address});
        } else if (kind == "entry" && !m_part->allReceipts.isEmpty()) {
            JournalEntry entry = entryFields().load(content);
            entry.markErrorInPlainNote();
            m_part->allEntries[m_part->allReceipts.last().id] << entry;
        }
    }

    void finishPart()
    {
        if (!m_part)
            return;
        if (m_part->frames.isEmpty() || m_part->frames.last().isEmpty())
            damaged();
        const Instant taken = m_part->allSegments.last().range.to;
        std::ranges::stable_sort(m_part->allSegments, {}, [](const Segment& each) { return each.range.from; });
        if (m_order.contains("jobs"))
            row_order::restore(m_rows.jobs, texts(m_order.value("jobs")));
        else
            m_rows.sortJobs();
        m_rows.failures.takenAt = taken;
        auto assessment = std::make_shared<Assessment>(*recordedStateAt(*m_part, taken)->assessment);
        if (!m_waiting.isEmpty())
            m_part->wholeFlow = assessment->traits().about.jobsNote.isEmpty() ? flowOfSamples(m_waiting, m_finished)
                                                                              : flowOfTimerFrames(*m_part);
        row_order::restore(*assessment, m_order);
        assessment->history.flow = m_part->wholeFlow;
        m_part->taken = std::make_shared<const RecordedState>(RecordedState{assessment, m_rows});
        m_parts << m_part;
    }

    QString m_path;
    qint64 m_lines = 0;
    qint64 m_rowCount = 0;
    qint64 m_stepCount = 0;
    std::optional<SnapshotHeader> m_header;
    std::shared_ptr<SnapshotPart> m_part;
    StoredRows m_rows;
    QJsonObject m_order;
    QMap<Instant, qint64> m_waiting;
    QMap<Instant, qint64> m_finished;
    Snapshot m_parts;
    bool m_ended = false;
};

} // namespace

bool isSnapshotFile(const QString& path)
{
    const QByteArray signature = db::fileSignature(path);
    return signature.startsWith(db::gzipSignature) ||
           (path.endsWith(".qscope", Qt::CaseInsensitive) && QFileInfo(path).isFile());
}

std::shared_ptr<const Snapshot> readSnapshot(const QString& path)
{
    static std::mutex mutex;
    static QHash<QString, std::weak_ptr<const Snapshot>> open;
    const QFileInfo file(path);
    const QString key = QStringList{file.canonicalFilePath(), QString::number(file.size()),
                                    QString::number(file.metadataChangeTime().toMSecsSinceEpoch())}
                            .join('|');
    const std::scoped_lock lock(mutex);
    open.removeIf([](decltype(open)::iterator each) { return each->expired(); });
    auto snapshot = open.value(key).lock();
    if (!snapshot)
        open[key] = snapshot = std::make_shared<const Snapshot>(Reader(path).read());
    return snapshot;
}

} // namespace qs
