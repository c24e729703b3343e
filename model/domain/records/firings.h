#pragma once

#include "model/domain/records/schedule.h"

#include <QHash>

namespace qs {

/// A job or a run that a schedule made.
struct ScheduleFiring {
    Instant made;
    /// Where the system stores which slot it was made for.
    std::optional<Instant> slot;
    /// Of its first attempt.
    std::optional<Instant> began;
    std::optional<Instant> ended;
    bool failed = false;
    QString job;
    /// Only the schedule's own row tells of it, and not what became of its job.
    bool bare = false;

    Instant at() const { return slot.value_or(made); }
};

/// By the schedule's name, in any order.
using FiringsBySchedule = QHash<QString, QList<ScheduleFiring>>;

struct FiringQuery {
    static constexpr qint64 mostRows = 20'000;

    QList<Schedule> schedules;
    TimeRange range;
};

struct Firings {
    FiringsBySchedule bySchedule;
    /// By schedule, where several make jobs that the rows cannot tell apart: how many do.
    QHash<QString, qsizetype> alike;
    /// Later ones may be missing.
    Instant readUntil;
};

} // namespace qs
