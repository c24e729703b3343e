#include "tests/support/command_line.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace qs;
using namespace qs::test;

/// What `cmake --install` leaves, used from there.
class InstallationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { mustRun("cmake", {"--install", QUEUESCOPE_BUILD, "--prefix", m_prefix.path()}); }

    void anotherProjectFindsAndRunsTheRuntime()
    {
        const QString build = QDir::home().filePath("greeter");
        const QString example = installed("share/doc/queuescope-cli/docs/example");
        mustRun("cmake", {"-S", example, "-B", build, "-GNinja", "-DQueueScope_ROOT=" + m_prefix.path()});
        mustRun("cmake", {"--build", build});
        QS_CONTAINS(mustRun(build + "/greeter", {build + "/greeter.db"}), "done: Hello, world");
    }

    void theCommandLineLinksNoGuiLibrary()
    {
        QS_CONTAINS(mustRun("ldd", {installed("bin/queuescope")}), "libQt6Gui");
        QVERIFY(!mustRun("ldd", {installed("bin/queuescopectl")}).contains("libQt6Gui"));
    }

    void theUnitsNameTheInstalledProgram()
    {
        const QString start = "ExecStart=" + installed("bin/queuescopectl");
        QS_CONTAINS(readFile(installed("lib/systemd/user/queuescope-worker.service")), start + " worker ${STORE}\n");
        QS_CONTAINS(readFile(installed("lib/systemd/user/queuescope-record.service")), start + " record\n");
    }

    void theManualHoldsEveryLevelOfCommand()
    {
        const QString manual = QString::fromUtf8(readFile(installed("share/man/man1/queuescopectl.1"))).remove('\\');
        for (const char* part : {"&evict\n", "&--dead-before INSTANT\n", "&source import\n"})
            QS_CONTAINS(manual, part);
    }

    void bashCompletesCommandsOptionsAndSources()
    {
        mustRun("queuescopectl", {"source", "add", "shop $(id)", "/srv/shop.db", "--no-test"});
        const auto complete = [this](const QStringList& words) {
            return mustRun(
                       "bash",
                       QStringList{
                           "-c",
                           ". \"$0\"; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1)); _queuescopectl \"$1\"; echo \"${COMPREPLY[@]}\"",
                           installed("share/bash-completion/completions/queuescopectl"),
                           installed("bin/queuescopectl")} +
                           words)
                .trimmed();
        };
        QCOMPARE(complete({"ev"}), "evict");
        QCOMPARE(complete({"source", "im"}), "import");
        QCOMPARE(complete({"evict", "shop", "--dead"}), "--dead-before");
        QCOMPARE(complete({"status", ""}), R"(shop\ \$\(id\))");
    }

private:
    QString installed(const QString& path) const { return m_prefix.filePath(path); }

    QTemporaryDir m_prefix;
};

QS_SUITE(InstallationTest)
#include "installation_test.moc"
