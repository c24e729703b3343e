#include "model/workspace/paths.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"
#include "tests/views/console.h"

#include <QComboBox>
#include <QDir>
#include <QTableWidget>

using namespace qs;
using namespace qs::test;

namespace {

/// Waits until the sample rows read so in that column.
void expectSamples(Console& console, int column, const QString& expected)
{
    Console::require(
        [&] {
            const auto* table = console.find<QTableWidget>("profileSamples");
            QStringList texts;
            for (int row = 0; row < table->rowCount(); ++row)
                texts << table->item(row, column)->text();
            return texts.join(' ') == expected;
        },
        expected);
}

void chooseByTyping(Console& console, const QString& key, const QString& option)
{
    QTest::keyClicks(console.find<QComboBox>("choose " + key), option);
}

} // namespace

class ProfileDraftDialogTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QDir(paths::profiles()).removeRecursively(); }

    void aDraftThatIsSavedAsItIsBringsAWarning()
    {
        const Database queue(db::Engine::Sqlite);
        queue.runScript(readFile(QUEUESCOPE_TESTS "/../docs/example/mail-queue.sql"));
        Console console({{.name = "mail", .address = queue.address()}});
        console.expectText("trouble", "looks like one");
        console.click("describeTable");
        expectSamples(console, 1, "welcome invoice invoice welcome reminder");
        console.expectText("draftUnknown", "1 thing is not known");
        console.click("goOn");
        console.find("stuck-jobs");
        console.find("profile-unsure");
    }

    void listsCorrectADraft()
    {
        const Database queue(db::Engine::Sqlite);
        queue.runScript(
            "CREATE TABLE jobs (id int PRIMARY KEY, what text, status int, created_at text, started_at text, error text);"
            "INSERT INTO jobs VALUES (1, 'mail', 0, datetime(), NULL, NULL), (2, 'print', 7, datetime(), datetime(), NULL);");
        Console console({{.name = "own", .address = queue.address()}});
        console.click("describeTable");
        expectSamples(console, 0, "Pending Running");
        console.expectText("draftUnknown", "3 things are not known");
        chooseByTyping(console, "value 7", "Done");
        expectSamples(console, 0, "Pending Done");
        chooseByTyping(console, "task", "what");
        expectSamples(console, 1, "mail print");
        console.click("confirm value 0");
        QVERIFY(eventually([&] { return console.peek("draftUnknown") == nullptr; }));
        console.expectText("draftCounts", "1 pending, 1 done");
        console.click("goOn");
        const QString path = paths::profiles() + "/jobs.toml";
        QVERIFY(eventually([&] { return QFile::exists(path); }));
        QS_CONTAINS(QString(readFile(path)), "done = 'j.\"status\" IN (7)'");
        QVERIFY(!readFile(path).contains("[unknown]"));
    }
};

QS_SUITE(ProfileDraftDialogTest)

#include "profile_draft_dialog_test.moc"
