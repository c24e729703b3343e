#include "model/domain/diagnosis/explanations/chains.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// Region 1 is a loop; 2 and 3 are one mapped task in two of its passes.
QString regionId(Engine engine, int number)
{
    const QString hex = QString::number(number).rightJustified(32, '0');
    return (engine == Engine::Mysql ? "x'" : "'") + hex + '\'';
}

/// The tables of 3.4, which also lets several rows share a task's coordinates.
void upgradeAirflow(Database& database)
{
    const QString type = QStringList{"char(32)", "uuid", "binary(16)"}.at(static_cast<int>(database.engine()));
    database.runScript(
        QString("CREATE TABLE upgraded AS SELECT * FROM task_instance; DROP TABLE task_instance;"
                "ALTER TABLE upgraded RENAME TO task_instance;"
                "ALTER TABLE task_instance RENAME COLUMN map_index TO region_index;"
                "ALTER TABLE task_instance ADD COLUMN working_set boolean DEFAULT TRUE;"
                "ALTER TABLE task_instance ADD COLUMN region_id %1;"
                "CREATE TABLE dynamic_region (id %1, parent_region_id %1);"
                "INSERT INTO dynamic_region VALUES (%2, NULL), (%3, %2), (%4, %2);")
            .arg(type, regionId(database.engine(), 1), regionId(database.engine(), 2), regionId(database.engine(), 3))
            .toUtf8());
}

} // namespace

class AirflowTest : public QObject {
    Q_OBJECT

private slots:
    void showsOnlyTheLatestTryWhereEarlierOnesStay_data() { addEngineRows(); }
    void showsOnlyTheLatestTryWhereEarlierOnesStay()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("airflow", engine);
        for (const JobState state : {JobState::Failed, JobState::Retrying, JobState::Done, JobState::Failed})
            fixture.addJob({.state = state, .task = "shop.load"});
        Database& database = fixture.database();
        upgradeAirflow(database);
        database.run("UPDATE task_instance SET run_id = '1002'");
        database.run("UPDATE task_instance SET working_set = NULL WHERE id = 1001");
        database.run("UPDATE task_instance SET try_number = 2 WHERE id = 1002");
        for (const int pass : {2, 3})
            database.run("UPDATE task_instance SET task_id = 'each', region_index = 0, region_id = " +
                         regionId(engine, pass) + " WHERE id = " + QString::number(1001 + pass));
        GuardHarness harness(fixture);
        QStringList jobs;
        for (const Job& job : harness.jobs())
            jobs << job.id + ' ' + idOf(job.state) + ' ' + QString::number(job.attempts);
        jobs.sort();
        const QString inLoop = "shop/1002/each/0/" + QString(31, '0');
        QCOMPARE(jobs, (QStringList{inLoop + "2 done 1", inLoop + "3 failed 1", "shop/1002/load retrying 1"}));
        QCOMPARE(harness.look().count(JobState::Failed).value, 1);
    }

    void clearsOneTaskOfOneRun()
    {
        ProfileFixture fixture("airflow", Engine::Sqlite);
        const QString id = fixture.addJob({.state = JobState::Failed, .task = "shop.load"}) + "/3";
        fixture.database().run("UPDATE task_instance SET map_index = 3");
        GuardHarness harness(fixture);
        const Job failed = harness.jobs().value(0);
        const QString command = explainJob({.job = failed}, harness.look()).remedy.advice.command;
        QS_CONTAINS(command, "clear_task_instances");
        QVERIFY(command.endsWith("' " + id));
    }

    void cleansUpOnlyTasksOlderThanTheRetention()
    {
        ProfileFixture fixture("airflow", Engine::Sqlite);
        fixture.addJob({.state = JobState::Done, .age = 24h * 400});
        SourceConfig config = configFor(fixture);
        config.settings.set(setting::retention, "30d");
        GuardHarness harness(config, parseInstant("2031-03-31T15:00:00Z"));
        QCOMPARE(harness.look().observation.summary.upkeep.retention.value_or(Retention()).advice.command,
                 "airflow db clean --tables task_instance --clean-before-timestamp 2031-03-01T00:00:00Z --yes");
    }
};

QS_SUITE(AirflowTest)

#include "airflow_test.moc"
