#include "tests/support/command_line.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace qs;
using namespace qs::test;

/// The reference pages keep up with the program.
class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void theCommandsPageIsCurrent()
    {
        QVERIFY2(page("commands") == mustRun("queuescopectl", {"manual", "--markdown"}),
                 "Run: QUEUESCOPE_LANGUAGE=en build/bin/queuescopectl manual --markdown >docs/reference/commands.md");
    }

    void theFindingsPageIsCurrent()
    {
        QVERIFY2(page("findings") == mustRun("queuescopectl", {"manual", "--findings"}),
                 "Run: QUEUESCOPE_LANGUAGE=en build/bin/queuescopectl manual --findings >docs/reference/findings.md");
    }

    void theSettingsPageHasEverySetting()
    {
        const QStringList keys = complaint({"source", "add", "shop", "shop.db", "--no-test", "--set", "nothing=1"})
                                     .section("use one of ", 1)
                                     .trimmed()
                                     .split(QRegularExpression(", | or "));
        QVERIFY(keys.contains("time-zone"));
        const QString settings = page("settings");
        for (const QString& key : keys)
            QVERIFY2(settings.contains('`' + key + '`'), qPrintable("docs/reference/settings.md lacks " + key));
    }

private:
    static QString page(const QString& name)
    {
        return QString::fromUtf8(readFile(QUEUESCOPE_TESTS "/../docs/reference/" + name + ".md"));
    }
};

QS_SUITE(ManualTest)
#include "manual_test.moc"
