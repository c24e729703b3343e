#include "model/domain/actions/action.h"

#include "model/domain/core/tr.h"

namespace qs {
namespace {

using Target = ActionInfo::Target;
using Choice = ActionInfo::Choice;
using Needs = ActionInfo::Needs;
using Undo = ActionInfo::Undo;
using Doubts = ActionInfo::Doubts;
using Tone = ActionInfo::Tone;
using Wording = ActionInfo::JobWording;

QList<ActionInfo> workerActions()
{
    return {
        {.action = Action::Evict,
         .id = "evict",
         .title = [](qint64 count) { return Tr::tr("Evict %Ln {worker|workers}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Evicted %1."),
         .target = Target::Workers,
         .choice = Choice::Either,
         .needs = Needs::Evict,
         .undo = Undo::Exact,
         .doubts = Doubts::All,
         .inProfiles = true,
         .command = "evict {source}"},
        {.action = Action::Stop,
         .id = "stop",
         .title = [](qint64 count) { return Tr::tr("Ask %Ln {worker|workers} to stop", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Asked %1 to stop."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "Jobs wait if nothing starts a new worker in its place."),
         .target = Target::Workers,
         .choice = Choice::ByKey,
         .needs = Needs::Stop,
         .undo = Undo::Exact,
         .doubts = Doubts::None,
         .inProfiles = true},
    };
}

QList<ActionInfo> jobActions()
{
    using enum JobState;
    return {
        // A job is stuck by its own timeout, so a silent fleet does not block releasing it.
        {.action = Action::Release,
         .id = "release",
         .title = [](qint64 count) { return Tr::tr("Release %Ln {job|jobs}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Released %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "A job that had done part of its work does that part again."),
         .target = Target::Jobs,
         .choice = Choice::Either,
         .needs = Needs::ChangeJob,
         .undo = Undo::UntilAWorkerActs,
         .doubts = Doubts::AllButSilentFleet,
         .jobStates = {Stuck},
         .usualStates = {Stuck},
         .inProfiles = true,
         .alwaysShown = true,
         .command = "release {source} --job {keys}",
         .jobWording =
             [] {
                 return Wording{Tr::tr("Re&lease…"), Tr::tr("Release all stuck jobs…"),
                                Tr::tr("Release the stuck jobs that match…")};
             }},
        {.action = Action::Retry,
         .id = "retry",
         .title = [](qint64 count) { return Tr::tr("Retry %Ln {job|jobs}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Retried %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "A job that had done part of its work does that part again."),
         .target = Target::Jobs,
         .choice = Choice::Either,
         .needs = Needs::ChangeJob,
         .undo = Undo::UntilAWorkerActs,
         .doubts = Doubts::None,
         .jobStates = {Failed, Retrying},
         .usualStates = {Failed},
         .makesDue = true,
         .inProfiles = true,
         .alwaysShown = true,
         .command = "retry {source} --job {keys}",
         .jobWording =
             [] {
                 return Wording{Tr::tr("Retr&y…"), Tr::tr("Retry all failed jobs…"),
                                Tr::tr("Retry the failed jobs that match…")};
             }},
        {.action = Action::Cancel,
         .id = "cancel",
         .title = [](qint64 count) { return Tr::tr("Cancel %Ln {job|jobs}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Cancelled %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "A job's work is never done, or is left half done."),
         .target = Target::Jobs,
         .choice = Choice::Either,
         .needs = Needs::ChangeJob,
         .undo = Undo::Exact,
         .doubts = Doubts::None,
         .tone = Tone::Cancelling,
         .jobStates = {Scheduled, Pending, Running, Stuck, Retrying},
         .usualStates = {Pending, Scheduled, Retrying},
         .inProfiles = true,
         .command = "cancel {source} --job {keys}",
         .jobWording =
             [] {
                 return Wording{Tr::tr("&Cancel…"), Tr::tr("Cancel all waiting jobs…"),
                                Tr::tr("Cancel the jobs that match…")};
             }},
        {.action = Action::RunNow,
         .id = "run-now",
         .title = [](qint64 count) { return Tr::tr("Run %Ln {job|jobs} now", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Made %1 due now."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "A job runs earlier than the application meant it to."),
         .target = Target::Jobs,
         .choice = Choice::Either,
         .needs = Needs::ChangeJob,
         .undo = Undo::UntilAWorkerActs,
         .doubts = Doubts::None,
         .tone = Tone::Routine,
         .jobStates = {Scheduled, Retrying},
         .usualStates = {Scheduled, Retrying},
         .makesDue = true,
         .inProfiles = true,
         .command = "run-now {source} --job {keys}",
         .jobWording =
             [] {
                 return Wording{Tr::tr("Run &now…"), Tr::tr("Run all future jobs now…"),
                                Tr::tr("Run the future jobs that match now…")};
             }},
    };
}

QList<ActionInfo> keyActions()
{
    using enum JobState;
    return {
        {.action = Action::FreeKey,
         .id = "free-key",
         .title = [](qint64 count) { return Tr::tr("Free %Ln {key|keys}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Freed the key for %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "Two jobs run at once that were meant to take turns."),
         .target = Target::Jobs,
         .choice = Choice::ByKey,
         .needs = Needs::ChangeJob,
         .undo = Undo::UntilAWorkerActs,
         .doubts = Doubts::AllButSilentFleet,
         .jobStates = {Pending, Scheduled},
         .inProfiles = true,
         .command = "free-key {source} --job {keys}"},
    };
}

QList<ActionInfo> jobDeletions()
{
    using enum JobState;
    return {
        {.action = Action::Delete,
         .id = "delete",
         .title = [](qint64 count) { return Tr::tr("Delete %Ln {job|jobs}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Deleted %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "A job that was still wanted is lost, unless you undo this."),
         .target = Target::Jobs,
         .choice = Choice::Either,
         .needs = Needs::ChangeJob,
         .undo = Undo::Exact,
         .doubts = Doubts::None,
         .jobStates = {Failed, Retrying, Pending, Scheduled, Cancelled, Done},
         .usualStates = {Failed, Retrying, Pending, Scheduled, Cancelled, Done},
         .inProfiles = true,
         .jobWording = [] { return Wording{Tr::tr("&Delete…"), {}, Tr::tr("Delete the jobs that match…")}; }},
        {.action = Action::DeleteFailed,
         .id = "cleanup-failed-jobs",
         .title = [](qint64 count) { return Tr::tr("Delete %Ln failed {job|jobs}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Deleted %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "A job that was still wanted is lost, unless you undo this."),
         .target = Target::Jobs,
         .choice = Choice::Either,
         .needs = Needs::ChangeJob,
         .undo = Undo::Exact,
         .doubts = Doubts::All,
         .jobStates = {Failed},
         .usualStates = {Failed},
         .inProfiles = true,
         .alwaysShown = true,
         .jobWording =
             [] {
                 return Wording{{}, Tr::tr("Delete all failed jobs…"), Tr::tr("Delete the failed jobs that match…")};
             }},
        {.action = Action::DeleteFinished,
         .id = "cleanup-finished-jobs",
         .title = [](qint64 count) { return Tr::tr("Delete %Ln finished {job|jobs}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Deleted %1."),
         .worst =
             QT_TRANSLATE_NOOP("qs::Tr", "The record of these jobs is gone from the database, unless you undo this."),
         .target = Target::Jobs,
         .choice = Choice::Either,
         .needs = Needs::ChangeJob,
         .undo = Undo::Exact,
         .doubts = Doubts::All,
         .jobStates = {Done},
         .usualStates = {Done},
         .inProfiles = true,
         .alwaysShown = true,
         .command = "cleanup {source} finished-jobs",
         .jobWording =
             [] {
                 return Wording{
                     {}, Tr::tr("Delete old finished jobs…"), Tr::tr("Delete old finished jobs that match…")};
             }},
    };
}

QList<ActionInfo> timerAndJournalActions()
{
    return {
        {.action = Action::DeleteOrphans,
         .id = "cleanup-orphan-timers",
         .title = [](qint64 count) { return Tr::tr("Delete %Ln orphaned {timer|timers}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Deleted %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "The deletions add load to the database while they last."),
         .target = Target::Timers,
         .choice = Choice::InBulk,
         .needs = Needs::RemoveOrphan,
         .undo = Undo::Exact,
         .doubts = Doubts::AllButSilentFleet,
         .command = "cleanup {source} orphan-timers"},
        {.action = Action::CancelTimer,
         .id = "cancel-timer",
         .title = [](qint64 count) { return Tr::tr("Cancel %Ln {timer|timers}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Cancelled %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "The call that it was set for is never made."),
         .target = Target::Timers,
         .choice = Choice::ByKey,
         .needs = Needs::CancelTimer,
         .undo = Undo::Never,
         .doubts = Doubts::None,
         .tone = Tone::Cancelling},
        {.action = Action::Undo,
         .id = "undo",
         .title = [](qint64 count) { return Tr::tr("Undo %Ln {change|changes}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Undid what was done to %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "What the change had cured comes back."),
         .target = Target::Receipts,
         .choice = Choice::ByKey,
         .needs = Needs::Journal,
         .undo = Undo::Never,
         .doubts = Doubts::None},
    };
}

QList<ActionInfo> queueActions()
{
    return {
        {.action = Action::PauseQueue,
         .id = "pause",
         .title = [](qint64 count) { return Tr::tr("Pause %Ln {queue|queues}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Paused %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "Jobs pile up until somebody resumes it."),
         .target = Target::Queues,
         .choice = Choice::ByKey,
         .needs = Needs::Request,
         .undo = Undo::Exact,
         .doubts = Doubts::None,
         .tone = Tone::Routine,
         .inProfiles = true},
        {.action = Action::ResumeQueue,
         .id = "resume",
         .title = [](qint64 count) { return Tr::tr("Resume %Ln {queue|queues}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Resumed %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "All the jobs that have piled up are free to start."),
         .target = Target::Queues,
         .choice = Choice::ByKey,
         .needs = Needs::Request,
         .undo = Undo::UntilAWorkerActs,
         .doubts = Doubts::None,
         .tone = Tone::Routine,
         .inProfiles = true,
         .command = "resume {source} --queue {keys}"},
        {.action = Action::LimitQueue,
         .id = "limit-queue",
         .title = [](qint64 count) { return Tr::tr("Set the limits of %Ln {queue|queues}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Set the limits of %1."),
         .worst = QT_TRANSLATE_NOOP(
             "qs::Tr", "Jobs pile up behind a limit that is too low, or swamp what they call if it is too high."),
         .target = Target::Queues,
         .choice = Choice::ByKey,
         .needs = Needs::Request,
         .undo = Undo::Exact,
         .doubts = Doubts::None,
         .tone = Tone::Routine},
    };
}

QList<ActionInfo> requests()
{
    return {
        {.action = Action::Enqueue,
         .id = "enqueue",
         .title = [](qint64 count) { return Tr::tr("Enqueue %Ln {job|jobs}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Enqueued %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "Once a worker has taken the job, undo cannot call it back."),
         .target = Target::Jobs,
         .choice = Choice::ByKey,
         .needs = Needs::Request,
         .undo = Undo::UntilAWorkerActs,
         .doubts = Doubts::None,
         .tone = Tone::Routine},
        {.action = Action::SaveSchedule,
         .id = "save-schedule",
         .title = [](qint64 count) { return Tr::tr("Save %Ln {schedule|schedules}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Saved %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "Undo cannot call back a run that has begun."),
         .target = Target::Schedules,
         .choice = Choice::ByKey,
         .needs = Needs::Request,
         .undo = Undo::UntilAWorkerActs,
         .doubts = Doubts::None,
         .tone = Tone::Routine},
        {.action = Action::PauseSchedule,
         .id = "pause-schedule",
         .title = [](qint64 count) { return Tr::tr("Pause %Ln {schedule|schedules}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Paused %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "Its work is not done until somebody resumes it."),
         .target = Target::Schedules,
         .choice = Choice::ByKey,
         .needs = Needs::Request,
         .undo = Undo::UntilAWorkerActs,
         .doubts = Doubts::None,
         .tone = Tone::Routine,
         .command = "schedule pause {source} {keys}"},
        {.action = Action::ResumeSchedule,
         .id = "resume-schedule",
         .title = [](qint64 count) { return Tr::tr("Resume %Ln {schedule|schedules}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Resumed %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "Undo cannot call back a run that has begun."),
         .target = Target::Schedules,
         .choice = Choice::ByKey,
         .needs = Needs::Request,
         .undo = Undo::UntilAWorkerActs,
         .doubts = Doubts::None,
         .tone = Tone::Routine},
        {.action = Action::RunSchedule,
         .id = "run-schedule",
         .title = [](qint64 count) { return Tr::tr("Run %Ln {schedule|schedules}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Started %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "Its work is done once more than planned."),
         .target = Target::Schedules,
         .choice = Choice::ByKey,
         .needs = Needs::Request,
         .undo = Undo::UntilAWorkerActs,
         .doubts = Doubts::None,
         .tone = Tone::Routine},
        {.action = Action::DeleteSchedule,
         .id = "delete-schedule",
         .title = [](qint64 count) { return Tr::tr("Delete %Ln {schedule|schedules}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Deleted %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "Its work is never done again, unless you undo this."),
         .target = Target::Schedules,
         .choice = Choice::ByKey,
         .needs = Needs::Request,
         .undo = Undo::UntilAWorkerActs,
         .doubts = Doubts::None},
    };
}

QList<ActionInfo> workflowActions()
{
    return {
        {.action = Action::StartWorkflow,
         .id = "start-workflow",
         .title = [](qint64 count) { return Tr::tr("Start %Ln {workflow|workflows}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Started %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "Closing it later does not take back the steps that have run."),
         .target = Target::Workflows,
         .choice = Choice::ByKey,
         .needs = Needs::Request,
         .undo = Undo::Never,
         .doubts = Doubts::None,
         .tone = Tone::Routine},
        {.action = Action::CloseWorkflow,
         .id = "close-workflow",
         .title = [](qint64 count) { return Tr::tr("Close %Ln {workflow|workflows}", nullptr, count); },
         .done = QT_TRANSLATE_NOOP("qs::Tr", "Closed %1."),
         .worst = QT_TRANSLATE_NOOP("qs::Tr", "Its work is left half done."),
         .target = Target::Workflows,
         .choice = Choice::ByKey,
         .needs = Needs::Request,
         .undo = Undo::Never,
         .doubts = Doubts::None},
    };
}

} // namespace

const QList<ActionInfo>& allActions()
{
    static const QList<ActionInfo> all = workerActions() + jobActions() + keyActions() + jobDeletions() +
                                         timerAndJournalActions() + queueActions() + requests() + workflowActions();
    return all;
}

const ActionInfo& infoOf(Action action)
{
    const auto found = std::ranges::find(allActions(), action, &ActionInfo::action);
    if (found == allActions().end())
        throw std::logic_error("An action has no row in the table");
    return *found;
}

const ActionInfo* actionWithId(const QString& id)
{
    const auto found =
        std::ranges::find_if(allActions(), [&](const ActionInfo& each) { return id == QLatin1String(each.id); });
    return found == allActions().end() ? nullptr : &*found;
}

QString idOf(Action action)
{
    return infoOf(action).id;
}

} // namespace qs
