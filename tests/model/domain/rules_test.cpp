#include "model/domain/rules.h"
#include "tests/support/rig.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

class RulesTest : public QObject {
    Q_OBJECT
private slots:
    void silenceAloneIsNotDeath()
    {
        Scene scene;
        scene.worker("recent", 90s);
        scene.worker("silent", 91s);
        scene.worker("working", 5min);
        scene.claim("working", 5min);
        scene.worker("overdue", 11min);
        scene.claim("overdue", 11min);
        scene.worker("future", -1min);
        scene.worker("told", 5s).stopRequested = true;
        QCOMPARE(scene.verdict("recent"), "alive");
        QCOMPARE(scene.verdict("silent"), "stale");
        QCOMPARE(scene.verdict("working"), "busy");
        QCOMPARE(scene.verdict("overdue"), "suspect");
        QCOMPARE(scene.verdict("future"), "unknown");
        QCOMPARE(scene.verdict("told"), "unknown");
    }

    void movingProgressProvesLife()
    {
        Scene scene;
        scene.worker("w", 11min);
        scene.claim("w", 11min);
        QCOMPARE(scene.look().count(JobState::Stuck).value, 1);
        scene.seen.fleet.claims[0].progressMark = "0.5";
        QCOMPARE(scene.verdict("w", 1s), "alive");
        QCOMPARE(scene.look().count(JobState::Stuck).value, 0);
        QCOMPARE(scene.verdict("w", 2min), "busy");
    }

    void aWorkerSeenLosingItsJobIsSuspectAndTheJobMayRunTwice()
    {
        Scene scene;
        scene.worker("first", 11min);
        scene.worker("second", 0s);
        scene.claim("first", 11min);
        scene.look();
        scene.seen.fleet.claims.clear();
        scene.claim("second", 0s).attempts = 2;
        QCOMPARE(scene.verdict("first", 1s), "suspect");
        QCOMPARE(kindsOf(scene.look().findings), QStringList{"running-twice"});
    }

    void aWorkerKilledRightAfterFinishingAJobIsStale()
    {
        Scene scene;
        scene.worker("w", 1s);
        scene.claim("w", 1s);
        scene.look();
        scene.seen.fleet.claims.clear();
        QCOMPARE(scene.verdict("w", 2min), "stale");
    }

    void anUnconfirmedZoneIsSaidAndDoubted()
    {
        Scene scene;
        scene.seen.context.zoneAssumed = true;
        scene.worker("w", 5min);
        const Assessment assessment = scene.look();
        QS_CONTAINS(withAssumptions({}, assessment.workers[0].assumptions), "assumed");
        QCOMPARE(causesOf(assessment.doubts), QStringList{doubt::timeZone});
    }

    void deadRowsFillALimitOnlyOnceItIsSet()
    {
        Scene scene;
        scene.worker("dead", 5min);
        scene.worker("living", 1s);
        scene.worker("elsewhere", 1s, "web-2");
        QCOMPARE(kindsOf(scene.look().findings), QStringList{"stale-workers"});
        scene.seen.context.settings.assign("max-workers=2");
        const Assessment assessment = scene.look();
        QCOMPARE(kindsOf(assessment.findings), (QStringList{"worker-limit", "stale-workers"}));
        QCOMPARE(assessment.findings[0].subject, "web-1");
        QCOMPARE(idOf(assessment.health()), "critical");
    }

    void aDeadRowHoldsItsPidUnderAUniqueIndex()
    {
        Scene scene;
        scene.seen.traits.uniquePidPerHost = true;
        scene.worker("dead", 5min);
        QVERIFY(kindsOf(scene.look().findings).contains("pid-held"));
    }

    void aJobThatDiedOnItsLastAttemptIsCritical()
    {
        Scene scene;
        scene.claim("gone", 11min).attemptsLeft = false;
        scene.claim("gone", 11min);
        scene.claim("gone", 9min);
        const Assessment assessment = scene.look();
        QCOMPARE(kindsOf(assessment.findings), (QStringList{"stuck-last-attempt", "stuck-jobs"}));
        QCOMPARE(std::get<Intent>(assessment.findings[0].remedy).targets, QStringList{"1"});
        QCOMPARE(std::get<Intent>(assessment.findings[1].remedy).targets, QStringList{"2"});
    }

    void onlyAGroupThatNobodyServesIsReported()
    {
        Scene scene;
        scene.worker("idle", 1s);
        const Instant now = scene.seen.context.now;
        scene.seen.jobs.backlog = {
            {"mail", {5}, now - 5min, now - 2s}, {"newsletter", {5}, now - 5min, {}}, {"new", {1}, now - 2s, {}}};
        const QList<Finding> findings = scene.look().findings;
        QCOMPARE(kindsOf(findings), QStringList{"unclaimed-jobs"});
        QCOMPARE(findings[0].subject, "newsletter");
    }

    void aHeartbeatThatMovesInAnotherZoneContradictsTheSetting()
    {
        Scene scene;
        scene.worker("w", 5h + 10s);
        QVERIFY(silenceLooksLikeAZone(scene.look()));
        scene.seen.fleet.workers[0].heartbeat = scene.ago(5h);
        const Assessment assessment = scene.look(1s);
        QCOMPARE(idOf(assessment.workers[0].verdict), "alive");
        QCOMPARE(causesOf(assessment.doubts), QStringList{doubt::timeZone});
        QS_CONTAINS(assessment.findings[0].evidence, "-05:00");
    }

    void skewIsFoundOnAHostAndOnTheDatabase()
    {
        Scene host;
        host.worker("w", 50s);
        host.look();
        host.seen.fleet.workers[0].heartbeat = host.ago(40s);
        QCOMPARE(kindsOf(host.look(1s).findings), QStringList{doubt::clockSkew});

        Scene database;
        database.seen.clockOffset = 30s;
        QCOMPARE(causesOf(database.look().doubts), QStringList{doubt::clockSkew});
    }

    void aFleetThatFellSilentTogetherIsDoubtedUnlessARestartExplainsIt()
    {
        Scene scene;
        scene.worker("a", 5min);
        scene.worker("b", 5min + 5s);
        QVERIFY(scene.look().doubts.isEmpty());
        scene.worker("c", 5min + 9s);
        const Assessment assessment = scene.look();
        QCOMPARE(causesOf(doubtsAgainst({}, assessment, assessment.now())), QStringList{doubt::fleetSilent});
        QVERIFY(doubtsAgainst({.deadBefore = assessment.now()}, assessment, assessment.now()).isEmpty());
    }

    void anOldObservationAndAReplicaAreDoubted()
    {
        Scene scene;
        scene.seen.replica = true;
        const Assessment assessment = scene.look();
        QCOMPARE(causesOf(doubtsAgainst({}, assessment, assessment.now() + 1min)),
                 (QStringList{doubt::replica, doubt::oldObservation}));
    }
};

QS_SUITE(RulesTest)
#include "rules_test.moc"
