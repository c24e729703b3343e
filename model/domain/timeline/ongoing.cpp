#include "model/domain/timeline/ongoing.h"

#include "model/domain/timeline/changes.h"

namespace qs {

Ongoing::Change Ongoing::follow(const Assessment& present)
{
    Change change;
    QHash<QString, Span> spans;
    for (const Span& span : ongoingSpans(present)) {
        const QString key = span.identity() + '|' + idOf(span.kind) + idOf(span.severity);
        spans.insert(key, span);
        if (span.kind == Span::Kind::Waiting)
            change.longestWait = std::max(change.longestWait, std::optional(present.now() - span.began));
        if (m_spans.remove(key) == 0)
            change.begun << span;
    }
    for (const Span& span : std::exchange(m_spans, spans)) {
        if (span.kind != Span::Kind::Timer || span.due > present.now())
            change.over << span;
    }
    std::ranges::stable_sort(change.begun, {}, &Span::began);
    return change;
}

} // namespace qs
