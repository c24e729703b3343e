#include "app/window/local_runtime.h"

#include "app/care.h"
#include "app/log.h"
#include "model/db/open_files.h"
#include "model/domain/tr.h"
#include "model/runtime/workers/run_worker.h"

#include <QFileInfo>

namespace qs {

LocalRuntime::LocalRuntime(Desk& desk, QString path, bool startWorkers)
    : m_desk(desk), m_path(std::move(path)), m_wanted(startWorkers)
{
    prepare(false);
    if (startWorkers)
        runWorker();
}

LocalRuntime::~LocalRuntime()
{
    if (m_crew)
        m_crew->abort();
}

void LocalRuntime::prepare(bool showEvenIfRemoved)
{
    const auto setUp = [path = m_path] {
        const bool fresh = !QFileInfo::exists(path);
        db::createPrivateFile(path);
        runtime::Store({.address = {.database = path}}).setUp();
        return fresh;
    };
    m_lane.run(setUp, this, [this, showEvenIfRemoved](const Result<bool>& fresh) {
        if (!fresh) {
            emit m_desk.problem(Tr::tr("The local runtime cannot be set up: %1").arg(fresh.error().message()));
            return;
        }
        // Scripts use its name, which therefore is not translated.
        if (*fresh || showEvenIfRemoved)
            m_desk.saveUnlessKnown({.name = "Local runtime", .address = {.database = m_path}});
        if (*fresh)
            emit firstStart();
    });
}

RuntimeControl::State LocalRuntime::state() const
{
    if (!m_crew)
        return State::Stopped;
    return m_crew->draining ? State::Draining : State::Running;
}

void LocalRuntime::runWorker()
{
    runtime::WorkerSetup setup{.access = {.address = {.database = m_path}}, .log = log::warning};
    care::equip(setup);
    m_crew = std::make_shared<runtime::Crew>(setup);
    m_lane.run([crew = m_crew] { runtime::runWorker(*crew); }, this,
               [this](const Result<void>& ended) {
                   m_crew.reset();
                   if (!ended)
                       emit m_desk.problem(Tr::tr("The local workers cannot run: %1").arg(ended.error().message()));
                   emit stateChanged();
               });
    emit stateChanged();
}

void LocalRuntime::start()
{
    if (m_crew)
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
    if (!m_crew)
        return;
    m_crew->drain();
    emit stateChanged();
}

void LocalRuntime::allowCare(bool allowed)
{
    m_switchLane.run([allowed] { care::setAllowed(allowed); }, this,
                     [this, allowed](const Result<void>& switched) {
                         if (switched)
                             emit careSwitched(allowed);
                         else
                             emit m_desk.problem(switched.error().message());
                     });
}

void LocalRuntime::startDrill()
{
    if (m_drill && m_drill->monitor() != nullptr)
        m_desk.remove(m_drill->monitor());
    m_drill = std::make_unique<Drill>(m_desk);
}

} // namespace qs
