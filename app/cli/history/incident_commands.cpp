#include "app/cli/arguments/open_source.h"
#include "app/cli/arguments/source_options.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/framework/terminal.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/incident_fields.h"
#include "model/guard/guard.h"
#include "model/recording/incident_store.h"
#include "model/recording/local_recording_reader.h"
#include "model/workspace/paths.h"

#include <QThreadPool>

namespace qs::cli {

namespace {

constexpr Duration usuallyListed = std::chrono::days(7);

struct ListedIncident {
    QString source;
    Incident incident;
    QList<SourceEvent> events;
};

TimeRange askedRange(const Arguments& arguments, Instant now)
{
    const Instant to = arguments.when("--to", now).value_or(now);
    const Instant from = arguments.when("--from", now).value_or(to - usuallyListed);
    if (from >= to)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("--from is %1, which is not before --to at %2").arg(wholeSeconds(from), wholeSeconds(to)));
    if (from > now)
        throw Error(ErrorKind::BadInput, Tr::tr("--from is %1, which is in the future").arg(wholeSeconds(from)));
    return {from, to};
}

QList<ListedIncident> withEvents(const QString& source, const QList<Incident>& incidents,
                                 const RecordingReader& recording)
{
    QList<ListedIncident> listed;
    for (const Incident& each : incidents) {
        const auto events = attempt([&] { return recording.events(eventRangeOf(each)); });
        listed << ListedIncident{source, each, orderOfEvents(each, events.value_or(QList<SourceEvent>()))};
    }
    return listed;
}

QList<ListedIncident> incidentsOf(const SourceConfig& config, const Arguments& arguments)
{
    OpenSource open(config, arguments);
    open.watchIfNeeded();
    const QList<Incident> found = open.incidents(askedRange(arguments, open.assessment().now()));
    return withEvents(config.name, found, *open.recording());
}

/// One that cannot be read is named, and gives those that were stored.
QList<ListedIncident> incidentsOfAll(const Arguments& arguments)
{
    constexpr int mostAtOnce = 8;

    const QList<SourceConfig> configs = allSavedSources(arguments);
    const TimeRange range = askedRange(arguments, Clock().now());
    std::vector<Result<QList<ListedIncident>>> found(configs.size());
    QThreadPool pool;
    pool.setMaxThreadCount(mostAtOnce);
    for (qsizetype place = 0; place < configs.size(); ++place)
        pool.start([&, place] { found[place] = attempt([&] { return incidentsOf(configs[place], arguments); }); });
    pool.waitForDone();

    QList<ListedIncident> all;
    for (qsizetype place = 0; place < configs.size(); ++place) {
        if (found[place]) {
            all << *found[place];
            continue;
        }
        note(Tr::tr("%1 cannot be read, so only its stored incidents are listed: %2")
                 .arg(configs[place].name, found[place].error().message()));
        const LocalRecordingReader stored(localHistoryFiles(), configs[place].address);
        all << withEvents(configs[place].name, stored.incidents(range), stored);
    }
    std::ranges::stable_sort(all, std::greater(), [](const ListedIncident& each) { return each.incident.began; });
    return all;
}

ListingPrinter::Row incidentRow(const ListedIncident& listed)
{
    const Incident& incident = listed.incident;
    const auto count = [](std::optional<qint64> jobs) { return jobs ? Count{*jobs}.text() : QString("—"); };
    const auto failed = [&](qint64 FailedJobs::* jobs) {
        return count(incident.jobsFailed.transform([=](const FailedJobs& all) { return all.*jobs; }));
    };
    QJsonArray events;
    for (SourceEvent each : listed.events) {
        each.text = sentenceOf(each);
        events << eventFields().listAsObject(each);
    }
    return {{incident.id, incident.ended ? Tr::tr("ended") : Tr::tr("ongoing"), listed.source,
             wholeSeconds(incident.began), formatSpan(incident.range().length()), count(incident.jobsLate),
             failed(&FailedJobs::all), failed(&FailedJobs::stillFailed), incident.title.text()},
            incidentFields().list(incident) << listed.source << events};
}

int listIncidents(const Arguments& arguments)
{
    ListingPrinter printer(arguments,
                           {Tr::tr("Id"), Tr::tr("State"), Tr::tr("Source"), Tr::tr("Began"), Tr::tr("Lasted"),
                            Tr::tr("Late"), Tr::tr("Failed"), Tr::tr("Still failed"), Tr::tr("What happened")},
                           incidentFields().listedNames() + QStringList{"source", "events"});
    std::ignore = askedRange(arguments, Clock().now());
    if (!arguments.has("--all") && !arguments.has("SOURCE"))
        throw Error(ErrorKind::BadInput, Tr::tr("Name a source, or give --all"));
    QList<ListingPrinter::Row> rows;
    for (const ListedIncident& each : arguments.has("--all")
                                          ? incidentsOfAll(arguments)
                                          : incidentsOf(lookUpForReading(arguments.value("SOURCE")), arguments))
        rows << incidentRow(each);
    return printer.printWhole(rows);
}

/// It does not connect, since a deploy must not fail on a database that is down.
int addNote(const Arguments& arguments)
{
    const SourceConfig config = lookUpForReading(arguments.value("SOURCE"));
    if (namesSnapshot(config))
        throw Error(ErrorKind::ReadOnly, Tr::tr("A snapshot cannot be changed; add the note to its source"));
    if (config.address.isFile() && !config.saved &&
        !db::fileSignature(config.address.database).startsWith(db::sqliteSignature))
        throw Error(ErrorKind::NotFound, Tr::tr("\"%1\" is neither a saved source nor a database file")
                                             .arg(withoutSecrets(arguments.value("SOURCE"))));
    const Instant now = Clock().now();
    const Instant at = arguments.when("--at", now).value_or(now);
    if (at > now + 24h || at < now - Incident::keptFor)
        throw Error(
            ErrorKind::BadInput,
            Tr::tr("A note must be for a time from 13 months ago until tomorrow, and %1 is not").arg(wholeSeconds(at)));
    const SourceEvent added =
        noteAt(at, withoutCredentials(arguments.value("TEXT"), config.address.password), operatorName());
    IncidentStore(localHistoryFiles().incidentsPath(), config.address.identity(), db::Access::ReadWrite).add({added});
    return confirm(arguments, formatInstant(at), "noted",
                   Tr::tr("Noted for %1 at %2.").arg(config.name, wholeSeconds(at)));
}

} // namespace

QList<Command> incidentCommands()
{
    QList<Parameter> reading = readingParameters();
    reading.first().arity = Parameter::Optional;
    const QList<Parameter> choices{
        {"--all", Parameter::Flag, Tr::tr("All saved sources")},
        {"--from", Parameter::Optional, Tr::tr("Those since then: a time, or how long ago (default 7d)"), "WHEN"},
        {"--to", Parameter::Optional, Tr::tr("Those until then (default now)"), "WHEN"},
    };
    return {{"incidents",
             Tr::tr("List what went wrong and what it cost, newest first, also from before anybody watched"),
             reading + choices + ListingPrinter::parameters(),
             listIncidents,
             {"queuescopectl incidents shop", "queuescopectl incidents --all --from 30d --csv"}},
            {"note",
             Tr::tr("Mark a release or anything else on a source's charts and in its incidents"),
             {sourceParameter(),
              {"TEXT", Parameter::Required, Tr::tr("What happened")},
              {"--at", Parameter::Optional, Tr::tr("When: a time, or how long ago (default now)"), "WHEN"},
              jsonFlag()},
             addNote,
             {"queuescopectl note shop \"release 411\""}}};
}

} // namespace qs::cli
