#include "app/window/local_runtime.h"

#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include "model/workspace/care/care.h"
#include "model/workspace/log.h"

#include <QFileInfo>

namespace qs {

LocalRuntime::LocalRuntime(SavedWorkspace& workspace, QString path, bool startWorkers)
    : m_workspace(workspace), m_path(std::move(path)), m_wanted(startWorkers)
{
    prepare(false);
    if (startWorkers)
        runWorker();
}

LocalRuntime::~LocalRuntime()
{
    if (m_workerContext)
        m_workerContext->abort();
}

void LocalRuntime::prepare(bool showEvenIfRemoved)
{
    const auto setUp = [path = m_path] {
        const bool fresh = !QFileInfo::exists(path);
        db::createPrivateFile(path);
        runtime::Store({.address = {.database = path}}).setUp();
        return fresh;
    };
    m_executor.run(setUp, this, [this, showEvenIfRemoved](const Result<bool>& fresh) {
        if (!fresh) {
            emit m_workspace.problem(Tr::tr("The local runtime cannot be set up: %1").arg(fresh.error().message()));
            return;
        }
        // Scripts use its name, which therefore is not translated.
        if (*fresh || showEvenIfRemoved)
            m_workspace.saveUnlessKnown({.name = "Local runtime", .address = {.database = m_path}});
        if (*fresh)
            emit firstStart();
    });
}

RuntimeControl::State LocalRuntime::state() const
{
    if (!m_workerContext)
        return State::Stopped;
    return m_workerContext->draining ? State::Draining : State::Running;
}

void LocalRuntime::runWorker()
{
    runtime::WorkerSetup setup{.access = {.address = {.database = m_path}}, .log = log::warning};
    care::addHandlerTo(setup);
    m_workerContext = std::make_shared<runtime::WorkerContext>(setup);
    m_executor.run([workerContext = m_workerContext] { runtime::runWorker(*workerContext); }, this,
                   [this](const Result<void>& ended) {
                       m_workerContext.reset();
                       if (!ended)
                           emit m_workspace.problem(
                               Tr::tr("The local workers cannot run: %1").arg(ended.error().message()));
                       emit stateChanged();
                   });
    emit stateChanged();
}

void LocalRuntime::start()
{
    if (m_workerContext)
        return;
    m_wanted = true;
    prepare(true);
    runWorker();
}

void LocalRuntime::stop()
{
    m_wanted = false;
    drain();
}

void LocalRuntime::drain()
{
    if (!m_workerContext)
        return;
    m_workerContext->drain();
    emit stateChanged();
}

void LocalRuntime::allowCare(bool allowed)
{
    m_switchExecutor.run([allowed] { care::setAllowed(allowed); }, this,
                         [this, allowed](const Result<void>& switched) {
                             if (switched)
                                 emit careSwitched(allowed);
                             else
                                 emit m_workspace.problem(switched.error().message());
                         });
}

void LocalRuntime::startDrill()
{
    if (m_drill && m_drill->monitor() != nullptr)
        m_workspace.remove(m_drill->monitor());
    m_drill = std::make_unique<Drill>(m_workspace, [this](Monitor* monitor) { emit drillStarted(monitor); });
}

} // namespace qs
