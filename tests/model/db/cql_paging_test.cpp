#include "model/db/cql/session.h"
#include "tests/support/suite.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>

using namespace qs;
using namespace qs::test;
using cql::bigEndian;
using cql::withLength;

namespace {

/// Answers each lookup with an empty page first, as a node may that has passed many tombstones.
QByteArray resultFor(int opcode, const QByteArray& request)
{
    if (opcode == cql::Channel::Prepare)
        return bigEndian(4, 4) + withLength("id", 2);
    if (opcode != cql::Channel::Execute)
        return bigEndian(1, 4);
    const bool resumed = request.endsWith("more");
    const QByteArray column =
        withLength("space", 2) + withLength("table", 2) + withLength("state", 2) + bigEndian(0x0d, 2);
    return bigEndian(2, 4) + bigEndian(resumed ? 1 : 3, 4) + bigEndian(1, 4) +
           (resumed ? QByteArray() : withLength("more", 4)) + column +
           (resumed ? bigEndian(1, 4) + withLength("running", 4) : bigEndian(0, 4));
}

void answer(QTcpSocket& client)
{
    constexpr int headerSize = 9;
    while (client.bytesAvailable() >= headerSize) {
        const QByteArray header = client.peek(headerSize);
        const qint64 size = headerSize + cql::Reader(header.last(4)).integer(4);
        if (client.bytesAvailable() < size)
            return;
        const QByteArray request = client.read(size);
        const bool starting = header[4] == cql::Channel::Startup;
        client.write("\x84" + header.mid(1, 3) + bigEndian(starting ? 2 : cql::Channel::Result, 1) +
                     withLength(starting ? QByteArray() : resultFor(header[4], request), 4));
    }
}

} // namespace

class CqlPagingTest : public QObject {
    Q_OBJECT

private slots:
    void aShortPageIsNotTakenForAMissingRow()
    {
        QTcpServer node;
        QVERIFY(node.listen(QHostAddress::LocalHost));
        connect(&node, &QTcpServer::newConnection, this, [&] {
            QTcpSocket* client = node.nextPendingConnection();
            connect(client, &QTcpSocket::readyRead, this, [client] { answer(*client); });
        });
        auto lookups = std::async(std::launch::async, [port = node.serverPort()] {
            cql::Session session({db::Engine::Cassandra, "127.0.0.1", port, "space"}, db::Access::ReadOnly);
            return session.runEach("SELECT state FROM executions WHERE id = ?", {{"a"}, {"b"}});
        });
        QVERIFY(eventually([&] { return lookups.wait_for(0s) == std::future_status::ready; }));
        const QList<cql::Rows> found = lookups.get();
        QCOMPARE(found.size(), 2);
        for (const cql::Rows& each : found)
            QCOMPARE(each.rows.value(0).value(0).text(), "running");
    }
};

QS_SUITE(CqlPagingTest)
#include "cql_paging_test.moc"
