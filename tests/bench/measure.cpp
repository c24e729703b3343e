#include "tests/bench/measure.h"

#include "tests/support/guard_harness.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QRegularExpression>
#include <QTimer>
#include <cmath>
#include <iostream>
#include <unistd.h>

namespace qs::bench {

namespace {

int& missed()
{
    static int count = 0;
    return count;
}

QString readProc(qint64 pid, const char* name)
{
    QFile file(QString("/proc/%1/%2").arg(pid).arg(name));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString rounded(double value)
{
    return value >= 1000 ? QLocale(QLocale::English).toString(value, 'f', 0) : QString::number(value, 'g', 3);
}

} // namespace

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile(QList<double> values, double share)
{
    if (values.isEmpty())
        return qQNaN();
    std::ranges::sort(values);
    return values.at(std::llround(std::ceil(share * static_cast<double>(values.size()))) - 1);
}

double medianTime(const std::function<void()>& work)
{
    QList<double> times;
    while (times.size() < rounds)
        times << millisecondsOf(work);
    return median(times);
}

double memoryOf(qint64 pid, const char* line)
{
    return QRegularExpression(QString(line) + R"(:\s+(\d+))").match(readProc(pid, "status")).captured(1).toDouble() /
           1024;
}

double processorSecondsOf(qint64 pid)
{
    const QStringList fields = readProc(pid, "stat").section(") ", -1).split(' ');
    return (fields.value(11).toDouble() + fields.value(12).toDouble()) / static_cast<double>(::sysconf(_SC_CLK_TCK));
}

Usage runMeasured(const QString& program, const QStringList& arguments)
{
    Usage usage;
    usage.milliseconds = millisecondsOf([&] {
        test::Process process(program, arguments);
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(5))
            usage.peakMemory = std::max(usage.peakMemory, memoryOf(process.processId(), "VmHWM"));
        if (process.exitStatus() != QProcess::NormalExit || process.exitCode() > 2)
            throw std::runtime_error(process.readAllStandardError().toStdString());
        usage.output = process.readAllStandardOutput();
    });
    return usage;
}

Watching watchWholeCycles(test::GuardHarness& harness)
{
    QList<double> refreshes;
    QList<double> readings;
    double busy = 0;
    Observation seen = harness.poll().observation;
    const Duration began = harness.clock().steady();
    for (int recounts = 0; recounts < rounds;) {
        harness.clock().hurry(std::max<Duration>(seen.timing.rest, 1s));
        const Instant counted = seen.summary.takenAt;
        const double took = millisecondsOf([&] { seen = harness.poll().observation; });
        const double read = toSeconds(seen.timing.busy) * 1000;
        busy += read;
        if (counted != seen.summary.takenAt) {
            ++recounts;
            continue;
        }
        refreshes << took;
        readings << read;
    }
    return {median(refreshes), median(readings), busy / 10 / toSeconds(harness.clock().steady() - began)};
}

void spend(std::chrono::milliseconds span)
{
    QEventLoop loop;
    QTimer::singleShot(span, &loop, &QEventLoop::quit);
    loop.exec();
}

void report(const QString& figure, double measured, const QString& unit, const QString& against, double other,
            std::optional<Goal> goal)
{
    QStringList cells{figure, rounded(measured) + ' ' + unit, {}, {}, {}};
    if (!against.isEmpty()) {
        cells[2] = against + ": " + rounded(other);
        cells[3] = rounded(measured / other);
    }
    if (goal) {
        const bool met = goal->atLeast ? measured / other >= goal->bound : measured / other <= goal->bound;
        missed() += met ? 0 : 1;
        cells[4] = (goal->atLeast ? "≥ " : "≤ ") + rounded(goal->bound) + (met ? "" : ", **missed**");
    }
    std::cout << "| " << cells.join(" | ").toStdString() << " |\n" << std::flush;
}

int goalsMissed()
{
    return missed();
}

} // namespace qs::bench
