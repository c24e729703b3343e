#include "tests/live/cassandra.h"

#include "model/db/cql/session.h"
#include "tests/support/server.h"
#include "tests/support/suite.h"

#include <QDir>

#include <csignal>

namespace qs::test {

QByteArray Cassandra::configuration() const
{
    return QString(
               "cluster_name: test\nnum_tokens: 1\npartitioner: org.apache.cassandra.dht.Murmur3Partitioner\n"
               "endpoint_snitch: SimpleSnitch\ncommitlog_sync: periodic\ncommitlog_sync_period: 10000ms\n"
               "listen_address: 127.0.0.1\nrpc_address: 127.0.0.1\nstorage_port: %1\nnative_transport_port: %2\n"
               "seed_provider: [{class_name: org.apache.cassandra.locator.SimpleSeedProvider, parameters: [{seeds: '127.0.0.1:%1'}]}]\n"
               "authenticator: PasswordAuthenticator\nauthorizer: CassandraAuthorizer\n"
               "client_encryption_options: {enabled: true, optional: true, keystore: '%3', keystore_password: unguarded, store_type: PKCS12}\n")
        .arg(QString::number(freePort()), QString::number(m_port), m_folder.filePath("node.p12"))
        .toUtf8();
}

Cassandra::Cassandra(const QString& jars)
{
    Server::makeCertificate(m_folder.filePath("node"));
    mustRun("openssl", {"pkcs12", "-export", "-in", certificate(), "-inkey", m_folder.filePath("node.key"), "-passout",
                        "pass:unguarded", "-out", m_folder.filePath("node.p12")});
    writeFile(m_folder.filePath("cassandra.yaml"), configuration());
    QStringList arguments{"-Xmx1g", "-XX:TieredStopAtLevel=1",
                          "-javaagent:" + QDir(jars).entryInfoList({"jamm-*.jar"}).value(0).filePath()};
    for (
        const QString& package :
        QString(
            "java.io java.lang java.lang.module java.lang.reflect java.math java.net java.nio java.util java.util.concurrent "
            "java.util.concurrent.atomic jdk.internal.loader jdk.internal.math jdk.internal.misc jdk.internal.module jdk.internal.ref "
            "jdk.internal.reflect jdk.internal.util.jar sun.nio.ch")
            .split(' '))
        arguments << "--add-opens=java.base/" + package + "=ALL-UNNAMED";
    arguments << "--add-opens=java.rmi/sun.rmi.registry=ALL-UNNAMED"
              << "--add-opens=jdk.management/com.sun.management.internal=ALL-UNNAMED"
              << "-Dcassandra.config=file://" + m_folder.filePath("cassandra.yaml")
              << "-Dcassandra.storagedir=" + m_folder.path() << "-Dcassandra.skip_wait_for_gossip_to_settle=0"
              << "-Dcassandra.superuser_setup_delay_ms=0"
              << "-cp" << jars + "/*" << "org.apache.cassandra.service.CassandraDaemon";
    m_process = std::make_unique<Process>("java", arguments);
    const auto answers = [this] {
        return attempt([this] { cql::Session(address("system"), db::Access::ReadOnly); }).has_value();
    };
    if (!QTest::qWaitFor([&] { return m_process->state() == QProcess::NotRunning || answers(); }, 240'000) ||
        !answers())
        throw std::runtime_error("Cassandra did not start: " + (m_process->readAllStandardOutput().right(2000) +
                                                                m_process->readAllStandardError().right(2000))
                                                                   .toStdString());
}

db::Address Cassandra::address(const QString& keyspace) const
{
    return {db::Engine::Cassandra, "127.0.0.1", m_port, keyspace, "cassandra", "cassandra"};
}

void Cassandra::setFrozen(bool frozen) const
{
    m_process->sendSignal(frozen ? SIGSTOP : SIGCONT);
}

} // namespace qs::test
