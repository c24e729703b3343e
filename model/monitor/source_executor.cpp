#include "model/monitor/source_executor.h"

namespace qs {

SourceExecutor::SourceExecutor(SourceOpener opener) : m_executor([slot = m_slot] { slot->close(); })
{
    m_slot->opener = std::move(opener);
}

void SourceExecutor::cancel()
{
    const std::scoped_lock lock(m_slot->mutex);
    m_slot->cancelled = true;
    if (m_slot->source)
        m_slot->source->cancel();
}

Source& SourceExecutor::Slot::openAt(const db::Address& wanted)
{
    // The connection idles between uses, so it may have died unnoticed.
    if (cancelled.exchange(false) || (source && (address != wanted || !attempt([this] { source->serverState(); }))))
        close();
    if (!source) {
        auto opened = opener(wanted);
        address = wanted;
        const std::scoped_lock lock(mutex);
        source = std::move(opened);
    }
    return *source;
}

void SourceExecutor::Slot::close()
{
    // Closing can block, so it happens after the lock is given up.
    std::unique_ptr<Source> closing;
    const std::scoped_lock lock(mutex);
    closing = std::move(source);
}

} // namespace qs
