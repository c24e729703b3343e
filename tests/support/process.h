#pragma once

#include <QProcess>

namespace qs::test {

struct Outcome {
    int status = -1;
    QString out;
    QString err;
};

/// Looks on the PATH, and where Debian keeps servers. Throws if the program is not installed.
QString findProgram(const QString& name);

/// A child that cannot outlive the tests.
class Process : public QProcess {
public:
    /// Database servers refuse to run as root, so under root they run as nobody.
    enum class User { Ours, Unprivileged };

    Process(const QString& program, const QStringList& arguments, User user = User::Ours);
    ~Process() override;
    Q_DISABLE_COPY_MOVE(Process)

    void sendSignal(int signal) const;
    Outcome finish(const QByteArray& input = {});

    /// Lets unprivileged children use a file or folder.
    static void handOver(const QString& path);
};

/// Returns its output; throws unless it succeeds.
QString mustRun(const QString& program, const QStringList& arguments, const QByteArray& input = {},
                Process::User user = Process::User::Ours);

QList<qint64> childrenOf(qint64 pid);

/// A loopback port that nothing listens on.
int freePort();

} // namespace qs::test
