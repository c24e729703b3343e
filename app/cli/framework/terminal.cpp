#include "app/cli/framework/terminal.h"

#include "model/domain/core/error.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"

#include <iostream>
#include <mutex>

#include "model/domain/core/visible_text.h"
#include <termios.h>
#include <unistd.h>

namespace qs::cli {
namespace {

QStringList& heldNotes()
{
    static QStringList notes;
    return notes;
}

QString printable(const QString& text)
{
    return withControlsShown(text).replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
}

} // namespace

void write(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    std::cout.write(bytes.constData(), bytes.size());
}

void say(const QString& line)
{
    write(printable(line) + '\n');
}

void sayLines(const QString& text, const QString& indent)
{
    for (const QString& line : text.trimmed().split('\n'))
        say(indent + line);
}

void note(const QString& line)
{
    std::cerr << ("queuescopectl: " + printable(withoutSecrets(line)) + '\n').toStdString();
}

void noteOnSuccess(const QString& line)
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (!line.isEmpty() && !heldNotes().contains(line))
        heldNotes() << line;
}

void printHeldNotes()
{
    std::ranges::for_each(std::exchange(heldNotes(), {}), note);
}

void printJson(const QJsonDocument& document)
{
    std::cout << document.toJson().toStdString();
}

void finishOutput()
{
    if (!std::cout.flush())
        throw Error(ErrorKind::Storage, Tr::tr("The output could not be written; check the disk"));
}

std::optional<QString> askPassword(const QString& prompt)
{
    termios original{};
    if (::isatty(STDERR_FILENO) == 0 || ::tcgetattr(STDIN_FILENO, &original) != 0)
        return {};
    termios silent = original;
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent);
    std::cerr << printable(prompt).toStdString();
    std::string typed;
    std::getline(std::cin, typed);
    ::tcsetattr(STDIN_FILENO, TCSANOW, &original);
    std::cerr << '\n';
    return QString::fromStdString(typed);
}

void TextTable::print(const QList<QStringList>& rows)
{
    for (const QStringList& row : rows) {
        m_widths.resize(std::max(m_widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            m_widths[column] = std::max(m_widths[column], row[column].size());
    }
    QString all;
    for (const QStringList& row : rows) {
        const qsizetype start = all.size();
        all += m_indent;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const qsizetype end = all.size() + m_widths[column] + 2;
            all += printable(row[column]);
            all.resize(std::max(end, all.size() + 2), ' ');
        }
        while (all.size() > start && all.endsWith(' '))
            all.chop(1);
        all += '\n';
    }
    write(all);
}

void ProgressLine::show(const QString& text)
{
    if (std::exchange(m_shown, text) != text && ::isatty(STDERR_FILENO) != 0)
        std::cerr << "\r\033[K" << printable(text.left(78)).toStdString();
}

} // namespace qs::cli
