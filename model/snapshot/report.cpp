#include "model/snapshot/report.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/flow/trend.h"
#include "model/snapshot/drawings.h"
#include "model/snapshot/report_detail.h"
#include "model/snapshot/snapshot_filter.h"

#include <QFile>

// Q_INIT_RESOURCE works only outside every namespace.
static QString styleSheet()
{
    Q_INIT_RESOURCE(report);
    QFile file(":/report.css");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

namespace qs {

using html::Html;
using html::Rows;
using html::table;
using html::tag;

namespace {

// With these the part that is not folded prints to two pages.
constexpr qsizetype mostCausesShown = 8;
constexpr qsizetype mostEventsShown = 14;
constexpr qsizetype mostDoneShown = 4;
constexpr qsizetype mostFindingsShown = 2;
constexpr qsizetype mostIncidentsListed = 6;
/// Of several, so many are told in full.
constexpr qsizetype mostIncidentsTold = 20;

auto rankOf(const IncidentAccount& account)
{
    const Incident& incident = account.incident();
    const double jobs = static_cast<double>(incident.jobsLate.value_or(0)) +
                        static_cast<double>(incident.jobsFailed.value_or(FailedJobs()).all);
    return std::tuple(-jobs, incident.severity, -incident.range().length());
}

QString countText(std::optional<qint64> count)
{
    return count ? Count{*count}.text() : QString("—");
}

Html tiles(const Incident& incident)
{
    Html all;
    const auto add = [&](const QString& figure, const QString& name, const QString& look = {}) {
        all += html::card(tag("b", figure, look) + tag("span", name, "muted"));
    };
    add(lastedText(incident), incident.ended ? Tr::tr("Lasted") : Tr::tr("So far"));
    if (incident.jobsLate > 0)
        add(countText(incident.jobsLate), Tr::tr("Late"));
    if (const auto& jobs = incident.jobsFailed; jobs && jobs->all > 0) {
        add(countText(jobs->all), Tr::tr("Failed"));
        add(countText(jobs->recovered), Tr::tr("Recovered"));
        add(countText(jobs->stillFailed), Tr::tr("Still failed"), jobs->stillFailed > 0 ? "warning" : "");
    }
    return tag("div", all, "tiles");
}

QString tollAndScope(const IncidentAccount& account)
{
    const Incident& incident = account.incident();
    QStringList sentences{account.toll().text()};
    if (!incident.queues.isEmpty())
        sentences
            << Tr::tr("{Queue|Queues}: %1.", nullptr, incident.queues.size()).arg(listSome(incident.queues).text());
    if (!incident.tasks.isEmpty())
        sentences << Tr::tr("{Task|Tasks}: %1.", nullptr, incident.tasks.size()).arg(listSome(incident.tasks).text());
    return sentences.join(' ');
}

Html causes(const Incident& incident)
{
    const bool counted = std::ranges::any_of(incident.causes, [](const auto& each) { return each.jobs.has_value(); });
    // The table would only repeat the opening.
    if (!counted && incident.causes.size() < 2)
        return {};
    QStringList headings{Tr::tr("Cause"), Tr::tr("Tasks")};
    if (counted)
        headings << Tr::tr("Failed") << Tr::tr("Recovered") << Tr::tr("Still failed");
    Rows rows;
    for (const IncidentCause& cause : incident.causes) {
        constexpr qsizetype longestTitle = 200;
        const QString title = cause.title.text();
        QList<Html>& row = rows.emplace_back(
            QList<Html>{title.size() > longestTitle ? title.left(longestTitle) + u'…' : title, listSome(cause.tasks)});
        for (const auto count : {&FailedJobs::all, &FailedJobs::recovered, &FailedJobs::stillFailed}) {
            if (counted)
                row << countText(cause.jobs ? std::optional(*cause.jobs.*count) : std::nullopt);
        }
    }
    const Rows more = rows.mid(mostCausesShown);
    return table(Tr::tr("Causes"), headings, rows.mid(0, mostCausesShown), "causes") +
           html::folded(Tr::tr("%Ln smaller {cause|causes}", nullptr, more.size()),
                        table({}, headings, more, "causes"));
}

/// How many waited, for where there is no incident or it has no figure of its own.
IncidentChart waitingChart(const SnapshotPart& part, const TimeRange& range)
{
    const flow::Points waiting = flow::waitingPoints(part.flow({.range = {range.from - 1h, range.to + 1us}}), range);
    IncidentChart chart{{Figure::Measure::Waiting}};
    for (const auto& [end, jobs] : waiting.byEnd.asKeyValueRange())
        chart.points << IncidentChart::Point{{end - waiting.step, end}, static_cast<double>(jobs)};
    return chart;
}

class Report {
public:
    Report(const Snapshot& snapshot, const QTimeZone& zone) : m_zone(zone)
    {
        for (const auto& part : snapshot) {
            m_parts << SnapshotFilter::forReport(*part);
            m_accounts << accountsOf(*m_parts.last());
        }
        std::ranges::stable_sort(m_accounts, {}, rankOf);
    }

    QString title() const
    {
        QStringList names;
        for (const auto& part : m_parts)
            names << part->name;
        return m_accounts.size() == 1 ? m_accounts.first().source() + ": " + m_accounts.first().incident().title.text()
                                      : Tr::tr("Incident report: %1").arg(names.join(", "));
    }

    Html body() const
    {
        const SnapshotHeader& header = m_parts.first()->header;
        Html all = m_accounts.size() == 1 ? told(m_accounts.first(), "h1", note())
                   : m_accounts.isEmpty() ? withoutIncident()
                                          : severalIncidents();
        for (const auto& part : m_parts)
            all += detailOf(*part);
        const QString origin =
            Tr::tr("As it stood at %1, by QueueScope %2.")
                .arg(ReportDetail(*m_parts.first(), m_zone).timeText(m_parts.first()->taken->assessment->now()),
                     header.program);
        return all + tag("footer", origin + ' ' + zoneText() + ' ' + header.includes.describe(), "muted");
    }

private:
    QString zoneText() const { return Tr::tr("Times are in %1.").arg(QString::fromUtf8(m_zone.id())); }

    Html note() const
    {
        const QString& text = m_parts.first()->header.note;
        return text.isEmpty() ? Html() : tag("div", text, "card note");
    }

    const SnapshotPart& partNamed(const QString& name) const
    {
        return **std::ranges::find(m_parts, name, [](const auto& part) { return part->name; });
    }

    QString nameOf(const SnapshotPart& part) const
    {
        return (part.production ? Tr::tr("%1 (production)").arg(part.name) : part.name) + " · " +
               ReportDetail(part, m_zone).system();
    }

    QString rangeText() const
    {
        const ReportDetail detail(*m_parts.first(), m_zone);
        const TimeRange range = m_parts.first()->header.range;
        return Tr::tr("From %1 to %2.").arg(detail.timeText(range.from), detail.timeText(range.to)) + ' ' + zoneText();
    }

    Html chartCard(const SnapshotPart& part, IncidentChart chart, const TimeRange& otherwise,
                   const drawings::ChartMarks& marks) const
    {
        QString title = titleOf(chart);
        if (std::ranges::none_of(chart.points, [](const auto& each) { return each.value.has_value(); })) {
            chart = waitingChart(part, otherwise);
            title = part.taken->assessment->observation.summary.timerScan ? Tr::tr("Timers") : titleOf(chart);
        }
        return chart.points.size() < 2 ? Html()
                                       : html::card(Html::trusted(drawings::chart(title, chart, marks, m_zone)));
    }

    Html facts(const IncidentAccount& account) const
    {
        Html done;
        for (const SourceEvent& event : account.done().mid(0, mostDoneShown))
            done += tag("div", tag("span", account.timeOf(event.at, m_zone), "muted") + sentenceOf(event));
        if (const qsizetype more = account.done().size() - mostDoneShown; more > 0)
            done += tag("div", Tr::tr("and %Ln more", nullptr, more), "muted");
        if (done.isEmpty())
            done = Tr::tr("No action or note was recorded.");
        Html cause;
        for (const Phrase& sentence : account.cause())
            cause += tag("div", sentence);
        const Incident& incident = account.incident();
        Html left = tag("strong", Phrase::join(account.left(), " "));
        // While it goes on, its findings know the evidence and what helps.
        QList<Finding> open =
            incident.ended ? QList<Finding>() : partNamed(account.source()).taken->assessment->rootCauses();
        open.removeIf([keys = incident.findings()](const Finding& each) { return !keys.contains(each.key()); });
        for (const Finding& finding : open.mid(0, mostFindingsShown)) {
            cause += tag("div", finding.evidence, "muted");
            if (!finding.advice.text.isEmpty())
                left += tag("div", Tr::tr("Remedy: %1").arg(finding.advice.text.text()));
        }
        const Html when = account.when(m_zone) + ". " + zoneText();
        return table({}, {},
                     {{Tr::tr("When"), when},
                      {Tr::tr("Toll"), tollAndScope(account)},
                      {Tr::tr("Cause"), cause},
                      {Tr::tr("What was done"), done},
                      {Tr::tr("What is left"), left}},
                     "facts");
    }

    Html orderOfEvents(const IncidentAccount& account) const
    {
        // The incident's own course always shows, and of the other events as many as there is room for.
        auto room =
            mostEventsShown - std::ranges::count(account.events(), SourceEvent::Kind::Course, &SourceEvent::kind);
        Rows shown;
        Rows all;
        for (const SourceEvent& event : account.events()) {
            all << QList<Html>{account.timeOf(event.at, m_zone), sentenceOf(event)};
            if (event.kind == SourceEvent::Kind::Course || room-- > 0)
                shown << all.last();
        }
        return table(Tr::tr("Order of events"), {}, shown, "events") +
               (all.size() > shown.size()
                    ? html::folded(Tr::tr("All %Ln events", nullptr, all.size()), table({}, {}, all, "events"))
                    : Html());
    }

    Html told(const IncidentAccount& account, const char* heading, const Html& afterFacts = {}) const
    {
        const Incident& incident = account.incident();
        const SnapshotPart& part = partNamed(account.source());
        const Html state = incident.ended ? html::marked(Severity::Fine, Tr::tr("Ended"))
                                          : html::marked(incident.severity, Tr::tr("Ongoing"));
        const Duration margin = std::max<Duration>(10min, incident.range().length());
        const TimeRange around{incident.began - margin,
                               std::min(incident.range().to + margin, part.taken->assessment->now())};
        return tag("p", state + QString(" · " + Tr::tr("Incident in %1").arg(nameOf(part))), "muted kicker") +
               tag(heading, incident.title) + tiles(incident) + facts(account) + afterFacts +
               chartCard(part, incident.chart, around, {incident.range(), account.events()}) + causes(incident) +
               orderOfEvents(account) + tag("p", account.howItWasSeen(), "muted");
    }

    Html listOf(QList<IncidentAccount> listed, const QString& heading) const
    {
        std::ranges::stable_sort(listed, {}, [](const IncidentAccount& each) { return each.incident().began; });
        Rows rows;
        for (const IncidentAccount& each : std::as_const(listed)) {
            const Incident& incident = each.incident();
            const Phrase title =
                m_parts.size() > 1 ? Phrase::join({each.source(), incident.title}, ": ") : incident.title;
            rows << QList<Html>{
                each.when(m_zone), title, countText(incident.jobsLate),
                countText(incident.jobsFailed.transform([](const FailedJobs& jobs) { return jobs.all; })),
                countText(incident.jobsFailed.transform([](const FailedJobs& jobs) { return jobs.stillFailed; }))};
        }
        return table(
            heading,
            {Tr::tr("When"), Tr::tr("What happened"), Tr::tr("Late"), Tr::tr("Failed"), Tr::tr("Still failed")}, rows,
            "causes");
    }

    Html severalIncidents() const
    {
        QString about = rangeText();
        if (m_accounts.size() > mostIncidentsListed)
            about += ' ' + Tr::tr("The %L1 largest are listed.").arg(mostIncidentsListed);
        Html all = tag("h1", Tr::tr("%Ln incidents", nullptr, m_accounts.size())) + tag("p", about, "muted") + note() +
                   listOf(m_accounts.mid(0, mostIncidentsListed), {}) + tag("section", told(m_accounts.first(), "h2")) +
                   tag("h3", Tr::tr("The other incidents"), "screen");
        for (const IncidentAccount& each : m_accounts.mid(1, mostIncidentsTold - 1))
            all += html::folded(each.when(m_zone) + " · " + each.incident().title.text(), told(each, "h2"));
        return all;
    }

    Html withoutIncident() const
    {
        Html all = tag("h1", title()) + tag("p", rangeText(), "muted") + note();
        for (const auto& part : m_parts) {
            const ReportDetail detail(*part, m_zone);
            const TimeRange range = part->header.range;
            const Html findings = detail.findings();
            const Html actions = detail.actions();
            QList<IncidentAccount> before;
            for (const Incident& each : part->incidents({allTime.from, range.from}).mid(0, mostIncidentsListed))
                before << IncidentAccount(part->name, each, {}, {});
            const QString calm = part->holdsIncidents
                                     ? Tr::tr("No incident was found in this time, and nothing was wrong at its end.")
                                     : Tr::tr("Nothing was wrong when the snapshot was taken.");
            all += tag("h2", nameOf(*part)) +
                   (findings.isEmpty() ? html::card(html::marked(Severity::Fine, calm)) : findings) +
                   listOf(before, Tr::tr("Earlier incidents")) +
                   chartCard(*part, {}, {range.from, std::min(range.to, part->taken->assessment->now())},
                             {{}, part->events(range)}) +
                   (actions.isEmpty() ? Html() : tag("h3", Tr::tr("Actions taken")) + actions);
        }
        return all;
    }

    Html detailOf(const SnapshotPart& part) const
    {
        const ReportDetail detail(part, m_zone);
        const QString taken = detail.timeText(part.taken->assessment->now());
        const bool toldAlready = m_accounts.isEmpty();
        return tag("h3", Tr::tr("Detail of %1").arg(part.name), "screen") +
               html::folded(Tr::tr("Findings at %1").arg(taken), toldAlready ? Html() : detail.findings()) +
               html::folded(Tr::tr("Failed jobs by error, at %1").arg(taken), detail.failureGroups()) +
               html::folded(Tr::tr("Actions taken"), toldAlready ? Html() : detail.actions()) +
               html::folded(Tr::tr("Queues, tasks and workers at %1").arg(taken), detail.state()) +
               html::folded(Tr::tr("Timeline"), detail.history()) +
               html::folded(Tr::tr("Counts, clocks and settings"), detail.circumstances());
    }

    QTimeZone m_zone;
    Snapshot m_parts;
    /// The worst first.
    QList<IncidentAccount> m_accounts;
};

} // namespace

QList<IncidentAccount> accountsOf(const SnapshotPart& part)
{
    const SnapshotHeader& header = part.header;
    QList<IncidentAccount> accounts;
    for (const Incident& each : part.incidents(header.incident.isEmpty() ? header.range : allTime)) {
        if (header.incident.isEmpty() || each.id == header.incident)
            accounts << IncidentAccount(part.name, each, part.events(eventRangeOf(each)), part.allReceipts);
    }
    std::ranges::stable_sort(accounts, {}, rankOf);
    return accounts;
}

std::shared_ptr<const SnapshotPart> aboutIncident(const Snapshot& snapshot, const QString& id)
{
    const auto found = std::ranges::find_if(snapshot, [&](const auto& part) { return part->incident(id).has_value(); });
    if (found == snapshot.end())
        throw Error(ErrorKind::NotFound,
                    Tr::tr("No incident has the id \"%1\"; the incidents command lists them").arg(id));
    auto part = std::make_shared<SnapshotPart>(**found);
    part->header.incident = id;
    return part;
}

QString htmlReport(const Snapshot& snapshot, const QTimeZone& zone)
{
    const Report report(snapshot, zone);
    const Html head =
        Html::trusted(
            "<meta charset='utf-8'>\n<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
            "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">\n") +
        tag("title", report.title()) + tag("style", Html::trusted(styleSheet()));
    return "<!doctype html>\n" + tag("html", tag("head", head) + tag("body", report.body())).markup;
}

} // namespace qs
