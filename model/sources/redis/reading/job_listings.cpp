#include "model/sources/arguments/job_match.h"
#include "model/sources/cursor.h"
#include "model/sources/redis/reading/job_reader.h"

#include <QStringBuilder>
#include <QUrl>

#include <deque>

namespace qs::redis {

namespace {

/// No one read of this many holds Redis for more than about a millisecond.
constexpr qint64 largestRead = 500;
/// A listing that has found too little among so many returns, and can be continued.
constexpr qint64 mostExamined = 20'000;

/// One set in a walk: the jobs that have been read and not yet visited, and the position after the last that was.
struct Strand {
    SetCursor cursor;
    Position visited;
    std::deque<std::pair<StoredJob, Position>> ahead;
};

/// Gives each strand that has not ended a job to compare.
void readAhead(std::vector<Strand>& strands, Client& client, qint64 count,
               const std::function<QList<StoredJob>(const QList<Entry>&)>& load)
{
    for (;;) {
        QList<Strand*> empty;
        QList<Command> reads;
        for (Strand& each : strands) {
            if (each.ahead.empty() && !each.cursor.hasEnded()) {
                empty << &each;
                reads << each.cursor.nextRead(count);
            }
        }
        if (empty.isEmpty())
            return;
        const Replies replies = client.runAll(reads);
        QList<Entry> entries;
        QList<Position> positions;
        QList<Strand*> owners;
        for (qsizetype place = 0; place < empty.size(); ++place) {
            empty[place]->cursor.take(replies[static_cast<size_t>(place)], entries, positions);
            owners.resize(entries.size(), empty[place]);
        }
        QList<StoredJob> jobs = load(entries);
        for (qsizetype place = 0; place < jobs.size(); ++place)
            owners[place]->ahead.emplace_back(std::move(jobs[place]), std::move(positions[place]));
    }
}

/// The scores within which a set may hold a job that the query asks for. Empty if it can hold none.
std::optional<SetCursor::Scores> scoresFor(const JobSet& set, const JobQuery& query, Instant now)
{
    using enum JobState;
    const bool onlyHeld = query.holdKey || query.held == true;
    const JobState state = query.state.value_or(onlyHeld ? Pending : set.state);
    if ((query.queue && !set.queue.isEmpty() && set.queue != query.queue) || (query.finishedBefore && !set.hasEnded()))
        return {};
    if (set.isTimed() && state == Pending)
        return SetCursor::Scores{.highest = set.scoreAt(now)};
    if (state != set.state && (!set.alsoRetrying || state != Retrying))
        return {};
    SetCursor::Scores scores;
    if (set.isTimed() && query.state)
        scores.lowest = '(' + set.scoreAt(now);
    if (set.scoredByExpiry)
        scores.lowest = set.scoreAt(now);
    if (!set.hasEnded() || set.scoredByExpiry)
        return scores;
    // A score can be a moment later than the end that its job stores.
    if (query.since)
        scores.lowest = set.scoreAt(*query.since - 1s);
    if (const auto before = earlier(query.before, query.finishedBefore))
        scores.highest = set.scoreAt(*before + 1s);
    return scores;
}

bool hasText(const StoredJob& job, const QString& text)
{
    const QByteArrayList texts{job.task, job.queue.toUtf8(), job.schedule, job.worker, job.error, job.payload};
    return QString(text).remove('#').toUtf8() == job.id || std::ranges::any_of(texts, [&](const QByteArray& each) {
               return QString::fromUtf8(each).contains(text, Qt::CaseInsensitive);
           });
}

bool fits(const StoredJob& job, const JobQuery& query)
{
    const JobState state = query.state == JobState::Stuck ? JobState::Running : query.state.value_or(job.state);
    return job.state == state && (query.task.isEmpty() || QString::fromUtf8(job.task) == query.task) &&
           job.queue == query.queue.value_or(job.queue) &&
           (query.worker.isEmpty() || QString::fromUtf8(job.worker) == query.worker) &&
           (!query.holdKey || (job.hold && job.hold->key == query.holdKey)) &&
           (!query.held || job.hold.has_value() == query.held) && job.latest() >= query.since &&
           (!query.before || job.latest() < query.before) &&
           (!query.finishedBefore || (job.hasEnded() && job.ended && job.ended < query.finishedBefore)) &&
           (query.search.isEmpty() || hasText(job, query.search));
}

FailedJob failedJobOf(StoredJob job)
{
    return {std::move(job.id), std::move(job.task), job.queue.toUtf8(), job.latest(), std::move(job.error)};
}

FailedJob shortened(FailedJob job)
{
    constexpr qsizetype errorEnds = 8000;
    if (job.error.size() > 2 * errorEnds)
        job.error = job.error.left(errorEnds) + '\n' + job.error.right(errorEnds);
    return job;
}

} // namespace

QString JobReader::walk(const Layout& layout, const Walk& route, const QString& cursor, Instant now, const Visit& visit)
{
    QHash<QByteArray, Position> from;
    for (const QByteArray& part : cursor.toLatin1().split(',')) {
        if (const qsizetype mark = part.indexOf('='); mark > 0)
            from.insert(QByteArray::fromPercentEncoding(part.left(mark)), Position::fromText(part.mid(mark + 1)));
    }
    std::vector<Strand> strands;
    for (const auto& [set, scores] : route.sets)
        strands.push_back({{*set, scores, from.value(set->key), route.byDue}, from.value(set->key)});

    const auto comesBefore = [&](const Strand* one, const Strand* other) {
        const StoredJob& first = one->ahead.front().first;
        const StoredJob& second = other->ahead.front().first;
        return route.byDue ? first.due < second.due : first.latest() > second.latest();
    };
    qint64 count = std::clamp<qint64>(route.wanted * 4 / std::max<qint64>(1, std::ssize(strands)) + 2, 5,
                                      std::min(largestRead, route.wanted + 5));
    QList<Strand*> open;
    bool going = true;
    for (qint64 examined = 0; going && examined < mostExamined; ++examined) {
        if (open.isEmpty()) {
            readAhead(strands, m_client, count, [&](const QList<Entry>& entries) {
                QList<StoredJob> jobs = loadJobs(m_system, layout, entries, route.detail, now);
                remember(jobs);
                return jobs;
            });
            count = std::min(largestRead, 2 * count);
            for (Strand& each : strands) {
                if (!each.ahead.empty())
                    open << &each;
            }
        }
        if (open.isEmpty())
            return {};
        Strand& next = **std::ranges::min_element(open, comesBefore);
        going = next.ahead.front().first.id.isEmpty() || visit(next.ahead.front().first);
        if (!going)
            break;
        next.visited = std::move(next.ahead.front().second);
        next.ahead.pop_front();
        if (next.ahead.empty())
            open.clear();
    }
    QByteArrayList parts{"more"};
    for (const Strand& each : strands) {
        const bool ended = each.ahead.empty() && each.cursor.hasEnded();
        if (ended || !each.visited.mark.isEmpty())
            parts << each.cursor.set().key.toPercentEncoding() + '=' +
                         (ended ? Position{.ended = true} : each.visited).toText();
    }
    return QString::fromLatin1(parts.join(','));
}

std::optional<Job> JobReader::admitted(const StoredJob& stored, const JobQuery& query, const ReadContext& context) const
{
    if (!fits(stored, query))
        return {};
    Job job = toJob(stored, context);
    if ((query.readsPayloads() || query.withArguments) &&
        !admit(job, {stored.payload, QString::fromUtf8(stored.error), stored.argumentsAt}, query, m_secrets))
        return {};
    return job;
}

Page<Job> JobReader::jobs(const JobQuery& query, const ReadContext& context)
{
    const Detail detail = query.readsPayloads() || query.withArguments ? Detail::Whole : Detail::Error;
    Page<Job> page;
    const auto add = [&](const StoredJob& stored) {
        auto job = admitted(stored, query, context);
        const bool room = !job || page.items.size() < query.page.limit;
        if (job && room)
            page.items << std::move(*job);
        return room;
    };
    // Named and running jobs are read whole. Among them, a cursor is the id that comes next.
    const auto addInOrder = [&](QList<StoredJob> jobs) {
        std::ranges::sort(jobs, std::greater(), [](const StoredJob& job) {
            return std::pair(job.id.size(), std::string_view(job.id.constData()));
        });
        const QByteArray next = QByteArray::fromHex(query.page.after.toLatin1());
        for (const StoredJob& job : std::as_const(jobs)) {
            if ((next.isEmpty() || std::pair(job.id.size(), job.id) <= std::pair(next.size(), next)) && !add(job)) {
                page.next = QString::fromLatin1(job.id.toHex());
                return;
            }
        }
    };
    if (!query.ids.isEmpty()) {
        addInOrder(find(query.ids, detail, context));
        return page;
    }
    const Layout layout = m_system.readLayout();
    const bool claimed = query.state == JobState::Running || query.state == JobState::Stuck;
    const bool inSets = query.page.after.startsWith("more");
    if ((claimed || !query.state) && !inSets)
        addInOrder(m_system.readRunning(layout, detail, context).jobs);
    if (claimed || !page.next.isEmpty())
        return page;

    Walk route{.detail = detail, .wanted = query.page.limit};
    for (const JobSet& set : layout.sets) {
        if (const auto scores = scoresFor(set, query, context.now))
            route.sets.emplace_back(&set, *scores);
    }
    page.next = walk(layout, route, inSets ? query.page.after : QString(), context.now, add);
    return page;
}

Page<Timer> JobReader::timers(const TimerQuery& query, const ReadContext& context)
{
    // A job that falls due stops being a timer, so none is ever overdue or orphaned.
    if (query.state.value_or(TimerState::Pending) != TimerState::Pending)
        return {};
    const Layout layout = m_system.readLayout();
    Walk route{.detail = Detail::Brief, .wanted = query.page.limit, .byDue = true};
    for (const JobSet& set : layout.sets) {
        if (const auto scores = scoresFor(set, {.state = JobState::Scheduled}, context.now))
            route.sets.emplace_back(&set, *scores);
    }
    Page<Timer> page;
    page.next = walk(layout, route, query.page.after, context.now, [&](const StoredJob& stored) {
        if (stored.state != JobState::Scheduled)
            return true;
        if (page.items.size() == query.page.limit)
            return false;
        const Job job = toJob(stored, context);
        page.items << Timer{job.id, job.task, job.queue, job.due, TimerState::Pending, job.reason};
        return true;
    });
    return page;
}

QList<FailedJob> JobReader::loadFailed(const Layout& layout, std::span<const Entry> entries,
                                       const FailedJobQuery& query, Instant now)
{
    // Those who go on to list what they found ask for fewer than a grouping does.
    const bool remembered = !m_hasKeys && query.page.limit <= 5000;
    if (query.state == JobState::Failed && !remembered) {
        if (auto jobs = m_system.loadFailed(entries))
            return std::move(*jobs);
    }
    QList<StoredJob> stored = loadJobs(m_system, layout, entries, Detail::Error, now);
    if (remembered)
        remember(stored);
    QList<FailedJob> jobs;
    jobs.reserve(stored.size());
    for (StoredJob& job : stored)
        jobs << (job.state == query.state ? failedJobOf(std::move(job)) : FailedJob());
    return jobs;
}

/// This goes through one set after another. A job's order has its set's key, the position after it, and its number.
Page<FailedJob> JobReader::failedJobs(const FailedJobQuery& query, const ReadContext& context)
{
    Page<FailedJob> page;
    if (!query.ids.isEmpty()) {
        for (StoredJob& job : find(query.ids, Detail::Error, context))
            page.items << shortened(failedJobOf(std::move(job)));
        return page;
    }
    const QByteArrayList after = valueInCursor(query.page.after.section('|', 1)).bytes.split(' ');
    const QByteArray firstKey = after.mid(2).join(' ');
    const Layout layout = m_system.readLayout();
    QList<std::pair<const JobSet*, SetCursor::Scores>> sets;
    for (const JobSet& set : layout.sets) {
        if (const auto scores = scoresFor(set, {.state = query.state}, context.now); scores && set.key >= firstKey)
            sets.emplace_back(&set, *scores);
    }
    std::ranges::sort(sets, {}, [](const auto& each) { return each.first->key; });
    for (const auto& [set, scores] : std::as_const(sets)) {
        const bool resumed = set->key == firstKey;
        SetCursor cursor(*set, scores, resumed ? Position::fromText(after.value(0)) : Position(), set->isTimed());
        qint64 number = resumed ? after.value(1).toLongLong() : 0;
        while (!cursor.hasEnded() && (!set->alsoRetrying || number < mostSearchedForRetries)) {
            QList<Entry> entries;
            QList<Position> positions;
            cursor.take(m_client.run(cursor.nextRead(largestRead)), entries, positions);
            QList<FailedJob> jobs = loadFailed(layout, entries, query, context.now);
            for (qsizetype place = 0; place < jobs.size(); ++place) {
                ++number;
                if (jobs[place].id.isEmpty())
                    continue;
                page.items.emplace_back(shortened(std::move(jobs[place]))).order = {
                    Value::Kind::Bytes, positions[place].toText() % ' ' % QByteArray::number(number) % ' ' % set->key};
                if (page.items.size() >= query.page.limit) {
                    page.next = cursorAfter(page.items.last());
                    return page;
                }
            }
        }
    }
    return page;
}

} // namespace qs::redis
