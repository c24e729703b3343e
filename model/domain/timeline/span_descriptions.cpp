#include "model/domain/core/date_formats.h"
#include "model/domain/core/tr.h"
#include "model/domain/timeline/shapes.h"

namespace qs {

QString describe(const Timeline::Found& found, Instant now, const QTimeZone& zone)
{
    if (!found.span)
        return {};
    const Span& span = *found.span;
    const auto time = [&](Instant instant) {
        return toDateTime(instant).toTimeZone(zone).toString(dateTimeFormat() + ".zzz");
    };
    const QString length = formatBriefSpan(std::min(span.ended, now) - span.began);

    QStringList heading{span.label.text() + (span.jobId.isEmpty() || !span.isRun() ? QString() : " #" + span.jobId)};
    if (span.kind <= Span::Kind::Incident)
        heading << labelOf(span.kind);
    if (span.laneName != span.label && (span.group >= Span::Group::Queues || span.kind == Span::Kind::Slot))
        heading.prepend(span.laneName.text());
    heading.removeAll(QString());
    QStringList lines{heading.join(" · ")};

    if (span.kind == Span::Kind::Timer)
        lines << Tr::tr("Due at %1").arg(time(span.due));
    else if (span.kind == Span::Kind::Slot)
        lines << Tr::tr("Due at %1").arg(time(span.due).chopped(4));
    else if (span.kind == Span::Kind::Step || (span.kind == Span::Kind::Incident && span.ended != Span::open))
        lines << Tr::tr("From %1, for %2").arg(time(span.began).chopped(4), formatSpan(span.ended - span.began));
    else if (span.isEvent())
        lines << Tr::tr("At %1").arg(time(span.began));
    else if (span.began == Instant())
        lines << Tr::tr("Until %1").arg(time(span.ended));
    else if (span.kind == Span::Kind::Failed && span.ended == span.began)
        lines << Tr::tr("Began at %1").arg(time(span.began));
    else
        lines << (span.ended == Span::open ? Tr::tr("Since %1, for %2 so far") : Tr::tr("From %1, for %2"))
                     .arg(time(span.began), length);
    if (span.isRun() && span.wait() > 0s)
        lines << Tr::tr("Waited %1 after it was due").arg(formatBriefSpan(span.wait()));
    if (!span.error.isEmpty())
        lines << span.error;
    if (found.count > 1)
        lines << (found.failures > 0 ? Tr::tr("One of %L1 here, %Ln of them failed; zoom in to tell them apart",
                                              nullptr, found.failures)
                                     : Tr::tr("One of %L1 here; zoom in to tell them apart"))
                     .arg(found.count);
    return lines.join('\n');
}

} // namespace qs
