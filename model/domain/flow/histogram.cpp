#include "model/domain/flow/histogram.h"
#include <cmath>

namespace qs::flow {

namespace {

constexpr float binsPerDoubling = 12;
/// Shorter lengths share a bin, since no system stores times finely enough to tell them apart.
constexpr float shortestSeconds = 0.0005F;

Duration lengthOf(double seconds)
{
    // A float has seven digits, and the rest would be noise.
    const double unit = seconds < 10 ? 1e-4 : 1e-2;
    return Duration(std::llround(std::round(seconds / unit) * unit * 1e6));
}

void merge(Histogram::Bin& bin, const Histogram::Bin& added)
{
    // A file that we did not write may hold any count.
    bin.count =
        static_cast<qint32>(std::min<qint64>(qint64{bin.count} + added.count, std::numeric_limits<qint32>::max()));
    bin.seconds += (added.seconds - bin.seconds) * static_cast<float>(added.count) / static_cast<float>(bin.count);
}

} // namespace

void Histogram::add(const Bin& bin)
{
    if (bin.count > 0)
        add(PlacedBin{
            static_cast<qint32>(std::lround(binsPerDoubling * std::log2(std::max(bin.seconds, shortestSeconds)))),
            bin});
}

void Histogram::add(const PlacedBin& added)
{
    if (m_bins.isEmpty() || m_bins.constLast().place < added.place) {
        m_bins << added;
        return;
    }
    const auto found = std::ranges::lower_bound(m_bins, added.place, {}, &PlacedBin::place);
    if (found == m_bins.end() || found->place != added.place) {
        m_bins.insert(found, added);
        return;
    }
    merge(found->bin, added.bin);
}

Histogram& Histogram::operator+=(const Histogram& other)
{
    if (m_bins.isEmpty() && !other.isEmpty())
        return *this = other;
    // Both are in order, so one walk finds the place of each.
    qsizetype place = 0;
    for (const PlacedBin& each : other.m_bins) {
        while (place < m_bins.size() && m_bins.at(place).place < each.place)
            ++place;
        if (place < m_bins.size() && m_bins.at(place).place == each.place)
            merge(m_bins[place].bin, each.bin);
        else
            m_bins.insert(place, each);
    }
    return *this;
}

QList<Histogram::Bin> Histogram::bins() const
{
    QList<Bin> all;
    for (const PlacedBin& each : m_bins)
        all << each.bin;
    return all;
}

qint64 Histogram::count() const
{
    return countAbove(-1s);
}

qint64 Histogram::countAbove(Duration length) const
{
    qint64 sum = 0;
    for (const PlacedBin& each : m_bins)
        sum += each.bin.seconds > static_cast<float>(toSeconds(length)) ? each.bin.count : 0;
    return sum;
}

std::optional<Duration> Histogram::quantile(double share) const
{
    const double rank = share * static_cast<double>(count());
    double below = 0;
    for (const PlacedBin& each : m_bins) {
        below += each.bin.count;
        if (below >= rank - 1e-9)
            return lengthOf(each.bin.seconds);
    }
    return {};
}

std::optional<Duration> Histogram::mean() const
{
    double sum = 0;
    for (const PlacedBin& each : m_bins)
        sum += static_cast<double>(each.bin.seconds) * each.bin.count;
    return isEmpty() ? std::nullopt : std::optional(lengthOf(sum / static_cast<double>(count())));
}

} // namespace qs::flow
