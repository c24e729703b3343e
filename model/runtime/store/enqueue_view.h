#pragma once

#include "model/db/address/address.h"
#include <QStringList>

namespace qs::runtime {

/// The statements that make qs_enqueue, through which any language enqueues. They are part of version 3 of the store.
QStringList enqueueView(db::Engine engine);

/// Version 4 of a SQLite store: the trigger behind the view, in place of any earlier one.
QStringList enqueueTriggerOnSqlite();

} // namespace qs::runtime
