#pragma once

#include "model/db/connection.h"

#include <span>

/// SQLite files that QueueScope keeps for itself, marked with an application id and a format version.
namespace qs::db {

/// False while the file is empty. Throws if it is some other database, or of a newer format.
bool isOwnFile(Transaction& transaction, const QString& path, qint32 applicationId, int formatVersion);
void setUpOwnFile(Transaction& transaction, std::span<const char* const> schema, qint32 applicationId,
                  int formatVersion);

} // namespace qs::db
