#include "model/alerts/alert_tracker.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"

namespace qs {

namespace {

/// After a restart, a rule that depends on watched history needs this long to raise its finding again.
constexpr Duration measuringTakes = 5min;

bool isAboutTheReading(const QString& key)
{
    return key.section('/', 0, 0) == FindingKind::SourceUnreachable ||
           key.section('/', 0, 0) == FindingKind::PictureTooOld;
}

} // namespace

AlertTracker::Verdicts AlertTracker::review(const SourceGlance& glance, const QMap<QString, bool>& told,
                                            const std::function<bool(const Finding&)>& isSilenced, Duration now,
                                            const SecretFilter& filter)
{
    const bool readable = glance.assessment && !glance.trouble;
    m_readableSince = readable ? std::optional(m_readableSince.value_or(now)) : std::nullopt;
    for (const Finding& finding : readable ? glance.assessment->findings : QList<Finding>()) {
        // A finding that became the consequence of another is only a notice, but is not resolved.
        if (finding.severity < Severity::Notice || !finding.cause.isEmpty())
            m_lastSeen.insert(Alert::keyOf(finding, filter), now);
    }

    Verdicts verdicts;
    QSet<QString> present;
    for (const Finding& finding : glance.trouble ? QList{*glance.trouble} : glance.problems()) {
        const QString key = Alert::keyOf(finding, filter);
        // A source that first hangs and then refuses has one fault.
        const QStringList keys = told.keys();
        const bool toldOtherwise =
            glance.trouble && !told.contains(key) && std::ranges::any_of(keys, isAboutTheReading);
        if (finding.easing || toldOtherwise)
            continue;
        present << key;
        Sighting& seen = *m_roots.insert(key, m_roots.value(key, {now, now}));
        seen.last = now;
        if (isSilenced(finding))
            continue;
        if (finding.severity == Severity::Critical)
            verdicts.critical << key;
        if (now - seen.first >= m_alertAfter || told.contains(key))
            verdicts.ripe << finding;
    }
    m_roots.removeIf([&](QHash<QString, Sighting>::iterator each) {
        return !present.contains(each.key()) && now - each->last >= endsAfter() / 2;
    });

    // While a source is down, it is unknown whether its findings are resolved.
    for (const auto& [key, measured] : told.asKeyValueRange()) {
        const Duration absentSince =
            std::max(m_lastSeen.value(key),
                     m_readableSince.value_or(now) + (measured && !m_lastSeen.contains(key) ? measuringTakes : 0s));
        if (readable && now - absentSince >= endsAfter())
            verdicts.ended << key;
    }
    if (!readable)
        m_lastSeen.clear();
    m_lastSeen.removeIf([&](QHash<QString, Duration>::iterator each) {
        return now - *each > endsAfter() && !told.contains(each.key());
    });
    return verdicts;
}

} // namespace qs
