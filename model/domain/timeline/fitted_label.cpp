#include "model/domain/timeline/fitted_label.h"

namespace qs {

QString fittedLabel(const QString& text, double room, const std::function<double(const QString&)>& widthOf)
{
    constexpr qsizetype fewestLetters = 16;
    constexpr qsizetype mostLetters = 300;
    QString line = text.left(mostLetters).simplified();
    if (text.size() <= mostLetters && widthOf(line) <= room)
        return line;
    QString fitting;
    for (qsizetype end = line.indexOf(' ', fewestLetters); end >= 0; end = line.indexOf(' ', end + 1)) {
        const QString longer = line.left(end) + " …";
        if (widthOf(longer) > room)
            break;
        fitting = longer;
    }
    return fitting;
}

} // namespace qs
