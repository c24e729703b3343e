#pragma once

#include "model/domain/core/instant.h"
#include <QList>
#include <functional>

namespace qs::flow {

/// In some time there were `all` chances, such as attempts, and `bad` of them went badly.
struct Tally {
    TimeRange when;
    double bad = 0;
    double all = 0;

    double share() const { return all > 0 ? bad / all : 0; }
};

/// Since `during.when.from`, and until now, a larger share has gone badly than before.
struct Rise {
    Tally before;
    Tally during;
};

/// Whether a share is so far above the usual one that it matters.
using Matters = std::function<bool(double usual, double share)>;

/// The rise that best explains the tallies, which are in order. Empty if chance can explain it, if it does not matter,
/// if it is over, or if the like happens as a matter of routine. `fewestBefore` chances must come before it.
std::optional<Rise> findRise(const QList<Tally>& tallies, double fewestBefore, const Matters& matters);

/// One in twenty is the least that an operator would get up for. And it is three times the usual, or 20 points more.
bool failuresMatter(double usual, double share);

struct Stretches {
    /// Oldest first.
    QList<Tally> bad;
    Tally rest;
};

/// All the times, past or present, in which a clearly larger share went badly than in the rest. Two that are less than
/// `pause` apart are one.
Stretches findBadStretches(const QList<Tally>& tallies, Duration pause);

/// The logarithm of how much likelier the two are with a share each than with one for both.
double evidenceOfChange(const Tally& one, const Tally& other);

} // namespace qs::flow
