#pragma once

#include "views/kit/appearance/theme.h"

#include <QTextBrowser>

namespace qs {

/// Lines of plain text beside their headings, in which some words lead on or stand out. Tab steps through the links.
class LinkedLines : public QTextBrowser {
public:
    struct Words {
        qsizetype start = 0;
        qsizetype length = 0;
        std::optional<Tone> tone;
        bool marked = false;
        /// Empty unless they are a link.
        std::function<void()> follow;
    };
    struct Line {
        QString heading;
        QString headingToolTip;
        QString text;
        QList<Words> words;
    };

    LinkedLines(const QString& objectName, const QString& accessibleName);

    /// Keeps the scroll position. While there is a selection, lines that differ only in their digits stay as they are.
    void present(const QList<Line>& lines);

private:
    void write(QTextCursor cursor, const Line& line, qsizetype place);

    QList<Line> m_lines;
    /// The lines as last written, with the colour that they were written in.
    QString m_written;
};

} // namespace qs
