#include "tests/bench/measure.h"
#include "views/timeline/timeline_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QRandomGenerator>

using namespace qs;

namespace {

constexpr Instant start(std::chrono::days(20'000));
constexpr Duration day = 24h;
constexpr int lanes = 20;
constexpr double frameBudgetMs = 16;

/// A day of runs, spread over the lanes. One in a hundred fails, and each has waited.
Timeline generate(int spans)
{
    QRandomGenerator random(1);
    Timeline timeline;
    const Duration slot = day * lanes / spans;
    const auto share = [&] { return Duration(random.bounded(qint64{slot.count() / 2})); };
    for (int index = 0; index < spans; ++index) {
        const Instant began = start + slot * (index / lanes) + share();
        timeline.add({index % lanes < 4 ? Span::Group::Reducers : Span::Group::Workers,
                      random.bounded(100) == 0 ? Span::Kind::Failed : Span::Kind::Done,
                      QString::number(index % lanes),
                      {},
                      "Export",
                      began - share(),
                      began,
                      began + share(),
                      Severity::Fine,
                      QString::number(index)});
    }
    return timeline;
}

/// The 95th percentile, in milliseconds, from a key press to the painted frame: zooming from the whole day to
/// milliseconds and back, and panning at each step.
double frameTime(const Timeline& timeline)
{
    const auto end = [] { return start + day; };
    TimelineView view({[&]() -> const Timeline& { return timeline; }, end, end});
    view.resize(1700, 620);
    view.show();
    QApplication::processEvents();
    view.setRange({start, start + day});
    QList<double> times;
    for (const Qt::Key zoom : {Qt::Key_W, Qt::Key_S}) {
        for (int step = 0; step < 41; ++step) {
            for (const Qt::Key key : {Qt::Key_A, Qt::Key_A, Qt::Key_D, Qt::Key_D, zoom}) {
                QElapsedTimer timer;
                timer.start();
                QKeyEvent press(QEvent::KeyPress, key, {});
                QApplication::sendEvent(&view, &press);
                view.viewport()->repaint();
                times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
            }
        }
    }
    std::ranges::sort(times);
    return times[times.size() * 95 / 100];
}

double medianOfFive(int spans)
{
    const Timeline timeline = generate(spans);
    QList<double> runs;
    while (runs.size() < 5)
        runs << frameTime(timeline);
    std::ranges::sort(runs);
    return runs[2];
}

} // namespace

void qs::bench::timeline()
{
    const double million = medianOfFive(1'000'000);
    report("A frame with 1,000,000 spans, p95", million, "ms", "budget", frameBudgetMs, Goal{1});
    report("The same", million, "ms", "1,000 spans", medianOfFive(1000));
}
