#include "model/recording/packed_flow.h"

#include <bit>
#include <cmath>
#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

namespace qs::packed_flow {

namespace {

using flow::Figures;

constexpr Duration shortestStep = 10s;
constexpr Instant latestInstant{std::chrono::years(9000)};
constexpr std::array histograms{&Figures::wait, &Figures::run, &Figures::age};

/// Rounded lengths are numbered in order: 9,000 numbers for each power of ten, from a tenth of a millisecond up.
constexpr qint64 perDecade = 9000;
constexpr std::array decades{1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1, 1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7};
constexpr float longestSeconds = 9e10F;

qint64 codeOf(float seconds, Precision precision)
{
    seconds = seconds > 0 ? std::min(seconds, longestSeconds) : 0;
    if (precision == Precision::Full)
        return std::bit_cast<qint32>(seconds);
    const auto decade = std::ranges::upper_bound(decades, seconds / 1000.0) - decades.begin() - 1;
    return decade < 0 ? 0 : 1 + (decade * perDecade) + std::llround(seconds / decades.at(decade)) - 1000;
}

float secondsOf(qint64 code, Precision precision)
{
    if (precision == Precision::Full || code == 0)
        return std::bit_cast<float>(static_cast<qint32>(code));
    return static_cast<float>(static_cast<double>(1000 + ((code - 1) % perDecade)) *
                              decades.at((code - 1) / perDecade));
}

/// Numbers as varints, with none below zero.
struct NumberWriter {
    std::string bytes;

    void add(qint64 number)
    {
        protozero::add_varint_to_buffer(&bytes, static_cast<quint64>(std::max<qint64>(0, number)));
    }
    void add(Instant instant) { add(instant.time_since_epoch().count()); }
};

class NumberReader {
public:
    explicit NumberReader(const QByteArray& bytes) : m_next(bytes.constBegin()), m_end(bytes.constEnd()) {}

    bool atEnd() const { return m_next == m_end; }
    qint64 take(qint64 most)
    {
        const quint64 number = protozero::decode_varint(&m_next, m_end);
        if (std::cmp_greater(number, most))
            throw protozero::exception();
        return static_cast<qint64>(number);
    }
    qint32 count() { return static_cast<qint32>(take(std::numeric_limits<qint32>::max())); }
    Instant instant(Instant latest = latestInstant)
    {
        return Instant(Duration(take(latest.time_since_epoch().count())));
    }

private:
    const char* m_next;
    const char* m_end;
};

/// Each bin's length is the difference from the one before, doubled; an odd number is followed by a count.
void packHistogram(NumberWriter& out, const flow::Histogram& histogram, Precision precision)
{
    const QList<flow::Histogram::Bin> bins = histogram.bins();
    out.add(bins.size());
    qint64 last = 0;
    for (const auto& bin : bins) {
        const qint64 code = std::max(last, codeOf(bin.seconds, precision));
        out.add((2 * (code - std::exchange(last, code))) + (bin.count > 1 ? 1 : 0));
        if (bin.count > 1)
            out.add(bin.count);
    }
}

void unpackHistogram(NumberReader& in, flow::Histogram& histogram, Precision precision, qint64 highestCode)
{
    qint64 code = 0;
    for (qint32 left = in.count(); left > 0; --left) {
        const qint64 number = in.take((2 * (highestCode - code)) + 1);
        code += number / 2;
        histogram.add(flow::Histogram::Bin{number % 2 != 0 ? in.count() : 1, secondsOf(code, precision)});
    }
}

/// After its time, a number whose bits say which of its parts are not zero, and then those.
void packStep(NumberWriter& out, const flow::Step& step, Precision precision)
{
    const Figures& figures = step.figures;
    NumberWriter parts;
    qint64 present = 0;
    auto next = [&, bit = 0](bool given) mutable {
        present |= qint64{given ? 1 : 0} << bit++;
        return given;
    };
    for (const auto count : Figures::counts) {
        if (next(figures.*count > 0))
            parts.add(figures.*count);
    }
    if (next(step.waiting > 0))
        parts.add(step.waiting);
    if (next(figures.busySeconds > 0))
        parts.add(codeOf(figures.busySeconds, precision));
    for (const auto histogram : histograms) {
        if (next(!(figures.*histogram).isEmpty()))
            packHistogram(parts, figures.*histogram, precision);
    }
    next(figures.guessed);
    out.add(present);
    out.bytes += parts.bytes;
}

void unpackStep(NumberReader& in, flow::Step& step, Precision precision, qint64 highestCode)
{
    Figures& figures = step.figures;
    auto next = [present = in.count()]() mutable { return std::exchange(present, present / 2) % 2 != 0; };
    for (const auto count : Figures::counts)
        figures.*count = next() ? in.count() : 0;
    step.waiting = next() ? in.count() : 0;
    figures.busySeconds = next() ? secondsOf(in.take(highestCode), precision) : 0;
    for (const auto histogram : histograms) {
        if (next())
            unpackHistogram(in, figures.*histogram, precision, highestCode);
    }
    figures.guessed = next();
}

} // namespace

QByteArray pack(std::span<const flow::Step> steps, Precision precision)
{
    NumberWriter out;
    out.add(static_cast<qint64>(precision));
    Instant last;
    for (const flow::Step& step : steps) {
        out.add((step.from - std::exchange(last, step.from)) / shortestStep);
        packStep(out, step, precision);
    }
    return QByteArray::fromStdString(out.bytes);
}

std::optional<flow::Steps> unpackSteps(const QByteArray& bytes)
{
    try {
        NumberReader in(bytes);
        const auto precision = static_cast<Precision>(in.take(1));
        const qint64 highestCode = codeOf(longestSeconds, precision);
        flow::Steps steps;
        for (Instant last; !in.atEnd();) {
            last += in.take((latestInstant - last) / shortestStep) * shortestStep;
            if (!steps.isEmpty() && steps.constLast().from == last)
                return {};
            unpackStep(in, steps.emplace_back(flow::Step{last}), precision, highestCode);
        }
        return steps;
    } catch (const protozero::exception&) {
        return {};
    }
}

QByteArray packOutline(const flow::Flow& flow)
{
    NumberWriter out;
    for (const Instant since : flow.beginnings())
        out.add(since);
    for (const auto& [range, basis] : flow.known().stretches()) {
        out.add(range.from);
        out.add(range.to);
        out.add((basis.exact ? 1 : 0) | (basis.successes ? 2 : 0) | (basis.starts ? 4 : 0));
        out.add(basis.told);
    }
    return QByteArray::fromStdString(out.bytes);
}

std::optional<flow::Flow> unpackOutline(const QByteArray& bytes)
{
    try {
        NumberReader in(bytes);
        flow::Beginnings since{in.instant(Instant::max())};
        if (since.front() > latestInstant)
            since.front() = Instant::max();
        for (size_t tier = 1; tier < since.size(); ++tier)
            since.at(tier) = in.instant(std::min(latestInstant, since.at(tier - 1)));
        flow::Flow outline(since);
        while (!in.atEnd()) {
            const TimeRange range{in.instant(), in.instant()};
            const qint64 flags = in.take(7);
            if (range.from < outline.known().extent().to)
                return {};
            outline.known().add(range, {(flags & 1) != 0, (flags & 2) != 0, (flags & 4) != 0,
                                        static_cast<quint8>(in.take(flow::Basis::Everything))});
        }
        return outline;
    } catch (const protozero::exception&) {
        return {};
    }
}

} // namespace qs::packed_flow
