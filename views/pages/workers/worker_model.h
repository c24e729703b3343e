#pragma once

#include "views/kit/tables/keyed_model.h"
#include "views/source_view_state.h"

namespace qs {

class LiveTable;

using WorkerModel = ItemModel<JudgedWorker>;

/// With `ownPage`, each stale worker's row ends in an Evict button. Elsewhere, each leads to that page.
WorkerModel* makeWorkerModel(const SourceViewState& viewState, bool ownPage, QObject* parent);

/// `listed` are those of the assessment that the filters let through.
void showWorkers(WorkerModel& model, const LiveTable& table, const QList<JudgedWorker>& listed,
                 const AssessmentPtr& assessment);
/// For a table that is empty.
QString whyNoWorkers(const Assessment& assessment);

to::JobsById jobsOf(const QList<JudgedWorker>& workers);

} // namespace qs
