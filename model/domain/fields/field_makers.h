#pragma once

#include "model/domain/fields/field_table.h"
#include "model/domain/records/finding.h"

/// The rows of a `FieldTable`. A member's type decides how it is stored and listed.
namespace qs::fields {

template <typename T>
QJsonValue storedValue(const T& value)
{
    if constexpr (std::is_enum_v<T>)
        return idOf(value);
    else if constexpr (requires { of(value); })
        return of(value);
    else if constexpr (requires { value.has_value(); })
        return value ? storedValue(*value) : QJsonValue();
    else
        return value;
}

inline void loadValue(QString& into, const QJsonValue& value)
{
    into = value.toString();
}
inline void loadValue(QStringList& into, const QJsonValue& value)
{
    into = texts(value);
}
inline void loadValue(Phrase& into, const QJsonValue& value)
{
    into = Phrase::fromStored(value);
}

inline void loadValue(Phrases& into, const QJsonValue& value)
{
    into = phrases(value);
}

inline void loadValue(bool& into, const QJsonValue& value)
{
    into = value.toBool();
}
inline void loadValue(int& into, const QJsonValue& value)
{
    into = value.toInt();
}
inline void loadValue(qint64& into, const QJsonValue& value)
{
    into = number(value);
}
inline void loadValue(std::optional<qint64>& into, const QJsonValue& value)
{
    into = value.isDouble() ? std::optional(number(value)) : std::nullopt;
}
inline void loadValue(Timestamp& into, const QJsonValue& value)
{
    into = stamp(value);
}
inline void loadValue(Instant& into, const QJsonValue& value)
{
    into = instant(value).value_or(Instant());
}
inline void loadValue(std::optional<Instant>& into, const QJsonValue& value)
{
    into = instant(value);
}
inline void loadValue(Duration& into, const QJsonValue& value)
{
    into = duration(value).value_or(0s);
}
inline void loadValue(std::optional<Duration>& into, const QJsonValue& value)
{
    into = duration(value);
}

inline void loadValue(Count& into, const QJsonValue& value)
{
    into = count(value);
}
inline void loadValue(QList<qint64>& into, const QJsonValue& value)
{
    into = numbers(value);
}
inline void loadValue(std::optional<double>& into, const QJsonValue& value)
{
    into = value.isDouble() ? std::optional(std::clamp(value.toDouble(), 0.0, 1e12)) : std::nullopt;
}

inline void loadValue(std::optional<Figure>& into, const QJsonValue& value)
{
    into = figure(value);
}
inline void loadValue(std::optional<TimeRange>& into, const QJsonValue& value)
{
    into = range(value);
}
inline void loadValue(TimeRange& into, const QJsonValue& value)
{
    into = range(value).value_or(TimeRange());
}

/// Times in RFC 3339, durations in seconds, and null for what is not known.
template <typename T>
QJsonValue listedValue(const T& value)
{
    if constexpr (requires { value.has_value(); })
        return value ? listedValue(*value) : QJsonValue();
    else if constexpr (std::is_same_v<T, Timestamp>)
        return listedValue(value.at);
    else if constexpr (std::is_same_v<T, Count>)
        return value.value;
    else if constexpr (std::is_same_v<T, Phrase>)
        return value.text();
    else if constexpr (std::is_same_v<T, Phrases>)
        return of(textsOf(value));
    else if constexpr (std::is_same_v<T, Instant>)
        return formatInstant(value);
    else if constexpr (std::is_same_v<T, Duration>)
        return toSeconds(value);
    else
        return storedValue(value);
}

/// A member, or with `inner` a member of that member.
template <typename Record, typename T, typename... Inner>
Field<Record> member(const char* name, T Record::* outer, Inner... inner)
{
    const auto in = [=](auto& record) -> auto& { return ((record.*outer).*....*inner); };
    return {name, name, [in](const Record& record) { return storedValue(in(record)); },
            [in](Record& record, const QJsonValue& value) { loadValue(in(record), value); },
            [in](const Record& record) { return listedValue(in(record)); }};
}

/// `otherwise` stands for a state that only a later release knows.
template <typename Record, typename State>
Field<Record> stateMember(const char* name, State Record::* state, State otherwise)
{
    const auto id = [state](const Record& record) { return storedValue(record.*state); };
    return {name, name, id,
            [=](Record& record, const QJsonValue& value) { record.*state = stateWithId(value.toString(), otherwise); },
            id};
}

/// A field that is computed for listings, and not stored.
template <typename Record>
Field<Record> listedOnly(const char* name, typename Field<Record>::Getter list)
{
    return {.listedName = name, .list = std::move(list)};
}

/// With a stored form of its own, and not listed.
template <typename Record>
Field<Record> storedOnly(const char* name, typename Field<Record>::Getter store, typename Field<Record>::Setter load)
{
    return {.storedName = name, .store = std::move(store), .load = std::move(load)};
}

} // namespace qs::fields
