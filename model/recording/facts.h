#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

/// An assessment as small named objects, such as "worker/KEY", so that what changed can be told from what did not.
/// Verdicts and findings are kept as they were reached, and never judged again. Redact what is taken from it.
class Facts {
public:
    Facts() = default;
    explicit Facts(const Assessment& assessment);

    /// Without remedies, and with only the latest heartbeat of each worker as its history.
    Assessment assessment() const;

    /// A JSON merge patch (RFC 7386), two levels deep, that turns `earlier` into these.
    QJsonObject changesSince(const Facts& earlier) const;
    void apply(const QJsonObject& changes);
    static QJsonObject redacted(const QJsonObject& changes, const Redaction& redaction);

    /// Calls `visit` for each heartbeat that the changes tell of.
    static void forEachBeat(const QJsonObject& changes, const std::function<void(const QString& key, Instant)>& visit);

private:
    QMap<QString, QJsonObject> m_facts;
};

} // namespace qs
