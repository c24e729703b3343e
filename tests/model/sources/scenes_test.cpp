#include "model/sources/profile/format/library.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

QStringList rootCauses(const Assessment& seen)
{
    QStringList keys;
    for (const Finding& each : seen.findings) {
        if (each.severity != Severity::Notice || each.key().startsWith("finished-jobs"))
            keys << each.key();
    }
    return keys + textsOf(seen.observation.summary.clues.gaps);
}

QString jobsOf(GuardHarness& harness)
{
    QStringList jobs;
    for (const Job& job : harness.jobs())
        jobs << job.id.right(1) + ' ' + job.task + ' ' + idOf(job.state) + (job.hold ? " held" : "");
    jobs.sort();
    return jobs.join(", ");
}

QString schedulesIn(const Assessment& seen)
{
    QStringList schedules;
    for (const Schedule& each : seen.observation.summary.schedules)
        schedules << each.name + ": " + each.timing.text() + ' ' + idOf(each.verdict);
    return schedules.join(", ");
}

QString failedJobOf(GuardHarness& harness)
{
    return harness.jobs({.state = JobState::Failed}).value(0).id;
}

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

private slots:
    void aHealthySystemIsReadRaisesNothingAndCanBeChanged_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<QString>("jobs");
        QTest::addColumn<QString>("schedules");
        const auto rows = [](const char* id, const QString& jobs, const QString& schedules = {}) {
            for (const Engine engine :
                 enginesToTest(profile::parse(id, profile::builtInTexts()[id], Engine::Postgres).profile.engines))
                QTest::addRow("%s %s", id, nameOf(engine)) << id << engine << jobs << schedules;
        };
        rows("action-scheduler",
             "1 mail failed, 2 sync done, 3 sync pending, 4 nightly scheduled, 5 mail cancelled, 6 export running",
             "nightly: 15 3 * * * (UTC) on-time, sync: every 10 minutes on-time");
        rows("bullmq-postgresql", "1 send failed, 2 send done, 3 send running, 4 send pending held, 5 send scheduled",
             "mail/report: PT300S on-time");
        rows("delayed-job",
             "1 Note failed, 2 Mail::SendJob retrying, 3 Shop::Report.send_all running, 4 User#greet scheduled");
        rows("django-tasks",
             "a shop.mail failed, b shop.mail done, c shop.export running, d shop.mail scheduled, e shop.mail pending");
        rows(
            "hangfire",
            "1 Shop.Mail.Send failed, 2 Shop.Mail.Send retrying, 3 Shop.Mail.Send running, 4 Shop.Mail.Send pending held, "
            "5 Shop.Mail.Send scheduled, 6 Shop.Mail.Send scheduled held, 7 Shop.Mail.Send done",
            "off: 0 0 31 2 * paused, report: */2 * * * * on-time");
        rows("jobrunr",
             "1 shop.Mail.send failed, 2 shop.Mail.send done, 3 shop.Mail.send cancelled, 4 shop.Mail.send running, "
             "5 shop.Mail.send scheduled, 6 shop.Mail.send done",
             "report: PT1H30M on-time");
        rows("pg-cron", "1 job 9 failed, 2 refresh done, 3 job 2 running",
             "job 2: every 30 seconds (UTC) on-time, off: 0 3 * * * (UTC) paused, refresh: * * * * * (UTC) on-time");
    }
    void aHealthySystemIsReadRaisesNothingAndCanBeChanged()
    {
        QFETCH(const QString, id);
        QFETCH(const Engine, engine);
        const Scene scene(id, engine);
        GuardHarness harness(scene.config());
        const Assessment seen = harness.look();
        QCOMPARE(rootCauses(seen), QStringList());
        QTEST(jobsOf(harness), "jobs");
        QTEST(schedulesIn(seen), "schedules");

        const QString failed = failedJobOf(harness);
        QS_CONTAINS(harness.jobs({.ids = {failed}}).value(0).failure, "It broke");
        if (id != "pg-cron") {
            const QList<Job> found = harness.jobs({.arguments = {{"order_id", "4711"}}});
            QCOMPARE(found.size(), 1);
            QCOMPARE(found[0].id, failed);
        }
        const QString path = QUEUESCOPE_TESTS "/../resources/profiles/" + id + ".toml";
        QS_CONTAINS(ctl({"profile", "check", path, scene.url()}).out, "No mistake");

        for (const Action action : {Action::Retry, Action::Delete}) {
            if (!harness.source().traits().changes.actions.contains(action))
                continue;
            const Receipt receipt = harness.act(Intent::on(action, {failed}));
            QCOMPARE(receipt.applied, 1);
            if (action == Action::Retry)
                QCOMPARE(harness.stateOf(failed), "pending");
            else
                QVERIFY(harness.jobs({.ids = {failed}}).isEmpty());
            QCOMPARE(harness.undo(receipt).applied, 1);
            QTEST(jobsOf(harness), "jobs");
            QS_CONTAINS(harness.jobs({.ids = {failed}}).value(0).failure, "It broke");
        }
    }

    void aFaultIsTheOneRootCause_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<QString>("fault");
        if (isOnMysql())
            QSKIP("The healthy scenes run each query on this server");
        static const QRegularExpression part("-- @(.+/.*)\n");
        for (const QString& id : profile::builtInTexts().keys()) {
            const QList<Engine> engines =
                enginesToTest(profile::parse(id, profile::builtInTexts()[id], Engine::Postgres).profile.engines);
            if (!QFile::exists(Scene::pathOf(id)) || engines.isEmpty())
                continue;
            // The healthy scene has run each query on every engine, so the quickest will do.
            for (const QRegularExpressionMatch& each : part.globalMatch(readFile(Scene::pathOf(id))))
                QTest::addRow("%s %s", qPrintable(id), qPrintable(each.captured(1)))
                    << id << std::ranges::min(engines) << each.captured(1);
        }
    }
    void aFaultIsTheOneRootCause()
    {
        QFETCH(const QString, id);
        QFETCH(const Engine, engine);
        QFETCH(const QString, fault);
        const Scene scene(id, engine);
        scene.play(fault);
        QCOMPARE(rootCauses(GuardHarness(scene.config()).look()).join(' '), fault);
    }

    void whatOnlyLooksLikeAFaultRaisesNothing_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Engine>("engine");
        QTest::newRow("action-scheduler") << "action-scheduler" << Engine::Mysql;
        for (const char* id : {"hangfire", "jobrunr", "pg-cron"})
            QTest::newRow(id) << id << Engine::Postgres;
    }
    void whatOnlyLooksLikeAFaultRaisesNothing()
    {
        QFETCH(const QString, id);
        QFETCH(const Engine, engine);
        const Scene scene(id, engine);
        scene.play("lookalike");
        QCOMPARE(rootCauses(GuardHarness(scene.config()).look()), QStringList());
    }

    void aLaterWriteGetsTheIdOfAnInsertedRowAndALockRowIsHeeded()
    {
        Scene scene("hangfire", Engine::Postgres);
        GuardHarness harness(scene.config());
        const auto rows = [&] {
            return scene.dump("tasks.job") + scene.dump("tasks.state") + scene.dump("tasks.jobqueue");
        };
        const QString before = rows();
        scene.run("INSERT INTO tasks.lock VALUES ('tasks:job:1:state-lock')");
        QCOMPARE(harness.act(Intent::on(Action::Retry, {"1"})).skipped, 1);
        QCOMPARE(rows(), before);

        scene.run("DELETE FROM tasks.lock");
        const Receipt receipt = harness.act(Intent::on(Action::Retry, {"1"}));
        QCOMPARE(scene.run("SELECT s.reason FROM tasks.job j JOIN tasks.state s ON s.id = j.stateid WHERE j.id = 1")
                     .scalar()
                     .toString(),
                 "Retried with QueueScope");
        QVERIFY(scene.run("SELECT * FROM tasks.lock").rows.isEmpty());
        QCOMPARE(harness.undo(receipt).applied, 1);
        QCOMPARE(rows(), before);
    }

    void thePastIsReadInSlicesThatMissNothing()
    {
        const Scene scene("action-scheduler", Engine::Mysql);
        // One for each minute of ten hours, so that some fall on the edge of a slice.
        QString rows;
        for (int minute = 1; minute <= 600; ++minute)
            rows += QString(",(%1, 'each', 'complete', 1, '2026-03-20 12:00:00' - INTERVAL %2 MINUTE)")
                        .arg(100 + minute)
                        .arg(minute);
        scene.runScript("DELETE FROM shop_2_actionscheduler_actions; INSERT INTO shop_2_actionscheduler_actions"
                        " (action_id, hook, status, attempts, last_attempt_gmt) VALUES " +
                        rows.mid(1).toUtf8() + ';');
        const Instant now = parseInstant("2026-03-20T12:00:00Z");
        GuardHarness harness(scene.config(), now);
        auto& history = harness.source().as<RunHistory>();
        QStringList ids;
        int pages = 0;
        for (Instant until = now; until > Instant(); ++pages) {
            const AttemptPage page = history.attempts({.ended = {{}, until}, .limit = 50}, {.now = now});
            for (const JobAttempt& each : page.attempts)
                ids << each.job;
            until = page.completeFrom;
        }
        QCOMPARE(ids.size(), 600);
        QCOMPARE(ids.removeDuplicates(), 0);
        QVERIFY(pages > 6);
    }

    void aNewIdNeedsAnInsertBeforeIt()
    {
        const QString text = profile::builtInTexts()["delayed-job"] +
                             "[[actions.cancel]]\nsays = 'Gone'\nwrites = [{ set = { attempts = '{new_id}' } }]\n";
        QS_CONTAINS(profile::parse("own", text, Engine::Sqlite).mistakes.value(0).message, "after an insert");
    }

    void aFailingScheduleSaysWhatItsErrorMeans()
    {
        Scene scene("pg-cron", Engine::Postgres);
        scene.run(
            "UPDATE cron.job_run_details SET status = 'failed', return_message = 'server restarted' WHERE runid = 2");
        const Finding finding = GuardHarness(scene.config()).look().findings.value(0);
        QCOMPARE(finding.title.text(), "The last run of refresh failed");
        QS_CONTAINS(finding.evidence, "server restarted. The server stopped or crashed");
    }

    void aRunThatWasLeftConnectingHasFailed()
    {
        const Scene scene("pg-cron", Engine::Postgres);
        scene.runScript("INSERT INTO cron.job_run_details (jobid, runid, status)"
                        " VALUES (1, 0, 'connecting'), (1, 4, 'connecting');");
        GuardHarness harness(scene.config());
        QCOMPARE(harness.stateOf("0"), "failed");
        QCOMPARE(harness.stateOf("4"), "pending");
    }

    void rowsThatRowSecurityHidesAreAnError()
    {
        const Scene scene("pg-cron", Engine::Postgres);
        SourceConfig config = scene.config();
        config.address = scene.login("SELECT", {"cron.job", "cron.job_run_details"});
        scene.runScript(
            "GRANT USAGE ON SCHEMA cron TO PUBLIC; ALTER TABLE cron.job_run_details ENABLE ROW LEVEL SECURITY;");
        QS_CONTAINS(failureOf([&] { GuardHarness(config).look(); }).message(), "BYPASSRLS");
    }
};

QS_SUITE(ScenesTest)
#include "scenes_test.moc"
