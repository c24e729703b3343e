#pragma once

#include <QString>

namespace qs {

/// Blanks passwords in URLs and connection strings, for text that may quote what a user typed.
QString withoutSecrets(QString text);

/// For text that leaves this machine. It also blanks `password`, the value of an Authorization header, and the value
/// of anything named like a password, secret, token or API key.
QString withoutCredentials(QString text, const QString& password = {});

} // namespace qs
