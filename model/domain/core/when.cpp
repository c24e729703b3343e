#include "model/domain/core/when.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QRegularExpression>

namespace qs {

When parseWhen(const QString& text)
{
    static const QRegularExpression date(R"(^\s*\d{4}-)");
    static const QRegularExpression duration(R"(^\s*[\d.]+ ?(ms|s|m|h|d)\s*$)",
                                             QRegularExpression::CaseInsensitiveOption);
    if (date.match(text).hasMatch())
        return parseInstant(text);
    if (duration.match(text).hasMatch())
        return parseDuration(text);
    throw Error(ErrorKind::BadInput,
                Tr::tr("\"%1\" is not a time; write an instant like 2026-03-12T03:15:00Z, or how long ago, like 90s, "
                       "10m, 24h or 30d")
                    .arg(text));
}

Instant parseWhen(const QString& text, Instant now)
{
    const When when = parseWhen(text);
    return std::holds_alternative<Instant>(when) ? std::get<Instant>(when) : now - std::get<Duration>(when);
}

} // namespace qs
