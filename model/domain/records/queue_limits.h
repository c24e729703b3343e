#pragma once

#include "model/domain/core/instant.h"
#include "model/domain/core/phrase.h"
#include <optional>

namespace qs {

/// What a queue's workers may do, all together.
struct QueueLimits {
    /// No more than so many jobs start in any stretch of that length.
    struct Rate {
        qint64 jobs = 0;
        Duration span{};

        bool operator==(const Rate&) const = default;
    };

    /// How many jobs may run at once.
    std::optional<qint64> concurrency;
    std::optional<Rate> rate;

    /// As users type them: "4" and "100/1m". Nothing, or "none", is no limit. Throws on anything else.
    static QueueLimits parse(const QString& concurrency, const QString& rate);
    QString concurrencyText() const;
    QString rateText() const;
    /// For an `Intent`'s definition.
    QByteArray toJson() const;
    static QueueLimits fromJson(const QByteArray& json);
    /// "4 at once, 100 in 1 min".
    Phrase phrase() const;

    bool operator==(const QueueLimits&) const = default;
};

} // namespace qs
