#include "app/cli/changes/guarded_run.h"

#include "app/cli/arguments/open_source.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/framework/long_running.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/guard/guard.h"
#include "model/workspace/log.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"

#include "model/domain/incidents/episodes.h"
#include "model/guard/plan_summary.h"
#include "model/guard/trial.h"
#include <QSysInfo>

namespace qs::cli {
namespace {

/// Longer than an idle worker commonly sleeps between heartbeats.
constexpr Duration zoneWatch = 12s;
constexpr qsizetype linesShown = 50;

QJsonArray itemsJson(const QList<PlanItem>& items, const Plan& plan)
{
    QJsonArray array;
    for (const PlanItem& item : items)
        array << QJsonObject{
            {"id", item.id},           {"subject", item.subject.text()},
            {"detail", item.detail},   {"consequence", item.consequence.text()},
            {"warning", item.warning}, {"statements", QJsonArray::fromStringList(plan.statements.value(item.id))}};
    return array;
}

QJsonObject changeJson(const Plan& plan, const std::optional<Receipt>& receipt, const QJsonObject& triedFirst)
{
    QJsonArray doubts;
    for (const Doubt& doubt : plan.doubts)
        doubts << QJsonObject{{"cause", doubt.cause}, {"explanation", doubt.explanation.text()}};
    QJsonArray sums;
    for (const auto& [kind, count] : plan.jobsByTaskAndQueue.asKeyValueRange())
        sums << QJsonObject{{"task", kind.first}, {"queue", kind.second}, {"count", count}};
    const Receipt outcome = receipt.value_or(Receipt());
    const PlanSummary summary = PlanSummary::of(plan);
    return {
        {"source", plan.sourceName},
        {"action", idOf(plan.intent.action)},
        {"receipt", receipt ? QJsonValue(outcome.id) : QJsonValue()},
        {"planned", plan.size()},
        {"applied", outcome.applied},
        {"skipped", outcome.skipped},
        {"unknown", outcome.unknown},
        {"limited", plan.limited},
        {"worst", summary.worst},
        {"summary", QJsonArray::fromStringList(summary.happens)},
        {"sums", sums},
        {"tried_first", triedFirst.isEmpty() ? QJsonValue() : triedFirst},
        {"items", itemsJson(plan.items->preview(), plan)},
        {"kept", itemsJson(plan.kept, plan)},
        {"outlook", QJsonArray::fromStringList(plan.outlook())},
        {"warnings", QJsonArray::fromStringList(plan.warnings)},
        {"doubts", doubts},
    };
}

void printItems(const QList<PlanItem>& items, qint64 total, qsizetype most)
{
    QList<QStringList> rows;
    for (const PlanItem& item : items.mid(0, most))
        rows << QStringList{item.subject.text(), item.detail,
                            item.warning.isEmpty() ? item.consequence.text()
                                                   : item.consequence.text() + ". " + item.warning};
    TextTable("  ").print(rows);
    if (total > rows.size())
        say("  " + Tr::tr("and %Ln more", nullptr, total - rows.size()));
}

void printPlan(const Plan& plan, bool withStatements)
{
    // Jobs that a filter chose are told by their sums, and a few stand as examples.
    const qsizetype most = plan.jobsByState.isEmpty() || plan.intent.selection.isByKey() ? linesShown : 5;
    const PlanSummary summary = PlanSummary::of(plan);
    if (plan.size() == 0) {
        say(Tr::tr("Nothing to do on %1.").arg(plan.sourceName));
    } else {
        say(Tr::tr("Plan for %1: %2").arg(plan.sourceName, plan.intent.info().title(plan.size())));
        for (const QString& line : QStringList{summary.worst} + summary.happens + QStringList{plan.explanation}) {
            if (!line.isEmpty())
                say(line);
        }
        if (plan.size() > 1)
            printItems(plan.items->preview(), plan.size(), most);
    }
    if (plan.limited)
        say(Tr::tr("More rows qualify, but --max limits the plan to these."));
    if (!plan.kept.isEmpty()) {
        say(Tr::tr("Left alone:"));
        printItems(plan.kept, plan.kept.size(), linesShown);
    }
    if (withStatements && plan.size() > 0) {
        say(Tr::tr("Statements:"));
        for (const PlanItem& item : plan.items->preview().mid(0, most)) {
            for (const QString& statement : plan.statements.value(item.id))
                say("  " + statement);
        }
    }
    for (const QString& line : plan.outlook())
        say(line);
    for (const QString& warning : summary.otherWarnings)
        say(Tr::tr("Warning: %1").arg(warning));
    for (const Doubt& doubt : plan.doubts)
        say(Tr::tr("Doubt (%1): %2").arg(doubt.cause, doubt.explanation.text()));
}

Approval approvalFrom(const Arguments& arguments)
{
    for (const QString& cause : arguments.values("--override")) {
        if (!doubt::causes().contains(cause))
            throw Error(
                ErrorKind::BadInput,
                Tr::tr("\"%1\" is not a doubt; --override takes one of %2").arg(cause, doubt::causes().join(", ")));
    }
    return {arguments.value("--confirm"), arguments.values("--override"), arguments.value("--reason")};
}

/// The guard refuses the same things by itself; here the refusal can name the option that answers it.
void explainRefusal(const OpenSource& open, const Plan& plan, const Approval& approval)
{
    const SourceConfig& config = open.config();
    if (!config.policy.allowsChanges(open.clock().now()))
        throw Error(ErrorKind::ReadOnly,
                    Tr::tr("%1 is read-only; allow changes with: queuescopectl source allow %1").arg(config.name));
    if (config.policy.production && approval.confirmedName != config.name)
        throw Error(ErrorKind::Refused, Tr::tr("%1 is a production source; add --confirm %1").arg(config.name));
    for (const Doubt& each : plan.doubts) {
        if (approval.overrides.contains(each.cause))
            continue;
        QString cure = each.cause == doubt::serverStopped
                           ? Tr::tr("Once it is stopped, add --override %1")
                           : Tr::tr("If you are sure that it is safe, add --override %1");
        if (each.cause == doubt::droppedColumn)
            cure = Tr::tr("To do that, add --override %1");
        if (each.cause == doubt::timeZone)
            cure = open.assessment().traits().times.zoneMeasurable
                       ? Tr::tr("Give --set time-zone=ZONE, measure it with --watch 15s, or add --override %1")
                       : Tr::tr("Give --set time-zone=ZONE, or add --override %1");
        throw Error(ErrorKind::Refused,
                    Tr::tr("Nothing was changed. %1 %2").arg(each.explanation.text(), cure.arg(each.cause)));
    }
}

/// Pids are reused, so of several rows the one heard last is meant.
QString keyForPid(const Assessment& assessment, const Arguments& arguments)
{
    if (arguments.values("--host").size() > 1)
        throw Error(ErrorKind::BadInput, Tr::tr("--pid takes one --host"));
    const QString host = arguments.has("--host") ? arguments.value("--host") : QSysInfo::machineHostName();
    const JudgedWorker* latest = nullptr;
    for (const JudgedWorker& each : assessment.workers) {
        if (each.worker.host == host && each.worker.pid == arguments.value("--pid") &&
            (latest == nullptr || each.lastHeard > latest->lastHeard))
            latest = &each;
    }
    if (latest == nullptr)
        throw Error(
            ErrorKind::NotFound,
            Tr::tr("No worker on %1 has the pid %2; list the workers to see them").arg(host, arguments.value("--pid")));
    return latest->worker.key;
}

/// Another program may have locked or removed the source since we began.
Policy presentPolicy(const SourceConfig& config)
{
    if (!config.saved)
        return config.policy;
    const QList<SourceConfig> saved = savedSources().all();
    const auto found = std::ranges::find(saved, config.name, &SourceConfig::name);
    return found == saved.end() ? Policy() : found->policy;
}

void printReceipt(const Receipt& receipt, Journal& journal)
{
    for (const JournalEntry& entry :
         journal.entries(receipt.id, std::min<qint64>(receipt.skipped + receipt.unknown, linesShown)))
        say(Tr::tr("%1 %2: %3").arg(labelOf(entry.state), entry.subject.text(), entry.note.text()));
    say(Tr::tr("Receipt %1: %2.").arg(receipt.id, receipt.outcome().text()));
    if (receipt.canUndo())
        say(Tr::tr("To take it back: queuescopectl undo %1 --yes").arg(receipt.id));
}

/// The threshold is asked for anew after each poll, since a worker that starts meanwhile may raise it.
void listenForStaleWorkers(OpenSource& open)
{
    open.watch(std::chrono::years(1), [&, began = open.clock().steady()](const Assessment& latest) {
        return latest.count(Verdict::Stale) == 0 ||
               open.clock().steady() - began > latest.context().settings.staleThreshold();
    });
}

Poller::Depth depthFor(const Intent& intent)
{
    if (intent.info().needs != ActionInfo::Needs::ChangeJob && intent.action != Action::Undo)
        return Poller::Depth::Everything;
    // Doubts about the time zone, and the choice of query for a search, depend on the counts.
    const bool searches = !intent.selection.isByKey() && intent.selection.filter().readsPayloads();
    return searches || intent.info().doubts != ActionInfo::Doubts::None ? Poller::Depth::Counts : Poller::Depth::Claims;
}

Plan planWithProgress(Guard& guard, const Intent& intent, const OpenSource& open)
{
    ProgressLine line;
    return guard.plan(intent, open.assessment(), {.report = [&](qint64 planned) {
                          line.show(planned < 10'000 ? QString()
                                                     : Tr::tr("Planning: %L1 so far…").arg(planned / 10'000 * 10'000));
                      }});
}

Receipt applyWithProgress(Guard& guard, const Plan& plan, const Approval& approval, const OpenSource& open,
                          const Arguments& arguments)
{
    const Interruption interruption;
    ProgressLine line;
    const qint64 total = approval.most.value_or(plan.size() - approval.skip);
    const auto report = [&, began = open.clock().steady()](qint64 done) {
        if (const Duration spent = open.clock().steady() - began; spent >= 1s)
            line.show(progressText(done, total, spent));
    };
    const Receipt receipt = guard.apply(
        plan, open.assessment(), approval,
        {interruption.token(), report, [&] { return presentPolicy(open.config()); }, !arguments.has("--unpaced")});
    log::receipt(receipt);
    return receipt;
}

/// Throws unless all the jobs succeed in time.
Trial awaitTrial(OpenSource& open, const QStringList& ids, const Receipt& receipt, Duration patience)
{
    ProgressLine line;
    Trial trial{.open = ids.size()};
    open.watch(patience, [&](const Assessment& latest) {
        trial = readTrial(open.source(), latest, ids);
        line.show(trial.text());
        return trial.open == 0;
    });
    if (trial.done < ids.size())
        throw Error(ErrorKind::Refused, Tr::tr("Of the first %1 (receipt %2): %3. The rest were left alone")
                                            .arg(QString::number(ids.size()), receipt.id, trial.text()));
    return trial;
}

} // namespace

QList<Parameter> guardParameters()
{
    return QList<Parameter>{
               {"--yes", Parameter::Flag, Tr::tr("Apply the plan; without this it is only printed")},
               {"--confirm", Parameter::Optional, Tr::tr("The source's name, when it is marked production"), "NAME"},
               {"--override", Parameter::Repeated,
                Tr::tr("Go ahead despite this doubt. One of: %1").arg(doubt::causes().join(", ")), "CAUSE"},
               {"--reason", Parameter::Optional, Tr::tr("Why, for the journal"), "TEXT"},
               {"--max", Parameter::Optional, Tr::tr("Change at most this many"), "N"},
               {"--unpaced", Parameter::Flag, Tr::tr("Give the database no rest between batches")},
               jsonFlag(),
           } +
           connectionParameters();
}

int runGuarded(const SourceConfig& config, Intent intent, const Arguments& arguments)
{
    const bool yes = arguments.has("--yes");
    Approval approval = approvalFrom(arguments);
    arguments.needs("--wait", "--try-first");
    const qint64 first = arguments.number("--try-first", PlanSpool::previewSize).value_or(0);
    const Duration patience = arguments.duration("--wait").value_or(2min);
    intent.undelayed = first;
    intent.max = arguments.number("--max");

    SourceConfig permitted = config;
    if (yes && !config.saved)
        permitted.policy.allowedAt = Clock().now();
    const Poller::Depth depth = depthFor(intent);
    std::optional<OpenSource> opened(std::in_place, permitted, arguments, ReadContext::Scan::Stopped, depth);
    if (const SourceConfig stricter = savedSources().underStrictestPolicy(opened->config());
        stricter != opened->config())
        opened.emplace(stricter, arguments, ReadContext::Scan::Stopped, depth);
    OpenSource& open = *opened;
    if (arguments.has("--listen-first"))
        listenForStaleWorkers(open);
    // A single poll cannot tell dead workers from living ones whose time zone we have wrong.
    if (intent.action == Action::Evict && open.assessment().doubts.isEmpty())
        open.watch(zoneWatch, [](const Assessment& latest) { return !silenceLooksLikeAZone(latest); });

    if (arguments.has("--pid"))
        intent.selection = Selection::ofKeys({keyForPid(open.assessment(), arguments)});

    Journal journal(paths::journal());
    Guard guard(open.source(), open.config(), journal, open.clock());
    const Plan plan = planWithProgress(guard, intent, open);
    if (!plan.refusal.isEmpty())
        throw Error(ErrorKind::Refused, Tr::tr("Nothing was changed. %1").arg(plan.refusal));
    const bool applying = yes && plan.size() > 0;
    if (applying)
        explainRefusal(open, plan, approval);

    const bool json = arguments.has("--json");
    if (!json)
        printPlan(plan, !yes);
    if (applying && intent.info().needs == ActionInfo::Needs::ChangeJob && plan.size() >= incidents::fewestJobs)
        open.rememberIncidents();
    std::optional<Receipt> receipt;
    QJsonObject tried;
    if (applying && first > 0 && first < plan.size()) {
        approval.most = first;
        const Receipt early = applyWithProgress(guard, plan, approval, open, arguments);
        const Trial trial = awaitTrial(open, firstJobsOf(plan, first), early, patience);
        tried = {{"receipt", early.id}, {"applied", early.applied}, {"done", trial.done}};
        if (!json)
            say(Tr::tr("Of the first %1 (receipt %2): %3.").arg(QString::number(first), early.id, trial.text()));
        approval.skip = first;
        approval.most.reset();
    }
    if (applying)
        receipt = applyWithProgress(guard, plan, approval, open, arguments);

    if (json)
        printJson(QJsonDocument(changeJson(plan, receipt, tried)));
    else if (receipt)
        printReceipt(*receipt, journal);
    else if (plan.size() > 0)
        say(Tr::tr("Nothing was changed. Add --yes to apply this plan."));

    if (receipt && receipt->status != ReceiptStatus::Done)
        throw Error(ErrorKind::Other, Tr::tr("%1 (receipt %2: %3)")
                                          .arg(receipt->error.isEmpty() ? labelOf(receipt->status) : receipt->error,
                                               receipt->id, receipt->outcome().text()));
    return 0;
}

} // namespace qs::cli
