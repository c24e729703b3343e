#pragma once

#include "model/monitor/serial_executor.h"
#include "model/sources/source.h"

#include <atomic>
#include <mutex>

namespace qs {

/// An executor with a connection of its own to a source, opened when first needed and again after any failure.
class SourceExecutor {
public:
    explicit SourceExecutor(SourceOpener opener);

    /// `work` takes the `Source`.
    template <typename Work, typename Done>
    void run(const db::Address& address, Work work, QObject* receiver, Done done)
    {
        m_executor.run(
            [slot = m_slot, address, work = std::move(work)] {
                auto result = attempt([&] { return work(slot->openAt(address)); });
                if (!result) {
                    slot->close();
                    throw Error(result.error());
                }
                return std::move(*result);
            },
            receiver, std::move(done));
    }

    /// Ends the statement that is running, if any.
    void cancel();
    SerialExecutor::HomeThreadPoster poster() const { return m_executor.poster(); }

private:
    struct Slot {
        SourceOpener opener;
        db::Address address;
        std::mutex mutex;
        std::unique_ptr<Source> source;
        /// A cancellation can arrive late, and would then end the next statement on that connection.
        std::atomic_bool cancelled = false;

        Source& openAt(const db::Address& wanted);
        void close();
    };

    std::shared_ptr<Slot> m_slot = std::make_shared<Slot>();
    SerialExecutor m_executor;
};

} // namespace qs
