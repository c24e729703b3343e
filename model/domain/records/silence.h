#pragma once

#include "model/domain/records/finding.h"

namespace qs {

/// Keeps a finding, a queue's findings or all of a source's from raising alerts, for a time. They are still shown.
struct Silence {
    qint64 id = 0;
    QString source;
    /// A finding's key, or only its kind. With neither this nor a queue, it is for the whole source.
    QString finding;
    std::optional<QString> queue;
    Instant until;
    QString reason;
    QString who;

    /// "the queue mail".
    QString scopeText() const;
    /// "Silenced until 09:00: the reason".
    QString text(const QString& untilText) const;
    bool operator==(const Silence&) const = default;
};

/// Of one source's silences, the one that covers the finding. A finding about several queues needs one for each.
std::optional<Silence> silenceOf(const Finding& finding, const QList<Silence>& silences, Instant now);

} // namespace qs
