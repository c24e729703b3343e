#pragma once

#include <stop_token>
#include <thread>
#include <vector>

namespace qs::cli {

/// SIGINT and SIGTERM; and SIGHUP, unless the program was started under nohup.
const std::vector<int>& endingSignals();

/// While it exists, those signals request a stop and do not end the program. Only one may exist at a time.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    std::jthread m_relay;
};

} // namespace qs::cli
