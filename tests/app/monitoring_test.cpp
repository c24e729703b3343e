#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

void save(const QString& name, CakephpFixture& fixture, const QStringList& more = {})
{
    mustRun("queuescopectl",
            QStringList{"source", "add", name, fixture.database().url(), "--set", "time-zone=Europe/Berlin"} + more);
}

} // namespace

/// Fitting into what a team already has: its monitoring, and its list of sources.
class MonitoringTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QFile::remove(paths::savedSources()); }

    void nagiosGetsOneLineAndTheMatchingStatus()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("living", 1s);
        save("shop", fixture);
        const auto check = [] { return ctl({"status", "shop", "--nagios"}); };
        QCOMPARE(check().status, 0);
        QVERIFY(check().out.startsWith("OK: shop: "));

        fixture.addWorker("dead", 1h, "web|1\nfake=1");
        const Outcome worried = check();
        QCOMPARE(worried.status, 1);
        QCOMPARE(worried.out.count('|'), 1);
        QS_CONTAINS(worried.out.section('\n', 0, 0), QRegularExpression(R"(^WARNING: shop: .+ \|( \w+=\d+)+$)"));
        QS_CONTAINS(worried.out, " workers_stale=1 ");

        mustRun("queuescopectl", {"source", "set", "shop", "max-workers=1"});
        fixture.addWorker("blocking", 1h, "web-3");
        fixture.addJob({.state = JobState::Pending, .age = 2h});
        fixture.database().run("DELETE FROM queue_processes WHERE workerkey = 'living'");
        QCOMPARE(check().status, 2);
        QVERIFY(check().out.startsWith("CRITICAL: "));

        QFile::remove(fixture.database().address().database);
        QCOMPARE(check().status, 3);
        QVERIFY(check().out.startsWith("UNKNOWN: shop: "));
    }

    void prometheusGetsWellFormedGauges()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 1h);
        fixture.addJob({});
        const QString name = "a\"b\\c";
        save(name, fixture);
        const QString text = ctl({"status", name, "--prometheus"}).out;
        QS_CONTAINS(text, "{source=\"a\\\"b\\\\c\"");
        const QRegularExpression form(
            "^(# (HELP [a-z0-9_]+ .+|TYPE [a-z0-9_]+ gauge)|[a-z0-9_]+[{]source=.{9}(,[a-z]+=\"[a-z-]*\")*[}] [0-9.]+)$");
        for (const QString& line : text.chopped(1).split('\n'))
            QS_CONTAINS(line, form);
        QS_CONTAINS(text, QRegularExpression("queuescope_workers.*stale.. 1\n"));
        QS_CONTAINS(text, QRegularExpression("queuescope_jobs\\{.*pending.. 1\n"));
        QS_CONTAINS(text, QRegularExpression("queuescope_up.* 1\n"));
    }

    void anUnreachableSourceIsDownAndItsPasswordUntold()
    {
        const QString place = QString("@127.0.0.1:%1/shop").arg(freePort());
        const Outcome outcome = ctl({"status", QString("postgresql://me:") + password + place, "--prometheus"});
        QCOMPARE(outcome.status, 3);
        QS_CONTAINS(outcome.out, "queuescope_up{source=\"postgresql://me" + place + "\"} 0\n");
        QVERIFY(!(outcome.out + outcome.err).contains(password));
        QVERIFY(!ctl({"status", QString("host=db1 password=") + password, "--nagios"}).out.contains(password));
    }

    void sharedSourcesCarryNoSecretAndNoPermission()
    {
        CakephpFixture shop(Engine::Postgres);
        CakephpFixture mail(Engine::Sqlite);
        save("shop", shop, {"--production", "--allow-changes"});
        save("mail", mail, {"--allow-changes", "--set", "care-evict=5m"});
        const QString file = QDir::home().filePath("team.json");
        // As someone might, by hand.
        writeFile(paths::savedSources(),
                  readFile(paths::savedSources()).replace("admin@", QByteArray("admin:") + password + '@'));
        mustRun("queuescopectl", {"source", "export", "-o", file});
        for (const char* personal : {password, "changes_allowed_at", "care-evict"})
            QVERIFY(!readFile(file).contains(personal));

        // A colleague's own file, with its permissions, as a Windows editor saves it.
        const QString brought = QDir::home().filePath("brought.json");
        writeFile(brought, "\xef\xbb\xbf" + readFile(paths::savedSources()).replace("\n", "\r\n"));
        for (const QString& each : {file, brought}) {
            QFile::remove(paths::savedSources());
            save("mine", mail);
            const QJsonArray outcomes = ctlJson({"source", "import", each}).array();
            QCOMPARE(outcomes.size(), 2);
            const QJsonArray saved = ctlJson({"source", "list"}).array();
            QCOMPARE(saved.size(), 2);
            QCOMPARE(saved[0]["id"], "mine");
            QCOMPARE(saved[1]["state"], "read-only");
            QCOMPARE(saved[1]["production"], true);
            QCOMPARE(saved[1]["settings"].toArray(), QJsonArray{"time-zone=Europe/Berlin"});
        }
    }

    void aBadFileOfSourcesImportsNothing()
    {
        const QString file = QDir::home().filePath("bad.json");
        QS_CONTAINS(complaint({"source", "import", file}), "bad.json");
        writeFile(
            file,
            R"({"version": 1, "sources": [{"name": "a", "address": "/a.db"}, {"name": "-b", "address": "/b.db"}]})");
        QS_CONTAINS(complaint({"source", "import", file}), "name");
        QS_CONTAINS(complaint({"source", "export"}), "nothing to export");
    }
};

QS_SUITE(MonitoringTest)
#include "monitoring_test.moc"
