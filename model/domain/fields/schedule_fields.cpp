#include "model/domain/core/tr.h"
#include "model/domain/fields/field_makers.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

namespace {

QJsonValue storeLastRun(const Schedule& schedule)
{
    using fields::of;
    const auto& run = schedule.lastRun;
    return run ? QJsonArray{of(run->due), of(run->began), of(run->ended), run->outcome} : QJsonArray();
}

void loadLastRun(Schedule& schedule, const QJsonValue& run)
{
    const auto at = [&](int index) { return fields::instant(run[index]).value_or(Instant()); };
    if (run.isArray())
        schedule.lastRun = {at(0), at(1), at(2), run[3].toString()};
}

/// The problem of a broken schedule, or else what its last run said.
QJsonValue storeError(const Schedule& schedule)
{
    return schedule.problem.isEmpty() && schedule.lastRun ? schedule.lastRun->detail : schedule.problem.text();
}

void loadError(Schedule& schedule, const QJsonValue& error)
{
    if (!schedule.problem.isEmpty() && error.isString())
        schedule.problem = error.toString();
    if (schedule.lastRun)
        schedule.lastRun->detail = error.toString();
}

void loadBroken(Schedule& schedule, const QJsonValue& broken)
{
    schedule.problem = broken.toBool() ? Tr::phrase("(error text left out)") : Phrase();
}

void loadPeriod(Schedule& schedule, const QJsonValue& value)
{
    if (const auto period = fields::duration(value); period >= 1ms)
        schedule.period = period;
}

} // namespace

const FieldTable<Schedule>& scheduleFields()
{
    using namespace fields;
    static const FieldTable<Schedule> table{
        member("id", &Schedule::name).notStored(),
        listedOnly<Schedule>("state", &Schedule::stateId),
        member("lane", &Schedule::kind),
        member("timing", &Schedule::timing),
        member("action", &Schedule::action).notListed(),
        member("rule", &Schedule::rule, &Schedule::Rule::text).notListed(),
        member("zone", &Schedule::rule, &Schedule::Rule::zone).notListed(),
        member("day_and_weekday", &Schedule::rule, &Schedule::Rule::needsDayAndWeekday).notListed(),
        member("first_overdue", &Schedule::firstOverdue).notListed(),
        member("paused", &Schedule::paused).notListed(),
        member("next_due", &Schedule::nextDue),
        member("missed", &Schedule::missed),
        member("running", &Schedule::running).notListed(),
        member("waiting", &Schedule::waiting).notListed(),
        member("current_due", &Schedule::currentDue).notListed(),
        member("current_began", &Schedule::currentBegan).notListed(),
        storedOnly<Schedule>(
            "period", [](const Schedule& each) { return of(each.period); }, loadPeriod),
        storedOnly<Schedule>("last_run", storeLastRun, loadLastRun),
        listedOnly<Schedule>("last_outcome",
                             [](const Schedule& each) { return each.lastRun ? each.lastRun->outcome : QString(); }),
        member("problem", &Schedule::problem).notStored(),
        storedOnly<Schedule>(
            "broken", [](const Schedule& each) { return !each.problem.isEmpty(); }, loadBroken),
        storedOnly<Schedule>("error", storeError, loadError).holding(Sensitivity::ErrorText),
        storedOnly<Schedule>(
            "definition", [](const Schedule& each) { return QString::fromUtf8(each.definition); },
            [](Schedule& each, const QJsonValue& value) { each.definition = value.toString().toUtf8(); })
            .holding(Sensitivity::Payload),
        stateMember("verdict", &Schedule::verdict, ScheduleState::Unknown).notListed(),
        member("reason", &Schedule::reason).notListed(),
        member("overdue", &Schedule::overdue).notListed(),
    };
    return table;
}

const FieldTable<Schedule>& scheduleVerdictFields()
{
    using namespace fields;
    static const FieldTable<Schedule> table{
        member("id", &Schedule::name),
        stateMember("state", &Schedule::verdict, ScheduleState::Unknown),
        member("reason", &Schedule::reason),
        listedOnly<Schedule>(
            "timing", [](const Schedule& each) { return each.timing.isEmpty() ? QJsonValue() : each.timing.text(); }),
        listedOnly<Schedule>("inferred", [](const Schedule& each) { return each.kind == Schedule::inferredKind; }),
        listedOnly<Schedule>(
            "last",
            [](const Schedule& each) { return each.lastRun ? listedValue(each.lastRun->began) : QJsonValue(); }),
        member("next", &Schedule::nextDue),
        member("missed", &Schedule::overdue).notStored(),
    };
    return table;
}

} // namespace qs
