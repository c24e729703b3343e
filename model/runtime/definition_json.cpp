#include "model/runtime/definition_json.h"

#include "model/domain/core/tr.h"
#include "model/runtime/json_members.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace qs::runtime {
namespace {

api::Handler handlerFrom(Members& members)
{
    return {members.string("handler"), asText(members.any("payload"))};
}

api::Work workFrom(Members& members)
{
    const std::string_view kind = members.oneOf({"program", "url", "handler"});
    if (kind == "handler")
        return handlerFrom(members);
    if (kind == "url")
        return api::HttpRequest{members.string("url"), members.string("method", members.has("body") ? "POST" : "GET"),
                                members.strings("headers"), members.strings("headers_from_env"),
                                asText(members.any("body"))};
    api::Program program;
    for (const JsonNode& argument : members.array("program"))
        program.arguments.push_back(asText(argument));
    return program;
}

api::Reducer reducerFrom(const JsonNode& object)
{
    Members members(object);
    api::Reducer reducer;
    if (members.oneOf({"sql", "handler"}) == "sql")
        reducer.work = api::Sql{members.string("sql")};
    else
        reducer.work = handlerFrom(members);
    reducer.budget = members.duration("budget", reducer.budget);
    members.finish();
    return reducer;
}

api::Timing timingFrom(Members& members)
{
    const std::string_view kind = members.oneOf({"at", "every", "cron"});
    if (kind == "at")
        return api::Once{parseInstant(text(members.string("at")))};
    if (kind == "every")
        return api::Every{members.duration("every")};
    return api::Cron{members.string("cron"), members.string("zone", "UTC")};
}

api::Job jobIn(const JsonNode& object, const api::Job& defaults = {})
{
    Members members(object);
    api::Job job{
        .work = workFrom(members),
        .queue = members.string("queue", defaults.queue),
        .priority = members.number("priority").value_or(defaults.priority),
        .delay = members.duration("in", defaults.delay),
        .timeout = members.duration("timeout", defaults.timeout),
        .retries = members.has("retries") ? members.number("retries") : defaults.retries,
        .backoff = members.duration("backoff", defaults.backoff),
        .uniqueKey = members.string("unique"),
        .keep = members.flag("keep", defaults.keep),
        .lockKey = members.string("lock", defaults.lockKey),
    };
    members.finish();
    return job;
}

std::variant<api::Job, api::Sleep> stepFrom(const JsonNode& object)
{
    Members members(object);
    if (!members.has("sleep"))
        return jobIn(object);
    const api::Sleep sleep{members.duration("sleep")};
    members.finish();
    return sleep;
}

api::Workflow workflowIn(const JsonNode& object)
{
    Members members(object);
    api::Workflow workflow{.timeout = members.duration("timeout")};
    if (members.has("steps")) {
        for (const JsonNode& step : members.array("steps"))
            workflow.steps.push_back(stepFrom(step));
    }
    members.finish();
    return workflow;
}

void writeStrings(JsonWriter& writer, const char* key, const std::map<std::string, std::string>& strings)
{
    writer.Key(key);
    writer.StartObject();
    for (const auto& [name, value] : strings) {
        writeText(writer, name);
        writeText(writer, value);
    }
    writer.EndObject();
}

void forEachLine(const QString& lines, const std::function<void(const JsonNode&)>& take, qint64 linesBefore = 0)
{
    qint64 number = linesBefore;
    for (const QStringView line : QStringView(lines).tokenize(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        if (const auto taken = attempt([&] { take(parseObject(line.toUtf8())); }); !taken)
            throw Error(taken.error().kind(),
                        Tr::tr("Line %1: %2; nothing was added").arg(QString::number(number), taken.error().message()));
    }
}

} // namespace

QByteArray compact(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

std::string compact(const api::Work& work)
{
    rapidjson::StringBuffer written;
    JsonWriter writer(written);
    const auto member = [&](const char* key, const std::string& content) {
        writer.Key(key);
        writeText(writer, content);
    };
    writer.StartObject();
    std::visit(Overloaded{[&](const api::Program& program) {
                              writer.Key("program");
                              writer.StartArray();
                              for (const std::string& argument : program.arguments)
                                  writeText(writer, argument);
                              writer.EndArray();
                          },
                          [&](const api::HttpRequest& request) {
                              member("body", request.body);
                              writeStrings(writer, "headers", request.headers);
                              writeStrings(writer, "headers_from_env", request.headersFromEnvironment);
                              member("method", request.method);
                              member("url", request.url);
                          },
                          [&](const api::Handler& handler) {
                              member("handler", handler.name);
                              member("payload", handler.payload);
                          }},
               work);
    writer.EndObject();
    return {written.GetString(), written.GetSize()};
}

QJsonObject toJson(const api::Work& work)
{
    return QJsonDocument::fromJson(text(compact(work)).toUtf8()).object();
}

QJsonObject toJson(const api::Job& job)
{
    const api::Job usual;
    QJsonObject object = toJson(job.work);
    const auto add = [&](const char* key, bool unusual, const QJsonValue& value) {
        if (unusual)
            object.insert(key, value);
    };
    add("queue", job.queue != usual.queue, text(job.queue));
    add("priority", job.priority != usual.priority, job.priority);
    add("in", job.delay != usual.delay, formatDuration(job.delay));
    add("timeout", job.timeout != usual.timeout, formatDuration(job.timeout));
    add("retries", job.retries.has_value(), job.retries.value_or(0));
    add("backoff", job.backoff != usual.backoff, formatDuration(job.backoff));
    add("unique", !job.uniqueKey.empty(), text(job.uniqueKey));
    add("keep", !job.keep, job.keep);
    add("lock", !job.lockKey.empty(), text(job.lockKey));
    return object;
}

QJsonObject toJson(const api::Workflow& workflow)
{
    QJsonArray steps;
    for (const auto& step : workflow.steps) {
        steps << std::visit(
            Overloaded{[](const api::Job& job) { return toJson(job); },
                       [](const api::Sleep& sleep) { return QJsonObject{{"sleep", formatDuration(sleep.duration)}}; }},
            step);
    }
    return {{"timeout", formatDuration(workflow.timeout)}, {"steps", steps}};
}

QJsonObject toJson(const api::Timing& timing)
{
    return std::visit(
        Overloaded{[](const api::Once& once) { return QJsonObject{{"at", formatInstant(once.at)}}; },
                   [](const api::Every& every) { return QJsonObject{{"every", formatDuration(every.period)}}; },
                   [](const api::Cron& cron) {
                       return QJsonObject{{"cron", text(cron.expression)}, {"zone", text(cron.zone)}};
                   }},
        timing);
}

QJsonObject toJson(const api::Schedule& schedule)
{
    QJsonObject object = toJson(schedule.timing);
    object.insert("missed", schedule.missed == api::Missed::Skip ? "skip" : "run-once");
    std::visit(Overloaded{[&](const api::Reducer& reducer) {
                              const auto* sql = std::get_if<api::Sql>(&reducer.work);
                              QJsonObject work = sql != nullptr
                                                     ? QJsonObject{{"sql", text(sql->statement)}}
                                                     : toJson(api::Work(std::get<api::Handler>(reducer.work)));
                              work.insert("budget", formatDuration(reducer.budget));
                              object.insert("reducer", work);
                          },
                          [&](const api::Job& job) { object.insert("procedure", toJson(job)); },
                          [&](const api::Workflow& workflow) { object.insert("workflow", toJson(workflow)); }},
               schedule.action);
    return object;
}

api::Job jobFrom(const QByteArray& json)
{
    return jobIn(parseObject(json));
}

api::Workflow workflowFrom(const QByteArray& json)
{
    return workflowIn(parseObject(json));
}

api::Schedule scheduleFrom(const QString& name, const QByteArray& json)
{
    const JsonNode object = parseObject(json);
    Members members(object);
    api::Schedule schedule{.name = name.toStdString(), .timing = timingFrom(members)};
    const std::string missed = members.string("missed", "run-once");
    if (missed != "run-once" && missed != "skip")
        throw Error(ErrorKind::BadInput,
                    Tr::tr("The policy for missed ticks is run-once or skip, not \"%1\"").arg(text(missed)));
    schedule.missed = missed == "skip" ? api::Missed::Skip : api::Missed::RunOnce;

    const std::string_view kind = members.oneOf({"reducer", "procedure", "workflow"});
    if (kind == "reducer")
        schedule.action = reducerFrom(members.object("reducer"));
    else if (kind == "procedure")
        schedule.action = jobIn(members.object("procedure"));
    else
        schedule.action = workflowIn(members.object("workflow"));
    members.finish();
    return schedule;
}

std::vector<api::Job> jobsFromLines(const QString& lines, const api::Job& defaults, qint64 linesBefore)
{
    std::vector<api::Job> jobs;
    forEachLine(lines, [&](const JsonNode& object) { check(jobs.emplace_back(jobIn(object, defaults))); }, linesBefore);
    return jobs;
}

std::vector<std::variant<api::Job, api::Sleep>> stepsFromLines(const QString& lines)
{
    std::vector<std::variant<api::Job, api::Sleep>> steps;
    forEachLine(lines, [&](const JsonNode& object) { steps.push_back(stepFrom(object)); });
    if (steps.empty())
        throw Error(ErrorKind::BadInput, Tr::tr("The steps are empty; write one on each line"));
    return steps;
}

} // namespace qs::runtime
