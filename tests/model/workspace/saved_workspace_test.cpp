#include "model/workspace/paths.h"
#include "model/workspace/sources/source_detection.h"
#include "model/workspace/workspace.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

#include <QFile>

using namespace qs;
using namespace qs::test;

class SavedWorkspaceTest : public QObject {
    Q_OBJECT
private slots:
    void aFileAndALinkToItShareOneMonitor()
    {
        const Database database(db::Engine::Sqlite);
        database.runScript("CREATE TABLE notes (id integer);");
        QVERIFY(QFile::link(database.url(), database.url() + ".link"));
        Workspace workspace({openSource, {paths::journal()}}, SavedSources(paths::savedSources()));
        Monitor* opened = nullptr;
        connect(&workspace, &Workspace::opened, &workspace, [&](Monitor* monitor) { opened = monitor; });
        for (const QString& path : QStringList{database.url() + ".link", database.url()}) {
            opened = nullptr;
            workspace.open(path);
            QVERIFY(eventually([&] { return opened != nullptr; }));
            QCOMPARE(workspace.monitors(), QList{opened});
        }
    }
};

QS_SUITE(SavedWorkspaceTest)
#include "saved_workspace_test.moc"
