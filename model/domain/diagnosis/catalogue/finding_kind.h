#pragma once

namespace qs {

/// Every kind of finding. Each is declared beside its rule, by `declareKind`. Findings of equal severity are listed in
/// this order, and of two causes that fit equally well the earlier is taken.
enum class FindingKind {
    SourceUnreachable,
    PictureTooOld,
    TimeZone,
    ClockSkew,

    SilentWorkers,
    WorkerLimit,
    StaleWorkers,
    ReplacedWorkers,
    PidHeld,
    LostJobs,
    StuckLastAttempt,
    StuckJobs,
    RunningTwice,
    TimeoutLonger,
    PartialView,
    ProfileUnsure,

    ImpossibleState,
    NoWorkers,
    UnclaimedJobs,
    QueueBehind,
    QueuePaused,
    Overtaken,
    HeldJobs,
    NarrowKey,
    RoleMissing,

    ShortTimeout,
    JobKillsWorker,
    ResultsLost,
    FailureWave,
    NewError,
    EndlessRetries,
    RetriesLate,
    SlowTask,
    SlowRun,
    DeadLetters,

    JobsMissing,
    ScheduleMissed,
    ScheduleDoubled,
    FinishedJobsPileUp,
    JobsExpiring,
    SequenceExhausted,

    OrphanTimers,
    SchedulesOverdue,
    ScheduleFailing,
    SlowReducer,
    WriteLock,
    ScheduleStarved,
    SchedulerStalled,
    TimersOverdue,
    ScheduleLate,
    ScheduleTooOften,

    CrashLoop,
    BacklogGrowing,
    NoProgress,

    HeartbeatsBlocked,
    OldTransaction,
    DeadRows,
    ReplicaLag,
    MemoryFull,
    KeysEvicted,
    Failover,

    CronBreedsOrphans,
    MissingTimer,
    ActivitiesLate,
    ShardsUnreadable,
    TimerQueueLags,
    ProtectedOrphans,
    UnreadableTimers,
    OrphanPrevention,
    TimerHeavyRuns,

    FiringUnknown,
    FiringUnseen,
    TimersUnreadable,
    IndexWouldHelp,
    OtherSystems,
    ProfileBroken,
    SchedulesStopped,

    /// Not a kind: how many there are.
    End
};

} // namespace qs
