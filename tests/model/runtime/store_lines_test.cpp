#include "model/runtime/services.h"
#include "tests/support/manual_store.h"

#include <random>

using namespace qs;
using namespace qs::test;
using namespace qs::runtime;

/// A worker remembers its lines. These check that it misses nothing that way, and that it reads little.
class StoreLinesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() { addStoreRows(); }

    void init()
    {
        QFETCH_GLOBAL(const db::Engine, engine);
        m_bench = std::make_unique<ManualStore>(engine);
        m_bench->store.write([](Txn& txn) { registerWorker(txn, {"w", "here", {.pid = 1}}, RuntimeSettings()); });
        m_picker = std::make_unique<JobPicker>(RunnableTasks{.handlers = {"t0", "t1", "t2"}});
    }

    void cleanup() { m_bench.reset(); }

    void whateverOthersDoItClaimsWhatComesFirst()
    {
        std::mt19937 random(m_bench->store.isPostgres() ? 1 : 2); // NOLINT(cert-msc32-c, cert-msc51-cpp)
        const auto below = [&](unsigned bound) { return QString::number(random() % bound); };
        JobPicker other({.queues = {"q1", "q2", "q3"}, .handlers = {"t1", "t3"}});
        qsizetype claimed = 0;
        for (int step = 0; step < 250; ++step) {
            const QString some = " AND id % 5 = " + below(5);
            const QStringList changes{
                addition(12, "'q' || ((n + " + below(99) + ") % " + (step % 2 == 0 ? "30)" : "3)"),
                         "'t' || ((n * n + " + below(4) + ") % 4)", below(2) == "0" ? "NULL" : "'k' || (n % 3)",
                         below(3)),
                "UPDATE qs_jobs SET state = 'ready' WHERE state <> 'ready' AND id % 3 = 0" + some,
                "UPDATE qs_jobs SET state = 'cancelled' WHERE state = 'ready' AND id % 2 = 0" + some,
                "UPDATE qs_jobs SET state = 'done' WHERE state = 'running'",
                "UPDATE qs_jobs SET priority = -1 WHERE state = 'ready' AND id % 7 = 0" + some,
                "DELETE FROM qs_jobs WHERE lock_key IS NOT NULL" + some,
                "INSERT INTO qs_queues (name, paused) VALUES ('q" + below(4) + "', 1) ON CONFLICT DO NOTHING",
                "INSERT INTO qs_queues (name, concurrency) VALUES ('q" + below(4) + "', 2) ON CONFLICT DO NOTHING",
                "DELETE FROM qs_queues WHERE name = 'q" + below(4) + "'"};
            run(changes.value(static_cast<qsizetype>(random() % 12), changes.first()));
            exchange(m_bench->store, other, {}, {.worker = "w", .slotCount = step % 2});
            const int slotCount = 1 + (step % 4);
            const QString expected = firstStartable(slotCount);
            QCOMPARE(claim(slotCount), expected);
            claimed += expected.split(' ', Qt::SkipEmptyParts).size();
        }
        QVERIFY(claimed > 300);
    }

    void aClaimReadsFewOfManyLines_data()
    {
        QTest::addColumn<QString>("crowd");
        const QString each = "; INSERT INTO qs_queues (name, %1) SELECT DISTINCT queue, 1 FROM qs_jobs";
        QTest::newRow("lacking tasks") << addition(3000, "'q' || n", "'lacking' || n");
        QTest::newRow("paused queues") << addition(3000, "'q' || n", "'t0'") + each.arg("paused");
        QTest::newRow("locked jobs") << addition(3000, "'mine'", "'t0'", "'key'") +
                                            "; UPDATE qs_jobs SET state = 'running' WHERE id = 1";
        QTest::newRow("later queues") << addition(3000, "'q' || n", "'t0'", "NULL", "1");
    }

    void aClaimReadsFewOfManyLines()
    {
        if (!m_bench->store.isPostgres())
            QSKIP("Only PostgreSQL counts what a transaction reads");
        QFETCH(const QString, crowd);
        m_bench->database.runScript(crowd.toUtf8());
        run(addition(4, "'mine'", "'t0'"));
        QCOMPARE(claim(1), "3001");
        m_bench->store.write([&](Txn& txn) {
            const auto entriesRead = [&] {
                return txn
                    .run("SELECT SUM(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relname LIKE 'qs%'")
                    .scalar()
                    .toInteger();
            };
            const qint64 before = entriesRead();
            const auto claims = claimPicked(txn, m_picker->pick(txn, 1, 0, true), {.worker = "w", .slotCount = 1});
            QCOMPARE(claims.at(0).id, 3002);
            QCOMPARE_LT(entriesRead() - before, 60);
        });
    }

    void aSuccessFreesItsLockAndItsRoomForTheSameClaim()
    {
        run("INSERT INTO qs_queues (name, concurrency) VALUES ('narrow', 1)");
        run(addition(2, "'narrow'", "'t0'"));
        run(addition(2, "'a'", "'t0'", "'key'"));
        run(addition(2, "'a'", "'t1'", "NULL", "1"));
        const std::vector<Claim> held = exchange(m_bench->store, *m_picker, {}, {.worker = "w", .slotCount = 2}).claims;
        const runtime::Outcome done;
        for (const Claim& each : held) {
            const Claimed next = exchange(m_bench->store, *m_picker, {{&each, &done}}, {.worker = "w", .slotCount = 1});
            QCOMPARE(next.claims.at(0).id, each.id + 1);
        }
        QCOMPARE(held.size(), 2U);
    }

    void fullQueuesDoNotStarveAnother()
    {
        for (int queue = 1; queue <= 4; ++queue) {
            const QString name = QString("'q%1'").arg(queue);
            run("INSERT INTO qs_queues (name, concurrency) VALUES (" + name + ", 1)");
            run(addition(60, name, "'t0'", name + " || '-' || n"));
        }
        run("UPDATE qs_jobs SET state = 'running' WHERE id % 60 = 1");
        run(addition(1, "'free'", "'t0'"));
        QCOMPARE(claim(4), "241");
    }

    void aJobThatIsCommittedLateIsFound()
    {
        if (!m_bench->store.isPostgres())
            QSKIP("SQLite has one writer at a time");
        Store application({.address = m_bench->database.address()});
        application.write([&](Txn& txn) {
            txn.run(addition(1, "'a'", "'t0'"));
            run(addition(3, "'a'", "'t0'"));
            QCOMPARE(claim(1), "2");
            QCOMPARE(claim(1), "3");
        });
        QCOMPARE(claim(2), "1 4");
    }

    void rowsThatAnotherHasLockedArePassedOverAndNotForgotten()
    {
        if (!m_bench->store.isPostgres())
            QSKIP("SQLite has one writer at a time");
        run(addition(40, "'q' || (n % 2)", "'t0'"));
        Store application({.address = m_bench->database.address()});
        application.write([&](Txn& txn) {
            txn.run("SELECT id FROM qs_jobs WHERE id <= 30 FOR UPDATE");
            QCOMPARE(claim(1), "31");
        });
        QCOMPARE(claim(1), "1");
    }

    void aWorkerThatMissedExpiredChangesReadsAllLinesAgain()
    {
        QCOMPARE(claim(1), "");
        run(addition(1, "'a'", "'t0'"));
        run(numbers(25'100) +
            "INSERT INTO qs_changes (queue, needs, priority, due, id) SELECT 'b', ':lacking', 0, 0, n FROM numbers");
        QVERIFY(expireChanges(m_bench->store));
        QVERIFY(!expireChanges(m_bench->store));
        QCOMPARE(m_bench->column("SELECT COUNT(*) FROM qs_changes WHERE queue = 'a'"), "0");
        run("DELETE FROM qs_changes WHERE queue = 'b'");
        QCOMPARE(claim(1), "1");
    }

private:
    static QString numbers(int count)
    {
        return QString("WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %1) ")
            .arg(count);
    }

    /// The values are expressions of the number `n`.
    static QString addition(int count, const QString& queue, const QString& task, const QString& lock = "NULL",
                            const QString& priority = "0")
    {
        return numbers(count) +
               "INSERT INTO qs_jobs (state, due, kind, backoff, timeout, keep, created, payload, queue, task, lock_key, priority)"
               " SELECT 'ready', 1, 'handler', 0, 0, 1, 1, '', " +
               QStringList{queue, task, lock, priority}.join(", ") + " FROM numbers";
    }

    void run(const QString& statement) { m_bench->store.runAlone(statement); }

    /// What a search of the whole table finds.
    QString firstStartable(int count)
    {
        return m_bench->column(
            QString(
                "SELECT id FROM (SELECT id, priority, queue, row_number() OVER (PARTITION BY queue ORDER BY priority, id) AS turn"
                " FROM qs_jobs WHERE state = 'ready' AND task <> 't3' AND ") +
            lockHolder +
            " IS NULL) j LEFT JOIN qs_queues ON name = queue WHERE COALESCE(paused, 0) = 0 AND (concurrency IS NULL OR"
            " turn <= concurrency - (SELECT COUNT(*) FROM qs_jobs WHERE state = 'running' AND queue = name))"
            " ORDER BY priority, id LIMIT " +
            sql(count));
    }

    /// Asks again while it is told to, as a worker does.
    QString claim(int slotCount)
    {
        QStringList ids;
        for (int round = 0; round < 10 && ids.size() < slotCount; ++round) {
            const Claimed claimed = exchange(m_bench->store, *m_picker, {},
                                             {.worker = "w", .slotCount = slotCount - static_cast<int>(ids.size())});
            for (const Claim& each : claimed.claims)
                ids << QString::number(each.id);
            if (!claimed.againIn)
                break;
        }
        return ids.join(' ');
    }

    std::unique_ptr<ManualStore> m_bench;
    std::unique_ptr<JobPicker> m_picker;
};

QS_SUITE(StoreLinesTest)
#include "store_lines_test.moc"
