#include "model/domain/core/error.h"
#include "model/domain/fields/field_makers.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

namespace {

QJsonValue storeHold(const Job& job)
{
    const auto& hold = job.hold;
    return hold ? QJsonArray{idOf(hold->kind), hold->key, hold->holder, fields::of(hold->says), hold->tellsHolder}
                : QJsonArray();
}

void loadHold(Job& job, const QJsonValue& hold)
{
    if (hold.isArray())
        job.hold = {stateWithId(hold[0].toString(), HoldKind::Other), hold[1].toString(), hold[2].toString(),
                    Phrase::fromStored(hold[3]), hold[4].toBool()};
}

QJsonValue listHold(const Job& job)
{
    const auto& hold = job.hold;
    return hold ? QJsonObject{{"kind", idOf(hold->kind)},
                              {"key", fields::orNull(hold->key)},
                              {"holder", fields::orNull(hold->holder)},
                              {"text", hold->says.text()}}
                : QJsonValue();
}

QJsonValue listAttempts(const JobDetail& detail)
{
    return fields::arrayOf(detail.failedAttempts, [](const Attempt& each) {
        return QJsonObject{{"attempt", each.number}, {"at", fields::listedValue(each.at)}, {"error", each.error}};
    });
}

QJsonValue storeArguments(const JobDetail& detail)
{
    return fields::arrayOf(detail.job.arguments, [](const Argument& each) {
        return QJsonArray{each.path, each.name, each.value, each.secret, each.isRecord};
    });
}

void loadArguments(JobDetail& detail, const QJsonValue& arguments)
{
    for (const QJsonValue each : arguments.toArray())
        detail.job.arguments << Argument{.path = each[0].toString(),
                                         .name = each[1].toString(),
                                         .value = each[2].toString(),
                                         .secret = each[3].toBool(),
                                         .isRecord = each[4].toBool()};
}

void loadAttempts(JobDetail& detail, const QJsonValue& attempts)
{
    detail.failedAttempts = attemptsFrom(attempts.toArray());
}

} // namespace

QList<Attempt> attemptsFrom(const QJsonArray& listed)
{
    QList<Attempt> attempts;
    for (const QJsonValue each : listed) {
        const auto at = attempt([&] { return std::optional(parseInstant(each["at"].toString())); });
        attempts << Attempt{each["attempt"].toInt(static_cast<int>(attempts.size()) + 1), at.value_or(std::nullopt),
                            each["error"].toString()};
    }
    return attempts;
}

QJsonValue listedArguments(const Job& job)
{
    QJsonObject arguments;
    for (const Argument& each : job.arguments)
        arguments.insert(each.name, each.value);
    return arguments;
}

const FieldTable<Job>& jobFields()
{
    using namespace fields;
    const auto progress = [](const Job& job) { return listedValue(job.progress); };
    const auto loadProgress = [](Job& job, const QJsonValue& value) {
        if (value.isDouble())
            job.progress = std::clamp(value.toDouble(), 0.0, 1.0);
    };
    static const FieldTable<Job> table{
        member("id", &Job::id),
        stateMember("state", &Job::state, JobState::Pending),
        member("reason", &Job::reason).listedBy([](const Job& job) {
            return listedValue(withAssumptions(job.reason, job.assumptions));
        }),
        member("assumed", &Job::assumptions),
        member("task", &Job::task),
        member("group", &Job::queue),
        member("reference", &Job::reference),
        member("priority", &Job::priority),
        member("attempts", &Job::attempts),
        member("attempts_left", &Job::attemptsLeft).notListed(),
        member("timeout", &Job::timeout).notListed(),
        member("created", &Job::created),
        member("due", &Job::due),
        member("claimed", &Job::claimed),
        member("finished", &Job::finished),
        member("worker", &Job::workerKey),
        {"progress", "progress", progress, loadProgress, progress},
        member("error", &Job::failure).holding(Sensitivity::ErrorText),
        member("queue", &Job::queue).notStored(),
        {"hold", "hold", storeHold, loadHold, listHold},
        textOrNull("failure", &Job::failureGroup),
        member("superseded", &Job::superseded).notListed(),
    };
    return table;
}

const FieldTable<JobDetail>& jobDetailFields()
{
    using namespace fields;
    static const FieldTable<JobDetail> table{
        member("id", &JobDetail::job, &Job::id).notStored(),
        listedOnly<JobDetail>("state", [](const JobDetail& detail) { return idOf(detail.job.state); }),
        member("task", &JobDetail::job, &Job::task).notStored(),
        member("attempts", &JobDetail::job, &Job::attempts).notStored(),
        member("status", &JobDetail::status).holding(Sensitivity::ErrorText),
        member("payload", &JobDetail::payload).holding(Sensitivity::Payload),
        member("payload_format", &JobDetail::payloadFormat).notListed().holding(Sensitivity::Payload),
        member("full_error", &JobDetail::error).listedAs("error").holding(Sensitivity::ErrorText),
        member("output", &JobDetail::output).holding(Sensitivity::ErrorText),
        member("truncated", &JobDetail::truncated),
        Field<JobDetail>{"failed_attempts", "failed_attempts", listAttempts, loadAttempts, listAttempts}.holding(
            Sensitivity::ErrorText),
        Field<JobDetail>{"arguments", "arguments", storeArguments, loadArguments,
                         [](const JobDetail& detail) { return listedArguments(detail.job); }}
            .holding(Sensitivity::Payload),
    };
    return table;
}

} // namespace qs
