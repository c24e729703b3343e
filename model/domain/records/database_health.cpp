#include "model/domain/records/database_health.h"

#include "model/domain/core/tr.h"

namespace qs {

Phrase DatabaseHealth::Table::lastVacuum(Instant now) const
{
    return vacuumed ? Tr::phrase("vacuumed %1 ago").arg(Phrase::span(now - *vacuumed))
                    : Tr::phrase("no vacuum on record");
}

Phrase DatabaseHealth::Session::label() const
{
    return who.isEmpty() ? Tr::phrase("connection %1").arg(id) : Tr::phrase("connection %1 (%2)").arg(id, who);
}

Phrase DatabaseHealth::Memory::usage() const
{
    const auto size = [](qint64 bytes) {
        return Phrase::number(static_cast<double>(bytes) / (1 << 20), bytes < (10 << 20) ? 1 : 0) + " MiB";
    };
    return limit > 0 ? Tr::phrase("%1 of %2").arg(size(used), size(limit)) : size(used);
}

Phrase DatabaseHealth::blockerNames() const
{
    Phrases names;
    for (const Session& session : heartbeatBlockers)
        names << session.label();
    return listSome(names);
}

QStringList DatabaseHealth::describe(Instant now) const
{
    Phrases facts;
    if (oldestTransaction && oldestTransaction->began)
        facts << Tr::phrase("oldest open transaction %1")
                     .arg(Phrase::span(takenAt.value_or(now) - *oldestTransaction->began));
    for (const Table& table : tables)
        facts << Tr::phrase("%1: %Ln dead {row|rows}, %2", nullptr, table.deadRows)
                     .arg(table.name, table.lastVacuum(now));
    if (memory)
        facts << Tr::phrase("memory %1").arg(memory->usage());
    if (replicaLag)
        facts << Tr::phrase("replica lag %1").arg(Phrase::span(*replicaLag));
    if (!hidden.isEmpty())
        facts << Tr::phrase("not visible to this login: %1").arg(Phrase::join(hidden, ", "));
    return textsOf(facts);
}

} // namespace qs
