#pragma once

#include "model/domain/core/secrets.h"
#include "model/snapshot/snapshot.h"

#include <QHash>
#include <QJsonObject>

namespace qs {

/// Takes the secrets out of one source's lines, which it must be given in their order. Names that were equal stay
/// equal, and others stay different.
class SnapshotFilter {
public:
    explicit SnapshotFilter(const QString& password = {});

    QJsonObject line(const QString& kind, QJsonObject content);
    /// All that a report shows of a snapshot, which may have been written with its secrets.
    static std::shared_ptr<const SnapshotPart> forReport(const SnapshotPart& part);

private:
    QJsonObject facts(const QJsonObject& changes);
    QJsonObject withSafeRemedy(const QString& name, QJsonObject change);

    SecretFilter m_filter;
    /// Whole and unfiltered, by their names. A frame holds only what has changed.
    QHash<QString, QJsonObject> m_findings;
};

} // namespace qs
