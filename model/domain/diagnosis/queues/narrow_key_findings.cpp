#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/explanations/chains.h"
#include <numeric>

namespace qs {

namespace {

constexpr Threshold fewestBehindAKey{20, "At least %1 jobs wait for the key.", "Fewer show no trend."};
constexpr Threshold longWaitForAKey{10min,
                                    "The oldest has waited %1, or three times that where finished jobs are deleted.",
                                    "A burst gets through sooner."};
constexpr Threshold excessArrivals{0.1, "Jobs keep arriving, %1 faster than they finish.",
                                   "A batch that works its way through a limit is what the limit is for."};

/// The jobs that wait for one key, and the flow of their tasks.
struct BehindAKey {
    Hold hold;
    Concerns about;
    qint64 count = 0;
    std::optional<Instant> oldestDue;
    /// In equal parts of the last minutes.
    std::array<qint64, 5> arrived{};
    qint64 left = 0;
    qint64 running = 0;
    qint64 held = 0;
};

QList<BehindAKey> jobsBehindKeys(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    using enum HoldKind;
    QMap<std::pair<HoldKind, QString>, BehindAKey> byKey;
    for (const HeldJobs& each : summary.holds.groups) {
        if (!QList{Lock, Semaphore, UniqueKey, Limit}.contains(each.hold.kind))
            continue;
        BehindAKey& behind = byKey[{each.hold.kind, each.hold.key}];
        behind.hold = each.hold;
        behind.count += each.count;
        behind.oldestDue = earlier(behind.oldestDue, each.oldestDue);
        behind.about.queues << each.queue;
        behind.about.tasks << each.task;
    }
    QList<BehindAKey> all = byKey.values();
    all.removeIf([](const BehindAKey& each) { return each.count < *fewestBehindAKey; });
    for (BehindAKey& behind : all) {
        behind.about.queues.removeDuplicates();
        behind.about.tasks.removeDuplicates();
        behind.about.holdKeys = {behind.hold.key};
        const QSet<QString> tasks(behind.about.tasks.begin(), behind.about.tasks.end());
        QList<const TaskLoad*> loads;
        for (const QString& queue : std::as_const(behind.about.queues))
            loads << loadsInQueue(queue, assessment);
        for (const TaskLoad* each : std::as_const(loads)) {
            const TaskLoad& load = *each;
            if (!tasks.contains(load.task))
                continue;
            const Duration part = TaskLoad::recentSpan / std::ssize(behind.arrived);
            Instant from = assessment.now() - TaskLoad::recentSpan;
            for (qint64& arrived : behind.arrived) {
                const flow::Figures sum = assessment.history.flow.sum({load.queue, load.task}, {from, from + part});
                arrived += sum.arrived;
                behind.left += sum.ended();
                from += part;
            }
            behind.running += load.running;
            behind.held += load.held;
        }
    }
    return all;
}

std::optional<qint64> freeSlotsFor(const QString& queue, const Assessment& assessment)
{
    const qint64 free = serversOf(queue, assessment).freeSlots;
    return free > 0 ? std::optional(free) : std::nullopt;
}

std::optional<Finding> aboutNarrowKey(const BehindAKey& behind, const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    const Duration waited = summary.takenAt - behind.oldestDue.value_or(summary.takenAt);
    const qint64 arrived = std::reduce(behind.arrived.begin(), behind.arrived.end());
    const JudgedQueue* queue = assessment.queue(behind.about.queues.first());
    const bool counted = summary.jobs.keepsFinished;
    // The tasks' figures are those of the key only if it has most of their held jobs.
    const bool growing = std::ranges::count(behind.arrived, 0) == 0 && 2 * behind.count > behind.held &&
                         static_cast<double>(arrived) > (1 + *excessArrivals) * static_cast<double>(behind.left);
    const bool moving = counted ? behind.left > 0 : behind.running > 0;
    if (!growing || !moving || waited < *longWaitForAKey * (counted ? 1 : 3) || assessment.context().zoneAssumed ||
        (queue != nullptr && (queue->lateAfter >= waited || queue->stall != Stall::None)))
        return {};

    Finding finding{
        .subject = idOf(behind.hold.kind) + '/' + behind.hold.key,
        .title = Tr::phrase("%Ln {job piles|jobs pile} up behind %1", nullptr, behind.count).arg(behind.hold.label()),
        .evidence = Tr::phrase("It is handed on, but too slowly: the oldest has waited %1. Held: %2.")
                        .arg(Phrase::span(waited), listSome(behind.about.tasks)),
        .since = behind.oldestDue,
        .rows = Filter{.state = JobState::Pending, .holdKey = behind.hold.key},
        .measured = true,
        .concerns = behind.about,
        .chain = chainFrom(behind.hold, assessment),
        .affected = behind.count,
        .figure = Figure{Figure::Measure::Waiting, behind.about.queues.first()}};
    if (counted)
        finding.evidence = finding.evidence + " " +
                           Tr::phrase("In the last %1, %L2 arrived and %L3 finished, with %L4 running now.")
                               .arg(Phrase::span(TaskLoad::recentSpan), arrived, behind.left, behind.running);
    if (const auto free = freeSlotsFor(behind.about.queues.first(), assessment))
        finding.ruledOut << Tr::phrase("Workers are not short: %Ln {slot is|slots are} free.", nullptr, *free);
    return finding;
}

QList<Finding> narrowKeys(const Assessment& assessment)
{
    QList<std::optional<Finding>> found;
    for (const BehindAKey& each : jobsBehindKeys(assessment))
        found << aboutNarrowKey(each, assessment);
    return present(found);
}

} // namespace

template <>
KindInfo declareKind<FindingKind::NarrowKey>()
{
    return {.id = "narrow-key",
            .topic = Topic::Queues,
            .meaning = "One lock, semaphore, key or limit lets jobs through more slowly than they arrive.",
            .is = Symptom::Late,
            .explains = {Symptom::Late, Symptom::RunningOut},
            .thresholds = {fewestBehindAKey, longWaitForAKey, excessArrivals},
            .advice = Tr::phrase(
                "Make the key finer or raise its limit, or enqueue fewer of these jobs. More workers would not help."),
            .rules = {narrowKeys},
            .causes = {{FindingKind::QueueBehind, scope::holdsItsLateJobs, Fit::Certain},
                       {FindingKind::BacklogGrowing, scope::holdsItsLateJobs, Fit::Certain},
                       {FindingKind::JobsExpiring, scope::sameQueue}},
            .covers = {{FindingKind::SlowTask, scope::sameTask}},
            .holdsQueues = true};
}

} // namespace qs
