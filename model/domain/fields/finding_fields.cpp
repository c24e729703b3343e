#include "model/domain/core/tr.h"
#include "model/domain/fields/field_makers.h"
#include "model/domain/fields/finding_circumstances.h"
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
    return range != nullptr ? fields::of(*range) : QJsonValue();
}

void loadRange(Finding& finding, const QJsonValue& value)
{
    if (const auto range = fields::range(value))
        finding.rows = *range;
}

void loadSchedules(Finding& finding, const QJsonValue& value)
{
    if (value.toBool())
        finding.rows = AllSchedules();
}

QJsonValue storeJobs(const Finding& finding)
{
    const auto* jobs = std::get_if<Filter>(&finding.rows);
    return jobs != nullptr
               ? QJsonArray{fields::listedValue(jobs->state), fields::listedValue(jobs->queue), jobs->task,
                            fields::listedValue(jobs->holdKey), jobs->held ? QJsonValue(*jobs->held) : QJsonValue()}
               : QJsonArray();
}

void loadJobs(Finding& finding, const QJsonValue& jobs)
{
    if (jobs.isArray())
        finding.rows =
            Filter{.state = jobs[0].isString() ? std::optional(stateWithId(jobs[0].toString(), JobState::Pending))
                                               : std::nullopt,
                   .queue = fields::textIfAny(jobs[1]),
                   .task = jobs[2].toString(),
                   .holdKey = fields::textIfAny(jobs[3]),
                   .held = jobs[4].isBool() ? std::optional(jobs[4].toBool()) : std::nullopt};
}

/// With its consequences, for a script that shows nothing but title and evidence.
QJsonValue listEvidence(const Finding& finding)
{
    if (finding.consequences.isEmpty())
        return finding.evidence.text();
    return Tr::tr("%1 As a result: %2").arg(finding.evidence.text(), textsOf(finding.consequences).join(' '));
}

QJsonValue withErrors(const Phrases& phrases)
{
    // A finding is never stored with the value of an argument.
    const QJsonValue whole = Phrase::fromStored(fields::of(phrases)).withoutQuotedArguments().stored();
    return Phrase::fromStored(whole).withoutQuotedErrors().stored() == whole ? QJsonValue() : whole;
}

void loadWithErrors(Finding& finding, const QJsonValue& value)
{
    if (Phrases whole = fields::phrases(value); !whole.isEmpty()) {
        finding.evidence = whole.takeFirst();
        finding.consequences = whole;
    }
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
        listedOnly<Finding>("evidence", listEvidence),
        storedOnly<Finding>(
            "evidence",
            [](const Finding& each) {
                return each.quotesError ? QJsonValue() : storedValue(each.evidence.withoutQuotedErrors());
            },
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
        storedOnly<Finding>("some_jobs", storeJobs, loadJobs),
        listedOnly<Finding>("id", &Finding::key),
        textOrNull("cause", &Finding::cause),
        member("consequences", &Finding::consequences).notStored(),
        storedOnly<Finding>(
            "consequences",
            [](const Finding& each) {
                return Phrase::fromStored(of(each.consequences)).withoutQuotedErrors().stored();
            },
            [](Finding& each, const QJsonValue& value) { each.consequences = phrases(value); }),
        storedOnly<Finding>(
            "with_errors",
            [](const Finding& each) {
                return each.quotesError ? QJsonValue() : withErrors(Phrases{each.evidence} + each.consequences);
            },
            loadWithErrors)
            .holding(Sensitivity::ErrorText),
        partsOf("chain", &Finding::chain, stepFields()).listedAs("steps"),
        member("advice", &Finding::advice, &Advice::text).notListed(),
        member("command", &Finding::advice, &Advice::command).notListed(),
        member("guarded_command", &Finding::guardedCommand).notListed(),
        member("about_queues", &Finding::concerns, &Concerns::queues).notListed(),
        member("about_tasks", &Finding::concerns, &Concerns::tasks).notListed(),
        member("about_jobs", &Finding::concerns, &Concerns::jobs).notListed(),
        member("affected", &Finding::affected),
        member("changes", &Finding::changes),
        member("ruled_out", &Finding::ruledOut),
        member("figure", &Finding::figure).notListed(),
        member("about_keys", &Finding::concerns, &Concerns::holdKeys).notListed(),
    };
    return table;
}

const FieldTable<Step>& stepFields()
{
    using namespace fields;
    static const FieldTable<Step> table{
        member("kind", &Step::kind),
        member("id", &Step::id),
        member("state", &Step::state),
        member("heading", &Step::heading).notListed(),
        member("detail", &Step::detail).notListed(),
        listedOnly<Step>("text",
                         [](const Step& step) { return Phrase::join({step.heading, step.detail}, ": ").text(); }),
        stateMember("severity", &Step::severity, Severity::Fine).notListed(),
    };
    return table;
}

QStringList circumstancesOf(const Finding& finding)
{
    QStringList lines;
    if (finding.affected > 0)
        lines << Tr::tr("It affects %Ln {job|jobs}.", nullptr, finding.affected.value_or(0));
    if (!finding.changes.isEmpty())
        lines << Tr::tr("At that time: %1").arg(textsOf(finding.changes).join(' '));
    if (!finding.ruledOut.isEmpty())
        lines << Tr::tr("Ruled out: %1").arg(textsOf(finding.ruledOut).join(' '));
    return lines;
}

QString remedyCommand(const Finding& finding, const QString& source)
{
    QString command =
        finding.guardedCommand.isEmpty() ? finding.advice.command : "queuescopectl " + finding.guardedCommand;
    // Only the first placeholder is replaced, since a key later in the command may contain the same text.
    const QString placeholder = "{source}";
    const qsizetype place = command.indexOf(placeholder);
    return place < 0 ? command : command.replace(place, placeholder.size(), source);
}

QJsonObject remedyJson(const Finding& finding, const QString& source)
{
    QJsonObject remedy{{"text", finding.advice.text.text()}};
    if (const QString command = remedyCommand(finding, source); !command.isEmpty())
        remedy.insert("command", command);
    return remedy;
}

} // namespace qs
