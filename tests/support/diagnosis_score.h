#pragma once

#include "tests/support/simulator/installation.h"

namespace qs::test {

/// What the diagnosis made of a simulated installation at one moment, from its rows alone.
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

/// At most so many of its moments, spread evenly from the first.
QList<Judgement> judge(const sim::Installation& installation, qsizetype mostMoments);

} // namespace qs::test
