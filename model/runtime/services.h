#pragma once

// What the console and the command line may use of the runtime. They include no other header of this folder.
// Applications have <queuescope/runtime.h>.

// Jobs, workflows and schedules as values: checks, JSON and ticks.
#include "model/runtime/definition_json.h"
#include "model/runtime/definitions.h"
#include "model/runtime/scheduler/timetable.h"

// Opening a store, and reading or changing what it holds.
#include "model/runtime/scheduler/schedules.h"
#include "model/runtime/store/bulk_enqueue.h"
#include "model/runtime/store/history.h"
#include "model/runtime/store/jobs.h"
#include "model/runtime/store/lines.h"
#include "model/runtime/store/queues.h"
#include "model/runtime/store/schema.h"
#include "model/runtime/store/store.h"
#include "model/runtime/store/worker_registry.h"
#include "model/runtime/workflows/workflows.h"

// Running a worker.
#include "model/runtime/workers/run_worker.h"
