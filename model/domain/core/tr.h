#pragma once

#include <QString>

namespace qs {

struct Tr {
    /// Translates visible text. With a count, English plurals are written in place: "%n {job is|jobs are} stuck".
    static QString tr(const char* text, const char* disambiguation = nullptr, qint64 count = -1);
};

} // namespace qs
