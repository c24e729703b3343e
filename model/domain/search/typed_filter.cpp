#include "model/domain/search/typed_filter.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/core/when.h"

#include <QLocale>
#include <QRegularExpression>

namespace qs {

namespace {

bool isKeyword(const QString& name)
{
    static const QStringList keywords{"state", "queue", "task", "worker", "since", "before"};
    return keywords.contains(name.toLower());
}

QString unquoted(const QString& text)
{
    static const QRegularExpression escape(R"(\\(["\\]))");
    return text.size() > 1 && text.startsWith('"') && text.endsWith('"') ? text.mid(1).chopped(1).replace(escape, "\\1")
                                                                         : text;
}

/// The latest day of that name.
QDate dayNamed(const QString& word, QDate today)
{
    const auto is = [&](const QString& name) { return word.compare(name, Qt::CaseInsensitive) == 0; };
    if (is("today") || is(Tr::tr("today")))
        return today;
    if (is("yesterday") || is(Tr::tr("yesterday")))
        return today.addDays(-1);
    for (QDate day = today; day > today.addDays(-7); day = day.addDays(-1)) {
        if (is(QLocale::c().dayName(day.dayOfWeek())) || is(QLocale().dayName(day.dayOfWeek())))
            return day;
    }
    return QDate::fromString(word, Qt::ISODate);
}

std::optional<When> typedTime(const QString& text, const QDateTime& now)
{
    static const QRegularExpression dayAndTime(R"(\A(\p{L}+?|\d{4}-\d\d-\d\d)?(?:[ T]?(\d\d?):(\d\d)(?::(\d\d))?)?\z)");
    const auto parts = dayAndTime.match(text);
    if (!parts.hasMatch()) {
        const auto when = attempt([&] { return parseWhen(text); });
        return when ? std::optional(*when) : std::nullopt;
    }
    const QTime time(parts.captured(2).toInt(), parts.captured(3).toInt(), parts.captured(4).toInt());
    const QDate day = parts.capturedLength(1) > 0 ? dayNamed(parts.captured(1), now.date())
                                                  : now.date().addDays(time > now.time() ? -1 : 0);
    if (text.isEmpty() || !day.isValid() || !time.isValid())
        return {};
    return toInstant(parts.capturedLength(2) > 0 ? QDateTime(day, time, now.timeZone())
                                                 : day.startOfDay(now.timeZone()));
}

void setBound(std::optional<Instant>& instant, std::optional<Duration>& age, const QString& text, const QDateTime& now)
{
    const auto when = typedTime(text, now);
    if (!when)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("\"%1\" is not a time; write 2h, 14:30, yesterday, monday or 2026-03-12T14:30").arg(text));
    instant.reset();
    age.reset();
    if (const auto* ago = std::get_if<Duration>(&*when))
        age = *ago;
    else
        instant = std::get<Instant>(*when);
}

JobState stateNamed(const QString& word)
{
    QStringList ids;
    for (const auto& each : stateNames<JobState>()) {
        if (word.toLower() == each.id || word.toLower() == each.label.text().toLower())
            return each.state;
        ids << each.id;
    }
    throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" is not a state; write one of %2").arg(word, ids.join(", ")));
}

void addTerm(Filter& filter, const QString& typedName, const QString& typedValue, const QDateTime& now)
{
    const QString name = unquoted(typedName);
    const QString value = unquoted(typedValue);
    const QString keyword = typedName.toLower();
    // Only a queue can have no name.
    if (typedValue.isEmpty() || (value.isEmpty() && keyword != "queue"))
        throw Error(ErrorKind::BadInput, Tr::tr("Type a value after \"%1:\"").arg(name));
    if (keyword == "state") {
        filter.state = stateNamed(value);
    } else if (keyword == "queue") {
        filter.queue = value;
    } else if (keyword == "task") {
        filter.task = value;
    } else if (keyword == "worker") {
        filter.worker = value;
    } else if (keyword == "since") {
        setBound(filter.from, filter.newerThan, value, now);
    } else if (keyword == "before") {
        setBound(filter.to, filter.olderThan, value, now);
    } else if (const WantedArgument wanted{name, value}; !filter.arguments.contains(wanted)) {
        filter.arguments << wanted;
    }
}

} // namespace

TypedFilter parseFilter(const QString& typed, const QDateTime& now, Filter base)
{
    static const QRegularExpression byIds(R"(\A#\S+( #\S+)*+\z)");
    // "Error: timeout", "App::Mailer", "https://host" and "12:30" are text. A space may follow the colon where a line
    // of JSON or of the Arguments column was pasted. One of the first four groups is the name, and the fifth is the
    // value.
    static const QRegularExpression term(
        R"re((?<![^\s,])(?:("(?:[^"\\]|\\.)+")\s*[:=]\s*)re"
        R"re(|((?i:state|queue|task|worker|since|before)):\s+)re"
        R"re(|([\p{Ll}_][\w.-]*)(?::\s+|\s+=\s+)(?=[^\s:]*\d[^\s:]*(?:\s|\z)|\S+@\S+))re"
        R"re(|([\p{L}_][\w.-]*|\d(?:\.[\w.-]+)?)[:=](?![:=\s]|//)))re"
        R"re(("(?:[^"\\]|\\.)*"|\S*?),?(?=\s|\z)|"(?:[^"\\]|\\.)*"|\S+)re",
        QRegularExpression::UseUnicodePropertiesOption);
    if (const QString line = typed.simplified(); line.contains(byIds))
        return {std::move(base), line.mid(1).split(" #")};

    // A place in a backtrace.
    static const QRegularExpression sourceLine(R"(\.(?:rb|py|php|[cm]?[jt]sx?|go|java|kt|exs?|cs|p[lm]|rs|cpp):\d+)");
    QStringList words;
    for (const QRegularExpressionMatch& found : term.globalMatch(typed.trimmed())) {
        const QStringList parts = found.capturedTexts();
        if (const QString name = parts.mid(1, 4).join(QString());
            !name.isEmpty() && !parts.first().contains(sourceLine))
            addTerm(base, name, parts.value(5), now);
        else
            words << found.captured();
    }
    // Quotes inside a sentence are part of it, unless they keep a word from being read as a term.
    for (QString& word : words)
        word = words.size() == 1 || word.contains(':') || word.contains('=') ? unquoted(word) : word;
    if (!words.isEmpty())
        base.text = words.join(' ');
    const JobQuery query = base.jobsAt(toInstant(now));
    if (query.before && query.since > query.before)
        throw Error(ErrorKind::BadInput, Tr::tr("That range of time ends before it begins"));
    return {std::move(base)};
}

QString termOf(const QString& name, const QString& value)
{
    static const QRegularExpression plain(R"(\A(?![:="]|//)\S*[^\s,]\z)");
    return name + ':' +
           (value.contains(plain) ? value : '"' + QString(value).replace('\\', "\\\\").replace('"', "\\\"") + '"');
}

QString nameInTerms(const QString& argument)
{
    static const QRegularExpression plain(R"(\A(?:[A-Za-z_][\w.-]*|\d(?:\.[\w.-]+)?)\z)");
    return argument.contains(plain) && !isKeyword(argument)
               ? argument
               : '"' + QString(argument).replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

} // namespace qs
