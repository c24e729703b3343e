#pragma once

#include "model/alerts/alert.h"
#include "model/alerts/source_glance.h"

namespace qs {

/// Knows for how long each finding of one source has been there, or has been gone. All times are by a steady clock,
/// and all keys are those that alerts have.
class FindingTracker {
public:
    struct Present {
        Finding finding;
        QString key;
        Duration lasted{};
    };

    /// One that is absent for less than `longestGap` has not begun anew.
    explicit FindingTracker(Duration longestGap) : m_longestGap(longestGap) {}

    /// Returns the root causes that hold now, the worst first. `told` has the keys of those that alerts tell of.
    QList<Present> review(const SourceGlance& glance, const QStringList& told, Duration now,
                          const SecretFilter& filter);
    /// Zero while the source is down, since it is then unknown whether its findings are over.
    Duration absenceOf(const QString& key, bool measured) const;
    /// Otherwise it ended at some time when the source was not read.
    bool sawItLast(const QString& key) const { return m_lastSeen.contains(key); }

    /// Such a finding is no part of an incident.
    static bool isAboutTheReading(const QString& key);

private:
    struct Sighting {
        Duration first{};
        Duration last{};
    };

    Duration m_longestGap;
    Duration m_now{};
    /// As root causes.
    QHash<QString, Sighting> m_roots;
    /// In any form, also as consequences or easing.
    QHash<QString, Duration> m_lastSeen;
    /// Since when the source has been read without a break.
    std::optional<Duration> m_readableSince;
};

} // namespace qs
