#pragma once

#include "model/domain/core/instant.h"
#include <QList>

namespace qs::flow {

/// Lengths of time, in bins that are 6% wide. Adding two gives what one would have made of both sets of lengths.
class Histogram {
public:
    struct Bin {
        qint32 count = 0;
        /// The mean of its lengths, so that a length which never varies comes back as it was.
        float seconds = 0;

        bool operator==(const Bin&) const = default;
    };

    void add(Duration length) { add(Bin{1, static_cast<float>(toSeconds(std::max<Duration>(0s, length)))}); }
    void add(const Bin& bin);
    Histogram& operator+=(const Histogram& other);

    /// Shortest first.
    QList<Bin> bins() const;
    bool isEmpty() const { return m_bins.isEmpty(); }
    qint64 count() const;
    qint64 countAbove(Duration length) const;
    /// The length that this share of them does not exceed. These are empty if it is.
    std::optional<Duration> quantile(double share) const;
    std::optional<Duration> median() const { return quantile(0.5); }
    std::optional<Duration> mean() const;

    bool operator==(const Histogram&) const = default;

private:
    struct PlacedBin {
        qint32 place = 0;
        Bin bin;

        bool operator==(const PlacedBin&) const = default;
    };

    void add(const PlacedBin& added);

    QList<PlacedBin> m_bins;
};

} // namespace qs::flow
