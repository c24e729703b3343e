#include "model/domain/fields/redaction.h"

#include "model/domain/core/phrase.h"
#include "model/domain/core/secrets.h"

#include <QJsonArray>

namespace qs {
namespace {

QJsonValue withoutCredentialsIn(const QJsonValue& value, const QString& password)
{
    if (value.isString())
        return withoutCredentials(value.toString(), password);
    if (value.isArray()) {
        QJsonArray elements;
        for (const QJsonValue each : value.toArray())
            elements << withoutCredentialsIn(each, password);
        return elements;
    }
    if (value.isObject()) {
        QJsonObject members = value.toObject();
        for (QJsonValueRef member : members)
            member = withoutCredentialsIn(member, password);
        return members;
    }
    return value;
}

} // namespace

QJsonObject Redaction::applied(QJsonObject stored, const SensitiveFields& sensitive) const
{
    for (const auto& [name, sensitivity] : sensitive) {
        if (!stored.contains(name))
            continue;
        if ((sensitivity == Sensitivity::ErrorText && !keepErrors) ||
            (sensitivity == Sensitivity::Payload && !keepPayloads))
            stored.remove(name);
        else
            stored.insert(name, withoutCredentialsIn(stored.value(name), password));
    }
    // Any sentence can quote an error.
    for (QJsonValueRef member : stored) {
        if (!keepErrors && (member.isArray() || member.isObject()))
            member = Phrase::fromStored(member).withoutQuotedErrors().stored();
    }
    return stored;
}

} // namespace qs
