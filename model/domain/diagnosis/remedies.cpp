#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/diagnosis.h"
#include "model/domain/rules/rules.h"

namespace qs {

namespace {

/// Longer commands are hard to read, so a filter takes their place where one fits.
constexpr qsizetype fewKeys = 50;
/// With UUIDs that is 37 kB, which a shell and a webhook still take.
constexpr qsizetype mostKeysInACommand = 1000;

/// For the rules whose remedy is always the same.
Phrase standingAdvice(const Finding& finding)
{
    static const QList<std::pair<QStringList, Phrase>> byKinds{
        {{doubt::timeZone}, Tr::phrase("Set time-zone to the zone in which the application writes its times.")},
        {{doubt::clockSkew}, Tr::phrase("Synchronise the clocks, for example with chrony or systemd-timesyncd.")},
        {{"worker-limit"}, Tr::phrase("If those hosts were restarted, evict their workers with --dead-before.")},
        {{"heartbeats-blocked", "old-transaction", "write-lock"},
         Tr::phrase("End that transaction, or the process that keeps it open.")},
        {{"dead-rows"}, Tr::phrase("Run VACUUM on the table, and find out what holds autovacuum back.")},
        {{"replica-lag"}, Tr::phrase("Watch the primary, and look at the replica's load and its link to the primary.")},
        {{"index-would-help"}, Tr::phrase("Create the index in a quiet hour.")},
        {{"partial-view"}, Tr::phrase("Create the index if one is named. Otherwise treat the counts as lower bounds.")},
        {{"backlog-growing"},
         Tr::phrase("See on the Queues page which queue grows, and whether one of its tasks has become slow.")},
        {{"no-progress"}, Tr::phrase("Look at what the workers are doing, and restart one that hangs.")},
        {{"crash-loop"},
         Tr::phrase("Read the host's logs for why they die: memory, a bad deploy, or one job that kills them.")},
        {{"schedule-failing"}, Tr::phrase("Fix the cause of the error; the schedule then fires again.")},
        {{"slow-reducer", "schedule-late", "schedule-starved", "scheduler-stalled", "timers-overdue"},
         Tr::phrase("Shorten or pause the work that holds the scheduler up.")},
        {{"schedule-too-often"}, Tr::phrase("Look for a second copy of the schedule, or for a client that starts it.")},
        {{"schedules-overdue"}, Tr::phrase("Start a worker that has the schedule's handler.")},
        {{"orphan-timers"}, Tr::phrase("Delete the orphaned timers.")},
        {{"cron-breeds-orphans", "timer-heavy-runs", "orphan-prevention"},
         Tr::phrase("Give the workflows shorter timeouts, and cancel the timers that they no longer need.")},
        {{"missing-timer"}, Tr::phrase("Have the server create the run's timers again, with the command shown.")},
        {{"timer-queue-lags"}, Tr::phrase("Check the server that owns the shard, and restart it if it hangs.")},
        {{"shards-unreadable", "timers-unreadable", "unreadable-timers"},
         Tr::phrase("Check the login's privileges and the server's log.")},
        {{"firing-unknown", "firing-unseen"},
         Tr::phrase("Keep watching, with a login that can read the server's metrics.")},
        {{"protected-orphans"}, Tr::phrase("Leave them: they go when they are due.")},
        {{"other-systems"}, Tr::phrase("Add each of them as a source, if you want it watched.")},
        {{"profile-broken"}, Tr::phrase("Run queuescopectl profile check on the file, and fix what it names.")},
    };
    const auto found =
        std::ranges::find_if(byKinds, [&](const auto& each) { return each.first.contains(finding.kind); });
    return found != byKinds.end() ? found->second : Phrase();
}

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
    const QSet<QString> ids(intent.selection.keys().begin(), intent.selection.keys().end());
    for (const Job& job : intent.action == Action::Release ? assessment.claims : QList<Job>()) {
        if (const auto doubt = ids.contains(job.id) ? doubtAbout(job, intent, assessment) : std::nullopt)
            return doubt;
    }
    return {};
}

} // namespace

void completeRemedy(Finding& finding, const Assessment& assessment)
{
    const Traits& traits = assessment.traits();
    if (finding.advice.text.isEmpty())
        finding.advice.text = standingAdvice(finding);
    if (std::holds_alternative<AskRestart>(finding.remedy) && !traits.changes.actions.contains(Action::Evict))
        finding.remedy = {};
    const auto* intent = std::get_if<Intent>(&finding.remedy);
    if (intent == nullptr)
        return;
    if (traits.changes.actions.contains(intent->action)) {
        if (const auto doubt = firstDoubtAgainst(*intent, assessment))
            addSentence(
                finding,
                Tr::phrase(
                    "A doubt blocks that for now: %1 If you are sure all the same, run queuescopectl %2 with --override %3.")
                    .arg(doubt->explanation, QString(intent->info().command).section(' ', 0, 0), doubt->cause));
        else
            addCommand(finding, *intent, assessment);
        return;
    }
    QList<QMap<QString, QString>> values;
    for (const QString& key : intent->selection.keys())
        values << QMap<QString, QString>{{intent->info().target == ActionInfo::Target::Queues ? "queue" : "job", key}};
    const Advice own = traits.advice.value(idOf(intent->action)).filled(values);
    if (!own.text.isEmpty())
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

} // namespace qs
