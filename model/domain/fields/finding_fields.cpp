#include "model/domain/core/tr.h"
#include "model/domain/fields/field_makers.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

namespace {

/// One of the alternatives of `Finding::rows`.
template <typename State>
Field<Finding> rowsIn(const char* name, State otherwise)
{
    return fields::storedOnly<Finding>(
        name,
        [](const Finding& finding) {
            const auto* state = std::get_if<State>(&finding.rows);
            return state != nullptr ? idOf(*state) : QString();
        },
        [otherwise](Finding& finding, const QJsonValue& value) {
            if (value.isString())
                finding.rows = stateWithId(value.toString(), otherwise);
        });
}

QJsonValue storeRange(const Finding& finding)
{
    const auto* range = std::get_if<TimeRange>(&finding.rows);
    return range != nullptr ? QJsonArray{fields::of(range->from), fields::of(range->to)} : QJsonArray();
}

void loadRange(Finding& finding, const QJsonValue& range)
{
    const auto from = fields::instant(range[0]);
    const auto to = fields::instant(range[1]);
    if (from && to && *from <= *to)
        finding.rows = TimeRange{*from, *to};
}

void loadSchedules(Finding& finding, const QJsonValue& value)
{
    if (value.toBool())
        finding.rows = AllSchedules();
}

// Evidence that quotes an error is stored under another name, so that it can be left out.

void loadEvidence(Finding& finding, const QJsonValue& value)
{
    finding.quotesError = value.isUndefined();
    fields::loadValue(finding.evidence, value);
}

void loadQuotedError(Finding& finding, const QJsonValue& value)
{
    if (finding.quotesError && value.isUndefined())
        finding.evidence = Tr::phrase("(error text left out)");
    else if (finding.quotesError)
        fields::loadValue(finding.evidence, value);
}

} // namespace

const FieldTable<Finding>& findingFields()
{
    using namespace fields;
    static const FieldTable<Finding> table{
        member("kind", &Finding::kind),
        member("subject", &Finding::subject),
        stateMember("severity", &Finding::severity, Severity::Warning),
        member("title", &Finding::title),
        member("evidence", &Finding::evidence).notStored(),
        storedOnly<Finding>(
            "evidence",
            [](const Finding& each) { return each.quotesError ? QJsonValue() : storedValue(each.evidence); },
            loadEvidence),
        storedOnly<Finding>(
            "error", [](const Finding& each) { return each.quotesError ? storedValue(each.evidence) : QJsonValue(); },
            loadQuotedError)
            .holding(Sensitivity::ErrorText),
        member("since", &Finding::since),
        storedOnly<Finding>(
            "schedules", [](const Finding& each) { return std::holds_alternative<AllSchedules>(each.rows); },
            loadSchedules),
        storedOnly<Finding>("range", storeRange, loadRange),
        rowsIn("timers", TimerState::Pending),
        rowsIn("jobs", JobState::Pending),
        rowsIn("workers", Verdict::Unknown),
    };
    return table;
}

} // namespace qs
