#include "model/domain/records/queue_limits.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include <QJsonDocument>
#include <QJsonObject>

namespace qs {

namespace {

bool meansNoLimit(const QString& text)
{
    return text.trimmed().isEmpty() || text.trimmed().compare("none", Qt::CaseInsensitive) == 0;
}

qint64 limitIn(const QString& text)
{
    const qint64 number = text.trimmed().toLongLong();
    if (number < 1 || number > 1'000'000)
        throw Error(
            ErrorKind::BadInput,
            Tr::tr(
                "A limit is a number from 1 to 1000000, or none, and not \"%1\"; to let no job start, pause the queue")
                .arg(text));
    return number;
}

} // namespace

QueueLimits QueueLimits::parse(const QString& concurrency, const QString& rate)
{
    QueueLimits limits;
    if (!meansNoLimit(concurrency))
        limits.concurrency = limitIn(concurrency);
    if (meansNoLimit(rate))
        return limits;
    const QString per = rate.section('/', 1).trimmed();
    const Duration span =
        attempt([&] { return parseDuration(per.size() == 1 && per[0].isLetter() ? '1' + per : per); }).value_or(0s);
    if (span < 1ms || span > 24h)
        throw Error(
            ErrorKind::BadInput,
            Tr::tr("A rate is a number of jobs and a time of up to a day, such as 100/1m, and not \"%1\"").arg(rate));
    limits.rate = Rate{limitIn(rate.section('/', 0, 0)), span};
    return limits;
}

QString QueueLimits::concurrencyText() const
{
    return concurrency ? QString::number(*concurrency) : QString();
}

QString QueueLimits::rateText() const
{
    return rate ? QString::number(rate->jobs) + '/' + formatDuration(rate->span) : QString();
}

QByteArray QueueLimits::toJson() const
{
    return QJsonDocument(QJsonObject{{"concurrency", concurrencyText()}, {"rate", rateText()}})
        .toJson(QJsonDocument::Compact);
}

QueueLimits QueueLimits::fromJson(const QByteArray& json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    return parse(document["concurrency"].toString(), document["rate"].toString());
}

Phrase QueueLimits::phrase() const
{
    Phrases parts;
    if (concurrency)
        parts << Tr::phrase("%L1 at once").arg(*concurrency);
    if (rate)
        parts << Tr::phrase("%L1 in %2").arg(rate->jobs, Phrase::span(rate->span));
    return parts.isEmpty() ? Tr::phrase("no limit") : Phrase::join(parts, ", ");
}

} // namespace qs
