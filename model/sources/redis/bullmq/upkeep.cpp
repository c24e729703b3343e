#include "model/domain/core/tr.h"
#include "model/sources/redis/bullmq/queues.h"
#include "model/sources/redis/json_members.h"

namespace qs::redis::bullmq {

namespace {

constexpr qint64 mostSchedulesOfAQueue = 1000;

/// Empty once it has had all the runs that it was meant to.
std::optional<Schedule> scheduleFrom(const QByteArray& name, const QByteArray& next, const Fields& stored, Instant now)
{
    const auto due = instantOf(next, 1000);
    const auto end = instantOf(stored["endDate"], 1000);
    const qint64 limit = stored["limit"].toLongLong();
    if (due < now && ((end && *end < now) || (limit > 0 && stored["ic"].toLongLong() >= limit)))
        return {};
    const qint64 every = stored["every"].toLongLong();
    StoredTiming timing{.text = stored["pattern"], .zone = stored["tz"], .next = due};
    if (every >= 1000)
        timing.text = QString("every %1 seconds").arg(every / 1000);
    Schedule schedule = scheduleOf(name, stored.value("name", name), timing, now);
    if (every > 0) {
        schedule.period = std::chrono::milliseconds(std::min<qint64>(every, qint64{1} << 45));
        schedule.timing = Tr::phrase("every %1").arg(Phrase::briefSpan(*schedule.period));
    }
    return schedule;
}

} // namespace

void addSchedules(Client& client, const Queues& queues, Summary& summary)
{
    QList<Command> reads;
    for (const Queue& queue : queues)
        reads << Command{"ZRANGE", queue.base + "repeat", "0", QByteArray::number(mostSchedulesOfAQueue - 1),
                         "WITHSCORES"};
    const Replies listed = client.runAll(std::exchange(reads, {}));
    QList<std::tuple<QString, QByteArray, QByteArray>> found;
    auto list = listed.begin();
    for (const auto& [name, queue] : queues.asKeyValueRange()) {
        if (std::ssize(list->items) == 2 * mostSchedulesOfAQueue)
            summary.gaps << Tr::phrase("Schedules beyond the first %1.").arg(Count{mostSchedulesOfAQueue}.phrase());
        const Fields nextTimes = (list++)->fields();
        for (const auto& [id, next] : nextTimes.asKeyValueRange()) {
            found.emplace_back(name, id, next);
            reads << Command{"HGETALL", queue.base + "repeat:" + id}
                  << Command{"EXISTS", queue.base + "repeat:" + id + ':' + next};
        }
    }
    QHash<QByteArray, int> uses;
    for (const auto& each : std::as_const(found))
        ++uses[std::get<1>(each)];
    const Replies replies = client.runAll(reads);
    auto reply = replies.begin();
    for (const auto& [queue, id, next] : std::as_const(found)) {
        const Fields stored = (reply++)->fields();
        const bool hasJob = (reply++)->number() > 0;
        auto schedule = scheduleFrom(uses[id] > 1 ? idIn(queue, id) : id, next, stored, summary.takenAt);
        if (!schedule)
            continue;
        // Each run makes the next job. Only schedulers, which count their runs, name it in this way.
        if (!hasJob && stored.contains("ic") && abs(summary.takenAt - schedule->nextDue.value_or(summary.takenAt)) > 5s)
            schedule->problem = Tr::phrase(
                "Its next job is gone, and only that job would make the one after. Upsert the scheduler again.");
        summary.schedules << *schedule;
    }
}

void addRetention(Client& client, const Queues& queues, Summary& summary, const ReadContext& context)
{
    QList<Command> reads;
    for (const Queue& queue : queues)
        reads << Command{"ZCARD", queue.base + "completed"}
              << Command{"ZRANGE", queue.base + "completed", "0", "0", "WITHSCORES"}
              << Command{"ZRANGE", queue.base + "completed", "-1", "-1"};
    const Replies sets = client.runAll(std::exchange(reads, {}));
    auto set = sets.begin();
    for (const Queue& queue : queues) {
        reads << Command{"HGET", queue.base + set[2][0].bytes, "opts"} << Command{"GET", queue.base + "id"};
        set += 3;
    }
    const Replies replies = client.runAll(reads);

    Retention retention{
        .keeps = context.settings.retention(),
        .advice = {
            Tr::phrase("Give the workers removeOnComplete and removeOnFail, such as { age: 86400, count: 1000 }.")}};
    QHash<QString, qint64> others;
    for (const TaskLoad& load : std::as_const(summary.jobs.loads))
        others[load.queue] += load.waiting + load.held + load.failed + load.retrying + load.running;
    set = sets.begin();
    auto reply = replies.begin();
    for (auto queue = queues.begin(); queue != queues.end(); ++queue, set += 3, reply += 2) {
        const qint64 count = set[0].number();
        const QByteArray removal = JsonMembers(reply[0].bytes).text("removeOnComplete");
        // A worker's own option is stored nowhere. It shows in that most jobs which were ever added are gone.
        if (count == 0 || (!removal.isEmpty() && removal != "false") ||
            count + others.value(queue.key()) < reply[1].number() / 10 * 9)
            continue;
        retention.rows += count;
        retention.oldest = earlier(retention.oldest, instantOf(set[1][1].bytes, 1000));
    }
    retention.fillsMemory =
        !context.settings.duration(setting::retention) || retention.oldest < context.now - retention.keeps;
    if (retention.rows > 0)
        summary.upkeep.retention = retention;
}

} // namespace qs::redis::bullmq
