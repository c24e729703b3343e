#include "model/monitor/source_lane.h"

namespace qs {

SourceLane::SourceLane(SourceOpener opener) : m_lane([slot = m_slot] { slot->close(); })
{
    m_slot->opener = std::move(opener);
}

void SourceLane::cancel()
{
    const std::scoped_lock lock(m_slot->mutex);
    m_slot->cancelled = true;
    if (m_slot->source)
        m_slot->source->cancel();
}

Source& SourceLane::Slot::openAt(const db::Address& wanted)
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

void SourceLane::Slot::close()
{
    // Closing can block, so it happens after the lock is given up.
    std::unique_ptr<Source> closing;
    const std::scoped_lock lock(mutex);
    closing = std::move(source);
}

} // namespace qs
