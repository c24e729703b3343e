#pragma once

#include "model/db/address/address.h"
#include "tests/support/process.h"

#include <QTemporaryDir>

namespace qs::test {

/// A private sshd on loopback. While it lives, the `ssh` on the PATH reads a configuration that calls it "bastion".
class Bastion {
public:
    static bool isInstalled();

    Bastion();
    ~Bastion();
    Q_DISABLE_COPY_MOVE(Bastion)

    static db::Address before(db::Address address, const QString& destination = "bastion");
    QString destinationInFull() const;
    /// The ssh processes that use our configuration.
    QList<int> clients() const;
    /// Ends the server and every session in it.
    void stop();
    void start();
    void replaceHostKey();
    void withdrawLogin() const;

private:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    void makeKey(const QString& name) const;

    QTemporaryDir m_folder{"/tmp/queuescope-bastion-XXXXXX"};
    int m_port = freePort();
    QString m_user;
    QByteArray m_formerPath = qgetenv("PATH");
    std::unique_ptr<Process> m_server;
};

} // namespace qs::test
