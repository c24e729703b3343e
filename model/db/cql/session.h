#pragma once

#include "model/db/cql/channel.h"
#include "model/db/cql/wire.h"
#include "model/db/inspection/fingerprint.h"

namespace qs::cql {

/// Serialized values, one for each `?`.
using Bound = QList<QByteArray>;

/// A connection to the first contact point that answers. Statements are prepared once and run at LOCAL_QUORUM.
/// It never reconnects, and is used on the thread that opened it.
class Session {
public:
    /// Cassandra has no read-only connections, so with `ReadOnly` this class itself refuses all but SELECT.
    Session(const db::Address& address, db::Access access, const db::Deadlines& deadlines = {});

    /// All pages.
    Rows run(const QString& statement, const Bound& values = {});
    Rows page(const QString& statement, const Bound& values, int size, const QByteArray& pagingState = {});
    /// Once for each list of values, several at a time. Each gives all its pages.
    QList<Rows> runEach(const QString& statement, const QList<Bound>& valueLists);
    /// Callable from any thread; never waits.
    void cancel() { m_cancelled = true; }

private:
    void logIn(const db::Address& address);
    Channel::Message exchange(Channel::Opcode opcode, const QByteArray& body, Duration limit);
    QList<Rows> execute(const QString& statement, const QList<Bound>& valueLists, int pageSize,
                        const QByteArray& pagingState);
    QByteArray prepare(const QString& statement);
    void throwIfFailure(const Channel::Message& reply) const;

    db::Access m_access;
    db::Deadlines m_deadlines;
    std::atomic_bool m_cancelled = false;
    std::unique_ptr<Channel> m_channel;
    QHash<QString, QByteArray> m_prepared;
};

db::Fingerprint readFingerprint(const db::Address& address, const db::Deadlines& deadlines);

} // namespace qs::cql
