#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace qs::failures {

// Helpers for reading error text byte by byte. A million errors pass through here, so there are no regular expressions.

constexpr bool isDigit(char each)
{
    return each >= '0' && each <= '9';
}

constexpr bool isUpper(char each)
{
    return each >= 'A' && each <= 'Z';
}

/// Every byte of a character outside ASCII counts as a letter.
constexpr bool isLower(char each)
{
    return (each >= 'a' && each <= 'z') || static_cast<unsigned char>(each) >= 0x80;
}

constexpr bool isAlphanumeric(char each)
{
    return isLower(each) || isUpper(each) || isDigit(each);
}

constexpr bool isSpace(char each)
{
    return each == ' ' || (each >= '\t' && each <= '\r');
}

constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

/// `words` are in lower case; `word` may be in any.
inline bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    for (const std::string_view each : words) {
        if (each.size() == word.size() && std::ranges::equal(word, each, [](char one, char other) {
                return (isUpper(one) ? one + ('a' - 'A') : one) == other;
            }))
            return true;
    }
    return false;
}

inline bool namesAnException(std::string_view word)
{
    return word.ends_with("Error") || word.ends_with("Exception");
}

} // namespace qs::failures
