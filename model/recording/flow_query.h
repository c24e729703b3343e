#pragma once

#include "model/domain/flow/flow.h"
#include "model/domain/records/observation.h"

namespace qs {

/// The zone in which a source's times were read, for one that stores them without.
struct FlowZone {
    Zone zone;
    /// The operator set it. Otherwise it is an offset that was measured, and moves with summer time.
    bool set = false;
    /// When it held.
    Instant at;

    /// Empty where no zone is needed, or none is known.
    static std::optional<FlowZone> of(const Observation& observation);
    /// Whether the times that were read in that one are wrong by this one.
    bool corrects(const FlowZone& earlier) const;
};

/// Which part of a stored flow is wanted.
struct FlowQuery {
    /// The steps that touch it are read whole.
    TimeRange range;
    flow::Scope scope;
    /// Otherwise the tasks of a queue, or of the whole source, may come summed under one key, which is much quicker.
    bool byTask = false;
    /// Shorter steps than these are joined as they are read.
    flow::Beginnings finest{};
    /// The oldest are left out beyond about so many bytes, as they are stored.
    qint64 mostBytes = std::numeric_limits<qint64>::max();
    /// A flow that was stored under a zone which this one corrects counts as unknown.
    std::optional<FlowZone> zone;

    /// Its range, widened to that flow's steps.
    TimeRange wholeStepsOf(const flow::Flow& flow) const
    {
        return {flow.stepAt(range.from).from, flow.stepAt(range.to - 1us).to};
    }
    flow::Flow partOf(const flow::Flow& flow) const { return flow.within(wholeStepsOf(flow), scope); }
};

} // namespace qs
