#pragma once

#include "model/db/address/address.h"

/// The system's keychain, with one password per login, and other secrets by name. Every call blocks.
namespace qs::keychain {

/// The name of the entry for that login.
QString entryOf(const db::Address& address);

/// Throws when there is no keychain, it stays locked, or it has no such entry.
QString read(const QString& entry);
void write(const QString& entry, const QString& secret);
void forget(const QString& entry);

} // namespace qs::keychain
