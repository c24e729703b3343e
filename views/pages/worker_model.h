#pragma once

#include "views/kit/keyed_model.h"
#include "views/lens.h"

namespace qs {

using WorkerModel = ItemModel<JudgedWorker>;

/// With `evictButtons`, each stale worker's row ends in one.
WorkerModel* makeWorkerModel(const Lens& lens, bool evictButtons, QObject* parent);

} // namespace qs
