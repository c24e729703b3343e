#pragma once

#include "model/domain/records/advice.h"

namespace qs {

/// Work that some process must do for the queue to move, such as dispatching, scheduling or maintenance.
struct Role {
    QString name;
    /// What it does, as a sentence.
    Phrase does;
    /// There is work for it.
    bool needed = true;
    /// How old `seen` may be. Zero if the role is recognized by a registered process instead.
    Duration grace{};
    std::optional<Instant> seen;
    /// Who holds or last held its lease.
    QString holder;
    bool firesSchedules = false;
    bool rescuesJobs = false;
    /// The role whose process fills this one too.
    QString filledBy;
    Advice advice;
};

struct IdSequence {
    QString name;
    QString table;
    qint64 used = 0;
    qint64 most = 0;
    /// Most of its ids are unused, so the command resets the sequence. Otherwise the command widens it.
    bool canRestart = false;
    QString command;

    double share() const { return most > 0 ? static_cast<double>(used) / static_cast<double>(most) : 0; }
};

struct Retention {
    /// Counting stops here.
    static constexpr qint64 manyRows = 100'000;

    /// How long finished jobs are meant to stay.
    Duration keeps{};
    std::optional<Instant> oldest;
    /// Counted only once the oldest is overdue.
    qint64 rows = 0;
    /// They are kept in memory, and nothing removes any.
    bool fillsMemory = false;
    Advice advice;

    /// Includes a margin, since the application may keep jobs for longer than its profile says.
    bool isOverdue(Instant now) const
    {
        return oldest && now - *oldest > std::max<Duration>(3 * keeps, std::chrono::days(45));
    }
};

/// What the system needs, besides workers, in order to keep going.
struct Upkeep {
    QList<Role> roles;
    QList<IdSequence> sequences;
    std::optional<Retention> retention;
};

} // namespace qs
