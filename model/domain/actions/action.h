#pragma once

#include "model/domain/core/states.h"

#include <optional>

namespace qs {

/// Each has a row in `allActions`.
enum class Action {
    Evict,
    Stop,
    Release,
    Retry,
    Cancel,
    RunNow,
    Delete,
    FreeKey,
    DeleteFailed,
    DeleteFinished,
    DeleteOrphans,
    CancelTimer,
    Undo,
    Enqueue,
    SaveSchedule,
    PauseSchedule,
    ResumeSchedule,
    RunSchedule,
    DeleteSchedule,
    PauseQueue,
    ResumeQueue,
    LimitQueue,
    StartWorkflow,
    CloseWorkflow,
};

/// All that the guard, the profiles, the window and the command line know about one action.
struct ActionInfo {
    enum class Target { Workers, Jobs, Timers, Schedules, Queues, Receipts, Workflows };
    /// How its targets may be chosen. In bulk means by a filter, or all that qualify.
    enum class Choice { ByKey, InBulk, Either };
    /// The function of a source that gives its writes. Undo takes them from the journal.
    enum class Needs { Evict, Stop, ChangeJob, RemoveOrphan, CancelTimer, Request, Journal };
    enum class Undo { Exact, UntilAWorkerActs, Never };
    /// Which doubts about the verdicts block it.
    enum class Doubts { All, AllButSilentFleet, None };
    /// Decides how its button looks, and what stands beside it.
    enum class Tone { Destructive, Cancelling, Routine };

    /// For the Jobs tab. An action with no such words has no button, or no menu entry.
    struct JobWording {
        QString button;
        QString onAll;
        QString onMatching;
    };

    Action action = Action::Evict;
    /// For scripts and the journal; never translated.
    const char* id = nullptr;
    /// "Evict 2 workers".
    QString (*title)(qint64 count) = nullptr;
    /// "Evicted %1.", still to be translated.
    const char* done = nullptr;
    /// The worst that it can do on any system, still to be translated. A plan may know worse.
    const char* worst = nullptr;
    Target target = Target::Jobs;
    Choice choice = Choice::ByKey;
    Needs needs = Needs::ChangeJob;
    Undo undo = Undo::Exact;
    Doubts doubts = Doubts::All;
    Tone tone = Tone::Destructive;
    /// The jobs that it may touch, and those that it takes when a filter names no state.
    QList<JobState> jobStates;
    QList<JobState> usualStates;
    /// It makes jobs due, which can be spread over a period.
    bool makesDue = false;
    /// A profile can offer it, under its id.
    bool inProfiles = false;
    /// Most systems offer it, so the Jobs tab shows it, disabled, even for a source that does not.
    bool alwaysShown = false;
    /// The arguments of queuescopectl that plan it for {keys}, where a finding may offer it.
    const char* command = nullptr;
    JobWording (*jobWording)() = nullptr;
};

const QList<ActionInfo>& allActions();
const ActionInfo& infoOf(Action action);
/// Null for an id that only a later release knows.
const ActionInfo* actionWithId(const QString& id);
QString idOf(Action action);

} // namespace qs
