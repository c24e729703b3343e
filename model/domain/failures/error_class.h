#pragma once

#include "model/domain/core/phrase.h"

namespace qs::failures {

/// The class of the exception, or else the error's code, such as "TypeError" or "ENOENT". It is never a word of the
/// message, so it may go where error text may not. Empty if there is none. Takes a whole error or its pattern.
QString classOf(const QString& error);

/// As `Phrase::quotedError`, with its class to stand in where the text is left out.
Phrase quoted(const QString& error);

} // namespace qs::failures
