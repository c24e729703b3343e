#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/diagnosis.h"
#include "model/domain/rules/rules.h"

namespace qs {

namespace {

constexpr qsizetype mostConsequencesTold = 12;

bool overlap(const QStringList& some, const QStringList& others)
{
    return std::ranges::any_of(some, [&](const QString& each) { return others.contains(each); });
}

bool within(const QStringList& some, const QStringList& all)
{
    return !some.isEmpty() && std::ranges::all_of(some, [&](const QString& each) { return all.contains(each); });
}

/// Tells, for each finding, which other one it follows from.
class CauseFinder {
public:
    explicit CauseFinder(const Assessment& assessment) : m_assessment(assessment)
    {
        for (const Finding& finding : assessment.findings) {
            if (finding.severity < Severity::Notice)
                m_byKind[finding.kind] << &finding;
        }
    }

    const Finding* causeOf(const Finding& finding) const
    {
        const QString& kind = finding.kind;
        const Concerns& about = finding.concerns;
        // Where only daemons have rows, what matters is the work that none does any more.
        if (kind == "stale-workers" && m_assessment.traits().workers.onlyDaemons)
            return first({kind::roleMissing});
        if (kind == "stale-workers")
            return first({"heartbeats-blocked", "worker-limit", "crash-loop"},
                         [](const Finding& other) { return other.severity == Severity::Critical; });
        if (kind == "pid-held")
            return first({"stale-workers"});
        if (kind == "stuck-jobs" || kind == "stuck-last-attempt")
            return either(missingRole(&Role::rescuesJobs), first({"stale-workers"}, [&](const Finding& other) {
                              return within(about.workers, other.concerns.workers);
                          }));
        if (kind == kind::held)
            return first({"stuck-jobs", "stuck-last-attempt", kind::slowRun},
                         [&](const Finding& other) { return overlap(about.jobs, other.concerns.jobs); });
        if (kind == kind::noWorkers)
            return deadWorkers();
        if (kind == kind::unclaimed)
            return causeOfStall(finding.subject);
        if (kind == kind::roleMissing)
            return causeOfMissingRole(finding);
        if (kind == kind::scheduleMissed)
            return causeOfMissedSlots(finding);
        if ((kind == "schedule-late" || kind == "schedule-starved") &&
            (finding.subject == idOf(Span::Group::Reducers) || !about.tasks.isEmpty()))
            return first({"slow-reducer"});
        if (kind == "schedules-overdue")
            return m_assessment.living("worker").isEmpty()
                       ? either(deadWorkers(), first({kind::noWorkers, kind::unclaimed}))
                       : nullptr;
        if (kind == kind::failureWave || kind == kind::newError)
            return finding.subject.isEmpty()
                       ? nullptr
                       : first({kind::failureWave}, [](const Finding& other) { return other.subject.isEmpty(); });
        if (kind == kind::behind || kind == kind::overtaken || kind == kind::expiring)
            return causeOfBacklog(finding);
        if (kind == "backlog-growing" || kind == "no-progress")
            return first({kind::unclaimed, kind::behind, kind::overtaken});
        return nullptr;
    }

private:
    using Test = std::function<bool(const Finding&)>;

    static const Finding* either(const Finding* preferred, const Finding* other)
    {
        return preferred != nullptr ? preferred : other;
    }

    const Finding* first(const QStringList& kinds, const Test& fits = {}) const
    {
        for (const QString& kind : kinds) {
            for (const Finding* each : m_byKind.value(kind)) {
                if (!fits || fits(*each))
                    return each;
            }
        }
        return nullptr;
    }

    const Finding* deadWorkers() const
    {
        return first({"stale-workers"}, [&](const Finding&) {
            return std::ranges::any_of(m_assessment.workers, [](const JudgedWorker& each) {
                return each.verdict == Verdict::Stale && each.worker.takesJobs();
            });
        });
    }

    const Finding* missingRole(bool Role::* duty) const
    {
        return first({kind::roleMissing}, [&](const Finding& other) {
            return std::ranges::any_of(m_assessment.observation.summary.upkeep.roles,
                                       [&](const Role& role) { return role.*duty && role.name == other.subject; });
        });
    }

    const Finding* causeOfStall(const QString& name) const
    {
        const JudgedQueue* queue = m_assessment.queue(name);
        if (queue == nullptr || queue->stall == Stall::TaskUnknown)
            return nullptr;
        const Finding* jam = first({kind::held}, [&](const Finding& other) {
            return std::ranges::any_of(m_assessment.observation.summary.holds.groups, [&](const HeldJobs& each) {
                return each.queue == name && each.hold.blocksQueue && other.concerns.holdKeys.contains(each.hold.key);
            });
        });
        if (jam != nullptr || queue->stall == Stall::NoWorker)
            return either(jam, either(first({kind::noWorkers}), deadWorkers()));
        if (queue->stall == Stall::NotServed)
            return std::ranges::any_of(m_assessment.workers,
                                       [&](const JudgedWorker& each) { return each.worker.mayServe(name); })
                       ? first({"stale-workers"})
                       : nullptr;
        // Jobs that hang keep their workers from the rest.
        QStringList claims;
        for (const Job& job : m_assessment.claims) {
            if (job.queue == name || queue->stall == Stall::WorkersBusy)
                claims << job.id;
        }
        return either(first({kind::noWorkers}),
                      first({kind::slowRun, "stuck-jobs", "stuck-last-attempt"},
                            [&](const Finding& other) { return within(claims, other.concerns.jobs); }));
    }

    const Finding* causeOfMissingRole(const Finding& finding) const
    {
        const bool died = std::ranges::any_of(m_assessment.workers, [&](const JudgedWorker& each) {
            return each.verdict == Verdict::Stale && each.worker.role == finding.subject;
        });
        const Summary& summary = m_assessment.observation.summary;
        const bool allDown = m_assessment.knowsWorkers()
                                 ? m_assessment.count(Verdict::Alive) == 0
                                 : std::ranges::none_of(summary.jobs.loads, [&](const TaskLoad& load) {
                                       return load.lastTaken > summary.takenAt - 5min;
                                   });
        if ((allDown || died) && !m_assessment.traits().workers.onlyDaemons)
            return either(first({"stale-workers"}), allDown ? first({kind::noWorkers, kind::unclaimed}) : nullptr);
        // Roles that one process fills go missing together.
        const Finding* other = first({kind::roleMissing});
        return other != nullptr && other->advice == finding.advice ? other : nullptr;
    }

    const Finding* causeOfMissedSlots(const Finding& finding) const
    {
        const auto ofItsTask = [&](const Finding& other) {
            return overlap(finding.concerns.tasks, other.concerns.tasks);
        };
        if (!finding.concerns.jobs.isEmpty())
            return nullptr;
        const Finding* exhausted =
            first({kind::sequence}, [](const Finding& other) { return other.severity == Severity::Critical; });
        const Finding* blocked = first({kind::held, "stuck-jobs", "stuck-last-attempt", kind::slowRun, kind::unclaimed,
                                        kind::overtaken, kind::endlessRetries},
                                       ofItsTask);
        const Finding* allDown = m_assessment.knowsWorkers() && m_assessment.count(Verdict::Alive) == 0
                                     ? first({"stale-workers", kind::noWorkers})
                                     : nullptr;
        return either(either(exhausted, missingRole(&Role::firesSchedules)),
                      either(either(blocked, allDown), first({kind::schedulesStopped})));
    }

    const Finding* causeOfBacklog(const Finding& finding) const
    {
        const Concerns& about = finding.concerns;
        if (finding.kind == kind::expiring)
            return first({kind::unclaimed, kind::held, kind::overtaken, kind::behind},
                         [&](const Finding& other) { return overlap(about.queues, other.concerns.queues); });
        const auto sharesItsQueue = [&](const Finding& other) {
            return std::ranges::any_of(m_assessment.observation.summary.jobs.loads, [&](const TaskLoad& load) {
                return about.queues.contains(load.queue) && other.concerns.tasks.contains(load.task);
            });
        };
        const auto inItsQueue = [&](const Finding& other) { return other.concerns.queues == about.queues; };
        return finding.kind == kind::behind
                   ? either(first({kind::slowTask, kind::endlessRetries}, sharesItsQueue),
                            first({kind::overtaken}, inItsQueue))
                   : either(first({kind::endlessRetries}, sharesItsQueue), first({kind::overtaken}, inItsQueue));
    }

    const Assessment& m_assessment;
    QHash<QString, QList<const Finding*>> m_byKind;
};

/// Schedules that stop for no reason of their own share a scheduler.
std::optional<Finding> stoppedTogether(const Assessment& assessment)
{
    const CauseFinder finder(assessment);
    Finding all{.kind = kind::schedulesStopped, .rows = AllSchedules()};
    QStringList names;
    for (const Finding& each : assessment.findings) {
        if (each.kind != kind::scheduleMissed || !each.concerns.jobs.isEmpty() || finder.causeOf(each) != nullptr)
            continue;
        names << each.subject;
        all.since = earlier(all.since, each.since);
        all.advice = each.advice;
    }
    all.title = Tr::phrase("%Ln {schedule has|schedules have} stopped firing", nullptr, names.size());
    all.evidence = Tr::phrase("Nothing holds their jobs back, so look at what enqueues them: %1.").arg(listSome(names));
    return names.size() > 1 ? std::optional(all) : std::nullopt;
}

void adopt(Finding& root, Finding& consequence)
{
    root.severity = std::min(root.severity, consequence.severity);
    if (root.consequences.size() < mostConsequencesTold)
        root.consequences << (consequence.quotesError
                                  ? consequence.title
                                  : Tr::phrase("%1. %2").arg(consequence.title, consequence.evidence));
    if (consequence.chain.size() > root.chain.size())
        root.chain = consequence.chain;
    // Removing a dead worker's row gets none of its jobs going again.
    if (consequence.kind.startsWith("stuck-") && root.kind != kind::roleMissing) {
        root.advice = {Phrase::join({consequence.advice.text, root.advice.text}, " "), consequence.advice.command};
        const bool inOnePlan = root.kind == "stale-workers" && !root.guardedCommand.isEmpty() &&
                               consequence.guardedCommand.startsWith(idOf(Action::Release));
        root.guardedCommand = inOnePlan ? "evict {source} --release-jobs" : consequence.guardedCommand;
    } else if (root.advice.command.isEmpty() &&
               (consequence.kind == kind::noWorkers || consequence.kind == kind::unclaimed ||
                consequence.kind == kind::roleMissing) &&
               root.kind == "stale-workers") {
        root.advice.command = consequence.advice.command;
    }
    consequence.cause = root.key();
    consequence.severity = Severity::Notice;
}

} // namespace

void linkToRootCauses(Assessment& assessment)
{
    QList<Finding>& findings = assessment.findings;
    findings << present({stoppedTogether(assessment)});
    findings.detach();
    QList<qsizetype> causes;
    const CauseFinder finder(assessment);
    for (const Finding& finding : std::as_const(findings)) {
        const Finding* cause = finder.causeOf(finding);
        qsizetype place = cause != nullptr ? cause - findings.constData() : causes.size();
        // Two findings must not each blame the other.
        qsizetype end = place;
        while (end < causes.size() && causes[end] != end)
            end = causes[end];
        causes << (end == causes.size() ? end : place);
    }
    for (qsizetype place = 0; place < findings.size(); ++place) {
        qsizetype root = place;
        while (causes[root] != root)
            root = causes[root];
        if (root != place)
            adopt(findings[root], findings[place]);
    }
}

} // namespace qs
