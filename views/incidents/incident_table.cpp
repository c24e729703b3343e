#include "views/incidents/incident_table.h"

#include "model/domain/core/date_formats.h"
#include "model/domain/core/tr.h"
#include "model/snapshot/incident_account.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/parts.h"

namespace qs {

namespace {

Cell incidentStateCell(const ListedIncident& row)
{
    if (row.incident.ended)
        return {.text = Tr::tr("Ended"), .mark = Mark{Mark::Shape::Circle, Tone::Muted}, .order = 1};
    return {.text = Tr::tr("Ongoing"), .mark = markOf(row.incident.severity), .order = 0};
}

Cell beganCell(const ListedIncident& row)
{
    const QDateTime began = ui::inZone(row.incident.began);
    const Instant now = row.monitor ? row.monitor->clock().now() : row.incident.updated;
    const qint64 days = began.date().daysTo(ui::inZone(now).date());
    QString text = began.toString(dayAndMinuteFormat());
    if (days == 0)
        text = Tr::tr("Today %1").arg(began.toString("HH:mm"));
    else if (days > 0 && days < 7)
        text = QLocale().toString(began, "ddd HH:mm");
    else if (days > 300)
        text = QLocale().toString(began.date(), dateTimeFormat().section(" H", 0, 0));
    return Cell{.text = text, .toolTip = ui::moment(row.incident.began)}.at(row.incident.began);
}

} // namespace

Cell jobCountCell(std::optional<qint64> count, bool needsAttention)
{
    if (!count)
        return {.text = "—", .muted = true, .toolTip = Tr::tr("The rows cannot tell")};
    return {.text = Count{*count}.text(),
            .muted = *count == 0,
            .order = static_cast<double>(*count),
            .tone = needsAttention && *count > 0 ? std::optional(Tone::Warning) : std::nullopt};
}

ItemModel<ListedIncident>* makeIncidentModel(QObject* parent)
{
    using Row = const ListedIncident&;
    const auto failed = [](qint64 FailedJobs::* count) {
        return [count](Row row) {
            const auto& jobs = row.incident.jobsFailed;
            return jobCountCell(jobs ? std::optional(*jobs.*count) : std::nullopt, count == &FailedJobs::stillFailed);
        };
    };
    return new ItemModel<ListedIncident>(
        &ListedIncident::key,
        {
            {Tr::tr("State"), 10, incidentStateCell},
            {Tr::tr("Began"), 12, beganCell},
            {Tr::tr("Lasted"), 10,
             [](Row row) { return Cell{lastedText(row.incident)}.lasting(row.incident.range().length()); }},
            {Tr::tr("Source"), 12, [](Row row) { return Cell{row.source}; }},
            {.title = Tr::tr("What happened"),
             .cell = [](Row row) { return Cell{row.incident.title.text()}; },
             .least = 30},
            {.title = Tr::tr("Late"), .width = 6, .cell = [](Row row) { return jobCountCell(row.incident.jobsLate); }},
            {.title = Tr::tr("Failed"), .width = 6, .cell = failed(&FailedJobs::all)},
            {Tr::tr("Still failed"), 9, failed(&FailedJobs::stillFailed)},
        },
        parent);
}

} // namespace qs
