#include "app/cli/alerting/receiver_options.h"
#include "model/domain/core/tr.h"

namespace qs::cli {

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
