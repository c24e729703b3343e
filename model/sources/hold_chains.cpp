#include "model/sources/hold_chains.h"
#include <QSet>
#include <map>
#include <ranges>

namespace qs {

namespace {

/// By the id of each due job that waits for another job.
using Waits = QHash<QString, Hold>;

QHash<QString, ChainEnd> chainEnds(const Waits& waits)
{
    QHash<QString, ChainEnd> ends;
    for (const Hold& start : waits) {
        QStringList path;
        QHash<QString, qsizetype> placeInPath;
        QString id = start.holder;
        for (; waits.contains(id) && !ends.contains(id) && !placeInPath.contains(id); id = waits[id].holder) {
            placeInPath.insert(id, path.size());
            path << id;
        }
        if (path.isEmpty())
            continue;
        ChainEnd end = ends.value(id, {waits[path.last()]});
        if (placeInPath.contains(id)) {
            const QStringList circle = path.sliced(placeInPath[id]);
            // Counted back from its first member, so that it is the same circle from wherever it is entered.
            const qsizetype first = std::ranges::min_element(circle) - circle.begin();
            const auto member = [&](qsizetype back) { return circle[(first - back + circle.size()) % circle.size()]; };
            for (qsizetype back = 1; back <= circle.size(); ++back)
                ends.insert(member(back), {waits[member(1)], back, circle.size()});
            path.resize(placeInPath[id]);
            end = ends[id];
        }
        for (const QString& each : std::views::reverse(path)) {
            ++end.jobs;
            ends.insert(each, end);
        }
    }
    return ends;
}

} // namespace

Holds followHolds(const QList<HeldJobs>& groups, const std::function<QList<Job>(const QStringList& ids)>& read)
{
    Holds holds;
    Waits waits;
    QStringList wanted;
    for (const HeldJobs& each : groups) {
        if (each.hold.holder.isEmpty())
            continue;
        waits.insert(each.example, each.hold);
        wanted << each.hold.holder;
    }
    // A holder that is some group's example is known to wait, and need not be read.
    QSet<QString> asked;
    const auto readHolders = [&](QStringList ids) {
        ids.removeDuplicates();
        ids = ids.mid(0, Holds::mostHolders - asked.size());
        asked.unite({ids.begin(), ids.end()});
        for (const Job& job : ids.isEmpty() ? QList<Job>() : read(ids)) {
            holds.holders.insert(job.id, job);
            if (job.state != JobState::Pending || !job.hold || job.hold->holder.isEmpty())
                continue;
            waits.insert(job.id, *job.hold);
            wanted << job.hold->holder;
        }
    };
    while (!wanted.isEmpty()) {
        wanted.removeIf([&](const QString& id) { return waits.contains(id) || asked.contains(id); });
        readHolders(std::exchange(wanted, {}));
    }
    holds.chains = chainEnds(waits);
    QStringList inCircles;
    for (const ChainEnd& end : std::as_const(holds.chains)) {
        if (end.circle > 0 && !asked.contains(end.last.holder))
            inCircles << end.last.holder;
    }
    readHolders(inCircles);

    std::map<std::tuple<HoldKind, QString, QString, QString, QString>, qsizetype> places;
    for (const HeldJobs& each : groups) {
        const QString holder = holds.chains.value(each.hold.holder, {each.hold}).last.holder;
        if (!holder.isEmpty() && !asked.contains(holder)) {
            holds.unexplained += each.count;
            continue;
        }
        const auto [place, isNew] = places.emplace(
            std::tuple(each.hold.kind, each.hold.key, holder, each.queue, each.task), holds.groups.size());
        if (isNew)
            holds.groups << each;
        else
            holds.groups[place->second].count += each.count;
    }
    return holds;
}

} // namespace qs
