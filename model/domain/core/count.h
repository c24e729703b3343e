#pragma once

#include "model/domain/core/phrase.h"

#include <QLocale>

namespace qs {

struct Count {
    qint64 value = 0;
    /// Counting stopped here; there are more.
    bool capped = false;

    /// "1,284" or "100,000+".
    Phrase phrase() const { return Phrase::number(static_cast<double>(value)) + (capped ? "+" : ""); }
    QString text() const { return QLocale().toString(value) + (capped ? "+" : ""); }
};

} // namespace qs
