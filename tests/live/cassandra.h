#pragma once

#include "model/db/address/address.h"
#include "tests/support/process.h"

#include <QTemporaryDir>

namespace qs::test {

/// A private Cassandra node on loopback that asks for a password, and speaks TLS to those who want it.
class Cassandra {
public:
    /// From the folder of its jars.
    explicit Cassandra(const QString& jars);

    db::Address address(const QString& keyspace) const;
    /// The node's own certificate, which names no host.
    QString certificate() const { return m_folder.filePath("node.crt"); }
    void setFrozen(bool frozen) const;

private:
    QByteArray configuration() const;

    QTemporaryDir m_folder;
    int m_port = freePort();
    std::unique_ptr<Process> m_process;
};

} // namespace qs::test
