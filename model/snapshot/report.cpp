#include "model/snapshot/report.h"

#include "model/domain/core/tr.h"
#include "model/domain/flow/trend.h"
#include "model/domain/timeline/time_scale.h"
#include "model/snapshot/drawings.h"
#include "model/snapshot/snapshot_filter.h"

#include "model/domain/core/visible_text.h"
#include "model/domain/fields/finding_circumstances.h"
#include "model/domain/fields/record_fields.h"
#include <QFile>

// Q_INIT_RESOURCE works only outside every namespace.
static QString styleSheet()
{
    Q_INIT_RESOURCE(report);
    QFile file(":/report.css");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

namespace qs {

namespace {

constexpr qsizetype mostTableRows = 500;

/// Markup that is safe as it stands. Text becomes markup only by being escaped.
struct Html {
    QString markup;

    Html() = default;
    Html(const QString& text) : markup(withControlsShown(text).toHtmlEscaped()) {}
    Html(const std::same_as<Phrase> auto& phrase) : Html(phrase.text()) {}
    static Html trusted(const QString& markup)
    {
        Html made;
        made.markup = markup;
        return made;
    }
    friend Html operator+(const Html& left, const Html& right) { return trusted(left.markup + right.markup); }
    Html& operator+=(const Html& more)
    {
        markup += more.markup;
        return *this;
    }
};

Html tag(const char* name, const Html& content, const QString& look = {})
{
    return Html::trusted(
        QString("<%1%2>%3</%1>\n").arg(name, look.isEmpty() ? look : " class='" + look + '\'', content.markup));
}

Html card(const Html& content)
{
    return tag("div", content, "card");
}

Html marked(Severity severity, const QString& text)
{
    return tag("span", QString(QStringView(u"■▲◆●").at(static_cast<int>(severity))), idOf(severity)) + text;
}

QString utc(Instant instant)
{
    return toDateTime(instant).toString("yyyy-MM-dd HH:mm:ss");
}

Html table(const QStringList& headings, const QList<QList<Html>>& rows, const QString& whenEmpty)
{
    if (rows.isEmpty())
        return card(tag("p", whenEmpty, "muted"));
    Html head;
    for (const QString& heading : headings)
        head += tag("th", heading);
    Html body = headings.isEmpty() ? Html() : tag("tr", head);
    for (const QList<Html>& row : rows.mid(0, mostTableRows)) {
        Html cells;
        for (const Html& cell : row)
            cells += tag("td", cell);
        body += tag("tr", cells);
    }
    const qsizetype more = rows.size() - mostTableRows;
    return card(tag("table", body) +
                (more > 0 ? tag("p", Tr::tr("%Ln more {is|are} in the snapshot.", nullptr, more), "muted") : Html()));
}

Html beneath(const Finding& finding)
{
    Html lines;
    for (const Phrase& consequence : finding.consequences)
        lines += tag("li", consequence);
    Html all = finding.consequences.isEmpty() ? Html() : tag("ul", lines, "muted");
    for (const QString& line : circumstancesOf(finding))
        all += tag("p", line, "muted");
    if (!finding.advice.text.isEmpty())
        all += tag("p", Tr::tr("Remedy: %1").arg(finding.advice.text.text()));
    const QString command = remedyCommand(finding, "SOURCE");
    return command.isEmpty() ? all : all + tag("pre", command);
}

Html queues(const Assessment& assessment)
{
    QList<QList<Html>> rows;
    for (const JudgedQueue& each : assessment.queues)
        rows << QList<Html>{labelOf(each.state),
                            queueLabel(each.name),
                            each.waiting.text(),
                            spanText(each.oldestWait),
                            Count{each.held}.text(),
                            Count{each.running}.text(),
                            rateText(each.arrivalsPerMinute) + " / " + rateText(each.finishedPerMinute),
                            each.reason};
    if (rows.isEmpty())
        return {};
    const Html first = tag("h3", Tr::tr("Queues")) +
                       table({Tr::tr("State"), Tr::tr("Queue"), Tr::tr("Waiting"), Tr::tr("Oldest"), Tr::tr("Held"),
                              Tr::tr("Running"), Tr::tr("In / out per min"), Tr::tr("Why")},
                             std::exchange(rows, {}), {});
    for (const JudgedTask& each : assessment.tasks)
        rows << QList<Html>{labelOf(each.state),   each.name,          Count{each.waiting}.text(),
                            spanText(each.median), spanText(each.p95), spanText(each.usual)};
    return first + tag("h3", Tr::tr("Tasks")) +
           table({Tr::tr("State"), Tr::tr("Task"), Tr::tr("Waiting"), Tr::tr("Run time, median"),
                  Tr::tr("95th percentile"), Tr::tr("Usually")},
                 rows, {});
}

Html failureGroups(const SnapshotPart& part)
{
    constexpr qsizetype longestError = 3000;
    QList<QList<Html>> rows;
    const auto time = [](std::optional<Instant> each) { return each ? utc(*each) : QString("—"); };
    for (const FailureGroup& each : part.taken->rows.failures.groups) {
        const QString error = each.samples.value(0).error.left(longestError);
        rows << QList<Html>{labelOf(each.state),
                            error.isEmpty() ? Html(each.label())
                                            : tag("details", tag("summary", each.label()) + tag("pre", error)),
                            listSome(each.tasks),
                            Count{each.gaveUp}.text(),
                            Count{each.willRetry}.text(),
                            time(each.firstSeen),
                            time(each.lastSeen)};
    }
    return rows.isEmpty() ? Html()
                          : tag("h3", Tr::tr("Failures")) +
                                table({Tr::tr("State"), Tr::tr("Error"), Tr::tr("Tasks"), Tr::tr("Gave up"),
                                       Tr::tr("Will retry"), Tr::tr("First seen"), Tr::tr("Last seen")},
                                      rows, {});
}

Html schedules(const Assessment& assessment)
{
    QList<QList<Html>> rows;
    for (const Schedule& each : assessment.observation.summary.schedules)
        rows << QList<Html>{labelOf(each.verdict), each.name, each.timing,
                            each.lastRun ? utc(each.lastRun->began) : QString("—"), each.reason};
    return rows.isEmpty()
               ? Html()
               : tag("h3", Tr::tr("Schedules")) +
                     table({Tr::tr("State"), Tr::tr("Name"), Tr::tr("When"), Tr::tr("Last run"), Tr::tr("Why")}, rows,
                           {});
}

Html findings(const Assessment& assessment)
{
    Html cards;
    for (const Finding& finding : assessment.rootCauses().mid(0, mostTableRows)) {
        const QString since = finding.since ? Tr::tr("· since %1").arg(utc(*finding.since)) : QString();
        cards += card(
            tag("p", tag("strong", marked(finding.severity, labelOf(finding.severity) + ": " + finding.title.text())) +
                         tag("span", since, "muted")) +
            tag("p", finding.evidence, "muted") + beneath(finding));
    }
    return assessment.findings.isEmpty() ? card(marked(Severity::Fine, Tr::tr("Nothing needed attention."))) : cards;
}

Html events(QList<Span> all)
{
    // Workers that stopped normally can outnumber all other events, so they are left out first.
    const qsizetype total = all.size();
    if (total > mostTableRows)
        all.removeIf(
            [](const Span& event) { return event.kind == Span::Kind::Gone && event.severity == Severity::Fine; });
    all = all.last(std::min(all.size(), mostTableRows));
    QList<QList<Html>> rows;
    for (const Span& event : all) {
        if (event.kind != Span::Kind::Gap)
            rows << QList<Html>{toDateTime(event.began).toString("yyyy-MM-dd HH:mm:ss.zzz"),
                                event.group == Span::Group::Workers
                                    ? event.laneName.text()
                                    : (event.kind == Span::Kind::Action ? Tr::tr("Action") : Tr::tr("Finding")),
                                event.severity == Severity::Fine ? Html(event.label.text())
                                                                 : marked(event.severity, event.label.text())};
        else
            rows << QList<Html>{toDateTime(event.began).toString("yyyy-MM-dd HH:mm:ss.zzz"), labelOf(event.kind),
                                Tr::tr("%1, until %2").arg(event.label.text(), utc(event.ended))};
    }
    return table({Tr::tr("When"), Tr::tr("Who"), Tr::tr("What")}, rows, Tr::tr("No event was recorded.")) +
           (total > all.size() ? tag("p",
                                     Tr::tr("%Ln routine or earlier {event is|events are} only in the snapshot.",
                                            nullptr, total - all.size()),
                                     "muted")
                               : Html());
}

Html charts(const Timeline& timeline, const SnapshotPart& part, const TimeRange& range)
{
    Html all;
    const auto add = [&](const QString& title, const Timeline::Samples& samples, TimeRange shown, Duration longestGap) {
        if (!samples.isEmpty())
            all += card(tag("strong", title) + Html::trusted(drawings::chart(samples, shown, longestGap)));
    };
    const TimeRange sampled{range.from - Timeline::sampleSpan, range.to};
    const flow::Flow flow = part.flow({.range = {range.from - 1h, range.to + 1us}});
    const bool hasTimers = part.taken->assessment->observation.summary.timerScan.has_value();
    const TimeRange lately{std::min(range.from, range.to - History::chartSpan), range.to};
    const flow::Points waiting = flow::waitingPoints(flow, lately);
    const flow::Points finished = flow::finishedPerMinutePoints(flow, lately);
    add(hasTimers ? Tr::tr("Timers") : Tr::tr("Jobs waiting"), waiting.byEnd, lately, waiting.step);
    add(Tr::tr("Lateness of scheduled runs, in ms"), timeline.lateness(), sampled, 20s);
    add(Tr::tr("Finished per minute"), finished.byEnd, lately, finished.step);
    return tag("div", all, "charts");
}

Html actions(const SnapshotPart& part)
{
    QList<QList<Html>> rows;
    for (const Receipt& receipt : part.allReceipts) {
        QStringList subjects;
        for (const JournalEntry& entry : part.entries(receipt.id).mid(0, 10))
            subjects << Tr::tr("%1 (%2)").arg(entry.subject.text(), labelOf(entry.state).toLower());
        if (receipt.planned > subjects.size())
            subjects << "…";
        QStringList why{receipt.reason, receipt.error};
        if (!receipt.overrides.isEmpty())
            why << Tr::tr("doubts set aside: %1").arg(receipt.overrides.join(", "));
        why.removeAll(QString());
        rows.prepend({utc(receipt.started + part.taken->assessment->observation.server.clockOffset.value_or(0s)),
                      Html(receipt.title()) + tag("p", subjects.join(", "), "muted"),
                      labelOf(receipt.status) + ": " + receipt.outcome().text(), receipt.who, why.join(" · ")});
    }
    return table({Tr::tr("When"), Tr::tr("Action"), Tr::tr("Outcome"), Tr::tr("Who"), Tr::tr("Reason")}, rows,
                 Tr::tr("No action was taken in this time from the account that took the snapshot."));
}

Html workers(const Assessment& assessment)
{
    QList<QList<Html>> rows;
    for (const JudgedWorker& each : assessment.workers)
        rows << QList<Html>{labelOf(each.verdict), each.worker.label(),
                            each.lastHeard ? utc(*each.lastHeard) : QString("—"),
                            each.jobs.isEmpty() ? QString("—") : each.jobs.first().label(),
                            withAssumptions(each.reason, each.assumptions)};
    return table({Tr::tr("State"), Tr::tr("Worker"), Tr::tr("Last heard"), Tr::tr("Job"), Tr::tr("Why")}, rows,
                 Tr::tr("No worker was registered."));
}

Html functions(const Assessment& assessment)
{
    QList<QList<Html>> rows;
    for (const JudgedFunction& each : assessment.functions)
        rows << QList<Html>{labelOf(each.state), each.name, each.kind(), each.timers, each.reason};
    return table({Tr::tr("State"), Tr::tr("Function"), Tr::tr("Kind"), Tr::tr("Timers"), Tr::tr("Why")}, rows,
                 Tr::tr("The module has no schedule table."));
}

Html circumstances(const SnapshotPart& part, Instant watchedSince)
{
    const Assessment& assessment = *part.taken->assessment;
    const ReadContext& context = assessment.context();
    QList<QList<Html>> rows;
    const auto add = [&](const QString& name, const QString& value) {
        if (!value.trimmed().isEmpty())
            rows << QList<Html>{name, value};
    };
    add(Tr::tr("Workers"), assessment.workerCounts());
    add(Tr::tr("Jobs"), assessment.jobCounts());
    add(Tr::tr("Timers"), assessment.timerCounts());
    add(Tr::tr("Not checked"), textsOf(assessment.unchecked).join(' '));
    add(Tr::tr("History"), watchedSince < assessment.now()
                               ? Tr::tr("recorded since %1").arg(utc(watchedSince))
                               : Tr::tr("none was recorded; runs are as far as the database still showed them"));
    if (const auto offset = assessment.observation.server.clockOffset)
        add(Tr::tr("Database clock"), Tr::tr("%1 against the console's").arg(formatBriefSpan(*offset)));
    if (assessment.traits().times.zoneless)
        add(Tr::tr("Times stored in"),
            context.zoneAssumed ? Tr::tr("%1 (assumed)").arg(context.zone.name()) : context.zone.name());
    add(Tr::tr("Database"), assessment.observation.server.health.describe(assessment.now()).join("; "));
    QStringList settings;
    for (const auto& [key, value] : context.settings.values().asKeyValueRange())
        settings << key + '=' + value;
    add(Tr::tr("Settings"), settings.join(", "));
    add(Tr::tr("Caps"), part.taken->rows.jobsExtent.text() + ' ' + part.taken->rows.timersExtent.text());
    return table({}, rows, {});
}

Html section(const SnapshotPart& part)
{
    const Assessment& assessment = *part.taken->assessment;
    Timeline timeline;
    TimelineReader reader(allTime.from);
    reader.fill(timeline, part, assessment.observation.server.clockOffset.value_or(0s));
    timeline.update({}, assessment);

    const TimeRange chosen = part.header.range;
    QList<Span> happened = timeline.events({chosen.from, std::max(chosen.to, part.header.created + 1min)});
    happened.removeIf([](const Span& event) { return event.began == Instant(); });
    // The chosen range is often mostly empty, as when the console was opened only after an alert.
    const Instant end = std::min(chosen.to, assessment.now());
    const Instant watchedSince = reader.watched() ? reader.watched()->from : assessment.now();
    const Instant first =
        std::min({watchedSince, timeline.firstRun(), happened.isEmpty() ? end : happened.first().began});
    const Instant begin = std::min(std::max(first, chosen.from), end - 1s);
    const TimeRange range{begin - (end - begin) / 50, end + (end - begin) / 8};

    const Traits& traits = assessment.traits();
    const QString about = Tr::tr("%1 on %2 · %3 · as of %4")
                              .arg(traits.about.product(), traits.about.engine, part.address, utc(assessment.now()));
    return tag("h2", part.production ? Tr::tr("%1 (production)").arg(part.name) : part.name) +
           tag("p", about, "muted") + tag("h3", Tr::tr("Findings")) + findings(assessment) + failureGroups(part) +
           queues(assessment) + schedules(assessment) + tag("h3", Tr::tr("Order of events")) + events(happened) +
           tag("h3", Tr::tr("Timeline")) +
           card(
               Html::trusted(drawings::timeline(timeline, range, assessment.now())) +
               tag("p",
                   Tr::tr(
                       "Bars are runs, and taller red ones failures. A solid line is a wait, a dashed one silence. Shaded time was not watched."),
                   "muted")) +
           charts(timeline, part, {begin, end}) + tag("h3", Tr::tr("Actions taken")) + actions(part) +
           (assessment.traits().timers.callFunctions ? tag("h3", Tr::tr("Scheduled functions")) + functions(assessment)
                                                     : tag("h3", Tr::tr("Workers")) + workers(assessment)) +
           tag("h3", Tr::tr("Counts, clocks and settings")) + circumstances(part, watchedSince);
}

} // namespace

QString htmlReport(const Snapshot& snapshot)
{
    Snapshot parts;
    QStringList names;
    for (const auto& part : snapshot) {
        parts << SnapshotFilter::forReport(*part);
        names << parts.last()->name;
    }
    const SnapshotHeader& header = parts.first()->header;
    const QString title = Tr::tr("Incident report: %1").arg(names.join(", "));
    Html body = tag("h1", title) + tag("p",
                                       Tr::tr("From a snapshot taken at %1 by QueueScope %2. All times are UTC. %3")
                                           .arg(utc(header.created), header.program, header.includes.describe()),
                                       "muted");
    if (!header.note.isEmpty())
        body += tag("div", header.note, "card note");
    for (const auto& part : std::as_const(parts))
        body += section(*part);
    const Html head =
        Html::trusted(
            "<meta charset='utf-8'>\n<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
            "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">\n") +
        tag("title", title) + tag("style", Html::trusted(styleSheet()));
    return "<!doctype html>\n" + tag("html", tag("head", head) + tag("body", body)).markup;
}

} // namespace qs
