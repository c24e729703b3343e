#include "model/domain/failures/error_headline.h"
#include "model/domain/failures/text_scan.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace qs::failures {

namespace {

using Text = std::string_view;
constexpr size_t longestHeadline = 500;

/// Takes the first line that is not blank out of `text`.
Text takeLine(Text& text)
{
    text = trimmed(text);
    const size_t end = std::min(text.find('\n'), text.size());
    const Text line = trimmed(text.substr(0, end));
    text.remove_prefix(end);
    return line.substr(0, longestHeadline);
}

Text firstLine(Text text)
{
    return takeLine(text);
}

/// `quoted` begins with the opening quote, and may lack the closing one. Takes the string out of it.
std::string takeJsonString(Text& quoted)
{
    size_t end = 1;
    bool escapes = false;
    for (; end < quoted.size() && quoted[end] != '"'; ++end) {
        if (quoted[end] == '\\') {
            escapes = true;
            ++end;
        }
    }
    Text content = quoted.substr(1, std::min(end, quoted.size()) - 1);
    if (end >= quoted.size() && content.rfind('\\') + 6 > content.size())
        content = content.substr(0, content.rfind('\\'));
    quoted.remove_prefix(std::min(end + 1, quoted.size()));
    if (!escapes)
        return std::string(content);
    const QByteArray document =
        "[\"" + QByteArray(content.data(), static_cast<qsizetype>(content.size())).replace('\n', "\\n") + "\"]";
    return QJsonDocument::fromJson(document)[0].toString().toStdString();
}

struct JsonError {
    std::string type;
    std::string message;
    std::string codes;
    std::string trace;

    bool isComplete() const { return !type.empty() && !message.empty(); }

    void take(Text key, const std::string& value)
    {
        const auto keep = [&](std::string& into) { into = into.empty() ? value : into; };
        if (isOneOf(key, {"exception_class", "error_class", "class", "name", "type", "errortype", "exc_type", "kind"}))
            keep(type);
        else if (isOneOf(key, {"message", "msg", "error", "errormessage", "error_message", "exception_message",
                               "exc_message", "exception", "reason", "err"}))
            keep(message);
        else if (isOneOf(key, {"code", "status", "statuscode", "status_code", "sqlstate", "exitcode", "exit_code"}))
            codes += ' ' + std::string(key) + '=' + value;
        else if (isOneOf(key, {"stack", "traceback", "stacktrace", "detail"}))
            keep(trace);
    }
};

/// By its members at any depth, and not with a parser, since a long document arrives cut short.
JsonError readJsonError(Text text)
{
    JsonError found;
    for (size_t quote = text.find('"'); quote != Text::npos; quote = text.find('"')) {
        text.remove_prefix(quote);
        const std::string key = takeJsonString(text);
        if (text = trimmed(text); !text.starts_with(':'))
            continue;
        if (key == "backtrace" && found.isComplete())
            break;
        if (text = trimmed(text.substr(1)); text.starts_with('"'))
            found.take(key, takeJsonString(text));
        else if (!text.empty() && isDigit(text.front()))
            found.take(key, std::string(text.substr(0, text.find_first_not_of("0123456789"))));
    }
    return found;
}

/// What follows the frames that begin at `frame`.
Text afterPythonFrames(Text text, size_t frame)
{
    for (size_t end = frame; end != Text::npos && end + 1 < text.size(); end = text.find('\n', end + 1)) {
        if (!isSpace(text[end + 1]))
            return firstLine(text.substr(end));
    }
    return {};
}

bool looksLikeAnError(Text line)
{
    const Text word = line.substr(0, line.find_first_of(":[( "));
    return namesAnException(word) || line.starts_with("** (") || line.ends_with("Error)") ||
           line.starts_with("PHP Fatal") || isOneOf(word, {"panic", "fatal", "error", "uncaught"});
}

/// A program's output can begin with anything, so its last line is taken, unless a trace follows that.
Text lineOfOutput(Text output)
{
    Text last;
    Text error;
    for (Text line = takeLine(output); !line.empty(); line = takeLine(output)) {
        last = line;
        error = looksLikeAnError(line) ? line : error;
    }
    return error.empty() ? last : error;
}

std::string headlineOfText(Text text)
{
    constexpr Text pythonFrame = "\n  File \"";
    constexpr Text javaCause = "\nCaused by: ";
    Text rest = text;
    const Text first = takeLine(rest);
    if (rest.empty())
        return std::string(first);
    const bool ofProgram = first.starts_with("Exited with status ") || first.starts_with("Killed by signal ");
    std::string headline = ofProgram ? std::string(first) + ": " : std::string();
    if (const size_t frame = text.find(pythonFrame); frame != Text::npos) {
        const Text outer = afterPythonFrames(text, text.rfind(pythonFrame));
        const Text inner = afterPythonFrames(text, frame);
        // With nothing after its frames, the message came first or was cut off.
        const Text before = ofProgram ? lineOfOutput(text.substr(0, frame)) : first;
        headline += outer.empty() ? before : outer;
        if (inner.data() != outer.data() && text.find("was the direct cause of") != Text::npos)
            headline += " <- " + std::string(inner.substr(0, inner.find(':')));
        return headline;
    }
    // Node begins with the place and the line of code.
    if (ofProgram || ((first.starts_with('/') || first.starts_with("node:") || first.starts_with("file:")) &&
                      isDigit(first.back()) && !first.contains(' ')))
        headline += lineOfOutput(rest);
    else
        headline += first.ends_with(':') ? std::string(first) + ' ' + std::string(firstLine(rest)) : std::string(first);
    size_t cause = rest.find(javaCause);
    for (size_t later = cause; later != Text::npos; later = rest.find(javaCause, later + 1))
        cause = later;
    if (const Text inner = cause == Text::npos ? Text() : firstLine(rest.substr(cause + javaCause.size()));
        !headline.contains(inner))
        headline += " <- " + std::string(inner);
    return headline;
}

} // namespace

std::string headlineOf(std::string_view error)
{
    Text text = trimmed(error);
    if (text.starts_with('"') && text.ends_with('"')) {
        Text quoted = text;
        if (const std::string content = takeJsonString(quoted); quoted.empty())
            return headlineOfText(content);
    }
    const size_t inside = text.find_first_not_of("{[ \t\r\n");
    if (inside == 0 || inside == Text::npos || text[inside] != '"')
        return headlineOfText(text);
    const JsonError found = readJsonError(text);
    if (found.message.empty() && found.trace.empty() && found.type.empty())
        return std::string(text.substr(1, longestHeadline));
    const std::string message = headlineOfText(found.message.empty() ? found.trace : found.message);
    return (found.type.empty() || message.starts_with(found.type) ? message : found.type + ": " + message) +
           found.codes;
}

} // namespace qs::failures
