#pragma once

#include "model/domain/records/queue.h"
#include "model/domain/rules/assessment.h"
#include "views/kit/keyed_model.h"

namespace qs {

using QueueModel = ItemModel<JudgedQueue>;

QueueModel* makeQueueModel(QObject* parent);
ItemModel<JudgedTask>* makeTaskModel(QObject* parent);

/// A queue's name may be empty, which a row's key may not.
inline QString keyOfQueue(const QString& name)
{
    return '/' + name;
}

inline QString queueWithKey(const QString& key)
{
    return key.mid(1);
}

/// Where a figure of the queues' table leads.
SomeJobs jobsCountedIn(const QString& queueKey, int column, const Assessment& assessment);

} // namespace qs
