#pragma once

#include "model/alerts/source_reading.h"
#include <future>

namespace qs {

/// Saves a snapshot when a source turns critical, and keeps the folder within its limit. No call waits.
class IncidentSnapshots {
public:
    /// A limit of zero saves none.
    IncidentSnapshots(QString folder, qint64 mostBytes) : m_folder(std::move(folder)), m_mostBytes(mostBytes) {}

    /// Does nothing if it has saved one for these findings, or one of this source a moment ago.
    void begin(const SourceReading& reading, const QStringList& findingKeys);
    /// By source, for each that has ended since the last call: why it failed, or else nothing.
    QMap<QString, QString> takeEnded();
    /// An alert waits for its snapshot, but only briefly.
    bool isWorthWaitingFor(const QString& source) const;
    /// Of the latest that is saved or under way; empty if there is none.
    QString pathOf(const QString& source) const { return m_latest.value(source).path; }
    void forget(const QString& source) { m_latest.remove(source); }

private:
    struct Latest {
        QString path;
        QStringList findingKeys;
        /// By the steady clock.
        Duration began{};
        /// Null once it has ended.
        std::shared_ptr<SerialExecutor> executor;
        std::shared_future<Result<void>> outcome;
    };

    QString m_folder;
    qint64 m_mostBytes;
    QHash<QString, Latest> m_latest;
};

} // namespace qs
