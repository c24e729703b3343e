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

template <typename T>
void loadValue(T& into, const QJsonValue& value)
{
    if constexpr (std::is_same_v<T, QString>)
        into = value.toString();
    else if constexpr (std::is_same_v<T, QStringList>)
        into = texts(value);
    else if constexpr (std::is_same_v<T, Phrase>)
        into = Phrase::fromStored(value);
    else if constexpr (std::is_same_v<T, Phrases>)
        into = phrases(value);
    else if constexpr (std::is_same_v<T, bool>)
        into = value.toBool();
    else if constexpr (std::is_same_v<T, int>)
        into = value.toInt();
    else if constexpr (std::is_same_v<T, qint64>)
        into = number(value);
    else if constexpr (std::is_same_v<T, std::optional<qint64>>)
        into = value.isDouble() ? std::optional(number(value)) : std::nullopt;
    else if constexpr (std::is_same_v<T, std::optional<double>>)
        into = value.isDouble() ? std::optional(std::clamp(value.toDouble(), 0.0, 1e12)) : std::nullopt;
    else if constexpr (std::is_same_v<T, QList<qint64>>)
        into = numbers(value);
    else if constexpr (std::is_same_v<T, Count>)
        into = count(value);
    else if constexpr (std::is_same_v<T, Timestamp>)
        into = {instant(value[0]), value[1].toString()};
    else if constexpr (std::is_same_v<T, Instant>)
        into = instant(value).value_or(Instant());
    else if constexpr (std::is_same_v<T, std::optional<Instant>>)
        into = instant(value);
    else if constexpr (std::is_same_v<T, Duration>)
        into = duration(value).value_or(0s);
    else if constexpr (std::is_same_v<T, std::optional<Duration>>)
        into = duration(value);
    else if constexpr (std::is_same_v<T, TimeRange>)
        into = range(value).value_or(TimeRange());
    else if constexpr (std::is_same_v<T, std::optional<TimeRange>>)
        into = range(value);
    else if constexpr (std::is_same_v<T, std::optional<Figure>>)
        into = figure(value);
    else
        static_assert(std::is_void_v<T>, "This type has no stored form");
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

/// A text that is listed as null where it is empty.
template <typename Record>
Field<Record> textOrNull(const char* name, QString Record::* text)
{
    return member(name, text).listedBy([text](const Record& record) { return orNull(record.*text); });
}

/// A list of records that have a table of their own.
template <typename Record, typename Part>
Field<Record> partsOf(const char* name, QList<Part> Record::* parts, const FieldTable<Part>& table)
{
    const auto store = [&table](const Part& part) { return table.store(part); };
    const auto list = [&table](const Part& part) { return table.listAsObject(part); };
    return {name, name, [=](const Record& record) { return arrayOf(record.*parts, store); },
            [parts, &table](Record& record, const QJsonValue& value) {
                for (const QJsonValue part : value.toArray())
                    record.*parts << table.load(part.toObject());
            },
            [=](const Record& record) { return arrayOf(record.*parts, list); }};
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
