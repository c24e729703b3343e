#include "model/runtime/definitions.h"

#include "model/db/sql.h"
#include "model/domain/core/tr.h"
#include "model/runtime/scheduler/timetable.h"

#include <QRegularExpression>
#include <QUrl>

namespace qs::runtime {
namespace {

constexpr std::size_t mostSteps = 1000;
constexpr Duration longestSpan = std::chrono::years(100);

void require(bool condition, const char* complaint)
{
    if (!condition)
        throw Error(ErrorKind::BadInput, Tr::tr(complaint));
}

void checkText(const std::string& content)
{
    require(content.size() <= largestPayload,
            QT_TRANSLATE_NOOP("qs::Tr", "A payload, body or statement can hold at most 1 MiB"));
    require(
        !content.contains('\0') && QByteArrayView(content).isValidUtf8(),
        QT_TRANSLATE_NOOP("qs::Tr", "A job's text must be UTF-8 with no NUL; encode binary data, as Base64 for one"));
}

void checkSpan(Duration span)
{
    require(span >= 0s && span <= longestSpan,
            QT_TRANSLATE_NOOP("qs::Tr", "A delay, timeout or sleep must be from zero to 100 years"));
}

bool isName(const std::string& name)
{
    static const QRegularExpression form(R"(^\P{C}{1,200}\z)");
    if (std::ranges::all_of(name, [](char each) { return each >= ' ' && each <= '~'; }))
        return !name.empty() && name.size() <= 200;
    return name.size() <= 800 && QByteArrayView(name).isValidUtf8() && text(name).contains(form);
}

/// Translates only for a complaint, since a bulk enqueue checks millions of names.
void checkNameOfJob(const std::string& name, const char* what)
{
    if (!isName(name))
        checkName(name, Tr::tr(what));
}

void checkWork(const api::Program& program)
{
    require(!program.arguments.empty() && !program.arguments.front().empty(),
            QT_TRANSLATE_NOOP("qs::Tr", "Name the program to run"));
    std::string all;
    for (const std::string& argument : program.arguments)
        all += argument + ' ';
    checkText(all);
}

void checkWork(const api::HttpRequest& request)
{
    static const QRegularExpression token(R"(^[\w!#$%&'*+.^`|~-]+\z)");
    checkText(request.url);
    checkText(request.body);
    const QUrl url(text(request.url), QUrl::StrictMode);
    require(url.isValid() && !url.host().isEmpty() && (url.scheme() == "http" || url.scheme() == "https"),
            QT_TRANSLATE_NOOP("qs::Tr", "A request needs a valid http:// or https:// URL"));
    require(
        url.password().isEmpty(),
        QT_TRANSLATE_NOOP(
            "qs::Tr", "A request's URL may not hold a password; take an Authorization header from the environment"));
    require(text(request.method).contains(token),
            QT_TRANSLATE_NOOP("qs::Tr", "An HTTP method is one word, such as GET or POST"));
    for (const auto* headers : {&request.headers, &request.headersFromEnvironment}) {
        for (const auto& [name, value] : *headers) {
            checkText(value);
            require(text(name).contains(token) && value.find_first_of("\r\n") == std::string::npos,
                    QT_TRANSLATE_NOOP("qs::Tr", "A header needs a one-word name and a one-line value"));
        }
    }
}

void checkWork(const api::Handler& handler)
{
    checkNameOfJob(handler.name, QT_TRANSLATE_NOOP("qs::Tr", "A handler's name"));
    checkText(handler.payload);
}

void checkWork(const api::Sql& sql)
{
    checkText(sql.statement);
    db::Sql(text(sql.statement)).refuseTransactionControl(db::Engine::Postgres);
}

/// Inside a schedule or a workflow, the runtime decides when a job is due and needs its row.
void checkOwned(const api::Job& job)
{
    check(job);
    require(job.delay == 0s && job.uniqueKey.empty(),
            QT_TRANSLATE_NOOP("qs::Tr", "A job in a schedule or workflow takes no delay or unique key"));
}

} // namespace

void checkName(const std::string& name, const QString& what)
{
    if (!isName(name))
        throw Error(ErrorKind::BadInput, Tr::tr("%1 must have 1 to 200 printable characters").arg(what));
}

void check(const api::Job& job)
{
    std::visit([](const auto& work) { checkWork(work); }, job.work);
    checkNameOfJob(job.queue, QT_TRANSLATE_NOOP("qs::Tr", "A queue's name"));
    if (!job.uniqueKey.empty())
        checkNameOfJob(job.uniqueKey, QT_TRANSLATE_NOOP("qs::Tr", "A unique key"));
    if (!job.lockKey.empty())
        checkNameOfJob(job.lockKey, QT_TRANSLATE_NOOP("qs::Tr", "A lock's key"));
    for (const Duration span : {job.delay, job.timeout, job.backoff})
        checkSpan(span);
    require(job.retries.value_or(0) >= 0 && job.retries.value_or(0) <= 1'000'000,
            QT_TRANSLATE_NOOP("qs::Tr", "Retries must be from 0 to 1000000"));
}

void check(const api::Workflow& workflow)
{
    checkSpan(workflow.timeout);
    require(workflow.timeout > 0s, QT_TRANSLATE_NOOP("qs::Tr", "A workflow needs a timeout"));
    require(workflow.steps.size() <= mostSteps, QT_TRANSLATE_NOOP("qs::Tr", "A workflow can have at most 1000 steps"));
    for (const auto& step : workflow.steps)
        std::visit(Overloaded{[](const api::Job& job) { checkOwned(job); },
                              [](const api::Sleep& sleep) { checkSpan(sleep.duration); }},
                   step);
}

void check(const api::Schedule& schedule)
{
    checkName(schedule.name, Tr::tr("A schedule's name"));
    std::ignore = Timetable(schedule.timing);
    std::visit(Overloaded{[](const api::Reducer& reducer) {
                              std::visit([](const auto& work) { checkWork(work); }, reducer.work);
                              require(reducer.budget >= 1ms && reducer.budget <= 1h,
                                      QT_TRANSLATE_NOOP("qs::Tr", "A reducer's budget must be from 1ms to 1h"));
                          },
                          [](const api::Job& job) { checkOwned(job); },
                          [](const api::Workflow& workflow) {
                              check(workflow);
                              require(!workflow.steps.empty(),
                                      QT_TRANSLATE_NOOP("qs::Tr", "A scheduled workflow needs at least one step"));
                          }},
               schedule.action);
}

QString taskOf(const api::Work& work)
{
    return std::visit(
        Overloaded{[](const api::Program& program) {
                       const std::string& path = program.arguments.at(0);
                       return text(path.substr(path.rfind('/') + 1)).left(200);
                   },
                   [](const api::HttpRequest& request) {
                       return QString(text(request.method) + ' ' + QUrl(text(request.url)).host()).left(200);
                   },
                   [](const api::Handler& handler) { return text(handler.name); }},
        work);
}

QString kindOf(const api::Schedule& schedule)
{
    return QStringList{"reducer", "procedure", "workflow"}.at(static_cast<qsizetype>(schedule.action.index()));
}

Phrase describe(const api::Timing& timing)
{
    return std::visit(
        Overloaded{
            [](const api::Once& once) { return Tr::phrase("once, at %1").arg(formatInstant(once.at)); },
            [](const api::Every& every) { return Tr::phrase("every %1").arg(formatDuration(every.period)); },
            [](const api::Cron& cron) { return Tr::phrase("%1 in %2").arg(text(cron.expression), text(cron.zone)); }},
        timing);
}

Phrase describeStep(const std::variant<api::Job, api::Sleep>& step)
{
    const auto* sleep = std::get_if<api::Sleep>(&step);
    if (sleep == nullptr)
        return Tr::phrase("Run %1").arg(taskOf(std::get<api::Job>(step).work));
    return Tr::phrase("Wait %1").arg(sleep->duration < 1s ? Phrase(formatDuration(sleep->duration))
                                                          : Phrase::span(sleep->duration));
}

Phrase describeAction(const api::Schedule& schedule)
{
    return std::visit(Overloaded{[](const api::Reducer& reducer) {
                                     const auto* handler = std::get_if<api::Handler>(&reducer.work);
                                     return handler != nullptr ? Phrase(text(handler->name))
                                                               : Tr::phrase("a SQL statement");
                                 },
                                 [](const api::Job& job) { return Phrase(taskOf(job.work)); },
                                 [](const api::Workflow& workflow) {
                                     return Tr::phrase("%n {step|steps}", nullptr, std::ssize(workflow.steps));
                                 }},
                      schedule.action);
}

} // namespace qs::runtime
