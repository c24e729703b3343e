#pragma once

#include "model/domain/core/error.h"
#include "model/domain/core/instant.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>

namespace qs {

/// A thread that runs tasks in order and hands their results back to the thread that made the executor.
/// Destroying it never waits: queued tasks are dropped, a running one ends by itself, and its result goes nowhere.
class SerialExecutor {
public:
    /// `atEnd` runs on the executor's thread last of all, to close what was opened there.
    explicit SerialExecutor(std::function<void()> atEnd = [] {});
    ~SerialExecutor();
    Q_DISABLE_COPY_MOVE(SerialExecutor)

    /// Calls `done` with a `Result`, unless `receiver` is gone by then.
    template <typename Work, typename Done>
    void run(Work work, QObject* receiver, Done done)
    {
        post([work = std::move(work), done = std::move(done), alive = QPointer(receiver), deliver = poster()] {
            deliver([done, alive, result = attempt(work)] {
                if (alive)
                    done(result);
            });
        });
    }

    void post(std::function<void()> task);

    /// Runs a function on the executor's home thread. Callable from any thread, even after the executor is gone.
    using HomeThreadPoster = std::function<void(std::function<void()>)>;
    HomeThreadPoster poster() const;

    /// For the end of the program: whether every executor's thread has ended within the limit.
    static bool waitForAll(Duration limit);

private:
    struct Shared;

    void startThread();
    QObject m_home;
    std::shared_ptr<Shared> m_shared;
};

} // namespace qs
