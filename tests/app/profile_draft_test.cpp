#include "model/db/dialect.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/profile_trial.h"
#include "tests/support/command_line.h"
#include "tests/support/database.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

constexpr auto draftedAt = "2026-01-05T09:00:00Z";

QString installDraft(const QString& text)
{
    QDir().mkpath(paths::profiles());
    const QString path = paths::profiles() + "/own.toml";
    writeFile(path, text.toUtf8());
    return path;
}

/// Saves the draft as it is printed.
QString installDraftOf(const Database& queue, const QString& table)
{
    return installDraft(mustRun("queuescopectl", {"profile", "draft", queue.url(), table, "--as-of", draftedAt}));
}

/// Each job's task and state, in the order of the tasks.
QString describe(const QList<Job>& jobs)
{
    QStringList texts;
    for (const Job& job : jobs)
        texts << job.task + ' ' + idOf(job.isClaimed() ? JobState::Running : job.state);
    texts.sort();
    return texts.join(", ");
}

QString jobsAsRead(const db::Address& address, std::optional<Instant> asOf)
{
    return describe(GuardHarness({.address = address}, asOf).jobs());
}

/// Writes "@-5" as the time five minutes before `draftedAt`, and gives the types that engines spell differently.
QByteArray scriptFor(QString script, Engine engine)
{
    static const QRegularExpression minutes(R"(@(-?\d+))");
    for (auto found = minutes.match(script); found.hasMatch(); found = minutes.match(script))
        script.replace(
            found.capturedStart(), found.capturedLength(),
            '\'' + formatWallTime(Zone().toWall(parseInstant(draftedAt) + found.captured(1).toInt() * 1min)) + '\'');
    return script.replace("TIME", engine == Engine::Postgres ? "timestamp" : "datetime").toUtf8();
}

struct OwnTable {
    const char* name;
    const char* script;
    const char* jobs;
    const char* unknown;
};

const QList<OwnTable>& ownTables()
{
    static const QList<OwnTable> all{
        {"only a state and a time",
         "CREATE TABLE work (id int PRIMARY KEY, state varchar(9), created_at TIME);"
         "INSERT INTO work VALUES (1, 'done', @-9), (2, 'pending', @-1), (3, 'failed', @-5);",
         "job done, job failed, job pending", "claimed task"},
        {"times in milliseconds, with 0 for none",
         "CREATE TABLE work (id int PRIMARY KEY, payload text, attempts int, runAt bigint, lockedAt bigint, failedAt bigint);"
         "INSERT INTO work VALUES (1, '{\"type\":\"a\"}', 0, 1767603000000, 0, NULL), (2, '{\"type\": \"b\"}', 1, 1767603000000, 1767603590000, NULL),"
         "(3, '{\"type\":\"c\"}', 3, 1767603000000, 0, 1767603500000), (4, '{\"type\":\"d\"}', 1, 1767609000000, 0, NULL);",
         "a pending, b running, c failed, d retrying", "task"},
        {"a far date that means at once",
         "CREATE TABLE work (id varchar(9) PRIMARY KEY, status varchar(12), task_path text, enqueued_at TIME, run_after TIME, started_at TIME, finished_at TIME);"
         "INSERT INTO work VALUES ('w', 'SUCCESSFUL', 'a', @-9, '9999-01-01 00:00:00', @-8, @-7), ('x', 'READY', 'b', @-3, '9999-01-01', NULL, NULL),"
         "('y', 'READY', 'c', @-3, @60, NULL, NULL), ('z', 'RUNNING', 'd', @-3, '9999-01-01 00:00:00', @-2, NULL);",
         "a done, b pending, c scheduled, d running", ""},
        {"the class inside YAML, and a failed row that keeps its lock",
         "CREATE TABLE work (id int PRIMARY KEY, attempts int, handler text, last_error text, run_at TIME, locked_at TIME, locked_by text, failed_at TIME, created_at TIME);"
         "INSERT INTO work VALUES (1, 0, '--- !ruby/object:Wrapper\njob_data:\n  job_class: A\n', NULL, @-1, NULL, NULL, NULL, @-1),"
         "(2, 0, '--- !ruby/struct:B::C\nn: 1\n', NULL, @-3, @-2, 'w', NULL, @-3), (3, 25, '--- !ruby/object:D {}\n', 'No', @-9, @-8, 'w', @-8, @-90),"
         "(4, 2, '--- !ruby/object:E\nn: 1\n', 'No', @9, NULL, NULL, NULL, @-9);",
         "A pending, B::C running, D failed, E retrying", ""},
        {"names with no separators, and no due time",
         "CREATE TABLE work (id int PRIMARY KEY, stateid int, statename varchar(20), invocationdata text, createdat TIME);"
         "INSERT INTO work VALUES (1, 7, 'Succeeded', '{\"Type\":\"App.A, App\"}', @-9), (2, 8, 'Enqueued', '{\"Type\":\"App.B, App\"}', @-2),"
         "(3, 9, 'Processing', '{\"Type\":\"App.C, App\"}', @-2), (4, 10, 'Scheduled', '{\"Type\":\"App.D, App\"}', @-2);",
         "App.A done, App.B pending, App.C running, App.D scheduled", "claimed due"},
        {"codes",
         "CREATE TABLE work (id int PRIMARY KEY, kind text, status int, created_at TIME, started_at TIME, finished_at TIME, error text);"
         "INSERT INTO work VALUES (1, 'a', 0, @-9, NULL, NULL, NULL), (2, 'b', 1, @-9, @-1, NULL, NULL), (3, 'c', 2, @-9, @-8, @-7, NULL), (4, 'd', 9, @-9, @-8, @-7, 'No');",
         "a pending, b running, c done, d failed", "value 0 value 1 value 2 value 9"},
        {"states in another table, and times as text",
         "CREATE TABLE work_statuses (id int PRIMARY KEY, name varchar(9)); INSERT INTO work_statuses VALUES (1, 'new'), (2, 'done'), (3, 'running');"
         "CREATE TABLE work (id int PRIMARY KEY, hook text, status_id int, due_at varchar(30), started_at varchar(30));"
         "INSERT INTO work VALUES (1, 'a', 1, '2026-01-05T08:00:00Z', NULL), (2, 'b', 1, '2026-01-05T10:00:00Z', NULL),"
         "(3, 'c', 2, '2026-01-05T08:00:00Z', '2026-01-05T08:00:01Z'), (4, 'd', 3, '2026-01-05T08:00:00Z', '2026-01-05T08:59:00Z');",
         "a pending, b scheduled, c done, d running", ""},
        {"names that say nothing",
         "CREATE TABLE work (nr int PRIMARY KEY, art varchar(9), lage varchar(9), eingang TIME, termin TIME, beginn TIME, schluss TIME);"
         "INSERT INTO work VALUES (1, 'mail', 'done', @-9, @-9, @-8, @-7), (2, 'mail', 'queued', @-3, @-3, NULL, NULL),"
         "(3, 'post', 'queued', @-3, @90, NULL, NULL), (4, 'post', 'running', @-3, @-3, @-2, NULL);",
         "mail done, mail pending, post running, post scheduled", "claimed created due finished task"},
        {"flags, and times that are ahead of UTC",
         "CREATE TABLE work (id int PRIMARY KEY, job_type text, is_done boolean, failed boolean, locked boolean, created_at TIME);"
         "INSERT INTO work VALUES (1, 'a', TRUE, FALSE, FALSE, @50), (2, 'b', FALSE, TRUE, FALSE, @55), (3, 'c', FALSE, FALSE, TRUE, @56), (4, 'd', FALSE, FALSE, FALSE, @59);",
         "a done, b failed, c running, d pending", "claimed times"},
        {"failures that the application may still retry",
         "CREATE TABLE work (id int PRIMARY KEY, task text, status varchar(9), attempts int, created_at TIME, started_at TIME);"
         "INSERT INTO work VALUES (1, 'a', 'failed', 1, @-9, @-8), (2, 'b', 'failed', 5, @-9, @-2);",
         "a failed, b failed", "value failed"},
        {"empty text for no error",
         "CREATE TABLE work (id int PRIMARY KEY, task text, status varchar(9), error text, run_at TIME, started_at TIME);"
         "INSERT INTO work VALUES (1, 'a', 'failed', 'Refused', @-9, @-2), (2, 'b', 'new', '', @9, NULL);",
         "a failed, b scheduled", ""},
        {"no row",
         "CREATE TABLE work (id int PRIMARY KEY, task text, status varchar(9), run_at bigint, started_at TIME);", "",
         "due rows times"},
        {"no state and no time", "CREATE TABLE work (id int PRIMARY KEY, task text); INSERT INTO work VALUES (1, 'a');",
         "a pending", "created line 18 state"},
    };
    return all;
}

} // namespace

class ProfileDraftTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QDir(paths::profiles()).removeRecursively(); }

    void aPlainTableNeedsNoCorrection()
    {
        const Database queue(Engine::Sqlite);
        queue.runScript(readFile(QUEUESCOPE_TESTS "/../docs/example/mail-queue.sql"));
        const QJsonDocument drafted = ctlJson({"profile", "draft", queue.url(), "MAIL_JOBS", "--as-of", draftedAt});
        QS_CONTAINS(drafted["guesses"]["claimed"].toString(), "locked_at");
        QCOMPARE(drafted["profile"].toString().count("# guess"), drafted["guesses"].toObject().size());
        QCOMPARE(drafted["unknown"], QJsonObject());
        mustRun("queuescopectl", {"profile", "check", installDraftOf(queue, "mail_jobs"), queue.url()});
        QCOMPARE(jobsAsRead(queue.address(), parseInstant(draftedAt)),
                 "invoice failed, invoice running, reminder scheduled, welcome done, welcome scheduled");
    }

    void tablesOfEveryKindAreReadByNamesAndValues_data() { addEngineRows(); }
    void tablesOfEveryKindAreReadByNamesAndValues()
    {
        QFETCH(const Engine, engine);
        const Database queue(engine);
        for (const OwnTable& table : ownTables()) {
            queue.runScript(scriptFor(QString("DROP TABLE IF EXISTS work;") + table.script, engine));
            const auto [draft, trial] =
                draftProfileFor({.address = queue.address()}, {"work"}, parseInstant(draftedAt));
            const QString name = table.name + QString(": ");
            QCOMPARE(name + trial.mistakes.value(0).message, name);
            QCOMPARE(name + draft.unknown.keys().join(' '), name + table.unknown);
            QCOMPARE(name + describe(trial.samples), name + table.jobs);
        }
    }

    void everyBuiltInSystemIsDraftedRightlyOrWithADoubt()
    {
        using enum JobState;
        // These tell all their states in the one table.
        const QStringList plain{"db-scheduler", "good-job", "graphile-worker", "graphile-worker-0.15", "minion",
                                "oban",         "pg-boss",  "pg-boss-9",       "procrastinate",        "river"};
        QSet<QString> drafted;
        for (const auto& [id, engine] : ProfileFixture::all()) {
            if (drafted.contains(id))
                continue;
            drafted << id;
            ProfileFixture fixture(id, engine);
            fixture.addWorker("a", 1s);
            for (const JobState state : {Done, Failed, Retrying, Running, Pending, Scheduled}) {
                if (!fixture.gaps().states.contains(state))
                    fixture.addJob({.state = state, .task = "Task" + idOf(state), .age = 1min, .worker = "a"});
            }
            const db::Address address = fixture.database().address();
            // Each job's task is called after its state, and some profiles add to that name.
            const auto statesIn = [](QString jobs) {
                return jobs.remove(QRegularExpression(R"([^ ,]+ (?=\w))")).split(", ");
            };
            const QStringList real = statesIn(jobsAsRead(address, {}));
            fixture.database().runScript(("ALTER TABLE " + fixture.tables().first() + " RENAME TO renamed;").toUtf8());
            auto [draft, trial] = draftProfileFor({.address = address}, {"renamed"});
            QCOMPARE(id + trial.mistakes.value(0).message, id);
            for (const char* besideStates : {"times", "task", "claimed", "created"})
                draft.unknown.remove(besideStates);
            const QStringList read = statesIn(describe(trial.samples));
            const bool right = plain.contains(id) ? read == real : std::ranges::is_permutation(read, real);

            QVERIFY2(right || (!plain.contains(id) && !draft.unknown.isEmpty()),
                     qPrintable(id + ": " + read.join(' ')));
        }
    }

    void aSourceIsNotFineUntilItsUnknownsAreSettled()
    {
        const Database queue(Engine::Sqlite);
        queue.runScript(scriptFor(
            "CREATE TABLE work (id int PRIMARY KEY, task text, status text, created_at TIME, started_at TIME);"
            "INSERT INTO work VALUES (1, 'a', 'done', @-2, @-2), (2, 'a', 'xyzzy', @0, NULL);",
            Engine::Sqlite));
        const QStringList status{"status", queue.url(), "--as-of", draftedAt};
        const QString path = installDraftOf(queue, "work");
        QCOMPARE(ctl(status).status, 1);
        QS_CONTAINS(ctl(status).out, "It is not known what 'xyzzy' means in status");
        const Outcome checked = ctl({"profile", "check", path, queue.url()});
        QCOMPARE(checked.status, 1);
        QS_CONTAINS(checked.out, "Unknown: It is not known what 'xyzzy' means");

        installDraft(QString(readFile(path)).section("\n[unknown]", 0, 0));
        QCOMPARE(ctl(status).status, 0);
        queue.runScript("UPDATE work SET status = 'plugh' WHERE id = 2;");
        QCOMPARE(ctl(status).status, 1);
        QS_CONTAINS(ctl(status).out, "a state that the profile does not know: plugh");
    }

    void aRareStateInALargeTableIsFound()
    {
        const Database queue(Engine::Sqlite);
        queue.runScript(
            "CREATE TABLE work (id integer PRIMARY KEY, status text);"
            "INSERT INTO work SELECT value, iif(value = 1500, 'wedged', 'done') FROM generate_series(1, 3000);");
        QVERIFY(draftProfileFor({.address = queue.address()}, {"work"}).draft.unknown.contains("value wedged"));
    }

    void oddNamesAndValuesStayText_data() { addEngineRows(); }
    void oddNamesAndValuesStayText()
    {
        QFETCH(const Engine, engine);
        Database queue(engine);
        const db::Dialect dialect(engine);
        const QString table = dialect.quote("odd \"jobs");
        queue.run("CREATE TABLE " + table + " (id int PRIMARY KEY, " + dialect.quote("Job Type") +
                  " text, status varchar(40))");
        queue.run(
            {"INSERT INTO " + table + " VALUES (1, 'a', ?), (2, 'b', 'done')", {Value::text("it's; ? \\ \"'''")}});
        installDraftOf(queue, "odd \"jobs");
        QCOMPARE(jobsAsRead(queue.address(), {}), "a pending, b done");
    }

    void theCheckCatchesAbsurdResults_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* lines, int status, const char* said) {
            QTest::newRow(said) << lines << status << said;
        };
        row("due = 'j.run_after'\nstates = { pending = \"status = 'ready'\", done = \"status = 'done'\" }", 3,
            "thousands of years ahead");
        row("states = { pending = '1 = 1' }", 3, "Every row is in the state pending, whatever");
        row("states = { pending = '1 = 0', done = 'id > 0' }", 3, "No row can ever be in the state pending");
        row("states = { pending = 'id > 0' }", 3, "Rows whose status is \"done\" are in the state pending");
        row("states = { pending = \"status = 'done'\", done = \"status = 'ready'\" }", 1,
            "Rows whose status is \"ready\" are in the state done");
        row("states = { pending = \"status = 'ready'\" }", 3, "none of the states");
        row("where = 'id < 0'\nstates = { pending = \"status = 'ready'\" }", 1, "leaves out every row");
        row("created = 'j.ended'\nfinished = 'j.made'\nstates = { pending = \"status = 'ready'\", done = \"status = 'done'\" }",
            1, "finished before this time");
        row("states = { pending = \"status = 'ready'\", done = \"status = 'done'\", failed = \"status = 'dead'\" }", 0,
            "not tested: failed");
    }
    void theCheckCatchesAbsurdResults()
    {
        QFETCH(const QString, lines);
        QFETCH(const int, status);
        QFETCH(const QString, said);
        const Database queue(Engine::Sqlite);
        queue.runScript(scriptFor(
            "CREATE TABLE work (id int PRIMARY KEY, status text, run_after TIME, made TIME, ended TIME);"
            "INSERT INTO work VALUES (1, 'done', @-90, @-90, @-9), (2, 'ready', '9999-01-01 00:00:00', @-1, NULL);",
            Engine::Sqlite));
        const Outcome checked =
            ctl({"profile", "check",
                 installDraft("format = 3\nsystem = 'Own'\nengines = ['sqlite']\ntimes = 'utc'\ntables.jobs = 'work'\n"
                              "[jobs]\nfrom = '{jobs} j'\nid = 'j.id'\ntask = \"'a'\"\n" +
                              lines),
                 queue.url()});
        QS_CONTAINS(checked.out, said);
        QCOMPARE(checked.status, status);
    }

    void aTableThatCannotBeAQueueIsToldWhy()
    {
        const Database queue(Engine::Sqlite);
        queue.runScript("CREATE TABLE notes (text text);");
        QS_CONTAINS(complaint({"profile", "draft", queue.url(), "notes"}), "nothing tells its rows apart");
        QS_CONTAINS(complaint({"profile", "draft", queue.url(), "notes; DROP TABLE notes"}), "no table");
    }
};

QS_SUITE(ProfileDraftTest)

#include "profile_draft_test.moc"
