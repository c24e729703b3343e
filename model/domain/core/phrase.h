#pragma once

#include "model/domain/core/instant.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QList>

#include <concepts>

namespace qs {

class Phrase;
using Phrases = QList<Phrase>;

/// A sentence held as its facts: an English pattern and the values that go into it. It is put into the reader's
/// language only by `text`, so it can be stored. Begin one with `Tr::phrase`.
class Phrase {
public:
    Phrase() = default;
    /// Text that is the same in every language, such as a name from a database.
    Phrase(const QString& verbatim) : m_form(verbatim.isEmpty() ? QJsonValue() : verbatim) {} // NOLINT(*-explicit-*)
    Phrase(const char* verbatim) : Phrase(QString::fromUtf8(verbatim)) {}                     // NOLINT(*-explicit-*)

    /// As `formatSpan` and `formatBriefSpan`.
    static Phrase span(Duration length);
    static Phrase briefSpan(Duration length);
    static Phrase number(double value, int decimals = 0);
    static Phrase join(const Phrases& parts, const QString& separator);
    /// The sentences of the built-in profiles have translations.
    static Phrase fromProfile(const QString& sentence);
    /// Error text of a watched system, which a snapshot leaves out unless it is asked for. Its class, if
    /// it has one, then stands in.
    static Phrase quotedError(const QString& error, const QString& errorClass = {});
    /// The value of a job's argument, which is shown and never stored or sent.
    static Phrase quotedArgument(const QString& value);

    /// Gives the next placeholders their values: phrases, text or whole numbers.
    template <typename... Values>
    Phrase arg(const Values&... values) const
    {
        QJsonArray form = m_form.toArray();
        (form.append(formOf(values)), ...);
        return fromStored(form);
    }
    Phrase toLower() const;
    /// Leaves out the arguments too.
    Phrase withoutQuotedErrors() const;
    Phrase withoutQuotedArguments() const;

    bool isEmpty() const { return m_form.isNull(); }
    QString text() const;

    /// docs/reference/formats.md gives the form. Any value can be read; a string is taken as it stands.
    const QJsonValue& stored() const { return m_form; }
    static Phrase fromStored(const QJsonValue& form);

    bool operator==(const Phrase&) const = default;
    friend Phrase operator+(const Phrase& first, const Phrase& second) { return join({first, second}, {}); }

private:
    static QJsonValue formOf(const Phrase& phrase) { return phrase.m_form; }
    static QJsonValue formOf(std::integral auto number) { return static_cast<qint64>(number); }

    QJsonValue m_form;
};

QStringList textsOf(const Phrases& phrases);
Phrases withoutRepeats(const Phrases& phrases);
/// The first few, then how many more there are.
Phrase listSome(const Phrases& names);
Phrase listSome(const QStringList& names);

} // namespace qs
