#pragma once

#include "app/cli/framework/command.h"
#include "model/domain/core/error.h"
#include "model/sources/source_config.h"
#include <QEventLoop>
#include <stop_token>
#include <thread>
#include <vector>

namespace qs::cli {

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

// What record and watch share.

/// Those that SOURCE names, or else all that are saved, less snapshots. With their passwords.
QList<SourceConfig> sourcesToWatch(const Arguments& arguments);
void runUntilStopped(QEventLoop& loop, const Interruption& interruption, std::optional<Duration> length);
/// An executor that still waits on a frozen server must not run during static destruction.
void leaveIfAnExecutorHangs(const std::optional<Error>& failure);

/// SIGINT and SIGTERM; and SIGHUP, unless the program was started under nohup.
const std::vector<int>& endingSignals();

} // namespace qs::cli
