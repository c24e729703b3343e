#include "app/cli/commands.h"
#include "app/cli/framework/terminal.h"
#include "app/language.h"
#include "app/log_file.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/workspace/log.h"

#include <QCoreApplication>

using namespace qs;

namespace {

cli::Command program()
{
    return {
        .name = "queuescopectl",
        .help = Tr::tr(
            "Shows what is wrong with a job queue, and fixes it with actions that you can preview and undo.\nSOURCE is a saved source's name, a SQLite or snapshot file, or a postgresql://, mysql://, redis://, cassandra:// or spacetimedb:// URL."),
        .examples = {"queuescopectl status mysql://oncall@db1/shop --password-file ~/.shop-password",
                     "queuescopectl source add shop mysql://oncall@db1/shop --set time-zone=Europe/Berlin",
                     "queuescopectl workers shop --state stale", "queuescopectl source allow shop",
                     "queuescopectl evict shop --yes", "queuescopectl undo RECEIPT --yes",
                     "queuescopectl snapshot shop -o incident.qscope", "queuescopectl enqueue jobs.db -- echo hello",
                     "queuescopectl worker jobs.db --until-empty"},
        .subcommands = QList{cli::statusCommand()} + cli::diagnosisCommands() + cli::listingCommands() +
                       cli::jobCommands() + cli::guardedCommands() +
                       QList{cli::sourceCommand(), cli::profileCommand(), cli::careCommand(), cli::recordCommand(),
                             cli::watchCommand()} +
                       cli::alertCommands() + cli::incidentCommands() + cli::snapshotCommands() +
                       cli::runtimeCommands() + cli::helpCommands(program),
    };
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(QUEUESCOPE_VERSION);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (cli::asksForData(arguments))
        language::useNeutral();
    else
        language::use();
    log::startFile("queuescopectl");

    const auto status = attempt([&] {
        for (int place = 1; place < argc; ++place) {
            if (!QByteArrayView(argv[place]).isValidUtf8())
                throw Error(ErrorKind::BadInput,
                            Tr::tr("Argument %1 is not UTF-8 text; encode other bytes, as Base64 for one").arg(place));
        }
        const int result = cli::runCommand(program(), arguments);
        cli::finishOutput();
        cli::printHeldNotes();
        return result;
    });
    if (status)
        return *status;
    log::warning(status.error().message());
    cli::note(status.error().message());
    return cli::exitFailure;
}
