#include "model/domain/records/advice.h"
#include "model/domain/core/count.h"
#include "model/domain/core/tr.h"
#include "model/domain/core/visible_text.h"
#include <QRegularExpression>

namespace qs {

namespace {

/// More would bury the finding, and make its alert too large to send.
constexpr qsizetype mostCommandLines = 200;

bool needsNoQuotes(const QString& text)
{
    static const QRegularExpression plain(R"(\A[\w/][\w./:@+=,-]*\z)");
    return text.contains(plain);
}

/// Such a character would not survive being copied from a terminal.
bool isUnprintable(QChar character)
{
    return character < ' ' || withControlsShown(character) != character;
}

QString inSingleQuotes(QString text)
{
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

QString stringLiteral(const QString& text)
{
    QString literal;
    for (const QChar each : text) {
        // A # would begin an interpolation in Ruby and Elixir.
        if (isUnprintable(each) || each == '#' || each == '\'' || each == '!')
            literal += QString::asprintf("\\u%04x", each.unicode());
        else
            literal += each == '"' || each == '\\' ? QString('\\') + each : QString(each);
    }
    return '"' + literal + '"';
}

QString exactPattern(const QString& text)
{
    static const QRegularExpression special(R"(([\\^$.|?*+()\[\]{}]))");
    return QString(text).replace(special, R"(\\1)");
}

/// The shell's quote that is open at the end of `line`, or none.
QChar openQuote(const QString& line)
{
    QChar open;
    for (qsizetype place = 0; place < line.size(); ++place) {
        if (line[place] == '\\' && open != '\'')
            ++place;
        else if (line[place] == open)
            open = {};
        else if (open.isNull() && (line[place] == '\'' || line[place] == '"'))
            open = line[place];
    }
    return open;
}

/// As it must be written inside the shell's `quote`, for the program to get `text`.
QString insideQuote(const QString& text, QChar quote)
{
    static const QRegularExpression activeInDoubleQuotes(R"([\\"$`!])");
    const bool literal = std::ranges::none_of(text, isUnprintable) &&
                         (quote == '"' ? !text.contains(activeInDoubleQuotes) : !text.contains('\''));
    return literal ? text : quote + shellWord(text) + quote;
}

/// Empty where the value cannot be written there safely.
std::optional<QString> written(const QString& value, const QString& form, QChar quote)
{
    // Inside quotes and with no form, nothing tells which language will read it.
    static const QRegularExpression plainInEveryLanguage(R"(\A[\w ./:@+=,-]*\z)",
                                                         QRegularExpression::UseUnicodePropertiesOption);
    if (form.isEmpty() && quote.isNull())
        return shellWord(value);
    if (form.isEmpty())
        return value.contains(plainInEveryLanguage) ? std::optional(value) : std::nullopt;
    const QString text = form == "string"  ? stringLiteral(value)
                         : form == "regex" ? exactPattern(value)
                                           : '\'' + QString(value).replace('\'', "''") + '\'';
    if (!quote.isNull())
        return insideQuote(text, quote);
    return std::ranges::none_of(text, isUnprintable) ? std::optional(text) : std::nullopt;
}

/// For an option that narrows a command to a list of names, in which a dash excludes. A name that such a list cannot
/// hold is reached by leaving the option out.
QString narrowingOption(const QString& option, const QString& name)
{
    const bool fits = !name.isEmpty() && !name.contains(',') && !name.startsWith('-') && name == name.trimmed();
    return fits ? option + ' ' + shellWord(name) : QString();
}

struct FilledLine {
    QString text;
    bool lacksValue = false;
    bool unwritable = false;
};

FilledLine fillLine(const QString& command, QMap<QString, QString> values)
{
    static const QRegularExpression placeholder(
        R"(\{(job|job_part_\d|queue|task|key)(?::(string|sql|regex|--[a-z]+))?\})");
    const QStringList parts = values.value("job").split('/');
    for (qsizetype place = 0; place < parts.size(); ++place)
        values.insert("job_part_" + QString::number(place + 1), parts[place]);
    FilledLine line;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(command)) {
        const QString value = values.value(match.captured(1));
        const QString form = match.captured(2);
        const bool option = form.startsWith("--");
        const auto text = option ? narrowingOption(form, value)
                                 : written(value, form, openQuote(command.first(match.capturedStart())));
        line.lacksValue = line.lacksValue || (value.isEmpty() && !option);
        line.unwritable = line.unwritable || !text;
        line.text += command.sliced(copied, match.capturedStart() - copied) + text.value_or(QString());
        copied = match.capturedEnd();
    }
    line.text += command.sliced(copied);
    return line;
}

} // namespace

Advice Advice::filled(const QList<QMap<QString, QString>>& values) const
{
    QStringList lines;
    qint64 unwritable = 0;
    for (const auto& each : values.isEmpty() ? QList<QMap<QString, QString>>(1) : values) {
        const FilledLine line = fillLine(command, each);
        if (line.unwritable)
            ++unwritable;
        else if (!line.lacksValue)
            lines << line.text.trimmed();
    }
    lines.removeDuplicates();
    Phrases sentences{text};
    if (lines.size() > mostCommandLines)
        sentences << Tr::phrase("These are the first %1 of %2 commands; look again afterwards for the rest.")
                         .arg(Count{mostCommandLines}.phrase(), Count{lines.size()}.phrase());
    if (unwritable > 0)
        sentences << Tr::phrase("No command is given for %Ln {name|names} that it could not hold safely.", nullptr,
                                unwritable);
    return {sentences.size() > 1 ? Phrase::join(sentences, " ") : text, lines.mid(0, mostCommandLines).join('\n')};
}

QString shellWord(const QString& text)
{
    if (needsNoQuotes(text))
        return text;
    if (std::ranges::none_of(text, isUnprintable))
        return inSingleQuotes(text);
    // Every shell has printf, but drops the line end that its output ends with.
    if (text.endsWith('\n'))
        return shellWord(text.chopped(1)) + R"($'\n')";
    QString format;
    for (const QChar each : text) {
        const bool spelt = isUnprintable(each) || QStringView(u"%\\'-").contains(each);
        for (const char byte : spelt ? QString(each).toUtf8() : QByteArray())
            format += QString::asprintf("\\%03o", static_cast<unsigned char>(byte));
        if (!spelt)
            format += each;
    }
    return "\"$(printf '" + format + "')\"";
}

} // namespace qs
