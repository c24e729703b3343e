#pragma once

#include "model/db/address.h"

namespace qs::db {

/// The TLS mode in force. Unless TLS is switched off, an authority that the address names is always checked, and a
/// client certificate never goes with an unencrypted connection.
QString tlsMode(const Address& address);

bool demandsTls(const QString& mode);
bool checksCertificate(const QString& mode);

/// The PEM file of the authorities to trust: `sslrootcert`, or the system's if that is missing or "system".
QString authorityFile(const Address& address);

} // namespace qs::db
