#pragma once

#include <QMap>
#include <QStringList>

namespace qs::db {

enum class Engine { Sqlite, Postgres, Mysql };

/// Where a database is, and how to log in.
struct Address {
    Engine engine = Engine::Sqlite;
    QString host;
    int port = 0;
    /// For SQLite, the file's absolute path.
    QString database;
    QString user;
    /// Lives in memory only: `toString` leaves it out.
    QString password;
    /// libpq's parameter names, on MySQL too: sslmode, sslrootcert, sslcert, sslkey.
    QMap<QString, QString> options;

    /// Of a file that holds several sources, the one that is meant; written FILE#NAME.
    QString part;

    /// Takes a postgresql://, mysql:// or sqlite: URL, or a file's path.
    static Address parse(const QString& text);
    static QStringList tlsModes(Engine engine);

    /// Parses back to the same address, less the password.
    QString toString() const;
    /// The same for every spelling and login that we can tell leads to the same database.
    QString identity() const;
    /// "host:port", for messages.
    QString server() const;
    int portOrDefault() const;

    bool operator==(const Address&) const = default;
};

} // namespace qs::db
