#include "model/sources/spacetime/metrics.h"

#include <QRegularExpression>
#include <cmath>

namespace qs::spacetime {

namespace {

QHash<QString, QString> labelsIn(const QString& line)
{
    static const QRegularExpression label(R"re((\w+)="((?:[^"\\]|\\.)*+)")re");
    QHash<QString, QString> labels;
    for (const QRegularExpressionMatch& match : label.globalMatch(line))
        labels.insert(match.captured(1), match.captured(2));
    return labels;
}

/// Within a range that no sum or product of ours overflows.
double valueIn(const QString& line)
{
    const double value = line.mid(line.lastIndexOf('}') + 1).section(' ', 0, 0, QString::SectionSkipEmpty).toDouble();
    return std::isfinite(value) ? std::clamp(value, 0.0, 1e12) : 0;
}

} // namespace

Metrics Metrics::parse(const QByteArray& text, const QString& databaseIdentity)
{
    const QByteArray ours = "db=\"" + databaseIdentity.toLatin1() + '"';
    Metrics metrics;
    for (qsizetype hit = text.indexOf(ours); hit >= 0; hit = text.indexOf(ours, hit)) {
        const qsizetype start = text.lastIndexOf('\n', hit) + 1;
        const qsizetype end = text.indexOf('\n', hit);
        hit = end < 0 ? text.size() : end;
        metrics.mentionsDatabase = true;
        const QByteArrayView series = QByteArrayView(text).sliced(start, hit - start);
        const auto label = [&](const char* name) { return labelsIn(QString::fromUtf8(series)).value(name); };
        const auto value = [&] { return valueIn(QString::fromUtf8(series)); };
        if (series.startsWith("spacetime_scheduled_function_delay_seconds_count{"))
            metrics.scheduledStarts[label("function")] += std::llround(value());
        else if (series.startsWith("spacetime_scheduled_function_delay_seconds_sum{"))
            metrics.scheduledDelay[label("function")] = Duration(std::llround(value() * 1e6));
        else if (series.startsWith("spacetime_num_txns_total{") && label("txn_type") == "Reducer")
            metrics.reducerCalls[label("reducer")] += std::llround(value());
        else if (series.startsWith("spacetime_num_rows_inserted_total{"))
            metrics.insertedRows[label("table_name")] += std::llround(value());
    }
    return metrics;
}

} // namespace qs::spacetime
