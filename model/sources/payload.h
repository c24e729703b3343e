#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/records/job.h"

namespace qs {

struct ReadablePayload {
    /// For people: JSON, PHP serialized, or text.
    Phrase format;
    QString text;
};

/// Lays out JSON or PHP-serialized data for reading, keeping key order and every digit. Anything else, or anything
/// nested deeper than 64 levels, comes back as plain text. Nothing in it is evaluated.
ReadablePayload makeReadable(const QByteArray& payload);

/// Of each text of a job. Read one byte more, for a cut to be noticed.
inline constexpr int longestDetail = 256 * 1024;
void takeTexts(JobDetail& detail, const Value& payload, const Value& error, const Value& output);

} // namespace qs
