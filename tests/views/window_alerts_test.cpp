#include "model/workspace/alerting/alerts.h"
#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/web_receiver.h"
#include "tests/views/console.h"

#include <QDirIterator>
#include <QPushButton>
#include <csignal>

using namespace qs;
using namespace qs::test;

namespace {

bool statusSays(Console& console, const QString& text)
{
    const auto* status = console.window().findChild<QPushButton*>("alertStatus");
    return eventually([&] { return status->text() == text; });
}

QStringList filesWithTheSecret()
{
    QStringList found;
    for (QDirIterator files(QDir::homePath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        // Another program reads them, since opening a database here would drop our locks on it.
        if (Process("grep", {"-q", WebReceiver::secret, files.next()}).finish().status == 0)
            found << files.filePath();
    }
    return found;
}

} // namespace

class WindowAlertsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QFile::remove(paths::alerts()); }

    void aPastedUrlIsKeptSecretAndTested()
    {
        WebReceiver hook;
        Console console;
        QVERIFY(statusSays(console, "Nobody would be told"));
        console.click("alertStatus");
        console.click("addReceiver");
        console.type("target", QString("hooks.example/") + WebReceiver::secret);
        console.click("goOn");
        console.expectText("problem", "Paste one URL that begins with http:// or https://, and nothing else");
        console.type("target", readFile(hook.urlFile()).simplified().split(' ').last());
        console.click("goOn");
        hook.refusals = {"404 Not Found"};
        console.click("testReceiver");
        console.expectText("outcome", "HTTP status 404");
        QVERIFY(statusSays(console, "Alerts do not reach on-call"));
        console.click("testReceiver");
        console.expectText("outcome", "on-call took the sample");
        QVERIFY(statusSays(console, "Alerts go to on-call"));
        QCOMPARE(hook.told(), QStringList{"firing warning QueueScope/test/"});

        const QString kept = ctlJson({"receiver", "list"})[0]["path"].toString();
        QCOMPARE(filesWithTheSecret(), QStringList{kept});
        QVERIFY(!QFile::permissions(kept).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        mustRun("queuescopectl", {"receiver", "remove", "on-call"});
        QVERIFY(statusSays(console, "Nobody would be told"));
        QVERIFY(!QFile::exists(kept));
    }

    void theWindowAndAWatcherHandAnAlertBackAndForth()
    {
        WebReceiver hook;
        mustRun("queuescopectl", {"receiver", "add", "on-call", "--webhook-file", hook.urlFile()});
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.addWorker("dead", 10min);
        Console console({configFor(fixture)});
        CakephpFixture staged(db::Engine::Sqlite);
        staged.addWorker("drill", 10min);
        SourceConfig drill = configFor(staged);
        std::tie(drill.name, drill.isDrill) = std::pair("drill", true);
        console.workspace().show(drill);
        const auto passTimeUntilTold = [&](qsizetype count) {
            return eventually([&] {
                console.clock().hurry(10s);
                console.waitForPolls(1);
                return hook.taken.size() >= count;
            });
        };
        const auto watcherTells = [&] { return console.workspace().alerts().stored().toldByAWatcher.value("shop"); };
        QVERIFY(passTimeUntilTold(1));
        Monitor* monitor = console.workspace().monitors().first();
        QVERIFY(eventually([&] {
            return std::ranges::count(monitor->recording()->events({Instant(), monitor->now() + 1h}),
                                      "on-call was told.",
                                      [](const SourceEvent& each) { return each.text.text(); }) == 1;
        }));

        Process watcher("queuescopectl", {"watch", "--alert-after", "0s", "--poll-every", "100ms"});
        QVERIFY(eventually(watcherTells));
        fixture.addJob({.age = 20min});
        QVERIFY(eventually([&] { return hook.taken.size() == 2; }));
        // It is stopped while it waits for the receiver's answer.
        watcher.sendSignal(SIGTERM);
        QVERIFY(eventually([&] { return watcher.state() == QProcess::NotRunning; }));
        QS_CONTAINS(watcher.finish().out, "shop: Critical");

        QVERIFY(eventually(std::not_fn(watcherTells)));
        console.waitForPolls(3);
        fixture.database().runScript("DELETE FROM queue_processes; DELETE FROM queued_jobs;");
        QVERIFY(passTimeUntilTold(3));
        QCOMPARE(hook.told(), (QStringList{"firing warning shop/stale-workers/", "firing critical shop/stale-workers/",
                                           "resolved critical shop/stale-workers/"}));
    }

    void theWatchersServiceIsSwitchedOnAndOff()
    {
        const QTemporaryDir programs;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", programs.path().toLocal8Bit());
        Console console;
        console.click("alertStatus");
        console.expectText("watcherState", "This machine has no systemd");
        QVERIFY(!console.find("switchWatcher")->isEnabled());
        console.click("close");

        const QString systemctl = programs.filePath("systemctl");
        writeFile(systemctl, R"(#!/bin/sh
case $2 in
    is-active) [ -s "$0.on" ] && echo active ;;
    is-enabled) [ -s "$0.on" ] && echo enabled ;;
    enable) echo "$*" >"$0.on" ;;
    disable) : >"$0.on" ;;
esac
)");
        QFile::setPermissions(systemctl, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        console.click("alertStatus");
        console.expectText("watcherState", "only while this window is open");
        console.click("switchWatcher");
        console.expectText("watcherState", "The watcher runs");
        QCOMPARE(readFile(systemctl + ".on"), "--user enable --now queuescope-watch.service\n");
        console.click("switchWatcher");
        console.expectText("watcherState", "only while this window is open");
    }
};

QS_SUITE(WindowAlertsTest)

#include "window_alerts_test.moc"
