#pragma once

#include <QHash>
#include <QStringList>

namespace qs {

/// One value that the developer passed to a job.
struct Argument {
    /// Keys and places, from 0, joined by dots: "customer.region", "0", "ids.2".
    QString path;
    /// The path's last key, if that tells it from the job's other arguments; otherwise the path.
    QString name;
    /// A secret is blanked.
    QString value;
    bool secret = false;
};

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
