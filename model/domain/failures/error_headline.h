#pragma once

#include <string>
#include <string_view>

namespace qs::failures {

/// The one line of a stored error that says what went wrong: the exception's class and message, out of a trace or a
/// JSON document, followed by the innermost cause. The error may have lost its middle or its end.
std::string headlineOf(std::string_view error);

} // namespace qs::failures
