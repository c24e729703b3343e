#include "model/domain/steadiness.h"

#include "model/domain/tr.h"

#include <QSet>

namespace qs {

namespace {

/// It has no remedy: the rows that one would act on are gone.
Finding easing(const Finding& last, Duration unseen)
{
    return {.kind = last.kind,
            .subject = last.subject,
            .severity = last.severity,
            .title = Tr::tr("Easing: %1").arg(last.title),
            .evidence =
                Tr::tr("Not seen for %1. It stays listed a little longer, in case it returns.").arg(formatSpan(unseen)),
            .since = last.since};
}

} // namespace

QList<Finding> Steadiness::steady(QList<Finding> found, Instant now)
{
    QSet<QString> keys;
    for (Finding& finding : found) {
        keys << finding.key();
        Standing& standing = m_standing[finding.key()];
        // A rule's own view of the past is short, so an unbroken finding keeps the start that it had.
        const bool unbroken = !standing.finding.kind.isEmpty() && now - standing.lastSeen <= measuredLinger;
        if (finding.measured && unbroken && finding.since && standing.finding.since)
            finding.since = std::min(finding.since, standing.finding.since);
        standing = {finding, now, false, standing.returned || standing.missing};
    }
    for (auto standing = m_standing.begin(); standing != m_standing.end();) {
        const Duration unseen = abs(now - standing->lastSeen);
        if (unseen > memory) {
            standing = m_standing.erase(standing);
            continue;
        }
        if (!keys.contains(standing.key())) {
            standing->missing = true;
            const Duration linger =
                standing->returned ? returnedLinger : (standing->finding.measured ? measuredLinger : 0s);
            if (unseen < linger)
                found << easing(standing->finding, unseen);
        }
        ++standing;
    }
    return found;
}

} // namespace qs
