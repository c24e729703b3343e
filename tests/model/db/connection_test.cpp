#include "model/db/inspection/catalog.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace qs;
using namespace qs::db;
using namespace qs::test;

namespace {

Rows readOnce(const Address& address, const Sql& statement = "SELECT 1")
{
    const auto connection = Connection::open(address, Access::ReadOnly);
    return Transaction(*connection, Access::ReadOnly).run(statement);
}

} // namespace

class ConnectionTest : public QObject {
    Q_OBJECT
private slots:
    void addressesRoundTripWithoutThePassword()
    {
        const Address address = Address::parse("Postgres://on%40call:p%2Fw@[::1]:6432/shop?sslmode=REQUIRE");
        QCOMPARE(address.user, "on@call");
        QCOMPARE(address.password, "p/w");
        QCOMPARE(address.toString(), "postgresql://on%40call@[::1]:6432/shop?sslmode=require");
        QCOMPARE(address.identity(), Address::parse("postgresql://other@localhost:6432/shop").identity());
    }

    void aMistypedUrlIsNeverEchoed()
    {
        for (const char* bad :
             {"postgersql://u:hunter2@h/db", "mysql://u:hunter2/x@h/db", "u:hunter2@h/db",
              "mysql://u:hunter2@h/db?sslfoo=true", "host=h password='hunter2", "URL=\"oracle://u:hunter2@h/db\""}) {
            const Error error = failureOf([&] { Address::parse(bad); });
            QVERIFY2(error.kind() == ErrorKind::BadInput && !error.message().contains("hunter2"), error.what());
        }
    }

    void aMissingFileIsNeverCreated()
    {
        const QString path = QDir::home().filePath("missing.db");
        QS_FAILS_WITH(ErrorKind::NotFound, Connection::open({.database = path}, Access::ReadWrite));
        QVERIFY(!QFile::exists(path));
    }

    void aFileThatIsNoDatabaseIsNamedAsSuch()
    {
        const QString path = QDir::home().filePath("dump.sql");
        writeFile(path, QByteArray("CREATE TABLE t (a int);\n").repeated(100));
        QS_FAILS_WITH(ErrorKind::NotADatabase, readOnce({.database = path}));
        QS_FAILS_WITH(ErrorKind::NotADatabase, readOnce({.database = QDir::homePath()}));
    }

    void eachWayToFailHasItsOwnError_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void eachWayToFailHasItsOwnError()
    {
        QFETCH(const Engine, engine);
        const Database database(engine);
        database.runScript("CREATE TABLE open_table (a int); CREATE TABLE closed_table (a int);");
        const auto changed = [&](auto Address::* field, const auto& value) {
            Address address = database.address();
            address.*field = value;
            return address;
        };
        QS_FAILS_WITH(ErrorKind::LoginFailed, readOnce(changed(&Address::password, "wrong")));
        QS_FAILS_WITH(ErrorKind::Unreachable, readOnce(changed(&Address::port, freePort())));
        QS_FAILS_WITH(ErrorKind::NotFound, readOnce(changed(&Address::database, "absent")));
        QS_FAILS_WITH(ErrorKind::NoPrivilege,
                      readOnce(database.login("SELECT", {"open_table"}), "SELECT * FROM closed_table"));
    }

    void theServerItselfRefusesWritesOnAReadOnlyConnection_data() { addEngineRows(); }
    void theServerItselfRefusesWritesOnAReadOnlyConnection()
    {
        QFETCH(const Engine, engine);
        const Database database(engine);
        database.runScript("CREATE TABLE t (a int); INSERT INTO t VALUES (1);");
        QS_FAILS_WITH(ErrorKind::ReadOnly, readOnce(database.address(), "DELETE FROM t"));
        QCOMPARE(database.runScript("SELECT a FROM t;"), "1");
    }

    void boundTextStaysText_data() { addEngineRows(); }
    void boundTextStaysText()
    {
        QFETCH(const Engine, engine);
        Database database(engine);
        database.runScript("CREATE TABLE t (a text);");
        const QString text = "'); DROP TABLE t; -- ? $1 \\ Zoë 🙂";
        database.run("INSERT INTO t VALUES (" + Sql::bind(text) + ")");
        QCOMPARE(readOnce(database.address(), "SELECT a FROM t").scalar().toString(), text);
    }

    void libpqsServiceAndPasswordFilesWork()
    {
        const Database database(Engine::Postgres);
        const Address& real = database.address();
        writeFile(QDir::home().filePath(".pg_service.conf"),
                  QString("[shop]\nhost=127.0.0.1\nport=%1\ndbname=%2\nuser=admin\n")
                      .arg(real.port)
                      .arg(real.database)
                      .toUtf8());
        const Address byService = Address::parse("postgresql:///?service=shop");
        QS_FAILS_WITH(ErrorKind::LoginFailed, readOnce(byService));
        writeFile(QDir::home().filePath(".pgpass"),
                  QString("127.0.0.1:%1:*:admin:%2\n").arg(real.port).arg(password).toUtf8());
        QCOMPARE(readOnce(byService, "SELECT current_database()").scalar().toString(), real.database);
        QFile::remove(QDir::home().filePath(".pgpass"));
    }

    void theMysqlOptionFileWorksAsEditorsSaveIt()
    {
        const Database database(Engine::Mysql);
        Address bare = database.address();
        bare.user.clear();
        bare.password.clear();
        writeFile(QDir::home().filePath(".my.cnf"),
                  QByteArray("\xEF\xBB\xBF[Client]\r\n\r\nuser = admin\r\npassword=\"") + password + "\"\r\n");
        QCOMPARE(readOnce(bare).scalar().toInteger(), 1);
        QFile::remove(QDir::home().filePath(".my.cnf"));
    }

    void aStandbyIsKnownAsAReplica()
    {
        const Database database(Engine::Mysql);
        const auto isReplica = [&] {
            const auto connection = Connection::open(database.address(), Access::ReadOnly);
            Transaction transaction(*connection, Access::ReadOnly);
            return readServerState(transaction).replica;
        };
        QVERIFY(!isReplica());
        database.runScript("SET GLOBAL read_only = 1;");
        const bool asStandby = isReplica();
        database.runScript("SET GLOBAL read_only = 0;");
        QVERIFY(asStandby);
    }
};

QS_SUITE(ConnectionTest)
#include "connection_test.moc"
