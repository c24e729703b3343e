#include "model/runtime/scheduler/reducers.h"
#include "model/runtime/scheduler/schedules.h"
#include "model/runtime/store/claims/claims.h"
#include "model/runtime/store/history.h"
#include "tests/support/manual_store.h"

#include <QRandomGenerator>

using namespace qs;
using namespace qs::test;
using namespace qs::runtime;

namespace {

api::Schedule reducer(const std::string& name, Duration period, const std::string& statement = "SELECT 1")
{
    return {name, api::Every{period}, api::Reducer{api::Sql{statement}}};
}

void runReducers(Store& store, const Handlers& handlers = {})
{
    while (runNextReducer(store, handlers, "w")) {
    }
}

/// One schedule, followed tick by tick.
struct Model {
    Duration period;
    bool skips = false;
    bool isReducer = false;
    Instant next;
    bool paused = false;
    qint64 missed = 0;
    enum { Idle, Waiting, Running } entry = Idle;
    QList<Instant> fired;

    void look(Instant now)
    {
        if (paused || next > now || (entry != Idle && !skips))
            return;
        QList<Instant> due;
        for (; next <= now; next += period)
            due << next;
        const bool runs = entry == Idle && (!skips || (due.size() == 1 && now - due.first() <= 1min));
        missed += due.size() - (runs ? 1 : 0);
        if (runs)
            fired << due.last();
        if (runs && !isReducer)
            entry = Waiting;
    }

    void withdraw() { entry = entry == Waiting ? Idle : entry; }
};

class Simulation {
public:
    Simulation(db::Engine engine, quint32 seed) : m_bench(engine), m_random(seed) {}

    void step()
    {
        const QString name = QString(QChar('a' + m_random.bounded(4)));
        const int choice = m_random.bounded(12);
        if (choice == 0 || !m_models.contains(name))
            save(name);
        else if (choice == 1)
            togglePause(name);
        else if (choice == 2)
            startWaiting();
        else if (choice == 3)
            finishRunning();
        else if (choice < 8)
            m_bench.clock->advance(std::chrono::milliseconds(m_random.bounded(choice == 7 ? 300'000 : 20'000)));
        else
            look();
    }

    QString expected() const
    {
        QStringList lines;
        for (const auto& [name, model] : m_models.asKeyValueRange()) {
            lines << QString("%1 %2 %3").arg(name).arg(model.next.time_since_epoch().count()).arg(model.missed);
            for (const Instant tick : model.fired)
                lines << QString::number(tick.time_since_epoch().count());
        }
        return lines.join(' ');
    }

    QString actual()
    {
        QStringList lines;
        for (const QString& name : m_models.keys()) {
            lines << m_bench.column("SELECT name || ' ' || next_due || ' ' || missed FROM qs_schedules WHERE name = " +
                                    sql(name))
                  << m_bench.column("SELECT due FROM qs_jobs WHERE schedule = " + sql(name) +
                                    " UNION ALL SELECT due FROM qs_history WHERE lane = 'reducer' AND schedule = " +
                                    sql(name) + " ORDER BY 1");
        }
        lines.removeAll("");
        return lines.join(' ');
    }

private:
    void save(const QString& name)
    {
        const bool known = m_models.contains(name);
        Model& model = m_models[name];
        const Duration period = std::array<Duration, 3>{7s, 30s, 100s}.at(m_random.bounded(3));
        const bool skips = m_random.bounded(2) == 0;
        if (!known || period != model.period || skips != model.skips)
            model.withdraw();
        if (!known || period != model.period)
            model.next = m_bench.clock->now() + period;
        model.period = period;
        model.skips = skips;
        model.isReducer = name < "c";
        api::Schedule schedule = reducer(name.toStdString(), period);
        schedule.missed = skips ? api::Missed::Skip : api::Missed::RunOnce;
        if (!model.isReducer)
            schedule.action = api::Job{api::Program{{"true"}}};
        m_bench.store.write([&](Txn& txn) { saveSchedule(txn, schedule); });
    }

    void togglePause(const QString& name)
    {
        Model& model = m_models[name];
        model.paused = !model.paused;
        if (model.paused)
            model.withdraw();
        while (!model.paused && model.next <= m_bench.clock->now())
            model.next += model.period;
        m_bench.store.write([&](Txn& txn) { setSchedulePaused(txn, name, model.paused); });
    }

    void startWaiting()
    {
        for (Model& model : m_models)
            model.entry = model.entry == Model::Waiting ? Model::Running : model.entry;
        for (Claim& claim : m_bench.store.write([](Txn& txn) { return claimAs(txn, "w", 10); }))
            m_running.push_back(std::move(claim));
    }

    void finishRunning()
    {
        for (Model& model : m_models)
            model.entry = model.entry == Model::Running ? Model::Idle : model.entry;
        const runtime::Outcome done;
        for (const Claim& claim : std::exchange(m_running, {}))
            m_bench.store.write([&](Txn& txn) { finishJobs(txn, {{&claim, &done}}); });
    }

    void look()
    {
        for (Model& model : m_models)
            model.look(m_bench.clock->now());
        m_bench.store.write(dispatchSchedules);
        runReducers(m_bench.store);
    }

    ManualStore m_bench;
    QRandomGenerator m_random;
    QMap<QString, Model> m_models;
    std::vector<Claim> m_running;
};

} // namespace

class SchedulerTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() { addStoreRows(); }

    void init()
    {
        QFETCH_GLOBAL(const db::Engine, engine);
        m_bench = std::make_unique<ManualStore>(engine);
        m_bench->database.run("CREATE TABLE log (what text)");
    }

    void cleanup() { m_bench.reset(); }

    void randomHistoriesAgreeWithTheModel()
    {
        for (quint32 seed = 1; seed <= 4; ++seed) {
            Simulation simulation(m_bench->database.engine(), seed);
            for (int step = 0; step < 300; ++step) {
                simulation.step();
                if (step % 10 == 9)
                    QCOMPARE(simulation.actual(), simulation.expected());
            }
            QVERIFY(simulation.expected().count(' ') > 30);
        }
    }

    void oneBadScheduleStopsNoOther()
    {
        save(reducer("a-fails", 1s, "INSERT INTO missing VALUES (1)"));
        save({"b-broken", api::Every{1s}, api::Job{api::Program{{"true"}}}});
        save(reducer("c-fine", 1s, "INSERT INTO log VALUES ('fine')"));
        save({"d-fine", api::Every{1s}, api::Job{api::Program{{"true"}}}});
        m_bench->database.run(
            "UPDATE qs_schedules SET definition = replace(definition, 'every', 'cron') WHERE name = 'b-broken'");
        m_bench->clock->advance(1s);
        m_bench->store.write(dispatchSchedules);
        runReducers(m_bench->store);
        QCOMPARE(m_bench->column("SELECT outcome FROM qs_history ORDER BY id"), "failed done");
        QCOMPARE(m_bench->column("SELECT schedule FROM qs_jobs"), "d-fine");
        QS_CONTAINS(m_bench->column("SELECT problem FROM qs_schedules"), "five fields");
    }

    void aReducerThatFailsOrOverrunsLeavesNothing()
    {
        const Handlers handlers{
            {"throws",
             [](api::Context& context) {
                 context.query("INSERT INTO log VALUES (?)", {"half"});
                 throw std::runtime_error("no");
             }},
            {"dawdles",
             [](api::Context& context) {
                 context.enqueue({api::Program{{"true"}}});
                 context.sleepFor(1h);
             }},
            {"hides",
             [](api::Context& context) {
                 for (const char* statement : {"INSERT INTO missing VALUES (1)", "INSERT INTO log VALUES ('late')"})
                     std::ignore = attempt([&] { context.query(statement); });
             }},
        };
        save({"a", api::Every{1s}, api::Reducer{api::Handler{"throws"}}});
        save({"b", api::Every{1s}, api::Reducer{api::Handler{"dawdles"}, 50ms}});
        save({"c", api::Every{1s}, api::Reducer{api::Handler{"hides"}}});
        save(
            {"d", api::Every{1s},
             api::Reducer{
                 api::Sql{
                     "INSERT INTO log WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT 'x' FROM n"},
                 50ms}});
        m_bench->clock->advance(1s);
        runReducers(m_bench->store, handlers);
        QCOMPARE(m_bench->column("SELECT outcome FROM qs_history ORDER BY id"), "failed timed-out failed timed-out");
        QCOMPARE(m_bench->column("SELECT what FROM log UNION ALL SELECT task FROM qs_jobs"), "");
    }

    void aReducerCannotEndItsTransaction()
    {
        for (const char* statement : {"COMMIT", "SELECT 1; COMMIT"})
            QS_FAILS_WITH(ErrorKind::Refused, save(reducer("r", 1s, statement)));
    }

    void aChangeDuringARunWinsAndNeverOverlapsIt()
    {
        const api::Job work{api::Program{{"true"}}};
        save({"p", api::Every{1s}, work});
        m_bench->clock->advance(1s);
        const auto claims = m_bench->store.write([](Txn& txn) {
            dispatchSchedules(txn);
            return claimAs(txn, "w", 1);
        });
        m_bench->store.write([](Txn& txn) { removeSchedule(txn, "p"); });
        save({"p", api::Once{m_bench->clock->now() + 5s}, work});
        m_bench->clock->advance(5s);
        m_bench->store.write(dispatchSchedules);
        QCOMPARE(m_bench->column("SELECT state FROM qs_jobs"), "running");
        QS_FAILS_WITH(ErrorKind::Conflict, m_bench->store.write([](Txn& txn) { requestRun(txn, "p"); }));

        const runtime::Outcome done;
        m_bench->store.write([&](Txn& txn) {
            finishJobs(txn, {{&claims.at(0), &done}});
            dispatchSchedules(txn);
        });
        QCOMPARE(m_bench->column("SELECT state FROM qs_jobs ORDER BY id"), "done ready");
        QCOMPARE(m_bench->column("SELECT COUNT(next_due) FROM qs_schedules"), "0");
    }

    void missedCronTicksAreCounted()
    {
        save({"once", api::Cron{"*/5 * * * *"}, api::Reducer{api::Sql{"SELECT 1"}}});
        save({"skip", api::Cron{"*/5 * * * *"}, api::Reducer{api::Sql{"SELECT 1"}}, api::Missed::Skip});
        m_bench->clock->advance(48h + 1min);
        runReducers(m_bench->store);
        QCOMPARE(m_bench->column("SELECT missed FROM qs_schedules ORDER BY name"), "575 576");
        const QList<RunRecord> runs = m_bench->store.read([](Txn& txn) { return readHistory(txn, {}, 10); });
        QCOMPARE(runs.size(), 1);
        QCOMPARE(runs[0].began - runs[0].due, Duration(1min));
    }

private:
    void save(const api::Schedule& schedule)
    {
        m_bench->store.write([&](Txn& txn) { saveSchedule(txn, schedule); });
    }

    std::unique_ptr<ManualStore> m_bench;
};

QS_SUITE(SchedulerTest)
#include "scheduler_test.moc"
