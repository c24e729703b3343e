#pragma once

#include "model/domain/core/tr.h"

namespace qs {

/// Ends the advice of a remedy that a doubt blocks. The window leaves it out, since its plan has a box to tick.
inline Phrase overrideHint(const QString& cause)
{
    return Tr::phrase("On the command line, add --override %1.").arg(cause);
}

} // namespace qs
