#pragma once

#include <string>

namespace qs::runtime {

/// The first 16 KiB and the last 48 KiB of any amount of output.
class CappedOutput {
public:
    void append(std::string_view more);
    /// Says how much was left out between the two.
    std::string text() const;

private:
    std::string m_head;
    std::string m_tail;
    std::size_t m_total = 0;
};

} // namespace qs::runtime
