#pragma once

#include "model/domain/core/instant.h"

#include <QJsonValue>

/// Values as the server spells them, by position or by name, read by walking their types.
namespace qs::spacetime {

/// What an option holds; undefined for none.
QJsonValue some(const QJsonValue& option);
/// A product's member.
QJsonValue memberOf(const QJsonValue& product, const QJsonValue& elements, qsizetype index);
/// The name of the variant that a sum holds, and its payload.
std::pair<QString, QJsonValue> variantOf(const QJsonValue& sum, const QJsonValue& type);

/// What a wrapper of one member holds, such as a timestamp's digits.
QString unwrapped(const QJsonValue& wrapper);
/// Of a timestamp or a duration. Within 8,000 years, so that no sum overflows; empty if it is no number.
std::optional<Duration> microsecondsOf(const QJsonValue& wrapper);
/// 64 hex digits.
QString identityOf(const QJsonValue& wrapper);

/// For people and the journal. It loses nothing.
QString spell(const QJsonValue& value, const QJsonValue& type);

} // namespace qs::spacetime
