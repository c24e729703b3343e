#include "views/alert_status.h"

#include "model/domain/core/tr.h"
#include "model/workspace/alerting/alerts.h"
#include "views/dialogs/dialogs.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/widgets/parts.h"

#include <QPushButton>

namespace qs {
namespace {

constexpr int widestAlertStatus = 460;

struct WhoIsTold {
    Severity severity;
    QString text;
    QString detail;
};

WhoIsTold whoIsTold(const AlertState& state)
{
    const qsizetype sources = state.toldByAWatcher.size();
    const qsizetype watched = std::ranges::count(state.toldByAWatcher, true);
    if (state.receivers.isEmpty() && watched == 0)
        return {Severity::Notice, Tr::tr("Nobody would be told"),
                state.problem.isEmpty() ? Tr::tr("Click to add a receiver of alerts.") : state.problem};
    if (state.receivers.isEmpty())
        return {watched < sources ? Severity::Notice : Severity::Fine,
                watched < sources ? Tr::tr("The watcher sends alerts for %L1 of %L2 sources").arg(watched).arg(sources)
                                  : Tr::tr("The watcher sends alerts"),
                Tr::tr("They go to the receivers on its command line.")};

    QStringList working;
    QStringList failing;
    QStringList reasons;
    for (const Receiver& each : state.receivers) {
        const QString problem = state.backlogs.value(each.name).problem;
        (problem.isEmpty() ? working : failing) << each.name;
        if (!problem.isEmpty())
            reasons << each.name + ": " + problem;
    }
    const QString goTo = Tr::tr("Alerts go to %1").arg(working.join(", "));
    if (!failing.isEmpty())
        return {working.isEmpty() ? Severity::Critical : Severity::Warning,
                Tr::tr("Alerts do not reach %1").arg(failing.join(", ")),
                (working.isEmpty() ? reasons : reasons << goTo).join('\n')};
    return {Severity::Fine, goTo,
            watched > 0 && watched == sources
                ? Tr::tr("The watcher sends them, also while this window is closed.")
                : Tr::tr("This window sends them while it is open. Click to switch on the watcher.")};
}

} // namespace

AlertStatus::AlertStatus(Workspace& workspace)
    : m_workspace(workspace), m_icon(new MarkIcon), m_button(ui::button({}, "alertStatus", "link"))
{
    m_button->setFocusPolicy(Qt::NoFocus);
    setLayout(ui::row({m_icon, m_button}, 2));
    layout()->setContentsMargins(0, 0, 6, 0);
    connect(m_button, &QPushButton::clicked, this, [this] { showAlertsDialog(m_workspace.alerts(), window()); });
    connect(&workspace.alerts(), &Alerts::storedChanged, this, &AlertStatus::refresh);
    m_icon->hide();
}

void AlertStatus::refresh()
{
    const AlertState& state = m_workspace.alerts().stored();
    WhoIsTold told = whoIsTold(state);
    const qsizetype silenced = std::ranges::count_if(m_workspace.monitors(), [](const Monitor* monitor) {
        return std::ranges::any_of(monitor->silences(),
                                   [](const Silence& each) { return each.finding.isEmpty() && !each.queue; });
    });
    if (silenced > 0 && told.severity == Severity::Fine) {
        told.severity = Severity::Notice;
        told.text += " · " + Tr::tr("%Ln {source is|sources are} silenced", nullptr, silenced);
    }
    m_icon->setMark(markOf(told.severity));
    m_icon->show();
    m_button->setText(
        m_button->fontMetrics().elidedText(told.text, Qt::ElideRight, widestAlertStatus).replace('&', "&&"));
    m_button->setToolTip(ui::toolTip(told.detail));
}

} // namespace qs
