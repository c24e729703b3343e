#include "model/runtime/workers/execution.h"

#include "model/domain/core/tr.h"
#include "model/runtime/definition_json.h"
#include "model/runtime/workers/context_backend.h"
#include "model/runtime/workers/runners.h"

#include <thread>

namespace qs::runtime {
namespace {

class JobBackend : public api::Context::Backend {
public:
    JobBackend(Execution& execution, Store& store)
        : Backend(execution.claim.payload, execution.claim.id, execution.claim.attempt), m_execution(execution),
          m_store(store)
    {
    }

    bool stopRequested() override { return m_execution.shouldStop(); }

    bool sleepFor(Duration duration) override
    {
        const Clock clock;
        const Duration start = clock.steady();
        for (Duration left = duration; left > 0s; left = duration - (clock.steady() - start)) {
            if (stopRequested())
                return false;
            std::this_thread::sleep_for(std::min<Duration>(left, 20ms));
        }
        return true;
    }

    void transact(const std::function<void(Txn&)>& work) override { m_store.write(work); }

private:
    Execution& m_execution;
    Store& m_store;
};

std::pair<Ending, QString> endingFor(StopCause cause, Duration timeout)
{
    switch (cause) {
    case StopCause::TimedOut: return {Ending::TimedOut, Tr::tr("Timed out after %1").arg(formatDuration(timeout))};
    case StopCause::Cancelled: return {Ending::Cancelled, Tr::tr("Cancelled while running")};
    case StopCause::Quitting: return {Ending::HandedBack, Tr::tr("Its worker quit")};
    default: return {Ending::Interrupted, Tr::tr("Its worker was evicted, or lost touch with the store")};
    }
}

} // namespace

void Execution::requestStop(StopCause cause)
{
    StopCause none = StopCause::None;
    m_cause.compare_exchange_strong(none, cause);
}

bool Execution::shouldStop()
{
    if (claim.timeout > 0s && Clock().steady() - began >= claim.timeout)
        requestStop(StopCause::TimedOut);
    m_stopped = m_cause != StopCause::None;
    return m_stopped;
}

Outcome Execution::runHandler(const Handlers& handlers, Store& store)
{
    JobBackend backend(*this, store);
    api::Context context(backend);
    const auto ran = callHandler([&] { handlers.at(claim.task)(context); });
    CappedOutput error;
    error.append(ran ? "" : ran.error().what());
    return {ran ? Ending::Done : Ending::Failed, {}, error.text(), backend.output.text()};
}

void Execution::run(const WorkerSetup& setup, Store& store)
{
    began = Clock().steady();
    auto result = attempt([&]() -> Outcome {
        if (shouldStop())
            return {};
        const StopCheck stopCheck = [this] { return shouldStop(); };
        if (const NamedTask* task = setup.taskFor(claim))
            return runProgram(task->program, claim, stopCheck, claim.payload);
        if (claim.kind == Claim::Kind::Handler)
            return runHandler(setup.jobHandlers, store);
        // Whoever owns the store could have changed the function that chooses our jobs.
        if (setup.tasks)
            throw Error(ErrorKind::Refused, Tr::tr("This worker runs only the tasks in its own file"));
        const api::Job job = validated(jobFrom(QByteArray::fromStdString(claim.payload)));
        if (const auto* request = std::get_if<api::HttpRequest>(&job.work))
            return runRequest(*request, claim, stopCheck);
        return runProgram(std::get<api::Program>(job.work), claim, stopCheck);
    });
    outcome = result ? std::move(*result) : Outcome{.ending = Ending::Failed, .error = result.error().what()};
    if (m_stopped) {
        const auto [ending, why] = endingFor(m_cause, claim.timeout);
        outcome.ending = ending;
        outcome.error = why.toStdString();
    }
    ended = Clock().steady();
}

} // namespace qs::runtime
