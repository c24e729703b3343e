#pragma once

#include "model/monitor/monitor.h"
#include <QObject>

namespace qs {

/// The runtime inside the console, as the window sees it. No call waits.
class RuntimeControl : public QObject {
    Q_OBJECT
public:
    enum class State { Stopped, Running, Draining };

    virtual State state() const = 0;
    virtual int runningJobs() const = 0;
    /// Saves the local store as a source, and brings that to the front.
    virtual void show() = 0;
    virtual void start() = 0;
    /// Drains, and keeps the workers stopped at the next start too.
    virtual void stop() = 0;
    /// Lets running jobs finish.
    virtual void drain() = 0;
    /// Replaces a drill that is under way.
    virtual void startDrill() = 0;
    /// The kill switch of unattended care.
    virtual void allowCare(bool allowed) = 0;

signals:
    void stateChanged();
    void careSwitched(bool allowed);
    void drillStarted(qs::Monitor* monitor);
};

} // namespace qs
