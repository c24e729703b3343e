#include "model/domain/fields/field_makers.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

const FieldTable<Timer>& timerFields()
{
    using namespace fields;
    static const FieldTable<Timer> table{
        member("id", &Timer::id),
        stateMember("state", &Timer::state, TimerState::Protected),
        member("reason", &Timer::reason),
        member("name", &Timer::name),
        member("owner", &Timer::owner),
        member("due", &Timer::due),
        member("due_stored", &Timer::due, &Timestamp::stored).notStored(),
        member("of_schedule", &Timer::ofSchedule).notListed(),
        member("domain", &Timer::domain),
        member("run", &Timer::run),
        member("timeout", &Timer::timeout),
        member("kind", &Timer::kind),
        member("period", &Timer::period).listedAs("period_seconds"),
        member("arguments", &Timer::arguments).holding(Sensitivity::Payload),
    };
    return table;
}

} // namespace qs
