#pragma once

#include "model/alerts/source_glance.h"
#include "model/domain/incidents/incident.h"

namespace qs {

/// What a monitor held at one moment, for the thread that raises alerts.
struct SourceReading {
    SourceConfig config;
    SourceGlance glance;
    /// They may lag behind the findings, or be missing altogether.
    QList<Incident> incidents;
    Instant now;
    /// By the steady clock: when it was last polled, or seen to hang.
    Duration polledAt{};
    /// These two are for its snapshot.
    std::shared_ptr<const RecordingReader> recording;
    SourceOpener opener;
};

} // namespace qs
