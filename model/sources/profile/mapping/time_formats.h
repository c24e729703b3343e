#pragma once

#include "model/db/dialect.h"
#include "model/domain/core/row.h"
#include "model/domain/core/timestamp.h"
#include "model/domain/core/zone.h"
#include "model/sources/profile/format/profile.h"

namespace qs::profile {

/// One way to store times, as SQL and as values.
class TimeFormat {
public:
    /// `zone` counts only for local times.
    TimeFormat(Times times, db::Engine engine, const Zone& zone, Instant now);

    QString literal(Instant instant) const;
    Timestamp stamp(const Value& stored) const;
    /// An expression in another format, in this one. Local times go by the zone's present offset.
    QString converted(const QString& time, const TimeFormat& from) const;

private:
    bool isEpoch() const { return m_times == Times::EpochSeconds || m_times == Times::EpochMilliseconds; }
    QString toSeconds(const QString& time) const;
    QString offset() const { return QString::number(m_zone.offsetAt(m_now) / 1s); }

    db::Dialect m_dialect;
    Times m_times;
    Zone m_zone;
    Instant m_now;
};

/// A number of `unit`s; empty if it is none, or absurd.
std::optional<Duration> spanOf(const Value& number, Duration unit);

} // namespace qs::profile
