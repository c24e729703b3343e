#include "model/runtime/store/exchange.h"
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

Sql arrayOf(const QList<Sql>& elements, const char* type)
{
    return "CAST(ARRAY[" + Sql::join(elements, ", ") + "] AS " + type + "[])";
}

Sql textArray(const QStringList& texts)
{
    QList<Sql> elements;
    for (const QString& each : texts)
        elements << sql(each);
    return arrayOf(elements, "text");
}

Sql exchangeCall(const std::vector<Completion>& successes, const ClaimRequest& request, const Clock* clock)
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
    QList<Sql> lines;
    for (const Line& line : request.resumeAt.value_or(QList<Line>()))
        lines << "ROW" +
                     tuple({sql(line.queue), sql(line.needs), sql(line.priority), sql(line.due), sql(line.id), "0"});
    return "SELECT * FROM qs_exchange" +
           tuple({sql(request.worker), clock != nullptr ? sql(clock->now()) : "NULL", idArray(deleted), idArray(kept),
                  sql(compact(results).toStdString()), textArray(request.runnable.queues),
                  textArray(request.runnable.abilities()), sql(request.slotCount), sql(request.ahead),
                  sql(request.runtimeSettings.retries), sql(largestPayloadAhead(request)),
                  request.resumeAt ? arrayOf(lines, "qs_line") : "NULL"});
}

Claimed claimedIn(db::Rows answer, const ClaimRequest& request)
{
    constexpr int payloadColumn = 13;
    const auto span = [](const Value& value) {
        return value.isNull() ? std::nullopt : std::optional(Duration(value.toInteger()));
    };
    const db::Row last = answer.rows.takeLast();
    Claimed claimed{.againIn = span(last.at(payloadColumn + 2)), .searched = span(last.at(payloadColumn + 1))};
    const std::string worker = request.worker.toStdString();
    claimed.claims.reserve(answer.rows.size());
    for (const db::Row& row : std::as_const(answer.rows))
        claimed.claims.emplace_back(claimFrom(row, worker, request.runtimeSettings)).payload =
            row[payloadColumn].bytes.toStdString();
    std::ranges::sort(claimed.claims, {}, &Claim::place);
    if (std::ssize(claimed.claims) > request.slotCount)
        sortForStarting(claimed.claims);
    return claimed;
}

/// What SQLite has for a worker.
struct Offer {
    /// The oldest first.
    QList<Line> lines;
    QMap<QString, QueueControl> controls;
    std::optional<Duration> againIn;
};

Sql mayStartFrom(const Line& line)
{
    // Only the first in line may take a lock, so two workers never go for different jobs of one key.
    return " FROM qs_jobs WHERE " + line.condition() + " AND (lock_key IS NULL OR " + lockHolder + " IS NULL)";
}

Offer readOffer(Txn& txn, const RunnableTasks& runnable)
{
    // SQLite joins no more than 500 queries in one.
    constexpr qsizetype mostLines = 400;
    Offer offer{readLines(txn, runnable.queues)};
    if (!offer.lines.isEmpty())
        offer.controls = readQueueControls(txn, txn.now());
    const QStringList abilities = runnable.abilities();
    offer.lines.removeIf([&](const Line& line) {
        const QueueControl control = offer.controls.value(line.queue);
        if (!abilities.contains(line.needs) || control.paused)
            return true;
        if (control.limits.rate)
            offer.againIn = std::min(offer.againIn.value_or(Duration::max()),
                                     control.isAtRate() ? control.rateEasesAt - txn.now() : 5ms);
        return control.room() == 0 || txn.run("SELECT 1" + mayStartFrom(line) + " LIMIT 1").rows.isEmpty();
    });
    std::ranges::sort(offer.lines, {}, &Line::place);
    offer.lines = offer.lines.mid(0, mostLines);
    return offer;
}

Claimed claimOnSqlite(Txn& txn, const ClaimRequest& request)
{
    const int wanted = request.slotCount + request.ahead;
    if (wanted == 0 || txn.run("SELECT 1 FROM qs_workers WHERE worker = " + sql(request.worker)).rows.isEmpty())
        return {};
    const Offer offer = readOffer(txn, request.runnable);
    Claimed claimed{.againIn = offer.againIn};
    if (offer.lines.isEmpty())
        return claimed;
    QList<Sql> queries;
    for (const Line& line : offer.lines) {
        const Sql all = Sql("SELECT ") + claimColumns +
                        ", CASE WHEN length(payload) <= " + sql(largestPayloadAhead(request)) + " THEN payload END" +
                        mayStartFrom(line);
        queries << (offer.controls.contains(line.queue)
                        ? "SELECT * FROM (" + all + " ORDER BY priority, due, id LIMIT " +
                              sql(std::min<qint64>(request.slotCount, offer.controls[line.queue].room())) + ")"
                        : all);
    }
    const std::string worker = request.worker.toStdString();
    QMap<QString, qint64> startsByQueue;
    QList<qint64> ids;
    for (const db::Row& row :
         txn.run(Sql::join(queries, " UNION ALL ") + " ORDER BY priority, due, id LIMIT " + sql(wanted)).rows) {
        Claim claim = claimFrom(row, worker, request.runtimeSettings);
        ++claim.attempt;
        const bool large = row.last().isNull();
        const auto control =
            offer.controls.isEmpty() ? offer.controls.cend() : offer.controls.constFind(text(claim.queue));
        const bool limited = control != offer.controls.cend();
        if (ids.size() >= request.slotCount && (!claim.isSafeAhead() || large || limited))
            break;
        // Several lines may share one queue's room, which leaves a slot for another look.
        if (limited && startsByQueue.value(control.key()) == control->room()) {
            claimed.againIn = 0s;
            continue;
        }
        if (limited)
            ++startsByQueue[control.key()];
        claim.payload =
            (large ? txn.run("SELECT payload FROM qs_jobs WHERE id = " + sql(claim.id)).scalar() : row.last())
                .bytes.toStdString();
        ids << claim.id;
        claimed.claims.push_back(std::move(claim));
    }
    txn.run("UPDATE qs_jobs SET state = 'running', attempts = attempts + 1, worker = " + sql(request.worker) +
            ", started = " + sql(txn.now()) + " WHERE id" + txn.among(ids));
    for (const auto& [queue, starts] : startsByQueue.asKeyValueRange()) {
        if (const auto rate = offer.controls[queue].limits.rate)
            noteStarts(txn, queue, starts, rate->span);
    }
    return claimed;
}

} // namespace

Claimed claimJobs(Txn& txn, const ClaimRequest& request)
{
    return txn.isPostgres() ? claimedIn(txn.run(exchangeCall({}, request, txn.givenClock())), request)
                            : claimOnSqlite(txn, request);
}

bool isPlainSuccess(const Claim& claim, const Outcome& outcome)
{
    return outcome.ending == Ending::Done && claim.schedule.empty();
}

Claimed exchange(Store& store, const std::vector<Completion>& successes, const ClaimRequest& request)
{
    if (store.isPostgres())
        return claimedIn(store.runAlone(exchangeCall(successes, request, store.givenClock())), request);
    // An idle worker does not take SQLite's only write lock.
    if (successes.empty()) {
        if (const Offer offer = store.read([&](Txn& txn) { return readOffer(txn, request.runnable); });
            offer.lines.isEmpty())
            return {.againIn = offer.againIn};
    }
    return store.write([&](Txn& txn) {
        finishJobs(txn, successes);
        return claimOnSqlite(txn, request);
    });
}

void sortForStarting(std::vector<Claim>& claims)
{
    std::ranges::stable_partition(claims, std::not_fn(&Claim::isSafeAhead));
}

} // namespace qs::runtime
