#include "app/cli/arguments/open_source.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "model/db/files/output_file.h"
#include "model/domain/core/tr.h"
#include "model/workspace/sources/known_databases.h"
#include "model/workspace/sources/saved_sources.h"

namespace qs::cli {
namespace {

QString stateOf(const SourceConfig& config)
{
    return config.policy.allowsChanges(Clock().now()) ? "changes-allowed" : "read-only";
}

int confirmSaved(const SourceConfig& config, const Arguments& arguments)
{
    QString sentence = Tr::tr("%1 is saved, and allows changes.").arg(config.name);
    if (!config.policy.allowsChanges(Clock().now()))
        sentence = Tr::tr("%1 is saved, read-only.").arg(config.name);
    else if (config.policy.production)
        sentence =
            Tr::tr("%1 is saved, and allows changes for %2.").arg(config.name, formatSpan(Policy::productionWindow));
    return confirm(arguments, config.name, stateOf(config), sentence);
}

int addSource(const Arguments& arguments)
{
    SourceConfig config{
        .name = arguments.value("NAME"),
        .address = addressFrom(arguments.value("ADDRESS")),
        .policy = {.production = arguments.has("--production")},
    };
    if (arguments.has("--allow-changes"))
        config.policy.allowedAt = Clock().now();
    if (arguments.has("--no-test")) {
        applyOptions(config, arguments);
    } else {
        config = OpenSource(config, arguments).config();
        // Identify the database now, since its password may not be available later.
        std::ignore = attempt([&] { known_databases::learn(config.address); });
    }

    config.passwordInKeychain = !config.address.password.isEmpty();
    const SourceConfig saved = savedSources().save(config);
    if (const QString sideEffects = sideEffectsOfWatching(config.address.engine); !sideEffects.isEmpty())
        note(sideEffects);
    if (config.passwordInKeychain && !saved.passwordInKeychain)
        note(Tr::tr(
            "The password was not saved, because no system keychain accepted it; give --password-file, or use ~/.pgpass, ~/.my.cnf or SPACETIMEDB_TOKEN"));
    return confirmSaved(saved, arguments);
}

int listSources(const Arguments& arguments)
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
    return printer.printWhole(rows);
}

int forget(const Arguments& arguments)
{
    const QString name = arguments.value("NAME");
    savedSources().remove(name);
    return confirm(arguments, name, "removed", Tr::tr("%1 is forgotten; its database is untouched.").arg(name));
}

int exportSources(const Arguments& arguments)
{
    const QString text = savedSources().exported(arguments.values("NAME"));
    if (arguments.has("-o,--output"))
        db::OutputFile::writeText(arguments.value("-o,--output"), text);
    else
        write(text);
    return 0;
}

int importSources(const Arguments& arguments)
{
    const QList<SourceConfig> shared = SavedSources::readShared(arguments.value("FILE"));
    const ImportResult imported = savedSources().importSources(shared);
    QJsonArray outcomes;
    for (const SourceConfig& config : shared) {
        const bool added = imported.added.contains(config.name);
        outcomes << QJsonObject{{"id", config.name},
                                {"state", added ? "added" : "skipped"},
                                {"address", config.address.toString()},
                                {"reason", imported.skipped.value(config.name)}};
        if (!arguments.has("--json"))
            say(added ? Tr::tr("%1 is saved, read-only: %2").arg(config.name, config.address.toString())
                      : Tr::tr("%1 is left out: %2").arg(config.name, imported.skipped.value(config.name)));
    }
    if (arguments.has("--json"))
        printJson(QJsonDocument(outcomes));
    return 0;
}

auto changingSource(void (*edit)(SourceConfig&, const Arguments&))
{
    return [edit](const Arguments& arguments) {
        return confirmSaved(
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
                   Tr::tr(
                       "Mark it as production: each change asks for its name, and changes are allowed for 15 minutes at a time")},
                  {"--allow-changes", Parameter::Flag, Tr::tr("Do not start read-only")},
                  {"--no-test", Parameter::Flag, Tr::tr("Save it without connecting")},
                  setParameter(),
                  passwordFileParameter(),
                  jsonFlag()},
                 addSource},
                {"list", Tr::tr("List the saved sources"), ListingPrinter::parameters(), listSources},
                {"remove", Tr::tr("Forget a source and its password"), {name, jsonFlag()}, forget},
                {"export",
                 Tr::tr("Write saved sources as a file for a team, without secrets"),
                 {{"NAME", Parameter::List, Tr::tr("Their names; all by default")},
                  {"-o,--output", Parameter::Optional, Tr::tr("Where to write; standard output by default"), "FILE"}},
                 exportSources},
                {"import",
                 Tr::tr(
                     "Add the sources in an exported file, as read-only. Sources that you already have are not changed"),
                 {{"FILE", Parameter::Required, Tr::tr("A file of exported sources")}, jsonFlag()},
                 importSources},
                {"allow",
                 Tr::tr("Allow changes"),
                 {name, jsonFlag()},
                 changingSource(
                     [](SourceConfig& config, const Arguments&) { config.policy.allowedAt = Clock().now(); })},
                {"lock",
                 Tr::tr("Go back to read-only"),
                 {name, jsonFlag()},
                 changingSource([](SourceConfig& config, const Arguments&) { config.policy.allowedAt.reset(); })},
                {"set",
                 Tr::tr("Change settings; an empty value unsets one"),
                 {name, {"SETTING", Parameter::List, setParameter().help, "KEY=VALUE"}, jsonFlag()},
                 changingSource([](SourceConfig& config, const Arguments& arguments) {
                     arguments.needs("NAME", "SETTING");
                     for (const QString& assignment : arguments.values("SETTING"))
                         config.settings.assign(assignment);
                 })},
            },
    };
}

} // namespace qs::cli
