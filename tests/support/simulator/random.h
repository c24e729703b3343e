#pragma once

#include <cmath>
#include <cstdint>
#include <random>

// The standard's distributions and logarithms differ between libraries, and a seed must mean the same everywhere.
// For the same reason no expression draws twice from one generator: compilers order operands differently.
namespace qs::sim {

/// Unrelated bits for each salt. What befalls a job follows from its own number, whatever befalls the others.
inline std::uint64_t scramble(std::uint64_t number, std::int64_t salt)
{
    number += 0x9e3779b97f4a7c15ULL * static_cast<std::uint64_t>(salt + 1);
    number = (number ^ (number >> 30)) * 0xbf58476d1ce4e5b9ULL;
    number = (number ^ (number >> 27)) * 0x94d049bb133111ebULL;
    return number ^ (number >> 31);
}

/// Between 0 and 1, and neither of them.
inline double unitOf(std::uint64_t bits)
{
    return (static_cast<double>(bits >> 12) + 0.5) / 0x1p52;
}

inline double draw(std::uint64_t number, std::int64_t salt)
{
    return unitOf(scramble(number, salt));
}

inline double naturalLog(double x)
{
    int exponent = 0;
    const double fraction = std::frexp(x, &exponent);
    const double z = (fraction - 1) / (fraction + 1);
    const double s = z * z;
    return exponent * 0.6931471805599453 + 2 * z * (1 + s * (1.0 / 3 + s * (0.2 + s * (1.0 / 7 + s / 9))));
}

/// Nearly log-normal, with a mean of 1 and no far tail.
inline double skewedFactor(std::uint64_t bits, double sigma)
{
    const std::uint64_t sum = (bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48);
    const double normal = (static_cast<double>(sum) / 65536 - 2) * 1.7320508;
    double factor = 1 + (sigma * normal - sigma * sigma / 2) / 256;
    for (int i = 0; i < 8; ++i)
        factor *= factor;
    return factor;
}

class Random {
public:
    Random(std::uint64_t seed, std::int64_t purpose) : m_bits(scramble(seed, purpose)) {}

    std::uint64_t bits() { return m_bits(); }
    double between(double low, double high) { return low + (high - low) * unitOf(bits()); }
    /// Both ends included.
    int whole(int low, int high) { return low + static_cast<int>(bits() % static_cast<std::uint64_t>(high - low + 1)); }
    bool chance(double share) { return unitOf(bits()) < share; }
    double exponential(double mean) { return -mean * naturalLog(unitOf(bits())); }

private:
    std::mt19937_64 m_bits;
};

} // namespace qs::sim
