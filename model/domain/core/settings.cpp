#include "model/domain/core/settings.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QRegularExpression>

namespace qs {

QString setting::taskTimeout(const QString& task)
{
    return "task." + task + ".timeout";
}

QString setting::taskRetries(const QString& task)
{
    return "task." + task + ".retries";
}

QString setting::queueMaxWait(const QString& queue)
{
    return "queue." + queue + ".max-wait";
}

namespace {

enum class Type { Zone, Span, SpanOrZero, Number, Percent, Switch };

const QMap<QString, Type>& plainKeys()
{
    static const QMap<QString, Type> keys{
        {setting::timeZone, Type::Zone},         {setting::staleThreshold, Type::Span},
        {setting::requeueTimeout, Type::Span},   {setting::retries, Type::Number},
        {setting::maxWorkers, Type::Number},     {setting::retention, Type::SpanOrZero},
        {setting::minTtl, Type::SpanOrZero},     {setting::orphanCleanup, Type::Switch},
        {setting::selfHealing, Type::Switch},    {setting::poolSize, Type::Number},
        {setting::careEvict, Type::Span},        {setting::careSweep, Type::Span},
        {setting::careMax, Type::Number},        {setting::queryBudget, Type::Percent},
        {setting::unattendedCare, Type::Switch},
    };
    return keys;
}

QRegularExpressionMatch matchTaskKey(const QString& key)
{
    static const QRegularExpression form(R"(^task\.(.+)\.(timeout|retries)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return form.match(key);
}

QRegularExpressionMatch matchQueueKey(const QString& key)
{
    static const QRegularExpression form(R"(^queue\.(.*)\.max-wait$)", QRegularExpression::CaseInsensitiveOption);
    return form.match(key);
}

std::pair<QString, Type> canonicalKey(const QString& key)
{
    if (const auto queue = matchQueueKey(key); queue.hasMatch())
        return {setting::queueMaxWait(queue.captured(1)), Type::Span};
    if (const auto task = matchTaskKey(key); task.hasMatch()) {
        if (task.captured(2).toLower() == "timeout")
            return {setting::taskTimeout(task.captured(1)), Type::Span};
        return {setting::taskRetries(task.captured(1)), Type::Number};
    }
    if (!plainKeys().contains(key.toLower()))
        throw Error(
            ErrorKind::BadInput,
            Tr::tr(
                "\"%1\" is not a setting; use one of %2, queue.NAME.max-wait, task.NAME.timeout or task.NAME.retries")
                .arg(key, plainKeys().keys().join(", ")));
    return {key.toLower(), plainKeys().value(key.toLower())};
}

QString canonicalValue(Type type, const QString& value)
{
    switch (type) {
    case Type::Zone: return Zone::named(value).name();
    case Type::Span:
    case Type::SpanOrZero:
        if (parseDuration(value) == 0s && type == Type::Span)
            throw Error(ErrorKind::BadInput, Tr::tr("it must be longer than zero"));
        return value.toLower();
    case Type::Number: {
        bool valid = false;
        const uint number = value.toUInt(&valid);
        if (!valid || number > 1'000'000)
            throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" is not a whole number from 0 to 1000000").arg(value));
        return QString::number(number);
    }
    case Type::Percent:
        if (const int percent = QString(value).remove('%').toInt(); percent >= 1 && percent <= 100)
            return QString::number(percent);
        throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" is not a whole percentage from 1 to 100").arg(value));
    case Type::Switch: break;
    }
    if (QStringList{"on", "true", "yes", "1"}.contains(value, Qt::CaseInsensitive))
        return "on";
    if (QStringList{"off", "false", "no", "0"}.contains(value, Qt::CaseInsensitive))
        return "off";
    throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" is neither on nor off").arg(value));
}

} // namespace

void Settings::set(const QString& key, const QString& value)
{
    const auto [name, type] = canonicalKey(key.trimmed());
    if (value.trimmed().isEmpty()) {
        m_values.remove(name);
        return;
    }
    try {
        m_values.insert(name, canonicalValue(type, value.trimmed()));
    } catch (const Error& error) {
        throw Error(error.kind(), Tr::tr("Setting %1: %2").arg(name, error.message()));
    }
}

void Settings::assign(const QString& assignment)
{
    if (!assignment.contains('='))
        throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" has no value; write KEY=VALUE").arg(assignment));
    set(assignment.section('=', 0, 0), assignment.section('=', 1));
}

std::optional<Duration> Settings::duration(const QString& key) const
{
    return m_values.contains(key) ? std::optional(parseDuration(m_values[key])) : std::nullopt;
}

std::optional<int> Settings::number(const QString& key) const
{
    return m_values.contains(key) ? std::optional(m_values[key].toInt()) : std::nullopt;
}

std::optional<Zone> Settings::zone() const
{
    return m_values.contains(setting::timeZone) ? std::optional(Zone::named(m_values[setting::timeZone]))
                                                : std::nullopt;
}

std::optional<int> Settings::workerLimit() const
{
    const auto limit = number(setting::maxWorkers);
    return limit == 0 ? std::nullopt : limit;
}

QStringList Settings::tasksWithOverrides() const
{
    QStringList tasks;
    for (const QString& key : m_values.keys()) {
        if (const auto task = matchTaskKey(key); task.hasMatch())
            tasks << task.captured(1);
    }
    tasks.removeDuplicates();
    return tasks;
}

QStringList Settings::queuesWithMaxWait() const
{
    QStringList queues;
    for (const QString& key : m_values.keys()) {
        if (const auto queue = matchQueueKey(key); queue.hasMatch())
            queues << queue.captured(1);
    }
    return queues;
}

} // namespace qs
