#include "model/snapshot/snapshot_filter.h"

#include "model/domain/fields/incident_fields.h"
#include "model/domain/fields/record_fields.h"
#include "model/domain/fields/told_finding.h"
#include "model/guard/receipt_fields.h"
#include "model/snapshot/row_order.h"

#include <QJsonDocument>
#include <QUuid>

namespace qs {

SnapshotFilter::SnapshotFilter(const QString& password) : m_filter(password, QUuid::createUuid().toRfc4122()) {}

QJsonObject SnapshotFilter::line(const QString& kind, QJsonObject content)
{
    if (kind == "segment")
        m_findings.clear();
    const QJsonValue changes = kind == "frame" ? content.take("facts") : QJsonValue();
    // It holds only numbers, and may look like a secret.
    const QJsonValue packed = kind == "flow" || kind == "steps" ? content.take("packed") : QJsonValue();
    content = m_filter.stored(content).toObject();
    if (packed.isString())
        content.insert("packed", packed);
    if (changes.isObject())
        content.insert("facts", facts(changes.toObject()));
    return content;
}

QJsonObject SnapshotFilter::facts(const QJsonObject& changes)
{
    QJsonObject filtered;
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        const QString name = change.key();
        const QJsonValue fact = change.value();
        if (!fact.isObject())
            m_findings.remove(name);
        filtered.insert(m_filter.name(name), fact.isObject() && name.startsWith("finding/")
                                                 ? withSafeRemedy(name, fact.toObject())
                                                 : m_filter.stored(fact));
    }
    return filtered;
}

QJsonObject SnapshotFilter::withSafeRemedy(const QString& name, QJsonObject change)
{
    const auto toldOf = [&](const QJsonObject& fact) {
        QJsonObject told = findingFields().store(withoutSecretCommand(findingFields().load(fact), m_filter));
        told.insert("advice", m_filter.stored(told.value("advice")));
        return told;
    };
    QJsonObject& whole = m_findings[name];
    const QJsonObject before = toldOf(whole);
    for (auto member = change.begin(); member != change.end(); ++member)
        whole.insert(member.key(), member->isNull() ? QJsonValue(QJsonValue::Undefined) : member.value());
    const QJsonObject after = toldOf(whole);

    // A command is kept whole or not at all.
    change = m_filter.stored(change).toObject();
    for (const QString member : {"advice", "command", "guarded_command"}) {
        change.remove(member);
        if (after.value(member) != before.value(member))
            change.insert(member, after.contains(member) ? after.value(member) : QJsonValue());
    }
    return change;
}

std::shared_ptr<const SnapshotPart> SnapshotFilter::forReport(const SnapshotPart& part)
{
    SnapshotFilter lines;
    const SecretFilter& filter = lines.m_filter;
    const auto filtered = [&](const auto& table, const auto& record) {
        return table.load(filter.stored(table.store(record)).toObject());
    };
    auto safe = std::make_shared<SnapshotPart>(part);
    for (QString* text :
         {&safe->name, &safe->address, &safe->header.note, &safe->header.program, &safe->header.incident})
        *text = filter.name(*text);
    for (QList<SnapshotPart::StoredFrame>& segment : safe->frames) {
        lines.line("segment", {});
        for (SnapshotPart::StoredFrame& frame : segment) {
            const QJsonObject content = lines.line("frame", QJsonDocument::fromJson(frame.line)["frame"].toObject());
            frame.line = QJsonDocument(QJsonObject{{"frame", content}}).toJson(QJsonDocument::Compact);
        }
    }
    for (Incident& incident : safe->allIncidents)
        incident = filtered(incidentFields(), incident);
    for (SourceEvent& event : safe->allEvents)
        event = filtered(eventFields(), event);
    safe->allEntries.clear();
    for (Receipt& receipt : safe->allReceipts) {
        QList<JournalEntry> entries;
        for (const JournalEntry& entry : part.entries(receipt.id))
            entries << filtered(entryFields(), entry);
        receipt = filtered(receiptFields(), receipt);
        safe->allEntries.insert(receipt.id, entries);
    }
    const StoredRows& given = part.taken->rows;
    StoredRows rows{.jobsExtent = filter.sentence(given.jobsExtent),
                    .timersExtent = filter.sentence(given.timersExtent)};
    for (const FailureGroup& group : given.failures.groups)
        rows.failures.groups << filtered(failureFields(), group);
    auto assessment = std::make_shared<Assessment>(*recordedStateAt(*safe, given.failures.takenAt)->assessment);
    row_order::restore(*assessment, filter.stored(row_order::of(*part.taken->assessment)).toObject());
    safe->taken = std::make_shared<const RecordedState>(RecordedState{assessment, rows});
    return safe;
}

} // namespace qs
