#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/relay.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// The relay needs the event loop.
Outcome await(Process& process)
{
    if (!Relay::runUntil([&] { return process.state() == QProcess::NotRunning; }))
        throw std::runtime_error("A command did not end");
    return process.finish();
}

Outcome run(const QStringList& arguments)
{
    Process process("queuescopectl", arguments);
    return await(process);
}

/// Two dead workers and two old jobs, behind a relay.
struct StagedFault {
    CakephpFixture fixture;
    Relay relay{fixture.database().address()};
    QString original;

    explicit StagedFault(Server& server) : fixture(server)
    {
        fixture.addWorker("alive", 1s);
        fixture.addWorker("dead-1", 1h);
        fixture.addWorker("dead-2", 2h);
        fixture.addFinishedJobs(2);
        original = fixture.dump();
    }

    QStringList command(const QString& words) const
    {
        return QString(words + " --set time-zone=Europe/Berlin --set stale-threshold=30m")
            .replace("URL", relay.url())
            .split(' ');
    }

    /// Starts anew, as an operator would: the journal must then say exactly what is gone, and undo bring it back.
    /// Returns how many rows had gone.
    qint64 recover()
    {
        const qint64 gone =
            5 - fixture.database()
                    .run("SELECT (SELECT COUNT(*) FROM queue_processes) + (SELECT COUNT(*) FROM queued_jobs)")
                    .scalar()
                    .toInteger();
        run(command("evict URL"));
        const QJsonObject receipt = ctlJson({"journal", relay.url()})[0].toObject();
        if (receipt["state"] == "running" || receipt["unknown"].toInt() != 0 ||
            receipt["applied"].toInt() - receipt["undone"].toInt() != gone)
            throw std::runtime_error("The journal is wrong: " + QJsonDocument(receipt).toJson().toStdString());
        if (gone > 0)
            run(command("undo " + receipt["id"].toString() + " --yes --source URL"));
        if (fixture.dump() != original)
            throw std::runtime_error("The rows were not restored");
        return gone;
    }
};

void addFaultRows(const QList<Engine>& engines)
{
    QTest::addColumn<Engine>("engine");
    QTest::addColumn<QString>("fault");
    for (const Engine engine : engines) {
        for (const char* fault : {"drop before", "drop after", "restart", "freeze"})
            QTest::addRow("%s, %s", nameOf(engine), fault) << engine << QString(fault);
    }
}

/// Once the relay holds its packet. A frozen server stays so until `suffer` returns.
void inflict(const QString& fault, Server& server, Relay& relay, const std::function<void()>& suffer)
{
    if (!Relay::runUntil([&] { return relay.isHolding(); }))
        throw std::runtime_error("The moment for the fault never came");
    if (fault == "restart") {
        server.stop();
        server.start();
    }
    server.setFrozen(fault == "freeze");
    const auto thaw = qScopeGuard([&] { server.setFrozen(false); });
    if (fault == "freeze")
        relay.release();
    else
        relay.cut();
    suffer();
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultDuringAPollOrAnActionIsToldAndLosesNothing_data() { addFaultRows({Engine::Postgres, Engine::Mysql}); }
    void aFaultDuringAPollOrAnActionIsToldAndLosesNothing()
    {
        QFETCH(const Engine, engine);
        QFETCH(const QString, fault);
        Server& server = Server::shared(engine);
        // All three are stopped at their moment first, so that one fault, and one wait for its timeout, serves all.
        std::array<StagedFault, 3> incidents{StagedFault(server), StagedFault(server), StagedFault(server)};
        const QStringList commands{"status URL", "evict URL --yes", "cleanup URL finished-jobs --yes"};
        std::vector<std::unique_ptr<Process>> running;
        for (StagedFault& each : incidents) {
            if (running.empty())
                each.relay.holdWhen("queue_processes",
                                    [](const Relay::Packet& packet) { return packet.bytes.contains("ORDER BY w.id"); });
            else
                each.relay.holdWhen("DELETE FROM", Relay::atCommit(fault == "drop after"));
            running.push_back(std::make_unique<Process>("queuescopectl", each.command(commands[std::ssize(running)])));
            QVERIFY(Relay::runUntil([&] { return each.relay.isHolding(); }));
        }
        inflict(fault, server, incidents[0].relay, [&] {
            for (StagedFault& each : incidents)
                fault == "freeze" ? each.relay.release() : each.relay.cut();
            for (const auto& process : running) {
                const Outcome outcome = await(*process);
                QCOMPARE(outcome.status, 3);
                QS_CONTAINS(outcome.err, fault == "freeze" ? "did not answer in time" : "was lost");
            }
        });
        // The setup's own connections have gone with a restart.
        for (StagedFault& each : incidents)
            std::ignore = attempt([&] { each.fixture.database().reconnect(); });
        QCOMPARE(run(incidents[0].command("status URL")).status, 1);
        for (StagedFault* acted : {&incidents[1], &incidents[2]}) {
            // A thawed server may yet commit what it was sent.
            QVERIFY(Relay::runUntil([&] {
                return attempt([&] {
                           acted->fixture.database().run("UPDATE queued_jobs SET id = id");
                           acted->fixture.database().run("UPDATE queue_processes SET pid = pid");
                       })
                    .has_value();
            }));
            const qint64 gone = acted->recover();
            QVERIFY(fault == "freeze" || (gone > 0) == (fault == "drop after"));
        }
    }

    void aFaultAsAJobIsClaimedOrFinishedRunsItOnce_data() { addFaultRows({Engine::Postgres}); }
    void aFaultAsAJobIsClaimedOrFinishedRunsItOnce()
    {
        QFETCH(const QString, fault);
        Server& server = Server::shared(Engine::Postgres);
        // The first exchange claims the job, and the one that names its id stores its success. Each commits by itself.
        for (const char* moment : {"FROM qs_exchange(", "'{1}'"}) {
            const Database store(server);
            Relay relay(store.address());
            const QTemporaryDir folder;
            const QString runs = folder.filePath("runs");
            mustRun("queuescopectl", {"enqueue", store.url(), "--", "sh", "-c", "echo once >> \"$0\"", runs});
            relay.holdWhen(moment, [answer = fault == "drop after"](const Relay::Packet& packet) {
                return packet.fromClient != answer;
            });
            const Process worker("queuescopectl", {"worker", relay.url()});
            inflict(fault, server, relay, [&] {
                if (fault == "freeze")
                    QS_CONTAINS(complaint({"status", store.url()}), "Cannot reach");
            });
            QVERIFY(
                Relay::runUntil([&] { return store.runScript("SELECT state || attempts FROM qs_jobs;") == "done1"; }));
            QCOMPARE(readFile(runs), "once\n");
        }
    }

    void aConsoleKilledAtAnyStepLeavesATrueJournal_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void aConsoleKilledAtAnyStepLeavesATrueJournal()
    {
        QFETCH(const Engine, engine);
        StagedFault incident(Server::shared(engine));
        // Returns how many workers were gone, or -1 if the command ended before the trigger.
        const auto killAt = [&](const Relay::Trigger& trigger) -> qint64 {
            incident.relay.holdWhen("SAVEPOINT", trigger);
            Process evicting("queuescopectl", incident.command("evict URL --yes --max 1"));
            if (!Relay::runUntil(
                    [&] { return incident.relay.isHolding() || evicting.state() == QProcess::NotRunning; }))
                throw std::runtime_error("The eviction hangs");
            const bool finished = evicting.state() == QProcess::NotRunning;
            evicting.kill();
            evicting.finish();
            incident.relay.cut();
            incident.relay.holdWhen({}, {});
            const qint64 gone = incident.recover();
            return finished ? -1 : gone;
        };
        // Packets merge at random, so counting them alone could step over the commit.
        QCOMPARE(killAt(Relay::atCommit(false)), 0);
        QCOMPARE(killAt(Relay::atCommit(true)), 1);
        int step = 0;
        while (killAt([left = step](const Relay::Packet&) mutable { return left-- == 0; }) >= 0)
            ++step;
        QVERIFY(step > 4);
    }

    void consolesThatActAtOnceShareTheRowsAndOneJournal_data() { addEngineRows(); }
    void consolesThatActAtOnceShareTheRowsAndOneJournal()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addFinishedJobs(900);
        const QString original = fixture.dump();
        GuardHarness window(fixture);
        Journal journal(paths::journal());
        const Assessment seen = window.look();
        Guard guard(window.source(), configFor(fixture), journal, window.clock());
        const Plan plan = guard.plan(Intent::onAll(Action::DeleteFinished), seen);

        const QStringList cleanUp{"cleanup", fixture.database().url(), "finished-jobs", "--yes",
                                  "--set",   "time-zone=Europe/Berlin"};
        Process one("queuescopectl", cleanUp);
        Process other("queuescopectl", cleanUp);
        const auto receipts = [&] { return ctlJson({"journal", fixture.database().url()}).array(); };
        QVERIFY(Relay::runUntil([&] { return !receipts().isEmpty(); }));
        const Receipt ours = guard.apply(plan, seen, {}, {});
        QCOMPARE(ours.applied + ours.skipped, 900);
        QCOMPARE(std::pair(one.finish().status, other.finish().status), std::pair(0, 0));

        int applied = 0;
        for (const QJsonValue receipt : receipts()) {
            applied += receipt["applied"].toInt();
            QCOMPARE(ctl({"undo", receipt["id"].toString(), "--yes", "--source", fixture.database().url()}).status, 0);
        }
        QCOMPARE(applied, 900);
        QCOMPARE(fixture.dump(), original);
    }

    void aFullDiskUnderTheJournalRefusesTheAction()
    {
        CakephpFixture fixture(Engine::Postgres);
        fixture.addWorker("dead", 1h);
        const QString original = fixture.dump();
        const Outcome outcome =
            Process("sh", {"-c", "trap '' XFSZ; exec prlimit --fsize=1 \"$@\"", "sh", findProgram("queuescopectl"),
                           "evict", fixture.database().url(), "--yes", "--set", "time-zone=Europe/Berlin"})
                .finish();
        QCOMPARE(outcome.status, 3);
        QS_CONTAINS(outcome.err, "check the disk");
        QCOMPARE(fixture.dump(), original);
    }
};

QS_SUITE(FaultsTest)
#include "faults_test.moc"
