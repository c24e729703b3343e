#include "model/runtime/services.h"
#include "model/runtime/store/queues.h"
#include "tests/support/manual_store.h"

using namespace qs;
using namespace qs::test;
using namespace qs::runtime;

class StoreQueuesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() { addStoreRows(); }

    void init()
    {
        QFETCH_GLOBAL(const db::Engine, engine);
        m_bench = std::make_unique<ManualStore>(engine);
        m_bench->store.write([](Txn& txn) { registerWorker(txn, {"w", "here", {.pid = 1}}, RuntimeSettings()); });
    }

    void cleanup()
    {
        m_pickers.clear();
        m_bench.reset();
    }

    void theOrderHoldsAcrossQueuesAndTasks()
    {
        add("a", "one", 0);
        add("a", "one", -5);
        add("a", "one", 0);
        add("b", "two", -1);
        add("a", "lacking", -9);
        add("c", "one", 0);
        QCOMPARE(claim(3), "2 4 1");
        QCOMPARE(claim(9, {"c"}), "6");
        QCOMPARE(claim(9), "3");
    }

    void aPausedQueueGivesNothing()
    {
        add("a", "one");
        add("b", "one");
        m_bench->database.run("INSERT INTO qs_queues (name, paused) VALUES ('a', 1)");
        QCOMPARE(claim(9), "2");
        m_bench->database.run("DELETE FROM qs_queues");
        QCOMPARE(claim(9), "1");
    }

    void aConcurrencyCountsAllTasksAndIsNotClaimedAhead()
    {
        limit("3", {});
        for (const char* task : {"one", "one", "two", "one", "two"})
            add("a", task);
        add("b", "one");
        QCOMPARE(claim(2, {"a"}, 100), "1 2");
        QCOMPARE(claim(9), "3 6");
        QCOMPARE(claim(9), "");
        m_bench->database.run("UPDATE qs_jobs SET state = 'done', finished = 1 WHERE id = 2");
        QCOMPARE(claim(9), "4");
    }

    void aRateHoldsInEveryStretchOfItsLength()
    {
        limit({}, "3/10s");
        for (int job = 0; job < 9; ++job)
            add("a", "one");
        QCOMPARE(claim(1), "1");
        m_bench->clock->advance(9s);
        QCOMPARE(claim(9), "2 3");
        QCOMPARE(claim(9), "");
        QVERIFY(m_last.againIn == 1s);
        m_bench->clock->advance(1s);
        QCOMPARE(claim(9), "4");
        m_bench->clock->advance(9s);
        QCOMPARE(claim(9), "5 6");
    }

    void aRateHoldsWhenAWorkerIsFrozenInItsTransaction()
    {
        limit({}, "3/10s");
        for (int job = 0; job < 9; ++job)
            add("a", "one");
        QCOMPARE(claim(9), "1 2 3");
        m_bench->store.write([&](Txn& txn) {
            txn.now();
            m_bench->clock->advance(10s);
            claimAs(txn, "w", 9, {{}, {"one"}});
        });
        claim(9);
        QCOMPARE(m_bench->column("SELECT COUNT(*) FROM qs_jobs WHERE state = 'running' GROUP BY started"), "3 3");
    }

    void aBulkGivesEachJobItsIdOrAddsNothing()
    {
        add("a", "one");
        const std::string payload = "it's \"ü\" \\ \n";
        const api::Job plain{api::Handler{"one", payload}};
        const api::Job keyed{.work = api::Handler{"one"}, .uniqueKey = "k"};
        const auto faulty = [&](const JobSink& take) {
            take(std::vector(1500, plain));
            take({api::Job{api::Handler{""}}});
        };
        QS_FAILS_WITH(ErrorKind::BadInput, enqueueInBulk(m_bench->store, faulty));
        QCOMPARE(m_bench->column("SELECT COUNT(*) FROM qs_jobs"), "1");
        const QList<qint64> ids = enqueueInBulk(m_bench->store, [&](const JobSink& take) {
            take({plain, keyed});
            // Others can write meanwhile.
            m_bench->database.run("INSERT INTO qs_enqueue (task) VALUES ('between')");
            take({keyed, plain});
        });
        QCOMPARE(ids.at(1), ids.at(2));
        QCOMPARE(m_bench->column("SELECT id FROM qs_jobs WHERE unique_key = 'k'"), QString::number(ids.at(1)));
        QCOMPARE(m_bench->column("SELECT id FROM qs_jobs WHERE payload = " + sql(payload) + " ORDER BY id"),
                 QString("%1 %2").arg(ids.first()).arg(ids.last()));
    }

    void aLineOfJsonKeepsItsPayloadOrNamesItsFault()
    {
        const auto jobs = jobsFromLines(
            R"({" Handler": "one", "priority": 2.0, "in": null, "payload": {"b": 184467440737095516150, "a": [0.1, "\u00fc\n"]}})",
            {});
        QCOMPARE(text(std::get<api::Handler>(jobs.at(0).work).payload),
                 R"({"b":184467440737095516150,"a":[0.1,"ü\n"]})");
        QCOMPARE(jobs.at(0).priority, 2);
        const QString start = R"({"handler": "one")";
        for (const auto& [rest, fault] :
             {std::pair<QString, QString>{QString("}") + QChar::Null + '}', "not valid JSON"},
              {R"(, "payload": )" + QString(100'000, '['), "nested"},
              {R"(, "payload": "\udc00"})", "Line 2"},
              {R"(, "priority": 1.5})", "whole number"},
              {R"(, "keep": 1})", "true or false"},
              {R"(, "quue": "a"})", "quue"}}) {
            const QString lines = '\n' + start + rest;
            QS_CONTAINS(failureOf([&] { jobsFromLines(lines, {}); }).message(), fault);
        }
    }

private:
    void add(const char* queue, const char* task, int priority = 0)
    {
        enqueueAlone(m_bench->store, {.work = api::Handler{task}, .queue = queue, .priority = priority});
    }

    void limit(const QString& concurrency, const QString& rate)
    {
        m_bench->store.write([&](Txn& txn) { setQueueLimits(txn, "a", QueueLimits::parse(concurrency, rate)); });
    }

    /// Each list of queues is one worker's, which remembers its lines from one claim to the next.
    QString claim(int slotCount, const QStringList& queues = {}, int ahead = 0)
    {
        JobPicker& picker = m_pickers.try_emplace(queues, RunnableTasks{queues, {"one", "two"}}).first->second;
        m_last = exchange(m_bench->store, picker, {}, {"w", RuntimeSettings(), slotCount, ahead});
        QStringList ids;
        for (const Claim& each : m_last.claims)
            ids << QString::number(each.id);
        return ids.join(' ');
    }

    std::unique_ptr<ManualStore> m_bench;
    std::map<QStringList, JobPicker> m_pickers;
    Claimed m_last;
};

QS_SUITE(StoreQueuesTest)
#include "store_queues_test.moc"
