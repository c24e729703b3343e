#pragma once

#include <QJsonObject>

namespace qs {

/// What a field can hold, which decides whether it is recorded or exported.
enum class Sensitivity {
    /// Ids, names, times and our own sentences.
    Plain,
    /// What a person typed. It is kept, with secrets blanked.
    FreeText,
    /// Errors and output of the watched system.
    ErrorText,
    /// Job payloads and command arguments.
    Payload,
};

/// A record's fields that are not plain, by their stored names.
using SensitiveFields = QList<std::pair<QString, Sensitivity>>;

/// What may leave the program's memory. Secrets are blanked in whatever sensitive text is kept.
struct Redaction {
    bool keepErrors = true;
    bool keepPayloads = false;
    QString password;

    QJsonObject applied(QJsonObject stored, const SensitiveFields& sensitive) const;
};

} // namespace qs
