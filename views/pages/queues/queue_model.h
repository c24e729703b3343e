#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/records/queue.h"
#include "views/kit/tables/keyed_model.h"
#include "views/source_view_state.h"

namespace qs {

using QueueModel = ItemModel<JudgedQueue>;

/// Without `ownPage`, each name leads to that page.
QueueModel* makeQueueModel(const SourceViewState& viewState, bool ownPage, QObject* parent);
/// Each task's `queues` must hold only the one that its figures lead to.
ItemModel<JudgedTask>* makeTaskModel(QObject* parent);

/// A queue's name may be empty, which a row's key may not.
inline QString keyOfQueue(const QString& name)
{
    return '/' + name;
}

} // namespace qs
