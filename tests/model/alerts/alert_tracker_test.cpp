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
            const auto verdicts = m_tracker.review(glance, m_told, [this](const Finding&) { return silenced; }, m_now);
            for (const Finding& each : verdicts.ripe) {
                if (!m_told.contains(each.key()))
                    events << "fires " + each.kind;
                m_told.insert(each.key(), each.measured);
            }
            for (const QString& key : verdicts.ended) {
                events << "ends " + key.section('/', 0, 0);
                m_told.remove(key);
            }
        }
    }

    void restart() { m_tracker = AlertTracker(1min); }

    QStringList events;
    bool silenced = false;

private:
    AlertTracker m_tracker{1min};
    QMap<QString, bool> m_told;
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
        QCOMPARE(night.events, (QStringList{"fires a", "fires root"}));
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
        night.silenced = true;
        night.pass(1h, {{.kind = "a"}});
        QCOMPARE(night.events, QStringList());
        night.silenced = false;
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
