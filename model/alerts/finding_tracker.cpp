#include "model/alerts/finding_tracker.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"

namespace qs {

namespace {

/// After a restart, a rule that depends on watched history needs this long to raise its finding again.
constexpr Duration measuringTakes = 5min;
/// Also what we have not told, since we may take over its alert from another program.
constexpr Duration remembered = 1h;

} // namespace

bool FindingTracker::isAboutTheReading(const QString& key)
{
    return key.section('/', 0, 0) == FindingKind::SourceUnreachable ||
           key.section('/', 0, 0) == FindingKind::PictureTooOld;
}

QList<FindingTracker::Present> FindingTracker::review(const SourceGlance& glance, const QStringList& told, Duration now,
                                                      const SecretFilter& filter)
{
    m_now = now;
    const bool readable = glance.assessment && !glance.trouble;
    m_readableSince = readable ? std::optional(m_readableSince.value_or(now)) : std::nullopt;
    m_lastSeen.removeIf([&](QHash<QString, Duration>::iterator each) {
        return !readable || (now - *each > remembered && !told.contains(each.key()));
    });
    for (const QString& key : glance.trouble ? told : QStringList()) {
        if (isAboutTheReading(key))
            m_lastSeen.insert(key, now);
    }
    for (const Finding& finding : readable ? glance.assessment->findings : QList<Finding>()) {
        // A finding that became the consequence of another is only a notice, but is not over.
        if (finding.severity < Severity::Notice || !finding.cause.isEmpty())
            m_lastSeen.insert(Alert::keyOf(finding, filter), now);
    }

    QList<Present> present;
    for (const Finding& finding : glance.trouble ? QList{*glance.trouble} : glance.problems()) {
        const QString key = Alert::keyOf(finding, filter);
        // A source that first hangs and then refuses has one fault.
        const bool toldOtherwise =
            glance.trouble && !told.contains(key) && std::ranges::any_of(told, isAboutTheReading);
        if (finding.easing || toldOtherwise)
            continue;
        Sighting& seen = *m_roots.insert(key, m_roots.value(key, {now, now}));
        seen.last = now;
        present << Present{finding, key, now - seen.first};
    }
    m_roots.removeIf([&](QHash<QString, Sighting>::iterator each) { return now - each->last >= m_longestGap; });
    std::ranges::stable_sort(present, {}, [](const Present& each) { return each.finding.severity; });
    return present;
}

Duration FindingTracker::absenceOf(const QString& key, bool measured) const
{
    if (!m_readableSince)
        return {};
    const Duration since = m_lastSeen.value(key, *m_readableSince + (measured ? measuringTakes : 0s));
    return std::max<Duration>(0s, m_now - since);
}

} // namespace qs
