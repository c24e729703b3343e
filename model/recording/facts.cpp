#include "model/recording/facts.h"

namespace qs {

QJsonObject Facts::changesSince(const Facts& earlier) const
{
    // A QJsonObject is a sorted array, so it is filled in order.
    QMap<QString, QJsonValue> changes;
    for (auto fact = earlier.m_facts.begin(); fact != earlier.m_facts.end(); ++fact) {
        if (!m_facts.contains(fact.key()))
            changes.insert(fact.key(), QJsonValue());
    }
    for (const auto& [name, fact] : m_facts.asKeyValueRange()) {
        const auto former = earlier.m_facts.find(name);
        if (former == earlier.m_facts.end()) {
            changes.insert(name, fact);
        } else if (*former != fact) {
            QJsonObject changed = fact;
            for (auto member = former->begin(); member != former->end(); ++member) {
                if (!fact.contains(member.key()))
                    changed.insert(member.key(), QJsonValue());
                else if (fact[member.key()] == member.value())
                    changed.remove(member.key());
            }
            changes.insert(name, changed);
        }
    }
    QJsonObject patch;
    for (const auto& [name, change] : changes.asKeyValueRange())
        patch.insert(name, change);
    return patch;
}

void Facts::apply(const QJsonObject& changes)
{
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        if (!change->isObject()) {
            m_facts.remove(change.key());
            continue;
        }
        QJsonObject& fact = m_facts[change.key()];
        const QJsonObject members = change->toObject();
        for (auto member = members.begin(); member != members.end(); ++member) {
            if (member->isNull())
                fact.remove(member.key());
            else
                fact.insert(member.key(), member.value());
        }
    }
}

QJsonObject Facts::redacted(const QJsonObject& changes, const Redaction& redaction)
{
    static const QHash<QString, SensitiveFields> byKind{
        {"worker", workerFields().sensitive()},     {"claim", jobFields().sensitive()},
        {"timer", timerFields().sensitive()},       {"schedule", scheduleFields().sensitive()},
        {"function", functionFields().sensitive()}, {"finding", findingFields().sensitive()}};
    QJsonObject result = changes;
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        const QJsonObject fact = change->toObject();
        const SensitiveFields sensitive = byKind.value(change.key().section('/', 0, 0));
        if (change->isObject() && (!redaction.keepErrors || std::ranges::any_of(sensitive, [&](const auto& field) {
                return fact.contains(field.first);
            })))
            result.insert(change.key(), redaction.applied(fact, sensitive));
    }
    return result;
}

void Facts::forEachBeat(const QJsonObject& changes, const std::function<void(const QString&, Instant)>& visit)
{
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        if (const auto beat = fields::instant(change->toObject().value("beat")))
            visit(change.key().section('/', 1), *beat);
    }
}

} // namespace qs
