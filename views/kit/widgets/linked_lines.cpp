#include "views/kit/widgets/linked_lines.h"
#include "model/domain/core/visible_text.h"
#include "views/kit/widgets/parts.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextTable>

namespace qs {

LinkedLines::LinkedLines(const QString& objectName, const QString& accessibleName)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(0);
    // Following a link may bring other lines, so it waits until the click has been dealt with.
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& anchor) {
        const QString places = anchor.path();
        const auto follow =
            m_lines.value(places.section('/', 0, 0).toInt()).words.value(places.section('/', 1).toInt()).follow;
        if (follow)
            QMetaObject::invokeMethod(this, follow, Qt::QueuedConnection);
    });
}

void LinkedLines::present(const QList<Line>& lines)
{
    static const QRegularExpression digits("\\d");
    QString written = theme::color("text").name();
    for (const Line& line : lines) {
        written += '\n' + line.heading + '\t' + line.text;
        for (const Words& each : line.words)
            written += each.marked ? '*' : '_';
    }
    const bool onlyAged = QString(written).remove(digits) == QString(m_written).remove(digits);
    if (onlyAged && written != m_written && hasFocus() && textCursor().hasSelection())
        return;
    m_lines = lines;
    if (std::exchange(m_written, written) == written)
        return;

    const int scrolled = verticalScrollBar()->value();
    clear();
    if (lines.isEmpty())
        return;
    QTextTableFormat form;
    form.setBorder(0);
    form.setCellSpacing(0);
    form.setCellPadding(3);
    int widest = 0;
    for (const Line& line : lines)
        widest = std::max(widest, fontMetrics().horizontalAdvance(line.heading));
    form.setColumnWidthConstraints({QTextLength(QTextLength::FixedLength, std::min(widest, 170) + 16), QTextLength()});
    QTextTable* table = QTextCursor(document()).insertTable(static_cast<int>(lines.size()), 2, form);
    for (int row = 0; row < lines.size(); ++row) {
        QTextCharFormat muted;
        muted.setForeground(theme::color(Tone::Muted));
        if (!lines[row].headingToolTip.isEmpty())
            muted.setToolTip(ui::toolTip(lines[row].headingToolTip));
        table->cellAt(row, 0).firstCursorPosition().insertText(withControlsShown(lines[row].heading), muted);
        write(table->cellAt(row, 1).firstCursorPosition(), lines[row], row);
    }
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

void LinkedLines::write(QTextCursor cursor, const Line& line, qsizetype place)
{
    QMap<qsizetype, qsizetype> inOrder;
    for (qsizetype each = 0; each < line.words.size(); ++each)
        inOrder.insert(line.words[each].start, each);
    qsizetype written = 0;
    const auto writeUpTo = [&](qsizetype end, const QTextCharFormat& format) {
        cursor.insertText(withControlsShown(line.text.mid(written, end - written)), format);
        written = end;
    };
    for (const qsizetype each : std::as_const(inOrder)) {
        const Words& words = line.words[each];
        if (words.start < written)
            continue;
        QTextCharFormat format;
        if (words.follow) {
            format.setAnchor(true);
            format.setAnchorHref(QString("words:%1/%2").arg(place).arg(each));
            format.setForeground(theme::color(Tone::Accent));
        } else if (words.tone) {
            format.setForeground(theme::color(*words.tone));
            format.setFontWeight(QFont::DemiBold);
        }
        if (words.marked)
            format.setBackground(theme::color("match"));
        writeUpTo(words.start, {});
        writeUpTo(words.start + words.length, format);
    }
    writeUpTo(line.text.size(), {});
}

} // namespace qs
