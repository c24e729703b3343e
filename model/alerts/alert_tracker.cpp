#include "model/alerts/alert_tracker.h"
#include "model/domain/core/tr.h"

namespace qs {

namespace {

/// A finding's incident is known a moment after its poll. One that takes longer is not waited for.
constexpr Duration incidentTakes = 2s;
/// A finding that returns within this time is the same fault.
constexpr Duration sameFault = 1h;
/// An end is told only after so many times the wait for an alert, so that a fault which comes and goes is one alert.
constexpr int holdForAnIncident = 5;
constexpr int holdOnceBack = 30;
constexpr Duration longestHold = 30min;
constexpr qsizetype mostCausesTold = 10;
constexpr qsizetype longestCause = 300;

SecretFilter filterOf(const SourceReading& reading)
{
    return SecretFilter(reading.config.address.password);
}

bool isAnError(const IncidentCause& cause)
{
    return cause.kind == errorCause;
}

const Incident* incidentNamed(const QString& id, const SourceReading& reading)
{
    const auto found = std::ranges::find(reading.incidents, id, &Incident::id);
    return found == reading.incidents.end() ? nullptr : &*found;
}

/// One that has ended is not that of a finding which holds now.
const Incident* ongoingIncidentOf(const Finding& finding, const SourceReading& reading)
{
    const auto found = std::ranges::find_if(reading.incidents, [&](const Incident& each) {
        return !each.ended && each.findings().contains(finding.key());
    });
    return found == reading.incidents.end() ? nullptr : &*found;
}

/// Whether the finding belongs in an alert that does not tell of it yet.
bool belongsIn(const Alert& alert, const FindingTracker::Present& present, const SourceReading& reading)
{
    const Incident* incident = ongoingIncidentOf(present.finding, reading);
    if (alert.findingKey() == present.key || (incident != nullptr && incident->id == alert.incident))
        return true;
    if (reading.glance.trouble)
        return false;
    return std::ranges::any_of(reading.glance.assessment->findings, [&](const Finding& told) {
        const bool related = told.cause == present.finding.key() ||
                             (incident != nullptr && incident == ongoingIncidentOf(told, reading));
        return related && alert.findings.contains(Alert::keyOf(told, filterOf(reading)));
    });
}

/// A finding about several tasks or queues turns into one about the last of them as they recover, which is no news.
bool isPartOfOneIn(const QStringList& told, const QString& key)
{
    const QString kind = key.section('/', 0, 0);
    return told.contains(kind + '/') || told.contains(kind + "/*");
}

/// Its fault ended and another began while nobody watched.
bool isSuperseded(const Alert& alert, const QList<FindingTracker::Present>& present, const SourceReading& reading)
{
    const Incident* own = incidentNamed(alert.incident, reading);
    if (alert.incident.isEmpty() || (own != nullptr && !own->ended))
        return false;
    return std::ranges::any_of(present, [&](const FindingTracker::Present& each) {
        const Incident* other = alert.findings.contains(each.key) ? ongoingIncidentOf(each.finding, reading) : nullptr;
        return other != nullptr && other->began > alert.at;
    });
}

Phrase causeText(const IncidentCause& cause)
{
    if (!isAnError(cause))
        return cause.title;
    const Phrase unnamed = cause.title == cause.title.withoutQuotedErrors() ? cause.title : Tr::phrase("An error");
    const Phrase what = cause.errorClass.isEmpty() ? unnamed : Phrase(cause.errorClass);
    Phrase where = cause.tasks.isEmpty() ? what : Tr::phrase("%1 (%2)").arg(what, listSome(cause.tasks));
    if (!cause.jobs)
        return where;
    const Phrase counts = Tr::phrase("%1: %L2 failed, %L3 recovered, %L4 still failed")
                              .arg(where, cause.jobs->all, cause.jobs->recovered, cause.jobs->stillFailed);
    return cause.jobs->retrying > 0 ? Tr::phrase("%1, %L2 being tried again").arg(counts, cause.jobs->retrying)
                                    : counts;
}

void describe(Alert& alert, const Incident& incident, const SecretFilter& filter)
{
    alert.incident = incident.id;
    alert.since = std::min(alert.since, incident.began);
    alert.toll = filter.sentence(tollOf(incident));
    alert.errors = std::max<qsizetype>(alert.errors, std::ranges::count_if(incident.causes, isAnError));
    alert.causes.clear();
    for (const IncidentCause& cause : incident.causes.mid(0, mostCausesTold))
        alert.causes << filter.sentence(causeText(cause)).left(longestCause);
}

Alert resolvedAt(Alert alert, std::optional<Instant> lastSeen, const SourceReading& reading)
{
    const Incident* incident = incidentNamed(alert.incident, reading);
    if (incident != nullptr)
        describe(alert, *incident, filterOf(reading));
    alert.resolved = true;
    alert.at = reading.now;
    if (const auto end = incident != nullptr && incident->ended ? incident->ended : lastSeen)
        alert.ended = std::max(alert.since, *end);
    return alert;
}

} // namespace

bool AlertTracker::isRipe(const Present& present, const SourceReading& reading) const
{
    return present.lasted >= m_alertAfter &&
           (present.lasted >= incidentTakes || FindingTracker::isAboutTheReading(present.key) ||
            ongoingIncidentOf(present.finding, reading) != nullptr);
}

std::optional<Alert> AlertTracker::endOf(const Alert& alert, const SourceReading& reading)
{
    Duration absence = Duration::max();
    for (const QString& key : alert.findings)
        absence = std::min(absence, m_findings.absenceOf(key, alert.measured));
    if (absence < endsAfter()) {
        if (m_cameBack.contains(alert.id()) || m_resolved.contains(alert.id()))
            m_cameBack.insert(alert.id(), true);
        return {};
    }
    const bool sawItEnd =
        std::ranges::any_of(alert.findings, [this](const QString& key) { return m_findings.sawItLast(key); });
    const bool cameBack = m_cameBack[alert.id()];
    const Incident* incident = incidentNamed(alert.incident, reading);
    const int hold = cameBack ? holdOnceBack : incident != nullptr ? holdForAnIncident : 0;
    // One that ended while nobody watched has waited long enough.
    const bool longOver = !sawItEnd && incident != nullptr && incident->ended;
    if (absence < std::min(hold * m_alertAfter, longestHold) && !longOver)
        return {};
    return resolvedAt(alert, sawItEnd ? std::optional(reading.now - absence) : std::nullopt, reading);
}

Alert AlertTracker::begin(const Present& present, const QList<Alert>& firing, const SourceReading& reading) const
{
    Alert alert = Alert::of(present.finding, reading.config.name, {}, reading.now, filterOf(reading));
    const Incident* incident = ongoingIncidentOf(present.finding, reading);
    for (const Alert& earlier : m_resolved) {
        // An incident that returns has the alert that it had.
        if (incident != nullptr && earlier.incident == incident->id &&
            std::ranges::count(firing, earlier.id(), &Alert::id) == 0)
            std::tie(alert.kind, alert.subject, alert.updates) =
                std::tuple(earlier.kind, earlier.subject, earlier.updates + 1);
    }
    return alert;
}

AlertTracker::Verdict AlertTracker::follow(const Alert& former, bool isNew, const QList<Present>& own,
                                           const SourceReading& reading) const
{
    Alert known = former;
    known.findings.removeIf([&](const QString& key) { return m_findings.absenceOf(key, false) > sameFault; });
    const Incident* incident = nullptr;
    bool gainsAFinding = false;
    for (const Present& each : own) {
        incident = incident != nullptr ? incident : ongoingIncidentOf(each.finding, reading);
        known.measured |= each.finding.measured;
        if (!known.findings.contains(each.key)) {
            gainsAFinding |= !isPartOfOneIn(known.findings, each.key);
            known.findings << each.key;
        }
    }
    known.incident = incident != nullptr ? incident->id : known.incident;
    // Errors can trickle in for hours, so the gap between such updates grows.
    const bool gainsAnError = incident != nullptr &&
                              std::ranges::count_if(incident->causes, isAnError) > known.errors &&
                              reading.now - known.at >= m_alertAfter * (1 << std::min(known.updates, 5));
    const Finding& worst = own.first().finding;
    if (!isNew && !gainsAFinding && !gainsAnError && worst.severity >= known.severity)
        return {known};

    const SecretFilter filter = filterOf(reading);
    Alert alert = Alert::of(worst, reading.config.name, reading.config.inCommands(), reading.now, filter);
    alert.kind = known.kind;
    alert.subject = known.subject;
    alert.severity = std::min(alert.severity, known.severity);
    alert.since = std::min(alert.since, known.since);
    alert.snapshot = known.snapshot;
    alert.measured = known.measured;
    alert.findings = known.findings;
    alert.incident = known.incident;
    alert.errors = known.errors;
    alert.updates = known.updates + (isNew ? 0 : 1);
    if (incident != nullptr)
        describe(alert, *incident, filter);
    for (const Present& each : own) {
        alert.since = std::min(alert.since, each.finding.since.value_or(reading.now - each.lasted));
        const QString title = filter.sentence(each.finding.title).left(longestCause);
        if (&each != &own.first() && !alert.causes.contains(title) && alert.causes.size() < 2 * mostCausesTold)
            alert.causes << title;
    }
    return {alert, true};
}

AlertTracker::Verdicts AlertTracker::review(const SourceReading& reading, QList<Alert> firing,
                                            const QList<Silence>& silences)
{
    QStringList told;
    for (const Alert& alert : std::as_const(firing))
        told << alert.findings;
    QList<Present> loud = m_findings.review(reading.glance, told, reading.polledAt, filterOf(reading));
    m_resolved.removeIf([&](QHash<QString, Alert>::iterator each) { return reading.now - each->at > sameFault; });

    Verdicts verdicts;
    firing.removeIf([&](const Alert& alert) {
        const auto end = isSuperseded(alert, loud, reading) ? resolvedAt(alert, {}, reading) : endOf(alert, reading);
        if (end) {
            verdicts.resolved << *end;
            m_resolved.insert(alert.id(), *end);
            m_cameBack.remove(alert.id());
        }
        return end.has_value();
    });
    loud.removeIf([&](const Present& each) { return silenceOf(each.finding, silences, reading.now).has_value(); });

    const qsizetype formerCount = firing.size();
    // The findings of each alert, by its place.
    QMap<qsizetype, QList<Present>> ripe;
    QList<Present> young;
    for (const Present& each : std::as_const(loud)) {
        auto alert = std::ranges::find_if(firing, [&](const Alert& one) { return one.findings.contains(each.key); });
        const bool wasTold = alert != firing.end();
        if (!wasTold)
            alert = std::ranges::find_if(firing, [&](const Alert& one) { return belongsIn(one, each, reading); });
        const qsizetype place = alert - firing.begin();
        if (each.finding.severity == Severity::Critical &&
            (place >= formerCount || alert->severity != Severity::Critical))
            verdicts.newlyCritical << each.key;
        if (!wasTold && !isRipe(each, reading)) {
            young << each;
            continue;
        }
        if (place == firing.size())
            firing << begin(each, firing, reading);
        ripe[place] << each;
    }
    for (const qsizetype place : ripe.keys()) {
        QList<Present>& own = ripe[place];
        const bool isNew = place >= formerCount;
        const Verdict verdict = follow(firing[place], isNew, own, reading);
        // A finding that has not lasted yet is told along with others, which saves an update a moment later.
        for (const Present& each : std::as_const(young)) {
            if (each.finding.severity >= own.first().finding.severity && belongsIn(firing[place], each, reading))
                own << each;
        }
        verdicts.firing << (verdict.news ? follow(firing[place], isNew, own, reading) : verdict);
    }
    return verdicts;
}

} // namespace qs
