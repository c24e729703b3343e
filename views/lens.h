#pragma once

#include "model/monitor/monitor.h"

namespace qs {

/// The moment of a source that its pages show: the present, or the one at which the view was frozen.
class Lens : public QObject {
    Q_OBJECT
public:
    Lens(Monitor& monitor, QObject* parent);

    Monitor& monitor() const { return m_monitor; }
    /// Null before the first poll succeeds.
    const AssessmentPtr& assessment() const { return m_frozen ? m_frozen : m_monitor.assessment(); }
    /// Runs on between polls, but not while the data is outdated: we would be counting silence that we did not see.
    Instant now() const;
    /// Why there is no assessment.
    QString excuse() const;

    bool isFrozen() const { return m_frozen != nullptr; }
    void setFrozen(bool frozen);
    /// Showing the present, and in touch with the source.
    bool isLive() const { return !m_frozen && m_monitor.assessment() && !m_monitor.error(); }
    bool supports(Action action) const { return assessment() && assessment()->traits().actions.contains(action); }
    bool offers(Action action) const { return isLive() && supports(action); }

signals:
    void changed();

private:
    Monitor& m_monitor;
    AssessmentPtr m_frozen;
};

} // namespace qs
