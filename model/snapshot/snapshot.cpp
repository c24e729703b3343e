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

} // namespace qs
