#include "model/sources/workflow/workers.h"

#include "model/domain/core/tr.h"

#include <QRegularExpression>

namespace qs::workflow {

namespace {

/// Three heartbeats, at their longest interval.
constexpr Duration memberSilence = 45s;
constexpr qsizetype mostActivitiesNamed = 5;

} // namespace

void ActivityWorkers::Held::add(const Held& other)
{
    activities += other.activities;
    heard = std::max(heard, other.heard);
    recent = recent || other.recent;
    inTime = inTime || other.inTime;
    timeout = std::max(timeout, other.timeout);
    taskLists += other.taskLists;
    names << other.names;
    names.sort();
    names = names.mid(0, mostActivitiesNamed);
}

void ActivityWorkers::add(const PendingActivity& activity, const QString& workflow, const ReadContext& context)
{
    const Instant heard = std::max(activity.heard, activity.started).value_or(Instant());
    const Duration silence = context.now - heard;
    const bool inTime = activity.timeout == 0s || silence <= activity.timeout;
    const Held held{1,
                    heard,
                    inTime && silence <= context.settings.staleThreshold(),
                    inTime,
                    activity.timeout,
                    {activity.taskList},
                    {activity.name.isEmpty() ? workflow : activity.name.left(200) + " · " + workflow}};
    if (activity.worker.isEmpty())
        m_unnamed[{activity.taskList, held.recent}].add(held);
    else if (m_named.size() < mostNamed || m_named.contains(activity.worker))
        m_named[activity.worker].add(held);
    else
        m_capped = true;
}

void ActivityWorkers::absorb(const ActivityWorkers& other)
{
    for (const auto& [name, held] : other.m_named.asKeyValueRange())
        m_named[name].add(held);
    for (const auto& [key, held] : other.m_unnamed.asKeyValueRange())
        m_unnamed[key].add(held);
    m_capped = m_capped || other.m_capped;
}

/// An identity such as 7@web-1@orders is that of one task list in a process. Containers can share host and pid, so
/// two are taken for one process only if nothing else tells them apart.
QList<std::pair<QString, ActivityWorkers::Held>> ActivityWorkers::namedProcesses() const
{
    static const QRegularExpression pidAndHost(R"(\A\d+@[^@]+@)");
    QList<std::pair<QString, Held>> processes;
    for (const auto& [name, held] : m_named.asKeyValueRange()) {
        const QString process = pidAndHost.match(name).captured();
        auto* const last = processes.isEmpty() ? nullptr : &processes.last();
        if (last != nullptr && !process.isEmpty() && last->first.startsWith(process) &&
            last->second.recent == held.recent && !last->second.taskLists.intersects(held.taskLists))
            last->second.add(held);
        else
            processes << std::pair(name, held);
    }
    return processes;
}

QList<Worker> ActivityWorkers::judge(const ReadContext& context, Instant latest) const
{
    QList<Worker> workers;
    QSet<std::pair<QString, bool>> accountedFor;
    for (const auto& [name, held] : namedProcesses()) {
        workers << judged(name, held, context, latest);
        for (const QString& taskList : held.taskLists)
            accountedFor << std::pair(taskList, held.recent);
    }
    // Activities that name no worker count as another process only if their heartbeats are recent and those of the
    // named ones are not, or the reverse. If a task list has both kinds, only the silent ones are shown.
    for (const auto& [key, held] : m_unnamed.asKeyValueRange()) {
        if (accountedFor.contains(key))
            continue;
        workers << judged(QString("(unnamed, on task list %1)").arg(key.first), held, context, latest);
        accountedFor << std::pair(key.first, true);
    }
    return workers;
}

Worker ActivityWorkers::judged(const QString& name, const Held& held, const ReadContext& context, Instant latest)
{
    const Duration threshold = context.settings.staleThreshold();
    const auto verdict = [&]() -> std::pair<Verdict, Phrase> {
        if (held.heard > latest)
            return {Verdict::Unknown,
                    Tr::phrase("Its heartbeat lies %1 in the future").arg(Phrase::span(held.heard - context.now))};
        if (!held.inTime)
            return {Verdict::Suspect,
                    Tr::phrase("Activity worker: holds %Ln {activity|activities}, and is silent past the timeout of %1",
                               nullptr, held.activities)
                        .arg(Phrase::span(held.timeout))};
        // A heartbeat timeout can be hours, so keeping within it is no sign of life.
        if (!held.recent)
            return {
                Verdict::Busy,
                Tr::phrase("Activity worker: holds %Ln {activity|activities}, and is silent for over %1: busy or dead",
                           nullptr, held.activities)
                    .arg(Phrase::span(threshold))};
        if (context.now - held.heard > threshold)
            return {Verdict::Unknown, Tr::phrase("Activity worker: its activities have not been scanned again yet")};
        return {Verdict::Alive, Tr::phrase("Activity worker: holds %Ln {activity|activities}, and was heard within %1",
                                           nullptr, held.activities)
                                    .arg(Phrase::span(threshold))};
    };
    return {.key = "activities/" + name,
            .host = name,
            .heartbeat = Timestamp::of(held.heard == Instant() ? std::nullopt : std::optional(held.heard)),
            .ownVerdict = verdict(),
            .activities = held.names};
}

QList<Worker> judgeServers(const QList<Member>& members, const System& system, Instant now)
{
    QHash<QString, std::optional<Instant>> lastHeardAt;
    for (const Member& member : members)
        lastHeardAt[member.address] = std::max(lastHeardAt.value(member.address), member.heard);
    QList<Worker> servers;
    for (const Member& member : members) {
        const bool heard = member.heard > now - memberSilence;
        if (!heard && member.heard < lastHeardAt.value(member.address))
            continue;
        const Phrase reason = heard ? Tr::phrase("Server process (%1), heard within %2")
                                    : Tr::phrase("Server process (%1), silent for over %2; its row expires by itself");
        servers << Worker{.key = "server/" + member.key,
                          .host = member.address,
                          .started = Timestamp::of(member.started),
                          .heartbeat = Timestamp::of(member.heard),
                          .ownVerdict =
                              std::pair(heard ? Verdict::Alive : Verdict::Stale,
                                        reason.arg(system.serverRole(member.role), Phrase::span(memberSilence)))};
    }
    return servers;
}

} // namespace qs::workflow
