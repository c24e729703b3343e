#include "model/db/engines.h"
#include "model/domain/core/tr.h"

namespace qs::db {

namespace {

QString plainWords(ErrorKind kind, const Address& address, const QString& said)
{
    const QString place = address.isFile() ? address.database : address.server();
    switch (kind) {
    case ErrorKind::Unreachable:
        return Tr::tr("Cannot reach %1; check the host and port, and that the server is running (%2)").arg(place, said);
    case ErrorKind::LoginFailed:
        return Tr::tr("%1 refused the login; check the user name and password (%2)").arg(place, said);
    case ErrorKind::NotFound: return Tr::tr("%1 has no such database or table; check the name (%2)").arg(place, said);
    case ErrorKind::NotADatabase:
        return Tr::tr("%1 is not a SQLite database, or is damaged; for a dump, load it into a server first (%2)")
            .arg(place, said);
    case ErrorKind::Tls:
        return Tr::tr("No TLS connection to %1 as asked for; check the TLS mode and certificates (%2)")
            .arg(place, said);
    case ErrorKind::NoPrivilege:
        // No GRANT helps against that.
        if (said.contains("row-level security"))
            return Tr::
                tr("Row security on %1 would hide rows from this login; use the table's owner, or a role with BYPASSRLS (%2)")
                    .arg(place, said);
        return Tr::tr("A privilege is missing on %1; grant it, or use a login that has it (%2)").arg(place, said);
    case ErrorKind::ReadOnly: return Tr::tr("%1 is read-only here and refused the change (%2)").arg(place, said);
    case ErrorKind::Locked:
        return Tr::tr("Another client holds a lock on %1, so QueueScope stopped waiting; try again (%2)")
            .arg(place, said);
    case ErrorKind::Timeout: return Tr::tr("%1 did not answer in time; it may be overloaded or frozen").arg(place);
    case ErrorKind::Cancelled: return Tr::tr("Cancelled");
    case ErrorKind::ConnectionLost: return Tr::tr("The connection to %1 was lost (%2)").arg(place, said);
    case ErrorKind::Storage: return Tr::tr("Cannot write to %1; check the disk (%2)").arg(place, said);
    default: return Tr::tr("%1 reports: %2").arg(place, said);
    }
}

} // namespace

Error explain(ErrorKind kind, const Address& address, const QString& driverText)
{
    // Later lines quote statements and row values.
    return {kind, plainWords(kind, address, driverText.trimmed().section('\n', 0, 0).simplified())};
}

} // namespace qs::db
