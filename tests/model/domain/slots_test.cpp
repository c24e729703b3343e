#include "model/domain/schedules/timing.h"
#include "model/domain/timeline/changes.h"
#include "model/domain/timeline/fitted_label.h"
#include "model/domain/timeline/shapes.h"
#include "model/domain/timeline/slots.h"
#include "tests/support/observation_builder.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

namespace {

/// A Monday.
constexpr Instant midnight(std::chrono::days(20'003));

ScheduleFiring firedAt(Duration made, Duration wait = 1s, bool failed = false)
{
    return {.made = midnight + made,
            .began = midnight + made + wait,
            .ended = midnight + made + wait + 5s,
            .failed = failed};
}

QList<ScheduleFiring> firedEvery(Duration period, const QList<int>& numbers)
{
    QList<ScheduleFiring> all;
    for (const int number : numbers)
        all << firedAt(number * period + 3s);
    return all;
}

Schedule scheduleOf(const QString& timing, Duration lastFired, Duration now)
{
    Schedule schedule{.name = "report", .kind = Schedule::foreignKind};
    const Instant fired = midnight + lastFired;
    schedule.lastRun = {fired, fired, fired, "fired"};
    followTiming(schedule, {.text = timing, .zone = "UTC", .fired = fired}, midnight + now);
    schedule.verdict = schedule.overdue > 0 ? ScheduleState::Missed : ScheduleState::OnTime;
    return schedule;
}

/// A sign for each slot from midnight on, as the timeline marks it.
QString signsOf(const Schedule& schedule, const FiringEvidence& evidence, Duration now, Duration until)
{
    const TimeRange range{midnight, midnight + until};
    const ScheduleSlots found = slotsOf(schedule, evidence, range, midnight + now);
    QString signs;
    for (const Slot& slot : slotsIn(found, range))
        signs += slotMark(slot.state).glyph;
    return signs;
}

QString signsOf(const QString& timing, const QList<ScheduleFiring>& firings, Duration now, Duration until)
{
    return signsOf(scheduleOf(timing, firings.last().made - midnight, now), {firings, midnight + now}, now, until);
}

} // namespace

class SlotsTest : public QObject {
    Q_OBJECT

private slots:
    void eachSlotIsOnTimeLateFailedMissedDoubledOrComing()
    {
        const QList firings{firedAt(2s), firedAt(1h, 7min), firedAt(2h, 1s, true),
                            firedAt(4h), firedAt(4h + 1s),  firedAt(5h + 40s)};
        QCOMPARE(signsOf("0 * * * *", firings, 5h + 30min, 7h), "●▲■✕◆●○○");
        const auto late = slotsOf(scheduleOf("0 * * * *", 5h, 6h), {firings, midnight + 6h},
                                  {midnight + 1h, midnight + 1h}, midnight + 6h);
        QCOMPARE(briefTextOf(slotsIn(late, {midnight + 1h, midnight + 1h}).front()), "7 min late");
    }

    void aSlotThatTheRowsNoLongerCoverIsUnknown()
    {
        // The failure has outlived the successes around it.
        QCOMPARE(signsOf("0 * * * *", {firedAt(1h, 1s, true), firedAt(4h), firedAt(5h)}, 5h + 5min, 5h), "?■??●●");
        // Nothing but the schedule's own row is left.
        QCOMPARE(signsOf(scheduleOf("0 * * * *", 2h, 4h + 5min), {}, 4h + 5min, 5h), "??●✕✕○");
    }

    void watchingTellsOfFiringsWhoseJobsAreDeleted()
    {
        const QList<TimeRange> watched{{midnight + 1h, midnight + 3h}, {midnight + 5h, midnight + 5h}};
        QCOMPARE(signsOf(scheduleOf("0 * * * *", 5h, 5h + 5min), {.watched = watched}, 5h + 5min, 5h), "?●✕●?●");
    }

    void nothingIsMissedUnderAnEarlierTimingOrWhilePaused()
    {
        QCOMPARE(signsOf("0 * * * *", firedEvery(1h, {0, 2, 4, 6, 7, 9}), 9h + 5min, 9h), "●?●?●?●●✕●");
        Schedule paused = scheduleOf("0 * * * *", 1h, 4h);
        paused.paused = true;
        paused.verdict = ScheduleState::Paused;
        QCOMPARE(signsOf(paused, {firedEvery(1h, {0, 1}), midnight + 4h}, 4h, 6h), "●●");
    }

    void aPauseThatWasSeenToEndLeavesNoMissedSlots()
    {
        const FiringEvidence evidence{.stored = firedEvery(1h, {0, 2, 6, 8}),
                                      .readUntil = midnight + 8h + 5min,
                                      .pauseEnds = {{midnight + 4h + 10min, midnight + 4h + 11min}}};
        // The slots of three and four o'clock are left out, and that of five came after the pause.
        QCOMPARE(signsOf(scheduleOf("0 * * * *", 8h, 8h + 5min), evidence, 8h + 5min, 8h), "●✕●✕●✕●");

        ObservationBuilder builder;
        builder.seen.summary.schedules << Schedule{.name = "report", .kind = Schedule::foreignKind, .paused = true};
        const Assessment before = builder.look();
        builder.seen.summary.schedules.first().paused = false;
        const Assessment after = builder.look(1s);
        Timeline timeline;
        timeline.update(changesBetween(&before, after, true), after);
        const Timeline::Lane* lane = timeline.laneOf(LaneKey(Span::Group::Schedules, "report"));
        QCOMPARE(lane->pauseEnds, (QList<TimeRange>{{before.now(), after.now()}}));
    }

    void workersThatRunOneJobEachAreNotTheFirstGrouping()
    {
        const auto firstGrouping = [](int workers) {
            ObservationBuilder builder;
            builder.stage({.count = 10, .age = 1min});
            for (qsizetype place = 0; place < builder.attempts.size(); ++place)
                builder.attempts[place].worker = QString::number(place % workers);
            builder.countStaged();
            return groupingsOf(builder.look()).first();
        };
        QVERIFY(firstGrouping(2) == Grouping::Worker);
        QVERIFY(firstGrouping(10) == Grouping::Task);
    }

    void neitherJitterNorOtherJobsOfItsTaskDoubleASlot()
    {
        QCOMPARE(signsOf("* * * * *", {firedAt(30s), firedAt(2min + 1s), firedAt(2min + 30s)}, 2min + 40s, 2min),
                 "●▲●");
        QList<ScheduleFiring> mixed = firedEvery(1h, {0, 1, 2, 4});
        for (const Duration at : std::initializer_list<Duration>{4s, 20min, 80min, 150min, 200min})
            mixed.prepend(firedAt(at));
        QCOMPARE(signsOf("0 * * * *", mixed, 4h + 5min, 4h), "●●●✕●");
    }

    void withoutAStoredTimingTheRhythmTellsButNotOfNights()
    {
        QCOMPARE(signsOf("", firedEvery(10min, {0, 1, 2, 5, 6}), 61min, 75min), "●●●✕✕●●○");
        QList<int> officeHours;
        for (int hour = 0; hour < 3 * 24; ++hour) {
            if (hour % 24 >= 9 && hour % 24 <= 17 && hour != 24 + 12)
                officeHours << hour;
        }
        QCOMPARE(signsOf("", firedEvery(1h, officeHours), 65h + 1min, 65h + 1min).count(u'✕'), 1);
    }

    void manySchedulesFoldAwaySoThatRunsAreSeenAndTroubleStays()
    {
        ObservationBuilder builder;
        const Instant now = builder.seen.context.now;
        QHash<QString, ScheduleSlots> all;
        for (int number = 10; number < 40; ++number) {
            builder.seen.summary.schedules << Schedule{.name = QString::number(number), .kind = Schedule::foreignKind};
            all[QString::number(number)].list
                << Slot{now - 1min, number == 33 ? Slot::State::Missed : Slot::State::OnTime};
        }
        Timeline timeline;
        timeline.update({{Span::Group::Workers, Span::Kind::Done, {}, {}, "Export", now - 9s, now - 9s, now - 5s}},
                        builder.look());
        timeline.setSlots(all);
        const TimeRange range{now - 10min, now};
        QStringList titles;
        for (const Timeline::Line& line : withSchedulesFolded(timeline, timeline.lines(range), range, 7))
            titles << line.title;
        QCOMPARE(titles, (QStringList{"Schedules", "10", "11", "33", "Show 27 more schedules", "Tasks", "Export"}));
        QCOMPARE(timeline.trouble(now, {}, -1).value().lane, "33");
    }

    void aLabelIsWholeWordsOrNothing()
    {
        const auto fitted = [](double room) {
            return fittedLabel("The queue mail has no\nworker", room,
                               [](const QString& text) { return static_cast<double>(text.size()); });
        };
        QCOMPARE(fitted(28), "The queue mail has no worker");
        QCOMPARE(fitted(22), "The queue mail has …");
        QCOMPARE(fitted(12), "");
    }
};

QS_SUITE(SlotsTest)
#include "slots_test.moc"
