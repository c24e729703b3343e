#include "model/domain/core/clock.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/history.h"
#include "model/sources/profile/reading/queue_reader.h"
#include "model/sources/sql/job_listings.h"
#include "model/sources/sql/recent_work.h"
#include "model/sources/sql/several_tables.h"
#include <cmath>

namespace qs::profile {

using db::Sql;

namespace {

constexpr qint64 mostWorkers = 100'000;

QString limit(qint64 most)
{
    return " LIMIT " + QString::number(most);
}

} // namespace

QueueReader::QueueReader(db::Connection& connection, const Installation& installation, const ReadContext& context,
                         QueryObserver observer)
    : m_installation(installation), m_context(context), m_mapper(installation, context),
      m_observer(std::move(observer)),
      m_transaction(std::make_shared<db::Transaction>(connection, db::Access::ReadOnly))
{
    db::refuseHiddenRows(*m_transaction);
}

QueueReader::QueueReader(const QueueReader& whole, const Installation& part)
    : m_installation(part), m_context(whole.m_context), m_mapper(part, m_context), m_observer(whole.m_observer),
      m_transaction(whole.m_transaction)
{
}

QList<db::Row> QueueReader::run(const QString& purpose, const Sql& query)
{
    const Duration began = Clock().steady();
    QList<db::Row> rows = m_transaction->run(query).rows;
    if (m_observer)
        m_observer(purpose, Clock().steady() - began, rows.size());
    return rows;
}

ServerState QueueReader::serverState()
{
    ServerState state = db::readServerState(*m_transaction);
    std::optional<Duration> threshold = profile().staleThreshold;
    // The longest silence that any worker allows holds for all, so that no living worker looks stale.
    if (const Fragment allowed = profile().workers.value("silence_allowed")) {
        const QString query = "SELECT " + m_mapper.dialect().exact("MAX(" + m_mapper.value(allowed) + ')') +
                              m_mapper.from(profile().workers);
        if (const double seconds = run(Tr::tr("silence allowed"), query).value(0).value(0).bytes.toDouble();
            seconds > 0)
            threshold = std::max<Duration>(threshold.value_or(0s),
                                           std::chrono::seconds(std::llround(std::ceil(std::min(seconds, 1e8)))));
    }
    if (threshold)
        state.settings.set(setting::staleThreshold, formatDuration(*threshold));
    return state;
}

std::optional<Duration> QueueReader::longestRun(const QString& task)
{
    constexpr int sample = 200;
    std::optional<Duration> longest;
    for (const Job& job :
         listJobs(jobTables(), {.state = JobState::Done, .task = task, .page = {.limit = sample}}).items) {
        if (job.claimed.at && job.finished.at)
            longest = std::max(longest, std::optional(*job.finished.at - *job.claimed.at));
    }
    return longest;
}

Fleet QueueReader::fleet(LongestRuns& known, const std::optional<LikelyClaims>& likely)
{
    Fleet fleet;
    if (!profile().workers.isEmpty()) {
        for (const db::Row& row :
             run(Tr::tr("workers"), "SELECT " + m_mapper.workerColumns() + m_mapper.from(profile().workers) +
                                        " ORDER BY 1" + limit(mostWorkers + 1)))
            fleet.workers << m_mapper.worker(row);
    }
    // Were some left out, their jobs would look abandoned.
    if (fleet.workers.size() > mostWorkers)
        throw Error(ErrorKind::Unsupported,
                    Tr::tr("There are more than %L1 workers; narrow them with workers.where").arg(mostWorkers));
    readClaims(fleet, jobTable(), likely);

    QSet<QString> heard;
    for (const Worker& worker : fleet.workers) {
        if (worker.heartbeat.at >= m_context.now - m_context.settings.staleThreshold())
            heard << worker.key;
    }
    for (const Job& job : profile().silentWhileDraining ? fleet.claims : QList<Job>()) {
        if (heard.contains(job.workerKey))
            continue;
        if (!known.contains(job.task))
            known.insert(job.task, longestRun(job.task));
        if (const auto longest = known[job.task])
            fleet.longestRuns.insert(job.task, *longest);
    }
    return fleet;
}

Result<db::Rows> QueueReader::tryRun(const QString& purpose, const Sql& query)
{
    const Duration began = Clock().steady();
    auto rows = m_transaction->tryRun(query);
    if (m_observer && rows)
        m_observer(purpose, Clock().steady() - began, rows->rows.size());
    return rows;
}

QStringList QueueReader::nextUp()
{
    QStringList ids;
    const Fragment query = profile().jobs.value("next_up");
    for (const db::Row& row :
         query ? tryRun(Tr::tr("the jobs next in line"), "SELECT * FROM " + m_mapper.value(query) + " n" + limit(2000))
                     .value_or(db::Rows())
                     .rows
               : QList<db::Row>())
        ids << row[0].toString();
    return ids;
}

JobTable QueueReader::jobTable()
{
    const auto field = [this](const char* name) { return m_mapper.ofJob(name); };
    const auto inState = [this](JobState state) { return Sql(fromJobs() + m_mapper.inState(state)); };
    const QString order = field(profile().jobs.contains("order") ? "order" : "id");
    JobTable table{.dialect = m_mapper.dialect(),
                   .states = profile().states.keys(),
                   .id = field("id"),
                   .order = order,
                   .queue = field("group"),
                   .task = field("task"),
                   .reference = field("reference"),
                   .created = field("created"),
                   .due = JobTable::firstOf({field("due"), field("created")}),
                   .claimed = field("claimed"),
                   .finished = field("finished"),
                   .failed = JobTable::firstOf({field("failed"), field("finished"), field("claimed")}),
                   .expires = field("expires"),
                   .attempts = field("attempts"),
                   .error = field("error"),
                   .worker = field("worker"),
                   .lostAttempts = field("lost_attempts"),
                   .inState = inState,
                   .all = m_mapper.from(profile().jobs),
                   .hasId = [this](const QStringList& ids) { return m_mapper.hasId(ids); },
                   .time = [this](Instant instant) { return m_mapper.time(instant); },
                   .instantOf = [this](const Value& stored) { return m_mapper.stamp(stored).at; },
                   .run =
                       [this](const QString& purpose, const Sql& query, bool dispensable) {
                           return dispensable ? tryRun(purpose, query) : db::Rows{run(purpose, query)};
                       }};
    describeListings(table);
    describeAttempts(table);
    if (const Fragment recent = profile().jobs.value("recent"))
        table.touchedSince = [this, recent](Instant since) {
            return RowMapper(m_installation, m_context, since).value(recent);
        };
    if (const Fragment recent = profile().jobs.value("recent"); recent.text.contains("{until}", Qt::CaseInsensitive))
        table.doneBetween = [this, recent](Instant since, Instant until) {
            RowMapper mapper(m_installation, m_context, since);
            mapper.setUntil(until);
            return mapper.value(recent);
        };
    if (!profile().holds.isEmpty()) {
        table.pendingWithHolds = fromJobsWithHolds() + m_mapper.inState(JobState::Pending);
        table.isHeld = "CASE WHEN " + ofHold() + " IS NULL THEN 0 ELSE 1 END";
    }
    if (profile().states.contains(JobState::Done) && profile().jobs.contains("finished"))
        table.finishedSince = [this, inState](Instant since) {
            return inState(JobState::Done) + Sql(" AND " + endedSince(m_mapper.ofJob("finished"), since));
        };
    if (profile().states.contains(JobState::Failed) || profile().states.contains(JobState::Retrying))
        table.unsuccessfulSince = [this, field](Instant since) {
            const QString failing =
                '(' + m_mapper.inState(JobState::Failed) + " OR " + m_mapper.inState(JobState::Retrying) + ')';
            const QString ended = "COALESCE(" + field("finished") + ", " + field("claimed") + ')';
            return QList{Sql(fromJobs() + failing + " AND " + endedSince(ended, since))};
        };
    return table;
}

QList<JobTable> QueueReader::tablesOf(const std::vector<Installation>& parts)
{
    QList<JobTable> tables;
    for (const Installation& part : parts)
        tables << m_parts.emplace_back(*this, part).jobTable();
    return tables;
}

QList<JobTable> QueueReader::jobTables()
{
    return QList{jobTable()} + tablesOf(m_installation.parts);
}

QList<JobTable> QueueReader::archives()
{
    return tablesOf(m_installation.archives);
}

Summary QueueReader::summary()
{
    const QList<JobTable> tables = jobTables();
    Summary summary = readSummary(tables, m_context.now);
    if (summary.timers.pending.value > 0)
        summary.timers.soonest = listTimers(tables.first(), {.page = {.limit = TimerTotals::mostSoonest}}).items;
    summary.timers.next = summary.timers.soonest.value(0).due.at;
    if (summary.jobs.held > 0)
        summary.holds = holds();
    addSchedules(summary);
    addQueues(summary);
    addUpkeep(summary);
    return summary;
}

QString QueueReader::endedSince(const QString& time, Instant since) const
{
    const Fragment recent = profile().jobs.value("recent");
    return (recent ? RowMapper(m_installation, m_context, since).value(recent) + " AND " : QString()) + time +
           " >= " + m_mapper.time(since) + " ORDER BY " + time + " DESC";
}

} // namespace qs::profile
