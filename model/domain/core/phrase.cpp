#include "model/domain/core/phrase.h"

#include "model/domain/core/tr.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QLocale>

#include <algorithm>

namespace qs {

namespace {

Phrase phraseOf(std::initializer_list<QPair<QString, QJsonValue>> members)
{
    return Phrase::fromStored(QJsonObject(members));
}

/// A snapshot may come from anywhere, and a pattern that repeats a placeholder multiplies its value. Hence the limits.
class PhraseWriter {
public:
    QString write(const QJsonValue& form)
    {
        append(form, 0);
        return m_text;
    }

private:
    static constexpr int deepest = 32;
    static constexpr qsizetype longest = 4 << 20;

    void append(const QJsonValue& form, int depth)
    {
        if (depth > deepest || --m_stepsLeft < 0 || m_text.size() > longest)
            return;
        if (form.isArray())
            appendPattern(form.toArray(), depth + 1);
        else if (form.isObject())
            appendValue(form.toObject(), depth + 1);
        else
            m_text += form.isDouble() ? QString::number(form.toInteger()) : form.toString();
    }

    /// In one pass, so that a "%1" in a value stays as it is.
    void appendPattern(const QJsonArray& form, int depth)
    {
        const qsizetype first = form.at(0).isDouble() ? 1 : 0;
        const QString pattern =
            Tr::tr(form.at(first).toString().toUtf8().constData(), nullptr, first > 0 ? form.at(0).toInteger() : -1);
        m_stepsLeft -= pattern.size() / 64;
        for (qsizetype place = 0; place < pattern.size(); ++place) {
            const bool localised = pattern[place] == '%' && QStringView(pattern).mid(place + 1, 1) == u"L";
            const qsizetype digitAt = place + (localised ? 2 : 1);
            const int number = pattern[place] == '%' && digitAt < pattern.size() ? pattern[digitAt].digitValue() : 0;
            if (number < 1 || first + number >= form.size()) {
                m_text += pattern[place];
                continue;
            }
            if (const QJsonValue value = form.at(first + number); localised && value.isDouble())
                m_text += QLocale().toString(value.toInteger());
            else
                append(value, depth);
            place = digitAt;
        }
    }

    void appendValue(const QJsonObject& form, int depth)
    {
        constexpr qint64 longestSpan = Duration(std::chrono::years(20'000)).count();
        const auto span = [&](const char* name) {
            return Duration(std::clamp(form[QLatin1String(name)].toInteger(), -longestSpan, longestSpan));
        };
        if (form.contains("span")) {
            m_text += formatSpan(span("span"));
        } else if (form.contains("brief_span")) {
            m_text += formatBriefSpan(span("brief_span"));
        } else if (form.contains("number")) {
            m_text += QLocale().toString(form["number"].toDouble(), 'f', std::clamp(form["decimals"].toInt(), 0, 6));
        } else if (form.contains("profile")) {
            m_text += QCoreApplication::translate("profiles", form["profile"].toString().toUtf8().constData());
        } else if (form.contains("error")) {
            m_text += form["error"].toString();
        } else if (form.contains("argument")) {
            m_text += form["argument"].toString();
        } else if (form.contains("lower")) {
            const qsizetype start = m_text.size();
            append(form["lower"], depth);
            m_text.replace(start, m_text.size() - start, m_text.mid(start).toLower());
        } else {
            appendJoined(form["join"].toArray(), form["with"], depth);
        }
    }

    void appendJoined(const QJsonArray& parts, const QJsonValue& separator, int depth)
    {
        for (qsizetype place = 0; place < parts.size() && m_stepsLeft > 0; ++place) {
            if (place > 0)
                append(separator, depth);
            append(parts[place], depth);
        }
    }

    QString m_text;
    qint64 m_stepsLeft = 100'000;
};

QJsonValue withQuotesLeftOut(const QJsonValue& form, bool errorsToo)
{
    if (form.isArray()) {
        QJsonArray elements;
        for (const QJsonValue each : form.toArray())
            elements << withQuotesLeftOut(each, errorsToo);
        return elements;
    }
    if (!form.isObject())
        return form;
    QJsonObject members = form.toObject();
    if (errorsToo && members.contains("error"))
        return members.contains("class") ? members.value("class") : Tr::phrase("(error text left out)").stored();
    if (members.size() == 1 && members.contains("argument"))
        return Tr::phrase("(value left out)").stored();
    for (QJsonValueRef member : members)
        member = withQuotesLeftOut(member, errorsToo);
    return members;
}

} // namespace

Phrase Phrase::span(Duration length)
{
    // Finer than it is shown, it would make every frame of a recording differ from the last.
    return phraseOf({{"span", qint64{(length - length % 1s).count()}}});
}

Phrase Phrase::briefSpan(Duration length)
{
    return phraseOf({{"brief_span", qint64{length.count()}}});
}

Phrase Phrase::number(double value, int decimals)
{
    return decimals == 0 ? phraseOf({{"number", value}}) : phraseOf({{"number", value}, {"decimals", decimals}});
}

Phrase Phrase::join(const Phrases& parts, const QString& separator)
{
    QJsonArray forms;
    for (const Phrase& part : parts) {
        if (!part.isEmpty())
            forms << part.m_form;
    }
    if (forms.size() < 2)
        return fromStored(forms.at(0));
    return separator.isEmpty() ? phraseOf({{"join", forms}}) : phraseOf({{"join", forms}, {"with", separator}});
}

Phrase Phrase::fromProfile(const QString& sentence)
{
    return sentence.isEmpty() ? Phrase() : phraseOf({{"profile", sentence}});
}

Phrase Phrase::quotedError(const QString& error, const QString& errorClass)
{
    if (!errorClass.isEmpty())
        return phraseOf({{"error", error}, {"class", errorClass}});
    return error.isEmpty() ? Phrase() : phraseOf({{"error", error}});
}

Phrase Phrase::quotedArgument(const QString& value)
{
    return phraseOf({{"argument", value}});
}

Phrase Phrase::toLower() const
{
    return phraseOf({{"lower", m_form}});
}

Phrase Phrase::withoutQuotedErrors() const
{
    return fromStored(withQuotesLeftOut(m_form, true));
}

Phrase Phrase::withoutQuotedArguments() const
{
    return fromStored(withQuotesLeftOut(m_form, false));
}

QString Phrase::text() const
{
    return m_form.isString() || m_form.isNull() ? m_form.toString() : PhraseWriter().write(m_form);
}

Phrase Phrase::fromStored(const QJsonValue& form)
{
    Phrase phrase;
    if (form.isArray() || form.isObject() || !form.toString().isEmpty())
        phrase.m_form = form;
    return phrase;
}

QStringList textsOf(const Phrases& phrases)
{
    QStringList texts;
    for (const Phrase& each : phrases)
        texts << each.text();
    return texts;
}

Phrases withoutRepeats(const Phrases& phrases)
{
    Phrases distinct;
    for (const Phrase& each : phrases) {
        if (!distinct.contains(each))
            distinct << each;
    }
    return distinct;
}

Phrase listSome(const Phrases& names)
{
    constexpr qsizetype shown = 4;
    const Phrase first = Phrase::join(names.mid(0, shown), ", ");
    return names.size() <= shown ? first : Tr::phrase("%1 and %Ln more", nullptr, names.size() - shown).arg(first);
}

Phrase listSome(const QStringList& names)
{
    return listSome(Phrases(names.begin(), names.end()));
}

} // namespace qs
