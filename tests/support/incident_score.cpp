#include "tests/support/incident_score.h"

#include "model/monitor/incident_keeper.h"
#include "model/monitor/joined_flow.h"
#include "model/monitor/poller.h"
#include "model/recording/local_recording_reader.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/support/database.h"
#include "tests/support/diagnosis_score.h"
#include "tests/support/simulator/writer.h"

namespace qs::test {

namespace {

QList<Incident> incidentsAt(const sim::Installation& installation, Instant at)
{
    const Database database(sim::engineOf(installation.system()));
    sim::Writer(installation, database.address()).write(at);
    const SourceConfig config = configFor(installation, database.address());
    const Clock clock;
    Poller poller(openSource, config, clock, at);
    poller.setDepth(Poller::Depth::Counts);
    const AssessmentPtr latest = poller.poll();
    const TimeRange range{at - std::chrono::days(14), at};
    const flow::Flow flow = wholeFlow(poller.source(), LocalRecordingReader({}, config.address), *latest,
                                      {.query = {.range = range, .byTask = true}});
    IncidentKeeper keeper({}, config.address);
    keeper.lookBack(
        *latest, flow, range, [&] { return poller.source().ability<RunHistory>(); }, IncidentKeeper::Count::Now);
    return keeper.incidents(range, IncidentStore::Detail::Whole);
}

} // namespace

PastJudgement judgePast(const sim::Installation& installation)
{
    const auto& fault = installation.fault();
    const Instant at = fault ? fault->end.value() + 4h : installation.moments().back();
    PastJudgement judgement{incidentsAt(installation, at), toSeconds(at - installation.range().from) / 86'400};
    QStringList told;
    for (const Incident& each : std::as_const(judgement.incidents)) {
        QStringList kinds;
        for (const Episode& episode : each.episodes)
            kinds << episode.kind;
        told << QStringList{formatInstant(each.began), formatSpan(each.range().length()), each.title.text(),
                            tollOf(each).text(), kinds.join(',')}
                    .join(" | ");
    }
    if (fault) {
        const sim::Toll truth = installation.toll(at);
        told.prepend(QString("truth: %1 for %2, first sign after %3; %4 late, %5 failed, %6 missing")
                         .arg(formatInstant(fault->start), formatSpan(fault->end.value() - fault->start),
                              formatSpan(fault->firstSign - fault->start))
                         .arg(truth.late)
                         .arg(truth.failed)
                         .arg(truth.missing));
        const Incident found = judgement.incidents.value(0);
        const auto isNear = [allowed = std::max(2, (truth.late + truth.failed) / 10)](qint64 counted, int right) {
            return std::abs(counted - right) <= allowed;
        };
        judgement.one = judgement.incidents.size() == 1;
        judgement.dated = judgement.one && found.began >= fault->start - 5min && found.began <= fault->firstSign + 5min;
        judgement.counted = judgement.one && isNear(found.jobsLate.value_or(0), truth.late) &&
                            isNear(found.jobsFailed.value_or(FailedJobs()).all, truth.failed);
    }
    judgement.told = told.join('\n');
    return judgement;
}

} // namespace qs::test
