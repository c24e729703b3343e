#pragma once

#include "model/db/connection.h"
#include "model/recording/flow_query.h"

namespace qs {

/// One source's part of the file that holds every source's flow, with steps as long as `flow::Grain` has by default.
/// Several processes can share it; each thread needs its own object.
class FlowStore {
public:
    /// For writing it creates the file. For reading, a missing file holds nothing.
    FlowStore(const QString& path, QString source, db::Access access);

    flow::Flow read(const FlowQuery& query);
    /// All the time that it knows, however old.
    flow::Coverage known(const std::optional<FlowZone>& zone);

    /// Adds the steps of which it knows nothing yet, or no successes. A part that was read in another zone is left out.
    void add(const flow::Flow& part, const std::optional<FlowZone>& zone, Instant now);
    /// Drops everything, if it was read in a zone that this one corrects.
    void dropIfCorrectedBy(const FlowZone& zone);

private:
    QString m_path;
    QString m_source;
    /// Null if there is nothing to read.
    std::unique_ptr<db::Connection> m_connection;
};

} // namespace qs
