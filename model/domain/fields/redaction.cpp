#include "model/domain/fields/redaction.h"

#include "model/domain/core/phrase.h"
#include "model/domain/core/secrets.h"

namespace qs {

QJsonObject Redaction::applied(QJsonObject stored, const SensitiveFields& sensitive) const
{
    const auto blanked = [this](const QString& text) { return withoutCredentials(text, password); };
    for (const auto& [name, sensitivity] : sensitive) {
        if (!stored.contains(name))
            continue;
        if ((sensitivity == Sensitivity::ErrorText && !keepErrors) ||
            (sensitivity == Sensitivity::Payload && !keepPayloads))
            stored.remove(name);
        else
            stored.insert(name, withEachText(stored.value(name), blanked));
    }
    // Any sentence can quote an error.
    for (QJsonValueRef member : stored) {
        if (!keepErrors && (member.isArray() || member.isObject()))
            member = Phrase::fromStored(member).withoutQuotedErrors().stored();
    }
    return stored;
}

} // namespace qs
