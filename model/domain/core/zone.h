#pragma once

#include "model/domain/core/instant.h"

#include <QTimeZone>

namespace qs {

/// Converts between instants and the wall-clock times that an application stores. UTC by default.
class Zone {
public:
    /// An IANA name in any letter case, or an offset such as "+02:00".
    static Zone named(const QString& name);
    static Zone fixed(Duration offset);

    QString name() const;
    Duration offsetAt(Instant instant) const;
    WallTime toWall(Instant instant) const;
    /// In the repeated hour this picks the later reading unless that is still to come, so nothing looks older than
    /// it may be.
    Instant toInstant(WallTime wall, Instant now) const;

    bool operator==(const Zone& other) const { return m_zone == other.m_zone; }

private:
    QTimeZone m_zone = QTimeZone::utc();
};

/// The offset, among those that some place on Earth uses, closest to `difference`.
Duration nearestZoneOffset(Duration difference);

} // namespace qs
