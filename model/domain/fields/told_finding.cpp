#include "model/domain/fields/told_finding.h"

#include "model/domain/core/tr.h"
#include "model/domain/fields/record_fields.h"

namespace qs {

Finding withoutSecretCommand(Finding finding, const SecretFilter& filter)
{
    const Concerns& about = finding.concerns;
    const QStringList names =
        QStringList{finding.subject} + about.holdKeys + about.queues + about.tasks + about.jobs + about.workers;
    const auto holdsSecret = [&](const QString& command) {
        return !command.isEmpty() && filter.findsSecretIn(command, names);
    };
    if (holdsSecret(finding.guardedCommand.isEmpty() ? finding.advice.command : finding.guardedCommand)) {
        finding.guardedCommand.clear();
        finding.advice = {Phrase::join(
            {finding.advice.text, Tr::phrase("The command holds a secret, so run queuescopectl status to see it.")},
            " ")};
    } else if (holdsSecret(finding.advice.command)) {
        // The guarded command is shown in its place anyway.
        finding.advice.command.clear();
    }
    return finding;
}

ToldFinding::ToldFinding(const Finding& finding, const SecretFilter& filter, const QString& source)
    : title(filter.sentence(finding.title)),
      evidence(finding.quotesError ? QString() : filter.sentence(finding.evidence))
{
    for (const Phrase& each : finding.consequences)
        consequences << filter.sentence(each);
    // The source's address can hold a secret too.
    Finding whole = finding;
    whole.advice.command = remedyCommand(finding, source);
    whole.guardedCommand.clear();
    const Advice advice = withoutSecretCommand(whole, filter).advice;
    remedy = filter.sentence(advice.text);
    command = advice.command;
}

} // namespace qs
