#include "model/domain/flow/coverage.h"
#include <span>

namespace qs::flow {

namespace {

std::span<const Coverage::Stretch> touching(const QList<Coverage::Stretch>& all, const TimeRange& range)
{
    const auto first = std::ranges::upper_bound(all, range.from, {}, [](const auto& each) { return each.range.to; });
    const auto last =
        std::ranges::lower_bound(first, all.end(), range.to, {}, [](const auto& each) { return each.range.from; });
    return range.length() > 0s ? std::span(first, last) : std::span<const Coverage::Stretch>();
}

} // namespace

TimeRange Coverage::extent() const
{
    return isEmpty() ? TimeRange() : TimeRange{m_stretches.first().range.from, m_stretches.last().range.to};
}

void Coverage::add(const TimeRange& range, const Basis& basis)
{
    QList<Stretch> later;
    for (const TimeRange& gap : gapsIn(range))
        later << Stretch{gap, basis};
    // Most time is added at the end, so only what follows it is put in order again.
    while (!isEmpty() && m_stretches.constLast().range.from >= range.from)
        later << m_stretches.takeLast();
    std::ranges::sort(later, {}, [](const Stretch& each) { return each.range.from; });
    for (const Stretch& each : std::as_const(later)) {
        if (!isEmpty() && m_stretches.last().range.to == each.range.from && m_stretches.last().basis == each.basis)
            m_stretches.last().range.to = each.range.to;
        else
            m_stretches << each;
    }
}

void Coverage::add(const Coverage& other)
{
    if (isEmpty()) {
        *this = other;
        return;
    }
    for (const Stretch& each : other.m_stretches)
        add(each.range, each.basis);
}

void Coverage::remove(const TimeRange& range)
{
    m_stretches = within({extent().from, range.from}).m_stretches + within({range.to, extent().to}).m_stretches;
}

std::optional<Instant> Coverage::endWithin(const TimeRange& range) const
{
    const auto parts = touching(m_stretches, range);
    return parts.empty() ? std::nullopt : std::optional(std::min(parts.back().range.to, range.to));
}

Coverage Coverage::within(const TimeRange& range) const
{
    Coverage part;
    for (const Stretch& each : touching(m_stretches, range))
        part.m_stretches << Stretch{overlapOf(each.range, range), each.basis};
    return part;
}

QList<TimeRange> Coverage::gapsIn(const TimeRange& range) const
{
    QList<TimeRange> gaps;
    Instant from = range.from;
    for (const Stretch& each : touching(m_stretches, range)) {
        if (each.range.from > from)
            gaps << TimeRange{from, each.range.from};
        from = each.range.to;
    }
    if (from < range.to)
        gaps << TimeRange{from, range.to};
    return gaps;
}

Coverage::Share Coverage::shareOf(const TimeRange& range) const
{
    Share share;
    for (const Stretch& each : touching(m_stretches, range))
        share = {share.length + overlapOf(each.range, range).length(), share.basis & each.basis};
    return share;
}

Duration Coverage::lengthWithSuccesses(const TimeRange& range) const
{
    Duration sum{};
    for (const Stretch& each : touching(m_stretches, range))
        sum += each.basis.successes ? overlapOf(each.range, range).length() : 0s;
    return sum;
}

} // namespace qs::flow
