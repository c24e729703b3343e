#include "views/status_line.h"

#include "model/domain/core/query_budget.h"
#include "model/domain/core/tr.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/parts.h"

namespace qs {
namespace {

QString loadOf(const Monitor& monitor, const Assessment& assessment)
{
    const QString load = Tr::tr("Query load %L1% (budget %L2%)")
                             .arg(100 * monitor.busyShare(), 0, 'f', 1)
                             .arg(100 * QueryBudget(assessment.context().settings).share());
    const Duration rest = assessment.observation.timing.rest;
    return rest < 2s ? load : Tr::tr("%1; reading every %2 to stay within it").arg(load, formatSpan(rest));
}

QString clocksOf(const Assessment& assessment)
{
    QStringList parts;
    if (const auto offset = assessment.observation.server.clockOffset)
        parts << Tr::tr("Database clock %1 s")
                     .arg((*offset < 0s ? "" : "+") + QLocale().toString(toSeconds(*offset), 'f', 1));
    const ReadContext& context = assessment.context();
    if (context.zoneAssumed)
        parts << Tr::tr("Stored in %1 (assumed)").arg(context.zone.name());
    else if (assessment.traits().times.zoneless)
        parts << (context.settings.zone() ? Tr::tr("Stored in %1") : Tr::tr("Stored in %1 (measured)"))
                     .arg(context.zone.name());
    parts << Tr::tr("Times shown in %1").arg(QString::fromUtf8(ui::zone().id()));
    return parts.join("      ");
}

} // namespace

StatusLine::StatusLine() : m_icon(new MarkIcon), m_freshness(ui::label({}, "muted")), m_clocks(ui::label({}, "muted"))
{
    m_clocks->setObjectName("clocks");
    m_freshness->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 26);
    setLayout(ui::row({m_icon, m_freshness, m_clocks, ui::Stretch()}, 6));
    layout()->setContentsMargins(10, 2, 10, 2);
}

void StatusLine::present(const Monitor* monitor)
{
    const AssessmentPtr assessment = monitor != nullptr ? monitor->assessment() : nullptr;
    m_icon->setVisible(assessment != nullptr);
    if (!assessment) {
        m_freshness->clear();
        m_clocks->clear();
        return;
    }
    const bool unrecorded = !monitor->recordingProblem().isEmpty();
    m_clocks->setText((monitor->isSnapshot() ? QString() : loadOf(*monitor, *assessment) + "      ") +
                      clocksOf(*assessment) +
                      (unrecorded ? "      " + Tr::tr("Not recording; the Timeline tab says why") : QString()));
    if (monitor->isSnapshot()) {
        m_icon->setMark(markOf(Severity::Notice));
        m_freshness->setText(Tr::tr("As of %1").arg(ui::moment(assessment->now())));
        return;
    }
    m_icon->setMark(markOf(monitor->isOutdated() || unrecorded ? Severity::Warning : Severity::Fine));
    m_freshness->setText(Tr::tr("Updated %1 ago in %2 ms")
                             .arg(formatSpan(monitor->age()))
                             .arg(toMilliseconds(assessment->observation.timing.cost)));
}

} // namespace qs
