#pragma once

#include "model/domain/comparison/job_input.h"
#include "model/domain/core/phrase.h"
#include "model/domain/records/fleet.h"

namespace qs {

/// A job, or an attempt at one, as far as it can be compared. What the rows do not tell is empty.
struct ComparedJob {
    QString task;
    QString queue;
    QString host;
    QString worker;
    /// With what varies in it taken out.
    QString error;
    std::optional<JobInput> input;
    Instant at;
};

/// A value that some of the compared jobs have.
struct SharedValue {
    /// Of two values that stand out equally, the earlier field comes first.
    enum class Field { Host, Worker, Argument, Key, Task, Queue, Error };

    Field field = Field::Argument;
    /// The field's, or the argument's.
    QString name;
    QString value;
    /// How many have it, out of those whose rows tell the field.
    qsizetype count = 0;
    qsizetype outOf = 0;
    /// Empty where there are no others to compare with.
    std::optional<double> othersShare;
    qsizetype others = 0;
    /// The difference is large, and unlikely by chance.
    bool strong = false;

    QString id() const { return name + '=' + value; }
    double share() const { return static_cast<double>(count) / static_cast<double>(outOf); }
};

/// The jobs that some fields are compared with.
struct Contrast {
    QList<SharedValue::Field> fields;
    QList<ComparedJob> others;
    /// Each job counts only against others of its own task, so that what goes with a task is not blamed.
    bool byTask = false;
};

struct Comparison {
    /// The strongest first.
    QList<SharedValue> values;
    /// How many jobs were compared.
    qsizetype jobs = 0;
    /// Sentences on which jobs were compared with which, and what could not be compared.
    Phrases notes;
};

/// The values that several of `these` have, and that are no commoner among the others. The strongest come first.
QList<SharedValue> sharedValues(const QList<ComparedJob>& these, const QList<Contrast>& contrasts);

/// Tells a worker's host from its row, or else from its key.
class HostFinder {
public:
    explicit HostFinder(const Fleet& fleet);

    /// Empty where neither tells.
    QString operator()(const QString& worker);

private:
    QHash<QString, QString> m_hosts;
    /// No worker's row contradicts its key.
    bool m_keysTell = true;
};

} // namespace qs
