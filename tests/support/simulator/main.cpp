#include "model/domain/core/clock.h"
#include "tests/support/simulator/writer.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace qs::sim {

namespace {

template <std::size_t Count>
QString listOf(const std::array<const char*, Count>& names)
{
    return QStringList(names.begin(), names.end()).join(", ");
}

template <typename Enum, std::size_t Count>
Enum chosen(const QString& given, const std::array<const char*, Count>& names)
{
    const auto index = QStringList(names.begin(), names.end()).indexOf(given);
    if (index < 0)
        throw Error(ErrorKind::BadInput, QString("\"%1\" is none of %2.").arg(given, listOf(names)));
    return static_cast<Enum>(index);
}

int countOf(const QCommandLineParser& options, const QString& name)
{
    bool valid = false;
    const int count = options.value(name).toInt(&valid);
    if (!valid || count < 0)
        throw Error(ErrorKind::BadInput, QString("--%1 takes a whole number.").arg(name));
    return count;
}

QJsonValue orNull(std::optional<double> figure)
{
    return figure ? QJsonValue(*figure) : QJsonValue();
}

QJsonArray hourly(const Installation& installation, const Scope& scope, Instant at)
{
    QJsonArray hours;
    for (Instant from = std::chrono::floor<std::chrono::hours>(installation.range().from); from < at; from += 1h) {
        const Figures figures = installation.figures({from, std::min<Instant>(from + 1h, at)}, scope);
        hours << QJsonObject{{"id", formatInstant(from)},
                             {"arrived", figures.arrived},
                             {"started", figures.started},
                             {"finished", figures.finished},
                             {"failed", figures.failed},
                             {"throttled", figures.throttled},
                             {"waiting", figures.waiting},
                             {"wait_p50_seconds", orNull(figures.waitP50)},
                             {"wait_p95_seconds", orNull(figures.waitP95)},
                             {"run_p50_seconds", orNull(figures.runP50)},
                             {"run_p95_seconds", orNull(figures.runP95)}};
    }
    return hours;
}

QJsonValue faultOf(const Installation& installation, Instant at)
{
    if (!installation.fault())
        return {};
    const Fault& fault = *installation.fault();
    const Toll toll = installation.toll(at);
    return QJsonObject{{"sort", faultNames.at(static_cast<std::size_t>(fault.sort))},
                       {"start", formatInstant(fault.start)},
                       {"first_sign", formatInstant(fault.firstSign)},
                       {"end", fault.end ? QJsonValue(formatInstant(*fault.end)) : QJsonValue()},
                       {"culprit", fault.culprit},
                       {"queue", fault.queue},
                       {"task", fault.task},
                       {"host", fault.host},
                       {"tenant", fault.tenant},
                       {"error", fault.error},
                       {"jobs_late", toll.late},
                       {"jobs_failed", toll.failed},
                       {"jobs_recovered", toll.recovered},
                       {"jobs_still_failed", toll.stillFailed},
                       {"jobs_missing", toll.missing}};
}

template <typename T>
QJsonObject objectOf(const QMap<QString, T>& map)
{
    QJsonObject object;
    for (const auto& [key, value] : map.asKeyValueRange())
        object[key] = value;
    return object;
}

QJsonObject summary(const Installation& installation, const Scope& scope, Instant at)
{
    const Plan& plan = installation.plan();
    QJsonArray moments;
    for (const Instant moment : installation.moments())
        moments << formatInstant(moment);
    QJsonArray sorts;
    for (const Sort sort : plan.sorts)
        sorts << sortNames.at(static_cast<std::size_t>(sort));
    QJsonArray tasks;
    for (const Task& task : plan.tasks)
        tasks << QJsonObject{{"id", task.name.c_str()},
                             {"queue", task.queue.c_str()},
                             {"queue_slots", plan.pools[task.pool].processes * plan.pools[task.pool].threads}};
    return {{"at", formatInstant(at)},
            {"from", formatInstant(installation.range().from)},
            {"to", formatInstant(installation.range().to)},
            {"moments", moments},
            {"sorts", sorts},
            {"tasks", tasks},
            {"settings", objectOf(installation.settings())},
            {"states", objectOf(installation.states(at))},
            {"fault", faultOf(installation, at)},
            {"hours", hourly(installation, scope, at)}};
}

void simulateAsTold(const QCommandLineParser& options)
{
    const auto span = [&](const char* name) {
        return options.isSet(name) ? std::optional(parseDuration(options.value(name))) : std::nullopt;
    };
    Spec spec{.system = chosen<System>(options.value("system"), systemNames),
              .sort = chosen<Sort>(options.value("sort"), sortNames),
              .fault = chosen<FaultSort>(options.value("fault"), faultNames),
              .seed = static_cast<std::uint64_t>(countOf(options, "seed")),
              .jobs = countOf(options, "jobs"),
              .days = countOf(options, "days"),
              .faultLasts = span("lasts")};
    if (options.isSet("now"))
        spec.lastMoment = Clock().now();
    if (options.isSet("last-moment"))
        spec.lastMoment = parseInstant(options.value("last-moment"));
    const Installation installation(spec);
    const Instant at = options.isSet("at") ? parseInstant(options.value("at")) : installation.moments().back();

    for (const QString& target : options.positionalArguments()) {
        if (QFile file(target); !target.contains("://") && !file.exists() && !file.open(QIODevice::NewOnly))
            throw Error(ErrorKind::Storage, QString("%1 cannot be created: %2").arg(target, file.errorString()));
        Writer writer(installation, db::Address::parse(target), span("retention"));
        if (options.isSet("since"))
            writer.resumeFrom(parseInstant(options.value("since")));
        writer.write(at);
    }
    const Scope scope{options.value("queue"), options.value("task")};
    std::fputs(QJsonDocument(summary(installation, scope, at)).toJson().constData(), stdout);
}

} // namespace

} // namespace qs::sim

int main(int argc, char** argv)
{
    using namespace qs::sim;
    const QCoreApplication application(argc, argv);
    QCommandLineParser options;
    options.setApplicationDescription("Writes the tables of a simulated job queue, and prints the truth about it.");
    options.addHelpOption();
    options.addPositionalArgument("TARGET", "A new SQLite file, or the URL of an empty PostgreSQL database.");
    options.addOptions({
        {"system", listOf(systemNames), "S", systemNames[0]},
        {"sort", listOf(sortNames), "X", sortNames[0]},
        {"fault", listOf(faultNames), "F", faultNames[0]},
        {"lasts", "How long the fault lasts, at least until it hurts.", "D"},
        {"seed", "Which installation.", "N", "1"},
        {"jobs", "Roughly how many jobs.", "N", "0"},
        {"days", "How many days.", "N", "0"},
        {"retention", "How long finished jobs are kept.", "D"},
        {"at", "The instant to write; otherwise the last moment to judge.", "INSTANT"},
        {"since", "Advance a database that was written at this instant.", "INSTANT"},
        {"now", "Make the last moment the present."},
        {"last-moment", "Make the last moment this one.", "INSTANT"},
        {"queue", "Give the hourly figures of this queue.", "Q"},
        {"task", "Give the hourly figures of this task.", "T"},
    });
    options.process(application);
    const auto result = qs::attempt([&] { simulateAsTold(options); });
    if (!result)
        std::fprintf(stderr, "%s\n", result.error().what());
    return result ? 0 : 3;
}
