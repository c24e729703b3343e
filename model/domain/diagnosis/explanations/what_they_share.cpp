#include "model/domain/diagnosis/explanations/what_they_share.h"

#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"

#include <QRegularExpression>

namespace qs {

namespace {

/// Fewer jobs on either side rule nothing out, and stand for nothing.
constexpr qsizetype fewestCompared = 10;
/// From this share, the value is what the finding is about.
constexpr double mostOfThem = 0.7;
/// Hung jobs keep others from their workers, so those stand out by chance unless they have nearly all.
constexpr double nearlyAllOfThem = 0.9;
/// Hosts are alike if none has more of the affected jobs than this above its share of the others.
constexpr double alikeWithin = 0.2;
/// As for a slow task.
constexpr int slowerBy = 3;
/// Each takes a pass over its tasks' attempts, at every poll.
constexpr int mostFindingsCompared = 20;

enum class Trouble { None, Fails, RunsSlowly, Hangs };

Trouble troubleOf(const Finding& finding)
{
    if (finding.kind == FindingKind::SlowRun)
        return Trouble::Hangs;
    if (finding.kind == FindingKind::EndlessRetries)
        return Trouble::Fails;
    const auto measure = finding.figure.value_or(Figure()).measure;
    if (measure == Figure::Measure::Failed)
        return Trouble::Fails;
    return measure == Figure::Measure::Run ? Trouble::RunsSlowly : Trouble::None;
}

/// The jobs that a finding is about, and like jobs that went well. Each job counts once on a side.
class AffectedJobs {
public:
    AffectedJobs(const Finding& finding, const Assessment& assessment)
        : m_finding(finding), m_assessment(assessment), m_trouble(troubleOf(finding)),
          m_since(finding.since.value_or(assessment.now() - TaskLoad::recentSpan)),
          m_hostOf(assessment.observation.fleet)
    {
        for (const Job& job : assessment.claims) {
            if (m_trouble == Trouble::Hangs && finding.concerns.jobs.contains(job.id))
                add(m_these, {.job = job.id, .task = job.task, .ended = assessment.now(), .worker = job.workerKey});
        }
        for (const QString& task : finding.concerns.tasks)
            addTask(task);
        // What went well only after the last failure, as after a rollback, says nothing of hosts or arguments.
        if (m_trouble == Trouble::Fails && !m_these.jobs.isEmpty())
            m_meanwhile.jobs.removeIf([last = std::ranges::max(m_these.jobs, {}, &ComparedJob::at).at](
                                          const ComparedJob& each) { return each.at > last; });
    }

    QList<SharedValue> shared() const
    {
        using enum SharedValue::Field;
        const QList<ComparedJob> untried =
            m_untried.jobs.size() < fewestCompared ? m_untried.jobs + m_failedBefore.jobs : m_untried.jobs;
        const bool meanwhile = m_meanwhile.jobs.size() >= fewestCompared;
        const QList<ComparedJob> others = meanwhile ? m_meanwhile.jobs : m_meanwhile.jobs + m_before.jobs;
        QList<SharedValue> values =
            sharedValues(m_these.jobs, {{{Host, Worker}, others, true}, {{Argument, Key}, others + untried, true}});
        for (SharedValue& each : values) {
            // Against earlier jobs alone, whatever is new since then would stand out: a date, or a new worker.
            const bool onlyNew = !meanwhile && !m_before.jobs.isEmpty() && each.othersShare == 0.0;
            const bool crowded = m_trouble == Trouble::Hangs && each.field <= Worker && each.share() < nearlyAllOfThem;
            each.strong = each.strong && !onlyNew && !crowded;
        }
        std::ranges::stable_sort(values, std::greater(), &SharedValue::strong);
        return values;
    }

    /// Some systems keep only the host of a job's last attempt. A bad one then shows by having no successes any more.
    std::optional<SharedValue> hostWithoutSuccesses() const
    {
        const auto hostsOf = [](const Side& side) {
            QSet<QString> hosts;
            for (const ComparedJob& each : side.jobs)
                hosts << each.host;
            return hosts;
        };
        // New hosts come with a deploy, in which old ones go.
        if (m_trouble != Trouble::Fails || !hostsOf(m_before).contains(hostsOf(m_meanwhile)))
            return {};
        QList<SharedValue> gone = sharedValues(m_before.jobs, {{{SharedValue::Field::Host}, m_meanwhile.jobs}});
        gone.removeIf([](const SharedValue& each) { return !each.strong || each.othersShare > 0.0; });
        return gone.size() == 1 ? std::optional(gone.first()) : std::nullopt;
    }

private:
    struct Side {
        QList<ComparedJob> jobs;
        QSet<QString> ids;
    };

    void addTask(const QString& task)
    {
        const TaskPast past = m_assessment.observation.past.tasks.value(task);
        const bool loops = m_finding.kind == FindingKind::EndlessRetries;
        for (const JobAttempt& each : m_trouble == Trouble::Fails ? past.failures : QList<JobAttempt>()) {
            if (loops ? each.number > past.mostAttempts : each.hasFailed() && each.ended >= m_since)
                add(m_these, each);
            else if (past.successes.isEmpty() && !m_these.ids.contains(each.job))
                add(m_failedBefore, each);
        }
        const auto slow =
            m_trouble == Trouble::RunsSlowly ? studyOf(m_assessment).tasks.value(task).slow : std::nullopt;
        for (const JobAttempt& each : past.successes) {
            const auto began = each.began ? each.began : each.due;
            if (each.ended < m_since)
                add(m_before, each);
            else if (slow && began && each.ended > *began + slowerBy * slow->usual)
                add(m_these, each);
            else
                add(m_meanwhile, each);
        }
        const auto& inputs = m_assessment.observation.inputs;
        for (const QString& id : inputs ? inputs->untroubled.value(task) : QStringList()) {
            if (!m_these.ids.contains(id) && !m_meanwhile.ids.contains(id))
                add(m_untried, {.job = id, .task = task});
        }
    }

    void add(Side& side, const JobAttempt& attempt)
    {
        if (side.ids.contains(attempt.job))
            return;
        side.ids << attempt.job;
        side.jobs << ComparedJob{.task = attempt.task,
                                 .host = m_hostOf(attempt.worker),
                                 .worker = attempt.worker,
                                 .at = attempt.ended.value_or(m_assessment.now())};
        if (const auto& inputs = m_assessment.observation.inputs; inputs && inputs->jobs.contains(attempt.job))
            side.jobs.last().input = inputs->jobs.value(attempt.job);
    }

    const Finding& m_finding;
    const Assessment& m_assessment;
    Trouble m_trouble;
    Instant m_since;
    HostFinder m_hostOf;
    Side m_these;
    /// Those that went well, since the fault began and before it.
    Side m_meanwhile;
    Side m_before;
    /// Where successes are deleted, these show which arguments are usual.
    Side m_untried;
    Side m_failedBefore;
};

Phrase argumentPhrase(const SharedValue& value)
{
    // A hash can be keyed by data, which is payload too.
    static const QRegularExpression plainName(R"(\A(?:\d\.?)?(?:[A-Za-z_]+\d?\.?){0,4}+\z)");
    if (value.field == SharedValue::Field::Key)
        return Tr::phrase("the key %1").arg(Phrase::quotedArgument(value.value));
    if (!value.name.contains(plainName))
        return Tr::phrase("the argument %1").arg(Phrase::quotedArgument(value.name + " = " + value.value));
    return Tr::phrase("the argument %1").arg(Phrase(value.name + " = ") + Phrase::quotedArgument(value.value));
}

Phrase placePhrase(const SharedValue& value, const Assessment& assessment)
{
    if (value.field == SharedValue::Field::Host)
        return Tr::phrase("the host %1").arg(value.value);
    // A key is often a hash, which tells nobody where to look.
    const JudgedWorker* known = assessment.worker(value.value);
    return Tr::phrase("the worker %1")
        .arg(known != nullptr && !known->worker.host.isEmpty() ? known->worker.label() : Phrase(value.value));
}

bool mayStillTakeJobs(const QString& hostOrWorker, const Assessment& assessment)
{
    return !assessment.knowsWorkers() || std::ranges::any_of(assessment.workers, [&](const JudgedWorker& each) {
        return each.mayBeAlive() && (each.worker.host == hostOrWorker || each.worker.key == hostOrWorker);
    });
}

void nameValue(Finding& finding, const SharedValue& value, const Assessment& assessment)
{
    const bool ranOn = value.field <= SharedValue::Field::Worker;
    const Phrase what = ranOn ? placePhrase(value, assessment) : argumentPhrase(value);
    const Phrase sentence =
        (ranOn ? Tr::phrase("%L1 of the latest %L2 ran on %3, against %4% of the other jobs.")
               : Tr::phrase("%L1 of the latest %L2 have %3, against %4% of the other jobs."))
            .arg(value.count, value.outOf, what, Phrase::number(100 * value.othersShare.value_or(0)));
    // The evidence may end in an error or a list, with no full stop.
    finding.evidence = Phrase::join({sentence, finding.evidence}, " ");
    if (!ranOn || value.share() < mostOfThem)
        return;
    finding.title = Tr::phrase("%1, on %2").arg(finding.title, what);
    if (mayStillTakeJobs(value.value, assessment))
        finding.advice.text =
            Phrase::join({Tr::phrase("Look at %1 first, and stop it from taking jobs until it is mended.").arg(what),
                          finding.advice.text},
                         " ");
}

void ruleOutHosts(Finding& finding, const QList<SharedValue>& values)
{
    QList<SharedValue> hosts = values;
    hosts.removeIf([](const SharedValue& each) { return each.field != SharedValue::Field::Host; });
    const auto isAlike = [](const SharedValue& each) {
        return std::min(each.outOf, each.others) >= fewestCompared && each.share() < 1 &&
               each.othersShare > each.share() - alikeWithin;
    };
    if (!hosts.isEmpty() && std::ranges::all_of(hosts, isAlike))
        finding.ruledOut << Tr::phrase("It is alike on every host.");
}

/// With little to compare them with, what all of them have is still a lead.
void nameWhatAllHave(Finding& finding, const QList<SharedValue>& values)
{
    Phrases shared;
    for (const SharedValue& each : values) {
        if (each.field > SharedValue::Field::Worker && each.others < fewestCompared && each.othersShare < mostOfThem &&
            each.count >= fewestCompared && each.share() >= nearlyAllOfThem)
            shared << argumentPhrase(each);
    }
    if (!shared.isEmpty())
        finding.evidence = Phrase::join(
            {Tr::phrase("Nearly all have %1; too few other jobs are stored to compare with.").arg(listSome(shared)),
             finding.evidence},
            " ");
}

bool isAboutFailures(const Finding& finding)
{
    return finding.kind == FindingKind::FailureWave || finding.kind == FindingKind::NewError;
}

/// One finding for those at these places.
Finding jointFinding(const QList<Finding>& findings, const QList<qsizetype>& places)
{
    Finding joint{.kind = idOf(FindingKind::FailureWave),
                  .rows = Filter{.state = JobState::Failed},
                  .measured = true,
                  .advice = {infoOf(FindingKind::FailureWave).advice, "queuescopectl failures {source}"},
                  .figure = Figure{Figure::Measure::Failed}};
    for (const qsizetype place : places) {
        const Finding& each = findings[place];
        joint.since = earlier(joint.since, each.since);
        joint.concerns.tasks << each.concerns.tasks;
        if (each.concerns.tasks.size() == 1)
            joint.affected = joint.affected.value_or(0) + each.affected.value_or(0);
    }
    joint.concerns.tasks.removeDuplicates();
    joint.concerns.tasks.sort();
    joint.title = Tr::phrase("Jobs of %Ln {task|tasks} are failing", nullptr, joint.concerns.tasks.size());
    joint.evidence = Tr::phrase("The tasks: %1.").arg(listSome(joint.concerns.tasks));
    return joint;
}

} // namespace

QList<SharedValue> addWhatTheyShare(Finding& finding, const Assessment& assessment)
{
    if (troubleOf(finding) == Trouble::None)
        return {};
    const AffectedJobs affected(finding, assessment);
    QList<SharedValue> values = affected.shared();
    if (values.value(0).strong)
        nameValue(finding, values.first(), assessment);
    else if (const auto host = affected.hostWithoutSuccesses())
        finding.evidence =
            Phrase::join({Tr::phrase("Since then none has succeeded on the host %1, where %2% did before.")
                              .arg(host->value, Phrase::number(100 * host->share())),
                          finding.evidence},
                         " ");
    else
        nameWhatAllHave(finding, values);
    ruleOutHosts(finding, values);
    return values;
}

void addWhatTheyShare(QList<Finding>& findings, const Assessment& assessment)
{
    QMap<QString, QList<qsizetype>> placesByValue;
    QStringList strong;
    for (qsizetype place = 0, compared = 0; place < findings.size() && compared < mostFindingsCompared; ++place) {
        compared += troubleOf(findings[place]) != Trouble::None ? 1 : 0;
        const QList<SharedValue> values = addWhatTheyShare(findings[place], assessment);
        for (const SharedValue& each : isAboutFailures(findings[place]) ? values : QList<SharedValue>()) {
            // A task with few failures joins the others without proof of its own.
            if (each.share() >= mostOfThem && each.othersShare < each.share())
                placesByValue[each.id()] << place;
            if (each.strong)
                strong << each.id();
        }
    }
    const auto joined = [&](const QString& value) { return placesByValue.value(value).size(); };
    const QList<qsizetype> places =
        strong.isEmpty() ? QList<qsizetype>() : placesByValue.value(std::ranges::max(strong, {}, joined));
    Finding joint = jointFinding(findings, places);
    const auto spansAll = [&](qsizetype place) {
        return findings[place].concerns.tasks.size() == joint.concerns.tasks.size();
    };
    if (places.isEmpty() || std::ranges::any_of(places, spansAll))
        return;
    addWhatTheyShare(joint, assessment);
    findings.removeIf([&](const Finding& each) {
        return isAboutFailures(each) && each.concerns.tasks.size() > 1 &&
               scope::within(each.concerns.tasks, joint.concerns.tasks);
    });
    if (std::ranges::count(findings, joint.key(), &Finding::key) > 0)
        joint.subject = "=" + joint.concerns.tasks.first();
    findings.insert(std::ranges::find_if(findings, isAboutFailures) - findings.begin(), joint);
}

} // namespace qs
