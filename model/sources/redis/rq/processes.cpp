#include "model/domain/core/tr.h"
#include "model/sources/redis/changing/changes.h"
#include "model/sources/redis/rq/keys.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace qs::redis::rq {

namespace {

constexpr QByteArrayView workerPrefix = "rq:worker:";
/// An idle worker is heard every 405 s, and one with a job every 30 s. Their keys last this long.
constexpr Duration idleLifetime = 480s;
constexpr Duration busyLifetime = 90s;
constexpr Duration twoMissedBeats = 65s;
/// `rq cron` is heard every minute.
constexpr Duration cronGrace = 150s;

enum WorkerField { Heard, Birth, Host, Pid, ServedQueues, State, CurrentJob };

struct SignsOfLife {
    bool stored = false;
    bool busy = false;
    Duration silence{};
    /// By the lifetime that the worker itself gave its key, which follows its own settings.
    bool withinOwnLimit = false;
    /// Its job's lease is longer than heartbeats would need, as where none are sent during a job.
    bool longLease = false;
    bool disconnected = false;
};

std::pair<Verdict, Phrase> verdictFrom(const SignsOfLife& signs)
{
    if (!signs.stored)
        return {Verdict::Stale, Tr::phrase("Its key has expired, and only the sets of workers still name it")};
    const Duration lifetime = signs.busy ? busyLifetime : idleLifetime;
    if (signs.silence > lifetime && !signs.withinOwnLimit && !signs.longLease)
        return {Verdict::Stale, Tr::phrase("Silent for over %1").arg(Phrase::span(lifetime))};
    if (signs.disconnected)
        return {Verdict::Suspect, Tr::phrase("Its connection to Redis is gone, though its key has not expired yet")};
    if (!signs.busy)
        return {Verdict::Alive, Tr::phrase("Idle, and heard as lately as an idle worker is")};
    if (signs.silence <= twoMissedBeats)
        return {Verdict::Alive, Tr::phrase("Heard within %1").arg(Phrase::span(twoMissedBeats))};
    return signs.longLease
               ? std::pair(Verdict::Busy, Tr::phrase("No heartbeat during a job: busy or dead"))
               : std::pair(Verdict::Suspect, Tr::phrase("It has missed two heartbeats in the middle of a job"));
}

/// For those whose own key has expired.
void addQueuesFromSets(Client& client, const QStringList& queues, QList<Worker>& workers)
{
    QList<Command> reads;
    for (const QString& queue : std::ranges::all_of(workers, [](const Worker& each) { return each.queues.has_value(); })
                                    ? QStringList()
                                    : queues)
        reads << Command{"SMEMBERS", keyIn("workers", queue)};
    const Replies sets = client.runAll(reads);
    for (Worker& worker : workers) {
        if (worker.queues)
            continue;
        worker.queues.emplace();
        for (size_t place = 0; place < sets.size(); ++place) {
            if (sets[place].texts().contains(worker.row.table.toUtf8()))
                *worker.queues << queues[static_cast<qsizetype>(place)];
        }
    }
}

} // namespace

std::optional<Instant> timeIn(const QByteArray& text)
{
    using namespace std::chrono;
    if (text.size() < 19)
        return {};
    const auto part = [&](qsizetype first, qsizetype size) { return QByteArrayView(text).sliced(first, size).toInt(); };
    const year_month_day date{year(part(0, 4)), month(static_cast<unsigned>(part(5, 2))),
                              day(static_cast<unsigned>(part(8, 2)))};
    if (!date.ok())
        return {};
    return sys_days(date) + hours(part(11, 2)) + minutes(part(14, 2)) + seconds(part(17, 2)) +
           Duration(text.size() >= 26 && text[19] == '.' ? part(20, 6) : 0);
}

QList<Worker> readWorkers(Client& client, const QStringList& queues, const QHash<QByteArray, Instant>& leases,
                          QSet<QString>& seenSubscribed, const ReadContext& context)
{
    const QByteArrayList keys = client.run({"SMEMBERS", "rq:workers"}).texts();
    QList<Command> reads;
    Command channels{"PUBSUB", "NUMSUB"};
    for (const QByteArray& key : keys) {
        reads << Command{"HMGET", key, "last_heartbeat", "birth", "hostname", "pid", "queues", "state", "current_job"}
              << Command{"PTTL", key};
        channels << "rq:pubsub:" + key.mid(workerPrefix.size());
    }
    const Replies replies = client.runAll(reads);
    // Each worker listens on a channel of its own. Silence there counts only where some were seen to listen.
    const Fields listeners = context.ofThePast || keys.isEmpty() ? Fields() : client.tryRun(channels).fields();
    const bool anyListens = std::ranges::any_of(listeners, [](const QByteArray& count) { return count != "0"; });
    QList<Worker> workers;
    QSet<QString> subscribed;
    auto reply = replies.begin();
    for (auto key = keys.begin(); key != keys.end(); ++key, reply += 2) {
        const Reply& own = *reply;
        const QByteArray name = key->mid(workerPrefix.size());
        const auto heard = std::max(timeIn(own[Heard].bytes), timeIn(own[Birth].bytes));
        const bool unheard = listeners.value("rq:pubsub:" + name) == "0";
        if (seenSubscribed.contains(name) || (!unheard && !listeners.isEmpty()))
            subscribed << name;
        const Duration silence = context.now - heard.value_or(context.now);
        const SignsOfLife signs{.stored = heard.has_value(),
                                .busy = own[State].bytes == "busy",
                                .silence = silence,
                                .withinOwnLimit = !context.ofThePast && reply[1].number() > 0,
                                .longLease =
                                    heard && leases.value(name) > std::max(context.now, *heard + busyLifetime + 5s),
                                .disconnected = unheard && (anyListens || subscribed.contains(name)) && silence > 10s};
        const auto seen = [&](WorkerField field) {
            return own[field].isNil() ? Value() : bytesValue(own[field].bytes);
        };
        workers << Worker{
            .key = name,
            .host = own[Host].bytes,
            .pid = own[Pid].bytes,
            .started = Timestamp::of(timeIn(own[Birth].bytes)),
            .heartbeat = {heard, own[Heard].bytes},
            .row = {.table = *key, .seen = {{"last_heartbeat", seen(Heard)}, {"current_job", seen(CurrentJob)}}},
            .ownVerdict = verdictFrom(signs),
            .queues =
                own[ServedQueues].isNil() ? std::nullopt : std::optional(QString(own[ServedQueues].bytes).split(',')),
            .slotCount = 1};
    }
    seenSubscribed = subscribed;
    addQueuesFromSets(client, queues, workers);
    return workers;
}

void addCron(Client& client, Summary& summary)
{
    const Reply registered = client.run({"ZREVRANGE", "rq:cron_schedulers", "0", "19", "WITHSCORES"});
    if (registered.items.empty())
        return;
    summary.upkeep.roles << Role{
        .name = "cron scheduler",
        .does = Tr::phrase("It enqueues the jobs of the schedules, which are stored only while it lives."),
        .grace = cronGrace,
        .seen = instantOf(registered[1].bytes),
        .firesSchedules = true,
        .advice = {Tr::phrase("Start rq cron again, with the application's cron configuration.")}};
    QList<Command> reads;
    for (size_t place = 0; place < registered.items.size(); place += 2) {
        // One that died and was replaced stays for a while, with times that no longer move.
        if (place == 0 || instantOf(registered[place + 1].bytes) > summary.takenAt - 70s)
            reads << Command{"HGET", "rq:cron_scheduler:" + registered[place].bytes, "cron_jobs"};
    }
    QSet<QString> names;
    for (const Reply& reply : client.runAll(reads)) {
        QHash<QString, int> uses;
        for (const QJsonValue each : QJsonDocument::fromJson(reply.bytes).array()) {
            const QString task = each["func_name"].toString();
            QString name = each["name"].toString(task);
            if (const int number = ++uses[name]; number > 1)
                name += '/' + QString::number(number);
            if (names.contains(name))
                continue;
            names << name;
            const StoredTiming timing{
                .text = each["cron"].toString(QString("every %1 seconds").arg(each["interval"].toInt())),
                .zone = each["cron"].isString() ? "UTC" : "",
                .fired = timeIn(each["latest_enqueue_time"].toString().toLatin1()),
                .next = timeIn(each["next_enqueue_time"].toString().toLatin1())};
            summary.schedules << scheduleOf(name, task, timing, summary.takenAt);
        }
    }
}

} // namespace qs::redis::rq
