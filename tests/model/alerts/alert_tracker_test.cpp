#include "model/alerts/alert.h"
#include "model/alerts/alert_tracker.h"
#include "model/domain/records/silence.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace qs;

namespace {

/// Keeps what was told, as the watcher does, and lists what happens.
class Night {
public:
    /// Polls once a second.
    void pass(Duration span, const QList<Finding>& findings, bool down = false)
    {
        const AssessmentPtr assessment = std::make_shared<Assessment>(Assessment{.findings = findings});
        SourceGlance glance{"shop", assessment};
        if (down)
            glance.trouble =
                SourceGlance::of("shop", std::unexpected(Error(ErrorKind::Unreachable, "refused"))).trouble;
        for (const Duration end = m_now + span; m_now < end; m_now += 1s) {
            const auto verdicts =
                m_tracker.review({{.name = "shop"}, glance, incidents, now(), m_now}, m_told.values(), silences);
            for (const Alert& each : verdicts.resolved) {
                events << "ends " + each.kind;
                m_told.remove(each.id());
                last = each;
            }
            for (const auto& [each, news] : verdicts.firing) {
                if (news) {
                    events << (m_told.contains(each.id()) ? "updates " : "fires ") + each.kind;
                    last = each;
                }
                m_told.insert(each.id(), Alert::fromJson(each.toJson()));
            }
        }
    }

    void sleep(Duration span) { m_now += span; }
    Instant now() const { return Instant(m_now); }
    /// It begins now, and is watched as these kinds of finding.
    Incident& beginIncident(const QString& id, const QStringList& kinds)
    {
        incidents.prepend({.id = id, .began = now()});
        for (const QString& kind : kinds)
            incidents.first().episodes << Episode{.kind = kind, .finding = kind + '/'};
        return incidents.first();
    }
    void restart() { m_tracker = AlertTracker(1min); }

    QStringList events;
    Alert last;
    QList<Incident> incidents;
    QList<Silence> silences;

private:
    AlertTracker m_tracker{1min};
    QMap<QString, Alert> m_told;
    Duration m_now = 1h;
};

} // namespace

class AlertTrackerTest : public QObject {
    Q_OBJECT

private slots:
    void aFindingIsToldOnceItHasLastedAndOnceWhenItEnds()
    {
        Night night;
        night.pass(59s, {{.kind = "a"}});
        night.pass(5min, {});
        night.pass(60s, {{.kind = "a"}});
        QCOMPARE(night.events, QStringList());
        night.pass(1h, {{.kind = "a"}});
        night.pass(1h, {});
        QCOMPARE(night.events, (QStringList{"fires a", "ends a"}));
    }

    void oneThatFlapsIsOneAlert()
    {
        Night night;
        for (int round = 0; round < 50; ++round) {
            night.pass(10s, {{.kind = "a"}});
            night.pass(20s, {});
        }
        QCOMPARE(night.events, QStringList{"fires a"});
    }

    void easingBeginsNoAlertAndEndsNone()
    {
        Night night;
        night.pass(1s, {{.kind = "a"}});
        night.pass(2min, {{.kind = "a", .easing = true}});
        QCOMPARE(night.events, QStringList());
        night.pass(2min, {{.kind = "a"}});
        night.pass(2min, {{.kind = "a", .easing = true}});
        QCOMPARE(night.events, QStringList{"fires a"});
    }

    void consequencesAreNotToldAndDoNotEndByBecomingOne()
    {
        Night night;
        night.pass(2min, {{.kind = "a"}});
        QList<Finding> findings{{.kind = "root"}, {.kind = "a", .severity = Severity::Notice, .cause = "root/"}};
        while (findings.size() < 22)
            findings << Finding{.kind = "b",
                                .subject = QString::number(findings.size()),
                                .severity = Severity::Notice,
                                .cause = "root/"};
        night.pass(1h, findings);
        QCOMPARE(night.events, (QStringList{"fires a", "updates a"}));
    }

    void anIncidentIsOneAlertThatIsUpdatedAndEndsWithItsToll()
    {
        Night night;
        Incident& incident = night.beginIncident("i1", {"a", "b", "c"});
        const auto error = [](const QString& name) {
            return IncidentCause{"error", Phrase::quotedError("card 4111"), name, {"pay"}, {}, FailedJobs{9, 4, 5}};
        };
        incident.causes << error("TypeError");
        night.pass(4min, {});
        const Finding first{.kind = "a", .title = "First", .advice = {"Roll back."}};
        night.pass(20s, {first});
        night.pass(5min, {first, {.kind = "b", .title = "Second"}});
        QCOMPARE(night.events, QStringList{"fires a"});
        QCOMPARE(night.last.since, incident.began);
        QCOMPARE(night.last.incident, "i1");
        QCOMPARE(night.last.remedy, "Roll back.");
        QCOMPARE(night.last.causes, (QStringList{"TypeError (pay): 9 failed, 4 recovered, 5 still failed", "Second"}));

        incident.causes << error("KeyError");
        night.pass(5min, {first});
        night.restart();
        night.pass(5min, {{.kind = "c", .severity = Severity::Critical, .title = "Third"}});
        QCOMPARE(night.events, (QStringList{"fires a", "updates a", "updates a"}));
        QCOMPARE(night.last.headline(), "Critical (update): shop: Third");

        incident.ended = night.now();
        incident.jobsFailed = FailedJobs{18, 8, 10};
        night.pass(1h, {});
        QCOMPARE(night.events.mid(3), QStringList{"ends a"});
        QCOMPARE(night.last.id(), "shop/a/");
        QCOMPARE(night.last.ended, incident.ended);
        QS_CONTAINS(night.last.toJson()["text"].toString(), tollOf(incident).text());
        QVERIFY(!QJsonDocument(night.last.toJson()).toJson().contains("4111"));
    }

    void aFindingThatNarrowsIsNoUpdate()
    {
        Night night;
        night.beginIncident("i1", {"a"}).episodes << Episode{.kind = "a", .finding = "a/mail"};
        night.pass(2min, {{.kind = "a"}});
        night.pass(1h, {{.kind = "a", .subject = "mail"}});
        QCOMPARE(night.events, QStringList{"fires a"});
    }

    void aFaultThatReturnsWithinItsIncidentIsOneAlert()
    {
        Night night;
        night.beginIncident("i1", {"a"});
        for (const Duration pause : {4min, 20min, 8min, 29min}) {
            night.pass(2min, {{.kind = "a"}});
            night.pass(pause, {});
        }
        QCOMPARE(night.events, QStringList{"fires a"});
        // Its incident is never seen to end, as when its store is stuck.
        night.pass(2min, {});
        QCOMPARE(night.events, (QStringList{"fires a", "ends a"}));
        night.incidents.first().episodes << Episode{.kind = "b", .finding = "b/"};
        night.pass(2min, {{.kind = "b"}});
        QCOMPARE(night.last.id(), "shop/a/");
    }

    void theMorningAfterOnlyWhatGoesOnIsTold()
    {
        Night night;
        night.beginIncident("told", {"a"});
        night.pass(2min, {{.kind = "a"}});
        night.incidents.first().ended = night.now();
        night.sleep(8h);
        night.beginIncident("missed", {"b"}).ended = night.now();
        night.restart();
        night.beginIncident("new", {"a"});
        night.pass(1h, {{.kind = "a"}});
        QCOMPARE(night.events, (QStringList{"fires a", "ends a", "fires a"}));
        QCOMPARE(night.last.incident, "new");
    }

    void aSourceThatIsDownResolvesNothing()
    {
        Night night;
        night.pass(2min, {{.kind = "a"}});
        night.pass(1h, {}, true);
        QCOMPARE(night.events, (QStringList{"fires a", "fires source-unreachable"}));
        night.pass(2min, {{.kind = "a"}});
        QCOMPARE(night.events.mid(2), QStringList{"ends source-unreachable"});
    }

    void afterARestartAMeasuredFindingGetsTimeToShowAgain()
    {
        Night night;
        night.pass(2min, {{.kind = "a", .measured = true}});
        night.restart();
        night.pass(3min, {});
        night.pass(2min, {{.kind = "a", .measured = true}});
        QCOMPARE(night.events, QStringList{"fires a"});
    }

    void aSilencedFindingIsToldWhenItsSilenceEnds()
    {
        Night night;
        night.silences = {{.until = night.now() + 1h}};
        night.pass(1h, {{.kind = "a"}});
        QCOMPARE(night.events, QStringList());
        night.pass(1s, {{.kind = "a"}});
        QCOMPARE(night.events, QStringList{"fires a"});
    }

    void aQueuesSilenceCoversOnlyWhatIsAboutNothingElse()
    {
        const Instant now(100h);
        QList<Silence> silences{{.queue = "mail", .until = now + 1h}};
        const Finding both{.kind = "a", .concerns = {.queues = {"mail", "sms"}}};
        QVERIFY(silenceOf({.kind = "a", .concerns = {.queues = {"mail"}}}, silences, now));
        QVERIFY(!silenceOf({.kind = "a"}, silences, now) && !silenceOf(both, silences, now));
        silences << Silence{.queue = "sms", .until = now + 2h};
        QVERIFY(silenceOf(both, silences, now) && !silenceOf(both, silences, now + 1h));
    }

    void namesStayTextInChatAndErrorsStayOut()
    {
        const QString name = "<!channel> @here [pay](https://evil.example) *now* `x`\n_a_ send_mail";
        const QJsonObject told =
            Alert::of({.kind = "a", .title = name, .evidence = Phrase::quotedError("card 4111")}, "shop", "shop", {})
                .toJson();
        QCOMPARE(told["title"].toString(), name);
        for (const char* markup : {"<", "@h", "](", "://", "*", "`", " _a", "\n_"})
            QVERIFY2(!told["text"].toString().contains(markup), markup);
        QS_CONTAINS(told["text"].toString(), "send_mail");
        QVERIFY(!QJsonDocument(told).toJson().contains("4111"));
    }
};

QS_SUITE(AlertTrackerTest)

#include "alert_tracker_test.moc"
