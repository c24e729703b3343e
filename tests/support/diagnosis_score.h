#pragma once

#include "model/sources/source_config.h"
#include "tests/support/simulator/installation.h"

namespace qs::test {

/// What the diagnosis made of a simulated installation at one moment.
struct Judgement {
    Instant at;
    /// It has a warning or a critical finding.
    bool alarm = false;
    /// The first of those names the fault's culprit.
    bool named = false;
    /// It is the only one, and began within five minutes of the fault, or of the first job that the fault harmed.
    bool datedAsOne = false;
    /// Its warnings and critical findings, for people.
    QString told;
};

/// With the settings that its operator would give.
SourceConfig configFor(const sim::Installation& installation, const db::Address& address);

/// From its rows alone: at most so many of its moments, spread evenly from the first.
QList<Judgement> judge(const sim::Installation& installation, qsizetype mostMoments);

/// The same while it is watched, from so long before its fault. A healthy one is judged each quarter of an hour.
QList<Judgement> judgeWhileWatching(const sim::Installation& installation, Duration watchedBefore);

} // namespace qs::test
