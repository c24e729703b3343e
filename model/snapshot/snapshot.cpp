#include "model/snapshot/snapshot.h"

#include "model/domain/core/tr.h"

#include <QJsonDocument>

namespace qs {

QString Inclusions::describe() const
{
    if (payloads && errors)
        return Tr::tr(
            "Payloads, command arguments, output and error text are included, also as row images in receipts.");
    if (payloads)
        return Tr::tr("Payloads and command arguments are included. Output and error text are left out.");
    return errors ? Tr::tr("Output and error text are included. Payloads and command arguments are left out.")
                  : Tr::tr("Payloads, command arguments, output and error text are left out, also in receipts.");
}

QList<Segment> SnapshotPart::segments(const TimeRange& range) const
{
    QList<Segment> touching = allSegments;
    touching.removeIf([&](const Segment& each) { return each.range.to < range.from || each.range.from > range.to; });
    return touching;
}

void SnapshotPart::read(const Segment& segment, const TimeRange& range, int parts,
                        const std::function<void(const Frame&)>& visit) const
{
    for (const StoredFrame& stored : frames.at(segment.id)) {
        if (stored.at < range.from || stored.at > range.to)
            continue;
        const QJsonValue frame = QJsonDocument::fromJson(stored.line)["frame"];
        visit({stored.at, (parts & State) != 0 ? frame["facts"].toObject() : QJsonObject(),
               (parts & Spans) != 0 ? frame["spans"].toArray() : QJsonArray()});
    }
}

QList<Incident> SnapshotPart::incidents(const TimeRange& range) const
{
    QList<Incident> touching = allIncidents;
    touching.removeIf(
        [&](const Incident& each) { return each.began > range.to || (each.ended && *each.ended < range.from); });
    return touching;
}

std::optional<Incident> SnapshotPart::incident(const QString& id) const
{
    const auto found = std::ranges::find(allIncidents, id, &Incident::id);
    return found == allIncidents.end() ? std::nullopt : std::optional(*found);
}

QList<Incident> SnapshotPart::incidentsOfJob(const QString& job) const
{
    QList<Incident> having = allIncidents;
    having.removeIf([&](const Incident& each) { return !each.hasJob(job); });
    return having;
}

QList<SourceEvent> SnapshotPart::events(const TimeRange& range) const
{
    QList<SourceEvent> within = allEvents;
    within.removeIf([&](const SourceEvent& each) { return each.at < range.from || each.at > range.to; });
    return within;
}

} // namespace qs
