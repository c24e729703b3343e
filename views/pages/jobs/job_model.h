#pragma once

#include "model/domain/records/job.h"
#include "views/kit/tables/keyed_model.h"
#include "views/source_view_state.h"

namespace qs {

ItemModel<Job>* makeJobModel(const SourceViewState& viewState, QObject* parent);

} // namespace qs
