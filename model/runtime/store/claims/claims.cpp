#include "model/runtime/store/claims/claims.h"

#include "model/runtime/store/history.h"

namespace qs::runtime {
namespace {

using db::Sql;

constexpr Duration longestBackoff = 1h;

Sql heldBy(const std::string& worker)
{
    return " AND state = 'running' AND worker = " + sql(worker);
}

Duration backoffAfter(const Claim& claim)
{
    Duration wait = claim.backoff;
    for (int attempt = 1; attempt < claim.attempt && wait > 0s && wait < longestBackoff; ++attempt)
        wait *= 2;
    return std::min(wait, std::max(longestBackoff, claim.backoff));
}

Sql nextState(Txn& txn, const Claim& claim, Ending ending)
{
    const auto final = [&](const char* state) { return Sql("state = ") + state + ", finished = " + sql(txn.now()); };
    if (ending == Ending::Done)
        return final("'done'");
    if (ending == Ending::Cancelled)
        return final("'cancelled'");
    if (ending == Ending::HandedBack)
        return "state = 'ready', attempts = attempts - 1";
    if (claim.attempt > claim.retries)
        return final("'failed'");
    if (ending == Ending::Interrupted)
        return "state = 'ready'";
    return "state = 'waiting', due = " + sql(txn.now() + backoffAfter(claim));
}

QString outcomeId(Ending ending)
{
    return QStringList{"done", "failed", "timed-out", "cancelled", "interrupted", "interrupted"}.at(
        static_cast<int>(ending));
}

void finishOne(Txn& txn, const Completion& completion)
{
    const Claim& claim = *completion.claim;
    const Outcome& outcome = *completion.outcome;
    const Sql mine = " WHERE id = " + sql(claim.id) + heldBy(claim.worker);
    Ending ending = outcome.ending;
    if (ending != Ending::Done &&
        txn.run("SELECT cancel_requested FROM qs_jobs" + mine + txn.forUpdate()).scalar().toBool())
        ending = Ending::Cancelled;

    const Sql write = ending == Ending::Done && !claim.keep
                          ? Sql("DELETE FROM qs_jobs")
                          : "UPDATE qs_jobs SET " + nextState(txn, claim, ending) + ", code = " + sql(outcome.code) +
                                ", error = " + sqlOrNull(storableText(outcome.error)) +
                                ", output = " + sqlOrNull(storableText(outcome.output));
    if (txn.run(write + mine).affected == 0)
        return;
    if (ending == Ending::Interrupted || ending == Ending::HandedBack)
        txn.wakeWorkers();
    if (!claim.schedule.empty())
        record(txn, {text(claim.schedule), "procedure", claim.due, completion.began, completion.ended,
                     outcomeId(ending), text(outcome.error), text(claim.worker), claim.id});
}

} // namespace

Claim claimFrom(const db::Row& row, const std::string& worker, const RuntimeSettings& runtimeSettings)
{
    const Claim::Kind other = row[1].bytes == "http" ? Claim::Kind::Http : Claim::Kind::Program;
    return {
        .id = row[0].toInteger(),
        .worker = worker,
        .kind = row[1].bytes == "handler" ? Claim::Kind::Handler : other,
        .task = row[2].bytes.toStdString(),
        .attempt = static_cast<int>(row[3].toInteger()),
        .retries = row[4].isNull() ? runtimeSettings.retries : static_cast<int>(row[4].toInteger()),
        .backoff = Duration(row[5].toInteger()),
        .timeout = Duration(row[6].toInteger()),
        .keep = row[7].toBool(),
        .due = instantIn(row[8]),
        .schedule = row[9].bytes.toStdString(),
        .run = integerOf(row[10]),
        .priority = static_cast<int>(row[11].toInteger()),
        .queue = row[12].bytes.toStdString(),
        .hasLock = row[13].toBool(),
    };
}

QString storableText(const std::string& raw)
{
    return text(raw).replace(QChar::Null, QChar::ReplacementCharacter);
}

void promoteDueJobs(Txn& txn)
{
    const QList<qint64> due =
        firstColumn(txn.run("SELECT id FROM qs_jobs WHERE state = 'waiting' AND due <= " + sql(txn.now()) +
                            " ORDER BY due LIMIT 5000" + txn.skipLocked()));
    if (due.isEmpty())
        return;
    txn.run("UPDATE qs_jobs SET state = 'ready' WHERE id" + txn.among(due));
    txn.wakeWorkers();
}

void finishJobs(Txn& txn, const std::vector<Completion>& completions)
{
    // Plain successes are alike but for their ids, so each worker key's go in one statement.
    std::map<std::pair<std::string, bool>, QList<qint64>> plain;
    for (const Completion& each : completions) {
        if (each.outcome->ending == Ending::Done && each.outcome->output.empty() && each.claim->schedule.empty() &&
            each.claim->kind == Claim::Kind::Handler)
            plain[{each.claim->worker, each.claim->keep}] << each.claim->id;
        else
            finishOne(txn, each);
    }
    for (const auto& [key, ids] : plain) {
        const Sql write =
            key.second ? "UPDATE qs_jobs SET state = 'done', error = NULL, output = NULL, finished = " + sql(txn.now())
                       : "DELETE FROM qs_jobs";
        txn.run(write + " WHERE id" + txn.among(ids) + heldBy(key.first));
    }
}

void handBack(Txn& txn, const QString& worker, const QList<qint64>& ids)
{
    if (ids.isEmpty())
        return;
    const Sql mine = " WHERE id" + txn.among(ids) + heldBy(worker.toStdString());
    txn.run(
        "UPDATE qs_jobs SET attempts = attempts - 1, started = NULL, worker = NULL, state = CASE cancel_requested WHEN 0 THEN 'ready' ELSE 'cancelled' END,"
        " finished = CASE cancel_requested WHEN 0 THEN finished ELSE " +
        sql(txn.now()) + " END" + mine);
    txn.wakeWorkers();
}

QHash<qint64, bool> claimsOf(Txn& txn, const QString& worker)
{
    QHash<qint64, bool> claims;
    for (const db::Row& row :
         txn.run("SELECT id, cancel_requested FROM qs_jobs WHERE state = 'running' AND worker = " + sql(worker)).rows)
        claims.insert(row[0].toInteger(), row[1].toBool());
    return claims;
}

void rescueJobsOf(Txn& txn, const QString& worker, const RuntimeSettings& runtimeSettings, const QString& why)
{
    const Outcome interrupted{.ending = Ending::Interrupted, .error = why.toStdString()};
    for (const db::Row& row :
         txn.run(Sql("SELECT ") + claimColumns +
                 ", started FROM qs_jobs WHERE state = 'running' AND worker = " + sql(worker) + txn.skipLocked())
             .rows) {
        const Claim claim = claimFrom(row, worker.toStdString(), runtimeSettings);
        finishOne(txn, {&claim, &interrupted, instantOf(row.last()).value_or(txn.now()), txn.now()});
    }
}

} // namespace qs::runtime
