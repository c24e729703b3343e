#pragma once

#include "model/db/inspection/fingerprint.h"
#include "model/db/redis/reply.h"
#include "model/db/socket/socket.h"

namespace qs::redis {

/// A connection to one database of Redis or Valkey, or to the primary that a Sentinel names. It never reconnects, and
/// is used on the thread that opened it.
class Client {
public:
    /// Redis has no read-only connections, so with `ReadOnly` this class itself refuses all but the commands that read.
    Client(db::Address address, db::Access access, const db::Deadlines& deadlines = {});

    /// In one round trip, or a few. They throw what the server refuses. A key of another type reads as nil.
    Replies runAll(const QList<Command>& commands);
    Reply run(const Command& command) { return std::move(runAll({command}).front()); }
    /// These leave a refusal as the reply, and throw only if the server cannot be used at all.
    Replies tryAll(const QList<Command>& commands);
    Reply tryRun(const Command& command) { return std::move(tryAll({command}).front()); }
    [[noreturn]] void fail(const Reply& error) const;

    /// A section of INFO. Empty if this login may not ask.
    Fields info(const QByteArray& section);
    std::optional<Instant> time();
    bool mayRunScripts();

    const db::Address& address() const { return m_address; }
    bool cameThroughSentinel() const { return m_address.options.contains("master"); }
    /// Callable from any thread; never waits.
    void cancel() { m_cancelled = true; }

private:
    void connectTo(const std::pair<QString, int>& point);
    void logIn();
    /// Returns whether it is a Sentinel.
    bool greet();
    std::pair<QString, int> askForPrimary();
    Replies exchange(const QList<Command>& commands, Duration limit);
    Reply setUp(const Command& command);

    db::Address m_address;
    db::Access m_access;
    db::Deadlines m_deadlines;
    std::atomic_bool m_cancelled = false;
    std::unique_ptr<db::Socket> m_socket;
    ReplyReader m_reader;
};

db::Fingerprint readFingerprint(const db::Address& address, const db::Deadlines& deadlines);

} // namespace qs::redis
