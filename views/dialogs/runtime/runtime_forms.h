#pragma once

#include "views/source_view_state.h"

class QWidget;

namespace qs::ask {

void newJob(QWidget* parent, const std::function<void(const Intent&)>& then);
void newWorkflow(QWidget* parent, const std::function<void(const Intent&)>& then);
void queueLimits(const JudgedQueue& queue, QWidget* parent, const std::function<void(const Intent&)>& then);
/// For a new schedule when `edited` is empty.
void schedule(const SourceViewState& viewState, const std::optional<Schedule>& edited, QWidget* parent,
              const std::function<void(const Intent&)>& then);

} // namespace qs::ask

namespace qs {

/// A schedule's next five times, as the window shows times; empty if it has none.
QStringList nextTimes(const Schedule& schedule);

} // namespace qs
