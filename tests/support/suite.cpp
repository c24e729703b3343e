#include "tests/support/suite.h"

#include "tests/support/server.h"

#include <QDir>
#include <QTemporaryDir>

#include <iostream>

namespace qs::test {
namespace {

/// CTest is told that this means skipped.
constexpr int skippedStatus = 77;
bool somethingWasLacking = false;

std::map<QString, QObject* (*)()>& suites()
{
    static std::map<QString, QObject* (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, QObject* (*make)()) noexcept
{
    suites()[QFileInfo(file).baseName()] = make;
    return true;
}

int runSuite(int argc, char** argv)
{
    QStringList arguments(argv, argv + argc);
    if (arguments.size() < 2 || !suites().contains(arguments[1])) {
        std::cerr << "Name a suite:\n";
        for (const auto& suite : suites())
            std::cerr << "  " << suite.first.toStdString() << '\n';
        return 1;
    }

    if (isOnMysql() && qEnvironmentVariableIsEmpty("QUEUESCOPE_MYSQL")) {
        std::cerr << "Skipped: QUEUESCOPE_MYSQL names no MySQL server\n";
        return skippedStatus;
    }

    const QTemporaryDir home;
    qputenv("HOME", home.path().toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    QLocale::setDefault(QLocale::c());
    for (const char* variable :
         {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS",
          "PGPASSWORD", "PGPASSFILE", "PGSERVICE", "PGSERVICEFILE", "PGSSLMODE", "MYSQL_PWD", "LANGUAGE", "LC_MESSAGES",
          "LC_NUMERIC", "LC_TIME", "QUEUESCOPE_LANGUAGE"})
        qunsetenv(variable);

    const std::unique_ptr<QObject> suite(suites().at(arguments.takeAt(1))());

    // Qt Test reports an exception without its message, and throws it on.
    const auto failures = attempt([&] { return QTest::qExec(suite.get(), arguments); });
    if (!failures)
        std::cerr << "The exception said: " << failures.error().what() << '\n';
    Server::stopShared();

    if (failures.value_or(1) != 0)
        return 1;
    return somethingWasLacking ? skippedStatus : 0;
}

void noteLack()
{
    somethingWasLacking = true;
}

bool isOnMysql()
{
    return qEnvironmentVariableIsSet("QUEUESCOPE_ON_MYSQL");
}

QList<db::Engine> enginesToTest(const QList<db::Engine>& engines)
{
    QList<db::Engine> chosen = engines;
    chosen.removeIf([](db::Engine engine) { return isOnMysql() && engine != db::Engine::Mysql; });
    return chosen;
}

const char* nameOf(db::Engine engine)
{
    if (engine == db::Engine::Sqlite)
        return "sqlite";
    if (engine == db::Engine::Postgres)
        return "postgres";
    return isOnMysql() ? "mysql" : "mariadb";
}

void addEngineRows(const QList<db::Engine>& engines)
{
    QTest::addColumn<db::Engine>("engine");
    for (const db::Engine engine : enginesToTest(engines))
        QTest::newRow(nameOf(engine)) << engine;
}

bool eventually(const std::function<bool()>& condition)
{
    constexpr int longestWaitMs = 60'000;
    return QTest::qWaitFor(condition, longestWaitMs);
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("Cannot read " + path.toStdString());
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner) || file.write(content) != content.size())
        throw std::runtime_error("Cannot write " + path.toStdString());
}

} // namespace qs::test
