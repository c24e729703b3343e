#pragma once

#include "model/db/address/address.h"
#include "model/domain/core/error.h"

namespace qs::db {

/// An address in its parts, with the parameters as the application names them.
struct WrittenAddress {
    /// Has no options yet.
    Address address;
    /// In lower case, such as "jdbc:postgresql".
    QString scheme;
    QList<std::pair<QString, QString>> parameters;

    /// Takes a file's path, a URL, libpq's or PDO's key=value form, or a line of configuration that holds one of them.
    static WrittenAddress read(const QString& text);
};

/// As `Address::identity`, but without following links to a file. It does no I/O, so the UI thread can call it.
QString identityAsWritten(const Address& address);

/// Turns the parameters into our options. Returns the names of those that mean nothing to us.
QStringList takeParameters(const WrittenAddress& written, Address& address);

Error unknownTlsParameter(const QString& name);

/// The names of the parameters that the linked libpq knows.
const QStringList& libpqParameters();

} // namespace qs::db
