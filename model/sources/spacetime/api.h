#pragma once

#include "model/db/address/address.h"
#include "model/db/connection.h"
#include "model/db/network/ssh_tunnel.h"

#include <QJsonValue>
#include <atomic>

namespace qs::spacetime {

/// The few HTTP routes that QueueScope uses. There is no way to name another, or any method but GET and POST: the
/// owner's token can also delete and reset the database. Blocks, never past a deadline; one thread.
class Api {
public:
    static constexpr qint64 largestReply = qint64{32} << 20;
    static constexpr auto tokenVariable = "SPACETIMEDB_TOKEN";

    Api(db::Address address, const db::Deadlines& deadlines);

    QJsonValue health() { return jsonOf({"/v1/health"}); }
    QByteArray metrics();
    QJsonValue database() { return jsonOf({databasePath(), true}); }
    QJsonValue schema() { return jsonOf({databasePath() + "/schema?version=9", true}); }
    QJsonValue timestamp() { return jsonOf({databasePath() + "/unstable/timestamp", true}); }
    bool tokenBelongsTo(const QString& identity);
    /// The one result of the statement. Throws `Refused` if the server will not run it.
    QJsonValue sql(const QString& statement);

    bool hasToken() const { return !m_token.isEmpty(); }
    /// Who the server took us for in its latest reply, in hex.
    QString callerIdentity() const { return m_caller; }

    /// Ends the running request. Callable from any thread, as is `abandon`, which also ends all later ones.
    void cancel() { m_cancelled = true; }
    void abandon() { m_abandoned = true; }

private:
    struct Request {
        QString path;
        bool withToken = false;
        std::optional<QByteArray> statement;
    };
    struct Reply {
        long status = 0;
        QByteArray body;
    };

    Reply send(const Request& request);
    /// Throws unless the status is 200.
    QJsonValue jsonOf(const Request& request);
    Error failure(const Reply& reply) const;
    QString databasePath() const { return "/v1/database/" + m_address.database; }

    db::Address m_address;
    db::Deadlines m_deadlines;
    QByteArray m_token;
    QString m_caller;
    std::atomic_bool m_cancelled = false;
    std::atomic_bool m_abandoned = false;
    std::unique_ptr<db::SshTunnel> m_tunnel;
    /// Kept for its open connection.
    std::shared_ptr<void> m_curl;
};

} // namespace qs::spacetime
