#include "model/sources/workflow/timer_classifier.h"

#include "model/domain/core/tr.h"

#include <QUuid>

namespace qs::workflow {

namespace {

using OwnerLink = TimerTask::OwnerLink;

constexpr qsizetype idSize = 16;
constexpr qsizetype mostRemembered = 100'000;

/// Without all of its owner's key, a lookup would find nothing and call that "gone".
bool namesItsOwner(const TimerTask& task)
{
    return task.owner.domain.size() == idSize && !task.owner.workflow.isEmpty() &&
           (task.ownerLink == OwnerLink::ToChain ? task.chain : task.owner.run).size() == idSize;
}

} // namespace

QByteArray idFromText(const QString& text)
{
    const QUuid id = QUuid::fromString(text);
    return id.isNull() || text.size() != 36 ? QByteArray() : id.toRfc4122();
}

QString idToText(const QByteArray& id)
{
    return id.size() == idSize ? QUuid::fromRfc4122(id).toString(QUuid::WithoutBraces) : QString();
}

TimerClassifier::TimerClassifier(const System& system, Tables& tables)
    : m_system(system), m_tables(tables), m_domains(tables.domains())
{
    // A shard's rows, of every domain, are cleared only behind its standby queue. That runs five minutes late, and
    // waits up to 25 for the other cluster's events.
    if (std::ranges::any_of(m_domains, &Domain::severalClusters))
        m_overdueAfter += 25min;
}

QString TimerClassifier::domainName(const QByteArray& id) const
{
    const auto found = m_domains.find(id);
    return found == m_domains.end() ? idToText(id) : found->name;
}

bool TimerClassifier::hasDomain(const QString& name) const
{
    return std::ranges::count(m_domains, name, &Domain::name) > 0;
}

Run TimerClassifier::chainOf(const TimerTask& task)
{
    RunKey current = task.owner;
    current.run = m_tables.currentRun(current);
    if (current.run.isEmpty())
        return {RunState::Gone};
    Run run = m_tables.runs({current}, Tables::Depth::Details).value(current.identity());
    if (run.runState == RunState::Open && run.chain == task.chain)
        return run;
    // The chain may have gone on to its next run between the two lookups.
    if (run.runState == RunState::Gone || m_tables.currentRun(current) != current.run ||
        (run.runState == RunState::Open && run.chain.isEmpty()))
        return {RunState::InDoubt, Tr::phrase("changing")};
    return run.runState == RunState::Open ? Run{RunState::Closed, Tr::phrase("another chain has its id now")} : run;
}

void TimerClassifier::decide(JudgedTimer& judged, const Run& owner, Instant now) const
{
    judged.owner = owner.runState;
    judged.ownerState = owner.state;
    if (owner.runState == RunState::Open) {
        judged.state = judged.row->due.at < now - m_overdueAfter ? TimerState::Overdue : TimerState::Pending;
    } else if (owner.runState == RunState::Closed || owner.runState == RunState::Gone) {
        const auto domain = m_domains.find(judged.task->owner.domain);
        judged.spared = domain == m_domains.end() || domain->severalClusters;
        judged.state = judged.spared ? TimerState::Protected : TimerState::Orphan;
    }
}

Phrase TimerClassifier::reasonFor(const JudgedTimer& judged) const
{
    if (!judged.task || judged.task->ownerLink == OwnerLink::None)
        return judged.task ? judged.task->protection : Tr::phrase("It cannot be read");
    if (judged.state == TimerState::Overdue)
        return Tr::phrase("Long past due, and its run is open");
    if (judged.spared)
        return m_domains.contains(judged.task->owner.domain)
                   ? Tr::phrase("Its run has ended here, but another cluster can reopen it")
                   : Tr::phrase("Its run has ended, but its domain is not in this database");
    const bool chain = judged.task->ownerLink == OwnerLink::ToChain;
    switch (judged.owner) {
    case RunState::Open: return chain ? Tr::phrase("Its chain of runs is open") : Tr::phrase("Its run is open");
    case RunState::InDoubt: return Tr::phrase("Its run is neither open nor closed: %1").arg(judged.ownerState);
    case RunState::Unreadable: return Tr::phrase("Its run cannot be read");
    case RunState::Gone: return Tr::phrase("Its run is gone");
    case RunState::Closed: break;
    }
    return (chain ? Tr::phrase("Its chain of runs has closed: %1") : Tr::phrase("Its run has closed: %1"))
        .arg(judged.ownerState);
}

Timer TimerClassifier::describe(const JudgedTimer& judged) const
{
    Timer timer{.id = QString("%1/%2").arg(judged.row->shard).arg(judged.row->taskId),
                .name = judged.task ? judged.task->typeName : "unreadable",
                .due = judged.row->due,
                .state = judged.state,
                .reason = reasonFor(judged),
                .row = m_tables.rowOf(*judged.row)};
    if (judged.task) {
        timer.domain = domainName(judged.task->owner.domain);
        timer.owner = QString::fromUtf8(judged.task->owner.workflow);
        timer.run = idToText(judged.task->owner.run);
        timer.timeout = judged.task->timeout;
        timer.attempt = judged.task->attempt;
    }
    return timer;
}

QHash<QByteArray, Run> TimerClassifier::runsOf(const QList<JudgedTimer>& timers)
{
    if (m_remembered && m_remembered->size() > mostRemembered)
        m_remembered->clear();
    QHash<QByteArray, RunKey> unknown;
    for (const JudgedTimer& judged : timers) {
        if (!judged.task || judged.task->ownerLink != OwnerLink::ToRun)
            continue;
        if (const QByteArray identity = judged.task->owner.identity();
            !m_remembered || !m_remembered->contains(identity))
            unknown.insert(identity, judged.task->owner);
    }
    QHash<QByteArray, Run> found = m_tables.runs(unknown.values(), Tables::Depth::State);
    if (!m_remembered)
        return found;
    m_remembered->insert(found);
    return *m_remembered;
}

QList<JudgedTimer> TimerClassifier::judge(const QList<TimerRow>& rows, Instant now, const TimerScope& scope)
{
    QList<JudgedTimer> all;
    all.reserve(rows.size());
    for (const TimerRow& row : rows) {
        auto task = attempt([&] { return m_system.timerTask(row.record, row.taskId); }).value_or(std::nullopt);
        if ((!scope.domain.isEmpty() && (!task || domainName(task->owner.domain) != scope.domain)) ||
            (!scope.workflow.isEmpty() && (!task || QString::fromUtf8(task->owner.workflow) != scope.workflow)))
            continue;
        if (task && task->ownerLink != OwnerLink::None && (!namesItsOwner(*task) || !row.due.at))
            task.reset();
        if (task)
            task->owner.shard = row.shard;
        const RunState owner = task ? RunState::InDoubt : RunState::Unreadable;
        all << JudgedTimer{.row = &row, .task = std::move(task), .owner = owner};
    }
    const QHash<QByteArray, Run> runs = runsOf(all);
    for (JudgedTimer& judged : all) {
        if (judged.task && judged.task->ownerLink != OwnerLink::None)
            decide(judged,
                   judged.task->ownerLink == OwnerLink::ToRun ? runs.value(judged.task->owner.identity())
                                                              : chainOf(*judged.task),
                   now);
    }
    return all;
}

} // namespace qs::workflow
