#pragma once

#include "model/runtime/store/claims/line.h"

#include <QHash>
#include <map>
#include <set>

namespace qs::runtime {

/// Lines in the order of their places. Holding a queue or letting it go costs the same however many lines it has.
class LineOrder {
public:
    /// A line that is here already keeps the earlier place.
    void add(const Line& line);
    /// Takes a line as `first` gave it.
    void remove(const Line& line);
    void removeQueue(const QString& queue);
    void setHeld(const QString& queue, bool held);

    /// The earliest lines of the queues that are not held.
    QList<Line> first(qsizetype most) const;
    /// Some line, held or not.
    std::optional<Line> any() const;
    qsizetype size() const { return m_size; }

private:
    struct ByPlace {
        bool operator()(const Line& left, const Line& right) const
        {
            return std::tie(left.from, left.oneJob, left.hasLocks, left.needs) <
                   std::tie(right.from, right.oneJob, right.hasLocks, right.needs);
        }
    };
    struct Queue {
        std::set<Line, ByPlace> lines;
        /// By needs and whether they have locks. Single jobs are not here.
        std::map<std::pair<QString, bool>, Place> places;
        bool held = false;
    };

    /// Keeps the queue's entry in `m_open` right.
    void change(const QString& name, const std::function<void(Queue&)>& how);

    QHash<QString, Queue> m_queues;
    std::set<std::pair<Place, QString>> m_open;
    qsizetype m_size = 0;
};

} // namespace qs::runtime
