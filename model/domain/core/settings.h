#pragma once

#include "model/domain/core/zone.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace qs {

namespace setting {
inline constexpr auto timeZone = "time-zone";
inline constexpr auto staleThreshold = "stale-threshold";
inline constexpr auto requeueTimeout = "requeue-timeout";
inline constexpr auto retries = "retries";
inline constexpr auto maxWorkers = "max-workers";
inline constexpr auto retention = "retention";
inline constexpr auto minTtl = "min-ttl";
inline constexpr auto orphanCleanup = "orphan-cleanup";
inline constexpr auto poolSize = "pool-size";
inline constexpr auto selfHealing = "self-healing";
inline constexpr auto queryBudget = "query-budget";
inline constexpr auto careEvict = "care-evict";
inline constexpr auto careSweep = "care-sweep";
inline constexpr auto careMax = "care-max";
inline constexpr auto unattendedCare = "unattended-care";
QString taskTimeout(const QString& task);
QString taskRetries(const QString& task);
QString queueMaxWait(const QString& queue);
} // namespace setting

/// What the operator told us about a source that its database cannot. An empty answer means "never confirmed".
class Settings {
public:
    /// Validates key and value; an empty value unsets.
    void set(const QString& key, const QString& value);
    /// Takes "KEY=VALUE".
    void assign(const QString& assignment);

    const QMap<QString, QString>& values() const { return m_values; }
    std::optional<Duration> duration(const QString& key) const;
    std::optional<int> number(const QString& key) const;

    std::optional<Zone> zone() const;
    Duration staleThreshold() const { return duration(setting::staleThreshold).value_or(90s); }
    Duration retention() const { return duration(setting::retention).value_or(std::chrono::days(30)); }
    Duration minTtl() const { return duration(setting::minTtl).value_or(24h); }
    /// Switches are on until turned off.
    bool isOn(const QString& key) const { return m_values.value(key) != "off"; }
    /// These, and for the rest those of `base`.
    Settings over(Settings base) const
    {
        base.m_values.insert(m_values);
        return base;
    }
    /// Empty when unset or unlimited.
    std::optional<int> workerLimit() const;
    QStringList tasksWithOverrides() const;
    QStringList queuesWithMaxWait() const;

    bool operator==(const Settings&) const = default;

private:
    QMap<QString, QString> m_values;
};

} // namespace qs
