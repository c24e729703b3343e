#include "app/window/notifier.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/views/console.h"

#include "model/workspace/paths.h"
#include "tests/support/web_receiver.h"
#include <QDBusMessage>
#include <QDBusVirtualObject>

using namespace qs;
using namespace qs::test;

namespace {

constexpr auto service = "org.freedesktop.Notifications";
constexpr auto objectPath = "/org/freedesktop/Notifications";

/// A private bus, and on it the desktop's side of the notification protocol.
class Desktop : public QDBusVirtualObject {
public:
    Desktop()
    {
        m_daemon.waitForReadyRead();
        m_address = m_daemon.readLine().trimmed();
        QDBusConnection bus = connectAs("desktop");
        bus.registerVirtualObject(objectPath, this);
        bus.registerService(service);
    }
    ~Desktop() override
    {
        QDBusConnection::disconnectFromBus("desktop");
        QDBusConnection::disconnectFromBus("console");
    }
    Q_DISABLE_COPY_MOVE(Desktop)

    QDBusConnection connectAs(const QString& name) const { return QDBusConnection::connectToBus(m_address, name); }
    void press(const QString& action) const
    {
        connectAs("desktop").send(QDBusMessage::createSignal(objectPath, service, "ActionInvoked")
                                  << static_cast<uint>(shown.size()) << action);
    }

    QString introspect(const QString&) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override
    {
        if (message.signature() != "susssasa{sv}i")
            return false;
        shown << message.arguments()[3].toString() + '\n' + message.arguments()[4].toString();
        return bus.send(message.createReply(static_cast<uint>(shown.size())));
    }

    QStringList shown;

private:
    Process m_daemon{"dbus-daemon", {"--session", "--nofork", "--print-address"}};
    QString m_address;
};

} // namespace

class NotifierTest : public QObject {
    Q_OBJECT

private slots:
    void aNewCriticalFindingIsAnnouncedOnceAndCanBeSnoozed()
    {
        Desktop desktop;
        CakephpFixture fixture(db::Engine::Sqlite);
        SourceConfig config = configFor(fixture);
        config.settings.set("max-workers", "2");
        fixture.addWorker("warning-only", 10min, "<b>web</b>");
        Console console({config});
        const Notifier notifier(console.workspace(), console.window(), desktop.connectAs("console"));
        const auto marked = [&] { return notifier.tray().toolTip().contains("1 critical finding"); };
        const QImage calm = notifier.tray().icon().pixmap(64).toImage();
        console.find("stale-workers");
        QVERIFY(!marked());

        fixture.addWorker("fills-the-limit", 10min, "<b>web</b>");
        QVERIFY(eventually([&] { return !desktop.shown.isEmpty(); }));
        console.waitForPolls(10);
        QCOMPARE(desktop.shown,
                 QStringList{
                     "shop: 1 critical finding\nRows of dead workers fill the worker limit on &lt;b&gt;web&lt;/b&gt;"});
        QVERIFY(marked() && notifier.tray().icon().pixmap(64).toImage() != calm);

        desktop.press("snooze");
        QVERIFY(eventually([&] { return !marked(); }));
        // If the steady clock jumped too, the source would seem not to have answered for that long.
        console.clock().sleep(50min);
        console.waitForPolls(5);
        QCOMPARE(desktop.shown.size(), 1);
        console.clock().sleep(11min);
        QVERIFY(eventually([&] { return desktop.shown.size() == 2 && marked(); }));
        console.click("findingSilence");
        console.type("reason", "Known");
        console.click("goOn");
        QVERIFY(eventually([&] { return !marked(); }));
        QFile::remove(paths::alerts());
    }

    void whatAWatcherTellsTheWindowDoesNot()
    {
        Desktop desktop;
        CakephpFixture fixture(db::Engine::Sqlite);
        Console console({configFor(fixture)});
        const Notifier notifier(console.workspace(), console.window(), desktop.connectAs("console"));
        WebReceiver hook;
        fixture.addWorker("dead", 10min);
        const Process watcher("queuescopectl", {"watch", "--alert-after", "0s", "--webhook-file", hook.urlFile()});
        QVERIFY(eventually([&] { return hook.taken.size() == 1; }));
        fixture.addJob({.age = 20min});
        QVERIFY(eventually([&] { return hook.taken.size() == 2 && notifier.tray().toolTip().contains("critical"); }));
        console.waitForPolls(5);
        QCOMPARE(desktop.shown, QStringList());
    }
};

QS_SUITE(NotifierTest)
#include "notifier_test.moc"
