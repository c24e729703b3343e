#include "tests/support/server.h"

#include "model/db/connection.h"
#include "tests/support/suite.h"

#include <QDir>

#include <csignal>

namespace qs::test {
namespace {

using db::Engine;
constexpr auto unprivileged = Process::User::Unprivileged;

std::map<Engine, Server>& sharedServers()
{
    static std::map<Engine, Server> servers;
    return servers;
}

} // namespace

Server::Server(Engine engine, Tls tls, Commits commits)
    : m_engine(engine), m_tls(tls), m_commits(commits), m_folder("/tmp/queuescope-server-XXXXXX")
{
    Process::handOver(m_folder.path());
    if (tls == Tls::On)
        makeCertificate(m_folder.filePath("server"));
    initialize();
    start();
}

Server::Server(const Server* primary)
    : m_engine(primary->m_engine), m_tls(Tls::Off), m_folder("/tmp/queuescope-server-XXXXXX")
{
    Process::handOver(m_folder.path());
    const db::Address source = primary->adminAddress();
    if (m_engine == Engine::Postgres) {
        mustRun("pg_basebackup",
                {"-D", m_folder.filePath("data"), "-R", "-N", "-c", "fast", "-d",
                 source.toString() + "?password=" + password},
                {}, unprivileged);
        start();
        return;
    }
    initialize();
    start();
    runClient(
        adminAddress(),
        QString("CHANGE MASTER TO MASTER_HOST = '127.0.0.1', MASTER_PORT = %1, MASTER_USER = 'admin',"
                " MASTER_PASSWORD = '%2'; START SLAVE; SELECT MASTER_GTID_WAIT('%3', 60); SET GLOBAL read_only = ON;")
            .arg(QString::number(source.port), password, runClient(source, "SELECT @@gtid_binlog_pos;"))
            .toUtf8());
}

Server::~Server()
{
    stop();
}

Server& Server::shared(Engine engine)
{
    return sharedServers().try_emplace(engine, engine).first->second;
}

void Server::stopShared()
{
    sharedServers().clear();
}

void Server::makeCertificate(const QString& stem)
{
    mustRun("openssl", {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", "-subj",
                        "/CN=" + QFileInfo(stem).fileName(), "-addext", "subjectAltName=DNS:localhost", "-keyout",
                        stem + ".key", "-out", stem + ".crt"});
    Process::handOver(stem + ".key");
}

void Server::initialize()
{
    const QString data = m_folder.filePath("data");
    const QString setup = m_folder.filePath("setup");
    if (m_engine == Engine::Postgres)
        writeFile(setup, password);
    else
        writeFile(
            setup,
            QString(
                "SET sql_log_bin = 0;\nCREATE USER IF NOT EXISTS admin IDENTIFIED BY '%1';\nGRANT ALL ON *.* TO admin WITH GRANT OPTION;\n")
                .arg(password)
                .toUtf8());
    Process::handOver(setup);

    if (m_engine == Engine::Postgres)
        mustRun("initdb",
                {"-D", data, "-U", "admin", "-A", "scram-sha-256", "--pwfile", setup, "-E", "UTF8", "--locale=C.UTF-8",
                 "--no-sync"},
                {}, unprivileged);
    else
        mustRun("mariadb-install-db",
                {"--no-defaults", "--datadir=" + data, "--tmpdir=" + m_folder.path(), "--skip-test-db",
                 "--skip-name-resolve", "--innodb-log-file-size=16M"},
                {}, unprivileged);
}

QStringList Server::serverArguments() const
{
    const QString port = QString::number(m_port);
    const QString key = m_folder.filePath("server.key");
    if (m_engine == Engine::Postgres) {
        QStringList arguments{"-D", m_folder.filePath("data"),
                              "-h", "127.0.0.1",
                              "-p", port,
                              "-k", "",
                              "-c", m_commits == Commits::Durable ? "fsync=on" : "fsync=off",
                              "-c", "logging_collector=on"};
        if (m_tls == Tls::On)
            arguments << "-l" << "-c" << "ssl_cert_file=" + authority() << "-c" << "ssl_key_file=" + key;
        return arguments;
    }
    QStringList arguments{"--no-defaults",
                          "--datadir=" + m_folder.filePath("data"),
                          "--tmpdir=" + m_folder.path(),
                          "--bind-address=127.0.0.1",
                          "--port=" + port,
                          "--socket=" + m_folder.filePath("socket"),
                          "--init-file=" + m_folder.filePath("setup"),
                          "--skip-name-resolve",
                          "--log-error=" + m_folder.filePath("log"),
                          "--character-set-server=utf8mb4",
                          "--innodb-log-file-size=16M",
                          "--log-bin=binlog",
                          "--server-id=" + port,
                          "--innodb-flush-log-at-trx-commit=0"};
    if (m_commits == Commits::Durable)
        arguments << "--innodb-flush-log-at-trx-commit=1" << "--innodb-log-file-size=512M";
    if (m_tls == Tls::On)
        arguments << "--ssl-cert=" + authority() << "--ssl-key=" + key;
    else
        arguments << "--skip-ssl";
    return arguments;
}

db::Address Server::adminAddress() const
{
    return {m_engine, "127.0.0.1", m_port, m_engine == Engine::Postgres ? "postgres" : "mysql", "admin", password};
}

void Server::start()
{
    m_process = std::make_unique<Process>(m_engine == Engine::Postgres ? "postgres" : "mariadbd", serverArguments(),
                                          unprivileged);
    const auto answers = [this] {
        return attempt([this] { db::Connection::open(adminAddress(), db::Access::ReadOnly); }).has_value();
    };
    if (!eventually([&] { return m_process->state() == QProcess::NotRunning || answers(); }) || !answers())
        throw std::runtime_error("The server did not start: " + m_process->readAllStandardError().toStdString());
}

void Server::stop()
{
    if (!m_process)
        return;
    setFrozen(false);
    m_process->sendSignal(m_engine == Engine::Postgres ? SIGINT : SIGTERM);
    m_process->waitForFinished();
    m_process.reset();
}

void Server::setFrozen(bool frozen) const
{
    if (m_process->processId() == 0)
        return;
    const int signal = frozen ? SIGSTOP : SIGCONT;
    m_process->sendSignal(signal);
    // Each PostgreSQL connection is a child process.
    for (const qint64 child : childrenOf(m_process->processId()))
        ::kill(static_cast<pid_t>(child), signal);
}

db::Address Server::createDatabase()
{
    db::Address address = adminAddress();
    const QString name = "queue" + QString::number(++m_databases);
    runClient(address, "CREATE DATABASE " + name.toUtf8() + ';');
    address.database = name;
    return address;
}

QString runClient(const db::Address& address, const QByteArray& sql)
{
    if (address.engine == Engine::Sqlite)
        return mustRun("sqlite3", {"-bail", "-cmd", ".timeout 30000", address.database}, sql).trimmed();
    if (address.engine == Engine::Postgres)
        return mustRun("psql",
                       {"-XqAt", "-v", "ON_ERROR_STOP=1",
                        address.toString() + (address.options.isEmpty() ? "?" : "&") + "password=" + address.password},
                       sql)
            .trimmed();
    return mustRun("mariadb",
                   {"--no-defaults", "-BN", "--default-character-set=utf8mb4", "--binary-as-hex", "-h", address.host,
                    "-P", QString::number(address.port), "-u", address.user, "-p" + address.password, address.database},
                   sql)
        .trimmed();
}

} // namespace qs::test
