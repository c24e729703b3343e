#include "model/guard/planning.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

namespace qs {
namespace {

constexpr qsizetype checkedAtOnce = 500;
constexpr qint64 mostObstaclesNamed = 5;

} // namespace

PlanDraft::PlanDraft(const Intent& intent, Source& source, const Assessment& assessment, Progress progress)
    : m_source(source), m_assessment(assessment), m_progress(std::move(progress)), m_plan{.intent = intent}
{
    m_plan.context = context();
    m_plan.workerLimit = assessment.context().settings.workerLimit();
    for (const JudgedWorker& each : assessment.workers)
        ++m_rowsByHost[each.worker.host];
}

void PlanDraft::throwIfStopped() const
{
    if (m_progress.stop.stop_requested())
        throw Error(ErrorKind::Cancelled, Tr::tr("Cancelled"));
}

bool PlanDraft::add(const PlanItem& item)
{
    throwIfStopped();
    if (m_plan.intent.max && size() >= *m_plan.intent.max) {
        m_plan.limited = true;
        return false;
    }
    if (item.host && m_assessment.traits().workers.deadRowsCountAgainstLimit) {
        HostLoad& load = m_plan.hosts[*item.host];
        load.rows = m_rowsByHost.value(*item.host);
        load.change += m_plan.intent.action == Action::Undo ? 1 : -1;
    }
    m_waiting << item;
    if (m_waiting.size() == checkedAtOnce)
        admitWaiting();
    return true;
}

void PlanDraft::admitWaiting()
{
    auto* finder = m_source.ability<ObstacleFinder>();
    const Obstacles obstacles =
        m_waiting.isEmpty() || finder == nullptr ? Obstacles() : finder->findObstacles(m_waiting, context());
    for (const QString& warning : obstacles.warnings) {
        if (++m_obstacles <= mostObstaclesNamed)
            warn(warning);
    }
    m_droppedColumns << obstacles.droppedColumns;
    m_droppedColumns.removeDuplicates();
    for (const PlanItem& item : m_waiting.mid(0, std::max<qint64>(0, PlanSpool::previewSize - m_items.size()))) {
        for (const RowChange& change : item.changes)
            m_plan.statements[item.id] << m_source.as<Changeable>().describe(change, context());
    }
    m_items.append(std::exchange(m_waiting, {}));
    if (m_progress.report)
        m_progress.report(m_items.size());
}

void PlanDraft::count(const Job& job)
{
    constexpr qsizetype mostKinds = 1000;
    const std::pair kind(job.task, job.queue);
    if (m_plan.jobsByTaskAndQueue.size() < mostKinds || m_plan.jobsByTaskAndQueue.contains(kind))
        ++m_plan.jobsByTaskAndQueue[kind];
    ++m_plan.jobsByState[job.state];
    if (!job.failure.isEmpty() && (m_plan.jobsByError.size() < mostKinds || m_plan.jobsByError.contains(job.failure)))
        ++m_plan.jobsByError[job.failure];
}

void PlanDraft::keep(PlanItem item, const Phrase& reason)
{
    item.consequence = reason;
    if (m_plan.kept.size() < PlanSpool::previewSize)
        m_plan.kept << std::move(item);
}

void PlanDraft::refuse(const PlanItem& item, const Phrase& reason)
{
    keep(item, reason);
    if (m_plan.refusal.isEmpty())
        m_plan.refusal = (item.subject + ": " + reason).text();
}

void PlanDraft::doubt(const Doubt& doubt)
{
    if (std::ranges::count(m_plan.doubts, doubt.cause, &Doubt::cause) == 0)
        m_plan.doubts << doubt;
}

void PlanDraft::warn(const QString& warning)
{
    if (!m_plan.warnings.contains(warning))
        m_plan.warnings << warning;
}

void PlanDraft::risk(const QString& sentence)
{
    if (!m_plan.risks.contains(sentence))
        m_plan.risks << sentence;
}

void PlanDraft::warnOfRisk(const QString& sentence)
{
    warn(sentence);
    risk(sentence);
}

Plan PlanDraft::freeze() &&
{
    admitWaiting();
    if (m_obstacles > mostObstaclesNamed)
        warn(Tr::tr("%Ln more {row has such a warning|rows have such warnings}.", nullptr,
                    m_obstacles - mostObstaclesNamed));
    if (!m_droppedColumns.isEmpty())
        m_plan.doubts << Doubt{
            doubt::droppedColumn,
            Tr::tr(
                "The {column %1 has|columns %1 have} been dropped since. The rows can be restored without {it|them}.",
                nullptr, m_droppedColumns.size())
                .arg(m_droppedColumns.join(", "))};

    for (const Phrase& caveat : m_assessment.traits().changes.caveats.value(intent().action))
        warn(caveat.text());
    const Guarantees& enforced = m_assessment.traits().changes.guarantees;
    if (!enforced.readOnlyConnections)
        warn(Tr::tr("This system has no read-only connections, so read-only is enforced by QueueScope alone."));
    if (!enforced.conditionalWrites)
        warn(Tr::tr("This system cannot check a row inside the write; it is checked just before."));
    if (!enforced.exactUndo || intent().info().undo == ActionInfo::Undo::Never)
        warnOfRisk(Tr::tr("This cannot be undone."));
    m_plan.items = std::make_shared<const PlanSpool>(std::move(m_items));
    return std::move(m_plan);
}

} // namespace qs
