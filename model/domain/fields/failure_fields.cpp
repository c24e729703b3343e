#include "model/domain/fields/field_makers.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

namespace {

QJsonValue listSamples(const FailureGroup& group)
{
    return fields::arrayOf(group.samples, [](const FailureGroup::Sample& each) {
        return QJsonObject{{"id", each.job}, {"error", fields::orNull(each.error)}};
    });
}

void loadSamples(FailureGroup& group, const QJsonValue& samples)
{
    for (const QJsonValue each : samples.toArray())
        group.samples << FailureGroup::Sample{each["id"].toString(), each["error"].toString()};
}

} // namespace

const FieldTable<FailureGroup>& failureFields()
{
    using namespace fields;
    static const FieldTable<FailureGroup> table{
        member("id", &FailureGroup::id),
        stateMember("state", &FailureGroup::state, FailureState::Ongoing),
        member("pattern", &FailureGroup::pattern).holding(Sensitivity::ErrorText),
        member("text_left_out", &FailureGroup::textLeftOut).notListed(),
        listedOnly<FailureGroup>("count", &FailureGroup::count),
        member("gave_up", &FailureGroup::gaveUp),
        member("will_retry", &FailureGroup::willRetry),
        member("tasks", &FailureGroup::tasks),
        member("queues", &FailureGroup::queues),
        member("first_seen", &FailureGroup::firstSeen),
        member("last_seen", &FailureGroup::lastSeen),
        member("trend", &FailureGroup::course),
        Field<FailureGroup>{"samples", "samples", listSamples, loadSamples, listSamples}.holding(
            Sensitivity::ErrorText),
        member("class", &FailureGroup::errorClass),
    };
    return table;
}

} // namespace qs
