#include "model/domain/records/advice.h"
#include <QRegularExpression>

namespace qs {

namespace {

bool needsNoQuotes(const QString& text)
{
    static const QRegularExpression plain(R"(\A[\w/][\w./:@+=,-]*\z)");
    return text.contains(plain);
}

} // namespace

Advice Advice::filled(const QList<QMap<QString, QString>>& values) const
{
    constexpr qsizetype mostLines = 10;
    static const QRegularExpression placeholder(R"(\{(job|job_part_\d|queue|task|key)\})");
    QStringList lines;
    for (const auto& each : values.isEmpty() ? QList<QMap<QString, QString>>(1) : values.mid(0, mostLines)) {
        QString line = command;
        QMap<QString, QString> all = each;
        const QStringList parts = each.value("job").split('/');
        for (qsizetype place = 0; place < parts.size(); ++place)
            all.insert("job_part_" + QString::number(place + 1), parts[place]);
        for (const auto& [name, value] : all.asKeyValueRange()) {
            if (needsNoQuotes(value))
                line.replace('{' + name + '}', value);
        }
        if (!line.contains(placeholder) && !lines.contains(line))
            lines << line;
    }
    return {text, lines.join('\n')};
}

QString shellWord(const QString& text)
{
    return needsNoQuotes(text) ? text : '\'' + QString(text).replace('\'', R"('\'')") + '\'';
}

} // namespace qs
