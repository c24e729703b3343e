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

QStringList factsOf(const Monitor& monitor, const Assessment& assessment)
{
    QStringList facts;
    if (!monitor.isSnapshot())
        facts << Tr::tr("The last reading took %1 ms").arg(toMilliseconds(assessment.observation.timing.cost))
              << loadOf(monitor, assessment);
    if (assessment.traits().has(Content::Jobs))
        facts << Tr::tr("Jobs counted at %1").arg(ui::moment(assessment.observation.summary.takenAt));
    if (const auto offset = assessment.observation.server.clockOffset)
        facts << Tr::tr("Database clock %1 s")
                     .arg((*offset < 0s ? "" : "+") + QLocale().toString(toSeconds(*offset), 'f', 1));
    const ReadContext& context = assessment.context();
    if (context.zoneAssumed)
        facts << Tr::tr("Stored in %1 (assumed)").arg(context.zone.name());
    else if (assessment.traits().times.zoneless)
        facts << (context.settings.zone() ? Tr::tr("Stored in %1") : Tr::tr("Stored in %1 (measured)"))
                     .arg(context.zone.name());
    facts << Tr::tr("Database: %1").arg(assessment.traits().about.engine);
    for (const QString& fact : assessment.observation.server.health.describe(assessment.now()))
        facts << "· " + fact;
    return facts;
}

} // namespace

StatusLine::StatusLine()
    : m_icon(new MarkIcon), m_freshness(ui::button({}, "freshness", "link")), m_clocks(ui::label({}, "muted")),
      m_facts(ui::paragraph()), m_details(ui::frame("popup", ui::column({m_facts})))
{
    m_clocks->setObjectName("clocks");
    m_facts->setObjectName("databaseFacts");
    m_facts->setWordWrap(false);
    m_details->setParent(this, Qt::Popup);
    // A click on the button then only closes it.
    m_details->setAttribute(Qt::WA_NoMouseReplay);
    m_freshness->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 20);
    m_freshness->setFocusPolicy(Qt::NoFocus);
    m_freshness->setToolTip(Tr::tr("Show the query load and the database's health"));
    connect(m_freshness, &QPushButton::clicked, this, &StatusLine::showDetails);
    setLayout(ui::row({m_icon, m_freshness, m_clocks, ui::Stretch()}, 6));
    layout()->setContentsMargins(10, 0, 10, 0);
}

void StatusLine::showDetails()
{
    placeDetails();
    m_details->setVisible(m_freshness->isVisible());
}

void StatusLine::placeDetails()
{
    m_details->adjustSize();
    m_details->move(mapToGlobal(QPoint(6, -m_details->height() - 6)));
}

void StatusLine::present(const Monitor* monitor)
{
    const AssessmentPtr assessment = monitor != nullptr ? monitor->assessment() : nullptr;
    m_icon->setVisible(assessment != nullptr);
    m_freshness->setVisible(assessment != nullptr);
    if (!assessment) {
        m_clocks->clear();
        m_details->hide();
        return;
    }
    const bool unrecorded = !monitor->recordingProblem().isEmpty();
    m_clocks->setText(Tr::tr("Times shown in %1").arg(QString::fromUtf8(ui::zone().id())) +
                      (unrecorded ? "      " + Tr::tr("Not recording; the Timeline tab says why") : QString()));
    m_facts->setText(factsOf(*monitor, *assessment).join('\n'));
    if (m_details->isVisible())
        placeDetails();
    if (monitor->isSnapshot()) {
        m_icon->setMark(markOf(Severity::Notice));
        m_freshness->setText(Tr::tr("As of %1").arg(ui::moment(assessment->now())) + " ▴");
        return;
    }
    m_icon->setMark(markOf(monitor->isOutdated() || unrecorded ? Severity::Warning : Severity::Fine));
    m_freshness->setText(Tr::tr("Updated %1 ago").arg(formatSpan(monitor->age())) + " ▴");
}

} // namespace qs
