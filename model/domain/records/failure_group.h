#pragma once

#include "model/domain/core/instant.h"
#include "model/domain/core/listing.h"
#include "model/domain/core/states.h"
#include "model/domain/core/tr.h"

namespace qs {

/// A failed or retrying job, with no more than grouping needs. There can be a million, so its texts stay bytes.
struct FailedJob {
    QByteArray id;
    QByteArray task;
    QByteArray queue;
    std::optional<Instant> at;
    /// A long error is shortened in the middle.
    QByteArray error;
    /// Where it stands in the listing: the kind of its id, and its order if that is not the id.
    Value::Kind idKind = Value::Kind::Text;
    Value order;
};

/// Lists newest first.
struct FailedJobQuery {
    /// Failed or retrying.
    JobState state = JobState::Failed;
    QStringList ids;
    PageRequest page;
    /// The last page had most of the ids in its range, so an index would skip little.
    bool dense = false;
};

/// Jobs that failed for the same cause.
struct FailureGroup {
    static constexpr Duration courseSpan = 1h;
    static constexpr qsizetype courseParts = 20;
    static constexpr qsizetype mostSamples = 20;

    struct Sample {
        QString job;
        /// The full error text; empty unless it was read.
        QString error;
    };

    QString id;
    FailureState state = FailureState::Ongoing;
    /// Empty where the jobs have no error text.
    QString pattern;
    qint64 gaveUp = 0;
    qint64 willRetry = 0;
    /// The commonest first.
    QStringList tasks;
    QStringList queues;
    std::optional<Instant> firstSeen;
    std::optional<Instant> lastSeen;
    /// How many failed in each part of the last hour, oldest first.
    QList<qint64> course;
    QList<Sample> samples;
    /// What is left of the pattern where error text is left out. May be empty.
    QString errorClass;
    bool textLeftOut = false;

    qint64 count() const { return gaveUp + willRetry; }
    QString label() const
    {
        if (textLeftOut)
            return errorClass.isEmpty() ? Tr::tr("(error text left out)") : errorClass;
        return pattern.isEmpty() ? Tr::tr("(no error text is stored)") : pattern;
    }
};

struct Failures {
    /// New ones first, then by their size.
    QList<FailureGroup> groups;
    Instant takenAt;
    /// How many jobs were read.
    qint64 read = 0;
    /// Older jobs have not been read yet.
    bool partial = false;
    /// Jobs that are in none of the groups, because there were too many groups.
    qint64 leftOut = 0;
};

} // namespace qs
