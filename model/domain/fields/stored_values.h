#pragma once

#include "model/domain/core/count.h"
#include "model/domain/core/phrase.h"
#include "model/domain/core/timestamp.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>

namespace qs {
struct Figure;
}

/// Values as recordings and snapshots store them. Reading accepts any input, since snapshots are untrusted.
namespace qs::fields {

/// No stored time lies beyond this, so that no sum of times overflows.
inline constexpr Instant latestInstant{std::chrono::years(8029)};

/// Null, false or empty. These are not written, and all read back alike.
bool isBlank(const QJsonValue& value);
QJsonObject object(std::initializer_list<std::pair<const char*, QJsonValue>> members);

/// One element for each item.
QJsonArray arrayOf(const auto& items, const auto& convert)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(std::invoke(convert, item));
    return array;
}

inline QJsonValue orNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue of(std::optional<Instant> instant);
QJsonValue of(std::optional<Duration> span);
QJsonValue of(const Timestamp& stamp);
QJsonValue of(const Count& count);
QJsonValue of(const QStringList& texts);
QJsonValue of(const Phrases& phrases);
QJsonValue of(const QList<qint64>& numbers);
QJsonValue of(const Figure& figure);
QJsonValue of(const TimeRange& range);
/// Accepts no other number type, which would make other calls ambiguous.
QJsonValue of(const std::same_as<std::optional<double>> auto& number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}
/// Takes no plain text, which would make other calls ambiguous.
QJsonValue of(const std::same_as<Phrase> auto& phrase)
{
    return phrase.stored();
}

std::optional<Instant> instant(const QJsonValue& value);
std::optional<Duration> duration(const QJsonValue& value);
qint64 number(const QJsonValue& value);
Count count(const QJsonValue& value);
QStringList texts(const QJsonValue& value);
Phrases phrases(const QJsonValue& value);
QList<qint64> numbers(const QJsonValue& value);
std::optional<QString> textIfAny(const QJsonValue& value);
std::optional<Figure> figure(const QJsonValue& value);
std::optional<TimeRange> range(const QJsonValue& value);

} // namespace qs::fields
