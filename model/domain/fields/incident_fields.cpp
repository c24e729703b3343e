#include "model/domain/fields/incident_fields.h"

#include "model/domain/fields/field_makers.h"

namespace qs {

namespace {

constexpr std::array jobsByFate{&IncidentCause::stillFailed, &IncidentCause::retrying, &IncidentCause::recovered,
                                &IncidentCause::gone};

/// One count of the failed jobs of a record. The first of them says whether any is known.
template <typename Record>
Field<Record> failedCount(const char* name, std::optional<FailedJobs> Record::* jobs, qint64 FailedJobs::* count)
{
    const auto value = [=](const Record& record) {
        return record.*jobs ? QJsonValue((*(record.*jobs)).*count) : QJsonValue();
    };
    const auto load = [=](Record& record, const QJsonValue& stored) {
        if (count == &FailedJobs::all && stored.isDouble())
            record.*jobs = FailedJobs();
        if (record.*jobs)
            (*(record.*jobs)).*count = fields::number(stored);
    };
    return {name, name, value, load, value};
}

const FieldTable<IncidentCause>& causeFields()
{
    using namespace fields;
    static const FieldTable<IncidentCause> table{
        member("kind", &IncidentCause::kind),
        member("title", &IncidentCause::title).listedAs("text"),
        textOrNull("error_class", &IncidentCause::errorClass),
        member("tasks", &IncidentCause::tasks),
        member("seen", &IncidentCause::seen).notListed(),
        member("first_seen", &IncidentCause::seen, &TimeRange::from).notStored(),
        member("last_seen", &IncidentCause::seen, &TimeRange::to).notStored(),
        failedCount("jobs_failed", &IncidentCause::jobs, &FailedJobs::all),
        failedCount("jobs_recovered", &IncidentCause::jobs, &FailedJobs::recovered),
        failedCount("jobs_still_failed", &IncidentCause::jobs, &FailedJobs::stillFailed),
        failedCount("jobs_retrying", &IncidentCause::jobs, &FailedJobs::retrying),
    };
    return table;
}

const FieldTable<Episode>& episodeFields()
{
    using namespace fields;
    static const FieldTable<Episode> table{
        member("kind", &Episode::kind),
        member("finding", &Episode::finding),
        member("range", &Episode::range),
        member("over", &Episode::over),
        stateMember("severity", &Episode::severity, Severity::Warning),
        member("title", &Episode::title),
        member("queues", &Episode::queues),
        member("tasks", &Episode::tasks),
        member("figure", &Episode::figure),
        member("noticed", &Episode::noticed),
        member("jobs", &Episode::jobs),
        member("changes", &Episode::changes),
    };
    return table;
}

QJsonValue storeChart(const Incident& incident)
{
    QJsonArray points;
    for (const IncidentChart::Point& each : incident.chart.points)
        points << QJsonArray{fields::of(each.range), fields::of(each.value), fields::of(each.donePerMinute),
                             each.usual ? each.usual->low : QJsonValue(), each.usual ? each.usual->high : QJsonValue()};
    return points.isEmpty() ? QJsonValue()
                            : QJsonObject{{"figure", fields::of(incident.chart.figure)}, {"points", points}};
}

void loadChart(Incident& incident, const QJsonValue& chart)
{
    incident.chart.figure = fields::figure(chart["figure"]).value_or(Figure());
    for (const QJsonValue point : chart["points"].toArray()) {
        std::array<std::optional<double>, 4> numbers;
        for (qsizetype place = 0; auto& number : numbers)
            fields::loadValue(number, point[++place]);
        const auto [value, done, low, high] = numbers;
        if (const auto range = fields::range(point[0]))
            incident.chart.points << IncidentChart::Point{
                *range, value, low && high ? std::optional(flow::Band{*low, *high}) : std::nullopt, done};
    }
}

/// The late ones, and then four lists for each cause.
QJsonValue storeJobIds(const Incident& incident)
{
    QJsonArray lists{fields::of(incident.lateJobs)};
    for (const IncidentCause& cause : incident.causes) {
        for (const auto fate : jobsByFate)
            lists << fields::of(cause.*fate);
    }
    return lists;
}

void loadJobIds(Incident& incident, const QJsonValue& lists)
{
    qsizetype place = 0;
    incident.lateJobs = fields::texts(lists[place]);
    for (IncidentCause& cause : incident.causes) {
        for (const auto fate : jobsByFate)
            cause.*fate = fields::texts(lists[++place]);
    }
}

} // namespace

const FieldTable<Incident>& incidentFields()
{
    using namespace fields;
    static const FieldTable<Incident> table{
        member("id", &Incident::id),
        listedOnly<Incident>("state", [](const Incident& each) { return each.ended ? "ended" : "ongoing"; }),
        stateMember("severity", &Incident::severity, Severity::Warning),
        member("title", &Incident::title).holding(Sensitivity::FreeText),
        member("began", &Incident::began),
        member("ended", &Incident::ended),
        member("updated", &Incident::updated),
        stateMember("seen", &Incident::seen, Incident::Seen::WorkedOut),
        member("queues", &Incident::queues),
        member("tasks", &Incident::tasks),
        member("jobs_late", &Incident::jobsLate),
        failedCount("jobs_failed", &Incident::jobsFailed, &FailedJobs::all),
        failedCount("jobs_recovered", &Incident::jobsFailed, &FailedJobs::recovered),
        failedCount("jobs_still_failed", &Incident::jobsFailed, &FailedJobs::stillFailed),
        failedCount("jobs_retrying", &Incident::jobsFailed, &FailedJobs::retrying),
        partsOf("causes", &Incident::causes, causeFields()).holding(Sensitivity::FreeText),
        member("untold", &Incident::untold).holding(Sensitivity::FreeText),
        partsOf("episodes", &Incident::episodes, episodeFields()).holding(Sensitivity::FreeText).notListed(),
        member("counted", &Incident::counted).notListed(),
        member("late_time", &Incident::lateTime).notListed(),
        member("last_recovery", &Incident::lastRecovery).notListed(),
        storedOnly<Incident>(incidentChartField, storeChart, loadChart),
        storedOnly<Incident>(incidentJobsField, storeJobIds, loadJobIds),
    };
    return table;
}

const FieldTable<SourceEvent>& eventFields()
{
    using namespace fields;
    static const FieldTable<SourceEvent> table{
        member("at", &SourceEvent::at),
        stateMember("kind", &SourceEvent::kind, SourceEvent::Kind::Note),
        member("text", &SourceEvent::text).holding(Sensitivity::FreeText),
        member("about", &SourceEvent::about),
        member("who", &SourceEvent::who),
        member("retried", &SourceEvent::retried).notListed(),
    };
    return table;
}

} // namespace qs
