#include "model/domain/failures/error_pattern.h"
#include "model/domain/failures/text_scan.h"
#include <array>

namespace qs::failures {

namespace {

using Text = std::string_view;

Text nextWord(Text rest)
{
    const auto first = std::ranges::find_if(rest, isAlphanumeric);
    return {first, std::find_if_not(first, rest.end(), isAlphanumeric)};
}

bool isClassName(Text word)
{
    const Text last = word.substr(word.find_last_of(".:\\") + 1);
    if (last.size() < 4 || !isUpper(last.front()) || word.contains('/') || word.contains('-'))
        return false;
    return namesAnException(last) ||
           (last.size() < word.size() && isLower(last.back()) && std::ranges::count_if(word, isDigit) <= 2);
}

/// Such as "address2" or "s3_bucket".
bool isNameWithADigit(Text word)
{
    const auto digit = std::ranges::find_if(word, isDigit);
    return digit != word.begin() && isLower(*(digit - 1)) && std::ranges::count_if(word, isDigit) == 1;
}

/// Whether quoted text is a sentence rather than a value.
bool isSentence(Text text)
{
    const auto spaces = std::ranges::count(text, ' ');
    const Text first = text.substr(0, text.find(' '));
    const bool status = first.size() == 3 && std::ranges::all_of(first, isDigit) && first >= "400" && first <= "599" &&
                        std::ranges::count_if(text, isDigit) == 3;
    return (spaces > 0 && (status || first == "GET" || first == "POST" || first == "PUT" || first == "DELETE")) ||
           (spaces >= 2 && std::ranges::count_if(text, isUpper) < spaces);
}

/// For a word with a dot and no digit.
bool isHostOrFile(Text word)
{
    return isOneOf(word.substr(word.rfind('.') + 1),
                   {"com",      "net",     "org",  "io",   "edu", "gov", "dev", "app",   "co",      "de",   "uk",
                    "fr",       "nl",      "cn",   "jp",   "ru",  "eu",  "us",  "cloud", "example", "test", "local",
                    "internal", "invalid", "lan",  "svc",  "csv", "pdf", "png", "jpg",   "jpeg",    "gif",  "webp",
                    "txt",      "xml",     "json", "html", "zip", "gz",  "tmp", "log",   "xls",     "xlsx", "doc",
                    "docx",     "php",     "rb",   "py",   "js",  "ts",  "go",  "java",  "ex",      "pl",   "pm"});
}

bool isPartOfADate(Text word)
{
    static constexpr std::array names{Text("January"),   Text("February"), Text("March"),     Text("April"),
                                      Text("May"),       Text("June"),     Text("July"),      Text("August"),
                                      Text("September"), Text("October"),  Text("November"),  Text("December"),
                                      Text("Monday"),    Text("Tuesday"),  Text("Wednesday"), Text("Thursday"),
                                      Text("Friday"),    Text("Saturday"), Text("Sunday")};
    return std::ranges::any_of(names,
                               [&](Text name) { return word.size() == 3 ? name.starts_with(word) : name == word; });
}

bool isUnit(Text word)
{
    return isOneOf(word,
                   {"b",     "kb",  "mb",   "gb",   "tb",     "kib",     "mib", "gib",    "byte",    "bytes", "ns",
                    "ms",    "s",   "sec",  "secs", "second", "seconds", "min", "minute", "minutes", "h",     "hour",
                    "hours", "day", "days", "am",   "pm",     "utc",     "gmt", "cet",    "cest",    "est",   "edt",
                    "pst",   "pdt", "usd",  "eur",  "gbp",    "chf",     "jpy", "cad",    "aud"});
}

/// Letters at random, such as those of a token.
bool looksRandom(Text word)
{
    size_t turns = 0;
    for (size_t place = 1; place + 1 < word.size(); ++place)
        turns += isLower(word[place - 1]) && isUpper(word[place]) &&
                         (isUpper(word[place + 1]) || (place + 2 < word.size() && isUpper(word[place + 2])))
                     ? 1
                     : 0;
    return (turns >= 2 && !namesAnException(word)) || word.find_first_not_of("abcdef-") == Text::npos;
}

/// How many bytes up to and with the bracket that closes the one at the front; all if none does.
size_t lengthOfBracketed(Text text, char closing)
{
    int depth = 0;
    for (size_t place = 0; place < text.size(); ++place) {
        depth += (text[place] == text.front() ? 1 : 0) -
                 (text[place] == closing && text[place - (place > 0 ? 1 : 0)] != '=' ? 1 : 0);
        if (depth == 0)
            return place + 1;
    }
    return text.size();
}

class PatternWriter {
public:
    explicit PatternWriter(size_t size) { m_out.reserve(size + 8); }

    std::string take() { return std::move(m_out); }

    void write(Text text)
    {
        while (!text.empty()) {
            const char first = text.front();
            size_t taken = 1;
            if (isSpace(first) || static_cast<unsigned char>(first) < ' ')
                m_out += m_out.empty() || m_out.back() == ' ' ? "" : " ";
            else if (!isDelimiter(first))
                taken = writeWord(text);
            else if (taken = writeEnclosed(text); taken == 0)
                m_out += text[taken++];
            text.remove_prefix(taken);
        }
    }

private:
    void passOver()
    {
        const size_t last = m_out.find_last_not_of(" ,:;/.-");
        if (last != std::string::npos && m_out[last] == mark::variable)
            m_out.resize(last);
        m_out += mark::variable;
        remember({}, true);
    }

    void remember(Text word, bool passedOver = false)
    {
        m_beforeLast = std::exchange(m_last, word);
        m_afterVariable = passedOver;
    }

    /// A number that tells the cause: an HTTP status, an exit code, a signal, an errno or an SQLSTATE.
    bool isCode(Text word, Text rest) const
    {
        if (word.size() > 6)
            return word.starts_with("ORA-");
        if (isOneOf(m_last, {"sqlstate", "pgcode", "errno", "signal", "exit", "exitcode", "exit_code", "exitstatus",
                             "returncode", "rc", "errorcode", "error_code"}) ||
            isOneOf(m_beforeLast, {"exit", "exited", "sql"}))
            return true;
        if (isOneOf(m_last, {"code"}))
            return !isOneOf(m_beforeLast, {"zip", "postal", "post", "promo", "coupon", "discount", "voucher", "product",
                                           "item", "tracking", "verification", "invite", "area"});
        if (!std::ranges::all_of(word, isDigit))
            return false;
        if (isOneOf(m_last, {"status", "statuscode", "status_code", "http", "error"}))
            return word.size() != 3 || word.front() != '2';
        if (word.size() != 3 || word < "300" || word > "599")
            return false;
        return namesAnException(m_last) || m_last.starts_with("HTTP") ||
               isOneOf(m_last, {"returned", "responded", "response", "received", "got", "answered", "replied", "said",
                                "smtp"}) ||
               (isOneOf(m_last, {"with", "a"}) && isOneOf(m_beforeLast, {"responded", "failed", "replied", "answered",
                                                                         "returned", "in", "got", "received"})) ||
               (isOneOf(nextWord(rest),
                        {"bad", "unauthorized", "payment", "forbidden", "not", "method", "request", "conflict", "gone",
                         "payload", "unprocessable", "too", "internal", "service", "gateway", "client", "server"}) &&
                isUpper(nextWord(rest).front()) && rest.starts_with(' ')) ||
               isOneOf(nextWord(rest), {"response", "status"});
    }

    bool isVariable(Text word, Text rest) const
    {
        bool digit = false;
        bool dot = false;
        int slashes = 0;
        for (const char each : word) {
            if (each == '@' && word.front() != '@')
                return true;
            digit = digit || isDigit(each);
            dot = dot || each == '.';
            slashes += each == '/' ? 1 : 0;
        }
        if (slashes > 0 && word.size() > 1 && (slashes > 1 || dot || digit || word.front() == '/'))
            return true;
        if (digit)
            return !isClassName(word) && !isCode(word, rest) && !(introducesAName(m_last) && isNameWithADigit(word));
        return (dot && isHostOrFile(word)) || (m_afterVariable && isUnit(word)) ||
               (word.size() >= 3 && isUpper(word.front()) && isPartOfADate(word)) ||
               (word.size() >= 7 && looksRandom(word)) || word.substr(1).starts_with(":\\");
    }

    /// A colon ends a word, except in a class's name, a URL, a time, or a host with its port.
    static size_t lengthOfWord(Text text)
    {
        size_t end = 0;
        for (; end < text.size() && !isSpace(text[end]) && !isDelimiter(text[end]); ++end) {
            if (text[end] != ':' || end == 0 || end + 1 == text.size())
                continue;
            if (text.substr(end).starts_with("://"))
                return std::min(text.find_first_of(" '\")>`", end), text.size());
            const char next = text[end + 1];
            if (next != ':' && text[end - 1] != ':' && next != '\\' &&
                (!isDigit(next) || isOneOf(text.substr(0, end), {"status", "code", "errno", "error"})) &&
                (!isDigit(text[end - 1]) || !isAlphanumeric(next) || isUpper(next)))
                return end + 1;
        }
        return end;
    }

    size_t writeWord(Text text)
    {
        const size_t length = lengthOfWord(text);
        const size_t last = text.substr(0, length).find_last_not_of(".:!?\\");
        const Text word = text.substr(0, last == Text::npos ? length : last + 1);
        if (word.starts_with("HTTP/")) {
            m_out += "HTTP";
            remember("HTTP");
        } else if (isVariable(word, text.substr(word.size()))) {
            passOver();
        } else {
            m_out += word;
            remember(word);
        }
        m_out += text.substr(word.size(), length - word.size());
        return length;
    }

    bool isQuotedName(Text content, Text rest) const
    {
        const bool ofCode = content.ends_with("()") || isClassName(content) ||
                            (content.contains('_') && std::ranges::none_of(content, isLower));
        return ofCode || introducesAName(m_last) ||
               isOneOf(m_last, {"error", "code", "message", "reason", "status", "because"}) ||
               (m_last == "name" && m_beforeLast == "import") ||
               std::ranges::any_of(std::array{" object", " is not defined", " is required", " is not a function",
                                              " must ", ":\"", ": \""},
                                   [&](Text next) { return rest.starts_with(next); });
    }

    size_t writeQuoted(Text text)
    {
        size_t end = 1;
        const auto closes = [&](char each) { return each == text.front() || (text.front() == '`' && each == '\''); };
        while (end < text.size() && (!closes(text[end]) || (end + 1 < text.size() && isAlphanumeric(text[end + 1]))))
            ++end;
        if (end == text.size())
            return 0;
        const Text content = text.substr(1, end - 1);
        const Text rest = text.substr(end + 1);
        const bool name = isQuotedName(content, rest);
        const bool sentence = isSentence(content);
        // What follows "in" is a place in the code.
        if (!sentence && (!name || m_last == "in")) {
            passOver();
            return end + 1;
        }
        m_out += {name ? mark::quotedName : mark::quotedText, text.front()};
        write(content);
        m_out += {text[end], mark::end};
        return end + 1;
    }

    /// Returns how much it took; nothing if this is mere punctuation.
    size_t writeEnclosed(Text text)
    {
        const char first = text.front();
        if (first == '\'' || first == '"' || first == '`')
            return m_out.empty() || !isAlphanumeric(m_out.back()) || m_last == "b" ? writeQuoted(text) : 0;
        size_t length = 0;
        if (text.starts_with("(SQL: ") || text.starts_with("(Connection: ") || text.starts_with("[SQL: ") ||
            text.starts_with("[parameters: "))
            length = text.size();
        else if (first == '(' && m_out.ends_with(")="))
            length = lengthOfBracketed(text, ')');
        else if (first == '<' && m_out.ends_with('#'))
            return writeInspected(text.substr(0, lengthOfBracketed(text, '>')));
        else if (first == '{')
            length = isData(text.substr(0, lengthOfBracketed(text, '}'))) ? lengthOfBracketed(text, '}') : 0;
        if (length > 0)
            passOver();
        return length;
    }

    /// Of an object that Ruby or Elixir printed, only the class counts.
    size_t writeInspected(Text object)
    {
        const Text name = object.substr(1, std::min(object.find(":0x"), object.find_first_of(" >")) - 1);
        if (namesAnException(name) || name.ends_with("Error:"))
            return 0;
        m_out += '<';
        write(name);
        m_out += '>';
        return object.size();
    }

    /// Whether text in braces is data, rather than a reply or tuple that says what went wrong.
    static bool isData(Text braced)
    {
        return (!braced.starts_with("{:") || braced.contains("=>")) && !braced.contains("error") &&
               !braced.contains("Error") && !braced.contains("reason") && !braced.contains("message") &&
               !braced.contains("\"code\"");
    }

    std::string m_out;
    /// The words before the one at hand.
    Text m_last;
    Text m_beforeLast;
    bool m_afterVariable = false;
};

} // namespace

bool introducesAName(std::string_view word)
{
    return word.ends_with("KeyError") ||
           isOneOf(word,
                   {"key",      "column",     "attribute", "method",     "property", "module",   "class",   "table",
                    "relation", "constraint", "field",     "variable",   "function", "index",    "named",   "reading",
                    "setting",  "constant",   "argument",  "parameter",  "param",    "template", "view",    "route",
                    "header",   "package",    "sequence",  "subroutine", "import",   "missing",  "required"});
}

bool isDelimiter(char each)
{
    switch (each) {
    case ',':
    case ';':
    case '=':
    case '|':
    case '(':
    case ')':
    case '[':
    case ']':
    case '{':
    case '}':
    case '<':
    case '>':
    case '"':
    case '\'':
    case '`': return true;
    default: return static_cast<unsigned char>(each) < ' ';
    }
}

std::string patternOf(std::string_view headline)
{
    std::string plain;
    if (headline.contains("\xE2\x80")) {
        plain = headline;
        for (const auto& [fancy, straight] : {std::pair("“", "\""), {"”", "\""}, {"‘", "'"}, {"’", "'"}}) {
            for (size_t place = plain.find(fancy); place != std::string::npos; place = plain.find(fancy, place))
                plain.replace(place, 3, straight);
        }
        headline = plain;
    }
    PatternWriter writer(headline.size());
    writer.write(headline);
    return writer.take();
}

} // namespace qs::failures
