#pragma once

#include "tests/support/simulator/installation.h"

namespace qs::bench {

/// Goes through the systems, sorts and faults in turn, so that any number of seeds has its share of each.
/// QUEUESCOPE_SEEDS is "FIRST COUNT".
inline QList<sim::Spec> simulatedFaults(const QString& usualSeeds)
{
    const QStringList seeds = qEnvironmentVariable("QUEUESCOPE_SEEDS", usualSeeds).split(' ');
    const auto among = [](int number, const auto& names) { return number % static_cast<int>(names.size()); };
    const int faults = static_cast<int>(sim::faultNames.size()) - 1;
    QList<sim::Spec> specs;
    for (int seed = seeds.value(0).toInt(); specs.size() < seeds.value(1).toInt(); ++seed)
        specs << sim::Spec{.system = static_cast<sim::System>(among(seed, sim::systemNames)),
                           .sort = static_cast<sim::Sort>(among(seed, sim::sortNames)),
                           .fault = static_cast<sim::FaultSort>(1 + (seed % faults)),
                           .seed = static_cast<std::uint64_t>(seed)};
    return specs;
}

} // namespace qs::bench
