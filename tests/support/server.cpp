#include "tests/support/server.h"

#include "model/db/connection.h"
#include "tests/support/suite.h"

#include <QDir>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace qs::test {
namespace {

using db::Engine;
constexpr auto unprivileged = Process::User::Unprivileged;

QString mysqld()
{
    return qEnvironmentVariable("QUEUESCOPE_MYSQL") + "/bin/mysqld";
}

/// It may be installed where only we can reach it, so it does not run as nobody.
QStringList mysqldArguments(const QString& data)
{
    QStringList arguments{"--no-defaults", "--datadir=" + data, "--innodb-redo-log-capacity=16M",
                          "--innodb-doublewrite=0", "--skip-innodb-use-native-aio"};
    if (::geteuid() == 0)
        arguments << "--user=root";
    return arguments;
}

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
    if (isOnMysql()) {
        runClient(
            adminAddress(),
            QString("CHANGE REPLICATION SOURCE TO SOURCE_HOST = '127.0.0.1', SOURCE_PORT = %1, SOURCE_USER = 'admin',"
                    " SOURCE_PASSWORD = '%2', SOURCE_SSL = 0, GET_SOURCE_PUBLIC_KEY = 1; START REPLICA;"
                    " SELECT WAIT_FOR_EXECUTED_GTID_SET('%3', 60); SET GLOBAL read_only = ON;")
                .arg(QString::number(source.port), password, runClient(source, "SELECT @@gtid_executed;"))
                .toUtf8());
        return;
    }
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

    // SCRAM is meant to be slow, and the tests log in thousands of times.
    const char* login = m_tls == Tls::On ? "scram-sha-256" : "md5";
    if (m_engine == Engine::Postgres)
        mustRun(
            "initdb",
            {"-D", data, "-U", "admin", "-A", login, "--pwfile", setup, "-E", "UTF8", "--locale=C.UTF-8", "--no-sync"},
            {}, unprivileged);
    else if (isOnMysql())
        mustRun(mysqld(), mysqldArguments(data)
                              << "--initialize-insecure" << "--innodb-flush-method=nosync" << "--init-file=" + setup);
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
    QStringList arguments{"--tmpdir=" + m_folder.path(),
                          "--bind-address=127.0.0.1",
                          "--port=" + port,
                          "--socket=" + m_folder.filePath("socket"),
                          "--skip-name-resolve",
                          "--log-error=" + m_folder.filePath("log"),
                          "--character-set-server=utf8mb4",
                          "--log-bin=binlog",
                          "--server-id=" + port,
                          "--innodb-flush-log-at-trx-commit=0"};
    if (m_commits == Commits::Durable)
        arguments << "--innodb-flush-log-at-trx-commit=1";
    if (m_tls == Tls::On)
        arguments << "--ssl-cert=" + authority() << "--ssl-key=" + key;
    else
        arguments << (isOnMysql() ? "--tls-version=" : "--skip-ssl");
    if (isOnMysql())
        return mysqldArguments(m_folder.filePath("data")) + arguments
               << "--mysqlx=OFF" << "--sync-binlog=0" << "--gtid-mode=ON" << "--enforce-gtid-consistency"
               << "--innodb-flush-method=nosync";
    return QStringList{"--no-defaults", "--datadir=" + m_folder.filePath("data"),
                       "--init-file=" + m_folder.filePath("setup"),
                       m_commits == Commits::Durable ? "--innodb-log-file-size=512M" : "--innodb-log-file-size=16M"} +
           arguments;
}

db::Address Server::adminAddress() const
{
    return {m_engine, "127.0.0.1", m_port, m_engine == Engine::Postgres ? "postgres" : "mysql", "admin", password};
}

void Server::start(const QStringList& furtherArguments)
{
    const QStringList arguments = serverArguments() + furtherArguments;
    if (m_engine == Engine::Mysql && isOnMysql())
        m_process = std::make_unique<Process>(mysqld(), arguments);
    else
        m_process =
            std::make_unique<Process>(m_engine == Engine::Postgres ? "postgres" : "mariadbd", arguments, unprivileged);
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
    // The signal takes a moment to reach every thread.
    siginfo_t stopped{};
    if (frozen)
        ::waitid(P_PID, static_cast<id_t>(m_process->processId()), &stopped, WSTOPPED | WEXITED | WNOWAIT | __WALL);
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
                   {"--no-defaults", "-BN", "--default-character-set=utf8mb4", "--binary-as-hex",
                    "--max-allowed-packet=1G", "-h", address.host, "-P", QString::number(address.port), "-u",
                    address.user, "-p" + address.password, address.database},
                   sql)
        .trimmed();
}

} // namespace qs::test
