#include "app/registry.h"

#include "model/domain/tr.h"
#include "model/snapshot/snapshot.h"
#include "model/snapshot/snapshot_source.h"
#include "model/sources/cakephp/cakephp_source.h"

#include "model/sources/runtime/runtime_source.h"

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

} // namespace

std::unique_ptr<Source> openSource(const db::Address& address)
{
    if (address.engine == db::Engine::Sqlite && (isSnapshotFile(address.database) || !address.part.isEmpty()))
        return openSnapshot(address);
    auto connection = db::Connection::open(address, Access::ReadOnly);
    QStringList lookedFor;
    for (const System& system : systems) {
        if (auto source = system.detect(connection, address))
            return source;
        lookedFor << QString("%1 (%2)").arg(system.name, system.tables);
    }
    throw Error(ErrorKind::UnknownSchema,
                Tr::tr("%1 holds no queue that QueueScope knows; check that it is the right database. Looked for: %2")
                    .arg(address.toString(), lookedFor.join("; ")));
}

} // namespace qs
