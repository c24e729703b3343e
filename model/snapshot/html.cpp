#include "model/snapshot/html.h"

#include "model/domain/core/tr.h"
#include "model/domain/core/visible_text.h"

namespace qs::html {

Html::Html(const QString& text) : markup(withControlsShown(text).toHtmlEscaped()) {}

Html Html::trusted(const QString& markup)
{
    Html made;
    made.markup = markup;
    return made;
}

Html tag(const char* name, const Html& content, const QString& look)
{
    return Html::trusted(
        QString("<%1%2>%3</%1>\n").arg(name, look.isEmpty() ? look : " class='" + look + '\'', content.markup));
}

Html card(const Html& content)
{
    return tag("div", content, "card");
}

Html marked(Severity severity, const QString& text)
{
    return tag("span", QString(QStringView(u"■▲◆●").at(static_cast<int>(severity))), idOf(severity)) + text;
}

Html table(const QString& title, const QStringList& headings, const Rows& rows, const QString& look)
{
    if (rows.isEmpty())
        return {};
    Html head;
    for (const QString& heading : headings)
        head += tag("th", heading);
    Html body = headings.isEmpty() ? Html() : tag("tr", head);
    for (const QList<Html>& row : rows.mid(0, mostTableRows)) {
        Html cells;
        for (const Html& cell : row)
            cells += tag("td", cell);
        body += tag("tr", cells);
    }
    const qsizetype more = rows.size() - mostTableRows;
    return (title.isEmpty() ? Html() : tag("h3", title)) +
           card(tag("table", body, look) +
                (more > 0 ? tag("p", Tr::tr("%Ln more {is|are} in the snapshot.", nullptr, more), "muted") : Html()));
}

Html folded(const QString& title, const Html& content)
{
    return content.isEmpty() ? Html() : tag("details", tag("summary", title) + content, "part");
}

} // namespace qs::html
