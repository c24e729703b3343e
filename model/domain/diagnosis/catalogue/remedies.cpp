#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/domain/records/override_hint.h"

namespace qs {

namespace {

/// Longer commands are hard to read, so a filter takes their place where one fits.
constexpr qsizetype fewKeys = 50;
/// With UUIDs that is 37 kB, which a shell and a webhook still take.
constexpr qsizetype mostKeysInACommand = 1000;

void addSentence(Finding& finding, const Phrase& sentence)
{
    finding.advice.text = Phrase::join({finding.advice.text, sentence}, " ");
}

void addCommand(Finding& finding, const Intent& intent, const Assessment& assessment)
{
    const QStringList& keys = intent.selection.keys();
    QString command = intent.info().command;
    if (intent.action == Action::Release && keys.size() > fewKeys &&
        keys.size() == assessment.count(JobState::Stuck).value) {
        finding.guardedCommand = command.replace("--job {keys}", "--state stuck");
        return;
    }
    QStringList words;
    for (const QString& key : keys.mid(0, mostKeysInACommand))
        words << shellWord(key);
    // Standing alone, such a key would be taken for an option.
    const QString option = command.section(' ', -2, -2);
    if (option.startsWith("--") && std::ranges::any_of(keys, [](const QString& key) { return key.startsWith('-'); }))
        command.replace(option + " {keys}", option + '=' + words.join(' ' + option + '='));
    else
        command.replace("{keys}", words.join(' '));
    finding.guardedCommand = command;
    if (keys.size() > mostKeysInACommand && QString(intent.info().command).contains("{keys}"))
        addSentence(finding, Tr::phrase("The command covers the first %1 of %2; look again afterwards for the rest.")
                                 .arg(Count{mostKeysInACommand}.phrase(), Count{keys.size()}.phrase()));
}

std::optional<Doubt> firstDoubtAgainst(const Intent& intent, const Assessment& assessment)
{
    if (const QList<Doubt> doubts = doubtsAgainst(intent, assessment, assessment.observation.takenAt);
        !doubts.isEmpty())
        return doubts.first();
    for (const QString& id : intent.action == Action::Release ? intent.selection.keys() : QStringList()) {
        const Job* job = claimWithId(id, assessment);
        if (const auto doubt = job != nullptr ? doubtAbout(*job, intent, assessment) : std::nullopt)
            return doubt;
    }
    return {};
}

} // namespace

void completeRemedy(Finding& finding, const Assessment& assessment)
{
    const Traits& traits = assessment.traits();
    if (finding.advice.text.isEmpty())
        finding.advice.text = infoOf(finding).advice;
    if (std::holds_alternative<AskRestart>(finding.remedy) && !traits.changes.actions.contains(Action::Evict))
        finding.remedy = {};
    const auto* intent = std::get_if<Intent>(&finding.remedy);
    if (intent == nullptr)
        return;
    if (traits.changes.actions.contains(intent->action)) {
        if (const auto doubt = firstDoubtAgainst(*intent, assessment))
            addSentence(
                finding,
                Tr::phrase("A doubt blocks that for now: %1 If you are sure all the same, override it in the plan.")
                        .arg(doubt->explanation) +
                    " " + overrideHint(doubt->cause));
        else
            addCommand(finding, *intent, assessment);
        return;
    }
    QList<QMap<QString, QString>> values;
    for (const QString& key : intent->selection.keys())
        values << QMap<QString, QString>{{intent->info().target == ActionInfo::Target::Queues ? "queue" : "job", key}};
    const Advice own = traits.advice.value(idOf(intent->action)).filled(values);
    // How a system recovers the jobs of a dead worker is no help against one that hangs.
    if (!own.text.isEmpty() && (!intent->force || !own.command.isEmpty()))
        finding.advice = own;
    else if (!finding.advice.text.isEmpty() && !traits.recorded)
        finding.advice.text = Phrase::join(
            {finding.advice.text,
             traits.about.installation.isEmpty()
                 ? Tr::phrase("QueueScope cannot do that here, so use the application's own tools.")
                 : Tr::phrase(
                       "Its profile has no action for that: use the application's own tools, or describe the action in a profile.")},
            " ");
    finding.remedy = {};
}

void lendStartCommand(Finding& root, const Finding& own)
{
    if (root.kind == FindingKind::StaleWorkers && root.advice.command.isEmpty())
        root.advice.command = own.advice.command;
}

} // namespace qs
