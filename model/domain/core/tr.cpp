#include "model/domain/core/tr.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace qs {

QString Tr::tr(const char* text, const char* disambiguation, qint64 count)
{
    const auto bounded = static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
    QString translated = QCoreApplication::translate("qs::Tr", text, disambiguation, bounded);
    if (count >= 0) {
        static const QRegularExpression forms(R"(\{([^{|}]*)\|([^{|}]*)\})");
        translated.replace(forms, count == 1 ? "\\1" : "\\2");
    }
    return translated;
}

Phrase Tr::phrase(const char* text, std::nullptr_t, qint64 count)
{
    return Phrase::fromStored(count < 0 ? QJsonArray{text} : QJsonArray{count, text});
}

} // namespace qs
