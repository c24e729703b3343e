#pragma once

#include "model/db/address/address.h"

/// The system's keychain, with one password per login, and other secrets by name. Every call blocks.
namespace qs::keychain {

/// Throws when there is no keychain, it stays locked, or it has no such entry.
QString read(const db::Address& address);
void write(const db::Address& address);
void forget(const db::Address& address);

QString read(const QString& entry);
void write(const QString& entry, const QString& secret);
void forget(const QString& entry);

} // namespace qs::keychain
