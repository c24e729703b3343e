#include "model/snapshot/incident_account.h"

#include "model/domain/core/tr.h"
#include "model/guard/receipt_event.h"

#include <QLocale>

namespace qs {

namespace {

bool areAlike(const Receipt& one, const Receipt& other)
{
    return std::tie(one.action, one.reason, one.who) == std::tie(other.action, other.reason, other.who);
}

void addTo(Receipt& sum, const Receipt& more)
{
    for (const auto count :
         {&Receipt::planned, &Receipt::applied, &Receipt::skipped, &Receipt::unknown, &Receipt::undone}) {
        // A snapshot may hold any number.
        constexpr qint64 most = qint64{1} << 40;
        sum.*count = std::clamp<qint64>(sum.*count, 0, most) + std::clamp<qint64>(more.*count, 0, most);
    }
    sum.overrides << more.overrides;
    sum.overrides.removeDuplicates();
    if (more.status != ReceiptStatus::Done) {
        sum.status = more.status;
        sum.error = more.error;
    }
}

/// Each action joins the earlier one that is like it: any earlier one, or only the event just before it.
QList<SourceEvent> withActionsSummed(const QList<SourceEvent>& events, const QList<Receipt>& receipts, bool onlyRuns)
{
    QList<SourceEvent> told;
    QMap<qsizetype, Receipt> sums;
    for (const SourceEvent& event : events) {
        const auto receipt = std::ranges::find(receipts, event.about, &Receipt::id);
        if (event.kind != SourceEvent::Kind::Action || receipt == receipts.end()) {
            told << event;
            continue;
        }
        const auto sum = std::find_if(sums.lowerBound(onlyRuns ? told.size() - 1 : 0), sums.end(),
                                      [&](const Receipt& each) { return areAlike(each, *receipt); });
        if (sum == sums.end()) {
            sums.insert(told.size(), *receipt);
            told << event;
        } else {
            addTo(*sum, *receipt);
            told[sum.key()].text = eventOf(*sum).text;
        }
    }
    return told;
}

Phrase errorInBrief(const IncidentCause& cause)
{
    const Phrase name = cause.errorClass.isEmpty() ? Tr::phrase("an unnamed error") : cause.errorClass;
    const Phrase where = cause.tasks.isEmpty() ? name : Tr::phrase("%1 in %2").arg(name, listSome(cause.tasks));
    return Tr::phrase("%1 (%Ln {job|jobs})", nullptr, cause.jobs->all).arg(where);
}

QString dayText(const QDateTime& time)
{
    return QLocale().toString(time.date(), Tr::tr("ddd d MMM yyyy", "a date, in Qt's format"));
}

} // namespace

IncidentAccount::IncidentAccount(QString source, Incident incident, const QList<SourceEvent>& events,
                                 const QList<Receipt>& receipts)
    : m_source(std::move(source)), m_incident(std::move(incident))
{
    using enum SourceEvent::Kind;
    QList<SourceEvent> ordered = orderOfEvents(m_incident, events);
    m_events = withActionsSummed(ordered, receipts, true);
    // An incident begins with a whole step, so what set it off may lie just within it.
    const Instant afterItsStart = m_incident.began + std::min<Duration>(1min, m_incident.range().length() / 2);
    ordered.removeIf([&](const SourceEvent& each) {
        return each.kind == Course || each.kind == Alert ||
               each.at < (each.kind == Action ? m_incident.began : afterItsStart);
    });
    m_done = withActionsSummed(ordered, receipts, false);
}

QString IncidentAccount::when(const QTimeZone& zone) const
{
    const QString day = dayText(toDateTime(m_incident.began).toTimeZone(zone));
    const QString began = timeOf(m_incident.began, zone);
    if (!m_incident.ended)
        return Tr::tr("Since %1, %2, and still going on after %3").arg(day, began, lastedText(m_incident));
    return Tr::tr("%1, %2 to %3 (%4)").arg(day, began, timeOf(*m_incident.ended, zone), lastedText(m_incident));
}

QString IncidentAccount::timeOf(Instant instant, const QTimeZone& zone) const
{
    const QDateTime time = toDateTime(instant).toTimeZone(zone);
    const QString clock = time.toString(m_incident.range().length() < 5min ? "HH:mm:ss" : "HH:mm");
    return time.date() == toDateTime(m_incident.began).toTimeZone(zone).date()
               ? clock
               : QLocale().toString(time.date(), Tr::tr("d MMM", "a date, in Qt's format")) + ' ' + clock;
}

Phrase IncidentAccount::toll() const
{
    const Phrase known = tollOf(m_incident);
    return known.isEmpty() ? Tr::phrase("The rows do not tell how many jobs it concerned.") : known;
}

Phrases IncidentAccount::cause() const
{
    constexpr qsizetype mostTold = 3;
    Phrases errors;
    Phrases told;
    for (const IncidentCause& each : m_incident.causes) {
        if (each.kind == errorCause && each.jobs)
            errors << errorInBrief(each);
        else if (told.size() < mostTold)
            told << each.title + ".";
    }
    if (!errors.isEmpty())
        told << Tr::phrase("%Ln {error|errors}: %1.", nullptr, errors.size()).arg(listSome(errors));
    if (told.isEmpty())
        told << Tr::phrase("The rows do not show a cause.");
    Phrases before;
    for (const SourceEvent& event : m_events) {
        if ((event.kind == SourceEvent::Kind::Note || event.kind == SourceEvent::Kind::Workers) &&
            event.at <= m_incident.began + 1min && !m_done.contains(event))
            before << (event.kind == SourceEvent::Kind::Note ? Tr::phrase("“%1” was noted.").arg(event.text)
                                                             : event.text);
    }
    if (!before.isEmpty())
        told << Tr::phrase("Just before it: %1").arg(Phrase::join(before.last(std::min(before.size(), mostTold)), " "));
    return told;
}

Phrases IncidentAccount::left() const
{
    const FailedJobs jobs = m_incident.jobsFailed.value_or(FailedJobs());
    Phrases open;
    if (!m_incident.ended)
        open << Tr::phrase("It has not ended yet.");
    if (jobs.stillFailed > 0)
        open << Tr::phrase("%Ln {job still needs|jobs still need} a retry.", nullptr, jobs.stillFailed);
    if (jobs.retrying > 0)
        open << Tr::phrase("%Ln {job is|jobs are} being tried again.", nullptr, jobs.retrying);
    if (open.isEmpty())
        open << (m_incident.jobsFailed && m_incident.untold.isEmpty() ? Tr::phrase("Nothing. No job needs a retry.")
                                                                      : Tr::phrase("Nothing that the rows show."));
    return open;
}

Phrase IncidentAccount::howItWasSeen() const
{
    using enum Incident::Seen;
    const QMap<Incident::Seen, Phrase> ways{
        {Watched, Tr::phrase("It was watched as it happened.")},
        {PartlyWatched, Tr::phrase("Part of it was watched, and the rest was worked out afterwards from the rows.")},
        {WorkedOut, Tr::phrase("It was not watched, but worked out afterwards from the rows.")}};
    return Phrase::join(Phrases{ways.value(m_incident.seen)} + m_incident.untold, " ");
}

QList<Receipt> summedReceipts(QList<Receipt> receipts)
{
    std::ranges::stable_sort(receipts, {}, &Receipt::started);
    QList<Receipt> sums;
    for (const Receipt& receipt : std::as_const(receipts)) {
        const auto sum = std::ranges::find_if(sums, [&](const Receipt& each) { return areAlike(each, receipt); });
        if (sum == sums.end())
            sums << receipt;
        else
            addTo(*sum, receipt);
    }
    return sums;
}

QString lastedText(const Incident& incident)
{
    const Duration length = incident.range().length();
    const qint64 minutes = std::chrono::round<std::chrono::minutes>(length).count();
    const bool inMinutes = minutes < 60 && (minutes >= 5 || (minutes > 0 && length % 1min == 0s));
    return inMinutes ? Tr::tr("%1 min").arg(minutes) : formatSpan(length);
}

QString titleOf(const IncidentChart& chart)
{
    using enum Figure::Measure;
    const QMap<Figure::Measure, QString> titles{{Wait, Tr::tr("From due to done")},
                                                {Run, Tr::tr("Run time")},
                                                {Failed, Tr::tr("Failures a minute")},
                                                {Arrived, Tr::tr("Jobs in, a minute")},
                                                {Waiting, Tr::tr("Jobs waiting")}};
    const bool withDone =
        std::ranges::any_of(chart.points, [](const auto& each) { return each.donePerMinute.has_value(); });
    const QString title = withDone ? Tr::tr("Jobs a minute") : titles.value(chart.figure.measure);
    const QString scope = chart.figure.task.value_or(chart.figure.queue.value_or(QString()));
    return scope.isEmpty() ? title : title + " · " + scope;
}

bool isInSeconds(const IncidentChart& chart)
{
    return chart.figure.measure == Figure::Measure::Wait || chart.figure.measure == Figure::Measure::Run;
}

QString labelOnChartOf(const SourceEvent& event)
{
    if (event.kind == SourceEvent::Kind::Note)
        return event.text.text();
    if (event.kind == SourceEvent::Kind::Workers)
        return Tr::tr("Workers changed");
    return event.retried > 0 ? Tr::tr("Retry") : labelOf(event.kind);
}

} // namespace qs
