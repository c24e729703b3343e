#pragma once

#include "model/domain/records/observation.h"

#include <QJsonArray>
#include <QJsonObject>

/// Values as recordings and snapshots spell them. Reading takes anything, since a snapshot may come from anywhere.
namespace qs::fields {

/// Leaves out what is null, false or empty, all of which read back alike.
QJsonObject object(std::initializer_list<std::pair<const char*, QJsonValue>> members);

QJsonValue of(std::optional<Instant> instant);
QJsonValue of(std::optional<Duration> span);
QJsonValue of(const Timestamp& stamp);
QJsonValue of(const Count& count);
QJsonValue of(const QStringList& texts);
QJsonObject of(const Job& job);
QJsonObject of(const Timer& timer);
QJsonObject of(const Span& span);
QJsonObject of(const TimerScan& timerScan);
QJsonObject of(const JudgedFunction& function, Instant now);

/// Within the years 1970 to 9999, so that no sum of times overflows.
std::optional<Instant> instant(const QJsonValue& value);
std::optional<Duration> duration(const QJsonValue& value);
qint64 number(const QJsonValue& value);
Timestamp stamp(const QJsonValue& value);
Count count(const QJsonValue& value);
QStringList texts(const QJsonValue& value);
Job job(const QJsonObject& stored);
Timer timer(const QJsonObject& stored);
Span span(const QJsonObject& stored);
TimerScan timerScan(const QJsonObject& stored);
JudgedFunction function(const QString& name, const QJsonObject& stored);
/// The member "rate" of a function, whose first element is its instant.
FiringRate rate(const QJsonValue& stored);

template <typename State>
State state(const QJsonValue& value, State otherwise)
{
    static const auto names = stateNames<State>();
    const auto found = std::ranges::find(names, value.toString(), &StateName<State>::id);
    return found == names.end() ? otherwise : found->state;
}

/// Text from a watched system's errors is always the member "error", and nothing else is, so that it can be left out.
struct Redaction {
    bool keepErrors = true;
    QString password;

    QJsonObject applied(QJsonObject stored) const;
};

} // namespace qs::fields
