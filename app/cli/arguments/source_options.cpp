#include "app/cli/arguments/source_options.h"

#include "model/db/sqlite/open_files.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/workspace/sources/saved_sources.h"

namespace qs::cli {
namespace {

constexpr qint64 largestPasswordFile = 4096;

QString readPassword(const QString& path)
{
    QStringList lines = db::readTextFile(path, largestPasswordFile).split('\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    if (lines.size() != 1)
        throw Error(ErrorKind::BadInput, Tr::tr("%1 must hold the password alone, on one line").arg(path));
    return lines.first().trimmed();
}

} // namespace

Parameter sourceParameter()
{
    return {"SOURCE", Parameter::Required,
            Tr::tr("A saved source's name, a SQLite or snapshot file, or a database URL")};
}

Parameter setParameter()
{
    return {
        "--set", Parameter::Repeated,
        Tr::tr(
            "A setting: time-zone, stale-threshold, requeue-timeout, retries, max-workers, min-ttl, retention, query-budget, care-evict, care-sweep, care-max, task.NAME.timeout, task.NAME.retries"),
        "KEY=VALUE"};
}

Parameter passwordFileParameter()
{
    return {"--password-file", Parameter::Optional, Tr::tr("Read the database password from this file"), "FILE"};
}

QList<Parameter> connectionParameters()
{
    return {
        setParameter(),
        passwordFileParameter(),
        {"--watch", Parameter::Optional,
         Tr::tr("Watch for this long before answering. That shows which heartbeats move, and measures the time zone"),
         "DURATION"},
    };
}

Parameter asOfParameter()
{
    return {"--as-of", Parameter::Optional,
            Tr::tr("Treat this as the current time, for example to examine a restored backup"), "INSTANT"};
}

QList<Parameter> readingParameters()
{
    return QList{sourceParameter(), asOfParameter()} + connectionParameters();
}

QList<Parameter> scopeParameters()
{
    return {{"--domain,--namespace", Parameter::Optional, Tr::tr("Only timers in this domain or namespace"), "NAME"},
            {"--shard", Parameter::Optional, Tr::tr("Only timers in this shard"), "N"},
            {"--workflow", Parameter::Optional, Tr::tr("Only timers of this workflow id"), "ID"}};
}

TimerScope scopeFrom(const Arguments& arguments)
{
    // An unset shell variable must not widen a cleanup to everything.
    for (const Parameter& option : scopeParameters()) {
        if (arguments.has(option.name) && arguments.value(option.name).isEmpty())
            throw Error(ErrorKind::BadInput, Tr::tr("%1 was given an empty value").arg(option.name.section(',', 0, 0)));
    }
    const auto shard = arguments.number("--shard", std::numeric_limits<int>::max());
    return {arguments.value("--domain,--namespace"), shard ? std::optional(static_cast<int>(*shard)) : std::nullopt,
            arguments.value("--workflow")};
}

void applyOptions(SourceConfig& config, const Arguments& arguments)
{
    for (const QString& assignment : arguments.values("--set"))
        config.settings.assign(assignment);
    if (arguments.has("--password-file"))
        config.address.password = readPassword(arguments.value("--password-file"));
}

SourceConfig readyToConnect(SourceConfig config, const Arguments& arguments)
{
    applyOptions(config, arguments);
    return SavedSources::withPassword(config);
}

} // namespace qs::cli
