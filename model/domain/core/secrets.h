#pragma once

#include <QString>

namespace qs {

/// Blanks passwords in URLs and connection strings, for text that may quote what a user typed.
QString withoutSecrets(QString text);

/// For text that leaves this machine. It blanks `password`, and secrets in the forms that docs/snapshots.md lists.
QString withoutCredentials(QString text, const QString& password = {});

} // namespace qs
