#pragma once

#include <QString>

/// Which language and which formats of numbers and dates a program speaks.
namespace qs::language {

/// Takes a code such as "de". Empty means QUEUESCOPE_LANGUAGE, or else the system's. Call it once, before any thread
/// starts and after the application object is made.
void use(const QString& chosen = {});
/// For output that programs read: English, with plain numbers.
void useNeutral();

} // namespace qs::language
