#include "model/workspace/care/care_worker.h"
#include "model/domain/core/clock.h"
#include "model/workspace/care/care.h"
#include "model/workspace/log.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"

namespace qs {

void CareWorker::setWanted(bool wanted)
{
    if (!wanted && m_context)
        m_context->abort();
    if (!wanted || m_context || Clock().steady() < m_notBefore)
        return;
    runtime::WorkerSetup setup{.access = {.address = {.database = paths::localRuntime()}}, .log = log::warning};
    care::addHandlerTo(setup);
    m_context = runtime::makeWorker(setup);
    const auto work = [context = m_context] {
        // The file of sources may have come from elsewhere, without its schedules.
        care::schedule(care::tasksOf(savedSources().all()));
        context->run(false);
    };
    m_executor.run(work, this, [this](const Result<void>& ended) {
        m_context.reset();
        if (ended)
            return;
        m_notBefore = Clock().steady() + 1min;
        emit failed(ended.error().message());
    });
}

} // namespace qs
