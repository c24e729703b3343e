#include "model/sources/profile/format/profile.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/records/traits.h"
#include "model/sources/profile/format/fragment_reader.h"
#include "model/sources/profile/format/old_format.h"
#include "model/sources/profile/mapping/row_mapper.h"
#include <QFileInfo>

namespace qs::profile {

namespace {

using enum Section::Need;
using Kind = Node::Kind;

class Reader {
public:
    Reader(Profile& profile, db::Engine engine, const std::optional<Features>& features)
        : m_profile(profile), m_sql(profile, engine, features)
    {
    }

    void readOutline(Section& root)
    {
        const Node* format = root.take("format", {Kind::Number}, Required);
        if (format != nullptr && (format->text.toInt() < 1 || format->text.toInt() > formatVersion))
            root.complain(Tr::tr("This QueueScope reads formats 1 to %1, not %2; upgrade it")
                              .arg(formatVersion)
                              .arg(format->text),
                          format->line);
        m_profile.system = root.text("system", Required).text;
        m_profile.engines = FragmentReader::enginesIn(root, "engines", Required);
        m_profile.times = m_sql.times(root, Required).value_or(Times::WithZone);
        if (const Node* prefix = root.take("prefix", {Kind::Text}))
            m_profile.prefix = prefix->text;
        readTables(root.table("tables", Required));
        root.eachTable("too_old", [this](Section& each) {
            m_profile.oldVersions << OldVersion{each.text("table", Required).text, each.texts("has", Required),
                                                each.texts("lacks"), each.sentence("says", Required)};
        });
    }

    void read(Section& root)
    {
        readOutline(root);
        m_sql.define(root.table("define"));
        m_profile.detect = m_sql.sql(root, "detect");
        readWorkers(root.table("workers"));
        readJobs(root.table("jobs", Required));
        m_profile.attempts = fieldsIfStored(root.table("attempts"), {"number", "ended"},
                                            {"from", "where", "job", "due", "began", "worker", "error"});
        readSchedules(root.table("schedules"));
        m_profile.firings = fieldsIfStored(root.table("firings"), {"name", "fired"},
                                           {"from", "where", "job", "due", "began", "ended", "failing"});
        readDiagnosis(root);
        readErrorsAndFlaws(root, m_profile, m_sql);
        readActions(root.table("actions"), m_profile, m_sql);
        Section unknown = root.table("unknown");
        for (const QString& key : unknown.keys())
            m_profile.unknown.insert(key, unknown.text(key, Required));
    }

private:
    Fields fieldsIfItApplies(Section section, const QStringList& required, const QStringList& optional)
    {
        const Fields found = m_sql.fields(section, required, optional);
        return m_sql.applies(section) ? found : Fields();
    }

    /// Versions keep such rows in different places, and some in none, so that no "from" need apply.
    Fields fieldsIfStored(Section section, const QStringList& required, const QStringList& optional)
    {
        section.take("from", {Kind::Text, Kind::Table, Kind::List}, Required);
        const Fields found = m_sql.fields(section, required, optional);
        return m_sql.applies(section) && found.contains("from") ? found : Fields();
    }

    void readSchedules(Section schedules)
    {
        const Fields found = m_sql.fields(schedules, {"from", "name"},
                                          {"where", "timing", "task", "fired", "paused", "zone", "next", "known_since",
                                           "running", "error", "failing", "superseded", "last_error", "succeeded"});
        m_profile.schedules = m_sql.applies(schedules) ? found : Fields();
        m_profile.scheduleGrace = schedules.duration("grace");
        m_profile.needsDayAndWeekday = schedules.isOn("day_and_weekday");
    }

    void readTables(Section tables)
    {
        for (const QString& key : tables.keys()) {
            const Node* node = tables.take(key, {Kind::Text, Kind::Table});
            if (node == nullptr)
                continue;
            TableSpec spec{.name = node->text, .line = node->line};
            if (node->kind == Kind::Table) {
                Section table = tables.table(key);
                spec = {table.text("name", Required).text, table.texts("columns"), table.texts("key"),
                        table.texts("watch"), node->line};
                spec.optional = key.toLower() != jobsTable && table.isOn("optional");
            }
            if (!spec.name.startsWith(m_profile.prefix.value_or(QString()), Qt::CaseInsensitive))
                tables.complain(Tr::tr("The name %1 does not begin with the prefix").arg(spec.name), spec.line);
            m_profile.tables.insert(key.toLower(), spec);
        }
        tables.take(jobsTable, {Kind::Text, Kind::Table}, Required);
    }

    void readWorkers(Section workers)
    {
        const Fields found = m_sql.fields(workers, {"from", "key", "heartbeat"},
                                          {"where", "host", "pid", "started", "stop_requested", "silence_allowed",
                                           "role", "queues", "name", "slots"});
        const bool applies = m_sql.applies(workers);
        m_profile.workers = applies ? found : Fields();
        m_profile.heartbeatsDuringJobs = workers.isOn("heartbeats_during_jobs", Required) && applies;
        m_profile.silentWhileDraining = workers.isOn("silent_while_draining") && applies;
        m_profile.onlyDaemons = workers.isOn("only_daemons");
        m_profile.registrationOptional = workers.isOn("registration_optional");
        if (const auto threshold = workers.duration("stale_after"); applies)
            m_profile.staleThreshold = threshold;
    }

    JobPart readJobPart(Section& jobs, const QString& table)
    {
        const bool main = table == jobsTable;
        JobPart part{table,
                     m_sql.fields(jobs, {"from", "id", "task"},
                                  RowMapper::plainJobKeys() +
                                      QStringList{"where",     "order",           "attempts_left",    "error",
                                                  "payload",   "output",          "recent",           "failed",
                                                  "expires",   "heartbeat",       "silence_allowed",  "superseded",
                                                  "abandoned", "retried_from",    "failed_attempts",  "lost_attempts",
                                                  "next_up",   "concurrency_key", "made_by_schedule", "bare_id"})};
        part.idType = static_cast<IdType>(std::max(0, jobs.choice("id_type", {"integer", "uuid", "text"})));
        Section states = jobs.table("states", Required);
        for (const auto& name : stateNames<JobState>()) {
            // Only the rules can tell that a job is stuck.
            if (name.state == JobState::Stuck)
                continue;
            if (const Fragment condition =
                    m_sql.sql(states, name.id, name.state == JobState::Pending && main ? Required : Optional))
                part.states.insert(name.state, condition);
        }
        const auto needs = [&](JobState state, const char* field) {
            if (part.states.contains(state) && !part.fields.contains(field) &&
                m_profile.engines.contains(m_sql.engine()))
                jobs.complain(Tr::tr("The state %1 needs jobs.%2").arg(idOf(state), field), part.states[state].line);
        };
        needs(JobState::Running, "claimed");
        needs(JobState::Scheduled, "due");
        if (!m_profile.workers.isEmpty())
            needs(JobState::Running, "worker");
        return part;
    }

    void readEndedJobs(Section& section)
    {
        using enum JobState;
        const JobPart part = readJobPart(section, section.text("table", Required).text.toLower());
        if (!m_profile.tables.contains(part.table) || part.table == jobsTable)
            section.complain(Tr::tr("\"table\" must name one of [tables] other than jobs"));
        const bool archive = section.isOn("archive");
        for (const auto& [state, condition] : part.states.asKeyValueRange()) {
            const auto hasIt = [wanted = state](const JobPart& other) { return other.states.contains(wanted); };
            const bool elsewhere = m_profile.states.contains(state) || std::ranges::any_of(m_profile.endedJobs, hasIt);
            if (!QList{Failed, Cancelled, Done}.contains(state) || (elsewhere && !archive))
                section.complain(
                    Tr::tr(
                        "A further table takes the states failed, cancelled and done, and none that another table has"),
                    condition.line);
        }
        if (m_sql.applies(section))
            (archive ? m_profile.archives : m_profile.endedJobs) << part;
    }

    void readJobs(Section jobs)
    {
        const JobPart main = readJobPart(jobs, jobsTable);
        m_profile.jobs = main.fields;
        m_profile.states = main.states;
        m_profile.idType = main.idType;
        m_profile.nullWorkerIsGone =
            jobs.choice("null_worker", {"unknown", "gone"}) == 1 && m_profile.jobs.contains("worker");
        m_profile.jobTimeout = jobs.duration("default_timeout");
        m_profile.pollInterval = jobs.duration("polled_every");
        m_profile.argumentsAt = jobs.text("arguments_at").text;
        m_profile.retakesExpiredClaims = jobs.isOn("retaken");
        m_profile.retriesInNewRows = jobs.isOn("retries_in_new_rows");
        if (const auto threshold = jobs.duration("stale_after"))
            m_profile.staleThreshold = threshold;
    }

    void readHold(Section& section)
    {
        QStringList kinds;
        for (const auto& name : stateNames<HoldKind>())
            kinds << name.id;
        HoldSpec spec{.when = m_sql.sql(section, "when", Required),
                      .key = m_sql.sql(section, "key"),
                      .holder = m_sql.sql(section, "holder"),
                      .join = m_sql.sql(section, "join")};
        spec.key = spec.key ? spec.key : spec.holder;
        spec.hold = {.kind = static_cast<HoldKind>(std::max(0, section.choice("kind", kinds, Required))),
                     .says = section.sentence("says", Required),
                     .tellsHolder = static_cast<bool>(spec.holder),
                     .blocksQueue = section.isOn("blocks_queue"),
                     .advice = section.advice("remedy")};
        if (m_sql.applies(section))
            m_profile.holds << spec;
    }

    void readRole(Section& section)
    {
        RoleSpec spec{{.name = section.text("name", Required).text,
                       .does = section.sentence("says", Required),
                       .grace = section.duration("grace").value_or(0s),
                       .firesSchedules = section.isOn("fires_schedules"),
                       .rescuesJobs = section.isOn("rescues_jobs"),
                       .filledBy = section.text("filled_by").text,
                       .advice = section.advice("remedy")},
                      m_sql.fields(section, {}, {"needed", "seen", "holder"})};
        if (!m_sql.applies(section))
            return;
        if (spec.fields.contains("seen") != (spec.role.grace > 0s) ||
            (spec.role.grace == 0s && !m_profile.workers.contains("role")))
            section.complain(Tr::tr("A role needs either \"seen\" and \"grace\", or workers.role"));
        m_profile.roles << spec;
    }

    void readDiagnosis(Section& root)
    {
        m_profile.queues = fieldsIfItApplies(root.table("queues"), {"from", "name"}, {"where", "paused"});
        root.eachTable("ended_jobs", [this](Section& each) { readEndedJobs(each); });
        root.eachTable("holds", [this](Section& each) { readHold(each); });
        root.eachTable("roles", [this](Section& each) { readRole(each); });
        Section retention = root.table("retention");
        m_profile.retention = {.keeps = retention.duration("keeps").value_or(0s), .advice = retention.advice("remedy")};
        m_profile.cleared = m_sql.sql(retention, "cleared");
        Section remedies = root.table("remedies");
        QStringList names{situation::startWorker, situation::serveQueue, situation::missedSchedule};
        for (const ActionInfo& action : allActions()) {
            if (action.inProfiles)
                names << action.id;
        }
        for (const QString& name : names) {
            if (const Advice own = remedies.advice(name); own != Advice())
                m_profile.advice.insert(name, own);
        }
    }

    Profile& m_profile;
    FragmentReader m_sql;
};

} // namespace

QString ProfileError::describe(const QString& path) const
{
    return (line > 0 ? path + ':' + QString::number(line) : path) + ": " + message;
}

Parsed parse(const QString& id, const QString& text, db::Engine engine, const std::optional<Features>& features)
{
    Parsed parsed{{.id = id}};
    if (auto document = readToml(text, parsed.mistakes)) {
        convertOldFormat(*document);
        Section root(&*document, parsed.mistakes);
        Reader(parsed.profile, engine, features).read(root);
        parsed.profile.text = text;
    }
    std::ranges::stable_sort(parsed.mistakes, {}, &ProfileError::line);
    return parsed;
}

std::optional<QString> Profile::prefixOf(const QString& table) const
{
    const QString stem = tables[jobsTable].name.mid(prefix.value_or(QString()).size());
    if (!table.endsWith(stem, Qt::CaseInsensitive) || (!prefix && table.size() > stem.size()))
        return {};
    return table.chopped(stem.size());
}

Profile outlineOf(const QString& id, const QString& text, db::Engine engine)
{
    Parsed parsed{{.id = id}};

    if (const auto document = readToml(text, parsed.mistakes)) {
        Section root(&*document, parsed.mistakes);
        Reader(parsed.profile, engine, std::nullopt).readOutline(root);
    }
    return parsed.profile;
}

Parsed parseFile(const QString& path, db::Engine engine)
{
    const QString id = QFileInfo(path).completeBaseName().toLower();
    const auto text = attempt([&] { return db::readTextFile(path, largestFile); });
    return text ? parse(id, *text, engine) : Parsed{{.id = id}, {{0, text.error().message()}}};
}

} // namespace qs::profile
