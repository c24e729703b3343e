#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"

#include <numeric>

namespace qs {

namespace {

/// More would bury the root cause's own evidence.
constexpr qsizetype mostConsequencesTold = 12;

/// The longest that systems commonly wait before they give a worker or a job up.
constexpr Duration longestTimeout = 1h;

/// Each is compared with each, and more root causes than this are not told apart by anybody.
constexpr qsizetype mostRootsCompared = 50;

struct Candidate {
    qsizetype place;
    const Effect* effect;
};

/// The findings that one kind can be told under. Where there are thousands, each is tried with the first few of every
/// kind, and with those that concern one of the same queues, tasks or jobs.
class Candidates {
public:
    void add(const Finding& finding, const Candidate& candidate)
    {
        if (++m_countByKind[finding.kind] <= mostTried) {
            m_first << candidate;
            return;
        }
        for (const QString& name : namesIn(finding)) {
            if (QList<Candidate>& named = m_byName[name]; named.size() < mostTried)
                named << candidate;
        }
    }

    /// The best fit first.
    QList<Candidate> toTryFor(const Finding& effect) const
    {
        QList<Candidate> all = m_first;
        for (const QString& name : m_byName.isEmpty() ? QStringList() : namesIn(effect).mid(0, mostTried))
            all << m_byName.value(name);
        std::ranges::stable_sort(all, {},
                                 [](const Candidate& each) { return std::pair(each.effect->fit, each.place); });
        return all;
    }

private:
    static constexpr qsizetype mostTried = 50;

    static QStringList namesIn(const Finding& finding)
    {
        return finding.concerns.queues + finding.concerns.tasks + finding.concerns.jobs;
    }

    QHash<QString, qsizetype> m_countByKind;
    QList<Candidate> m_first;
    QHash<QString, QList<Candidate>> m_byName;
};

/// Tells, by their places, which finding each is told under. A root is told under itself.
class CauseFinder {
public:
    explicit CauseFinder(const Assessment& assessment) : m_assessment(assessment), m_under(assessment.findings.size())
    {
        std::iota(m_under.begin(), m_under.end(), 0);
        link(&KindInfo::causes);
        link(&KindInfo::covers);
        linkBySymptom();
    }

    qsizetype rootOf(qsizetype place) const
    {
        while (m_under[place] != place)
            place = m_under[place];
        return place;
    }

private:
    void link(QList<Effect> KindInfo::* relation)
    {
        const QList<Finding>& findings = m_assessment.findings;
        QHash<QString, Candidates> byEffect;
        for (qsizetype place = 0; place < findings.size(); ++place) {
            if (findings[place].severity >= Severity::Notice)
                continue;
            for (const Effect& effect : infoOf(findings[place]).*relation)
                byEffect[idOf(effect.kind)].add(findings[place], {place, &effect});
        }
        // From the last, so that of two that cover each other the earlier is the root.
        for (qsizetype place = findings.size() - 1; place >= 0; --place) {
            const QList<Candidate> candidates = byEffect[findings[place].kind].toTryFor(findings[place]);
            const auto inScope = [&](const Candidate& each) {
                // What has stopped does not explain what goes on.
                return (!findings[each.place].easing || findings[place].easing) && rootOf(each.place) != place &&
                       (!each.effect->scope || each.effect->scope(findings[each.place], findings[place], m_assessment));
            };
            const auto best = m_under[place] == place ? std::ranges::find_if(candidates, inScope) : candidates.end();
            if (best != candidates.end())
                m_under[place] = best->place;
        }
    }

    /// What no declared effect has tied together, by the symptoms that each kind can explain.
    void linkBySymptom()
    {
        const QList<Finding>& findings = m_assessment.findings;
        QList<qsizetype> roots;
        for (qsizetype place = 0; place < findings.size() && roots.size() < mostRootsCompared; ++place) {
            if (m_under[place] == place && findings[place].severity < Severity::Notice && !findings[place].easing)
                roots << place;
        }
        for (auto effect = roots.crbegin(); effect != roots.crend(); ++effect) {
            const auto cause = std::ranges::find_if(roots, [&](qsizetype place) {
                return rootOf(place) != *effect && explains(findings[place], findings[*effect]);
            });
            if (cause != roots.end())
                m_under[*effect] = *cause;
        }
    }

    bool explains(const Finding& cause, const Finding& effect) const
    {
        const auto symptom = infoOf(effect).is;
        if (!symptom || !infoOf(cause).explains.contains(*symptom) || cause.kind == effect.kind ||
            !scope::beganTogether(cause, effect, m_assessment))
            return false;
        // No job's trouble explains that a queue has no worker.
        if (effect.kind == FindingKind::UnclaimedJobs && !cause.concerns.jobs.isEmpty() &&
            m_assessment.observation.summary.jobs.queuesWithoutWorker.contains(effect.subject))
            return false;
        // The holder of a key is known, so the hold has nothing to do with another job's trouble.
        if ((cause.kind == FindingKind::HeldJobs || effect.kind == FindingKind::HeldJobs) &&
            !effect.concerns.jobs.isEmpty())
            return scope::sameJob(cause, effect, m_assessment);
        const auto servedItsQueue = [&](const QString& key) {
            const JudgedWorker* judged = m_assessment.worker(key);
            return judged != nullptr && std::ranges::any_of(effect.concerns.queues, [&](const QString& queue) {
                       return judged->worker.mayServe(queue);
                   });
        };
        return scope::sameJob(cause, effect, m_assessment) || scope::sameTask(cause, effect, m_assessment) ||
               scope::taskInItsQueue(cause, effect, m_assessment) ||
               std::ranges::any_of(cause.concerns.workers, servedItsQueue);
    }

    const Assessment& m_assessment;
    QList<qsizetype> m_under;
};

QList<Finding> sumUpUnexplained(const Assessment& assessment)
{
    const CauseFinder finder(assessment);
    QList<Finding> unexplained;
    for (qsizetype place = 0; place < assessment.findings.size(); ++place) {
        if (finder.rootOf(place) == place)
            unexplained << assessment.findings[place];
    }
    QList<Finding> sums;
    for (const KindInfo& kind : catalogue()) {
        if (auto sum = kind.sumsUp ? kind.sumsUp(unexplained) : std::nullopt) {
            sum->kind = kind.id;
            completeRemedy(*sum, assessment);
            sums << *sum;
        }
    }
    return sums;
}

void adopt(Finding& root, Finding& consequence)
{
    root.severity = std::min(root.severity, consequence.severity);
    if (root.consequences.size() < mostConsequencesTold)
        root.consequences << (consequence.quotesError
                                  ? consequence.title
                                  : Tr::phrase("%1. %2").arg(consequence.title, consequence.evidence));
    // A cause is often noticed only after a timeout, and its first effect then dates it better.
    if (consequence.since && consequence.since < root.since && *root.since - *consequence.since <= longestTimeout)
        root.since = consequence.since;
    root.affected = std::max(root.affected, consequence.affected);
    if (!root.figure)
        root.figure = consequence.figure;
    if (consequence.chain.size() > root.chain.size())
        root.chain = consequence.chain;
    if (const auto& amend = infoOf(consequence).amendsRemedy)
        amend(root, consequence);
    consequence.cause = root.key();
    consequence.severity = Severity::Notice;
}

} // namespace

void linkToRootCauses(Assessment& assessment)
{
    QList<Finding>& findings = assessment.findings;
    findings << sumUpUnexplained(assessment);
    const CauseFinder finder(assessment);
    for (qsizetype place = 0; place < findings.size(); ++place) {
        if (const qsizetype root = finder.rootOf(place); root != place)
            adopt(findings[root], findings[place]);
    }
}

} // namespace qs
