#include "model/domain/timeline/shapes.h"
#include "tests/support/observation_builder.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace qs;
using namespace qs::test;
using Form = Shape::Form;
using Kind = Span::Kind;

namespace {

constexpr Instant start(std::chrono::days(20'000));

Span jobRun(Duration began, Duration length, Kind kind = Kind::Done, Duration wait = 0s)
{
    return {Span::Group::Workers,
            kind,
            "w",
            "web-1",
            "Export",
            start + began - wait,
            start + began,
            start + began + length,
            Severity::Fine,
            QString::number(began.count())};
}

QList<Shape> drawn(const Timeline& timeline, const TimeScale& scale, const QList<Form>& forms,
                   Instant now = start + 1000h)
{
    QList<Shape> shapes;
    for (const Timeline::Line& line : timeline.lines(scale.range))
        shapes << shapesOf(timeline, line, scale, now);
    shapes << gapShapes(timeline, scale, now, now);
    shapes.removeIf([&](const Shape& shape) { return !forms.contains(shape.form); });
    return shapes;
}

bool covers(const QList<Shape>& shapes, double x)
{
    return std::ranges::any_of(shapes, [&](const Shape& shape) {
        return shape.left - 1 <= x && x <= shape.right + 2 && shape.right - shape.left >= 1;
    });
}

QStringList titles(const Timeline& timeline, const TimeRange& range, const QList<Timeline::Line>& kept = {})
{
    QStringList all;
    for (const Timeline::Line& line : timeline.lines(range, kept))
        all << line.title;
    return all;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void zoomingKeepsTheAnchorFromMillisecondsToDays()
    {
        TimeScale scale{{start, start + 1min}, 1000};
        QCOMPARE(scale.x(start + 15s), 250.0);
        for (const auto& [factor, limit] : {std::pair(0.5, TimeScale::shortest), std::pair(2.0, TimeScale::longest)}) {
            for (int step = 0; step < 40; ++step) {
                const Instant anchored = scale.at(250);
                scale.range = scale.zoomed(factor, 250);
                QVERIFY(std::abs(scale.x(anchored) - 250) < 0.5);
            }
            QCOMPARE(scale.range.length(), limit);
        }
    }

    void ticksAreRoundInTheZoneShown()
    {
        const auto ticks = TimeScale{{start, start + 72h}, 700}.ticks(QTimeZone("Asia/Kolkata"), 150);
        QCOMPARE(ticks.size(), 3);
        QVERIFY(ticks[0].label.endsWith(" 00:00"));
        QCOMPARE((TimeScale{{start + 300us, start + 5300us}, 700}.ticks(QTimeZone::utc(), 100).first().label),
                 "00:00:00.001");
    }

    void waitingIsDrawnApartFromRunning()
    {
        Timeline timeline;
        timeline.add(jobRun(30s, 20s, Kind::Done, 10s));
        const auto shapes = drawn(timeline, {{start, start + 100s}, 1000}, {Form::Wait, Form::Bar});
        QCOMPARE(shapes.size(), 2);
        QCOMPARE(std::pair(shapes[0].left, shapes[0].right), std::pair(200.0, 300.0));
        QCOMPARE(shapes[1].left, 300.0);
        QVERIFY(shapes[0].height < shapes[1].height);
        QCOMPARE(timeline.find(timeline.lines({start, start + 1min})[1], {start + 25s, start + 26s}).span.value().began,
                 start + 30s);
    }

    void overlappingRunsGetRowsAndLanesComeOnlyWithTheirTime()
    {
        Timeline timeline;
        for (const Duration began : {0s, 1s, 2s, 60s})
            timeline.add(jobRun(began, 5s));
        QCOMPARE(titles(timeline, {start, start + 10s}), (QStringList{"Workers", "web-1", "", ""}));
        QCOMPARE(titles(timeline, {start + 50s, start + 70s}), (QStringList{"Workers", "web-1"}));
        QCOMPARE(titles(timeline, {start + 1h, start + 2h}), QStringList());
        QCOMPARE(titles(timeline, {start + 1h, start + 2h}, timeline.lines({start, start + 10s})).size(), 4);
    }

    void aRunningJobGivesWayToItsFinalReport()
    {
        ObservationBuilder builder;
        builder.worker("w", 0s);
        Job job = builder.claim("w", 10s);
        Timeline timeline;
        timeline.update({}, builder.look());
        const TimeScale scale{{builder.seen.context.now - 20s, builder.seen.context.now + 20s}, 1000};
        const auto running = drawn(timeline, scale, {Form::Bar}, builder.seen.context.now);
        QCOMPARE(running.first().label, "Export · running for 10 s");
        QVERIFY(running.first().right <= 500);

        builder.seen.fleet.claims.clear();
        job.state = JobState::Failed;
        job.finished = builder.ago(-1s);
        timeline.update({Span::ofAttempt(job), Span::ofAttempt(job)}, builder.look(1s));
        const Timeline::Found found = timeline.find(timeline.lines(scale.range)[1], scale.range);
        QCOMPARE(std::pair(found.count, found.failures), (std::pair<qint64, qint64>(1, 1)));
        QCOMPARE(drawn(timeline, scale, {Form::Failure}).size(), 1);
    }

    void aStuckJobDoesNotCoverItsWorkersSilence()
    {
        ObservationBuilder builder;
        builder.worker("w", 20min);
        builder.claim("w", 20min);
        Timeline timeline;
        timeline.update({}, builder.look());
        const TimeScale scale{{builder.seen.context.now - 30min, builder.seen.context.now}, 1000};
        const auto lines = timeline.lines(scale.range);
        QCOMPARE(lines.size(), 3);
        QCOMPARE(shapesOf(timeline, lines[2], scale, builder.seen.context.now).last().form, Form::Silence);
    }

    void mergingHidesNoFailureNoGapAndNoIdleTime()
    {
        QRandomGenerator random(4);
        Timeline timeline;
        QList<Span> spans;
        const TimeRange idle{start + 20min, start + 22min};
        for (int index = 0; index < 60'000; ++index) {
            const Duration began = random.bounded(3'600'000) * 1ms + Duration(index % 1000);
            const Kind kind = index % 2000 == 0 ? Kind::Failed : (index % 9000 == 1 ? Kind::Gap : Kind::Done);
            const Span span = jobRun(began, random.bounded(index % 500 == 7 ? 30'000 : 90) * 1ms, kind);
            if (span.ended < idle.from || span.began > idle.to)
                spans << span;
        }
        std::ranges::sort(spans, {}, &Span::ended);
        for (const Span& span : spans)
            timeline.add(span);

        for (int view = 0; view < 60; ++view) {
            const Duration length = Duration(qint64{5'000} << (view % 30));
            const Instant from = spans[random.bounded(spans.size())].began - length / 3;
            const TimeScale scale{{from, from + length}, 900};
            const auto runs = drawn(timeline, scale, {Form::Bar, Form::Dense});
            const auto failures = drawn(timeline, scale, {Form::Failure});
            const auto gaps = drawn(timeline, scale, {Form::Gap});
            QVERIFY(runs.size() <= Timeline::mostRows * qsizetype{450});
            for (qsizetype index = 0; index < spans.size(); ++index) {
                const Span& span = spans[index];
                if (span.began < scale.range.from || span.began > scale.at(898) ||
                    (span.kind == Kind::Done && index % 97 != 0))
                    continue;
                QVERIFY(covers(span.kind == Kind::Done ? runs : (span.kind == Kind::Gap ? gaps : failures),
                               scale.x(span.began)));
            }
            if (const double x = scale.x(idle.from + 1min); idle.length() > scale.pixels(12) && x > 0 && x < 900)
                QVERIFY(!covers(runs, x));
        }
    }

    void pointingAtACrowdFindsItsFailure()
    {
        Timeline timeline;
        for (int index = 0; index < 100; ++index)
            timeline.add(jobRun(index * 1ms, 1ms, index == 40 ? Kind::Failed : Kind::Done));
        const TimeRange all{start, start + 1s};
        const QString facts = describe(timeline.find(timeline.lines(all)[1], all), start + 1h, QTimeZone::utc());
        QS_CONTAINS(facts, "web-1 · Export #40000 · Failed");
        QS_CONTAINS(facts, "One of 100 here, 1 of them failed");
    }

    void comingTimersAndTicksLieRightOfNow()
    {
        ObservationBuilder builder;
        const Instant now = builder.seen.context.now;
        builder.seen.summary.timers.soonest = {{.id = "1", .name = "timeout", .due = builder.ago(-20s)}};
        builder.seen.summary.schedules = {{.name = "tick", .kind = "reducer", .nextDue = now + 5s, .period = 10s}};
        Timeline timeline;
        timeline.update({}, builder.look());
        QList<double> places;
        for (const Shape& shape : drawn(timeline, {{now - 70s, now + 30s}, 1000}, {Form::Dense, Form::Column}, now))
            places << shape.left;
        QCOMPARE(places, (QList<double>{750, 850, 950, 900}));
    }

    void aLongWaitIsLateFromItsStart()
    {
        Timeline timeline;
        for (Duration since = 0s; since < 1min; since += 10s)
            timeline.noteWatched(start + since);
        timeline.add({.group = Span::Group::Reducers,
                      .kind = Span::Kind::Waiting,
                      .lane = "tick",
                      .began = start,
                      .ended = start + 1min});
        QCOMPARE(timeline.lateness().value(start + 30s), 30'000);
    }
};

QS_SUITE(TimelineTest)
#include "timeline_test.moc"
