#include "model/monitor/incident_keeper.h"

#include "model/domain/core/tr.h"
#include "model/domain/incidents/chart.h"
#include "model/domain/incidents/grouping.h"
#include "model/domain/incidents/restarts.h"
#include "model/guard/receipt_event.h"
#include "model/recording/local_recording_reader.h"

#include <QCryptographicHash>

namespace qs {

namespace {

/// A finding that was gone again sooner, and cost nothing, was no incident.
constexpr Duration briefestIncident = 1min;
/// Polls that are further apart than this are no unbroken watching.
constexpr Duration longestBreak = 5min;

incidents::TollRows readTollRows(RunHistory& rows, const TimeRange& range, const Assessment& latest)
{
    constexpr qint64 rowsPerPage = 50'000;

    incidents::TollRows found{.now = latest.now(), .keepsFinished = latest.observation.summary.jobs.keepsFinished};
    AttemptQuery query{.ended = {range.from, Instant::max()},
                       .madeBefore = range.to,
                       .openSince = Instant(),
                       .looksFurther = true,
                       .limit = rowsPerPage};
    while (true) {
        AttemptPage page = rows.attempts(query, latest.context());
        page.attempts.removeIf([&](const JobAttempt& each) { return earlier(each.created, each.firstDue) > range.to; });
        found.attempts << page.attempts;
        found.complete = found.complete && !page.partial;
        if (page.completeFrom <= range.from || found.attempts.size() >= Incident::mostJobs) {
            found.complete = found.complete && page.completeFrom <= range.from;
            found.hasSuccesses =
                page.earlierSuccesses || std::ranges::any_of(found.attempts, [&](const JobAttempt& each) {
                    return each.outcome == JobAttempt::Outcome::Done && each.ended <= range.to;
                });
            return found;
        }
        query.ended.to = page.completeFrom;
        query.openSince.reset();
    }
}

QSet<QString> tasksWithJobsDueBy(Instant instant, const Assessment& latest)
{
    QSet<QString> tasks;
    for (const TaskLoad& load : latest.observation.summary.jobs.loads) {
        if (load.oldestDue && *load.oldestDue <= instant)
            tasks << load.task;
    }
    for (const Job& job : latest.claims) {
        if (job.due.at && *job.due.at <= instant)
            tasks << job.task;
    }
    return tasks;
}

QList<TimeRange> livesOf(const QList<JobAttempt>& attempts, const TimeRange& range)
{
    QHash<QString, TimeRange> lives;
    for (const JobAttempt& each : attempts) {
        if (each.worker.isEmpty() || !each.began || each.began < range.from)
            continue;
        const TimeRange run{*each.began, each.ended.value_or(*each.began)};
        const TimeRange known = lives.value(each.worker, run);
        lives.insert(each.worker, {std::min(known.from, run.from), std::max(known.to, run.to)});
    }
    return lives.values();
}

/// Counting gets rarer as an incident ages, unless one of our actions may have changed its jobs.
bool isWorthCounting(const Incident& incident, Instant lastAction, Instant now, bool thorough)
{
    if (!incident.counted || !incidents::hasSettled(incident))
        return thorough || !incident.ended || incident.counted < now - (now - *incident.ended) / 10;
    const FailedJobs jobs = incident.jobsFailed.value_or(FailedJobs());
    const Instant lastChange = std::max(incident.range().to, lastAction);
    return jobs.stillFailed + jobs.retrying > 0 && (thorough || *incident.counted < now - (now - lastChange) / 10);
}

} // namespace

IncidentKeeper::IncidentKeeper(HistoryFiles historyFiles, db::Address address)
    : m_historyFiles(std::move(historyFiles)), m_address(std::move(address)), m_identity(m_address.identity())
{
}

bool IncidentKeeper::withStore(const std::function<void(IncidentStore&)>& work)
{
    if (m_historyFiles.recordingsPath.isEmpty())
        return false;
    const auto done = attempt([&] {
        if (!m_store)
            m_store.emplace(m_historyFiles.incidentsPath(), m_identity, db::Access::ReadWrite);
        work(*m_store);
    });
    if (!done) {
        m_problem = done.error().message();
        m_store.reset();
    }
    return done.has_value();
}

QList<Incident> IncidentKeeper::incidents(const TimeRange& range, IncidentStore::Detail detail)
{
    QList<Incident> found;
    withStore([&](IncidentStore& store) { found = store.incidents(range, detail); });
    for (const Incident& each : std::as_const(m_unsaved)) {
        found.removeIf([&](const Incident& stored) { return stored.id == each.id; });
        if (each.began <= range.to && each.ended.value_or(Instant::max()) >= range.from)
            found << each;
    }
    std::ranges::stable_sort(found, std::greater(), &Incident::began);
    return found;
}

QString IncidentKeeper::idFor(const Incident& incident, const QList<Incident>& others) const
{
    const QString stem = toDateTime(incident.began).toUTC().toString("yyyyMMdd-HHmm-") +
                         QCryptographicHash::hash(m_identity.toUtf8(), QCryptographicHash::Sha256).toHex().left(4);
    QString id = stem;
    for (int number = 2; std::ranges::count(others, id, &Incident::id) > 0; ++number)
        id = stem + '-' + QString::number(number);
    return id;
}

void IncidentKeeper::complete(Incident& incident)
{
    if (incident.id.isEmpty() || std::ranges::count(m_unsaved, incident.id, &Incident::id) > 0)
        return;
    withStore([&](IncidentStore& store) {
        Incident whole = store.incident(incident.id).value_or(incident);
        std::tie(whole.episodes, whole.seen) = std::tie(incident.episodes, incident.seen);
        incident = whole;
    });
}

void IncidentKeeper::update(Instant from, Instant now, const std::function<QList<qsizetype>(QList<Incident>&)>& change)
{
    /// Another program may save in between, and then it is done again on what that left.
    constexpr int mostTries = 3;

    for (int tries = 1; tries <= mostTries; ++tries) {
        qint64 revision = 0;
        withStore([&](IncidentStore& store) { revision = store.revision(); });
        QList<Incident> all = incidents({from, allTime.to}, IncidentStore::Detail::Brief);
        QList<Incident> unsaved = m_unsaved;
        QStringList withdrawn;
        for (const qsizetype place : change(all)) {
            Incident& each = all[place];
            each.id = each.id.isEmpty() ? idFor(each, all) : each.id;
            each.updated = std::max(each.updated, now);
            unsaved.removeIf([&](const Incident& other) { return other.id == each.id; });
            const bool trifling =
                each.ended && incidents::extentOf(each).length() < briefestIncident &&
                std::ranges::all_of(
                    each.episodes, [](const Episode& part) { return part.isWatched() && part.jobs.value_or(0) == 0; });
            if (trifling)
                withdrawn << each.id;
            else
                unsaved << each;
        }
        bool saved = unsaved.isEmpty() && withdrawn.isEmpty();
        const bool usable = saved || withStore([&](IncidentStore& store) {
                                saved = store.save(unsaved, withdrawn, revision, {.password = m_address.password});
                                m_problem.clear();
                            });
        if (saved || !usable || tries == mostTries) {
            m_unsaved = saved ? QList<Incident>() : unsaved;
            return;
        }
    }
}

void IncidentKeeper::followFindings(const Assessment& latest)
{
    const Instant now = latest.now();
    if (abs(now - std::exchange(m_lastFollowed, now)) > longestBreak)
        m_watchedSince = now;
    const QList<Episode> present = incidents::watchedEpisodes(latest);
    Instant from = now;
    for (const Episode& each : present)
        from = std::min(from, each.range.from);

    update(from - incidents::longestPause, now, [&](QList<Incident>& all) {
        const QList<Incident> before = all;
        incidents::followFindings(all, present, m_watchedSince.value_or(now), now);
        QList<qsizetype> changed;
        for (qsizetype place = 0; place < all.size(); ++place) {
            if (before.value(place).ended && std::ranges::all_of(all[place].episodes, &Episode::over))
                continue;
            complete(all[place]);
            incidents::summarise(all[place]);
            changed << place;
        }
        return changed;
    });
    noteRestarts(latest);
}

void IncidentKeeper::lookBack(const Assessment& latest, const flow::Flow& flow, const TimeRange& range,
                              const Rows& rows, Count when)
{
    const bool thorough = when != Count::IfDue;
    const Instant now = latest.now();
    noteActions();
    // In a zone that is only guessed, everything may be hours from where it belongs, and must not be stored there.
    if (latest.context().zoneAssumed && !m_historyFiles.recordingsPath.isEmpty())
        return;
    const Settings& settings = latest.context().settings;
    incidents::Allowances allowances = incidents::allowancesOf(flow, settings);
    QList<Episode> found =
        latest.traits().has(Content::Jobs) ? incidents::findEpisodes(flow, allowances) : QList<Episode>();
    allowances = found.isEmpty() ? allowances : incidents::allowancesOf(flow, settings, found);
    found.removeIf([&](const Episode& each) {
        return m_refuted.contains(each.range) || (when == Count::FailuresNow && !incidents::isFailing(each));
    });
    const Instant lastAction = m_actions.isEmpty() ? Instant() : m_actions.first().at;

    update(std::min(range.from, flow.known().extent().from), now, [&](QList<Incident>& all) {
        const QList<Incident> before = all;
        incidents::addEpisodes(all, found, m_watchedSince.value_or(now));
        QList<qsizetype> changed;
        for (qsizetype place = 0; place < all.size(); ++place) {
            Incident& each = all[place];
            const TimeRange extent = incidents::extentOf(each);
            const bool grew = extent != incidents::extentOf(before.value(place));
            if (flow::overlapOf(extent, range).length() < 0s ||
                !(grew || isWorthCounting(each, lastAction, now, thorough)))
                continue;
            complete(each);
            each.updated = now;
            incidents::summarise(each);
            if (recount(each, latest, flow, allowances, rows()))
                changed << place;
            else
                std::ranges::transform(each.episodes, std::back_inserter(m_refuted), &Episode::range);
        }
        return changed;
    });
}

bool IncidentKeeper::recount(Incident& incident, const Assessment& latest, const flow::Flow& flow,
                             const incidents::Allowances& allowances, RunHistory* rows)
{
    /// The jobs of a fault that has stood for longer are most of the table.
    constexpr Duration longestCounted = std::chrono::days(7);

    const bool settled = incidents::hasSettled(incident);
    if (const TimeRange range = incidents::tollRangeOf(incident); rows != nullptr && range.length() <= longestCounted) {
        incidents::TollRows found = readTollRows(*rows, range, latest);
        Instant lastRetry;
        for (const SourceEvent& action : std::as_const(m_actions)) {
            found.retried += action.at > incident.counted.value_or(Instant()) - 1min ? action.retried : 0;
            lastRetry = action.retried > 0 ? std::max(lastRetry, action.at) : lastRetry;
        }
        found.tasksNotCaughtUp = tasksWithJobsDueBy(lastRetry + 1min, latest);
        // The counts of waiting jobs may be from before that retry.
        if (latest.observation.summary.takenAt < lastRetry + 2s && lastRetry > incident.counted)
            found.tasksNotCaughtUp.unite({incident.tasks.begin(), incident.tasks.end()});
        incidents::countToll(incident, found, allowances);
        if (incident.id.isEmpty() && incidents::isRefuted(incident, found))
            return false;
        if (!settled)
            addEvents(incidents::findRestarts(livesOf(found.attempts, range), range.to + 1min));
    }
    incident.counted = latest.now();
    if (!settled)
        incidents::extendChart(incident, flow);
    return true;
}

void IncidentKeeper::noteRestarts(const Assessment& latest)
{
    if (latest.context().zoneAssumed || latest.traits().workers.areClients || latest.traits().workers.hiddenWhenIdle)
        return;
    for (const JudgedWorker& each : latest.workers) {
        const Instant last = each.isAlive() ? latest.now() : each.lastHeard.value_or(Instant());
        m_lives.insert(each.worker.key,
                       {each.worker.started.at.value_or(m_lives.value(each.worker.key, {last}).from), last});
    }
    m_lives.removeIf([&](QHash<QString, TimeRange>::iterator each) { return each->to < latest.now() - 1h; });
    if (const QList<SourceEvent> found = incidents::findRestarts(m_lives.values(), latest.now()); found != m_restarts)
        addEvents(m_restarts = found);
}

void IncidentKeeper::noteActions()
{
    QList<SourceEvent> actions;
    for (const Receipt& each :
         attempt([&] { return LocalRecordingReader(m_historyFiles, m_address).receipts(); }).value_or(QList<Receipt>()))
        actions << eventOf(each);
    QList<SourceEvent> news = actions;
    news.removeIf([&](const SourceEvent& each) { return m_actions.contains(each); });
    addEvents(news);
    m_actions = actions;
}

void IncidentKeeper::addEvents(const QList<SourceEvent>& events)
{
    if (!events.isEmpty() && withStore([&](IncidentStore& store) { store.add(events); }))
        m_newEvents = true;
}

} // namespace qs
