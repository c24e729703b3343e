#include "model/sources/profile/profile.h"

#include "model/db/open_files.h"
#include "model/db/sql.h"
#include "model/domain/actions/intent.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/sources/profile/row_mapper.h"
#include "model/sources/profile/section.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace qs::profile {

namespace {

using enum Section::Need;
using Kind = Node::Kind;

/// In the order of `db::Engine`.
QStringList engineNames()
{
    return {"sqlite", "postgresql", "mysql"};
}

class Reader {
public:
    Reader(Profile& profile, db::Engine engine) : m_profile(profile), m_engine(engine) {}

    void read(Section& root)
    {
        const Node* format = root.take("format", {Kind::Number}, Required);
        if (format != nullptr && format->text != QString::number(formatVersion))
            root.complain(
                Tr::tr("This QueueScope reads format %1, not %2; upgrade it").arg(formatVersion).arg(format->text),
                format->line);
        m_profile.system = root.text("system", Required).text;
        m_profile.engines = enginesIn(root, "engines", Required);
        readTimes(root);
        if (const Node* prefix = root.take("prefix", {Kind::Text}))
            m_profile.prefix = prefix->text;
        readTables(root.table("tables", Required));
        m_profile.detect = sql(root, "detect");
        readWorkers(root.table("workers"));
        readJobs(root.table("jobs", Required));
        Section schedules = root.table("schedules");
        m_profile.schedules = fields(schedules, {"from", "name"}, {"where", "timing", "task", "fired", "paused"});
        readActions(root.table("actions"));
    }

private:
    static QList<db::Engine> enginesIn(Section& section, const QString& key, Section::Need need)
    {
        QList<db::Engine> engines;
        for (const QString& name : section.texts(key, need)) {
            if (const qsizetype place = engineNames().indexOf(name.toLower().replace("mariadb", "mysql")); place >= 0)
                engines << static_cast<db::Engine>(place);
            else
                section.complain(Tr::tr("\"%1\" is not an engine; use %2").arg(name, engineNames().join(", ")),
                                 section.take(key, {Kind::List, Kind::Text})->line);
        }
        return engines;
    }

    /// Why this could not be set between parentheses in a statement of ours; empty if it can.
    QString flawIn(const QString& text) const
    {
        const QString bare = db::Sql(text).outsideQuotes(m_engine);
        if (bare.contains(';') || bare.contains("/*"))
            return Tr::tr("This must be part of one statement, with no semicolon and no open comment");
        if (bare.contains('?'))
            return Tr::tr(
                "A question mark outside quotes would be taken for a parameter; use a function such as jsonb_exists");
        qsizetype depth = 0;
        for (qsizetype place = 0; place < bare.size() && depth >= 0; ++place)
            depth += (bare.at(place) == '(' ? 1 : 0) - (bare.at(place) == ')' ? 1 : 0);
        if (depth != 0 || bare.contains('\'') || bare.contains('"'))
            return Tr::tr("Its parentheses or quotes do not match");
        static const QRegularExpression placeholder(R"(\{(\w+)\})");
        const QStringList known = m_profile.tables.keys() << "now" << "since";
        for (const QRegularExpressionMatch& each : placeholder.globalMatch(bare)) {
            if (!known.contains(each.captured(1).toLower()))
                return Tr::tr("%1 stands for nothing; there are {%2}").arg(each.captured(), known.join("}, {"));
        }
        return {};
    }

    /// One text for every engine, or a table of texts by engine.
    Fragment sql(Section& section, const QString& key, Section::Need need = Optional) const
    {
        const Node* node = section.take(key, {Kind::Text, Kind::Table, Kind::Number, Kind::Switch}, need);
        if (node == nullptr)
            return {};
        Fragment fragment{node->text.trimmed(), node->line};
        if (node->kind == Kind::Table) {
            Section byEngine = section.table(key);
            for (const QString& name : engineNames()) {
                if (const Fragment each = byEngine.text(name);
                    name == engineNames().value(static_cast<int>(m_engine)) && each)
                    fragment = each;
            }
        }
        if (!fragment && need == Required && m_profile.engines.contains(m_engine))
            section.complain(Tr::tr("\"%1\" is empty").arg(key), node->line);
        if (const QString flaw = flawIn(fragment.text); !flaw.isEmpty() && m_profile.engines.contains(m_engine))
            section.complain(key + ": " + flaw, fragment.line);
        return fragment;
    }

    Fields fields(Section& section, const QStringList& required, const QStringList& optional) const
    {
        Fields found;
        QStringList keys = required + optional;
        keys.removeDuplicates();
        for (const QString& key : keys) {
            if (const Fragment fragment = sql(section, key, required.contains(key) ? Required : Optional))
                found.insert(key, fragment);
        }
        return found;
    }

    void readTimes(Section& root)
    {
        static const QStringList kinds{"with-zone", "utc", "local", "epoch-seconds", "epoch-milliseconds"};
        const Fragment given = sql(root, "times", Required);
        const qsizetype place = kinds.indexOf(given.text.toLower().replace('_', '-'));
        if (given && place < 0)
            root.complain(Tr::tr("\"%1\" must be one of %2").arg("times", kinds.join(", ")), given.line);
        if (place == 0 && m_engine == db::Engine::Mysql && m_profile.engines.contains(m_engine))
            root.complain(
                Tr::tr("MySQL shows no time with its zone; use \"local\", or UNIX_TIMESTAMP() with \"epoch-seconds\""),
                given.line);
        m_profile.times = static_cast<Times>(std::max<qsizetype>(0, place));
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
            }
            if (!spec.name.startsWith(m_profile.prefix.value_or(QString()), Qt::CaseInsensitive))
                tables.complain(Tr::tr("The name %1 does not begin with the prefix").arg(spec.name), spec.line);
            m_profile.tables.insert(key.toLower(), spec);
        }
        tables.take(jobsTable, {Kind::Text, Kind::Table}, Required);
    }

    void readWorkers(Section workers)
    {
        m_profile.workers = fields(workers, {"from", "key", "heartbeat"},
                                   {"where", "host", "pid", "started", "stop_requested", "silence_allowed"});
        m_profile.heartbeatsDuringJobs = workers.isOn("heartbeats_during_jobs", Required);
        m_profile.silentWhileDraining = workers.isOn("silent_while_draining");
        m_profile.staleThreshold = workers.duration("stale_after");
    }

    void readJobs(Section jobs)
    {
        m_profile.jobs = fields(jobs, {"from", "id", "task"},
                                RowMapper::plainJobKeys() + QStringList{"where", "order", "attempts_left", "error",
                                                                        "payload", "output", "recent"});
        m_profile.idType = static_cast<IdType>(std::max(0, jobs.choice("id_type", {"integer", "uuid", "text"})));
        m_profile.nullWorkerIsGone = jobs.choice("null_worker", {"unknown", "gone"}) == 1;
        m_profile.jobTimeout = jobs.duration("default_timeout");
        Section states = jobs.table("states", Required);
        for (const auto& name : stateNames<JobState>()) {
            // Only the rules can tell that a job is stuck.
            if (name.state == JobState::Stuck)
                continue;
            if (const Fragment condition = sql(states, name.id, name.state == JobState::Pending ? Required : Optional))
                m_profile.states.insert(name.state, condition);
        }
        const auto needs = [&](JobState state, const char* field) {
            if (m_profile.states.contains(state) && !m_profile.jobs.contains(field))
                jobs.complain(Tr::tr("The state %1 needs jobs.%2").arg(idOf(state), field),
                              m_profile.states[state].line);
        };
        needs(JobState::Running, "claimed");
        needs(JobState::Scheduled, "due");
        if (!m_profile.workers.isEmpty())
            needs(JobState::Running, "worker");
        jobs.eachTable("blocked", [this](Section& each) {
            m_profile.blocks << Case{sql(each, "when", Required),
                                     Phrase::fromProfile(each.text("says", Required).text)};
        });
    }

    Write write(Section& section, const QString& ownTable) const
    {
        Write write{section.text("table").text.toLower(), sql(section, "rows"), {}, section.line()};
        Section set = section.table("set");
        write.set = fields(set, set.keys(), {});
        if (section.isOn("delete") == set.exists() || (set.exists() && set.keys().isEmpty()))
            section.complain(Tr::tr("A write needs either columns to set, or delete = true"));
        if (write.table.isEmpty())
            write.table = ownTable;
        const TableSpec table = m_profile.tables.value(write.table);
        if (table.key.isEmpty() || table.watch.isEmpty())
            section.complain(Tr::tr("To be written, tables.%1 needs a key and columns to watch").arg(write.table));
        if (write.table != ownTable && !write.rows)
            section.complain(Tr::tr("Say with \"rows\" which rows r of %1 are meant").arg(write.table));
        for (const QString& column : write.set.keys()) {
            if (table.key.contains(column, Qt::CaseInsensitive))
                section.complain(Tr::tr("A write may not change the key %1").arg(column));
        }
        return write;
    }

    void readActions(Section actions)
    {
        using enum Action;
        const QList<db::Engine> only = enginesIn(actions, "engines", Optional);
        QList<std::pair<QString, QString>> namesAndKeys{{held, held}};
        for (const ActionInfo& each : allActions()) {
            if (each.profileKey != nullptr)
                namesAndKeys.emplaceBack(each.id, each.profileKey);
        }
        for (const auto& nameAndKey : namesAndKeys) {
            const QString& name = nameAndKey.first;
            const bool onWorker = isOnWorker(name);
            actions.eachTable(nameAndKey.second, [&](Section& section) {
                Case each{sql(section, "when"), Phrase::fromProfile(section.text("says", Required).text)};
                if (name == idOf(Evict))
                    each.ifAlive = Phrase::fromProfile(section.text("if_alive").text).text();
                section.eachTable(
                    "writes", [&](Section& one) { each.writes << write(one, onWorker ? workersTable : jobsTable); });
                if (onWorker && m_profile.workers.isEmpty())
                    section.complain(Tr::tr("%1 needs [workers]").arg(name));
                if (onWorker && (each.when || each.writes.isEmpty() || m_profile.actions.contains(name)))
                    section.complain(Tr::tr("%1 takes one case, with writes and with no \"when\"").arg(name));
                if (name == idOf(DeleteFinished) && !m_profile.jobs.contains("finished"))
                    section.complain(Tr::tr("%1 needs jobs.finished").arg(nameAndKey.second));
                m_profile.actions[name] << each;
            });
        }
        const QList<Case> fates = m_profile.actions.value(held);
        if (m_profile.actions.contains(idOf(Evict)) && (fates.isEmpty() || fates.last().when))
            actions.complain(Tr::tr(
                "An eviction must say what happens to each of the worker's running jobs; end actions.held with a case that has no \"when\""));
        if (!only.isEmpty() && !only.contains(m_engine))
            m_profile.actions.clear();
    }

    Profile& m_profile;
    db::Engine m_engine;
};

} // namespace

QString ProfileError::describe(const QString& path) const
{
    return (line > 0 ? path + ':' + QString::number(line) : path) + ": " + message;
}

Parsed parse(const QString& id, const QString& text, db::Engine engine)
{
    Parsed parsed{{.id = id}};
    if (const auto document = readToml(text, parsed.mistakes)) {
        Section root(&*document, parsed.mistakes);
        Reader(parsed.profile, engine).read(root);
    }
    std::ranges::stable_sort(parsed.mistakes, {}, &ProfileError::line);
    return parsed;
}

Parsed parseFile(const QString& path, db::Engine engine)
{
    const QString id = QFileInfo(path).completeBaseName().toLower();
    const auto text = attempt([&] { return db::readTextFile(path, largestFile); });
    return text ? parse(id, *text, engine) : Parsed{{.id = id}, {{0, text.error().message()}}};
}

} // namespace qs::profile
