#include "model/runtime/workers/capped_output.h"

#include "model/domain/core/tr.h"

namespace qs::runtime {
namespace {

constexpr std::size_t headSize = std::size_t{16} << 10;
constexpr std::size_t tailSize = std::size_t{48} << 10;

} // namespace

void CappedOutput::append(std::string_view more)
{
    m_total += more.size();
    const std::size_t room = std::min(headSize - m_head.size(), more.size());
    m_head += more.substr(0, room);
    m_tail += more.substr(room);
    if (m_tail.size() > 2 * tailSize)
        m_tail.erase(0, m_tail.size() - tailSize);
}

std::string CappedOutput::text() const
{
    if (m_total <= headSize + tailSize)
        return m_head + m_tail;
    const QString gap = Tr::tr("[%1 bytes left out]").arg(m_total - headSize - tailSize);
    return m_head + '\n' + gap.toStdString() + '\n' + m_tail.substr(m_tail.size() - tailSize);
}

} // namespace qs::runtime
