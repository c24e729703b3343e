#include "model/domain/incidents/grouping.h"
#include "model/domain/incidents/restarts.h"
#include "tests/support/suite.h"

using namespace qs;

namespace {

Instant minuteOfNight(int minute)
{
    return parseInstant("2026-03-12T00:00:00Z") + std::chrono::minutes(minute);
}

Episode pastEpisode(const QString& kind, const QString& queue, int from, int to)
{
    return {.kind = kind,
            .range = {minuteOfNight(from), minuteOfNight(to)},
            .over = true,
            .queues = {queue},
            .figure = Figure{Figure::Measure::Waiting, queue}};
}

} // namespace

class IncidentGroupingTest : public QObject {
    Q_OBJECT

private slots:
    void episodesAreOneIncidentByTimeScopeAndSymptom()
    {
        const std::array cases{std::pair(pastEpisode("queue-behind", "reports", 8, 200), 1),
                               std::pair(pastEpisode("queue-behind", "reports", 25, 200), 2),
                               std::pair(pastEpisode("failure-wave", "mail", 55, 60), 1),
                               std::pair(pastEpisode("failure-wave", "mail", 65, 70), 2),
                               std::pair(pastEpisode("queue-behind", "mail", 33, 40), 1),
                               std::pair(pastEpisode("queue-behind", "mail", 50, 60), 2)};
        for (const auto& [second, expected] : cases) {
            QList<Incident> all;
            incidents::addEpisodes(all, {pastEpisode("failure-wave", "mail", 0, 30), second}, minuteOfNight(600));
            QCOMPARE(all.size(), expected);
        }
    }

    void aRestartIsMarkedAndWorkersThatCronStartsAreNot()
    {
        const auto life = [](int from, int to) { return TimeRange{minuteOfNight(from), minuteOfNight(to)}; };
        const QList<SourceEvent> restarts =
            incidents::findRestarts({life(0, 40), life(0, 41), life(40, 90), life(41, 90)}, minuteOfNight(90));
        QCOMPARE(restarts.size(), 1);
        QCOMPARE(restarts.first().at, minuteOfNight(40));
        QCOMPARE(restarts.first().text.text(), "All 2 workers were replaced.");

        QList<TimeRange> byCron;
        for (int minute = 0; minute < 90; minute += 5)
            byCron << life(minute, minute + 5);
        QVERIFY(incidents::findRestarts(byCron, minuteOfNight(90)).isEmpty());
        QVERIFY(incidents::findRestarts({life(0, 90), life(0, 90), life(40, 90)}, minuteOfNight(90)).isEmpty());
    }
};

QS_SUITE(IncidentGroupingTest)
#include "incident_grouping_test.moc"
