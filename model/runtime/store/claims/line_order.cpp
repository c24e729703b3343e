#include "model/runtime/store/claims/line_order.h"

#include <queue>

namespace qs::runtime {

void LineOrder::change(const QString& name, const std::function<void(Queue&)>& how)
{
    Queue& queue = m_queues[name];
    if (!queue.lines.empty())
        m_open.erase({queue.lines.begin()->from, name});
    m_size -= std::ssize(queue.lines);
    how(queue);
    m_size += std::ssize(queue.lines);
    if (queue.lines.empty())
        m_queues.remove(name);
    else if (!queue.held)
        m_open.emplace(queue.lines.begin()->from, name);
}

void LineOrder::add(const Line& line)
{
    change(line.queue, [&](Queue& queue) {
        if (!line.oneJob) {
            const auto [known, isNew] = queue.places.try_emplace({line.needs, line.hasLocks}, line.from);
            if (!isNew && known->second <= line.from)
                return;
            queue.lines.erase({std::exchange(known->second, line.from), line.queue, line.needs, line.hasLocks});
        }
        queue.lines.insert(line);
    });
}

void LineOrder::remove(const Line& line)
{
    change(line.queue, [&](Queue& queue) {
        if (queue.lines.erase(line) > 0 && !line.oneJob)
            queue.places.erase({line.needs, line.hasLocks});
    });
}

void LineOrder::removeQueue(const QString& queue)
{
    change(queue, [](Queue& found) { found.lines.clear(); });
}

void LineOrder::setHeld(const QString& queue, bool held)
{
    change(queue, [held](Queue& found) { found.held = held; });
}

QList<Line> LineOrder::first(qsizetype most) const
{
    struct Rest {
        std::set<Line, ByPlace>::const_iterator next, end;
    };
    const auto later = [](const Rest& left, const Rest& right) { return left.next->from > right.next->from; };
    std::priority_queue<Rest, std::vector<Rest>, decltype(later)> begun(later);
    QList<Line> lines;
    for (auto next = m_open.begin(); lines.size() < most && (next != m_open.end() || !begun.empty());) {
        if (next != m_open.end() && (begun.empty() || next->first < begun.top().next->from)) {
            const auto& all = m_queues.constFind((next++)->second)->lines;
            begun.push({all.begin(), all.end()});
        }
        Rest rest = begun.top();
        begun.pop();
        lines << *rest.next;
        if (++rest.next != rest.end)
            begun.push(rest);
    }
    return lines;
}

std::optional<Line> LineOrder::any() const
{
    return m_queues.isEmpty() ? std::nullopt : std::optional(*m_queues.begin()->lines.begin());
}

} // namespace qs::runtime
