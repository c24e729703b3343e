#include "model/domain/fields/field_makers.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

const FieldTable<JudgedFunction>& functionFields()
{
    using namespace fields;
    static const FieldTable<JudgedFunction> table{
        member("name", &JudgedFunction::name).notStored(),
        listedOnly<JudgedFunction>("kind", &JudgedFunction::kind),
        member("procedure", &JudgedFunction::procedure).notListed(),
        member("timers", &JudgedFunction::timers).notListed(),
        stateMember("state", &JudgedFunction::state, Firing::Unknown),
        member("reason", &JudgedFunction::reason),
        member("since", &JudgedFunction::since).notListed(),
        listedOnly<JudgedFunction>("expected_per_minute",
                                   [](const JudgedFunction& each) { return each.rate.expectedPerMinute; }),
        member("observed_per_minute", &JudgedFunction::rate, &FiringRate::observedPerMinute).notStored(),
        member("delay_seconds", &JudgedFunction::rate, &FiringRate::delay).notStored(),
        member("overdue", &JudgedFunction::overdue),
    };
    return table;
}

} // namespace qs
