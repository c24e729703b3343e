#pragma once

#include "model/domain/core/phrase.h"
#include <QMap>

namespace qs {

/// What an operator can do outside QueueScope: in words, and as the system's own command where it has one.
struct Advice {
    Phrase text;
    /// May hold {job}, {queue}, {task} and {key}.
    QString command;

    /// With one line of the command for each set of values. A value that would need quoting leaves its line out,
    /// since we do not know the command's language.
    Advice filled(const QList<QMap<QString, QString>>& values) const;
    bool operator==(const Advice&) const = default;
};

/// As one word for a POSIX shell.
QString shellWord(const QString& text);

} // namespace qs
