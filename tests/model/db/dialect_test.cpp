#include "model/db/dialect.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

/// Every fragment means the same on every engine.
class DialectTest : public QObject {
    Q_OBJECT

    using Sql = db::Sql;

    std::unique_ptr<Database> m_database;
    db::Dialect m_dialect{db::Engine::Sqlite};

    QString typeFor(const char* sqlite, const char* postgres, const char* mysql) const
    {
        return db::byEngine(m_dialect.engine(), sqlite, postgres, mysql);
    }
    db::Rows run(const Sql& statement) { return m_database->run(statement); }
    void script(const QString& statements) { m_database->runScript(statements.toUtf8()); }
    QString valueOf(const QString& expression, const QString& from = {})
    {
        return run("SELECT " + m_dialect.exact(expression) + from).scalar().toString();
    }
    qint64 count(const Sql& condition) { return run("SELECT COUNT(*) FROM t WHERE " + condition).scalar().toInteger(); }
    void write(const std::function<void(db::Transaction&)>& work)
    {
        const auto connection = db::Connection::open(m_database->address(), db::Access::ReadWrite);
        db::Transaction transaction(*connection, db::Access::ReadWrite);
        work(transaction);
        transaction.commit();
    }

private slots:
    void initTestCase_data() { addEngineRows(); }

    void init()
    {
        QFETCH_GLOBAL(const db::Engine, engine);
        m_database = std::make_unique<Database>(engine);
        m_dialect = db::Dialect(engine);
    }

    void cleanup() { m_database.reset(); }

    void namesAndTextStayAsTheyAre()
    {
        const QString odd = R"(a "b" `c` 'd' \e ü %1)";
        script("CREATE TABLE t (" + m_dialect.quote("a \"b\" `c`") + " integer); INSERT INTO t VALUES (7);");
        QCOMPARE(valueOf(m_dialect.quote("a \"b\" `c`"), " FROM t"), "7");
        QCOMPARE(valueOf(m_dialect.textLiteral(odd)), odd);
        QCOMPARE(valueOf(m_dialect.escapeBackslashes(R"('App\new')")), R"(App\new)");
        QCOMPARE(valueOf(m_dialect.concatenated({"'a'", "1", "'b'"})), "a1b");
        QCOMPARE(count(Sql(m_dialect.exact("'ü'") + " = ?", {m_dialect.exactValue("ü")})), 1);
        QCOMPARE(count(Sql(m_dialect.exact("'ü'") + " = ?", {m_dialect.exactValue("Ü")})), 0);
        QVERIFY(m_database->url().startsWith(m_dialect.name()) || m_database->address().isFile());
    }

    void textIsCutAndSearched()
    {
        script("CREATE TABLE t (words text); INSERT INTO t VALUES ('Send 100% of Mail');");
        const auto selected = [&](const QString& column) {
            return run("SELECT " + column + " FROM t").scalar().toString();
        };
        QCOMPARE(selected(m_dialect.prefix("words", 4)), "Send");
        QCOMPARE(selected(m_dialect.ends("words", 4)), "Send\nMail");
        QCOMPARE(selected(m_dialect.ends("words", 9)), "Send 100% of Mail");
        QCOMPARE(count(m_dialect.contains("words", "% OF m")), 1);
        QCOMPARE(count(m_dialect.contains("words", "S%l")), 0);
    }

    void textFunctionsAgree()
    {
        const QMap<QString, QStringList> calls{
            {"after", {"b.c", "'a.b.c'", "'.'"}}, {"after_last", {"c", "'a.b.c'", "'.'"}},
            {"before", {"a", "'a.b.c'", "'.'"}},  {"contains", {"true", "'a.b.c'", "'b'"}},
            {"from_base64", {"job", "'am9i'"}},   {"json", {"x", R"('{"a": {"b": "x"}}')", "'a.b'"}},
            {"number", {"12", "'12ab'"}},         {"replace", {"a-b-c", "'a.b.c'", "'.'", "'-'"}}};
        auto functions = m_dialect.textFunctions();
        const QString time = m_dialect.timeLiteral("1970-01-01 00:01:30");
        QCOMPARE(std::round(valueOf(functions.take("seconds").form.replace("%1", time)).toDouble()), 90.0);
        QCOMPARE(functions.keys(), calls.keys());
        for (const auto& [name, call] : calls.asKeyValueRange()) {
            QCOMPARE(functions[name].arguments, call.size() - 1);
            QString expression = functions[name].form;
            for (qsizetype place = 1; place < call.size(); ++place)
                expression.replace('%' + QString::number(place), call[place]);
            QCOMPARE(valueOf(expression), call[0] == "true" ? m_dialect.boolean(true).toString() : call[0]);
        }
    }

    void valuesAreFoundAgain()
    {
        script("CREATE TABLE t (id bigint, word varchar(9), ratio " + typeFor("real", "real", "float") +
               ", flag boolean, content " + typeFor("blob", "bytea", "blob") + ", nothing_yet integer);");
        const QByteArray bytes = QByteArray::fromHex("00ff5c27");
        run("INSERT INTO t VALUES (9007199254740993, 'Mail', 0.12345679, " + Sql::bind(m_dialect.boolean(true)) + ", " +
            m_dialect.bindBytes(bytes) + ", NULL), (9007199254740992, 'mail', 0.5, " +
            Sql::bind(m_dialect.boolean(false)) + ", NULL, 1)");
        const QStringList columns{m_dialect.comparable("id"), m_dialect.exact("word"), m_dialect.exactFloat("ratio"),
                                  "content", m_dialect.comparable("word")};
        const QList<db::Row> rows = run("SELECT " + db::Dialect::selectList(columns) + " FROM t ORDER BY id DESC").rows;
        const db::Row& row = rows.at(0);
        QCOMPARE(row[1].toString(), "Mail");
        QCOMPARE(m_dialect.bytesOf(row[3]), bytes);
        QCOMPARE(m_dialect.bytesOf(rows.at(1)[3]), QByteArray());
        QCOMPARE(count("id = " + Sql::bind(m_dialect.comparand(row[0]))), 1);
        QCOMPARE(count(m_dialect.same("word", row[4])), 1);
        QCOMPARE(count(m_dialect.same("nothing_yet", {})), 1);
        QCOMPARE(count(m_dialect.sameFloat("ratio", Value::text(row[2].toString()))), 1);
        QCOMPARE(count("flag AND content = " + m_dialect.bindBytes(bytes)), 1);
    }

    void numbersAreWhole() { QCOMPARE(valueOf(m_dialect.integer("'42'") + " + 1"), "43"); }

    void timesAreWrittenAndConverted()
    {
        const QString wall = "2026-03-29 02:30:00";
        const Instant instant = parseInstant("2026-03-29T02:30:00Z");
        const auto secondsOf = [&](const QString& time) { return valueOf(m_dialect.secondsOf(time)).toDouble(); };
        const auto seconds = static_cast<double>(instant.time_since_epoch() / 1s);
        const QString time = m_dialect.timeLiteral(wall);
        QCOMPARE(secondsOf(time), seconds);
        QCOMPARE(secondsOf(m_dialect.zonedTimeLiteral(instant)), seconds);
        for (const bool withZone : {false, true})
            QCOMPARE(secondsOf(m_dialect.timeFromSeconds("1774751400.5", withZone)), seconds + 0.5);

        const QString earlier = m_dialect.timeLiteral("2026-01-01 00:00:00");
        QCOMPARE(valueOf(m_dialect.later(earlier, time)), wall);
        QCOMPARE(valueOf(m_dialect.later(time, earlier)), wall);
        QCOMPARE(valueOf(m_dialect.later("NULL", time)), wall);

        const QString stored = m_dialect.hasTypedColumns() ? time : "'2026-03-29T04:30:00+02:00'";
        QVERIFY(run("SELECT " + m_dialect.sortableTime(stored) + " < " +
                    m_dialect.sortableTime(m_dialect.timeLiteral("2026-03-29 03:00:00")))
                    .scalar()
                    .toBool());
    }

    void aSessionThatHidesItsZoneIsNoticedAndSetToUtc()
    {
        const auto connection = db::Connection::open(m_database->address(), db::Access::ReadOnly);
        const auto shifts = [&] {
            db::Transaction transaction(*connection, db::Access::ReadOnly);
            return m_dialect.shiftsTimestamps(transaction);
        };
        if (!m_dialect.showsOffsets())
            connection->runAlone("SET SESSION time_zone = '+02:00'");
        QCOMPARE(shifts(), !m_dialect.showsOffsets());
        m_dialect.showTimesInUtc(*connection);
        QVERIFY(!shifts());
    }

    void anIndexIsCreatedAndUsed()
    {
        script(
            "CREATE TABLE t (id integer PRIMARY KEY, due integer, rest text); INSERT INTO t VALUES (1, 5, ''), (2, 6, '');");
        script(m_dialect.createIndex("by_due", "t", "due") + ';');
        QByteArray plan;
        write([&](db::Transaction& transaction) {
            m_dialect.preferIndexes(transaction);
            const QString explain = typeFor("EXPLAIN QUERY PLAN", "EXPLAIN", "EXPLAIN");
            const db::Rows rows =
                transaction.run(explain + " SELECT rest FROM t j" + m_dialect.indexHint("by_due") + " WHERE due > 0");
            for (const db::Row& row : rows.rows) {
                for (const Value& cell : row)
                    plan += cell.bytes + ' ';
            }
        });
        QS_CONTAINS(QString(plan), typeFor("USING INDEX by_due", "Index Scan using by_due", "range by_due by_due"));
    }

    void rowsAreNumberedOrKeepTheirNumber()
    {
        script("CREATE TABLE t (id " +
               typeFor("integer", "integer GENERATED ALWAYS AS IDENTITY", "integer AUTO_INCREMENT") +
               " PRIMARY KEY, n integer); INSERT INTO t (n) VALUES (0);");
        Value number;
        write([&](db::Transaction& transaction) {
            number = m_dialect.insertNumbered(transaction, "INSERT INTO t (n) VALUES (1)", "id");
        });
        QCOMPARE(number.toInteger(), 2);
        run("INSERT INTO t (id, n)" + m_dialect.overridingIdentity() + " VALUES (9, 2)");
        QCOMPARE(count("id = 9"), 1);
    }

    void changesAreLimitedAndJoined()
    {
        script("CREATE TABLE t (id integer, parent integer); INSERT INTO t VALUES (1, 1), (2, 1), (3, 1), (4, 2);");
        const Sql ofFirst("parent = ?", {Value::integer(1)});
        // SQLite enforces no foreign keys for us, so nothing there is changed in parts.
        if (!m_database->address().isFile()) {
            QCOMPARE(run("DELETE FROM t" + m_dialect.whereAtMost("t", ofFirst, 2)).affected, 2);
            QCOMPARE(count(ofFirst), 1);
        }
        if (m_dialect.updatesFromValues()) {
            run({"UPDATE t SET parent = given.column2 FROM (VALUES (" + m_dialect.nullLike("t", "id") + ", " +
                     m_dialect.nullLike("t", "parent") + "), (?, ?)) given WHERE id = given.column1",
                 {Value::integer(4), Value::integer(8)}});
            QCOMPARE(count("parent = 8"), 1);
        }
        QCOMPARE(attempt([&] { run("SELECT unnest(CAST('{1}' AS int[]))"); }).has_value(), m_dialect.hasArrays());
    }

    void anEngineWithoutSqlHasNoDialect()
    {
        for (const db::Engine engine : {db::Engine::Cassandra, db::Engine::Spacetime})
            QS_FAILS_WITH(ErrorKind::Unsupported, db::Dialect(engine).quote("t"));
    }
};

QS_SUITE(DialectTest)
#include "dialect_test.moc"
