#include "model/sources/sql/recent_work.h"
#include "model/domain/core/tr.h"

namespace qs {

namespace {

using db::Sql;

constexpr qint64 mostClaims = 20'000;

QList<Job> readJobs(const JobTable& table, const QString& purpose, const Sql& query, qint64 most)
{
    const db::Rows found = table.run(purpose, query + Sql(" LIMIT " + QString::number(most)), false).value();
    QList<Job> jobs;
    for (const db::Row& row : found.rows)
        jobs << table.jobOf(row);
    return jobs;
}

} // namespace

void readClaims(Fleet& fleet, const JobTable& table, const std::optional<LikelyClaims>& likely)
{
    Sql query = "SELECT " + table.columns + table.inState(JobState::Running);
    if (likely)
        query = table.claimsAmong ? table.claimsAmong(*likely) : query + " AND " + table.hasId(likely->ids);
    fleet.claims = readJobs(table, Tr::tr("claims"), query, mostClaims + 1);
    std::ranges::sort(fleet.claims, {}, [](const Job& job) { return std::pair(job.id.size(), job.id); });
    if (fleet.claims.size() > mostClaims)
        fleet.claimsGap = Tr::phrase("More than %L1 jobs are claimed; the rest are not read.").arg(mostClaims);
}

LikelyClaims likelyAfter(const Fleet& fleet, Instant now, QStringList next)
{
    for (const Job& job : fleet.claims)
        next << job.id;
    return {now, std::move(next)};
}

Activity readActivity(const QList<JobTable>& tables, Instant since, int most)
{
    Activity activity;
    const auto read = [&](const JobTable& table, const QString& purpose, const Sql& rows) {
        const QList<Job> jobs = readJobs(table, purpose, "SELECT " + table.columns + rows, most);
        if (jobs.size() == most)
            activity.completeSince =
                std::max({activity.completeSince, jobs.last().finished.at, jobs.last().claimed.at});
        activity.jobs << jobs;
    };
    for (const JobTable& table : tables) {
        if (table.claimed == "NULL")
            continue;
        if (table.finishedSince)
            read(table, Tr::tr("recent successes"), table.finishedSince(since));
        for (const Sql& rows : table.unsuccessfulSince ? table.unsuccessfulSince(since) : QList<Sql>())
            read(table, Tr::tr("recent failures"), rows);
    }
    return activity;
}

} // namespace qs
