#include "model/alerts/alert_sender.h"
#include "model/domain/core/clock.h"
#include "tests/support/suite.h"
#include "tests/support/web_receiver.h"

using namespace qs;
using namespace qs::test;

namespace {

Alert alertOfKind(const QString& kind)
{
    return Alert::of({.kind = kind, .title = "R&D <a_b> *x*"}, "shop", "shop", Clock().now());
}

qsizetype timesTaken(const WebReceiver& receiver, const QString& kind)
{
    return std::ranges::count_if(receiver.taken,
                                 [&](const QJsonObject& each) { return each["labels"]["kind"] == kind; });
}

} // namespace

class AlertSenderTest : public QObject {
    Q_OBJECT

private slots:
    void oneRefusedAlertKeepsNoOtherFromAlertmanager_data()
    {
        QTest::addColumn<QByteArray>("refusal");
        QTest::newRow("as invalid") << QByteArray("400 Bad Request");
        QTest::newRow("as if the receiver were broken") << QByteArray("500 Internal Server Error");
    }
    void oneRefusedAlertKeepsNoOtherFromAlertmanager()
    {
        const QTemporaryDir folder;
        WebReceiver alertmanager;
        alertmanager.refusedText = "refused";
        QFETCH(const QByteArray, refusal);
        alertmanager.refusal = refusal;
        AlertStore store(folder.filePath("alerts.db"));
        for (const char* kind : {"refused-new", "new"})
            store.queue({"am", alertOfKind(kind)});
        AlertSender sender(folder.filePath("alerts.db"), {"am", Receiver::Kind::Alertmanager, alertmanager.urlFile()},
                           {}, 20ms);
        sender.keepFiring({alertOfKind("refused-new"), alertOfKind("refused-old"), alertOfKind("old")});
        QVERIFY(
            eventually([&] { return timesTaken(alertmanager, "old") >= 3 && timesTaken(alertmanager, "new") == 1; }));
        QCOMPARE(alertmanager.taken[0].value("annotations")["summary"], "R&D <a_b> *x*");
        QVERIFY(eventually([&] { return store.backlogs().value("am").waiting == 1; }));
    }

    void alertsKeepTheirOrderAndOutliveADeletedStore()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("alerts.db");
        Alert alert = alertOfKind("a");
        AlertStore(path).queue({"chat", alert});
        Outbox outbox(path, "chat");
        outbox.refresh({});
        QFile::remove(path);
        alert.resolved = true;
        outbox.refresh({alert});
        QCOMPARE(AlertStore(path).backlogs().value("chat").waiting, 2);
        for (const bool resolved : {false, true}) {
            QCOMPARE(outbox.next(Clock().now()).value().alert.resolved, resolved);
            outbox.delivered();
        }
        QVERIFY(!outbox.next(Clock().now()) && AlertStore(path).backlogs().isEmpty());
    }
};

QS_SUITE(AlertSenderTest)

#include "alert_sender_test.moc"
