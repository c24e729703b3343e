#pragma once

#include "model/monitor/flow_reader.h"
#include "model/recording/flow_store.h"

namespace qs {

/// Stands between a poller and the stored flow of its source. Blocks; one thread.
class FlowKeeper {
public:
    struct Recalled {
        FlowReader::Reach reach;
        flow::Flow flow;
        flow::Coverage covered;
    };

    /// With `ReadOnly` it saves nothing.
    FlowKeeper(QString path, QString source, db::Access access);

    /// What to begin with: at first, and again whenever the zone that times are read in changes. Otherwise empty.
    std::optional<Recalled> recallIfDue(const Observation& observation);
    /// Throws if they cannot be saved, and tries again with the next call.
    void save(const QList<flow::Flow>& parts);

private:
    FlowStore& store();

    QString m_path;
    QString m_source;
    db::Access m_access;
    std::unique_ptr<FlowStore> m_store;
    bool m_recalled = false;
    bool m_saves = false;
    std::optional<FlowZone> m_zone;
    Instant m_now;
    QList<flow::Flow> m_unsaved;
};

} // namespace qs
