#pragma once

#include "model/domain/core/phrase.h"
#include <QMap>

namespace qs {

/// What an operator can do outside QueueScope: in words, and as the system's own command where it has one.
struct Advice {
    Phrase text;
    /// May hold {job}, {queue}, {task} and {key}, each perhaps with a form such as {key:string}.
    QString command;

    /// With one line of the command for each set of values. The text says so if a line has to be left out.
    Advice filled(const QList<QMap<QString, QString>>& values) const;
    bool operator==(const Advice&) const = default;
};

/// As one word for a POSIX shell, on one line.
QString shellWord(const QString& text);

} // namespace qs
