#include "views/kit/tables/row_count.h"
#include "model/domain/core/tr.h"

namespace qs {

QString rowCountText(qint64 shown, std::optional<Count> total)
{
    if (!total)
        return Tr::tr("%L1 rows, and more follow").arg(shown);
    return total->value <= shown && !total->capped ? Tr::tr("%Ln {row|rows}", nullptr, shown)
                                                   : Tr::tr("%L1 of %2").arg(shown).arg(total->text());
}

} // namespace qs
