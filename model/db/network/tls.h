#pragma once

#include "model/db/address/address.h"

namespace qs::db {

/// The TLS mode in force. Unless TLS is switched off, an authority that the address names is always checked, and a
/// client certificate never goes with an unencrypted connection.
QString tlsMode(const Address& address);

bool demandsTls(const QString& mode);
bool checksCertificate(const QString& mode);
/// Whether what is sent to it could be read on the way: it is on another machine, with neither TLS nor SSH.
bool travelsInTheClear(const Address& address);

/// The PEM file of the authorities to trust: `sslrootcert`, or the system's if that is missing or "system".
QString authorityFile(const Address& address);

} // namespace qs::db
