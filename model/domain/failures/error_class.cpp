#include "model/domain/failures/error_class.h"

#include "model/domain/failures/error_headline.h"

#include <QRegularExpression>

namespace qs::failures {

namespace {

/// A message can begin with a customer's name, so a word counts only in a shape that no name has.
bool isShapedLikeAClass(const QString& word)
{
    static const QRegularExpression shape(
        R"(^(?:\w+(?:::|\\))+[A-Z]\w*$)"
        R"(|^(?:\w+\.)+(?:errors?|exceptions?|exc)\.[A-Z]\w*$)"
        R"(|^(?:\w+\.)*(?:[A-Z]\w*(?:Error|Exception|Timeout|Failure|Fault|Exceeded|NotFound|Violation|Interrupt)"
        R"(|Denied|Refused|Invalid|Unavailable|Exit)|DoesNotExist)$)");
    constexpr qsizetype longest = 100;
    return word.size() <= longest && shape.match(word).hasMatch();
}

QString exceptionIn(const QString& headline)
{
    // After what a runtime puts before it; or, in Ruby, in brackets at the end.
    static const QRegularExpression first(
        R"(^(?:(?:Exited with status|Killed by signal) [^:]+: )?(?:(?:PHP )?Fatal error: +)?(?:Error: )?)"
        R"((?:Uncaught |Exception in thread "[^"]*" )?(\*\* \()?\\?([A-Za-z_](?:[\w.\\]|::)*\w)(?=$|[:) (]))");
    static const QRegularExpression last(R"( \(([A-Z](?:\w|::)*)\)$)");
    const QRegularExpressionMatch leading = first.match(headline);
    QString word = leading.captured(2);
    // Elixir names nothing else in that place.
    if (isShapedLikeAClass(word) || (leading.capturedLength(1) > 0 && word.front().isUpper()))
        return word;
    const QString trailing = last.match(headline).captured(1);
    return isShapedLikeAClass(trailing) ? trailing : QString();
}

QString codeIn(const QString& headline)
{
    static const QRegularExpression code(
        R"(\b(?:E(?:ACCES|ADDRINUSE|ADDRNOTAVAIL|AGAIN|AI_AGAIN|BADF|BUSY|CONNABORTED|CONNREFUSED|CONNRESET|EXIST)"
        R"(|HOSTUNREACH|INVAL|ISDIR|MFILE|NETUNREACH|NOENT|NOMEM|NOSPC|NOTDIR|NOTEMPTY|NOTFOUND|PERM|PIPE|ROFS)"
        R"(|TIMEDOUT)\b|ERR_[A-Z_]{3,50}\b|SQLSTATE(?:\[[0-9A-Z]{5}\]| [0-9A-Z]{5}\b)|ORA-\d{5}\b|HTTP [45]\d\d\b))");
    static const QRegularExpression ending(R"(^(?:Exited with status|Killed by signal) \d{1,3}\b)");
    const QString found = code.match(headline).captured();
    return found.isEmpty() ? ending.match(headline).captured() : found;
}

} // namespace

QString classOf(const QString& error)
{
    const QString headline = QString::fromStdString(headlineOf(error.toStdString()));
    const QString exception = exceptionIn(headline);
    return exception.isEmpty() ? codeIn(headline) : exception;
}

Phrase quoted(const QString& error)
{
    return Phrase::quotedError(error, classOf(error));
}

} // namespace qs::failures
