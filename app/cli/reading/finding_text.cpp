#include "app/cli/reading/finding_text.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/framework/terminal.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/explanations/chains.h"
#include "model/domain/fields/finding_circumstances.h"
#include "model/domain/fields/record_fields.h"

namespace qs::cli {

QString sourceInCommands(const OpenSource& open, const Arguments& arguments)
{
    if (open.assessment().traits().recorded)
        return "SOURCE";
    QString words = open.config().inCommands();
    for (const char* name : {"--set", "--password-file"}) {
        for (const QString& value : arguments.values(name))
            words += QString(" %1 %2").arg(name, shellWord(value));
    }
    return words;
}

void printChain(const QList<Step>& steps)
{
    QString indent = "  ";
    for (qsizetype place = 0; place < steps.size(); ++place) {
        const QString state = stateLabelOf(steps[place]);
        say(indent + (place > 0 ? "-> " : "") + headingOf(steps, place) +
            (state.isEmpty() ? QString() : " (" + state.toLower() + ')'));
        if (!steps[place].detail.isEmpty())
            say(indent + (place > 0 ? "   " : "  ") + steps[place].detail.text());
        indent += "  ";
    }
}

void printRemedy(const Finding& finding, const QString& source)
{
    if (!finding.advice.text.isEmpty())
        say("  " + Tr::tr("Remedy: %1").arg(finding.advice.text.text()));
    for (const QString& line : remedyCommand(finding, source).split('\n', Qt::SkipEmptyParts))
        say("    " + line);
}

void printFinding(const Finding& finding, const Assessment& assessment, const QString& source,
                  const QList<Silence>& silences)
{
    say(labelOf(finding.severity) + ": " + finding.title.text());
    say("  " + finding.evidence.text());
    if (finding.since)
        say("  " + Tr::tr("For %1.").arg(formatSpan(assessment.now() - *finding.since)));
    for (const QString& line : circumstancesOf(finding))
        say("  " + line);
    if (const auto silence = silenceOf(finding, silences, Clock().now()))
        say("  " + silence->text(wholeSeconds(silence->until)));
    for (const Phrase& consequence : finding.consequences)
        say("  " + Tr::tr("As a result: %1").arg(consequence.text()));
    if (const qsizetype more = assessment.consequencesOf(finding).size() - finding.consequences.size(); more > 0)
        say("  " + Tr::tr("and %Ln more", nullptr, more));
    if (finding.chain.size() > 1)
        printChain(finding.chain);
    printRemedy(finding, source);
}

QJsonObject findingJson(const Finding& finding, const QString& source, const QList<Silence>& silences)
{
    QJsonObject listed = findingFields().listAsObject(finding);
    listed.insert("remedy", remedyJson(finding, source));
    const auto silence = silenceOf(finding, silences, Clock().now());
    listed.insert("silenced", silence ? QJsonObject{{"id", QString::number(silence->id)},
                                                    {"until", toJson(silence->until)},
                                                    {"reason", silence->reason}}
                                      : QJsonValue());
    return listed;
}

} // namespace qs::cli
