#pragma once

#include "model/alerts/alert.h"
#include "model/alerts/source_glance.h"

namespace qs {

/// Decides, for one source, when a finding raises an alert and when that is resolved. All times are by a steady clock,
/// and all keys are those of the findings' alerts.
class AlertTracker {
public:
    struct Verdicts {
        /// Root causes that have lasted long enough, and are not silenced.
        QList<Finding> ripe;
        /// The keys of the critical root causes that are not silenced, however young.
        QStringList critical;
        /// Keys, among those that were told.
        QStringList ended;
    };

    explicit AlertTracker(Duration alertAfter) : m_alertAfter(alertAfter) {}

    /// `told` says for each finding that is firing whether it is measured. Call this for each reading, and now and
    /// then while none comes.
    Verdicts review(const SourceGlance& glance, const QMap<QString, bool>& told,
                    const std::function<bool(const Finding&)>& isSilenced, Duration now,
                    const SecretFilter& filter = {});

private:
    /// How long a finding must be absent to be over, so that one which flaps is one alert.
    Duration endsAfter() const { return std::clamp<Duration>(m_alertAfter, 10s, 5min); }

    struct Sighting {
        Duration first{};
        Duration last{};
    };

    Duration m_alertAfter;
    /// As root causes.
    QHash<QString, Sighting> m_roots;
    /// In any form, also as consequences or easing.
    QHash<QString, Duration> m_lastSeen;
    /// Since when the source has been read without a break.
    std::optional<Duration> m_readableSince;
};

} // namespace qs
