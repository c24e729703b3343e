#include "model/domain/diagnosis/assessment/finding_debouncer.h"

#include "model/domain/core/tr.h"

#include <QSet>

namespace qs {

namespace {

/// It offers no action: the rows that one would act on are gone.
Finding easing(const Finding& last, Duration unseen)
{
    return {.kind = last.kind,
            .subject = last.subject,
            .severity = last.severity,
            .title = Tr::phrase("Easing: %1").arg(last.title),
            .evidence = Tr::phrase("Not seen for %1. It stays listed a little longer, in case it returns.")
                            .arg(Phrase::span(unseen)),
            .since = last.since,
            .easing = true,
            .advice = {Tr::phrase("Nothing to do unless it returns.")},
            .concerns = last.concerns};
}

} // namespace

QList<Finding> FindingDebouncer::debounce(QList<Finding> found, Instant now)
{
    QSet<QString> keys;
    for (Finding& finding : found) {
        keys << finding.key();
        ShownFinding& shown = m_shown[finding.key()];
        // A rule's own view of the past is short, so an unbroken finding keeps the start that it had.
        const bool unbroken = !shown.finding.kind.isEmpty() && now - shown.lastSeen <= measuredLinger;
        if (finding.measured && unbroken && finding.since && shown.finding.since)
            finding.since = std::min(finding.since, shown.finding.since);
        shown = {finding, now, false, shown.returned || shown.missing};
    }
    for (auto shown = m_shown.begin(); shown != m_shown.end();) {
        const Duration unseen = abs(now - shown->lastSeen);
        if (unseen > memory) {
            shown = m_shown.erase(shown);
            continue;
        }
        if (!keys.contains(shown.key())) {
            shown->missing = true;
            const Duration linger = shown->returned ? returnedLinger : (shown->finding.measured ? measuredLinger : 0s);
            if (unseen < linger)
                found << easing(shown->finding, unseen);
        }
        ++shown;
    }
    return found;
}

} // namespace qs
