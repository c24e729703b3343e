#include "model/domain/core/clock.h"
#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

constexpr auto inBerlin = "--set=time-zone=Europe/Berlin";

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup()
    {
        QCOMPARE(Process("grep", {"-rl", password, QDir::homePath(), "--exclude=password"}).finish().out, "");
        QFile::remove(paths::savedSources());
    }

    void statusExitsByHealth()
    {
        CakephpFixture fixture(Engine::Sqlite);
        const QString file = fixture.database().url();
        fixture.addWorker("living", 1s);
        QCOMPARE(ctl({"status", file, inBerlin}).status, 0);
        fixture.addWorker("dead", 5min);
        QCOMPARE(ctl({"status", file, inBerlin}).status, 1);
        const Outcome full = ctl({"status", file, inBerlin, "--set", "max-workers=2", "--json"});
        QCOMPARE(full.status, 2);
        const QJsonDocument status = QJsonDocument::fromJson(full.out.toUtf8());
        QCOMPARE(status["findings"][0]["kind"].toString(), "worker-limit");
        QCOMPARE(status["workers"]["stale"].toInt(), 1);
    }

    void listingsFilterCapAndJudgeAsOf()
    {
        CakephpFixture fixture(Engine::Sqlite);
        const QString file = fixture.database().url();
        fixture.addWorker("dead", 5min, "=1+1\x1b[2J");
        for (int made = 0; made < 3; ++made)
            fixture.addJob({.state = JobState::Scheduled, .age = 1h});
        fixture.addFinishedJobs(4500);

        QCOMPARE(ctlJson({"workers", file, inBerlin, "--state", "stale"})[0]["id"].toString(), "dead");
        QCOMPARE(
            ctlJson({"workers", file, inBerlin, "--as-of", formatInstant(Clock().now() - 290s)})[0]["state"].toString(),
            "alive");
        QCOMPARE(ctlJson({"timers", file, inBerlin}).array().size(), 3);
        QCOMPARE(ctlJson({"jobs", file, "--limit", "0"}).array().size(), 4503);
        QVERIFY(ctlJson({"jobs", file, "--state", "failed"}).isArray());
        QS_CONTAINS(ctl({"timers", file, "--limit", "2"}).err, "Capped");
        QCOMPARE(ctl({"timers", file, "--limit", "3"}).err, "");
        QS_CONTAINS(ctl({"workers", file, "--csv"}).out, ",'=1+1");
        QVERIFY(!ctl({"workers", file}).out.contains('\x1b'));
    }

    void evictPrintsThePlanThenActsThenUndoes_data() { addEngineRows(); }
    void evictPrintsThePlanThenActsThenUndoes()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        const QString url = fixture.database().url();
        fixture.addWorker("dead", 5min);
        fixture.addWorker("living", 1s);
        const QString before = fixture.dump();

        QS_CONTAINS(ctl({"evict", url, inBerlin}).out, "DELETE FROM");
        QS_CONTAINS(complaint({"evict", url, "--worker", "dead", "--force", "--yes"}), "time-zone");
        QS_CONTAINS(complaint({"evict", url, inBerlin, "--worker", "dead", "--worker", "living", "--yes"}), "alive");
        QCOMPARE(fixture.dump(), before);

        const QJsonDocument change = ctlJson({"evict", url, inBerlin, "--yes", "--reason", "deploy"});
        QCOMPARE(change["applied"].toInt(), 1);
        QCOMPARE(change["skipped"].toInt(-1), 0);
        QCOMPARE(ctlJson({"evict", url, inBerlin, "--yes"})["applied"].toInt(-1), 0);
        const QJsonValue receipt = ctlJson({"journal", url})[0];
        QCOMPARE(receipt["id"], change["receipt"]);
        QCOMPARE(receipt["reason"].toString(), "deploy");

        writeFile(QDir::home().filePath("password"), QByteArray("\xEF\xBB\xBF") + password + "\r\n\r\n");
        QCOMPARE(ctlJson({"undo", receipt["id"].toString(), "--password-file", QDir::home().filePath("password"),
                          "--yes"})["applied"]
                     .toInt(),
                 1);
        QCOMPARE(fixture.dump(), before);
    }

    void everyOtherActionIsReachable()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("living", 20s);
        const QString stuck = fixture.addJob({.state = JobState::Stuck});
        const QString failed = fixture.addJob({.state = JobState::Failed});
        const QString retrying = fixture.addJob({.state = JobState::Retrying});
        fixture.addJob({.state = JobState::Failed});
        fixture.addJob({.state = JobState::Done, .age = 2h});
        fixture.addFinishedJobs(5);
        const auto applied = [&](const QString& command, const QStringList& rest) {
            return ctlJson(QStringList{command, fixture.database().url()} + rest +
                           QStringList{inBerlin, "--yes"})["applied"]
                .toInt();
        };
        QCOMPARE(applied("stop", {"--worker", "living"}), 1);
        QCOMPARE(applied("release", {"--job", stuck, "--set", "requeue-timeout=10m"}), 1);
        QCOMPARE(applied("retry", {"--job", failed, retrying}), 2);
        QCOMPARE(applied("cleanup", {"failed-jobs", "--set", "retries=1"}), 1);
        QCOMPARE(applied("cleanup", {"finished-jobs", "--max", "2"}), 2);
        QCOMPARE(applied("cleanup", {"finished-jobs"}), 3);
        QCOMPARE(applied("cleanup", {"finished-jobs", "--older-than", "1h"}), 1);
        QCOMPARE(applied("evict", {"--host", "web-1", "--dead-before", formatInstant(Clock().now())}), 1);
    }

    void aSavedSourcesPolicyHoldsHoweverItIsSpelled()
    {
        CakephpFixture fixture(Engine::Sqlite);
        const QString file = fixture.database().url();
        fixture.addWorker("dead", 5min);
        QCOMPARE(ctl({"source", "add", "shop", file, "--production", inBerlin}).status, 0);
        QCOMPARE(ctlJson({"source", "list"})[0]["state"].toString(), "read-only");
        QVERIFY(QFile::link(file, file + ".link"));
        for (const QString& spelling : {QString("shop"), file, file + ".link"})
            QS_CONTAINS(complaint({"evict", spelling, "--yes", "--confirm", "shop"}), "read-only");

        QCOMPARE(ctl({"source", "allow", "shop"}).status, 0);
        QS_CONTAINS(complaint({"evict", file, "--yes"}), "--confirm shop");
        const QString receipt = ctlJson({"evict", "shop", "--yes", "--confirm", "shop"})["receipt"].toString();
        QCOMPARE(ctl({"source", "lock", "shop"}).status, 0);
        QS_CONTAINS(complaint({"undo", receipt, "--yes", "--confirm", "shop"}), "read-only");

        QCOMPARE(ctl({"source", "set", "shop", "retries=3", "time-zone="}).status, 0);
        QCOMPARE(ctlJson({"source", "list"})[0]["settings"].toArray(), QJsonArray{"retries=3"});
        QCOMPARE(ctl({"source", "remove", "shop"}).status, 0);
        QS_CONTAINS(complaint({"status", "shop"}), "no saved source");
    }

    void withNoKeychainThePasswordIsNotSaved()
    {
        CakephpFixture fixture(Engine::Postgres);
        const Outcome added = ctl({"source", "add", "shop", fixture.database().url()});
        QCOMPARE(added.status, 0);
        QS_CONTAINS(added.err, "not saved");
        QS_CONTAINS(complaint({"status", "shop"}), "refused the login");
    }

    void mistakesGetOnePlainLine()
    {
        CakephpFixture fixture(Engine::Sqlite);
        const QString file = fixture.database().url();
        const QString closed = QString("postgresql://u:%1@127.0.0.1:%2/db").arg(password).arg(freePort());
        const QList<std::pair<QStringList, QString>> cases{
            {{}, "Name a command"},
            {{"staus"}, "staus"},
            {{"status"}, "SOURCE"},
            {{"status", file, closed}, "not expected"},
            {{"status", file, "--password", password}, "--password"},
            {{"status", closed}, "Cannot reach"},
            {{"status", file + ".absent"}, "does not exist"},
            {{"status", file, "--set", "time-zone=Mars"}, "not a time zone"},
            {{"status", file, "--as-of", "today"}, "not an instant"},
            {{"jobs", file, "--state", "stale"}, "not a state"},
            {{"jobs", file, "--limit", "-1"}, "whole number"},
            {{"retry", file, "--yes"}, "--job"},
            {{"retry", file, "--job", "7", "--yes"}, "No job"},
            {{"evict", file, "--force"}, "--worker"},
            {{"evict", file, "--override", "all"}, "not a doubt"},
            {{"cleanup", file, "everything"}, "finished-jobs"},
            {{"undo", "nothing"}, "no receipt"},
        };
        for (const auto& [arguments, cause] : cases) {
            const QString said = complaint(arguments);
            QVERIFY2(said.contains(cause) && !said.contains(password), qPrintable(said));
        }
        QS_CONTAINS(readFile(paths::log("queuescopectl")), "Cannot reach");
    }

    void helpHasExamplesAndNeedsNoDisplay()
    {
        for (const QStringList& command : {QStringList(), QStringList{"evict"}, QStringList{"source"}})
            QS_CONTAINS(mustRun("queuescopectl", command + QStringList{"--help"}), "Examples:\n  queuescopectl ");
        QVERIFY(!mustRun("ldd", {findProgram("queuescopectl")}).contains("Qt6Gui"));
        const Outcome window = Process("env", {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "QT_QPA_PLATFORM",
                                               findProgram("queuescope")})
                                   .finish();
        QCOMPARE(window.status, 3);
        QS_CONTAINS(window.err, "queuescopectl");
    }
};

QS_SUITE(CommandLineTest)
#include "command_line_test.moc"
