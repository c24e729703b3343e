#pragma once

#include "model/alerts/source_glance.h"

namespace qs {

/// Saves a snapshot when a source turns critical, and keeps the folder within its limit. No call waits.
class IncidentSnapshots : public QObject {
    Q_OBJECT

public:
    /// A limit of zero saves none.
    IncidentSnapshots(QString folder, qint64 mostBytes) : m_folder(std::move(folder)), m_mostBytes(mostBytes) {}

    /// Does nothing if it has saved one for these findings, or one of this source a moment ago.
    void begin(const Monitor& monitor, const QStringList& findingKeys);
    /// An alert waits for its snapshot, but only briefly.
    bool isWorthWaitingFor(const QString& source) const;
    /// Of the latest that is saved or under way; empty if there is none.
    QString pathOf(const QString& source) const { return m_latest.value(source).path; }
    void forget(const QString& source) { m_latest.remove(source); }

signals:
    void ended(const QString& source, const QString& problem);

private:
    struct Latest {
        QString path;
        QStringList findingKeys;
        /// By the steady clock.
        Duration began{};
        /// Null once it has ended.
        std::shared_ptr<SerialExecutor> executor;
    };

    QString m_folder;
    qint64 m_mostBytes;
    QHash<QString, Latest> m_latest;
};

} // namespace qs
