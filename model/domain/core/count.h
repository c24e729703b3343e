#pragma once

#include <QLocale>

namespace qs {

struct Count {
    qint64 value = 0;
    /// Counting stopped here; there are more.
    bool capped = false;

    /// "1,284" or "100,000+".
    QString text() const { return QLocale().toString(value) + (capped ? "+" : ""); }
};

} // namespace qs
