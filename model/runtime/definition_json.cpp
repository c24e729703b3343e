#include "model/runtime/definition_json.h"

#include "model/domain/core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace qs::runtime {
namespace {

/// Hands out an object's members by type, in any letter case, and notices those that nobody asked for.
class Members {
public:
    explicit Members(const QJsonObject& object)
    {
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (!member->isNull())
                m_left.insert(member.key().trimmed().toLower(), member.value());
        }
    }

    bool has(const QString& key) const { return m_left.contains(key); }
    QJsonValue any(const QString& key) { return m_left.take(key); }

    QJsonValue typed(const QString& key, QJsonValue::Type type, const char* wanted)
    {
        if (m_left.value(key).type() != type)
            throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" must be %2").arg(key, Tr::tr(wanted)));
        return m_left.take(key);
    }

    QJsonObject object(const QString& key)
    {
        return typed(key, QJsonValue::Object, QT_TRANSLATE_NOOP("qs::Tr", "an object")).toObject();
    }
    QJsonArray array(const QString& key)
    {
        return typed(key, QJsonValue::Array, QT_TRANSLATE_NOOP("qs::Tr", "an array")).toArray();
    }

    std::string string(const QString& key, const std::string& otherwise = {})
    {
        return has(key) ? typed(key, QJsonValue::String, QT_TRANSLATE_NOOP("qs::Tr", "text")).toString().toStdString()
                        : otherwise;
    }

    Duration duration(const QString& key, Duration otherwise = {})
    {
        return has(key) ? parseDuration(
                              typed(key, QJsonValue::String, QT_TRANSLATE_NOOP("qs::Tr", "a duration such as \"90s\""))
                                  .toString())
                        : otherwise;
    }

    std::optional<int> number(const QString& key)
    {
        if (!has(key))
            return {};
        const QJsonValue value = any(key);
        bool whole = false;
        const int number = value.toVariant().toString().toInt(&whole);
        if (!whole)
            throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" must be a whole number").arg(key));
        return number;
    }

    std::map<std::string, std::string> strings(const QString& key)
    {
        std::map<std::string, std::string> found;
        const QVariantMap members = has(key) ? object(key).toVariantMap() : QVariantMap();
        for (const auto& [name, value] : members.asKeyValueRange())
            found[name.toStdString()] = value.toString().toStdString();
        return found;
    }

    /// The one of these keys that is present.
    QString oneOf(const QStringList& keys) const
    {
        QStringList present = keys;
        present.removeIf([this](const QString& key) { return !has(key); });
        if (present.size() != 1)
            throw Error(ErrorKind::BadInput, Tr::tr("exactly one of %1 is needed").arg(keys.join(", ")));
        return present.first();
    }

    void finish() const
    {
        if (!m_left.isEmpty())
            throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" is not a key that belongs here").arg(m_left.firstKey()));
    }

private:
    QMap<QString, QJsonValue> m_left;
};

/// Text as it is; any other JSON as its text.
std::string asText(const QJsonValue& value)
{
    if (value.isString() || value.isNull())
        return value.toString().toStdString();
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

QJsonObject toJson(const std::map<std::string, std::string>& strings)
{
    QJsonObject object;
    for (const auto& [name, value] : strings)
        object.insert(text(name), text(value));
    return object;
}

api::Handler handlerFrom(Members& members)
{
    return {members.string("handler"), asText(members.any("payload"))};
}

api::Work workFrom(Members& members)
{
    const QString kind = members.oneOf({"program", "url", "handler"});
    if (kind == "handler")
        return handlerFrom(members);
    if (kind == "url")
        return api::HttpRequest{members.string("url"), members.string("method", members.has("body") ? "POST" : "GET"),
                                members.strings("headers"), members.strings("headers_from_env"),
                                asText(members.any("body"))};
    api::Program program;
    for (const QJsonValue argument : members.array("program"))
        program.arguments.push_back(asText(argument));
    return program;
}

api::Reducer reducerFrom(const QJsonObject& object)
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
    const QString kind = members.oneOf({"at", "every", "cron"});
    if (kind == "at")
        return api::Once{parseInstant(text(members.string("at")))};
    if (kind == "every")
        return api::Every{members.duration("every")};
    return api::Cron{members.string("cron"), members.string("zone", "UTC")};
}

std::variant<api::Job, api::Sleep> stepFrom(const QJsonObject& object)
{
    Members members(object);
    if (!members.has("sleep"))
        return jobFrom(object);
    const api::Sleep sleep{members.duration("sleep")};
    members.finish();
    return sleep;
}

void forEachLine(const QString& lines, const std::function<void(const QJsonObject&)>& take, qint64 linesBefore = 0)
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

QJsonObject parseObject(const QByteArray& json)
{
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(json, &problem);
    if (!document.isObject())
        throw Error(ErrorKind::BadInput, document.isNull()
                                             ? Tr::tr("it is not valid JSON (%1)").arg(problem.errorString())
                                             : Tr::tr("a JSON object was expected"));
    return document.object();
}

QByteArray compact(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonObject toJson(const api::Work& work)
{
    return std::visit(Overloaded{[](const api::Program& program) {
                                     QJsonArray arguments;
                                     for (const std::string& argument : program.arguments)
                                         arguments << text(argument);
                                     return QJsonObject{{"program", arguments}};
                                 },
                                 [](const api::HttpRequest& request) {
                                     return QJsonObject{{"url", text(request.url)},
                                                        {"method", text(request.method)},
                                                        {"headers", toJson(request.headers)},
                                                        {"headers_from_env", toJson(request.headersFromEnvironment)},
                                                        {"body", text(request.body)}};
                                 },
                                 [](const api::Handler& handler) {
                                     return QJsonObject{{"handler", text(handler.name)},
                                                        {"payload", text(handler.payload)}};
                                 }},
                      work);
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

api::Job jobFrom(const QJsonObject& object, const api::Job& defaults)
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
        .keep = members.has("keep")
                    ? members.typed("keep", QJsonValue::Bool, QT_TRANSLATE_NOOP("qs::Tr", "true or false")).toBool()
                    : defaults.keep,
        .lockKey = members.string("lock", defaults.lockKey),
    };
    members.finish();
    return job;
}

api::Workflow workflowFrom(const QJsonObject& object)
{
    Members members(object);
    api::Workflow workflow{.timeout = members.duration("timeout")};
    for (const QJsonValue step : members.has("steps") ? members.array("steps") : QJsonArray())
        workflow.steps.push_back(stepFrom(step.toObject()));
    members.finish();
    return workflow;
}

api::Schedule scheduleFrom(const QString& name, const QJsonObject& object)
{
    Members members(object);
    api::Schedule schedule{.name = name.toStdString(), .timing = timingFrom(members)};
    const std::string missed = members.string("missed", "run-once");
    if (missed != "run-once" && missed != "skip")
        throw Error(ErrorKind::BadInput,
                    Tr::tr("The policy for missed ticks is run-once or skip, not \"%1\"").arg(text(missed)));
    schedule.missed = missed == "skip" ? api::Missed::Skip : api::Missed::RunOnce;

    const QString kind = members.oneOf({"reducer", "procedure", "workflow"});
    if (kind == "reducer")
        schedule.action = reducerFrom(members.object(kind));
    else if (kind == "procedure")
        schedule.action = jobFrom(members.object(kind));
    else
        schedule.action = workflowFrom(members.object(kind));
    members.finish();
    return schedule;
}

std::vector<api::Job> jobsFromLines(const QString& lines, const api::Job& defaults, qint64 linesBefore)
{
    std::vector<api::Job> jobs;
    forEachLine(
        lines, [&](const QJsonObject& object) { check(jobs.emplace_back(jobFrom(object, defaults))); }, linesBefore);
    return jobs;
}

std::vector<std::variant<api::Job, api::Sleep>> stepsFromLines(const QString& lines)
{
    std::vector<std::variant<api::Job, api::Sleep>> steps;
    forEachLine(lines, [&](const QJsonObject& object) { steps.push_back(stepFrom(object)); });
    if (steps.empty())
        throw Error(ErrorKind::BadInput, Tr::tr("The steps are empty; write one on each line"));
    return steps;
}

} // namespace qs::runtime
