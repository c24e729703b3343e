#include "views/drill_guide.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "views/kit/widgets/parts.h"
#include <QPushButton>

namespace qs {

DrillGuide::DrillGuide(Monitor& monitor, const std::function<void()>& end)
    : m_incidents(ui::paragraph({}, "strong")), m_next(ui::paragraph())
{
    m_incidents->setObjectName("drillIncidents");
    m_next->setObjectName("drillNext");
    auto* button = ui::button(Tr::tr("End the drill"), "endDrill");
    // Ending it deletes this widget.
    connect(button, &QPushButton::clicked, &monitor, end, Qt::QueuedConnection);
    ui::setLook(this, "past");
    setLayout(ui::row({ui::Grow{ui::column({m_incidents, m_next}, 1)}, button}));
    layout()->setContentsMargins(14, 6, 10, 6);
    connect(&monitor, &Monitor::updated, this, [this, &monitor] {
        if (monitor.assessment())
            review(*monitor.assessment());
    });
    review({});
}

void DrillGuide::review(const Assessment& assessment)
{
    struct StagedFault {
        QString name;
        QString cure;
        bool present = false;
    };
    const auto finds = [&](FindingKind kind) {
        return std::ranges::count(assessment.findings, idOf(kind), &Finding::kind) > 0;
    };
    const QList<StagedFault> incidents{
        {Tr::tr("two killed workers"), Tr::tr("Next: on the Workers tab, evict the stale workers."),
         assessment.count(Verdict::Stale) > 0},
        {Tr::tr("a stuck job"), Tr::tr("Next: release the stuck job, which frees the lock that three others wait for."),
         assessment.count(JobState::Stuck).value > 0},
        {Tr::tr("orphaned timers"), Tr::tr("Next: delete the timers that closed workflows left behind."),
         finds(FindingKind::OrphanTimers)},
        {Tr::tr("a slow reducer"), Tr::tr("Next: pause the reducer that holds up the others."),
         finds(FindingKind::SlowReducer)},
        {Tr::tr("an unserved queue"),
         Tr::tr("Next: run the command that starts a worker for the queue invoices, or cancel its jobs."),
         finds(FindingKind::UnclaimedJobs)},
        {Tr::tr("an overdue schedule"),
         Tr::tr("Next: no worker has the handler of send-digest, so pause it on the Schedules tab."),
         finds(FindingKind::SchedulesOverdue)}};
    QStringList ticks;
    QStringList cures;
    for (qsizetype place = 0; place < incidents.size(); ++place) {
        const StagedFault& each = incidents[place];
        if (each.present) {
            m_seen << place;
            cures << each.cure;
        }
        // A line may break only between incidents.
        ticks << QString((m_seen.contains(place) && !each.present ? "✓ " : "○ ") + each.name).replace(' ', QChar::Nbsp);
    }
    m_incidents->setText(Tr::tr("Staged: %1").arg(ticks.join("    ")));
    m_next->setText(cures.value(
        0, m_seen.size() < incidents.size()
               ? Tr::tr("The incidents take a few seconds to show.")
               : Tr::tr("All are cured. Try Undo in the Journal, look back on the Timeline, or end the drill.")));
}

} // namespace qs
