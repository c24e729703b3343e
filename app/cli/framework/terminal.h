#pragma once

#include <QJsonDocument>
#include <QStringList>

#include <optional>

namespace qs::cli {

/// Writes to standard output as it is.
void write(const QString& text);
/// One line on standard output. Control characters are shown, so that stored text cannot steer the terminal.
void say(const QString& line = {});
/// Each of its lines, without the blank ones at its ends.
void sayLines(const QString& text, const QString& indent = {});
/// One line on standard error, with no secret in it.
void note(const QString& line);
/// The same, but once, and only when the command has succeeded: a failure prints just one line.
void noteOnSuccess(const QString& line);
void printHeldNotes();
void printJson(const QJsonDocument& document);
/// Throws if some output was lost, as on a full disk.
void finishOutput();

/// Empty without a terminal.
std::optional<QString> askPassword(const QString& prompt);

/// Aligns columns. Later rows can widen them, so a long listing need not be held in memory.
class TextTable {
public:
    explicit TextTable(QString indent = {}) : m_indent(std::move(indent)) {}
    void print(const QList<QStringList>& rows);

private:
    QString m_indent;
    QList<qsizetype> m_widths;
};

/// One line on a terminal that says how far a long command has come. Scripts get nothing.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine() { show({}); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// Empty text takes the line away.
    void show(const QString& text);

private:
    QString m_shown;
};

} // namespace qs::cli
