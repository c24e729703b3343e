#pragma once

#include "model/domain/incidents/incident.h"
#include "tests/support/simulator/installation.h"

namespace qs::test {

/// What was made of a simulated installation's past, from its rows alone.
struct PastJudgement {
    QList<Incident> incidents;
    double days = 0;
    /// There is one incident.
    bool one = false;
    /// It began within five minutes of the fault, or of the first job that the fault harmed.
    bool dated = false;
    /// Its late and its failed jobs are each within a tenth of the whole toll, or within two jobs.
    bool counted = false;
    /// The truth and the incidents, for people.
    QString told;

    bool isRight() const { return one && dated && counted; }
};

/// Hours after its fault has ended, or at its last moment if it has none.
PastJudgement judgePast(const sim::Installation& installation);

} // namespace qs::test
