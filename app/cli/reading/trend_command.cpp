#include "app/cli/arguments/open_source.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "model/domain/core/tr.h"
#include "model/domain/flow/sampler.h"
#include "model/domain/flow/trend.h"
#include "model/monitor/joined_flow.h"

namespace qs::cli {

namespace {

using flow::TrendStep;

constexpr Duration usualTrendLength = 24h;
constexpr qint64 usualTrendSteps = 32;
constexpr qint64 mostTrendSteps = 50'000;

struct TrendRequest {
    flow::Scope scope;
    TimeRange range;
    Duration step{};
};

TrendRequest trendRequest(const Arguments& arguments, Instant now)
{
    const Instant to = std::min(now, arguments.when("--to", now).value_or(now));
    const Instant from = arguments.when("--from", now).value_or(to - usualTrendLength);
    if (from >= to)
        throw Error(ErrorKind::BadInput, Tr::tr("The trend would begin at %1, which is not before its end at %2")
                                             .arg(wholeSeconds(from), wholeSeconds(to)));
    const Duration step = arguments.duration("--step").value_or(flow::stepFor({from, to}, usualTrendSteps));
    if (step <= 0s || step % 10s != 0s || step > flow::Grain().hours)
        throw Error(
            ErrorKind::BadInput,
            Tr::tr("--step must be a multiple of 10s, and at most %1").arg(formatDuration(flow::Grain().hours)));
    if (const qint64 steps = (to - from) / step; steps > mostTrendSteps)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("That would be %L1 steps, and %L2 is the most; give a longer --step or a shorter time")
                        .arg(steps)
                        .arg(mostTrendSteps));
    return {{arguments.text("--queue"), arguments.text("--task")}, {from, to}, step};
}

/// The coarsest whose steps make up whole steps of that length, so far back.
flow::Grain grainFor(Duration step, Duration age)
{
    flow::Grain grain;
    if (step % 1h != 0s)
        grain.quarters = std::clamp(age, grain.quarters, grain.hours);
    if (step % 15min != 0s)
        grain.minutes = std::clamp(age, grain.minutes, grain.hours);
    if (step % 1min != 0s)
        grain.tenSeconds = std::min(age, grain.hours);
    return grain;
}

/// `scope` names a queue or a task. One that was quiet all through the flow still has its jobs of other times.
bool isKnown(const flow::Scope& scope, const flow::Flow& flow, OpenSource& open)
{
    const Assessment& seen = open.assessment();
    bool found = false;
    flow.forEach(scope, [&](const flow::Key&, const flow::Steps&) { found = true; });
    if (found || std::ranges::count(seen.queues, scope.queue, &JudgedQueue::name) > 0 ||
        std::ranges::count(seen.tasks, scope.task, &JudgedTask::name) > 0 ||
        std::ranges::count(seen.functions, scope.task, &JudgedFunction::name) > 0)
        return true;
    if (auto* lister = open.source().ability<JobLister>(); lister != nullptr && scope.task != QString()) {
        const JobQuery query{.task = scope.task.value_or(QString()), .queue = scope.queue, .page = {.limit = 1}};
        if (!lister->jobs(query, seen.context()).items.isEmpty())
            return true;
    }
    const auto stored = attempt([&] { return open.recording()->flow({{Instant(), seen.now()}, scope}); });
    return stored && !stored->series().isEmpty();
}

void requireKnown(const flow::Scope& scope, const flow::Flow& flow, OpenSource& open)
{
    if (scope.queue && !isKnown({.queue = scope.queue}, flow, open))
        throw Error(ErrorKind::NotFound,
                    Tr::tr("No queue is named \"%1\"; the queues command lists them").arg(*scope.queue));
    if (scope.task && !isKnown({.task = scope.task}, flow, open))
        throw Error(ErrorKind::NotFound,
                    Tr::tr("No task is named \"%1\"; the tasks command lists them").arg(*scope.task));
}

/// Where the rows are gone, a time may be known only in longer steps than were asked for.
void noteLongerSteps(const TrendRequest& request, const QList<TrendStep>& steps, OpenSource& open)
{
    if (request.step % 1h == 0s)
        return;
    const flow::Flow stored = joinedFlow(*open.recording(), &open.assessment(), {request.range, request.scope});
    for (const TrendStep& step : steps) {
        const Duration length = stored.stepAt(step.range.from).length();
        if (step.certainty == flow::Certainty::Unknown && request.step % length != 0s &&
            stored.known().endWithin(step.range)) {
            note(Tr::tr("Some of this time is known only in longer steps; give a --step that is a multiple of %1")
                     .arg(formatDuration(length)));
            return;
        }
    }
}

struct TrendColumn {
    QString field;
    QString heading;
    /// Of the step at that place.
    std::function<std::optional<double>(qsizetype)> value;
    bool isLength = false;
};

/// More digits would claim more than the histograms hold.
double withFourDigits(double number)
{
    return QString::number(number, 'g', 4).toDouble();
}

TrendColumn countColumn(const QString& field, const QString& heading, const QList<TrendStep>& steps,
                        std::optional<qint64> TrendStep::* count)
{
    return {field, heading, [=](qsizetype place) { return std::optional<double>(steps.at(place).*count); }};
}

QList<TrendColumn> jobColumns(const QList<TrendStep>& steps)
{
    const auto length = [&](const QString& field, const QString& heading, flow::Histogram TrendStep::* lengths,
                            double share) {
        const auto value = [=](qsizetype place) {
            const auto quantile = (steps.at(place).*lengths).quantile(share);
            return quantile ? std::optional(withFourDigits(toSeconds(*quantile))) : std::nullopt;
        };
        return TrendColumn{field, heading, value, true};
    };
    return {countColumn("arrived", Tr::tr("Arrived"), steps, &TrendStep::arrived),
            countColumn("started", Tr::tr("Started"), steps, &TrendStep::started),
            countColumn("finished", Tr::tr("Done"), steps, &TrendStep::finished),
            countColumn("failed", Tr::tr("Failed"), steps, &TrendStep::failed),
            countColumn("waiting", Tr::tr("Waiting"), steps, &TrendStep::waiting),
            length("wait_p50_seconds", Tr::tr("Wait, median"), &TrendStep::wait, 0.5),
            length("wait_p95_seconds", Tr::tr("Wait, 95%"), &TrendStep::wait, 0.95),
            length("run_p50_seconds", Tr::tr("Run time, median"), &TrendStep::run, 0.5),
            length("run_p95_seconds", Tr::tr("Run time, 95%"), &TrendStep::run, 0.95),
            countColumn("gave_up", {}, steps, &TrendStep::gaveUp)};
}

/// One without a heading is left out of the table.
QList<TrendColumn> trendColumns(const flow::Flow& flow, const TrendRequest& request, const QList<TrendStep>& steps,
                                const Summary& summary)
{
    QList<TrendColumn> columns = jobColumns(steps);
    for (TrendColumn& column : columns) {
        const bool ofFunctions = column.field == "started" || column.field.startsWith("wait_");
        if (summary.timerScan || (summary.schedulerMetrics && !ofFunctions))
            column.heading.clear();
    }
    for (const auto& name : summary.timerScan ? stateNames<TimerState>() : QList<StateName<TimerState>>())
        columns << countColumn(
            QString(name.id) + "_timers", name.label.text(),
            flow::trendOf(flow, {.queue = flow::timersKey(name.state).queue}, request.range, request.step),
            &TrendStep::waiting);
    return columns;
}

int printTrend(const Arguments& arguments, const QList<TrendStep>& steps, const QList<TrendColumn>& columns)
{
    QStringList headings{Tr::tr("From"), Tr::tr("State")};
    QStringList fields{"id", "state"};
    for (const TrendColumn& column : columns) {
        fields << column.field;
        if (!column.heading.isEmpty())
            headings << column.heading;
    }
    QList<ListingPrinter::Row> rows;
    for (qsizetype place = 0; place < steps.size(); ++place) {
        const QString id = wholeSeconds(steps[place].range.from);
        ListingPrinter::Row row{{id, idOf(steps[place].certainty)}, {id, idOf(steps[place].certainty)}};
        for (const TrendColumn& column : columns) {
            const auto value = column.value(place);
            row.values << (value ? QJsonValue(*value) : QJsonValue());
            if (column.heading.isEmpty())
                continue;
            if (value && column.isLength)
                row.cells << formatBriefSpan(std::chrono::round<Duration>(std::chrono::duration<double>(*value)));
            else
                row.cells << (value ? Count{std::llround(*value)}.text() : QString("—"));
        }
        rows << row;
    }
    return ListingPrinter(arguments, headings, fields).printWhole(rows);
}

int showTrend(const Arguments& arguments)
{
    // Bad options are refused before anything is read.
    std::ignore = ListingPrinter(arguments, {}, {});
    const bool watches = arguments.has("--watch");
    OpenSource open(arguments, ReadContext::Scan::ToTheEnd,
                    watches ? Poller::Depth::Everything : Poller::Depth::Counts);
    const Summary summary = open.assessment().observation.summary;
    if (summary.schedulerMetrics)
        open.watchIfNeeded();
    const Instant now = open.assessment().now();
    const TrendRequest request = trendRequest(arguments, now);
    if (summary.timerScan && !request.scope.isAll())
        throw Error(ErrorKind::BadInput, Tr::tr("This source has timers, and no queues or tasks to choose from"));

    const TimeRange whole{flow::floorTo(request.range.from, request.step),
                          flow::ceilTo(request.range.to, request.step)};
    ProgressLine progress;
    const flow::Flow flow = wholeFlow(
        open.source(), *open.recording(), open.assessment(),
        {.query = {.range = whole, .scope = request.scope, .byTask = summary.timerScan.has_value()},
         .grain = grainFor(request.step, now - whole.from),
         .progress = [&](Instant reached) { progress.show(Tr::tr("Read back to %1…").arg(wholeSeconds(reached))); }});
    progress.show({});
    requireKnown(request.scope, flow, open);
    const QList<TrendStep> steps = flow::trendOf(flow, request.scope, request.range, request.step);
    noteLongerSteps(request, steps, open);
    return printTrend(arguments, steps, trendColumns(flow, request, steps, summary));
}

} // namespace

Command trendCommand()
{
    const QList<Parameter> choices{
        {"--queue", Parameter::Optional, Tr::tr("Only this queue"), "NAME"},
        {"--task", Parameter::Optional, Tr::tr("Only this task, or scheduled function"), "NAME"},
        {"--from", Parameter::Optional,
         Tr::tr("Where it begins: a time, or how long ago (default: a day before its end)"), "WHEN"},
        {"--to", Parameter::Optional, Tr::tr("Where it ends (default now)"), "WHEN"},
        {"--step", Parameter::Optional, Tr::tr("The length of each step, such as 5m, 1h or 1d"), "DURATION"},
    };
    return {"trend",
            Tr::tr("List what arrived, waited, ran and failed over time, oldest first"),
            readingParameters() + choices + ListingPrinter::parameters(),
            showTrend,
            {"queuescopectl trend shop --queue mail --from 14d --step 1d"}};
}

} // namespace qs::cli
