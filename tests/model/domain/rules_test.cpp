#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "tests/support/guard_harness.h"
#include "tests/support/observation_builder.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

class RulesTest : public QObject {
    Q_OBJECT
private slots:
    void silenceAloneIsNotDeath()
    {
        ObservationBuilder builder;
        builder.worker("recent", 90s);
        builder.worker("silent", 91s);
        builder.worker("working", 5min);
        builder.claim("working", 5min);
        builder.worker("overdue", 11min);
        builder.claim("overdue", 11min);
        builder.worker("future", -1min);
        builder.worker("told", 5s).stopRequested = true;
        QCOMPARE(builder.verdict("recent"), "alive");
        QCOMPARE(builder.verdict("silent"), "stale");
        QCOMPARE(builder.verdict("working"), "busy");
        QCOMPARE(builder.verdict("overdue"), "suspect");
        QCOMPARE(builder.verdict("future"), "unknown");
        QCOMPARE(builder.verdict("told"), "unknown");
    }

    void movingProgressProvesLife()
    {
        ObservationBuilder builder;
        builder.worker("w", 11min);
        builder.claim("w", 11min);
        QCOMPARE(builder.look().count(JobState::Stuck).value, 1);
        builder.seen.fleet.claims[0].progressMark = "0.5";
        QCOMPARE(builder.verdict("w", 1s), "alive");
        QCOMPARE(builder.look().count(JobState::Stuck).value, 0);
        QCOMPARE(builder.verdict("w", 2min), "busy");
    }

    void aWorkerSeenLosingItsJobIsSuspectAndTheJobMayRunTwice()
    {
        ObservationBuilder builder;
        builder.worker("first", 11min);
        builder.worker("second", 0s);
        builder.claim("first", 11min);
        builder.look();
        builder.seen.fleet.claims.clear();
        builder.claim("second", 0s).attempts = 2;
        QCOMPARE(builder.verdict("first", 1s), "suspect");
        QCOMPARE(kindsOf(builder.look().findings), QStringList{"running-twice"});
    }

    void aWorkerKilledRightAfterFinishingAJobIsStale()
    {
        ObservationBuilder builder;
        builder.worker("w", 1s);
        builder.claim("w", 1s);
        builder.look();
        builder.seen.fleet.claims.clear();
        QCOMPARE(builder.verdict("w", 2min), "stale");
    }

    void anUnconfirmedZoneIsSaidAndDoubted()
    {
        ObservationBuilder builder;
        builder.seen.context.zoneAssumed = true;
        builder.worker("w", 5min);
        const Assessment assessment = builder.look();
        QS_CONTAINS(withAssumptions({}, assessment.workers[0].assumptions), "assumed");
        QCOMPARE(causesOf(assessment.doubts), QStringList{doubt::timeZone});
    }

    void deadRowsFillALimitOnlyOnceItIsSet()
    {
        ObservationBuilder builder;
        builder.worker("dead", 5min);
        builder.worker("living", 1s);
        builder.worker("elsewhere", 1s, "web-2");
        QCOMPARE(kindsOf(builder.look().findings), QStringList{"replaced-workers"});
        builder.seen.context.settings.assign("max-workers=2");
        const Assessment assessment = builder.look();
        QCOMPARE(kindsOf(assessment.findings), (QStringList{"worker-limit", "stale-workers"}));
        QCOMPARE(assessment.findings[0].subject, "web-1");
        QCOMPARE(idOf(assessment.health()), "critical");
    }

    void aDeadRowHoldsItsPidUnderAUniqueIndex()
    {
        ObservationBuilder builder;
        builder.seen.traits.workers.uniquePidPerHost = true;
        builder.worker("dead", 5min);
        QVERIFY(kindsOf(builder.look().findings).contains("pid-held"));
    }

    void aJobThatDiedOnItsLastAttemptIsCritical()
    {
        ObservationBuilder builder;
        builder.claim("gone", 11min).attemptsLeft = false;
        builder.claim("gone", 11min);
        builder.claim("gone", 9min);
        const Assessment assessment = builder.look();
        QCOMPARE(kindsOf(assessment.findings), (QStringList{"stuck-last-attempt", "stuck-jobs"}));
        QCOMPARE(std::get<Intent>(assessment.findings[0].remedy).selection.keys(), QStringList{"1"});
        QCOMPARE(std::get<Intent>(assessment.findings[1].remedy).selection.keys(), QStringList{"2"});
    }

    void onlyAGroupThatNobodyServesIsReported()
    {
        ObservationBuilder builder;
        builder.worker("idle", 1s).started = builder.ago(1h);
        const Instant now = builder.seen.context.now;
        builder.seen.summary.jobs.loads = {
            {.queue = "mail", .waiting = 5, .oldestDue = now - 5min, .lastTaken = now - 2s},
            {.queue = "newsletter", .waiting = 5, .oldestDue = now - 5min},
            {.queue = "new", .waiting = 1, .oldestDue = now - 2s}};
        const QList<Finding> findings = builder.look().findings;
        QCOMPARE(kindsOf(findings), QStringList{"unclaimed-jobs"});
        QCOMPARE(findings[0].subject, "newsletter");
    }

    void aHeartbeatThatMovesInAnotherZoneContradictsTheSetting()
    {
        ObservationBuilder builder;
        builder.worker("w", 5h + 10s);
        QVERIFY(silenceLooksLikeAZone(builder.look()));
        builder.seen.fleet.workers[0].heartbeat = builder.ago(5h);
        const Assessment assessment = builder.look(1s);
        QCOMPARE(idOf(assessment.workers[0].verdict), "alive");
        QCOMPARE(causesOf(assessment.doubts), QStringList{doubt::timeZone});
        QS_CONTAINS(assessment.findings[0].evidence, "-05:00");
    }

    void skewIsFoundOnAHostAndOnTheDatabase()
    {
        ObservationBuilder host;
        host.worker("w", 50s);
        host.look();
        host.seen.fleet.workers[0].heartbeat = host.ago(40s);
        QCOMPARE(kindsOf(host.look(1s).findings), QStringList{doubt::clockSkew});

        ObservationBuilder database;
        database.seen.server.clockOffset = 30s;
        QCOMPARE(causesOf(database.look().doubts), QStringList{doubt::clockSkew});
    }

    void aFleetThatFellSilentTogetherIsDoubtedUnlessARestartExplainsIt()
    {
        ObservationBuilder builder;
        builder.worker("a", 5min);
        builder.worker("b", 5min + 5s);
        QVERIFY(builder.look().doubts.isEmpty());
        builder.worker("c", 5min + 9s);
        const Assessment assessment = builder.look();
        QCOMPARE(causesOf(doubtsAgainst({}, assessment, assessment.now())), QStringList{doubt::fleetSilent});
        QVERIFY(doubtsAgainst({.deadBefore = assessment.now()}, assessment, assessment.now()).isEmpty());
    }

    void anOldObservationAndAReplicaAreDoubted()
    {
        ObservationBuilder builder;
        builder.seen.server.replica = true;
        const Assessment assessment = builder.look();
        QCOMPARE(causesOf(doubtsAgainst({}, assessment, assessment.now() + 1min)),
                 (QStringList{doubt::replica, doubt::oldObservation}));
    }
};

QS_SUITE(RulesTest)
#include "rules_test.moc"
