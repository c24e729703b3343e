#include "model/sources/redis/sidekiq/processes.h"

#include "model/domain/core/tr.h"
#include "model/sources/redis/changing/changes.h"
#include "model/sources/redis/json_members.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringBuilder>

namespace qs::redis::sidekiq {

namespace {

/// Heartbeats come every 5 s, and every 10 s from version 7.
constexpr Duration missedBeat = 15s;
/// What a process ran longer ago than this says nothing of what it ran when it died.
constexpr Duration longestRecall = 2min;

/// Version 8 counts in milliseconds, and the earlier ones in seconds.
std::optional<Instant> timeFrom(QByteArrayView number)
{
    const auto inSeconds = instantOf(number);
    return inSeconds ? inSeconds : instantOf(number, 1000);
}

/// Other languages' clients may leave it out, and a member may not be JSON at all.
QByteArray idFrom(const JsonMembers& members, const QByteArray& json)
{
    const QByteArray id = members.text("jid");
    return id.isEmpty() ? "no-jid-" + QByteArray::number(static_cast<quint64>(qHash(json, 0)), 16) : id;
}

QByteArray errorFrom(const JsonMembers& members)
{
    return members.text("error_class") % ": " % members.text("error_message");
}

std::pair<Verdict, Phrase> verdictOn(bool stored, Duration silence, const ReadContext& context)
{
    const Duration threshold = context.settings.staleThreshold();
    if (!stored)
        return {Verdict::Stale, Tr::phrase("Its keys have expired, and Sidekiq has lost any job that it was running")};
    if (silence > threshold)
        return {Verdict::Stale, Tr::phrase("Silent for over %1").arg(Phrase::span(threshold))};
    if (silence > threshold / 2)
        return {Verdict::Suspect,
                Tr::phrase("It has missed several heartbeats; a minute after the last, Sidekiq loses its jobs")};
    return {Verdict::Alive, Tr::phrase("Heard within %1").arg(Phrase::span(threshold / 2))};
}

} // namespace

StoredJob jobFrom(const QByteArray& json)
{
    const JsonMembers members(json);
    const QByteArray wrapped = members.text("wrapped");
    StoredJob job{.id = idFrom(members, json),
                  .task = wrapped.isEmpty() ? members.text("class") : wrapped,
                  .queue = QString::fromUtf8(members.text("queue")),
                  .created = timeFrom(members.raw("created_at")),
                  .due = timeFrom(members.raw("enqueued_at")),
                  .payload = json,
                  .argumentsAt = wrapped.isEmpty() ? "args" : "args.0"};
    // Other languages' clients may leave these out.
    job.due = job.due ? job.due : job.created;
    job.created = job.created ? job.created : job.due;
    job.ended = std::max(timeFrom(members.raw("failed_at")), timeFrom(members.raw("retried_at")));
    if (job.ended) {
        job.attempts = std::clamp(members.text("retry_count").toInt(), 0, 1'000'000) + 1;
        job.error = errorFrom(members);
    }
    return job;
}

FailedJob failedJobFrom(const QByteArray& json, std::optional<Instant> at)
{
    const JsonMembers members(json);
    FailedJob job{idFrom(members, json), members.text("wrapped"), members.text("queue"), at};
    if (job.task.isEmpty())
        job.task = members.text("class");
    if (timeFrom(members.raw("failed_at")) || timeFrom(members.raw("retried_at")))
        job.error = errorFrom(members);
    return job;
}

/// The heartbeat is by its host's clock, which may be wrong. The time that its hash has left is by Redis's own.
Duration Processes::Process::silence(const ReadContext& context) const
{
    if (timeLeft > 0s && timeLeft <= processLifetime && !context.ofThePast)
        return processLifetime - timeLeft;
    return context.now - instantOf(last.beat).value_or(context.now);
}

Processes::Processes(Client& client, QByteArray prefix, const QString& lostJobsFolder)
    : m_client(client), m_prefix(std::move(prefix)),
      m_keeper(lostJobsFolder, client.address().withSystem("sidekiq").identity() + m_prefix)
{
}

QByteArray Processes::settledKey(const QByteArray& identity, const QByteArray& job) const
{
    return m_prefix + "queuescope:settled:" + identity + ':' + job;
}

QList<Processes::Process> Processes::readProcesses(const QByteArrayList& kept)
{
    const QByteArrayList listed = m_client.run({"SMEMBERS", m_prefix + "processes"}).texts();
    QList<Process> processes;
    for (const QByteArray& identity : listed)
        processes << Process{identity, true};
    for (const QByteArray& identity : kept) {
        if (!listed.contains(identity))
            processes << Process{identity};
    }
    QList<Command> reads;
    for (const Process& each : std::as_const(processes)) {
        // The work hash had the other name up to 6.4.1.
        reads << Command{"HGETALL", m_prefix + each.identity + ":work"}
              << Command{"HGETALL", m_prefix + each.identity + ":workers"}
              << Command{"HMGET", m_prefix + each.identity, "beat", "info", "busy", "quiet"}
              << Command{"PTTL", m_prefix + each.identity};
    }
    const Replies replies = m_client.runAll(reads);
    auto reply = replies.begin();
    for (Process& each : processes) {
        const Reply& own = reply[2];
        each.stored = !own[0].isNil();
        each.last = {own[0].bytes, own[1].bytes, reply[0].fields().values() + reply[1].fields().values()};
        each.busy = own[2].bytes;
        each.quiet = own[3].bytes == "true";
        each.timeLeft = std::chrono::milliseconds(std::max<qint64>(0, reply[3].number()));
        reply += 4;
    }
    return processes;
}

QString Processes::version()
{
    for (const Process& each : readProcesses({})) {
        if (const QByteArray stated = JsonMembers(each.last.info).text("version"); !stated.isEmpty())
            return stated;
    }
    return {};
}

bool Processes::keepAsDead(const QByteArray& identity) const
{
    LastBeat copy = m_keeper.all().value(identity);
    if (copy.work.isEmpty())
        return false;
    if (!std::exchange(copy.died, true))
        m_keeper.keep(identity, copy);
    return true;
}

void Processes::keepUp(Process& process, const QMap<QByteArray, LastBeat>& kept, const ReadContext& context)
{
    const QByteArray& identity = process.identity;
    const bool silent = process.silence(context) > std::min(missedBeat, context.settings.staleThreshold() / 2);
    // One that exits in good order puts its jobs back, leaves the set, and leaves its hash to expire.
    if (process.stored && (!silent || !process.listed)) {
        if (kept.contains(identity))
            m_keeper.drop(identity);
        if (!process.listed)
            process.last.work.clear();
        return;
    }
    const Duration unwatched = abs(context.now - m_earlierAt);
    const LastBeat before = unwatched < longestRecall ? m_earlier.value(identity) : LastBeat();
    const LastBeat copy = kept.value(identity);
    // The work hash expires a moment before the other.
    if (!process.stored || (process.last.work.isEmpty() && copy.beat == process.last.beat))
        process.last = kept.value(identity, before);
    if (!process.stored && !process.last.died) {
        // A dead one stays in the set until another process clears that, and a heartbeat since the reading before
        // would have kept its hash. With neither sign, it may have recovered and left in good order.
        if (!process.listed && (unwatched >= processLifetime || before.work.isEmpty())) {
            if (instantOf(copy.beat) > context.now - 24h)
                m_leftUnseen << QString::fromUtf8(identity);
            process.last = {};
            return;
        }
        process.last.died = true;
    }
    if (process.last.work.isEmpty() || (copy.beat == process.last.beat && (copy.died || !process.last.died)))
        return;
    const auto written = attempt([&] { m_keeper.keep(identity, process.last); });
    m_problem = written ? QString() : written.error().message();
}

Worker Processes::workerOf(const Process& process, const ReadContext& context) const
{
    const QJsonDocument info = QJsonDocument::fromJson(process.last.info);
    const QString identity = QString::fromUtf8(process.identity);
    Worker worker{.key = identity,
                  .host = info["hostname"].toString(identity.section(':', 0, -3)),
                  .pid = identity.section(':', -2, -2),
                  .started = Timestamp::of(timeFrom(JsonMembers(process.last.info).raw("started_at"))),
                  .heartbeat = {instantOf(process.last.beat), process.last.beat},
                  .stopRequested = process.quiet,
                  .row = {.seen = {{"beat", process.stored ? bytesValue(process.last.beat) : Value()}}},
                  .ownVerdict = verdictOn(process.stored, process.silence(context), context),
                  .queues = QStringList()};
    if (!process.busy.isEmpty())
        worker.row.seen.insert("busy", bytesValue(process.busy));
    // One that was quieted takes no more jobs.
    for (const QJsonValue each : process.quiet ? QJsonArray() : info["queues"].toArray())
        *worker.queues << each.toString();
    for (const QJsonValue capsule : process.quiet ? QJsonObject() : info["capsules"].toObject())
        *worker.queues << capsule["weights"].toObject().keys();
    worker.queues->removeDuplicates();
    int slotCount = 0;
    for (const QJsonValue capsule : info["capsules"].toObject())
        slotCount += capsule["concurrency"].toInt();
    if (slotCount = info["concurrency"].toInt(slotCount); slotCount > 0)
        worker.slotCount = slotCount;
    return worker;
}

Running Processes::read(const ReadContext& context)
{
    // What a backup shows is no death of today, and today's deaths are not in it.
    const QMap<QByteArray, LastBeat> kept = context.ofThePast ? QMap<QByteArray, LastBeat>() : m_keeper.all();
    Running running;
    QList<StoredJob> ofSilent;
    QList<Command> reads;
    QHash<QByteArray, LastBeat> seen;
    m_leftUnseen.clear();
    for (Process& process : readProcesses(kept.keys())) {
        if (!context.ofThePast)
            keepUp(process, kept, context);
        seen.insert(process.identity, process.last);
        if (process.listed)
            running.workers << workerOf(process, context);
        const bool silent =
            !process.stored || process.silence(context) > std::min(missedBeat, context.settings.staleThreshold() / 2);
        for (const QByteArray& each : std::as_const(process.last.work)) {
            const JsonMembers work(each);
            StoredJob& job = (silent ? ofSilent : running.jobs).emplace_back(jobFrom(work.text("payload")));
            job.state = JobState::Running;
            job.queue = job.queue.isEmpty() ? QString::fromUtf8(work.text("queue")) : job.queue;
            std::tie(job.member, job.score, job.worker) = std::tie(job.payload, process.last.beat, process.identity);
            job.began = timeFrom(work.raw("run_at"));
            ++job.attempts;
            job.lost = job.abandoned = !process.stored;
            job.heartbeat = job.lost ? instantOf(process.last.beat) : std::nullopt;
            if (silent)
                reads << Command{"EXISTS", settledKey(process.identity, job.id)};
        }
    }
    std::tie(m_earlier, m_earlierAt) = std::tie(seen, context.now);

    QSet<QByteArray> ids;
    for (const StoredJob& job : std::as_const(running.jobs))
        ids << job.id;
    const Replies settled = m_client.runAll(reads);
    for (qsizetype place = 0; place < ofSilent.size(); ++place) {
        if (settled[static_cast<size_t>(place)].number() == 0 && !ids.contains(ofSilent[place].id)) {
            ids << ofSilent[place].id;
            running.jobs << ofSilent[place];
        }
    }
    return running;
}

} // namespace qs::redis::sidekiq
