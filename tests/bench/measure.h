#pragma once

#include "tests/support/process.h"

#include <QList>
#include <functional>

namespace qs::test {
class GuardHarness;
} // namespace qs::test

namespace qs::bench {

inline constexpr int rounds = 3;

double millisecondsOf(const std::function<void()>& work);
double percentile(QList<double> values, double share);
inline double median(const QList<double>& values)
{
    return percentile(values, 0.5);
}
/// In milliseconds, over `rounds` runs.
double medianTime(const std::function<void()>& work);

/// A line of /proc/PID/status, such as VmRSS, in MiB; zero once the process is gone.
double memoryOf(qint64 pid, const char* line);
double processorSecondsOf(qint64 pid);

struct Usage {
    double milliseconds = 0;
    double peakMemory = 0;
    QByteArray output;
};
Usage runMeasured(const QString& program, const QStringList& arguments);
struct Watching {
    /// The median of those that recount nothing, in milliseconds.
    double refresh = 0;
    /// The part of that which is spent reading, and not judging what was read.
    double reading = 0;
    double percentBusy = 0;
};
/// Polls as the window does, over whole cycles of the costly figures. The rests pass on the rig's clock.
Watching watchWholeCycles(test::GuardHarness& harness);

/// Lets the event loop run.
void spend(std::chrono::milliseconds span);

/// A bound on the ratio of a figure to what it is compared with.
struct Goal {
    double bound = 0;
    bool atLeast = false;
};
/// Prints a row of a Markdown table.
void report(const QString& figure, double measured, const QString& unit, const QString& against = {}, double other = 0,
            std::optional<Goal> goal = {});
int goalsMissed();

// The sections.
void flowStore();
void timeline();
void watching();
void filling();
void redisQueues();
void profiles();
void failures();
void guard();
void timers();
void window();
void soak();
void watcher();
void runtime();
void claims();
void bulkEnqueue();
void tenants();
void deadRows();
void diagnosis();
void watchedDiagnosis();
void pastIncidents();

} // namespace qs::bench
