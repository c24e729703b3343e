#include "model/recording/fields.h"

#include "model/domain/core/secrets.h"

namespace qs::fields {

namespace {

constexpr qint64 largest = Duration(std::chrono::years(8029)).count();

} // namespace

QJsonObject object(std::initializer_list<std::pair<const char*, QJsonValue>> members)
{
    QJsonObject made;
    for (const auto& [name, value] : members) {
        const bool empty = value.isNull() || value == false || (value.isString() && value.toString().isEmpty()) ||
                           (value.isArray() && value.toArray().isEmpty());
        if (!empty)
            made.insert(QLatin1String(name), value);
    }
    return made;
}

QJsonValue of(std::optional<Instant> instant)
{
    return instant ? of(instant->time_since_epoch()) : QJsonValue();
}

QJsonValue of(std::optional<Duration> span)
{
    return span ? QJsonValue(qint64{span->count()}) : QJsonValue();
}

QJsonValue of(const Timestamp& stamp)
{
    return stamp.at || !stamp.stored.isEmpty() ? QJsonArray{of(stamp.at), stamp.stored} : QJsonValue();
}

QJsonValue of(const Count& count)
{
    return QJsonArray{count.value, count.capped};
}

QJsonValue of(const QStringList& texts)
{
    return QJsonArray::fromStringList(texts);
}

QJsonObject of(const Job& job)
{
    return object({{"id", job.id},
                   {"task", job.task},
                   {"group", job.group},
                   {"reference", job.reference},
                   {"state", idOf(job.state)},
                   {"reason", job.reason},
                   {"assumed", of(job.assumptions)},
                   {"created", of(job.created)},
                   {"due", of(job.due)},
                   {"claimed", of(job.claimed)},
                   {"finished", of(job.finished)},
                   {"attempts", job.attempts},
                   {"attempts_left", job.attemptsLeft},
                   {"timeout", of(job.timeout)},
                   {"priority", job.priority},
                   {"error", job.failure},
                   {"worker", job.workerKey},
                   {"progress", job.progress ? QJsonValue(*job.progress) : QJsonValue()}});
}

Job job(const QJsonObject& stored)
{
    const QJsonValue progress = stored["progress"];
    return {.id = stored["id"].toString(),
            .task = stored["task"].toString(),
            .group = stored["group"].toString(),
            .reference = stored["reference"].toString(),
            .state = state(stored["state"], JobState::Pending),
            .reason = stored["reason"].toString(),
            .assumptions = texts(stored["assumed"]),
            .created = stamp(stored["created"]),
            .due = stamp(stored["due"]),
            .claimed = stamp(stored["claimed"]),
            .finished = stamp(stored["finished"]),
            .attempts = stored["attempts"].toInt(),
            .attemptsLeft = stored["attempts_left"].toBool(),
            .timeout = duration(stored["timeout"]).value_or(0s),
            .priority = stored["priority"].toInt(),
            .failure = stored["error"].toString(),
            .workerKey = stored["worker"].toString(),
            .progress = progress.isDouble() ? std::optional(std::clamp(progress.toDouble(), 0.0, 1.0)) : std::nullopt};
}

QJsonObject of(const Timer& timer)
{
    return object({{"id", timer.id},
                   {"name", timer.name},
                   {"owner", timer.owner},
                   {"due", of(timer.due)},
                   {"state", idOf(timer.state)},
                   {"reason", timer.reason},
                   {"of_schedule", timer.ofSchedule},
                   {"domain", timer.domain},
                   {"run", timer.run},
                   {"kind", timer.kind},
                   {"period", of(timer.period)}});
}

Timer timer(const QJsonObject& stored)
{
    return {.id = stored["id"].toString(),
            .name = stored["name"].toString(),
            .owner = stored["owner"].toString(),
            .due = stamp(stored["due"]),
            .state = state(stored["state"], TimerState::Protected),
            .reason = stored["reason"].toString(),
            .ofSchedule = stored["of_schedule"].toBool(),
            .domain = stored["domain"].toString(),
            .run = stored["run"].toString(),
            .kind = stored["kind"].toString(),
            .period = duration(stored["period"]),
            .arguments = stored["arguments"].toString()};
}

QJsonObject of(const Span& span)
{
    const auto unlessZero = [](Duration length) { return length == 0s ? QJsonValue() : of(length); };
    return object({{"group", idOf(span.group)},
                   {"kind", idOf(span.kind)},
                   {"lane", span.lane},
                   {"lane_name", span.laneName},
                   {"label", span.label},
                   {"began", of(span.began)},
                   {"waited", unlessZero(span.wait())},
                   {"took", unlessZero(span.ended - span.began)},
                   {"severity", span.severity == Severity::Fine ? QString() : idOf(span.severity)},
                   {"job", span.jobId},
                   {"error", span.error}});
}

Span span(const QJsonObject& stored)
{
    const Instant began = instant(stored["began"]).value_or(Instant());
    const auto length = [&](const char* name) { return abs(duration(stored[QLatin1String(name)]).value_or(0s)); };
    return {.group = state(stored["group"], Span::Group::Events),
            .kind = state(stored["kind"], Span::Kind::Note),
            .lane = stored["lane"].toString(),
            .laneName = stored["lane_name"].toString(),
            .label = stored["label"].toString(),
            .due = std::max(Instant(), began - length("waited")),
            .began = began,
            .ended = std::min(began + length("took"), Instant(Duration(largest))),
            .severity = state(stored["severity"], Severity::Fine),
            .jobId = stored["job"].toString(),
            .error = stored["error"].toString()};
}

qint64 number(const QJsonValue& value)
{
    return std::clamp<qint64>(value.toInteger(), 0, qint64{1} << 50);
}

std::optional<Duration> duration(const QJsonValue& value)
{
    return value.isDouble() ? std::optional(Duration(std::clamp(value.toInteger(), -largest, largest))) : std::nullopt;
}

std::optional<Instant> instant(const QJsonValue& value)
{
    const auto sinceEpoch = duration(value);
    return sinceEpoch ? std::optional(Instant(std::max<Duration>(*sinceEpoch, 0s))) : std::nullopt;
}

Timestamp stamp(const QJsonValue& value)
{
    return {instant(value[0]), value[1].toString()};
}

Count count(const QJsonValue& value)
{
    return {number(value[0]), value[1].toBool()};
}

QStringList texts(const QJsonValue& value)
{
    QStringList all;
    for (const QJsonValue each : value.toArray())
        all << each.toString();
    return all;
}

QJsonObject Redaction::applied(QJsonObject stored) const
{
    if (const QJsonValue error = stored.value("error"); error.isString() && keepErrors)
        stored.insert("error", withoutCredentials(error.toString(), password));
    else if (!keepErrors)
        stored.remove("error");
    return stored;
}

} // namespace qs::fields
