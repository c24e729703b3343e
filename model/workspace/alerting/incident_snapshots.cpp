#include "model/workspace/alerting/incident_snapshots.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/snapshot/export.h"
#include <QDir>
#include <QRegularExpression>

namespace qs {

namespace {

constexpr Duration shortestGap = 1min;
/// A finding that flaps gets no more than one in this time.
constexpr Duration sameIncident = 15min;
constexpr Duration longestWaitForOne = 2s;

/// Deletes the oldest of our own files.
void keepWithin(const QString& folder, qint64 mostBytes)
{
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"2*-*-*.qscope"}, QDir::Files, QDir::Time)) {
        bytes += file.size() > mostBytes ? 0 : file.size();
        if (file.size() > mostBytes || bytes > mostBytes)
            QFile::remove(file.filePath());
    }
}

} // namespace

void IncidentSnapshots::begin(const SourceReading& reading, const QStringList& findingKeys)
{
    const QString source = reading.config.name;
    const Duration now = Clock().steady();
    if (const auto known = m_latest.constFind(source); known != m_latest.cend()) {
        const bool covered =
            std::ranges::all_of(findingKeys, [&](const QString& key) { return known->findingKeys.contains(key); });
        if (known->executor || now - known->began < (covered ? sameIncident : shortestGap))
            return;
    }
    if (m_mostBytes == 0)
        return;
    static const QRegularExpression odd("[^A-Za-z0-9_.]+");
    const QString name = toDateTime(reading.now).toString("yyyyMMdd-HHmmss-") +
                         SecretFilter().name(source).replace(odd, "-").left(60) + '-' +
                         QString::number(qChecksum(source.toUtf8()), 16) + ".qscope";
    const ExportRequest request{.path = QDir(m_folder).filePath(name),
                                .sources = {{reading.config, reading.glance.assessment, reading.recording}},
                                .now = reading.now};
    // An unreachable source is not asked, since that would only delay saving its recording.
    const auto& trouble = reading.glance.trouble;
    const SourceOpener opener =
        !trouble ? reading.opener : [why = trouble->evidence.text()](const db::Address&) -> std::unique_ptr<Source> {
        throw Error(ErrorKind::Unreachable, why);
    };
    const auto save = [request, opener, folder = m_folder, mostBytes = m_mostBytes] {
        QDir().mkpath(folder);
        const qint64 bytes = exportSnapshot(request, opener).bytes;
        keepWithin(folder, mostBytes);
        if (bytes > mostBytes)
            throw Error(ErrorKind::Storage, Tr::tr("It is larger than the limit for all snapshots"));
    };
    // An executor of its own, so that a server that hangs holds up nothing else.
    const auto outcome = std::make_shared<std::promise<Result<void>>>();
    const Latest& latest =
        m_latest[source] = {request.path, findingKeys, now, std::make_shared<SerialExecutor>(), outcome->get_future()};
    latest.executor->post([save, outcome] { outcome->set_value(attempt(save)); });
}

QMap<QString, QString> IncidentSnapshots::takeEnded()
{
    QMap<QString, QString> ended;
    for (const auto& [source, latest] : m_latest.asKeyValueRange()) {
        if (!latest.executor || latest.outcome.wait_for(0s) != std::future_status::ready)
            continue;
        const Result<void>& saved = latest.outcome.get();
        latest.executor.reset();
        if (!saved)
            latest.path.clear();
        ended.insert(source, saved ? QString() : saved.error().message());
    }
    return ended;
}

bool IncidentSnapshots::isWorthWaitingFor(const QString& source) const
{
    const Latest latest = m_latest.value(source);
    return latest.executor && Clock().steady() - latest.began < longestWaitForOne;
}

} // namespace qs
