#include "model/domain/flow/departures.h"
#include <cmath>
#include <numeric>
#include <span>

namespace qs::flow {

namespace {

/// Chance gives this much evidence about once in a million tries, and many tasks are judged many times a day.
constexpr double evidenceOfRise = 12;
/// Less is asked of its end, so that the operator learns of that at once.
constexpr double evidenceOfEnd = 5;
/// Rises that have ended are set aside, up to so many, since a large one would hide a small one that goes on.
constexpr int mostSetAside = 4;
/// An earlier stretch with this much of the present excess was the like of it.
constexpr double likeExcess = 0.5;

Tally joined(const Tally& earlier, const Tally& later)
{
    return {{earlier.all > 0 ? earlier.when.from : later.when.from, later.when.to},
            earlier.bad + later.bad,
            earlier.all + later.all};
}

Tally sumOfAll(std::span<const Tally> tallies)
{
    return std::accumulate(tallies.begin(), tallies.end(), Tally(), joined);
}

struct Split {
    size_t place = 0;
    double evidence = 0;
};

/// Where the share most clearly goes up, or else down.
Split clearestChange(std::span<const Tally> tallies, double fewestBefore, bool up)
{
    const Tally all = sumOfAll(tallies);
    Tally before;
    Split best;
    for (size_t place = 1; place < tallies.size(); ++place) {
        before = joined(before, tallies[place - 1]);
        const Tally after{{}, all.bad - before.bad, all.all - before.all};
        if (before.all < fewestBefore || (after.share() > before.share()) != up)
            continue;
        if (const double evidence = evidenceOfChange(before, after); evidence > best.evidence)
            best = {place, evidence};
    }
    return best;
}

/// The like happened at this time of day before, or three times in all.
bool isRoutine(const QList<Tally>& tallies, const Rise& rise)
{
    const auto excessOf = [&](const Tally& each) { return each.bad - (rise.before.share() * each.all); };
    int occasions = 0;
    qsizetype first = 0;
    Tally window;
    Instant countedUntil;
    for (qsizetype last = 0; last < tallies.size() && tallies[last].when.to <= rise.during.when.from; ++last) {
        window = joined(window, tallies[last]);
        for (; window.all - tallies[first].all >= 2 * rise.during.all; ++first)
            window = {{tallies[first + 1].when.from, window.when.to},
                      window.bad - tallies[first].bad,
                      window.all - tallies[first].all};
        if (excessOf(window) < likeExcess * excessOf(rise.during) || tallies[last].bad == 0)
            continue;
        const Duration ago = rise.during.when.to - window.when.to;
        if (ago > 12h && abs(ago - std::chrono::round<std::chrono::days>(ago)) < 90min)
            return true;
        occasions += window.when.from > countedUntil ? 1 : 0;
        countedUntil = window.when.to;
    }
    return occasions >= 3;
}

/// Enough to be compared with others. Whoever asks decides whether it is enough to be told.
constexpr double evidenceOfStretch = 7;
constexpr int mostStretches = 60;

struct Part {
    size_t first = 0;
    size_t count = 0;
    double evidence = 0;
};

/// The part that is likeliest to have had `share` in place of `usual`.
Part likeliestPart(std::span<const Tally> tallies, double usual, double share)
{
    const double ofBad = std::log(share / usual);
    const double ofGood = std::log1p(-share) - std::log1p(-usual);
    Part best;
    Part latest;
    for (size_t place = 0; place < tallies.size(); ++place) {
        latest = latest.evidence > 0 ? latest : Part{place};
        latest.evidence += (tallies[place].bad * ofBad) + ((tallies[place].all - tallies[place].bad) * ofGood);
        ++latest.count;
        best = latest.evidence > best.evidence ? latest : best;
    }
    return best;
}

Tally without(const Tally& all, const Tally& part)
{
    return {all.when, all.bad - part.bad, all.all - part.all};
}

/// Never quite none or all, of which no logarithm can be taken.
double likelyShare(const Tally& tally)
{
    return (tally.bad + 0.5) / (tally.all + 1);
}

Part worstPart(std::span<const Tally> tallies, Duration pause)
{
    const Tally all = sumOfAll(tallies);
    const auto sumOf = [&](const Part& part) { return sumOfAll(tallies.subspan(part.first, part.count)); };
    // At first it is taken step by step, since a fault can have most of the jobs and little of the time.
    double usual = 0;
    for (const Tally& each : tallies)
        usual += each.share() / static_cast<double>(tallies.size());
    usual = std::clamp(usual, likelyShare({{}, 0, all.all}), likelyShare(all));
    Part worst;
    for (int round = 0; round < 2; ++round, usual = likelyShare(without(all, sumOf(worst)))) {
        worst = {};
        for (int halvings = 0; std::ldexp(0.96, -halvings) > usual * 1.2; ++halvings) {
            const Part found = likeliestPart(tallies, usual, std::ldexp(0.96, -halvings));
            worst = found.evidence > worst.evidence ? found : worst;
        }
    }
    // It may be two, with good times between them.
    while (worst.count > 0) {
        const Tally sum = sumOf(worst);
        Part good =
            likeliestPart(tallies.subspan(worst.first, worst.count), likelyShare(sum), likelyShare(without(all, sum)));
        good.first += worst.first;
        if (good.evidence < evidenceOfRise || good.count == worst.count || sumOf(good).when.length() < pause)
            break;
        const Part before{worst.first, good.first - worst.first};
        const Part after{good.first + good.count, worst.count - before.count - good.count};
        worst = sumOf(before).bad > sumOf(after).bad ? before : after;
    }
    const Tally sum = sumOf(worst);
    worst.evidence = sum.share() > all.share() ? evidenceOfChange(without(all, sum), sum) : 0;
    return worst;
}

} // namespace

bool failuresMatter(double usual, double share)
{
    return share >= std::max(0.05, std::min(3 * usual, usual + 0.2) + 0.03);
}

Stretches findBadStretches(const QList<Tally>& tallies, Duration pause)
{
    std::vector<Tally> rest(tallies.begin(), tallies.end());
    QList<Tally> found;
    while (found.size() < mostStretches) {
        const Part worst = worstPart(rest, pause);
        if (worst.evidence < evidenceOfStretch)
            break;
        const auto first = rest.begin() + static_cast<std::ptrdiff_t>(worst.first);
        found << sumOfAll({first, worst.count});
        rest.erase(first, first + static_cast<std::ptrdiff_t>(worst.count));
    }
    std::ranges::sort(found, {}, [](const Tally& each) { return each.when.from; });
    Stretches stretches{.rest = sumOfAll(rest)};
    for (const Tally& each : std::as_const(found)) {
        if (stretches.bad.isEmpty() || each.when.from >= stretches.bad.last().when.to + pause) {
            stretches.bad << each;
            continue;
        }
        Tally& last = stretches.bad.last();
        last = {{last.when.from, std::max(last.when.to, each.when.to)}, last.bad + each.bad, last.all + each.all};
    }
    return stretches;
}

double evidenceOfChange(const Tally& one, const Tally& other)
{
    const auto likelihood = [](const Tally& each) {
        const double good = each.all - each.bad;
        return (each.bad > 0 ? each.bad * std::log(each.share()) : 0) +
               (good > 0 ? good * std::log1p(-each.share()) : 0);
    };
    return likelihood(one) + likelihood(other) - likelihood(joined(one, other));
}

std::optional<Rise> findRise(const QList<Tally>& tallies, double fewestBefore, const Matters& matters)
{
    QList<Tally> rest = tallies;
    for (int round = 0; round <= mostSetAside; ++round) {
        const std::span<const Tally> all(rest.constData(), rest.size());
        const Split start = clearestChange(all, fewestBefore, true);
        if (start.evidence < evidenceOfRise)
            return {};
        const std::span<const Tally> since = all.subspan(start.place);
        Rise rise{sumOfAll(all.first(start.place)), sumOfAll(since)};
        const Split end = clearestChange(since, 0, false);
        if (end.evidence >= evidenceOfEnd &&
            !matters(rise.before.share(), sumOfAll(since.subspan(end.place)).share())) {
            rest.remove(static_cast<qsizetype>(start.place), static_cast<qsizetype>(end.place));
            continue;
        }
        if (!matters(rise.before.share(), rise.during.share()) || isRoutine(tallies, rise))
            return {};
        return rise;
    }
    return {};
}

} // namespace qs::flow
