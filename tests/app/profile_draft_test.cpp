#include "model/workspace/paths.h"
#include "tests/support/command_line.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// Saves the draft as it is printed, and lists the jobs through it, oldest first.
QStringList jobsByDraft(const Database& queue, const QString& table)
{
    QDir().mkpath(paths::profiles());
    const QString path = paths::profiles() + "/own.toml";
    writeFile(path, mustRun("queuescopectl", {"profile", "draft", queue.url(), table}).toUtf8());
    mustRun("queuescopectl", {"profile", "check", path, queue.url()});
    QStringList jobs;
    for (const QJsonValue job : ctlJson({"jobs", queue.url(), "--as-of", "2026-01-05T09:00:00Z"}).array())
        jobs.prepend(job["task"].toString() + ' ' + job["state"].toString());
    return jobs;
}

} // namespace

class ProfileDraftTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QDir(paths::profiles()).removeRecursively(); }

    void aColumnOfStatesIsReadByItsWords_data() { addEngineRows(); }
    void aColumnOfStatesIsReadByItsWords()
    {
        QFETCH(const Engine, engine);
        const Database queue(engine);
        queue.runScript(readFile(QUEUESCOPE_TESTS "/../docs/example/mail-queue.sql"));
        const QJsonDocument drafted = ctlJson({"profile", "draft", queue.url(), "MAIL_JOBS"});
        QS_CONTAINS(drafted["guesses"]["claimed"].toString(), "locked_at");
        QCOMPARE(drafted["profile"].toString().count("# guess"), drafted["guesses"].toObject().size());
        QCOMPARE(drafted["jobs"].toArray().size(), 5);
        QCOMPARE(jobsByDraft(queue, "mail_jobs"), (QStringList{"welcome done", "invoice failed", "invoice running",
                                                               "welcome scheduled", "reminder scheduled"}));
    }

    void withNoSuchColumnTheTimesTell_data() { addEngineRows(); }
    void withNoSuchColumnTheTimesTell()
    {
        QFETCH(const Engine, engine);
        const Database queue(engine);
        queue.runScript(
            "CREATE TABLE work (id int PRIMARY KEY, payload text, attempts int, runAt bigint, lockedAt bigint, failedAt bigint);"
            "INSERT INTO work VALUES (1, '{\"type\":\"a\"}', 0, 1767603000000, 0, NULL), (2, '{\"type\":\"b\"}', 1, 1767603000000, 1767603590000, NULL),"
            "(3, '{\"type\":\"c\"}', 3, 1767603000000, 0, 1767603500000), (4, '{\"type\":\"d\"}', 1, 1767609000000, 0, NULL);");
        if (engine == Engine::Postgres)
            queue.runScript(
                "ALTER TABLE work RENAME runat TO \"runAt\"; ALTER TABLE work RENAME lockedat TO \"lockedAt\";");
        QCOMPARE(jobsByDraft(queue, "work"), (QStringList{"a pending", "b running", "c failed", "d retrying"}));
    }

    void codesAreReadByWhatTheirRowsHold()
    {
        const Database queue(Engine::Sqlite);
        queue.runScript(
            "CREATE TABLE \"odd \"\"jobs\" (key text PRIMARY KEY, kind text, status int, created_at text, started_at text, finished_at text, error text);"
            "INSERT INTO \"odd \"\"jobs\" VALUES ('x', 'a', 0, '2026-01-05T08:00:00Z', NULL, NULL, NULL),"
            "('y', 'b', 1, '2026-01-05T08:01:00Z', '2026-01-05T09:59:00+01:00', NULL, NULL),"
            "('z', 'c', 2, '2026-01-05T08:02:00Z', '2026-01-05T08:03:00Z', '2026-01-05T08:04:00Z', NULL),"
            "('a', 'd', 9, '2026-01-05T08:03:00Z', '2026-01-05T08:03:00Z', '2026-01-05T08:04:00Z', 'No');");
        QCOMPARE(jobsByDraft(queue, "odd \"jobs"), (QStringList{"a pending", "b running", "c done", "d failed"}));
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
