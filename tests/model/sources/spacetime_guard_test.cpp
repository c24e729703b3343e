#include "tests/support/command_line.h"
#include "tests/support/packed.h"
#include "tests/support/spacetime_observation_builder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace qs;
using namespace qs::test;

namespace {

Intent cancelling(const QString& id)
{
    return Intent::on(Action::CancelTimer, {id});
}

} // namespace

class SpacetimeGuardTest : public QObject {
    Q_OBJECT

private slots:
    void cancellingDeletesOneRowJournalsItAndCannotBeUndone()
    {
        SpacetimeObservationBuilder builder;
        builder.server->addInterval("tick", "18446744073709551615", 1h);
        builder.server->addInterval("tick", "18446744073709551614", 1h);
        const Plan plan = builder.harness.plan(cancelling("tick/18446744073709551615"));
        QVERIFY(plan.warnings.contains("This cannot be undone."));
        QS_CONTAINS(plan.items->preview().first().warning, "stops that job");
        QCOMPARE(builder.countRequests("DELETE"), 0);

        const Receipt receipt = builder.harness.apply(plan);
        QCOMPARE(receipt.outcome().text(), "1 applied");
        QCOMPARE(builder.server->rows["tick"].keys(), QStringList{"18446744073709551614"});
        RowImage kept;
        builder.harness.journal().forEachEntry(receipt.id, EntryState::Applied, [&](const JournalEntry& entry) {
            kept = entry.records.first().before.value();
            return true;
        });
        QCOMPARE(kept.value("scheduled_id").toString(), "18446744073709551615");
        QCOMPARE(kept.value("scheduled_at").toString(), QString("Interval(3600000000 µs)"));
        QVERIFY(!receipt.canUndo());
        QS_FAILS_WITH(ErrorKind::Refused, builder.harness.undo(receipt));

        const QRegularExpression harmless(
            "^(GET /v1/(health|metrics|identity/\\w+/verify|database/demo(/schema\\?version=9|/unstable/timestamp)?) $|POST /v1/database/demo/sql )");
        const QStringList requests = builder.server->requests;
        QCOMPARE(requests.filter(harmless), requests);
        QVERIFY(builder.server->requestsWithToken.filter("metrics").isEmpty());
    }

    void aTimerThatMovedOrWentIsSkipped()
    {
        SpacetimeObservationBuilder builder;
        const Instant later = builder.harness.clock().now() + 1h;
        builder.server->addOneShot("mail", "5", later);
        const Plan plan = builder.harness.plan(cancelling("mail/5"));
        builder.server->addOneShot("mail", "5", later + 1s);
        QCOMPARE(builder.harness.apply(plan).skipped, 1);
        QCOMPARE(builder.countRequests("DELETE"), 0);

        builder.server->beforeDelete = [](SpacetimeStandIn::State& state) { state.rows.clear(); };
        const Receipt receipt = builder.harness.act(cancelling("mail/5"));
        QCOMPARE(std::pair(receipt.applied, receipt.skipped), (std::pair<qint64, qint64>(0, 1)));
        QS_CONTAINS(builder.harness.plan(cancelling("mail/5")).refusal, "has no row");
    }

    void aDeleteThatTimesOutIsSettledByReadingAgain_data()
    {
        QTest::addColumn<bool>("committed");
        QTest::addColumn<int>("dueInHours");
        QTest::addColumn<EntryState>("state");
        QTest::newRow("it committed") << true << 1 << EntryState::Applied;
        QTest::newRow("it did not") << false << 1 << EntryState::Skipped;
        QTest::newRow("the timer may have fired instead") << true << -1 << EntryState::Unknown;
    }
    void aDeleteThatTimesOutIsSettledByReadingAgain()
    {
        QFETCH(const bool, committed);
        QFETCH(const int, dueInHours);
        SpacetimeObservationBuilder builder(SpacetimeStandIn::ownerToken, 2s);
        builder.server->addOneShot("mail", "5", builder.harness.clock().now() + dueInHours * 1h);
        if (committed)
            builder.server->unanswered = "DELETE";
        else
            builder.server->replies["DELETE"] = {};
        const Receipt receipt = builder.harness.act(cancelling("mail/5"));
        QTEST(builder.harness.journal().entries(receipt.id, 1).first().state, "state");
        QCOMPARE(builder.countRequests("DELETE"), 1);
    }

    void onlyTheOwnerCancelsAndOnlyByAPlainKey()
    {
        SpacetimeObservationBuilder guest(SpacetimeStandIn::guestToken);
        guest.server->addInterval("mail", "5", 1h);
        QS_FAILS_WITH(ErrorKind::NoPrivilege, guest.harness.plan(cancelling("mail/5")));

        SpacetimeObservationBuilder owner;
        QS_FAILS_WITH(ErrorKind::BadInput, owner.harness.plan(cancelling("mail/5 OR true")));
        QS_FAILS_WITH(ErrorKind::BadInput, owner.harness.plan(cancelling("mail")));
        QS_FAILS_WITH(ErrorKind::NotFound, owner.harness.plan(cancelling("player/5")));
        QCOMPARE(owner.countRequests("WHERE"), 0);
    }

    void theTokenIsNeverShownAndFollowsNoRedirect()
    {
        SpacetimeObservationBuilder wrong("wrong.token");
        const Error refusal = failureOf([&] { wrong.harness.look(); });
        QCOMPARE(refusal.kind(), ErrorKind::LoginFailed);
        QVERIFY(!refusal.message().contains("wrong.token"));

        SpacetimeStandIn elsewhere;
        SpacetimeObservationBuilder builder;
        const QString target = elsewhere.url().replace("spacetimedb", "http");
        builder.server->replies["/v1/database"] =
            SpacetimeStandIn::reply(307, {}, "location: " + target.toLatin1() + "\r\n");
        QS_CONTAINS(failureOf([&] { builder.harness.look(); }).message(), "redirects");
        QCOMPARE(elsewhere->requests, QStringList());

        for (const char* url : {"spacetimedb://secret@host/demo", "spacetimedb://host/demo?token=secret"}) {
            QCOMPARE(db::Address::parse(url).password, "secret");
            QVERIFY(!complaint({"source", "remove", url}).contains("secret"));
            QCOMPARE(db::Address::parse(url).toString(), "spacetimedb://host/demo");
        }
        QCOMPARE(db::Address::parse("SpacetimeDBs://host/demo").server(), "host:443");
    }

    void badAddressesAndRepliesNameTheirCause()
    {
        SpacetimeStandIn server;
        QS_CONTAINS(complaint({"status", server.url() + "/reset"}), "only letters, digits");
        QS_CONTAINS(complaint({"status", server.url() + "?sslrootcert=ca.pem"}), "with spacetimedbs://, sslrootcert");
        QCOMPARE(server->requests, QStringList());
        QS_CONTAINS(complaint({"status", server.url() + "2"}), "no such database");
        QS_CONTAINS(complaint({"status", server.url().replace("://", "s://")}), "No TLS connection");
        for (const QByteArray& body : {QByteArray("<html>"), QByteArray(100'000, '['), QByteArray("{}")}) {
            server->replies["/v1/database"] = SpacetimeStandIn::reply(200, body);
            QS_CONTAINS(complaint({"status", server.url()}), "check the host and port");
        }
        SpacetimeObservationBuilder hung(SpacetimeStandIn::ownerToken, 2s);
        hung.server->replies["/v1/"] = {};
        QS_CONTAINS(failureOf([&] { hung.harness.look(); }).message(), "a long reducer can stall the whole server");
    }

    void theCommandLineFindsStarvationCancelsAndHandsOver()
    {
        SpacetimeStandIn server;
        server->addInterval("tick", "1", 200ms);
        server->addOneShot("mail", "5", Clock().now() + 1h, "payload-marker");
        server->starts["sync_loop"].value = 1;
        qputenv("SPACETIMEDB_TOKEN", SpacetimeStandIn::ownerToken);
        const Outcome status = ctl({"status", server.url(), "--json"});
        QCOMPARE(status.status, 2);
        QCOMPARE(QJsonDocument::fromJson(status.out.toUtf8())["functions"][1]["state"].toString(), "starved");
        QS_CONTAINS(ctlJson({"timers", server.url(), "--state", "pending"})[0]["arguments"].toString(),
                    "payload-marker");

        server->addOneShot("mail", "6", Clock().now() + 1h, "payload-marker");
        QCOMPARE(ctlJson({"cancel", server.url(), "--timer", "mail/6", "--yes"})["applied"].toInt(), 1);
        const QTemporaryDir folder;
        const QString file = folder.filePath("incident.qscope");
        QCOMPARE(ctl({"snapshot", server.url(), "-o", file}).status, 0);
        QVERIFY(!unpack(file).contains("-marker"));
        QS_CONTAINS(ctl({"status", file}).out, "run_tick starves");
        QCOMPARE(ctlJson({"timers", file})[0]["period_seconds"].toDouble(), 0.2);
        QCOMPARE(ctl({"snapshot", server.url(), "-o", file, "--include-payloads"}).status, 0);
        QS_CONTAINS(ctlJson({"timers", file})[1]["arguments"].toString(), "payload-marker");
        QVERIFY(!unpack(file).contains("token-marker"));
        qunsetenv("SPACETIMEDB_TOKEN");
    }
};

QS_SUITE(SpacetimeGuardTest)
#include "spacetime_guard_test.moc"
