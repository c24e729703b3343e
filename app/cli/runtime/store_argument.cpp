#include "app/cli/runtime/store_argument.h"

#include "app/cli/arguments/open_source.h"
#include "model/domain/core/tr.h"
#include "model/workspace/sources/saved_sources.h"
#include "model/workspace/sources/source_detection.h"

namespace qs::cli {
namespace {

std::map<std::string, std::string> pairsOf(const Arguments& arguments, const QString& option, QChar separator)
{
    std::map<std::string, std::string> pairs;
    for (const QString& pair : arguments.values(option)) {
        if (!pair.contains(separator))
            throw Error(ErrorKind::BadInput,
                        Tr::tr("%1 takes a name and a value with \"%2\" between them").arg(option, separator));
        pairs[pair.section(separator, 0, 0).trimmed().toStdString()] =
            pair.section(separator, 1).trimmed().toStdString();
    }
    return pairs;
}

api::Work workFrom(const Arguments& arguments)
{
    arguments.excludes("PROGRAM", {"--url", "--handler"});
    arguments.excludes("--url", {"--handler"});
    arguments.needs("--payload", "--handler");
    for (const char* option : {"--method", "--header", "--header-from-env", "--body"})
        arguments.needs(option, "--url");
    if (arguments.has("--handler"))
        return api::Handler{arguments.value("--handler").toStdString(), arguments.value("--payload").toStdString()};
    if (arguments.has("--url")) {
        const QString usual = arguments.has("--body") ? "POST" : "GET";
        return api::HttpRequest{
            arguments.value("--url").toStdString(),
            (arguments.has("--method") ? arguments.value("--method").toUpper() : usual).toStdString(),
            pairsOf(arguments, "--header", ':'), pairsOf(arguments, "--header-from-env", '='),
            arguments.value("--body").toStdString()};
    }
    api::Program program;
    for (const QString& argument : arguments.values("PROGRAM"))
        program.arguments.push_back(argument.toStdString());
    return program;
}

} // namespace

QList<Parameter> onStore(const QList<Parameter>& own)
{
    const Parameter settings{
        "--set", Parameter::Repeated,
        Tr::tr(
            "Override a setting of the store: stale-threshold, requeue-timeout, retries, max-workers, pool-size, retention, min-ttl, orphan-cleanup, self-healing"),
        "KEY=VALUE"};
    return QList<Parameter>{
               {"STORE", Parameter::Required, Tr::tr("A SQLite file, a PostgreSQL URL, or a saved source's name")}} +
           own + QList{settings, passwordFileParameter()};
}

runtime::Store openStore(const Arguments& arguments, StoreUse use, runtime::StoreAccess* access)
{
    const QString given = arguments.value("STORE");
    const auto readable = attempt([] { return savedSources().all(); });
    // A broken file of saved sources must not stop an application that gives an address rather than a name.
    if (!readable && !given.contains('/') && !given.contains(':') && !given.contains('=') && !QFileInfo::exists(given))
        throw Error(readable.error());
    const QList<SourceConfig> saved = readable.value_or(QList<SourceConfig>());
    const auto named = std::ranges::find(saved, given, &SourceConfig::name);
    if (use != StoreUse::Read && named != saved.end() && !named->policy.allowsChanges(Clock().now()))
        throw Error(ErrorKind::Refused,
                    Tr::tr("%1 is read-only; allow changes with: queuescopectl source allow %1").arg(given));
    // A saved source's settings are the console's view of it; workers obey the store's own.
    SourceConfig config = named != saved.end() ? *named : SourceConfig{.address = addressFrom(given)};
    config.settings = {};
    applyOptions(config, arguments);
    const runtime::StoreAccess opened{SavedSources::withPassword(config).address, config.settings};
    if (access != nullptr)
        *access = opened;

    runtime::Store store(opened);
    if (use != StoreUse::SetUp) {
        store.requireExisting();
    } else if (!attempt([&] { store.requireExisting(); })) {
        if (const auto other = attempt([&] { return openSource(opened.address)->traits(); });
            other && !other->workers.fencedClaims)
            throw Error(ErrorKind::Refused, Tr::tr("%1 holds %2; give the runtime a database of its own")
                                                .arg(opened.address.toString(), other->about.system));
        store.setUp();
    }
    return store;
}

QList<Parameter> jobParameters()
{
    return {
        {"PROGRAM", Parameter::Rest, Tr::tr("After --: the program and its arguments; no shell is involved")},
        {"--url", Parameter::Optional, Tr::tr("Make an HTTP request instead"), "URL"},
        {"--method", Parameter::Optional, Tr::tr("GET, or POST when there is a body"), "METHOD"},
        {"--header", Parameter::Repeated, Tr::tr("A header of the request"), "'NAME: VALUE'"},
        {"--header-from-env", Parameter::Repeated, Tr::tr("A header whose value is in the worker's environment"),
         "NAME=VARIABLE"},
        {"--body", Parameter::Optional, Tr::tr("The request's body"), "TEXT"},
        {"--handler", Parameter::Optional,
         Tr::tr("Run a task from a worker's --tasks file, or a C++ worker's handler, instead"), "NAME"},
        {"--payload", Parameter::Optional, Tr::tr("For the handler"), "TEXT"},
        {"--queue", Parameter::Optional, Tr::tr("The queue; \"default\" otherwise"), "NAME"},
        {"--lock", Parameter::Optional, Tr::tr("Run one job with this key at a time"), "KEY"},
        {"--priority", Parameter::Optional, Tr::tr("Jobs with a lower number run first (default 0)"), "N"},
        {"--retries", Parameter::Optional, Tr::tr("Attempts after the first"), "N"},
        {"--backoff", Parameter::Optional,
         Tr::tr("The wait before the first retry; it doubles with each retry (default 1s)"), "DURATION"},
    };
}

bool namesWork(const Arguments& arguments)
{
    return arguments.has("PROGRAM") || arguments.has("--url") || arguments.has("--handler");
}

api::Job jobFrom(const Arguments& arguments)
{
    api::Job job{.work = workFrom(arguments)};
    job.lockKey = arguments.value("--lock").toStdString();
    if (arguments.has("--queue"))
        job.queue = arguments.value("--queue").toStdString();
    if (bool whole = true; arguments.has("--priority")) {
        job.priority = arguments.value("--priority").toInt(&whole);
        if (!whole)
            throw Error(ErrorKind::BadInput,
                        Tr::tr("--priority takes a whole number, not \"%1\"").arg(arguments.value("--priority")));
    }
    Settings settings;
    for (const QString& assignment : arguments.values("--set"))
        settings.assign(assignment);
    const auto retries = arguments.number("--retries", 1'000'000);
    job.retries = retries ? std::optional(static_cast<int>(*retries)) : settings.number(setting::retries);
    job.backoff = arguments.duration("--backoff").value_or(job.backoff);
    return job;
}

} // namespace qs::cli
