#include "model/runtime/workers/write_breaks.h"

namespace qs::runtime {
namespace {

constexpr Duration breakEvery = 100ms;
constexpr Duration breakLength = 26ms;
/// With less than this in a period, all eight tries fail less than once in ten thousand times.
constexpr Duration busyEnoughForABreak = 30ms;

} // namespace

void WriteBreaks::noteWrite(Duration began, Duration ended)
{
    if (const Duration::rep period = ended / breakEvery; period != m_period) {
        m_busyBefore = period == m_period + 1 ? m_busy : 0s;
        m_busy = 0s;
        m_period = period;
    }
    m_lastLength = ended - began;
    m_busy += m_lastLength;
}

Duration WriteBreaks::waitAt(Duration now) const
{
    const Duration left = breakEvery - (now % breakEvery);
    // The next write is likely to take as long as the last, and should end before the break.
    const bool due = left <= breakLength + std::min(m_lastLength, breakEvery / 2);
    return due && now / breakEvery == m_period && std::max(m_busy, m_busyBefore) >= busyEnoughForABreak ? left : 0s;
}

} // namespace qs::runtime
