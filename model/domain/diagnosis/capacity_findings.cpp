#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/diagnosis.h"
#include "model/domain/rules/rules.h"
#include <numeric>

namespace qs {

namespace {

std::optional<Finding> aboutSequence(const IdSequence& sequence, const Summary& summary)
{
    if (sequence.share() < 0.8)
        return {};
    const qint64 left = std::max<qint64>(0, sequence.most - sequence.used);
    qint64 arrived = 0;
    for (const TaskLoad& load : summary.jobs.loads)
        arrived += std::reduce(load.arrived.begin(), load.arrived.end());
    // Each job takes an id, and some inserts take one and make no job.
    const double minutesLeft =
        arrived > 0 && summary.jobs.keepsFinished ? static_cast<double>(left) / perMinute(arrived, summary) : 1e9;
    Phrase evidence = left == 0 ? Tr::phrase("It is at its maximum of %L1, so every insert into %2 fails.")
                                      .arg(sequence.most, sequence.table)
                                : Tr::phrase("%L1 of its %L2 ids are left. After the last, every insert into %3 fails.")
                                      .arg(left, sequence.most, sequence.table);
    if (left > 0 && minutesLeft < 1e7)
        evidence = Tr::phrase("%1 At the present rate of jobs that is in %2.")
                       .arg(evidence, Phrase::span(std::chrono::minutes(std::llround(minutesLeft))));
    return Finding{
        .kind = kind::sequence,
        .subject = sequence.name,
        .severity = sequence.share() >= 0.98 || minutesLeft < 24 * 60 ? Severity::Critical : Severity::Warning,
        .title =
            (left == 0 ? Tr::phrase("The id sequence %1 is used up") : Tr::phrase("The id sequence %1 is running out"))
                .arg(sequence.name),
        .evidence = evidence,
        .advice = {
            sequence.canRestart
                ? Tr::phrase(
                      "Most of its ids were never used, so set it back to the highest one in the table. Do that before you restart any worker.")
                : Tr::phrase("Widen the column. That rewrites the table and locks it meanwhile."),
            sequence.command}};
}

std::optional<Finding> aboutRetention(const Summary& summary)
{
    const auto& retention = summary.upkeep.retention;
    if (!retention || !retention->isOverdue(summary.takenAt) || retention->rows < Retention::manyRows / 10)
        return {};
    Finding finding{
        .kind = "finished-jobs-pile-up",
        .severity = retention->rows >= Retention::manyRows / 2 ? Severity::Warning : Severity::Notice,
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
    finding.advice.text = Phrase::join(
        {finding.advice.text, Tr::phrase("If they are kept on purpose, set retention to that time.")}, " ");
    return finding;
}

std::optional<Finding> expiringJobs(const Summary& summary)
{
    Finding finding{.kind = kind::expiring, .rows = JobState::Pending};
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
    finding.advice.text = Tr::phrase("Get them running, or enqueue them again with a later expiry.");
    return finding;
}

} // namespace

QList<Finding> capacityFindings(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    QList<std::optional<Finding>> found{aboutRetention(summary), expiringJobs(summary)};
    for (const IdSequence& sequence : summary.upkeep.sequences)
        found << aboutSequence(sequence, summary);
    return present(found);
}

} // namespace qs
