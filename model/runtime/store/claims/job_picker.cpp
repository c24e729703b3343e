#include "model/runtime/store/claims/job_picker.h"

namespace qs::runtime {
namespace {

constexpr qsizetype mostLinesAtOnce = 4096;
constexpr qsizetype fewestSpare = 2;
constexpr qsizetype mostSpare = 16'384;
/// A claim holds a lock for each limited queue, and PostgreSQL has room for only so many.
constexpr qsizetype mostSpareQueues = 16;
constexpr int mostBriefRounds = 4;
constexpr qsizetype blockedJobsPassedWhenBrief = 256;
/// When another transaction has the rows, or a rate may have been reached.
constexpr Duration shortRest = 5ms;

struct Candidate {
    Place place;
    const Line* line = nullptr;
};

/// One look at the first few lines.
struct Look {
    /// Those that may start, in order.
    std::vector<Candidate> jobs;
    /// Jobs that were not read may come after this place.
    std::optional<Place> sureUpTo;
    QMap<QString, QueueControl> controls;

    void doubtAfter(const Place& place) { sureUpTo = std::min(sureUpTo.value_or(place), place); }
};

/// Moves each of these lines on to a job that may start.
void passBlockedJobs(const Reader& reader, KnownLines& known, const QList<Line>& lines, bool brief, Look& look)
{
    const qsizetype depth = brief ? (blockedJobsPassedWhenBrief / lines.size()) + 2 : 1;
    const QList<LineFront> fronts = readFronts(reader, lines, depth, !brief);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QList<LineFront::Job>& jobs = fronts[index].jobs;
        const auto first = std::ranges::find_if(jobs, &LineFront::Job::mayStart);
        if (first == jobs.end() && jobs.size() < depth) {
            known.move(lines[index], {});
            continue;
        }
        Place place = first != jobs.end() ? first->place : jobs.last().place;
        known.move(lines[index], place);
        --place.id;
        look.doubtAfter(place);
    }
}

Look lookAt(const Reader& reader, KnownLines& known, const QList<Line>& lines, qsizetype depth, Instant now, bool brief)
{
    Look look;
    const QList<LineFront> fronts = readFronts(reader, lines, depth);
    QStringList controlled;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (fronts[index].isPausedOrLimited)
            controlled << lines[index].queue;
    }
    if (!controlled.isEmpty())
        look.controls = readQueueControls(reader, now, {}, controlled);
    QList<Line> blocked;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const Line& line = lines[index];
        const qint64 room = look.controls.value(line.queue).room();
        QList<LineFront::Job> jobs = fronts[index].jobs;
        const std::optional<Place> goesOnAfter =
            jobs.size() == depth && !line.oneJob ? std::optional(jobs.last().place) : std::nullopt;
        jobs.removeIf([&](const auto& job) { return !job.mayStart || (line.oneJob && job.place != line.from); });
        if (jobs.isEmpty() && goesOnAfter) {
            if (room > 0)
                blocked << line;
            continue;
        }
        known.move(line, jobs.isEmpty() ? std::nullopt : std::optional(jobs.first().place));
        if (goesOnAfter && jobs.size() < room)
            look.doubtAfter(*goesOnAfter);
        for (qsizetype job = 0; room > 0 && job < jobs.size(); ++job)
            look.jobs.push_back({jobs[job].place, &line});
    }
    if (!blocked.isEmpty())
        passBlockedJobs(reader, known, blocked, brief, look);
    for (const auto& [queue, control] : look.controls.asKeyValueRange())
        known.noteControl(queue, control);
    // The first job of a lock key can also be the first of its line.
    std::ranges::sort(look.jobs, {}, &Candidate::place);
    look.jobs.erase(std::ranges::unique(look.jobs, {}, &Candidate::place).begin(), look.jobs.end());
    return look;
}

struct Choice {
    Pick pick;
    qsizetype linesUsed = 0;
    /// Whether reading more would add nothing that can be claimed now.
    bool final = false;
};

/// Takes jobs in order, as far as their queues have room. Past the slots, it stops at one that must start at once.
Choice choose(const Look& look, qsizetype slotCount, qsizetype wanted, qsizetype spare)
{
    Choice choice{.final = !look.sureUpTo};
    Pick& pick = choice.pick;
    QHash<QString, qint64> taken;
    QSet<const Line*> used;
    QList<qint64> beyondRoom;
    for (const auto& [place, line] : look.jobs) {
        if (look.sureUpTo && place > *look.sureUpTo)
            break;
        const auto control = look.controls.constFind(line->queue);
        const bool limited = control != look.controls.cend();
        const bool mayBeHeld = !limited && line->needs.startsWith(':');
        if (pick.ids.size() >= (mayBeHeld ? wanted : slotCount) + spare ||
            (limited && pick.limits.size() > slotCount + mostSpareQueues)) {
            choice.final = true;
            break;
        }
        if (limited)
            pick.limits.insert(line->queue, control->limits);
        (limited && ++taken[line->queue] > control->room() ? beyondRoom : pick.ids) << place.id;
        used << line;
    }
    choice.final = choice.final || pick.ids.size() >= wanted + spare || !beyondRoom.isEmpty();
    choice.linesUsed = used.size();
    pick.expected = std::min(slotCount, pick.ids.size());
    pick.ids += beyondRoom.mid(0, spare);
    return choice;
}

} // namespace

Pick JobPicker::pick(const Reader& reader, int slotCount, int ahead, bool brief)
{
    const qsizetype wanted = slotCount + ahead;
    if (wanted == 0)
        return {};
    const std::optional<Instant> now = m_lines.catchUp(reader, brief);
    const qsizetype spare = reader.isPostgres() ? m_spare + fewestSpare : 0;
    qsizetype breadth = std::max(m_breadth, slotCount + spare + 2);
    for (int round = 0; now && (!brief || round < mostBriefRounds); ++round, breadth *= 2) {
        breadth = std::min(breadth, mostLinesAtOnce);
        QList<Line> lines = m_lines.order().first(breadth + 1);
        const std::optional<Line> unread = lines.size() > breadth ? std::optional(lines.takeLast()) : std::nullopt;
        const bool sole = round == 0 && lines.size() == 1 && !lines[0].hasLocks && !m_lines.isLimited(lines[0].queue);
        // Together the lines give a few times the jobs that are wanted, and more in each round.
        const qsizetype share = ((wanted + spare) << std::min(round + 1, 10)) / std::max<qsizetype>(lines.size(), 1);
        const qsizetype depth = sole ? 1 : std::clamp<qsizetype>(share, 2, wanted + spare + 1);
        Look look = lines.isEmpty() ? Look() : lookAt(reader, m_lines, lines, depth, *now, brief);
        if (unread)
            look.doubtAfter(unread->from);
        Choice choice = choose(look, slotCount, wanted, spare);
        if (sole && !look.jobs.empty() && look.controls.isEmpty())
            choice = {{.line = m_lines.order().first(1).at(0), .expected = 1}, 1, true};
        Pick& pick = choice.pick;
        if (!choice.final && (pick.isEmpty() || (round < 2 && pick.ids.size() < wanted)))
            continue;
        // The lines that gave jobs are read once more, to find where they go on.
        m_breadth = (2 * choice.linesUsed) + spare + 2;
        m_behind = false;
        if (!pick.line && pick.expected < slotCount && look.sureUpTo)
            pick.askAgainWithin(0s);
        if (const auto easing = m_lines.nextEasing())
            pick.askAgainWithin(*easing - *now);
        return pick;
    }
    m_behind = true;
    return {.againIn = 0s};
}

std::optional<Duration> JobPicker::noteClaims(Pick pick, qsizetype claims)
{
    const bool contended = claims < pick.expected;
    m_spare = contended ? std::min((2 * m_spare) + pick.ids.size(), mostSpare) : m_spare * 7 / 8;
    if (contended)
        return shortRest;
    if (std::ranges::any_of(pick.limits, [](const QueueLimits& each) { return each.rate.has_value(); }))
        pick.askAgainWithin(shortRest);
    return pick.againIn;
}

} // namespace qs::runtime
