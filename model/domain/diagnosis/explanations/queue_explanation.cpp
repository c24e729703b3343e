#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/explanations/chains.h"

namespace qs {

namespace {

Finding withRootCause(Finding finding, const Assessment& assessment)
{
    const auto root = std::ranges::find(assessment.findings, finding.cause, &Finding::key);
    if (root == assessment.findings.end())
        return finding;
    finding.severity = root->severity;
    if (finding.chain.isEmpty())
        finding.chain << Step{
            "finding",      root->key(),   idOf(root->severity), Tr::phrase("Because: %1").arg(root->title),
            root->evidence, root->severity};
    // Of the findings with one cause, that about the job at the end of the chain has the action that frees this queue.
    const auto aboutHolder = std::ranges::find_if(assessment.findings, [&](const Finding& each) {
        return !std::holds_alternative<std::monostate>(each.remedy) &&
               scope::overlap(finding.concerns.jobs, each.concerns.jobs);
    });
    const Finding& cure = aboutHolder != assessment.findings.end() ? *aboutHolder : *root;
    finding.remedy = cure.remedy;
    finding.remedyLabel = cure.remedyLabel;
    finding.advice = cure.advice;
    return finding;
}

/// The finding that says most about the queue. One that is easing comes after all that still hold.
const Finding* findingAbout(const JudgedQueue& queue, const Assessment& assessment)
{
    QSet<QString> troubled;
    for (const JudgedTask& task : assessment.tasks) {
        if (task.hasFinding() && task.queues.contains(queue.name))
            troubled << task.name;
    }
    const auto runsHere = [&](const QString& name) { return troubled.contains(name); };
    QSet<QString> stuck;
    for (const Job& job : assessment.claims) {
        if (job.queue == queue.name && job.state == JobState::Stuck)
            stuck << job.id;
    }
    const QList<std::function<bool(const Finding&)>> tests{
        [&](const Finding& each) { return each.concerns.queues.contains(queue.name); },
        [&](const Finding& each) { return std::ranges::any_of(each.concerns.tasks, runsHere); },
        [&](const Finding& each) {
            return std::ranges::any_of(each.concerns.jobs, [&](const QString& id) { return stuck.contains(id); });
        },
        [&](const Finding& each) {
            return each.kind == FindingKind::NoWorkers && queue.waiting.value > 0 &&
                   queue.state != QueueState::Paused && !queue.waitsAsAllowed();
        }};
    for (const bool easing : {false, true}) {
        for (const auto& test : tests) {
            for (const Finding& each : assessment.findings) {
                if (each.easing == easing && test(each))
                    return &each;
            }
        }
    }
    return nullptr;
}

} // namespace

Finding explainQueue(const JudgedQueue& queue, const Assessment& assessment)
{
    if (const Finding* about = findingAbout(queue, assessment))
        return withRootCause(*about, assessment);

    const QList<HeldJobs>& groups = assessment.observation.summary.holds.groups;
    if (const auto held = std::ranges::find(groups, queue.name, &HeldJobs::queue); held != groups.end())
        return {.severity = Severity::Fine,
                .title =
                    Tr::phrase("%Ln {job is|jobs are} held in %1", nullptr, queue.held).arg(queueLabel(queue.name)),
                .evidence = Tr::phrase("No fault was found with that. This hold is the oldest:"),
                .rows = Filter::heldIn(queue.name),
                .chain = chainFrom(held->hold, assessment)};
    return {.severity = queue.state < QueueState::Flowing ? Severity::Notice : Severity::Fine,
            .title = Phrase::join({queueLabel(queue.name), phraseOf(queue.state).toLower()}, ": "),
            .evidence = queue.reason};
}

} // namespace qs
