#include "model/domain/fields/field_makers.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

namespace {

QJsonValue unlessZero(Duration length)
{
    return length == 0s ? QJsonValue() : fields::of(length);
}

Duration lengthIn(const QJsonValue& value)
{
    return abs(fields::duration(value).value_or(0s));
}

} // namespace

const FieldTable<Span>& spanFields()
{
    using namespace fields;
    static const FieldTable<Span> table{
        stateMember("group", &Span::group, Span::Group::Events),
        stateMember("kind", &Span::kind, Span::Kind::Note),
        member("lane", &Span::lane),
        member("lane_name", &Span::laneName),
        member("label", &Span::label),
        member("began", &Span::began),
        storedOnly<Span>(
            "waited", [](const Span& span) { return unlessZero(span.wait()); },
            [](Span& span, const QJsonValue& value) { span.due = std::max(Instant(), span.began - lengthIn(value)); }),
        storedOnly<Span>(
            "took", [](const Span& span) { return unlessZero(span.ended - span.began); },
            [](Span& span, const QJsonValue& value) {
                span.ended = std::min(span.began + lengthIn(value), latestInstant);
            }),
        storedOnly<Span>(
            "severity",
            [](const Span& span) { return span.severity == Severity::Fine ? QString() : idOf(span.severity); },
            [](Span& span, const QJsonValue& value) { span.severity = stateWithId(value.toString(), Severity::Fine); }),
        member("job", &Span::jobId),
        member("queue", &Span::queue).notListed(),
        member("error", &Span::error).holding(Sensitivity::ErrorText),
    };
    return table;
}

} // namespace qs
