#include "model/db/cql/session.h"
#include "model/sources/workflow/blob.h"
#include "tests/support/engine_fixture.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

using namespace qs;
using namespace qs::test;
using cql::bigEndian;
using cql::withLength;
using workflow::Blob;

namespace {

QByteArray thriftSample()
{
    const QByteArray nestedMap = QByteArray::fromHex("0d00400b0c000000010000000161"
                                                     "0a00010000000000000007"
                                                     "00");
    return thrift::string(12, "wf") + nestedMap + thrift::number(16, 3, 2) + thrift::number(24, -23, 8) + '\0';
}

/// One row of a user-defined type with a list inside, and a map of blobs.
QByteArray rowsSample()
{
    const auto name = [](const char* text) { return withLength(text, 2); };
    const QByteArray udt = bigEndian(0x30, 2) + name("ks") + name("timer") + bigEndian(3, 2) + name("type") +
                           bigEndian(9, 2) + name("clusters") + bigEndian(0x20, 2) + bigEndian(13, 2) +
                           name("added_later") + bigEndian(13, 2);
    const QByteArray map = bigEndian(0x21, 2) + bigEndian(2, 2) + bigEndian(3, 2);
    return bigEndian(3, 4) + bigEndian(2, 4) + withLength("more", 4) + name("ks") + name("t") + name("timer") + udt +
           name("map") + map + bigEndian(1, 4) +
           withLength(withLength(bigEndian(-4, 4), 4) + withLength(bigEndian(1, 4) + withLength("east", 4), 4), 4) +
           withLength(bigEndian(1, 4) + withLength(bigEndian(7, 8), 4) + withLength("blob", 4), 4);
}

QString summaryOf(const QByteArray& body)
{
    cql::Reader reader(body);
    const cql::Rows rows = cql::Rows::read(reader);
    const QList<cql::Value> row = rows.rows.value(0);
    return QStringList{rows.pagingState, QString::number(row.value(0).field("type").number().value_or(0)),
                       row.value(0).field("clusters").elements().value(0).text(),
                       row.value(0).field("added_later").text(), row.value(1).elements().value(0).text()}
        .join('|');
}

QByteArray mangled(QByteArray bytes, QRandomGenerator& random)
{
    if (random.bounded(5) == 0)
        bytes.resize(random.bounded(1, 40));
    for (int changes = random.bounded(1, 12); changes > 0; --changes)
        bytes[random.bounded(bytes.size())] = static_cast<char>(random.bounded(3) == 0 ? 0xff : random.bounded(256));
    return bytes;
}

} // namespace

class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void thriftIsReadPlainAndThroughSnappy()
    {
        // Snappy's block format: the length, then one literal.
        const QByteArray plain = thriftSample();
        const QByteArray packed = bigEndian(plain.size(), 1) + bigEndian((plain.size() - 1) << 2, 1) + plain;
        for (const auto& blob : {Blob::fromThrift(plain), Blob::fromSnappyThrift(packed)}) {
            QCOMPARE(blob.value().text(12), "wf");
            QCOMPARE(blob->number(16), 3);
            QCOMPARE(blob->number(24), -23);
            QCOMPARE(blob->number(18), std::nullopt);
        }
        for (qsizetype length = 0; length < plain.size(); ++length)
            QVERIFY(!Blob::fromThrift(plain.left(length)) && !Blob::fromSnappyThrift(packed.left(length)));
        QVERIFY(!Blob::fromThrift(plain + 'x'));
        QVERIFY(!Blob::fromThrift(QByteArray::fromHex("0c0001").repeated(100'000)));
        QVERIFY(!Blob::fromSnappyThrift(QByteArray::fromHex("ffffffff0f00")));
    }

    void mangledBlobsAreReadOrRefused()
    {
        const QByteArray message = protobuf::string(2, "wf") + protobuf::number(4, 15) +
                                   protobuf::string(11, protobuf::number(1, 1'800'000'000));
        QCOMPARE(Blob::fromProtobuf(message).value().number(4), 15);
        QVERIFY(!Blob::fromProtobuf(message.chopped(1)));
        QRandomGenerator random(5);
        int refused = 0;
        for (int round = 0; round < 20'000; ++round) {
            for (const QByteArray& bytes : {mangled(message, random), mangled(thriftSample(), random)}) {
                for (const auto& blob :
                     {Blob::fromProtobuf(bytes), Blob::fromThrift(bytes), Blob::fromSnappyThrift(bytes)})
                    refused += blob ? 0 : 1;
                QVERIFY(Blob::fromThrift(bytes).value_or(Blob()).bytes(12).size() < bytes.size());
            }
        }
        QVERIFY(refused > 60'000);
    }

    void cqlRowsAreReadByNameAndMangledOnesThrow()
    {
        QCOMPARE(summaryOf(rowsSample()), "more|-4|east||blob");
        for (qsizetype length = 0; length < rowsSample().size(); ++length)
            QS_FAILS_WITH(ErrorKind::NotADatabase, summaryOf(rowsSample().left(length)));
        QRandomGenerator random(6);
        for (int round = 0; round < 20'000; ++round) {
            const auto read = attempt([&] { return summaryOf(mangled(rowsSample(), random)); });
            QVERIFY(read || read.error().kind() == ErrorKind::NotADatabase);
        }
        cql::Reader deep(bigEndian(0x20, 2).repeated(100'000));
        QS_FAILS_WITH(ErrorKind::NotADatabase, cql::Type::read(deep));
    }

    void aPeerThatIsMuteForeignOrGreedyIsGivenUp()
    {
        const QList<std::pair<QByteArray, ErrorKind>> peers{
            {"", ErrorKind::Timeout},
            {"HTTP/1.1 400 Bad Request\r\n\r\n", ErrorKind::Unsupported},
            {QByteArray::fromHex("84000000027fffffff"), ErrorKind::Unsupported}};
        for (const auto& [reply, kind] : peers) {
            QTcpServer server;
            QVERIFY(server.listen(QHostAddress::LocalHost));
            // The first contact point is closed, so this also shows that the next is tried.
            const auto address = db::Address::parse(
                QString("cassandra://127.0.0.1:%1,127.0.0.1:%2/ks").arg(freePort()).arg(server.serverPort()));
            auto outcome = std::async([&] {
                return failureOf([&] {
                           cql::Session(address, db::Access::ReadOnly, {.connect = reply.isEmpty() ? 200ms : 30s});
                       })
                    .kind();
            });
            QVERIFY(server.waitForNewConnection(30'000));
            QTcpSocket* peer = server.nextPendingConnection();
            peer->write(reply);
            peer->flush();
            QCOMPARE(outcome.get(), kind);
        }
    }

    void cassandraAddressesKeepTheirContactPoints()
    {
        const auto address = db::Address::parse("Cassandra://me:p%2Fw@b,a:9142/cadence?sslmode=require");
        QCOMPARE(address.contactPoints(), (QList<std::pair<QString, int>>{{"b", 9042}, {"a", 9142}}));
        QCOMPARE(address.password, "p/w");
        QCOMPARE(db::Address::parse(address.toString()).contactPoints(), address.contactPoints());
        QCOMPARE(db::Address::parse("cassandra://a:9142,b:9042/cadence").identity(), address.identity());
        QS_FAILS_WITH(ErrorKind::BadInput, db::Address::parse("cassandra://a"));
        QS_FAILS_WITH(ErrorKind::BadInput, db::Address::parse("cassandra://a/ks?sslmode=prefer"));
    }
};

QS_SUITE(ReadersTest)
#include "readers_test.moc"
