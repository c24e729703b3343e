#pragma once

#include "model/runtime/store/txn.h"
#include "model/runtime/workers/capped_output.h"

/// What differs between a job's context and a reducer's.
class queuescope::Context::Backend {
public:
    Backend(const std::string& content, qint64 job, int number) : payload(content), jobId(job), attemptNumber(number) {}
    virtual ~Backend() = default;
    Q_DISABLE_COPY_MOVE(Backend)

    virtual bool stopRequested() = 0;
    virtual bool sleepFor(Duration duration) = 0;
    virtual void transact(const std::function<void(qs::runtime::Txn&)>& work) = 0;

    const std::string& payload;
    const qint64 jobId;
    const int attemptNumber;
    qs::runtime::CappedOutput output;
};

namespace qs::runtime {

/// Calls code that is not ours, whatever it throws.
Result<void> callHandler(const std::function<void()>& call);

/// Turns our errors into the one that the public header declares.
template <typename Work>
auto exposed(Work&& work)
{
    try {
        return std::forward<Work>(work)();
    } catch (const Error& error) {
        throw api::Error(error.what());
    }
}

/// Runs one statement that a user of the runtime wrote. It cannot end the transaction.
std::vector<api::Row> runUserSql(Txn& txn, const std::string& statement, const api::Row& parameters);

} // namespace qs::runtime
