#include "app/cli/commands.h"
#include "app/cli/listing_printer.h"
#include "app/cli/open_source.h"
#include "app/paths.h"
#include "app/saved_sources.h"
#include "model/domain/tr.h"

namespace qs::cli {
namespace {

SavedSources savedSources()
{
    return SavedSources(paths::savedSources());
}

QString stateOf(const SourceConfig& config)
{
    return config.policy.allowsChanges(Clock().now()) ? "changes-allowed" : "read-only";
}

int report(const SourceConfig& config, const Arguments& arguments)
{
    if (arguments.has("--json"))
        printJson(QJsonDocument(QJsonObject{{"id", config.name}, {"state", stateOf(config)}}));
    else if (!config.policy.allowsChanges(Clock().now()))
        say(Tr::tr("%1 is saved, read-only.").arg(config.name));
    else if (config.policy.production)
        say(Tr::tr("%1 is saved, and allows changes for %2.").arg(config.name, formatSpan(Policy::productionWindow)));
    else
        say(Tr::tr("%1 is saved, and allows changes.").arg(config.name));
    return 0;
}

int add(const Arguments& arguments)
{
    SourceConfig config{
        .name = arguments.value("NAME"),
        .address = db::Address::parse(arguments.value("ADDRESS")),
        .policy = {.production = arguments.has("--production")},
    };
    if (arguments.has("--allow-changes"))
        config.policy.allowedAt = Clock().now();
    if (arguments.has("--no-test"))
        applyOptions(config, arguments);
    else
        config = OpenSource(config, arguments).config();

    config.passwordInKeychain = !config.address.password.isEmpty();
    const SourceConfig saved = savedSources().save(config);
    if (const QString sideEffects = sideEffectsOfWatching(config.address.engine); !sideEffects.isEmpty())
        note(sideEffects);
    if (config.passwordInKeychain && !saved.passwordInKeychain)
        note(Tr::tr(
            "No keychain took the password, so it was not saved; give --password-file, or use ~/.pgpass, ~/.my.cnf or SPACETIMEDB_TOKEN"));
    return report(saved, arguments);
}

int list(const Arguments& arguments)
{
    ListingPrinter printer(
        arguments, {Tr::tr("Name"), Tr::tr("State"), Tr::tr("Production"), Tr::tr("Address"), Tr::tr("Settings")},
        {"id", "state", "production", "address", "settings"});
    QList<ListingPrinter::Row> rows;
    for (const SourceConfig& config : savedSources().all()) {
        QStringList settings;
        for (const auto& [key, value] : config.settings.values().asKeyValueRange())
            settings << key + '=' + value;
        const QString address = config.address.toString();
        rows << ListingPrinter::Row{
            {config.name, stateOf(config), config.policy.production ? Tr::tr("yes") : Tr::tr("no"), address,
             settings.join(' ')},
            {config.name, stateOf(config), config.policy.production, address, QJsonArray::fromStringList(settings)}};
    }
    printer.print(rows);
    printer.finish();
    return 0;
}

int forget(const Arguments& arguments)
{
    savedSources().remove(arguments.value("NAME"));
    if (arguments.has("--json"))
        printJson(QJsonDocument(QJsonObject{{"id", arguments.value("NAME")}, {"state", "removed"}}));
    else
        say(Tr::tr("%1 is forgotten; its database is untouched.").arg(arguments.value("NAME")));
    return 0;
}

auto changing(void (*edit)(SourceConfig&, const Arguments&))
{
    return [edit](const Arguments& arguments) {
        return report(
            savedSources().change(arguments.value("NAME"), [&](SourceConfig& config) { edit(config, arguments); }),
            arguments);
    };
}

} // namespace

Command sourceCommand()
{
    const Parameter name{"NAME", Parameter::Required, Tr::tr("The source's name")};
    return {
        .name = "source",
        .help = Tr::tr("Save, list and remove sources, and allow changes to them"),
        .examples = {"queuescopectl source add shop postgresql://oncall@db1/shop --production --set time-zone=UTC",
                     "queuescopectl source set shop max-workers=3 task.Export.timeout=30m",
                     "queuescopectl source allow shop"},
        .subcommands =
            {
                {"add",
                 Tr::tr("Test a database and save it; a password goes to the system keychain"),
                 {name,
                  {"ADDRESS", Parameter::Required, Tr::tr("A SQLite file or a database URL")},
                  {"--production", Parameter::Flag,
                   Tr::tr("Changes need its name, and are allowed for 15 minutes at a time")},
                  {"--allow-changes", Parameter::Flag, Tr::tr("Do not start read-only")},
                  {"--no-test", Parameter::Flag, Tr::tr("Save it without connecting")},
                  setParameter(),
                  passwordFileParameter(),
                  jsonFlag()},
                 {},
                 add},
                {"list", Tr::tr("List the saved sources"), ListingPrinter::parameters(), {}, list},
                {"remove", Tr::tr("Forget a source and its password"), {name, jsonFlag()}, {}, forget},
                {"allow",
                 Tr::tr("Allow changes"),
                 {name, jsonFlag()},
                 {},
                 changing([](SourceConfig& config, const Arguments&) { config.policy.allowedAt = Clock().now(); })},
                {"lock",
                 Tr::tr("Go back to read-only"),
                 {name, jsonFlag()},
                 {},
                 changing([](SourceConfig& config, const Arguments&) { config.policy.allowedAt.reset(); })},
                {"set",
                 Tr::tr("Change settings; an empty value unsets one"),
                 {name, {"SETTING", Parameter::List, setParameter().help, "KEY=VALUE"}, jsonFlag()},
                 {},
                 changing([](SourceConfig& config, const Arguments& arguments) {
                     arguments.needs("NAME", "SETTING");
                     for (const QString& assignment : arguments.values("SETTING"))
                         config.settings.assign(assignment);
                 })},
            },
    };
}

} // namespace qs::cli
