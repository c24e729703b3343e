#include "views/pages/overview/overview_tiles.h"

#include "model/domain/core/tr.h"
#include "views/kit/widgets/link_card.h"
#include "views/kit/widgets/parts.h"

namespace qs {

namespace {

using TileFacts = OverviewTiles::Facts;

QString otherWorkers(const Assessment& assessment)
{
    QStringList parts;
    for (const auto& name : stateNames<Verdict>()) {
        if (const qint64 count = assessment.count(name.state); count > 0 && name.state != Verdict::Alive)
            parts << Count{count}.text() + ' ' + name.label.text().toLower();
    }
    if (assessment.workers.isEmpty() && assessment.traits().workers.hiddenWhenIdle)
        return Tr::tr("idle ones do not show");
    if (parts.isEmpty())
        return assessment.workers.isEmpty() ? Tr::tr("none registered") : Tr::tr("all heard recently");
    return parts.join(" · ");
}

QString longestWait(const Summary& summary, Instant now)
{
    std::optional<Instant> oldest;
    for (const QueueBacklog& group : summary.jobs.backlog) {
        if (group.oldestDue && (!oldest || group.oldestDue < oldest))
            oldest = group.oldestDue;
    }
    return oldest ? Tr::tr("oldest %1").arg(formatSpan(now - *oldest)) : Tr::tr("none is due");
}

QString nextTimer(Duration wait)
{
    return wait < 1s ? Tr::tr("the next is due now") : Tr::tr("next in %1").arg(formatSpan(wait));
}

QString commonestFailure(const Summary& summary)
{
    const auto most = std::ranges::max_element(summary.jobs.failedByTask);
    if (most == summary.jobs.failedByTask.end())
        return Tr::tr("%1 retrying").arg(summary.jobs.counts.value(JobState::Retrying).text());
    if (summary.jobs.failedByTask.size() == 1)
        return Tr::tr("in the task “%1”").arg(most.key());
    return Tr::tr("%1 in the task “%2”").arg(Count{*most}.text(), most.key());
}

TileFacts workersTile(const Assessment& assessment)
{
    return {"workersTile", Tr::tr("Workers alive"),
            Tr::tr("%L1 of %L2").arg(assessment.count(Verdict::Alive)).arg(assessment.workers.size()),
            otherWorkers(assessment), to::Workers()};
}

/// Stands in for the workers where none registers. Running jobs may take heartbeats of their own.
TileFacts runningTile(const Assessment& assessment, Instant now)
{
    std::optional<Instant> heard;
    std::optional<Instant> claimed;
    to::JobsById claims;
    for (const Job& job : assessment.claims) {
        heard = earlier(heard, job.heartbeat);
        claimed = earlier(claimed, job.claimed.at);
        claims.ids << job.id;
    }
    const auto age = [now](Instant then) { return formatSpan(std::max<Duration>(0s, now - then)); };
    const Count stuck = assessment.count(JobState::Stuck);
    QStringList details;
    if (stuck.value > 0)
        details << Tr::tr("%1 stuck").arg(stuck.text());
    if (heard)
        details << Tr::tr("oldest heartbeat %1").arg(age(*heard));
    else if (claimed)
        details << Tr::tr("oldest %1").arg(age(*claimed));
    return {"runningTile", Tr::tr("Jobs running"), Count{claims.ids.size(), stuck.capped}.text(), details.join(" · "),
            stuck.value > 0 ? Link(claims) : Filter{JobState::Running}};
}

TileFacts timersTile(const Summary& summary, Instant now, const QString& withoutNext, std::optional<TimerState> listed)
{
    return {"timersTile", Tr::tr("Pending timers"), summary.timers.pending.text(),
            summary.timers.next ? nextTimer(*summary.timers.next - now) : withoutNext, to::Timers{listed}};
}

QList<TileFacts> tilesOfQueue(const Assessment& assessment, Instant now)
{
    const Summary& summary = assessment.observation.summary;
    const QString wait = longestWait(summary, now);
    QList<TileFacts> tiles{
        assessment.traits().has(Content::Workers) ? workersTile(assessment) : runningTile(assessment, now),
        {"waitingTile", Tr::tr("Jobs waiting"),
         Count{summary.jobs.waiting(), assessment.count(JobState::Pending).capped}.text(),
         summary.jobs.held > 0 ? Tr::tr("%1 · %L2 more held").arg(wait).arg(summary.jobs.held) : wait,
         Filter::waiting(summary.jobs.held > 0)},
        timersTile(summary, now, Tr::tr("none is set"), TimerState::Pending)};
    if (summary.jobs.counts.contains(JobState::Failed))
        tiles << TileFacts{"failedTile", Tr::tr("Failed for good"), assessment.count(JobState::Failed).text(),
                           commonestFailure(summary), Filter{JobState::Failed}};
    return tiles;
}

QList<TileFacts> tilesOfEngine(const TimerScan& scan, const Assessment& assessment, Instant now)
{
    const Summary& summary = assessment.observation.summary;
    const auto count = [&](TimerState state) { return Count{scan.count(state), !scan.complete}.text(); };
    return {workersTile(assessment),
            {"orphansTile", Tr::tr("Orphaned timers"), count(TimerState::Orphan),
             Tr::tr("%1 due beyond min-ttl").arg(summary.timers.removableOrphans.text()),
             to::Timers{TimerState::Orphan}},
            timersTile(summary, now, scan.complete ? Tr::tr("none is set") : Tr::tr("so far"), TimerState::Pending),
            {"protectedTile", Tr::tr("Protected timers"), count(TimerState::Protected), Tr::tr("never deleted"),
             to::Timers{TimerState::Protected}}};
}

QList<TileFacts> tilesOfScheduler(const SchedulerMetrics& metrics, const Assessment& assessment, Instant now)
{
    const auto count = [&](Firing state) {
        return std::ranges::count(assessment.functions, state, &JudgedFunction::state);
    };
    const auto known = [&](qint64 figure) { return metrics.rowsReadAt ? Count{figure}.text() : "—"; };
    return {{"functionsTile", Tr::tr("Functions firing"),
             Tr::tr("%L1 of %L2").arg(count(Firing::Steady)).arg(assessment.functions.size()),
             Tr::tr("%L1 starved · %L2 unknown").arg(count(Firing::Starved)).arg(count(Firing::Unknown)),
             to::Schedules()},
            {"overdueTile", Tr::tr("Overdue one-shots"), known(assessment.overdueOneShots()),
             metrics.rowsReadAt ? Tr::tr("Rows read %1 ago").arg(formatSpan(now - *metrics.rowsReadAt))
                                : Tr::tr("Waiting for the rows"),
             to::Timers{TimerState::Overdue}},
            timersTile(assessment.observation.summary, now, Tr::tr("no one-shot is known to come"), {}),
            {"clientsTile", Tr::tr("Connections"), known(assessment.workers.size()), Tr::tr("clients, not heartbeats"),
             to::Workers()}};
}

QList<TileFacts> tilesOf(const Assessment& assessment, Instant now)
{
    const Summary& summary = assessment.observation.summary;
    if (summary.timerScan)
        return tilesOfEngine(*summary.timerScan, assessment, now);
    return summary.schedulerMetrics ? tilesOfScheduler(*summary.schedulerMetrics, assessment, now)
                                    : tilesOfQueue(assessment, now);
}

} // namespace

OverviewTiles::OverviewTiles(SourcePage& page) : m_viewState(page.viewState())
{
    constexpr int mostTiles = 4;
    QBoxLayout* row = ui::row({}, 10);
    for (int place = 0; place < mostTiles; ++place) {
        Tile tile{nullptr, ui::label({}, "muted"), ui::label({}, "figure"), ui::label({}, "muted")};
        tile.card = new LinkCard(ui::column({tile.caption, tile.figure, tile.detail}, 0),
                                 [this, &page, place] { emit page.rowsWanted(m_facts.value(place).link); });
        tile.card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(tile.card, 1);
        m_tiles << tile;
    }
    setLayout(row);
}

void OverviewTiles::refresh()
{
    const AssessmentPtr assessment = m_viewState.assessment();
    m_facts = assessment ? tilesOf(*assessment, m_viewState.now()) : QList<Facts>();
    setVisible(!m_facts.isEmpty());
    for (qsizetype place = 0; place < m_tiles.size(); ++place) {
        const Tile& tile = m_tiles[place];
        const Facts facts = m_facts.value(place);
        tile.card->setVisible(place < m_facts.size());
        tile.card->setAccessibleName(facts.caption);
        tile.caption->setText(facts.caption);
        tile.figure->setObjectName(facts.name);
        tile.figure->setText(facts.figure);
        tile.detail->setText(facts.detail);
    }
}

} // namespace qs
