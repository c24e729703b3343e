#pragma once

#include <QByteArray>
#include <QString>

namespace qs {

struct ReadablePayload {
    /// For people: JSON, PHP serialized, or text.
    QString format;
    QString text;
};

/// Lays out JSON or PHP-serialized data for reading, keeping key order and every digit. Anything else, or anything
/// nested deeper than 64 levels, comes back as plain text. Nothing in it is evaluated.
ReadablePayload makeReadable(const QByteArray& payload);

} // namespace qs
