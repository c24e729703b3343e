#include "model/sources/workflow/judge.h"

#include "model/domain/tr.h"

#include <QUuid>

namespace qs::workflow {

namespace {

using Bond = TimerTask::Bond;

constexpr qsizetype idSize = 16;

/// Without all of its owner's key, a lookup would find nothing and call that "gone".
bool namesItsOwner(const TimerTask& task)
{
    return task.owner.domain.size() == idSize && !task.owner.workflow.isEmpty() &&
           (task.bond == Bond::ToChain ? task.chain : task.owner.run).size() == idSize;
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

QString Judge::domainName(const QByteArray& id) const
{
    const auto found = m_domains.find(id);
    return found == m_domains.end() ? idToText(id) : found->name;
}

bool Judge::hasDomain(const QString& name) const
{
    return std::ranges::count(m_domains, name, &Domain::name) > 0;
}

Run Judge::chainOf(const TimerTask& task)
{
    RunKey current = task.owner;
    current.run = m_tables.currentRun(current);
    if (current.run.isEmpty())
        return {Life::Gone};
    Run run = m_tables.runs({current}, Tables::Depth::Details).value(current.identity());
    if (run.life == Life::Open && run.chain == task.chain)
        return run;
    // The chain may have gone on to its next run between the two lookups.
    if (run.life == Life::Gone || m_tables.currentRun(current) != current.run ||
        (run.life == Life::Open && run.chain.isEmpty()))
        return {Life::InDoubt, Tr::tr("changing")};
    return run.life == Life::Open ? Run{Life::Closed, Tr::tr("another chain has its id now")} : run;
}

void Judge::decide(JudgedTimer& judged, const Run& owner, Instant now) const
{
    Timer& timer = judged.timer;
    judged.owner = owner.life;
    const auto domain = m_domains.find(judged.task->owner.domain);
    const bool chain = judged.task->bond == Bond::ToChain;
    if (owner.life == Life::Open) {
        const bool overdue = timer.due.at < now - overdueAfter;
        timer.state = overdue ? TimerState::Overdue : TimerState::Pending;
        timer.reason = overdue ? Tr::tr("Long past due, and its run is open")
                               : (chain ? Tr::tr("Its chain of runs is open") : Tr::tr("Its run is open"));
    } else if (owner.life == Life::InDoubt || owner.life == Life::Unreadable) {
        timer.reason = owner.life == Life::InDoubt ? Tr::tr("Its run is neither open nor closed: %1").arg(owner.state)
                                                   : Tr::tr("Its run cannot be read");
    } else if (domain == m_domains.end() || domain->severalClusters) {
        judged.spared = true;
        timer.reason = domain == m_domains.end() ? Tr::tr("Its run has ended, but its domain is not in this database")
                                                 : Tr::tr("Its run has ended here, but another cluster can reopen it");
    } else {
        timer.state = TimerState::Orphan;
        timer.reason = owner.life == Life::Gone
                           ? Tr::tr("Its run is gone")
                           : (chain ? Tr::tr("Its chain of runs has closed: %1") : Tr::tr("Its run has closed: %1"))
                                 .arg(owner.state);
    }
}

QList<JudgedTimer> Judge::judge(const QList<TimerRow>& rows, Instant now, const TimerScope& scope)
{
    QList<JudgedTimer> all;
    QHash<QByteArray, RunKey> owners;
    for (const TimerRow& row : rows) {
        JudgedTimer judged{{.id = QString("%1/%2").arg(row.shard).arg(row.taskId),
                            .name = Tr::tr("unreadable"),
                            .due = row.due,
                            .state = TimerState::Protected,
                            .reason = Tr::tr("It cannot be read"),
                            .row = row.row},
                           row.shard,
                           attempt([&] { return m_system.timerTask(row.record, row.taskId); }).value_or(std::nullopt),
                           Life::Unreadable,
                           false,
                           row.cursor};
        if (auto& task = judged.task) {
            task->owner.shard = row.shard;
            judged.timer.name = task->typeName;
            judged.timer.domain = domainName(task->owner.domain);
            judged.timer.owner = QString::fromUtf8(task->owner.workflow);
            judged.timer.run = idToText(task->owner.run);
            if (task->bond == Bond::None) {
                judged.timer.reason = task->protection;
                judged.owner = Life::InDoubt;
            } else if (!namesItsOwner(*task) || !row.due.at) {
                task.reset();
            }
        }
        if ((!scope.domain.isEmpty() && judged.timer.domain != scope.domain) ||
            (!scope.workflow.isEmpty() && judged.timer.owner != scope.workflow))
            continue;
        if (judged.task && judged.task->bond == Bond::ToRun)
            owners.insert(judged.task->owner.identity(), judged.task->owner);
        all << judged;
    }
    const QHash<QByteArray, Run> runs = m_tables.runs(owners.values(), Tables::Depth::State);
    for (JudgedTimer& judged : all) {
        if (judged.task && judged.task->bond != Bond::None)
            decide(judged,
                   judged.task->bond == Bond::ToRun ? runs.value(judged.task->owner.identity()) : chainOf(*judged.task),
                   now);
    }
    return all;
}

} // namespace qs::workflow
