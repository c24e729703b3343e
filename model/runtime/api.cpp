#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include "model/runtime/workers/context_backend.h"
#include "model/runtime/workers/worker_context.h"

namespace queuescope {
namespace {

namespace rt = qs::runtime;
using rt::exposed;
using rt::text;
using rt::Txn;

rt::StoreAccess accessTo(const std::string& address, const Settings& settings)
{
    rt::StoreAccess access{.address = qs::db::Address::parse(text(address))};
    for (const auto& [key, value] : settings)
        access.overrides.set(text(key), text(value));
    return access;
}

} // namespace

struct Store::Private {
    rt::Store store;

    template <typename Work>
    auto write(Work&& work)
    {
        return exposed([&] { return store.write(std::forward<Work>(work)); });
    }
};

Store::Store(const std::string& address, const Settings& settings)
{
    exposed([&] {
        m_private = std::make_unique<Private>(rt::Store(accessTo(address, settings)));
        m_private->store.setUp();
    });
}

Store::~Store() = default;
Store::Store(Store&&) noexcept = default;
Store& Store::operator=(Store&&) noexcept = default;

std::int64_t Store::enqueue(const Job& job)
{
    return exposed([&] { return rt::enqueueAlone(m_private->store, job); });
}

std::vector<std::int64_t> Store::enqueueAll(const std::vector<Job>& jobs)
{
    constexpr std::size_t mostAtOnce = 1000;
    const QList<qint64> ids =
        jobs.size() <= mostAtOnce ? m_private->write([&](Txn& txn) { return rt::enqueue(txn, jobs); }) : exposed([&] {
            return rt::enqueueInBulk(m_private->store, [&](const rt::JobSink& take) { take(jobs); });
        });
    return {ids.begin(), ids.end()};
}

bool Store::cancel(std::int64_t jobId)
{
    return m_private->write([&](Txn& txn) { return rt::cancelJob(txn, jobId); });
}

std::optional<JobStatus> Store::status(std::int64_t jobId)
{
    return exposed([&] { return m_private->store.read([&](Txn& txn) { return rt::jobStatus(txn, jobId); }); });
}

void Store::saveSchedule(const Schedule& schedule)
{
    m_private->write([&](Txn& txn) { rt::saveSchedule(txn, schedule); });
}

void Store::removeSchedule(const std::string& name)
{
    m_private->write([&](Txn& txn) { rt::removeSchedule(txn, text(name)); });
}

void Store::setSchedulePaused(const std::string& name, bool paused)
{
    m_private->write([&](Txn& txn) { rt::setSchedulePaused(txn, text(name), paused); });
}

void Store::runSchedule(const std::string& name)
{
    m_private->write([&](Txn& txn) { rt::requestRun(txn, text(name)); });
}

void Store::startWorkflow(const std::string& id, const Workflow& workflow)
{
    m_private->write([&](Txn& txn) { rt::startWorkflow(txn, text(id), workflow); });
}

bool Store::closeWorkflow(const std::string& id)
{
    const QList<qint64> closed = m_private->write([&](Txn& txn) { return rt::closeWorkflow(txn, text(id)); });
    // Best effort: the retention removes whatever this leaves.
    std::ignore = qs::attempt([&] { rt::trimAfterClose(m_private->store, closed); });
    return !closed.isEmpty();
}

void Store::set(const std::string& key, const std::string& value)
{
    m_private->write([&](Txn& txn) { rt::storeSetting(txn, text(key), text(value)); });
}

std::vector<Row> Store::query(const std::string& statement, const Row& parameters)
{
    return m_private->write([&](Txn& txn) { return rt::runUserSql(txn, statement, parameters); });
}

struct Worker::Private {
    rt::WorkerSetup setup;
    std::mutex mutex;
    std::optional<rt::WorkerContext> workerContext;
    /// Asked for before the worker ran.
    bool stopped = false;

    void add(rt::Handlers& handlers, const std::string& name, Function function)
    {
        exposed([&] { rt::checkName(name, qs::Tr::tr("A handler's name")); });
        const std::scoped_lock lock(mutex);
        if (workerContext)
            throw Error(qs::Tr::tr("Register handlers before the worker runs").toStdString());
        handlers[name] = std::move(function);
    }

    void run(bool untilEmpty)
    {
        {
            const std::scoped_lock lock(mutex);
            if (workerContext)
                throw Error(qs::Tr::tr("A worker runs only once; make another").toStdString());
            if (stopped)
                return;
            workerContext.emplace(setup);
        }
        exposed([&] { workerContext->run(untilEmpty); });
    }

    void stop(void (rt::WorkerContext::*how)())
    {
        const std::scoped_lock lock(mutex);
        stopped = true;
        if (workerContext)
            ((*workerContext).*how)();
    }
};

Worker::Worker(const std::string& address, WorkerOptions options) : m_private(std::make_unique<Private>())
{
    rt::WorkerSetup& setup = m_private->setup;
    setup.access = exposed([&] { return accessTo(address, options.settings); });
    setup.host = text(options.host);
    for (const std::string& queue : options.queues)
        setup.queues << text(queue);
    if (options.log)
        setup.log = [log = std::move(options.log)](const QString& message) { log(message.toStdString()); };
}

Worker::~Worker() = default;

void Worker::handleJob(const std::string& name, Function function)
{
    m_private->add(m_private->setup.jobHandlers, name, std::move(function));
}

void Worker::handleReducer(const std::string& name, Function function)
{
    m_private->add(m_private->setup.reducerHandlers, name, std::move(function));
}

void Worker::run()
{
    m_private->run(false);
}

void Worker::runUntilEmpty()
{
    m_private->run(true);
}

void Worker::drain()
{
    m_private->stop(&rt::WorkerContext::drain);
}

void Worker::abort()
{
    m_private->stop(&rt::WorkerContext::abort);
}

} // namespace queuescope
