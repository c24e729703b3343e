#include "model/domain/core/clock.h"
#include "model/domain/core/date_formats.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/packed.h"
#include "tests/support/suite.h"
#include <QDir>
#include <QRegularExpression>

using namespace qs;
using namespace qs::test;

namespace {

QString speaking(const QString& variable, const QStringList& arguments)
{
    return Process("env", QStringList{"-u", "LC_ALL", variable, findProgram("queuescopectl")} + arguments).finish().out;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void peopleGetTheirLanguageAndProgramsAlwaysTheSame()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.addWorker("dead", 1h);
        fixture.addFinishedJobs(1234);
        const QStringList source{fixture.database().url(), "--set", "time-zone=Europe/Berlin", "--as-of",
                                 formatInstant(Clock().now())};
        const QStringList status = QStringList{"status"} + source;
        QS_CONTAINS(speaking("LANG=en_US.UTF-8", status), "1,234");
        QS_CONTAINS(speaking("LANG=fr_FR.UTF-8", status), "WARNING");
        for (const char* german : {"LANG=de_DE.UTF-8", "LANG=de_AT.UTF-8", "QUEUESCOPE_LANGUAGE=de"}) {
            QS_CONTAINS(speaking(german, status), "WARNUNG");
            for (const QStringList& data :
                 {status + QStringList{"--json"}, status + QStringList{"--nagios"},
                  status + QStringList{"--prometheus"}, QStringList{"workers", "--csv"} + source})
                QCOMPARE(speaking(german, data), speaking("LANG=C", data));
        }
        QS_CONTAINS(speaking("LANG=de_DE.UTF-8", status), "1.234");
    }

    void aSnapshotReadsInTheLanguageOfWhoeverOpensIt()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        fixture.addWorker("dead", 1h);
        fixture.addJob({.state = JobState::Stuck});
        const auto takenIn = [&](const QString& language) {
            const QString file = QDir::home().filePath(language + ".qscope");
            speaking("QUEUESCOPE_LANGUAGE=" + language,
                     {"snapshot", fixture.database().url(), "-o", file, "--set", "time-zone=Europe/Berlin"});
            return file;
        };
        QS_CONTAINS(speaking("QUEUESCOPE_LANGUAGE=de", {"status", takenIn("en")}), "1 Worker ist");
        const QString german = takenIn("de");
        QS_CONTAINS(speaking("QUEUESCOPE_LANGUAGE=en", {"status", german}), "1 worker is stale");
        QVERIFY(!unpack(german).contains(QRegularExpression("[äöüß]|verstummt|Worker ist")));
    }

    void pluralsFollowTheCount()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        const QStringList status{"status", fixture.database().url(), "--set", "time-zone=Europe/Berlin"};
        fixture.addWorker("first", 1h);
        QS_CONTAINS(speaking("QUEUESCOPE_LANGUAGE=de", status), "1 Worker ist");
        fixture.addWorker("second", 1h);
        QS_CONTAINS(speaking("QUEUESCOPE_LANGUAGE=de", status), "2 Worker sind");
    }

    void datesFollowTheLocale()
    {
        const QDateTime time(QDate(2026, 3, 12), QTime(15, 4, 5));
        for (const auto& [locale, expected] : {std::pair("C", "2026-03-12 15:04:05 / 03-12 15:04"),
                                               {"de_DE", "12.03.2026 15:04:05 / 12.03. 15:04"},
                                               {"en_US", "3/12/2026 15:04:05 / 3/12 15:04"}}) {
            QLocale::setDefault(QLocale(locale));
            QCOMPARE(time.toString(dateTimeFormat() + " / " + dayAndMinuteFormat()), expected);
        }
    }
};

QS_SUITE(LanguageTest)
#include "language_test.moc"
