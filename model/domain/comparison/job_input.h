#pragma once

#include "model/domain/core/argument.h"

#include <QHash>
#include <QStringList>

namespace qs {

/// What a job was given. All of it is payload.
struct JobInput {
    /// The key by which the system limits how many such jobs run at once.
    QString key;
    QList<Argument> arguments;
    /// How much was read for it.
    qsizetype bytes = 0;
};

/// By the job's id.
using JobInputs = QHash<QString, JobInput>;

struct SampledInputs {
    JobInputs jobs;
    /// By task, where jobs are deleted as they succeed: some that wait or run and have not failed.
    QHash<QString, QStringList> untroubled;
    /// The login may not read payloads, and is not asked again.
    bool refused = false;
};

} // namespace qs
