#pragma once

#include "model/domain/core/phrase.h"

#include <QString>

namespace qs {

struct Tr {
    /// Translates visible text. With a count, English plurals are written in place: "%n {job is|jobs are} stuck".
    static QString tr(const char* text, const char* disambiguation = nullptr, qint64 count = -1);
    /// The same for text that may be stored: it is translated when it is shown.
    static Phrase phrase(const char* text, std::nullptr_t = nullptr, qint64 count = -1);
};

} // namespace qs
