#pragma once

#include "views/kit/keyed_model.h"
#include "views/source_view_state.h"

namespace qs {

using WorkerModel = ItemModel<JudgedWorker>;

/// With `evictButtons`, each stale worker's row ends in one.
WorkerModel* makeWorkerModel(const SourceViewState& viewState, bool evictButtons, QObject* parent);

/// For `SourcePage::jobWanted`.
QString jobIdsOf(const QList<JudgedWorker>& workers);

} // namespace qs
