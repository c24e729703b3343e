#pragma once

#include "app/cli/framework/command.h"

namespace qs::cli {

Command statusCommand();
/// workers, jobs, timers and journal.
QList<Command> listingCommands();
/// queues, tasks, schedules and why.
QList<Command> diagnosisCommands();
Command failuresCommand();
Command trendCommand();
Command compareCommand();
Command findCommand();
/// Everything that goes through the guard.
QList<Command> jobCommands();
QList<Command> guardedCommands();
Command sourceCommand();
Command profileCommand();
Command careCommand();
Command recordCommand();
Command watchCommand();
/// silence and receiver.
QList<Command> alertCommands();
/// incidents and note.
QList<Command> incidentCommands();
/// snapshot and report.
QList<Command> snapshotCommands();
/// worker, enqueue, schedule, workflow and configure.
QList<Command> runtimeCommands();
Command scheduleCommand();
Command queueCommand();
/// manual and complete, which describe the program.
QList<Command> helpCommands(Command (*program)());

} // namespace qs::cli
