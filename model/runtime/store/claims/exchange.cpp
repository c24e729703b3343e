#include "model/runtime/store/claims/exchange.h"
#include "model/runtime/definition_json.h"
#include "model/runtime/store/queues.h"
#include "model/runtime/store/schema.h"
#include <QJsonArray>
#include <QJsonObject>

namespace qs::runtime {

namespace {

using db::Sql;

/// Bounds the memory that a batch of large payloads takes.
int largestPayloadAhead(const ClaimRequest& request)
{
    return (8 << 20) / std::max(request.ahead, 1);
}

Sql exchangeCall(const Pick& pick, const std::vector<Completion>& successes, const ClaimRequest& request,
                 const Clock* clock)
{
    QList<qint64> deleted;
    QList<qint64> kept;
    QJsonObject results;
    for (const auto& [claim, outcome, began, ended] : successes) {
        (claim->keep ? kept : deleted) << claim->id;
        if (claim->keep && (outcome->code || !outcome->output.empty()))
            results.insert(QString::number(claim->id),
                           QJsonArray{outcome->code ? QJsonValue(outcome->code.value_or(0)) : QJsonValue(),
                                      outcome->output.empty() ? QJsonValue() : storableText(outcome->output)});
    }
    Sql line = "NULL";
    if (const auto& one = pick.line)
        line =
            "CAST(ROW" +
            tuple({sql(one->queue), sql(one->needs), sql(one->from.priority), sql(one->from.due), sql(one->from.id)}) +
            " AS qs_line)";
    QList<Sql> limited;
    for (const QString& queue : pick.limits.keys())
        limited << sql(queue);
    return "SELECT * FROM qs_exchange" +
           tuple({sql(request.worker), clock != nullptr ? sql(clock->now()) : "NULL", idArray(deleted), idArray(kept),
                  sql(compact(results).toStdString()), sql(request.slotCount), sql(request.ahead),
                  sql(request.runtimeSettings.retries), sql(largestPayloadAhead(request)), line, idArray(pick.ids),
                  "CAST(ARRAY[" + Sql::join(limited, ", ") + "] AS text[])"});
}

std::vector<Claim> claimsIn(const db::Rows& answer, const ClaimRequest& request)
{
    const std::string worker = request.worker.toStdString();
    std::vector<Claim> claims;
    claims.reserve(answer.rows.size());
    for (const db::Row& row : answer.rows)
        claims.emplace_back(claimFrom(row, worker, request.runtimeSettings)).payload = row.last().bytes.toStdString();
    std::ranges::sort(claims, {}, &Claim::place);
    if (std::ssize(claims) > request.slotCount)
        sortForStarting(claims);
    return claims;
}

std::vector<Claim> claimOnSqlite(Txn& txn, const Pick& pick, const ClaimRequest& request)
{
    if (txn.run("SELECT 1 FROM qs_workers WHERE worker = " + sql(request.worker)).rows.isEmpty())
        return {};
    const std::string worker = request.worker.toStdString();
    std::vector<Claim> claims;
    QMap<QString, qint64> startsByQueue;
    QList<qint64> ids;
    for (const db::Row& row : txn.run(Sql("SELECT ") + claimColumns + ", CASE WHEN length(payload) <= " +
                                      sql(largestPayloadAhead(request)) + " THEN payload END FROM qs_jobs WHERE " +
                                      (pick.line ? isInLine(*pick.line) : "id" + txn.among(pick.ids)) +
                                      " ORDER BY priority, due, id LIMIT " + sql(request.slotCount + request.ahead))
                                  .rows) {
        Claim claim = claimFrom(row, worker, request.runtimeSettings);
        ++claim.attempt;
        const bool large = row.last().isNull();
        if (ids.size() >= request.slotCount && (!claim.isSafeAhead() || large))
            break;
        if (!pick.limits.isEmpty())
            ++startsByQueue[text(claim.queue)];
        claim.payload =
            (large ? txn.run("SELECT payload FROM qs_jobs WHERE id = " + sql(claim.id)).scalar() : row.last())
                .bytes.toStdString();
        ids << claim.id;
        claims.push_back(std::move(claim));
    }
    txn.run("UPDATE qs_jobs SET state = 'running', attempts = attempts + 1, worker = " + sql(request.worker) +
            ", started = " + sql(txn.now()) + " WHERE id" + txn.among(ids));
    for (const auto& [queue, starts] : startsByQueue.asKeyValueRange()) {
        if (const auto rate = pick.limits.value(queue).rate)
            noteStarts(txn, queue, starts, rate->span);
    }
    return claims;
}

Claimed noted(JobPicker& picker, const Pick& pick, std::vector<Claim> claims)
{
    const std::optional<Duration> againIn = picker.noteClaims(pick, std::ssize(claims));
    return {std::move(claims), againIn};
}

} // namespace

std::vector<Claim> claimPicked(Txn& txn, const Pick& pick, const ClaimRequest& request)
{
    if (pick.isEmpty())
        return {};
    return txn.isPostgres() ? claimsIn(txn.run(exchangeCall(pick, {}, request, txn.givenClock())), request)
                            : claimOnSqlite(txn, pick, request);
}

bool isPlainSuccess(const Claim& claim, const Outcome& outcome)
{
    return outcome.ending == Ending::Done && claim.schedule.empty();
}

bool freesOtherJobs(JobPicker& picker, const std::vector<Completion>& successes)
{
    return std::ranges::any_of(successes, [&](const Completion& each) {
        return each.claim->hasLock || picker.lines().isLimited(text(each.claim->queue));
    });
}

Claimed exchange(Store& store, JobPicker& picker, const std::vector<Completion>& successes, const ClaimRequest& request)
{
    // A pick must see what the successes free, and on SQLite must hold the write lock. Otherwise it needs no
    // transaction.
    const auto mayPickApart = [&] { return store.isPostgres() && !freesOtherJobs(picker, successes); };
    // Whatever takes long is read before any lock is taken, and an idle worker takes none.
    if (successes.empty() || picker.isBehind() || mayPickApart()) {
        const auto pickWith = [&](const Reader& reader) {
            return picker.pick(reader, request.slotCount, request.ahead);
        };
        const Pick pick = store.isPostgres() ? pickWith(Reader(store)) : store.read(pickWith);
        if (pick.isEmpty() && successes.empty())
            return {.againIn = pick.againIn};
        if (mayPickApart())
            return noted(picker, pick, exchangePicked(store, pick, successes, request));
    }
    return store.write([&](Txn& txn) {
        finishJobs(txn, successes);
        for (const Completion& each : successes)
            picker.lines().noteEnd(text(each.claim->queue));
        const Pick pick = picker.pick(txn, request.slotCount, request.ahead, true);
        return noted(picker, pick, claimPicked(txn, pick, request));
    });
}

std::vector<Claim> exchangePicked(Store& store, const Pick& pick, const std::vector<Completion>& successes,
                                  const ClaimRequest& request)
{
    return claimsIn(store.runAlone(exchangeCall(pick, successes, request, store.givenClock())), request);
}

void sortForStarting(std::vector<Claim>& claims)
{
    std::ranges::stable_partition(claims, std::not_fn(&Claim::isSafeAhead));
}

} // namespace qs::runtime
