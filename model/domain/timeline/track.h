#pragma once

#include "model/domain/core/instant.h"

#include <algorithm>
#include <vector>

namespace qs {

struct Interval {
    Instant from;
    Instant to;
    /// The latest end of this and all before it in its track.
    Instant reach;
};

/// Intervals in order of their start, which may overlap. Those in view are found by binary search.
template <typename Item>
class Track {
public:
    using Position = typename std::vector<Item>::const_iterator;

    Position begin() const { return m_items.begin(); }
    Position end() const { return m_items.end(); }

    /// The first that ends at or after the instant.
    Position reaching(Instant instant) const { return std::ranges::lower_bound(m_items, instant, {}, &Item::reach); }
    Position startingFrom(Instant instant) const { return std::ranges::lower_bound(m_items, instant, {}, &Item::from); }
    bool touches(const TimeRange& range) const
    {
        const auto first = reaching(range.from);
        return first != end() && first->from <= range.to;
    }

    /// The first from `position` on that is not `before`. Quick when it is near, as it is from pixel to pixel.
    template <typename Before>
    Position skip(Position position, Before before) const
    {
        std::ptrdiff_t stride = 1;
        for (; stride < end() - position && before(position[stride]); stride *= 2)
            position += stride;
        return std::partition_point(position, position + std::min(stride, end() - position), before);
    }

    bool hasRoomFor(const Interval& wanted) const
    {
        const auto next = placeOf(wanted);
        return (next == begin() || std::prev(next)->reach <= wanted.from) && (next == end() || next->from >= wanted.to);
    }

    void insert(Item item)
    {
        const auto place = placeOf(item);
        mendReach(m_items.insert(place, std::move(item)));
    }

    /// Among those that start at `from`; `end()` if none matches.
    template <typename Matches>
    Position find(Instant from, Matches matches) const
    {
        if (m_items.empty() || m_items.back().from < from)
            return end();
        for (auto each = startingFrom(from); each != end() && each->from == from; ++each) {
            if (matches(*each))
                return each;
        }
        return end();
    }

    void erase(Position position)
    {
        if (position != end())
            mendReach(m_items.erase(position));
    }

private:
    Position placeOf(const Interval& interval) const
    {
        const auto order = [](const Interval& each) { return std::pair(each.from, each.to); };
        if (m_items.empty() || order(m_items.back()) <= order(interval))
            return end();
        return std::ranges::upper_bound(m_items, order(interval), {}, order);
    }

    void mendReach(typename std::vector<Item>::iterator changed)
    {
        for (auto each = changed; each != m_items.end(); ++each) {
            const Instant reach = each == m_items.begin() ? each->to : std::max(each->to, std::prev(each)->reach);
            if (std::exchange(each->reach, reach) == reach && each != changed)
                return;
        }
    }

    std::vector<Item> m_items;
};

} // namespace qs
