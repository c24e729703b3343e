#pragma once

#include "model/db/address/address.h"

/// The system's keychain, with one password per login. Every call blocks; make them all from one thread.
namespace qs::keychain {

/// Throws when there is no keychain, it stays locked, or it has no such entry.
QString read(const db::Address& address);
void write(const db::Address& address);
void forget(const db::Address& address);

} // namespace qs::keychain
