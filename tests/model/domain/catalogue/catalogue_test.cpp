#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/marks.h"
#include "model/recording/facts.h"
#include "tests/model/domain/catalogue/kind_cases.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace qs;
using namespace qs::test;

namespace {

QList<KindCase>& kindCases()
{
    static QList<KindCase> all;
    return all;
}

std::optional<Finding> raisedBy(const KindCase& staged, bool fault)
{
    Site site;
    staged.stage(site, fault);
    const QList<Finding> findings = site.look().findings;
    const auto found = std::ranges::find(findings, idOf(staged.kind), &Finding::kind);
    return found != findings.end() ? std::optional(*found) : std::nullopt;
}

/// Each finding's key, followed by that of its root cause.
QStringList linksOf(const Assessment& assessment)
{
    QStringList links;
    for (const Finding& each : assessment.findings)
        links << (each.cause.isEmpty() ? each.key() : each.key() + " < " + each.cause);
    return links;
}

} // namespace

bool qs::test::addKindCases(std::initializer_list<KindCase> cases) noexcept
{
    kindCases() << QList<KindCase>(cases);
    return true;
}

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindFiresAndHasANearMiss_data() { addKindRows(); }
    void eachKindFiresAndHasANearMiss()
    {
        QFETCH(const int, place);
        QList<KindCase> cases = kindCases();
        cases.removeIf([&](const KindCase& each) { return each.kind != static_cast<FindingKind>(place); });
        QVERIFY2(!cases.isEmpty(), "Add a case for it in tests/model/domain/catalogue");
        for (const KindCase& each : std::as_const(cases)) {
            const auto finding = raisedBy(each, true);
            QVERIFY2(finding, "The fault raises no such finding");
            QVERIFY(!finding->easing && !finding->title.isEmpty() && !finding->advice.text.isEmpty());
            QVERIFY2(!raisedBy(each, false), "The near miss raises it");
        }
    }

    void eachKindIsDeclaredInFull_data() { addKindRows(); }
    void eachKindIsDeclaredInFull()
    {
        QFETCH(const int, place);
        const KindInfo& kind = catalogue().at(place);
        QVERIFY(kind.id.contains(QRegularExpression("^[a-z]+(-[a-z]+)*$")));
        QCOMPARE(std::ranges::count(catalogue(), kind.id, &KindInfo::id), 1);
        QVERIFY(kind.meaning.endsWith('.') && !kind.advice.isEmpty());
        for (const ToldThreshold& threshold : kind.thresholds)
            QVERIFY2(threshold.says.endsWith('.') && threshold.reason.endsWith('.'), qPrintable(threshold.says));
        for (const Effect& effect : kind.causes) {
            const auto symptom = infoOf(effect.kind).is;
            QVERIFY2(!symptom || kind.explains.contains(*symptom),
                     qPrintable("It does not explain the symptom of " + idOf(effect.kind)));
        }
    }

    void noKindFollowsFromItself_data() { addKindRows(); }
    void noKindFollowsFromItself()
    {
        QFETCH(const int, place);
        const auto start = static_cast<FindingKind>(place);
        QList<FindingKind> reached{start};
        for (qsizetype next = 0; next < reached.size(); ++next) {
            for (const Effect& effect : infoOf(reached[next]).causes) {
                QVERIFY2(effect.kind != start, qPrintable("The circle closes at " + idOf(reached[next])));
                if (!reached.contains(effect.kind))
                    reached << effect.kind;
            }
        }
    }

    void aSiteWithNoFaultHasNoFinding() { QCOMPARE(linksOf(Site().look()), QStringList()); }

    void consequencesAreToldUnderTheRootOfTheirChain()
    {
        Site site;
        site.seen.fleet.workers.first().heartbeat = site.ago(1h);
        site.waiting(1, 10min, "Sync", "mail");
        site.waiting(1, 10min, "Bill", "invoices");
        QCOMPARE(linksOf(site.look()),
                 (QStringList{"stale-workers/", "no-workers/ < stale-workers/",
                              "unclaimed-jobs/invoices < stale-workers/", "unclaimed-jobs/mail < stale-workers/"}));
    }

    void rolesAreOneFindingOnlyWhereOneProcessFillsThem()
    {
        Site site;
        site.seen.summary.upkeep.roles = {{.name = "cleaner", .grace = 1min}, {.name = "supervisor", .grace = 1min}};
        QCOMPARE(linksOf(site.look()), (QStringList{"role-missing/cleaner", "role-missing/supervisor"}));
        site.seen.summary.upkeep.roles.first().filledBy = "supervisor";
        QCOMPARE(linksOf(site.look()),
                 (QStringList{"role-missing/supervisor", "role-missing/cleaner < role-missing/supervisor"}));
    }

    void aFindingDoesNotCoverItsOwnCause()
    {
        Site site;
        site.seen.fleet.workers.clear();
        site.seen.traits.workers.storesHeartbeats = false;
        site.seen.summary.upkeep.roles = {{.name = "leader", .grace = 1min, .rescuesJobs = true}};
        site.waiting(1, 1h);
        site.claim("gone", 1h).queue = "mail";
        QCOMPARE(linksOf(site.look()), (QStringList{"role-missing/leader", "stuck-jobs/ < role-missing/leader",
                                                    "unclaimed-jobs/mail < role-missing/leader"}));
    }

    void aQueueAndItsTaskHaveTheSameStateWhenLookingBack_data()
    {
        QTest::addColumn<int>("place");
        QTest::addColumn<QString>("states");
        const auto row = [](FindingKind kind, const char* states) {
            QTest::newRow(qPrintable(idOf(kind))) << static_cast<int>(kind) << states;
        };
        row(FindingKind::FailureWave, "failing failing");
        row(FindingKind::StuckJobs, "stuck stuck");
        row(FindingKind::SilentWorkers, "silent silent");
        row(FindingKind::NoWorkers, "waiting fine");
        row(FindingKind::UnclaimedJobs, "unserved unserved");
    }
    void aQueueAndItsTaskHaveTheSameStateWhenLookingBack()
    {
        QFETCH(const int, place);
        Site site;
        std::ranges::find(kindCases(), static_cast<FindingKind>(place), &KindCase::kind)->stage(site, true);
        const Assessment live = site.look();
        for (const Assessment& each : {live, Facts(live).assessment()})
            QTEST(idOf(each.queues.first().state) + ' ' + idOf(each.tasks.first().state), "states");
    }

    void aTaskIsStuckOnlyInTheQueueOfItsStuckJob()
    {
        Site site;
        site.claim("w", 11min).queue = "bulk";
        site.waiting(3, 1s, "Export", "mail");
        const Assessment assessment = site.look();
        QCOMPARE(idOf(tasksIn(*assessment.queue("bulk"), assessment).first().state), "stuck");
        QCOMPARE(idOf(tasksIn(*assessment.queue("mail"), assessment).first().state), "fine");
    }

private:
    static void addKindRows()
    {
        QTest::addColumn<int>("place");
        for (int place = 0; place < catalogue().size(); ++place)
            QTest::newRow(qPrintable(catalogue().at(place).id)) << place;
    }
};

QS_SUITE(CatalogueTest)
#include "catalogue_test.moc"
