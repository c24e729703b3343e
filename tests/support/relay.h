#pragma once

#include "model/db/address/address.h"

#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>

namespace qs::test {

/// Stands between clients and a database server, and can stop one conversation at a chosen packet. It works while the
/// event loop runs.
class Relay : public QObject {
public:
    struct Packet {
        QByteArray bytes;
        bool fromClient = false;
    };
    /// Sees each packet of a conversation that has once held the marker.
    using Trigger = std::function<bool(const Packet&)>;

    explicit Relay(const db::Address& server);

    /// With the password.
    QString url() const;

    void holdWhen(const QByteArray& marker, Trigger trigger);
    bool isHolding() const { return !m_heldFor.isNull(); }
    /// Lets the held packet pass, or ends its conversation without it.
    void release();
    void cut();

    /// As `eventually`, which would sleep between any two packets.
    static bool runUntil(const std::function<bool()>& condition);
    /// The client's COMMIT, or the server's answer to it.
    static Trigger atCommit(bool answer);

private:
    void pass(QTcpSocket& from, QTcpSocket& to, bool fromClient, bool& marked);

    db::Address m_address;
    QByteArray m_marker;
    Trigger m_trigger;
    QByteArray m_held;
    QPointer<QTcpSocket> m_heldFor;
    QTcpServer m_listener;
};

} // namespace qs::test
