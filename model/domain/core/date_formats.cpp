#include "model/domain/core/date_formats.h"

#include <QLocale>
#include <QRegularExpression>

namespace qs {
namespace {

QString dateFormat()
{
    static const QRegularExpression year("y+");
    const QLocale locale;
    return locale.language() == QLocale::C ? QString("yyyy-MM-dd")
                                           : locale.dateFormat(QLocale::ShortFormat).replace(year, "yyyy");
}

} // namespace

QString dateTimeFormat()
{
    return dateFormat() + " HH:mm:ss";
}

QString dayAndMinuteFormat()
{
    static const QRegularExpression year(R"(^yyyy\W+|[-/ ]?yyyy\W*$)");
    return dateFormat().remove(year) + " HH:mm";
}

} // namespace qs
