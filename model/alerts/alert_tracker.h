#pragma once

#include "model/alerts/finding_tracker.h"
#include "model/alerts/source_reading.h"

namespace qs {

/// Decides, for one source, when an alert is raised, updated and resolved. Findings raise alerts, and incidents only
/// group and describe them, so that a fault is told even where no incident could be stored.
class AlertTracker {
public:
    struct Verdict {
        Alert alert;
        /// Receivers that know the alert are told again.
        bool news = false;
    };

    struct Verdicts {
        /// These come first, since a new alert can have the id of one that ends.
        QList<Alert> resolved;
        /// Those whose fault is there now, and is not silenced.
        QList<Verdict> firing;
        /// The keys of the critical root causes that are not silenced, however young, unless they were told as such.
        QStringList newlyCritical;
    };

    explicit AlertTracker(Duration alertAfter) : m_alertAfter(alertAfter), m_findings(endsAfter() / 2) {}

    /// Call this for each reading, and now and then while none comes. What the caller does not add to `firing`, or
    /// take from it, is returned again.
    Verdicts review(const SourceReading& reading, QList<Alert> firing, const QList<Silence>& silences);

private:
    using Present = FindingTracker::Present;

    /// How long a finding must be absent to be over, so that one which flaps is one alert.
    Duration endsAfter() const { return std::clamp<Duration>(m_alertAfter, 10s, 5min); }

    bool isRipe(const Present& present, const SourceReading& reading) const;
    std::optional<Alert> endOf(const Alert& alert, const SourceReading& reading);
    Alert begin(const Present& present, const QList<Alert>& firing, const SourceReading& reading) const;
    Verdict follow(const Alert& former, bool isNew, const QList<Present>& own, const SourceReading& reading) const;

    Duration m_alertAfter;
    FindingTracker m_findings;
    /// By id, for a while after each was resolved.
    QHash<QString, Alert> m_resolved;
    /// By id, the firing alerts whose fault has been gone, and whether it then came back.
    QHash<QString, bool> m_cameBack;
};

} // namespace qs
