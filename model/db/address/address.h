#pragma once

#include <QMap>
#include <QStringList>

namespace qs::db {

enum class Engine { Sqlite, Postgres, Mysql, Cassandra, Spacetime, Redis };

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
    /// libpq's parameter names, on the others too: sslmode, sslrootcert, sslcert, sslkey.
    /// `ssh` names the SSH host through which the server is reached, as [user@]host[:port].
    /// For PostgreSQL, `schema` is a search path. For it and Cassandra, `hosts` lists further contact points as
    /// host[:port],host[:port]. For Redis those are Sentinels, and `master` is what they call the primary.
    QMap<QString, QString> options;

    /// Of a file that holds several sources, the one that is meant; written FILE#NAME.
    QString part;

    /// Takes an address as an application's configuration holds it; docs/reference/addresses.md lists the forms.
    /// `note` is set if some of its parameters were passed over.
    static Address parse(const QString& text, QString* note = nullptr);
    static QStringList tlsModes(Engine engine);

    /// Otherwise it is on a server.
    bool isFile() const { return engine == Engine::Sqlite; }
    /// Whether a `Connection` can be opened to it.
    bool speaksSql() const;

    /// Of a database that holds several queues, the one that is meant: the option `system`, or a file's `part`.
    QString system() const { return options.value("system", part); }
    Address withSystem(const QString& name) const;
    /// Empty for the default one.
    QString schema() const;

    /// Parses back to the same address, less the password.
    QString toString() const;
    /// The same for every spelling and login that we can tell leads to the same database.
    QString identity() const;
    /// "host:port", for messages.
    QString server() const;
    int portOrDefault() const;
    bool speaksHttps() const { return engine == Engine::Spacetime && options.value("sslmode", "disable") != "disable"; }
    /// The host, then any further ones, each with its port.
    QList<std::pair<QString, int>> contactPoints() const;

    bool operator==(const Address&) const = default;
};

} // namespace qs::db
