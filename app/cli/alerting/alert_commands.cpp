#include "app/cli/alerting/alert_commands.h"
#include "app/cli/arguments/open_source.h"
#include "app/cli/arguments/source_options.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/framework/terminal.h"
#include "model/alerts/alert_store.h"
#include "model/domain/core/tr.h"
#include "model/workspace/alerting/receiver_urls.h"
#include "model/workspace/paths.h"

namespace qs::cli {

namespace {

int addSilence(const Arguments& arguments)
{
    arguments.excludes("--finding", {"--queue"});
    const Instant now = Clock().now();
    if (arguments.value("--reason").trimmed().isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("Give a reason, for whoever finds the silence later"));
    if (arguments.has("--finding") && arguments.value("--finding").isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("--finding needs a finding's id or kind, as status --json gives them"));
    const Silence made = AlertStore(paths::alerts())
                             .addSilence({.source = lookUpForReading(arguments.value("SOURCE")).name,
                                          .finding = arguments.value("--finding"),
                                          .queue = arguments.text("--queue"),
                                          .until = now + parseDuration(arguments.value("--for")),
                                          .reason = arguments.value("--reason")},
                                         now);
    return confirm(arguments, QString::number(made.id), "active",
                   Tr::tr("Silence %1: %2 on %3, until %4.")
                       .arg(QString::number(made.id), made.scopeText(), made.source, wholeSeconds(made.until)));
}

int listSilences(const Arguments& arguments)
{
    ListingPrinter printer(
        arguments, {Tr::tr("Id"), Tr::tr("Source"), Tr::tr("Covers"), Tr::tr("Until"), Tr::tr("Who"), Tr::tr("Reason")},
        {"id", "state", "source", "finding", "queue", "until", "who", "reason"});
    QList<ListingPrinter::Row> rows;
    for (const Silence& each : AlertStore(paths::alerts()).silences(Clock().now()))
        rows << ListingPrinter::Row{
            {QString::number(each.id), each.source, each.scopeText(), wholeSeconds(each.until), each.who, each.reason},
            {QString::number(each.id), "active", each.source, each.finding.isEmpty() ? QJsonValue() : each.finding,
             each.queue ? *each.queue : QJsonValue(), toJson(each.until), each.who, each.reason}};
    return printer.printWhole(rows);
}

int removeSilence(const Arguments& arguments)
{
    AlertStore(paths::alerts()).removeSilence(arguments.number("ID").value_or(0));
    return confirm(arguments, arguments.value("ID"), "removed", Tr::tr("The silence has ended."));
}

int addReceiver(const Arguments& arguments)
{
    const QList<Receiver> given = receiversFrom(arguments);
    if (given.size() != 1)
        throw Error(ErrorKind::BadInput, Tr::tr("Give one of --webhook-file, --alertmanager-file and --program"));
    const Receiver receiver = Receiver::checked(arguments.value("NAME"), given[0].kind, given[0].path);
    AlertStore(paths::alerts()).addReceiver(receiver);
    return confirm(
        arguments, receiver.name, "saved",
        Tr::tr("Saved. queuescopectl watch sends its alerts there; queuescopectl receiver test sends a sample."));
}

int listReceivers(const Arguments& arguments)
{
    ListingPrinter printer(arguments,
                           {Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("File"), Tr::tr("Waiting"), Tr::tr("Why")},
                           {"id", "state", "kind", "path", "waiting", "problem"});
    AlertStore store(paths::alerts());
    const QMap<QString, ReceiverBacklog> backlogs = store.backlogs();
    QList<ListingPrinter::Row> rows;
    for (const Receiver& each : store.receivers()) {
        const ReceiverBacklog backlog = backlogs.value(each.name);
        rows << ListingPrinter::Row{
            {each.name, each.kindId(), each.path, QString::number(backlog.waiting), backlog.problem},
            {each.name, backlog.problem.isEmpty() ? "fine" : "failing", each.kindId(), each.path, backlog.waiting,
             backlog.problem}};
    }
    return printer.printWhole(rows);
}

int removeReceiver(const Arguments& arguments)
{
    AlertStore store(paths::alerts());
    receiver_urls::removeReceiver(store, arguments.value("NAME"));
    return confirm(arguments, arguments.value("NAME"), "removed",
                   Tr::tr("Removed, with the alerts that waited for it."));
}

int testReceivers(const Arguments& arguments)
{
    QList<Receiver> receivers = receiversFrom(arguments);
    for (const Receiver& each :
         receivers.isEmpty() || arguments.has("NAME") ? AlertStore(paths::alerts()).receivers() : QList<Receiver>()) {
        if (!arguments.has("NAME") || each.name == arguments.value("NAME"))
            receivers << each;
    }
    if (receivers.isEmpty())
        throw Error(ErrorKind::NotFound, Tr::tr("There is no such receiver; add one, or give --webhook-file"));
    QStringList failures;
    for (const Receiver& each : std::as_const(receivers)) {
        if (const auto refusal = deliver(Alert::sample(Clock().now()), each, receiver_urls::fromKeychain))
            failures << Tr::tr("%1 did not take the sample: %2").arg(each.name, refusal->reason);
        else
            say(Tr::tr("%1 took the sample.").arg(each.name));
    }
    if (!failures.isEmpty())
        throw Error(ErrorKind::Unreachable, failures.join("; "));
    return 0;
}

} // namespace

QList<Command> alertCommands()
{
    const QList<Parameter> silence{
        sourceParameter(),
        {"--for", Parameter::Required, Tr::tr("How long"), "DURATION"},
        {"--reason", Parameter::Required, Tr::tr("Why"), "TEXT"},
        {"--finding", Parameter::Optional, Tr::tr("Only this finding, by its id or kind"), "ID"},
        {"--queue", Parameter::Optional, Tr::tr("Only the findings about this queue"), "NAME"},
        jsonFlag()};
    const Parameter name{"NAME", Parameter::Required, Tr::tr("The receiver's name")};
    return {{.name = "silence",
             .help = Tr::tr("Keep a finding, a queue or a source from raising alerts, for a time"),
             .examples = {"queuescopectl silence add shop --queue reports --for 8h --reason 'Known, fix at 9'"},
             .subcommands = {{"add", Tr::tr("Silence a source, or a part of it"), silence, addSilence},
                             {"list", Tr::tr("List the silences that are in force"), ListingPrinter::parameters(),
                              listSilences},
                             {"remove",
                              Tr::tr("End a silence now"),
                              {{"ID", Parameter::Required, Tr::tr("The silence's id")}, jsonFlag()},
                              removeSilence}}},
            {.name = "receiver",
             .help = Tr::tr("Say where alerts are sent"),
             .examples = {"queuescopectl receiver add on-call --webhook-file ~/.config/queuescope/slack-url",
                          "queuescopectl receiver test"},
             .subcommands = {
                 {"add", Tr::tr("Save a receiver"), QList{name, jsonFlag()} + receiverParameters(), addReceiver},
                 {"list", Tr::tr("List the receivers, and what waits for each"), ListingPrinter::parameters(),
                  listReceivers},
                 {"remove", Tr::tr("Forget a receiver"), {name, jsonFlag()}, removeReceiver},
                 {"test", Tr::tr("Send a sample alert to one receiver, or to all"),
                  receiverParameters() << Parameter{"NAME", Parameter::Optional, name.help}, testReceivers}}}};
}

QList<Parameter> receiverParameters()
{
    return {{"--webhook-file", Parameter::Repeated,
             Tr::tr("A file that holds a webhook's URL, such as Slack's or Mattermost's"), "FILE"},
            {"--alertmanager-file", Parameter::Repeated,
             Tr::tr("A file that holds the URL of a Prometheus Alertmanager"), "FILE"},
            {"--program", Parameter::Repeated, Tr::tr("A program that gets each alert as JSON on its standard input"),
             "PATH"}};
}

QList<Receiver> receiversFrom(const Arguments& arguments)
{
    QList<Receiver> receivers;
    // They are in the order of the kinds.
    const QList<Parameter> options = receiverParameters();
    for (qsizetype kind = 0; kind < options.size(); ++kind) {
        for (const QString& path : arguments.values(options[kind].name))
            receivers << Receiver::checked({}, static_cast<Receiver::Kind>(kind), path);
    }
    return receivers;
}

} // namespace qs::cli
