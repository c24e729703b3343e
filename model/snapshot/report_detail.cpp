#include "model/snapshot/report_detail.h"

#include "model/domain/core/tr.h"
#include "model/domain/fields/finding_circumstances.h"
#include "model/domain/fields/record_fields.h"
#include "model/snapshot/drawings.h"
#include "model/snapshot/incident_account.h"

namespace qs {

using html::Html;
using html::Rows;
using html::table;
using html::tag;

namespace {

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

Html functions(const Assessment& assessment)
{
    Rows rows;
    for (const JudgedFunction& each : assessment.functions)
        rows << QList<Html>{labelOf(each.state), each.name, each.kind(), each.timers, each.reason};
    return table(Tr::tr("Scheduled functions"),
                 {Tr::tr("State"), Tr::tr("Function"), Tr::tr("Kind"), Tr::tr("Timers"), Tr::tr("Why")}, rows);
}

} // namespace

ReportDetail::ReportDetail(const SnapshotPart& part, const QTimeZone& zone)
    : m_part(part), m_assessment(*part.taken->assessment), m_zone(zone)
{
}

QString ReportDetail::system() const
{
    return Tr::tr("%1 on %2").arg(m_assessment.traits().about.product(), m_assessment.traits().about.engine);
}

QString ReportDetail::timeText(std::optional<Instant> instant) const
{
    return instant ? toDateTime(*instant).toTimeZone(m_zone).toString("yyyy-MM-dd HH:mm:ss") : QString("—");
}

Html ReportDetail::findings() const
{
    Html cards;
    for (const Finding& finding : m_assessment.rootCauses().mid(0, html::mostTableRows)) {
        const QString since = finding.since ? Tr::tr("· since %1").arg(timeText(finding.since)) : QString();
        const Html title = html::marked(finding.severity, labelOf(finding.severity) + ": " + finding.title.text());
        cards += html::card(tag("p", tag("strong", title) + tag("span", since, "muted")) +
                            tag("p", finding.evidence, "muted") + beneath(finding));
    }
    return cards;
}

Html ReportDetail::failureGroups() const
{
    constexpr qsizetype longestError = 3000;
    Rows rows;
    for (const FailureGroup& each : m_part.taken->rows.failures.groups) {
        const QString error = each.samples.value(0).error.left(longestError);
        rows << QList<Html>{labelOf(each.state),
                            error.isEmpty() ? Html(each.label())
                                            : tag("details", tag("summary", each.label()) + tag("pre", error)),
                            listSome(each.tasks),
                            Count{each.gaveUp}.text(),
                            Count{each.willRetry}.text(),
                            timeText(each.firstSeen),
                            timeText(each.lastSeen)};
    }
    return table({},
                 {Tr::tr("State"), Tr::tr("Error"), Tr::tr("Tasks"), Tr::tr("Gave up"), Tr::tr("Will retry"),
                  Tr::tr("First seen"), Tr::tr("Last seen")},
                 rows);
}

Html ReportDetail::actions() const
{
    Rows rows;
    for (const Receipt& sum : summedReceipts(m_part.allReceipts)) {
        QStringList why{sum.reason, sum.error};
        if (!sum.overrides.isEmpty())
            why << Tr::tr("doubts set aside: %1").arg(sum.overrides.join(", "));
        why.removeAll(QString());
        rows << QList<Html>{timeText(sum.started + m_assessment.observation.server.clockOffset.value_or(0s)),
                            sum.title(), labelOf(sum.status) + ": " + sum.outcome().text(), sum.who, why.join(" · ")};
    }
    return table({}, {Tr::tr("When"), Tr::tr("Action"), Tr::tr("Outcome"), Tr::tr("Who"), Tr::tr("Reason")}, rows);
}

Html ReportDetail::queues() const
{
    Rows queueRows;
    for (const JudgedQueue& each : m_assessment.queues)
        queueRows << QList<Html>{labelOf(each.state),
                                 queueLabel(each.name),
                                 each.waiting.text(),
                                 spanText(each.oldestWait),
                                 Count{each.held}.text(),
                                 Count{each.running}.text(),
                                 rateText(each.arrivalsPerMinute) + " / " + rateText(each.finishedPerMinute),
                                 each.reason};
    Rows taskRows;
    for (const JudgedTask& each : m_assessment.tasks)
        taskRows << QList<Html>{labelOf(each.state),   each.name,          Count{each.waiting}.text(),
                                spanText(each.median), spanText(each.p95), spanText(each.usual)};
    return table(Tr::tr("Queues"),
                 {Tr::tr("State"), Tr::tr("Queue"), Tr::tr("Waiting"), Tr::tr("Oldest"), Tr::tr("Held"),
                  Tr::tr("Running"), Tr::tr("In / out per min"), Tr::tr("Why")},
                 queueRows) +
           table(Tr::tr("Tasks"),
                 {Tr::tr("State"), Tr::tr("Task"), Tr::tr("Waiting"), Tr::tr("Run time, median"),
                  Tr::tr("95th percentile"), Tr::tr("Usually")},
                 taskRows);
}

Html ReportDetail::state() const
{
    Rows schedules;
    for (const Schedule& each : m_assessment.observation.summary.schedules)
        schedules << QList<Html>{labelOf(each.verdict), each.name, each.timing,
                                 timeText(each.lastRun ? std::optional(each.lastRun->began) : std::nullopt),
                                 each.reason};
    Rows workers;
    for (const JudgedWorker& each : m_assessment.workers)
        workers << QList<Html>{labelOf(each.verdict), each.worker.label(), timeText(each.lastHeard),
                               each.jobs.isEmpty() ? QString("—") : each.jobs.first().label(),
                               withAssumptions(each.reason, each.assumptions)};
    return queues() +
           table(Tr::tr("Schedules"),
                 {Tr::tr("State"), Tr::tr("Name"), Tr::tr("When"), Tr::tr("Last run"), Tr::tr("Why")}, schedules) +
           functions(m_assessment) +
           table(Tr::tr("Workers"),
                 {Tr::tr("State"), Tr::tr("Worker"), Tr::tr("Last heard"), Tr::tr("Job"), Tr::tr("Why")}, workers);
}

Html ReportDetail::events(QList<Span> all) const
{
    // Workers that stopped normally can outnumber all other events, so they are left out first.
    const qsizetype total = all.size();
    if (total > html::mostTableRows)
        all.removeIf(
            [](const Span& event) { return event.kind == Span::Kind::Gone && event.severity == Severity::Fine; });
    all = all.last(std::min(all.size(), html::mostTableRows));
    Rows rows;
    for (const Span& event : all) {
        const QString at = toDateTime(event.began).toTimeZone(m_zone).toString("yyyy-MM-dd HH:mm:ss.zzz");
        const QString label = event.label.text();
        if (event.kind == Span::Kind::Gap)
            rows << QList<Html>{at, labelOf(event.kind), Tr::tr("%1, until %2").arg(label, timeText(event.ended))};
        else
            rows << QList<Html>{at,
                                event.group == Span::Group::Workers
                                    ? event.laneName.text()
                                    : (event.kind == Span::Kind::Action ? Tr::tr("Action") : Tr::tr("Finding")),
                                event.severity == Severity::Fine ? Html(label) : html::marked(event.severity, label)};
    }
    return table(Tr::tr("Recorded events"), {Tr::tr("When"), Tr::tr("Who"), Tr::tr("What")}, rows) +
           (total > all.size() ? tag("p",
                                     Tr::tr("%Ln routine or earlier {event is|events are} only in the snapshot.",
                                            nullptr, total - all.size()),
                                     "muted")
                               : Html());
}

Html ReportDetail::history() const
{
    const Instant now = m_assessment.now();
    Timeline timeline;
    TimelineReader reader(allTime.from);
    reader.fill(timeline, m_part, m_assessment.observation.server.clockOffset.value_or(0s));
    timeline.update({}, m_assessment);

    const TimeRange chosen = m_part.header.range;
    QList<Span> happened = timeline.events({chosen.from, std::max(chosen.to, m_part.header.created + 1min)});
    happened.removeIf([](const Span& event) { return event.began == Instant(); });
    // The chosen range is often mostly empty, as when the console was opened only after an alert.
    const Instant end = std::min(chosen.to, now);
    const Instant first = std::min({reader.watched() ? reader.watched()->from : now, timeline.firstRun(),
                                    happened.isEmpty() ? end : happened.first().began});
    const Instant begin = std::min(std::max(first, chosen.from), end - 1s);
    const TimeRange range{begin - (end - begin) / 50, end + (end - begin) / 8};
    timeline.setSlotsAsWatched(m_assessment, range);
    const QString key = Tr::tr(
        "Bars are runs, and taller red ones failures. A solid line is a wait, a dashed one silence. Shaded time was not watched.");
    return html::card(Html::trusted(drawings::timeline(timeline, range, now, m_zone)) + tag("p", key, "muted")) +
           events(happened);
}

Html ReportDetail::circumstances() const
{
    const ReadContext& context = m_assessment.context();
    const Instant watchedSince = m_part.allSegments.first().range.from;
    Rows rows;
    const auto add = [&](const QString& name, const QString& value) {
        if (!value.trimmed().isEmpty())
            rows << QList<Html>{name, value};
    };
    add(Tr::tr("Address"), m_part.address);
    add(Tr::tr("Workers"), m_assessment.workerCounts());
    add(Tr::tr("Jobs"), m_assessment.jobCounts());
    add(Tr::tr("Timers"), m_assessment.timerCounts());
    add(Tr::tr("Not checked"), textsOf(m_assessment.unchecked).join(' '));
    add(Tr::tr("History"), watchedSince < m_assessment.now()
                               ? Tr::tr("recorded since %1").arg(timeText(watchedSince))
                               : Tr::tr("none was recorded; runs are as far as the database still showed them"));
    if (const auto offset = m_assessment.observation.server.clockOffset)
        add(Tr::tr("Database clock"), Tr::tr("%1 against the console's").arg(formatBriefSpan(*offset)));
    if (m_assessment.traits().times.zoneless)
        add(Tr::tr("Times stored in"),
            context.zoneAssumed ? Tr::tr("%1 (assumed)").arg(context.zone.name()) : context.zone.name());
    add(Tr::tr("Database"), m_assessment.observation.server.health.describe(m_assessment.now()).join("; "));
    QStringList settings;
    for (const auto& [key, value] : context.settings.values().asKeyValueRange())
        settings << key + '=' + value;
    add(Tr::tr("Settings"), settings.join(", "));
    add(Tr::tr("Caps"), m_part.taken->rows.jobsExtent.text() + ' ' + m_part.taken->rows.timersExtent.text());
    return table({}, {}, rows);
}

} // namespace qs
