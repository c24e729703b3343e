#include "model/db/own_file.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

namespace qs::db {

bool isOwnFile(Transaction& transaction, const QString& path, qint32 applicationId, int formatVersion)
{
    if (transaction.run("SELECT 1 FROM sqlite_master").rows.isEmpty())
        return false;
    if (transaction.runTrusted("PRAGMA application_id").scalar().toInteger() != applicationId)
        throw Error(ErrorKind::Storage, Tr::tr("%1 is some other database; move it away").arg(path));
    if (transaction.runTrusted("PRAGMA user_version").scalar().toInteger() > formatVersion)
        throw Error(ErrorKind::Storage, Tr::tr("%1 was written by a newer QueueScope; upgrade this one").arg(path));
    return true;
}

void setUpOwnFile(Transaction& transaction, std::span<const char* const> schema, qint32 applicationId,
                  int formatVersion)
{
    for (const char* statement : schema)
        transaction.runTrusted(statement);
    transaction.runTrusted("PRAGMA application_id = " + QString::number(applicationId));
    transaction.runTrusted("PRAGMA user_version = " + QString::number(formatVersion));
}

} // namespace qs::db
