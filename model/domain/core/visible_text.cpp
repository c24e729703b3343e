#include "model/domain/core/visible_text.h"
#include <algorithm>

namespace qs {

namespace {

bool isHiddenControl(QChar character)
{
    const char16_t code = character.unicode();
    if (code < 0xa0)
        return code >= 0x7f || (code < 0x20 && code != '\t' && code != '\n' && code != '\r');
    return code == 0x61c || code == 0x200e || code == 0x200f || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

} // namespace

QString withControlsShown(const QString& text)
{
    if (std::ranges::none_of(text, isHiddenControl))
        return text;
    QString shown;
    for (const QChar each : text) {
        if (!isHiddenControl(each))
            shown += each;
        else if (each.unicode() < 0x20)
            shown += QChar(0x2400 + each.unicode());
        else
            shown += QString::asprintf("<U+%04X>", each.unicode());
    }
    return shown;
}

} // namespace qs
