#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/core/states.h"

/// What the parts of a report are built from.
namespace qs::html {

/// Markup that is safe as it stands. Text becomes markup only by being escaped.
struct Html {
    QString markup;

    Html() = default;
    Html(const QString& text);                                             // NOLINT(*-explicit-*)
    Html(const std::same_as<Phrase> auto& phrase) : Html(phrase.text()) {} // NOLINT(*-explicit-*)
    static Html trusted(const QString& markup);

    bool isEmpty() const { return markup.isEmpty(); }
    friend Html operator+(const Html& left, const Html& right) { return trusted(left.markup + right.markup); }
    Html& operator+=(const Html& more)
    {
        markup += more.markup;
        return *this;
    }
};

using Rows = QList<QList<Html>>;

inline constexpr qsizetype mostTableRows = 500;

/// `look` names rules of the style sheet.
Html tag(const char* name, const Html& content, const QString& look = {});
Html card(const Html& content);
/// The text, after the shape of that severity.
Html marked(Severity severity, const QString& text);
/// A heading and a table in a card, or nothing if there are no rows.
Html table(const QString& title, const QStringList& headings, const Rows& rows, const QString& look = {});
/// Closed at first, and then not printed. Nothing if there is no content.
Html folded(const QString& title, const Html& content);

} // namespace qs::html
