#include "model/runtime/scheduler/reducers.h"

#include "model/domain/core/tr.h"
#include "model/runtime/scheduler/schedules.h"
#include "model/runtime/store/history.h"
#include "model/runtime/workers/context_backend.h"

#include <thread>

namespace qs::runtime {
namespace {

using db::Sql;

Sql runnable(const Handlers& handlers)
{
    QStringList names;
    for (const auto& handler : handlers)
        names << text(handler.first);
    const Sql known =
        names.isEmpty() ? Sql("handler IS NULL") : "(handler IS NULL OR handler IN " + Sql::list(names) + ")";
    // A schedule that has just become a reducer may still be running as a procedure.
    return " FROM qs_schedules WHERE wake IS NOT NULL AND lane = 'reducer' AND " + known +
           " AND NOT EXISTS (SELECT 1 FROM qs_jobs j WHERE j.schedule = qs_schedules.name AND j.schedule IS NOT NULL AND j.finished IS NULL)";
}

class ReducerBackend : public api::Context::Backend {
public:
    ReducerBackend(Txn& txn, const std::string& content, Duration budget)
        : Backend(content, 0, 1), m_txn(txn), m_deadline(Clock().steady() + budget)
    {
    }

    Duration left() const { return m_deadline - Clock().steady(); }
    bool stopRequested() override { return left() <= 0s; }

    bool sleepFor(Duration duration) override
    {
        std::this_thread::sleep_for(std::min(duration, left()));
        return !stopRequested();
    }

    void transact(const std::function<void(Txn&)>& work) override
    {
        // After an error SQLite may have rolled back by itself, and a further statement would commit alone.
        throwIfSpoiled();
        m_failure = attempt([&] {
            m_txn.raw().limitStatements(left());
            work(m_txn);
        });
        if (!m_failure)
            throw Error(m_failure.error());
    }

    void throwIfSpoiled()
    {
        if (!m_failure)
            throw Error(m_failure.error());
        if (stopRequested())
            throw Error(ErrorKind::Timeout, {});
    }

private:
    Txn& m_txn;
    Duration m_deadline;
    Result<void> m_failure;
};

void runBody(Txn& txn, const api::Reducer& reducer, const Handlers& handlers)
{
    const auto* handler = std::get_if<api::Handler>(&reducer.work);
    const std::string payload = handler != nullptr ? handler->payload : std::string();
    ReducerBackend backend(txn, payload, reducer.budget);
    api::Context context(backend);
    txn.raw().limitStatements(reducer.budget);
    const auto ran = callHandler([&] {
        if (handler != nullptr)
            handlers.at(handler->name)(context);
        else
            context.query(std::get<api::Sql>(reducer.work).statement);
    });
    backend.throwIfSpoiled();
    if (!ran)
        throw Error(ran.error());
    txn.raw().limitStatements(Store::patient.statement);
}

} // namespace

std::optional<Instant> nextReducerDue(Txn& txn, const Handlers& handlers)
{
    return instantOf(txn.run("SELECT wake" + runnable(handlers) + " ORDER BY wake LIMIT 1").scalar());
}

bool runNextReducer(Store& store, const Handlers& handlers, const QString& workerKey)
{
    std::optional<ScheduleRow> taken;
    std::optional<RunRecord> run;
    Duration budget{};
    Duration began{};
    const auto committed = attempt([&] {
        store.write([&](Txn& txn) {
            if (!txn.lock("qs_schedules", false))
                return;
            const db::Rows due =
                txn.run(Sql("SELECT ") + ScheduleRow::columns + runnable(handlers) + " AND wake <= " + sql(txn.now()) +
                        " ORDER BY wake, name LIMIT 1" + txn.skipLocked());
            if (due.rows.isEmpty())
                return;
            taken = ScheduleRow::from(due.rows[0]);
            // The advance comes first, so that a reducer which changes its own schedule has the last word.
            const auto tick = takeTick(txn, *taken);
            const auto* reducer = tick ? std::get_if<api::Reducer>(&tick->schedule.action) : nullptr;
            if (reducer == nullptr)
                return;
            run = RunRecord{.schedule = taken->name,
                            .kind = "reducer",
                            .due = tick->due,
                            .began = txn.now(),
                            .outcome = "done",
                            .worker = workerKey};
            budget = reducer->budget;
            began = Clock().steady();
            runBody(txn, *reducer, handlers);
            run->ended = run->began + (Clock().steady() - began);
            record(txn, *run);
        });
    });
    if (committed)
        return taken.has_value();

    const Duration took = Clock().steady() - began;
    const bool overBudget = took >= budget || committed.error().kind() == ErrorKind::Timeout;
    // A lost connection is no fault of the reducer's, and its tick is still due.
    if (!run || (!overBudget && committed.error().kind() == ErrorKind::ConnectionLost))
        throw Error(committed.error());
    run->ended = run->began + took;
    run->outcome = overBudget ? "timed-out" : "failed";
    run->detail = overBudget ? Tr::tr("Over its budget of %1, and rolled back").arg(formatDuration(budget))
                             : committed.error().message();
    store.write([&](Txn& txn) {
        // Meanwhile another worker may have run this tick, or our own commit may have gone through after all.
        if (findSchedule(txn, taken->name, txn.forUpdate()) != taken)
            return;
        txn.setNow(run->began);
        takeTick(txn, *taken);
        record(txn, *run);
    });
    return true;
}

} // namespace qs::runtime
