#pragma once

#include "model/domain/error.h"
#include "model/domain/instant.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>

namespace qs {

/// A thread that runs tasks in order and hands their results back to the thread that made the lane.
/// Destroying it never waits: queued tasks are dropped, a running one ends by itself, and its result goes nowhere.
class Lane {
public:
    /// `atEnd` runs on the lane's thread last of all, to close what was opened there.
    explicit Lane(std::function<void()> atEnd);
    ~Lane();
    Q_DISABLE_COPY_MOVE(Lane)

    /// Calls `done` with a `Result`, unless `receiver` is gone by then.
    template <typename Work, typename Done>
    void run(Work work, QObject* receiver, Done done)
    {
        post([work = std::move(work), done = std::move(done), alive = QPointer(receiver), deliver = courier()] {
            deliver([done, alive, result = attempt(work)] {
                if (alive)
                    done(result);
            });
        });
    }

    void post(std::function<void()> task);

    /// Runs a function on the lane's home thread. Callable from any thread, even after the lane is gone.
    using Courier = std::function<void(std::function<void()>)>;
    Courier courier() const;

    /// For the end of the program: whether every lane's thread has ended within the limit.
    static bool waitForAll(Duration limit);

private:
    struct Shared;
    QObject m_home;
    std::shared_ptr<Shared> m_shared;
};

} // namespace qs
