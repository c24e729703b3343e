#pragma once

#include "model/domain/core/clock.h"
#include "model/sources/source_config.h"

#include <QThread>
#include <mutex>

class QTcpServer;
class QTcpSocket;

namespace qs::test {

/// Answers on loopback in the shapes of a SpacetimeDB server. Its module has the private table tick (for the reducer
/// run_tick), the public table mail (for the reducer deliver) and the private table sync (for the procedure sync_loop).
class SpacetimeStandIn {
public:
    static constexpr auto ownerToken = "owner.token-marker";
    static constexpr auto guestToken = "guest.token";

    /// It grows with the clock.
    struct Counter {
        double value = 0;
        double perSecond = 0;
    };

    struct State {
        QString version = "2.8.3";
        /// By table and key: the row's other columns, as JSON.
        QMap<QString, QMap<QString, QString>> rows;
        /// By function.
        QMap<QString, Counter> starts;
        /// By table.
        QMap<QString, Counter> inserts;
        /// By a part of "METHOD PATH BODY": what to do instead. A null reply is never sent.
        QMap<QString, QByteArray> replies;
        /// Such a request takes effect, and gets no answer.
        QString unanswered;
        /// Runs as a DELETE arrives.
        std::function<void(State&)> beforeDelete;
        /// Each as "METHOD PATH BODY".
        QStringList requests;
        QStringList requestsWithToken;

        void addInterval(const QString& table, const QString& key, Duration period);
        void addOneShot(const QString& table, const QString& key, Instant due, const QString& text = "hello");
    };

    /// Holds the stand-in still for the length of one expression.
    struct Access {
        std::unique_lock<std::mutex> lock;
        State* state;
        State* operator->() const { return state; }
    };

    SpacetimeStandIn();
    ~SpacetimeStandIn();
    Q_DISABLE_COPY_MOVE(SpacetimeStandIn)

    /// The clock must outlive the stand-in's last request.
    void follow(const Clock& clock);
    Access operator->();
    QString url() const { return QString("spacetimedb://127.0.0.1:%1/demo").arg(m_port); }
    SourceConfig config(const QString& token = ownerToken) const;

    static QByteArray reply(int status, const QByteArray& body, const QByteArray& headers = {});

private:
    void serve(QTcpSocket& socket);
    QByteArray answer(const QString& path, const QString& token, const QString& body);
    QByteArray runSql(const QString& statement, bool asOwner);
    QByteArray metrics() const;
    void letTimePass();

    Clock m_realClock;
    const Clock* m_clock = &m_realClock;
    Instant m_counted = m_realClock.now();
    std::mutex m_mutex;
    State m_state;
    QThread m_thread;
    int m_port = 0;
};

} // namespace qs::test
