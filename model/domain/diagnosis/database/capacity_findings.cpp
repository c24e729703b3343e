#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

#include "model/domain/diagnosis/queues/flaw_findings.h"
#include "model/domain/flow/rates.h"

namespace qs {

namespace {

constexpr Threshold muchUsed{0.8, "%1 of the ids are used.", "That leaves time to plan the widening of a column."};
constexpr Threshold nearlyAllUsed{0.98, "It is critical at %1.", "A burst of jobs can take the rest."};
constexpr Threshold shortNotice{24h, "It is also critical if the ids last for less than %1.",
                                "It cannot wait for the next working day."};
constexpr Threshold someOldRows{Retention::manyRows / 10, "At least %1 are stored.", "Fewer cost nothing."};
constexpr Threshold manyOldRows{Retention::manyRows / 2, "It is a warning from %1.",
                                "The table then slows its queries down."};
constexpr Threshold expiryHorizon{TaskLoad::expiryHorizon, "They are dropped within %1.", "That leaves time to act."};

std::optional<Finding> aboutSequence(const IdSequence& sequence, const Assessment& assessment)
{
    if (sequence.share() < *muchUsed)
        return {};
    const qint64 left = std::max<qint64>(0, sequence.most - sequence.used);
    // Each job takes an id, and some inserts take one and make no job.
    const auto rates = flow::ratesNow(assessment.history.flow, {});
    const double minutesLeft =
        rates && rates->sum.arrived > 0 ? static_cast<double>(left) / rates->perMinute(rates->sum.arrived) : 1e9;
    Phrase evidence = left == 0 ? Tr::phrase("It is at its maximum of %L1, so every insert into %2 fails.")
                                      .arg(sequence.most, sequence.table)
                                : Tr::phrase("%L1 of its %L2 ids are left. After the last, every insert into %3 fails.")
                                      .arg(left, sequence.most, sequence.table);
    if (left > 0 && minutesLeft < 1e7)
        evidence = Tr::phrase("%1 At the present rate of jobs that is in %2.")
                       .arg(evidence, Phrase::span(std::chrono::minutes(std::llround(minutesLeft))));
    return Finding{
        .subject = sequence.name,
        .severity = sequence.share() >= *nearlyAllUsed || minutesLeft < toSeconds(*shortNotice) / 60
                        ? Severity::Critical
                        : Severity::Warning,
        .title =
            (left == 0 ? Tr::phrase("The id sequence %1 is used up") : Tr::phrase("The id sequence %1 is running out"))
                .arg(sequence.name),
        .evidence = evidence,
        .advice = {
            sequence.canRestart
                ? Tr::phrase(
                      "Most of its ids were never used, so set it back to the highest one in the table. Do that before you restart any worker.")
                : Phrase(),
            sequence.command}};
}

std::optional<Finding> aboutRetention(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    const auto& retention = summary.upkeep.retention;
    if (!retention || !(retention->fillsMemory || retention->isOverdue(summary.takenAt)) ||
        retention->rows < *someOldRows)
        return {};
    Finding finding{
        .severity = retention->rows >= *manyOldRows ? Severity::Warning : Severity::Notice,
        .title = Tr::phrase("Finished jobs are never cleared"),
        .evidence =
            Tr::phrase(
                "%1 are stored, the oldest for %2, against a retention of %3. The table grows until the disk is full.")
                .arg(Count{retention->rows, retention->rows >= Retention::manyRows}.phrase(),
                     Phrase::span(summary.takenAt - retention->oldest.value_or(summary.takenAt)),
                     Phrase::span(retention->keeps)),
        .rows = JobState::Done,
        .remedy = Intent::onAll(Action::DeleteFinished),
        .remedyLabel = Tr::phrase("Clean up…"),
        .advice = retention->advice.filled({})};
    if (retention->fillsMemory) {
        finding.evidence =
            Tr::phrase("%1 are stored, and nothing removes any. They take memory until the server is full.")
                .arg(Count{retention->rows}.phrase());
        // A cleanup takes only those that are older than the retention.
        if (retention->oldest > summary.takenAt - retention->keeps)
            finding.remedy = {};
    }
    finding.advice.text = Phrase::join({finding.advice.text, infoOf(FindingKind::FinishedJobsPileUp).advice}, " ");
    return finding;
}

std::optional<Finding> expiringJobs(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    Finding finding{.rows = JobState::Pending};
    qint64 count = 0;
    std::optional<Instant> first;
    for (const TaskLoad& load : summary.jobs.loads) {
        if (load.expiring == 0)
            continue;
        count += load.expiring;
        first = earlier(first, load.firstExpiry);
        finding.concerns.queues << load.queue;
        finding.concerns.tasks << load.task;
    }
    if (!first)
        return {};
    finding.concerns.tasks.removeDuplicates();
    finding.title = Tr::phrase("%Ln waiting {job expires|jobs expire} without having run", nullptr, count);
    finding.evidence = (*first > summary.takenAt ? Tr::phrase("The system drops the first in %1: %2")
                                                 : Tr::phrase("The first expired %1 ago: %2"))
                           .arg(Phrase::span(abs(*first - summary.takenAt)), listSome(finding.concerns.tasks));
    return finding;
}

QList<Finding> exhaustedSequences(const Assessment& assessment)
{
    QList<std::optional<Finding>> found;
    for (const IdSequence& sequence : assessment.observation.summary.upkeep.sequences)
        found << aboutSequence(sequence, assessment);
    return present(found);
}

} // namespace

template <>
KindInfo declareKind<FindingKind::SequenceExhausted>()
{
    return {.id = "sequence-exhausted",
            .topic = Topic::Database,
            .meaning = "An id sequence is running out, or is used up.",
            .is = Symptom::RunningOut,
            .explains = {Symptom::Missing},
            .thresholds = {muchUsed, nearlyAllUsed, shortNotice},
            .advice = Tr::phrase("Widen the column. That rewrites the table and locks it meanwhile."),
            .rules = {exhaustedSequences},
            .causes = {{FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::whenCritical), Fit::Certain}}};
}

template <>
KindInfo declareKind<FindingKind::FinishedJobsPileUp>()
{
    return {
        .id = "finished-jobs-pile-up",
        .topic = Topic::Database,
        .meaning =
            "Finished jobs are kept for three times their retention, and for over 45 days. In Redis it is enough that nothing removes any.",
        .is = Symptom::RunningOut,
        .thresholds = {someOldRows, manyOldRows},
        .advice = Tr::phrase("If they are kept on purpose, set retention to that time."),
        .rules = {aboutRetention}};
}

template <>
KindInfo declareKind<FindingKind::JobsExpiring>()
{
    return {
        .id = "jobs-expiring",
        .topic = Topic::Database,
        .meaning =
            "Jobs that have waited for over 5 minutes will be dropped without having run, or many were within the last day.",
        .is = Symptom::RunningOut,
        .thresholds = {expiryHorizon},
        .advice = Tr::phrase("Get them running, or enqueue them again with a later expiry."),
        .rules = {expiringJobs, std::bind_front(findingsAbout, Flaw::Kind::Expired)}};
}

} // namespace qs
