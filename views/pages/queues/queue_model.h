#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/flow/task_periods.h"
#include "model/domain/records/queue.h"
#include "views/kit/tables/keyed_model.h"
#include "views/source_view_state.h"

namespace qs {

class LiveTable;

using QueueModel = ItemModel<JudgedQueue>;

/// Without `ownPage`, each name leads to that page.
QueueModel* makeQueueModel(const SourceViewState& viewState, bool ownPage, QObject* parent);
/// Fills the model, and offers the column of held jobs from the first time that there are any.
void showQueues(QueueModel& model, const LiveTable& table, const QList<JudgedQueue>& queues);

struct TaskRow {
    /// Its `queues` hold only the one that its figures lead to.
    JudgedTask task;
    flow::TaskPeriod period;
    /// Otherwise it only had jobs earlier, and has no state.
    bool judged = true;
};

ItemModel<TaskRow>* makeTaskModel(const SourceViewState& viewState, QObject* parent);
/// Fills the model, and offers the columns of run times from the first time that any is known.
void showTaskRows(ItemModel<TaskRow>& model, const LiveTable& table, const QList<TaskRow>& rows);
/// The judged tasks in their order, and then the others.
QList<TaskRow> taskRows(const QString& queue, const QList<JudgedTask>& tasks, QMap<QString, flow::TaskPeriod> periods);
/// The flow counts tasks beyond a number together, under a name that is no text.
QString taskLabel(const QString& name);

/// A queue's name may be empty, which a row's key may not.
inline QString keyOfQueue(const QString& name)
{
    return '/' + name;
}

} // namespace qs
