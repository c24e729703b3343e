#pragma once

#include <string>
#include <string_view>

namespace qs::failures {

/// The marks in a pattern. `variable` stands for what was passed over. Quoted text that was kept lies between `end` and
/// either `quotedName`, if it names a key, column or the like, or `quotedText`.
namespace mark {
inline constexpr char variable = '\1';
inline constexpr char quotedText = '\2';
inline constexpr char quotedName = '\3';
inline constexpr char end = '\4';
} // namespace mark

/// A headline without its ids, numbers, addresses, paths, times and quoted values. Codes and names that tell one cause
/// from another stay.
std::string patternOf(std::string_view headline);

/// Whether the word after this one is the name of a key, column, method or the like.
bool introducesAName(std::string_view word);
/// Whether it ends a word.
bool isDelimiter(char each);

} // namespace qs::failures
