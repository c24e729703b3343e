#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/framework/terminal.h"
#include "app/cli/runtime/store_argument.h"
#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include <QJsonDocument>
#include <QJsonObject>

namespace qs::cli {

namespace {

int setQueue(const Arguments& arguments)
{
    const QString name = arguments.value("NAME");
    if (!arguments.has("--concurrency") && !arguments.has("--rate"))
        throw Error(ErrorKind::BadInput, Tr::tr("Give --concurrency, --rate or both; none lifts a limit"));
    QueueLimits limits = QueueLimits::parse(arguments.value("--concurrency"), arguments.value("--rate"));
    runtime::checkName(name.toStdString(), Tr::tr("A queue's name"));
    runtime::Store store = openStore(arguments, StoreUse::SetUp);
    store.setUp();
    store.write([&](runtime::Txn& txn) {
        const QueueLimits former = runtime::readQueueControls(txn, txn.now(), {}, {name}).value(name).limits;
        limits = {arguments.has("--concurrency") ? limits.concurrency : former.concurrency,
                  arguments.has("--rate") ? limits.rate : former.rate};
        runtime::setQueueLimits(txn, name, limits);
    });
    if (arguments.has("--json"))
        printJson(QJsonDocument(
            QJsonObject{{"id", name},
                        {"concurrency", limits.concurrency ? QJsonValue(*limits.concurrency) : QJsonValue()},
                        {"rate", limits.rate ? limits.rateText() : QJsonValue()}}));
    else
        say(name + ": " + limits.phrase().text());
    return 0;
}

} // namespace

Command queueCommand()
{
    return {
        .name = "queue",
        .help = Tr::tr("Limit a queue of a store, across all its workers"),
        .examples = {"queuescopectl queue set jobs.db mail --concurrency 4 --rate 100/1m",
                     "queuescopectl queue set jobs.db mail --rate none"},
        .subcommands = {{"set", Tr::tr("Set or lift a queue's limits; one that is not given stays as it is"),
                         onStore({{"NAME", Parameter::Required, Tr::tr("A queue's name")},
                                  {"--concurrency", Parameter::Optional,
                                   Tr::tr("How many of its jobs may run at once, or none"), "N"},
                                  {"--rate", Parameter::Optional,
                                   Tr::tr("How many may start in any stretch of that length, or none"), "N/DURATION"},
                                  jsonFlag()}),
                         setQueue}}};
}

} // namespace qs::cli
