#pragma once

#include "model/sources/workflow/tables.h"

#include <QSet>

namespace qs::workflow {

/// The workers behind the started activities of open runs, as one scan finds them.
class ActivityWorkers {
public:
    static constexpr qsizetype mostNamed = 5000;

    void add(const PendingActivity& activity, const QString& workflow, const ReadContext& context);
    void absorb(const ActivityWorkers& other);
    /// One for each process, and one for each task list whose unnamed activities none of those accounts for.
    /// `latest` is the latest time that a heartbeat can truly have.
    QList<Worker> judge(const ReadContext& context, Instant latest) const;
    bool isCapped() const { return m_capped; }

private:
    struct Held {
        qint64 activities = 0;
        Instant heard;
        /// One of them was heard of within the stale threshold when it was read.
        bool recent = false;
        /// One of them was within its own heartbeat timeout, or has none.
        bool inTime = false;
        Duration timeout{};
        QSet<QString> taskLists;
        /// The first few, in order.
        QStringList names;

        void add(const Held& other);
    };

    QList<std::pair<QString, Held>> namedProcesses() const;
    static Worker judged(const QString& name, const Held& held, const ReadContext& context, Instant latest);

    QMap<QString, Held> m_named;
    /// By task list and `Held::recent`, so that a living worker's activities do not hide a dead one's.
    QMap<std::pair<QString, bool>, Held> m_unnamed;
    bool m_capped = false;
};

/// Leaves out the row of a process whose address a later one has taken.
QList<Worker> judgeServers(const QList<Member>& members, const System& system, Instant now);

} // namespace qs::workflow
