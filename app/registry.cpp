#include "app/registry.h"

#include "model/domain/tr.h"
#include "model/snapshot/snapshot.h"
#include "model/snapshot/snapshot_source.h"
#include "model/sources/cadence/cadence.h"
#include "model/sources/cakephp/cakephp_source.h"

#include "model/sources/runtime/runtime_source.h"

#include "model/db/open_files.h"
#include "model/sources/spacetime/spacetime_source.h"
#include "model/sources/temporal/temporal.h"

#include <array>

namespace qs {
namespace {

struct System {
    const char* name;
    const char* tables;
    std::unique_ptr<Source> (*detect)(std::unique_ptr<db::Connection>&, const db::Address&);
};

constexpr std::array systems{
    System{"cakephp-queue", "queued_jobs, queue_processes", cakephp::detect},
    System{"QueueScope runtime", "qs_format", runtime::detect},
};

/// These make their own connections.
constexpr std::array workflowEngines{cadence::detect, temporal::detect};

std::unique_ptr<Source> openWorkflowEngine(const db::Address& address)
{
    for (const auto detect : workflowEngines) {
        if (auto source = detect(address))
            return source;
    }
    return nullptr;
}

} // namespace

std::unique_ptr<Source> openSource(const db::Address& address)
{
    if (address.engine == db::Engine::Sqlite && (isSnapshotFile(address.database) || !address.part.isEmpty()))
        return openSnapshot(address);
    if (address.engine == db::Engine::Spacetime)
        return spacetime::open(address);
    // Merely connecting to such a file locks it, which can hang a workflow engine, so those must be ruled out first.
    const bool cassandra = address.engine == db::Engine::Cassandra;
    const bool enginesFirst =
        cassandra || (address.engine == db::Engine::Sqlite && db::hasRollbackJournal(address.database));
    if (auto source = enginesFirst ? openWorkflowEngine(address) : nullptr)
        return source;
    QStringList lookedFor;
    if (!cassandra) {
        auto connection = db::Connection::open(address, Access::ReadOnly);
        for (const System& system : systems) {
            if (auto source = system.detect(connection, address))
                return source;
            lookedFor << QString("%1 (%2)").arg(system.name, system.tables);
        }
    }
    if (auto source = enginesFirst ? nullptr : openWorkflowEngine(address))
        return source;
    lookedFor << "Cadence, Temporal (executions)";
    throw Error(ErrorKind::UnknownSchema,
                Tr::tr("%1 holds no queue that QueueScope knows; check that it is the right database. Looked for: %2")
                    .arg(address.toString(), lookedFor.join("; ")));
}

} // namespace qs
