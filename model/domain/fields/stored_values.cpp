#include "model/domain/fields/stored_values.h"
#include "model/domain/records/finding.h"

namespace qs::fields {

bool isBlank(const QJsonValue& value)
{
    return value.isNull() || value == false || (value.isString() && value.toString().isEmpty()) ||
           (value.isArray() && value.toArray().isEmpty());
}

QJsonObject object(std::initializer_list<std::pair<const char*, QJsonValue>> members)
{
    QJsonObject made;
    for (const auto& [name, value] : members) {
        if (!isBlank(value))
            made.insert(QLatin1String(name), value);
    }
    return made;
}

QJsonValue of(std::optional<Instant> instant)
{
    return instant ? of(instant->time_since_epoch()) : QJsonValue();
}

QJsonValue of(std::optional<Duration> span)
{
    return span ? QJsonValue(qint64{span->count()}) : QJsonValue();
}

QJsonValue of(const Timestamp& stamp)
{
    return stamp.at || !stamp.stored.isEmpty() ? QJsonArray{of(stamp.at), stamp.stored} : QJsonValue();
}

QJsonValue of(const Count& count)
{
    return QJsonArray{count.value, count.capped};
}

QJsonValue of(const QStringList& texts)
{
    return QJsonArray::fromStringList(texts);
}

qint64 number(const QJsonValue& value)
{
    return std::clamp<qint64>(value.toInteger(), 0, qint64{1} << 50);
}

std::optional<Duration> duration(const QJsonValue& value)
{
    constexpr qint64 largest = latestInstant.time_since_epoch().count();
    return value.isDouble() ? std::optional(Duration(std::clamp(value.toInteger(), -largest, largest))) : std::nullopt;
}

std::optional<Instant> instant(const QJsonValue& value)
{
    const auto sinceEpoch = duration(value);
    return sinceEpoch ? std::optional(Instant(std::max<Duration>(*sinceEpoch, 0s))) : std::nullopt;
}

Count count(const QJsonValue& value)
{
    return {number(value[0]), value[1].toBool()};
}

QStringList texts(const QJsonValue& value)
{
    QStringList all;
    for (const QJsonValue each : value.toArray())
        all << each.toString();
    return all;
}

QJsonValue of(const Phrases& phrases)
{
    return arrayOf(phrases, &Phrase::stored);
}

Phrases phrases(const QJsonValue& value)
{
    Phrases all;
    for (const QJsonValue each : value.toArray())
        all << Phrase::fromStored(each);
    return all;
}

QJsonValue of(const QList<qint64>& numbers)
{
    return arrayOf(numbers, std::identity());
}

QList<qint64> numbers(const QJsonValue& value)
{
    QList<qint64> all;
    for (const QJsonValue each : value.toArray())
        all << (each.toInteger() < 0 ? -1 : number(each));
    return all;
}

std::optional<QString> textIfAny(const QJsonValue& value)
{
    return value.isString() ? std::optional(value.toString()) : std::nullopt;
}

namespace {

const QStringList& measureIds()
{
    static const QStringList ids{"wait", "run", "failed", "arrived", "waiting"};
    return ids;
}

} // namespace

QJsonValue of(const Figure& figure)
{
    const auto name = [](const std::optional<QString>& text) { return text ? QJsonValue(*text) : QJsonValue(); };
    return QJsonArray{measureIds().at(static_cast<int>(figure.measure)), name(figure.queue), name(figure.task)};
}

std::optional<Figure> figure(const QJsonValue& value)
{
    const qsizetype measure = measureIds().indexOf(value[0].toString());
    if (measure < 0)
        return {};
    return Figure{static_cast<Figure::Measure>(measure), textIfAny(value[1]), textIfAny(value[2])};
}

QJsonValue of(const TimeRange& range)
{
    return QJsonArray{of(range.from), of(range.to)};
}

std::optional<TimeRange> range(const QJsonValue& value)
{
    const auto from = instant(value[0]);
    const auto to = instant(value[1]);
    return from && to && *from <= *to ? std::optional(TimeRange{*from, *to}) : std::nullopt;
}

} // namespace qs::fields
