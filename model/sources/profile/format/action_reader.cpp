#include "model/domain/core/tr.h"
#include "model/sources/profile/format/fragment_reader.h"

namespace qs::profile {

namespace {

class ActionReader {
public:
    ActionReader(Profile& profile, FragmentReader& reader) : m_profile(profile), m_reader(reader) {}

    void read(Section& actions, const QString& name)
    {
        const bool onWorker = isOnWorker(name);
        eachInList(actions, name, [&](Section& section) {
            Case each{m_reader.sql(section, "when"), section.sentence("says", Section::Required)};
            if (const Fragment table = section.text("in"))
                each.table = table.text.toLower();
            if (!m_profile.tables.contains(each.table))
                section.complain(Tr::tr("\"in\" must name one of [tables]"));
            if (name == idOf(Action::Evict))
                each.ifAlive = section.sentence("if_alive").text();
            each.refuses = name == held && section.isOn("refuses");
            eachInList(section, "writes", [&](Section& one) {
                // None of its columns may apply to this installation.
                if (const Write read = write(one, ownTableFor(name, each)); read.deletes || !read.set.isEmpty()) {
                    checkNewId(one, read, each.writes);
                    each.writes << read;
                }
            });
            if (each.refuses && !each.writes.isEmpty())
                section.complain(Tr::tr("A case that refuses takes no writes"));
            if (!m_reader.applies(section))
                return;
            if (onWorker && m_profile.workers.isEmpty())
                section.complain(Tr::tr("%1 needs [workers]").arg(name));
            if (onWorker && (each.when || each.writes.isEmpty() || m_profile.actions.contains(name)))
                section.complain(Tr::tr("%1 takes one case, with writes and with no \"when\"").arg(name));
            if (name == idOf(Action::DeleteFinished) && !m_profile.jobs.contains("finished"))
                section.complain(Tr::tr("%1 needs jobs.finished").arg(name));
            m_profile.actions[name] << each;
        });
    }

private:
    static void eachInList(Section& section, const QString& key, const std::function<void(Section&)>& read)
    {
        if (section.take(key, {Node::Kind::List}) != nullptr)
            section.eachTable(key, read);
    }

    void checkNewId(Section& section, const Write& write, const QList<Write>& earlier) const
    {
        const auto makesAnId = [this](const Write& each) {
            const QStringList key = m_profile.tables.value(each.table).key;
            return each.inserts && !each.isLock && key.size() == 1 &&
                   !each.set.keys().contains(key[0], Qt::CaseInsensitive);
        };
        for (const Fragment& value : write.set) {
            if (value.text.contains(newId, Qt::CaseInsensitive) &&
                (value.text.toLower() != newId || std::ranges::none_of(earlier, makesAnId)))
                section.complain(
                    Tr::tr("%1 must be a column's whole value, after an insert that leaves its key to the database")
                        .arg(newId),
                    value.line);
        }
    }

    /// Empty where what the action is for has no one row.
    static QString ownTableFor(const QString& action, const Case& each)
    {
        if (isOnWorker(action))
            return workersTable;
        return isOnQueue(action) ? QString() : each.table;
    }

    Write write(Section& section, const QString& ownTable) const
    {
        Write write{section.text("table", ownTable.isEmpty() ? Section::Required : Section::Optional).text.toLower(),
                    m_reader.sql(section, "rows"),
                    {},
                    section.line()};
        write.inserts = section.take("insert", {Node::Kind::Table}) != nullptr;
        Section set = section.table(write.inserts ? "insert" : "set");
        write.set = m_reader.fields(set, {}, set.keys());
        write.deletes = section.isOn("delete");
        write.isLock = write.inserts && section.isOn("is_lock");
        if (write.deletes == set.exists() || (set.exists() && set.keys().isEmpty()))
            section.complain(Tr::tr("A write needs either columns to set, or delete = true"));
        if (write.table.isEmpty())
            write.table = ownTable;
        const TableSpec table = m_profile.tables.value(write.table);
        if (table.key.isEmpty() || table.watch.isEmpty())
            section.complain(Tr::tr("To be written, tables.%1 needs a key and columns to watch").arg(write.table));
        if (write.table != ownTable && !write.rows && !write.inserts)
            section.complain(Tr::tr("Say with \"rows\" which rows r of %1 are meant").arg(write.table));
        // The database makes up a key of one column that an insert leaves out.
        for (const QString& column : write.inserts&& table.key.size() == 1 ? QStringList() : table.key) {
            if (set.keys().contains(column, Qt::CaseInsensitive) != write.inserts)
                section.complain((write.inserts ? Tr::tr("An insert must give the key %1, by which undo finds the row")
                                                : Tr::tr("A write may not change the key %1"))
                                     .arg(column));
        }
        if (write.inserts && write.rows)
            section.complain(Tr::tr("An insert takes no \"rows\""));
        return write;
    }

    Profile& m_profile;
    FragmentReader& m_reader;
};

/// "delete" and the two cleanups stand in for each other where a profile has only some of them.
void fillInDeletions(Profile& profile)
{
    const QList<Case> general = profile.actions.value(idOf(Action::Delete));
    for (const auto& [action, state] :
         {std::pair(Action::DeleteFailed, JobState::Failed), {Action::DeleteFinished, JobState::Done}}) {
        const auto ended = std::ranges::find_if(
            profile.endedJobs, [wanted = state](const JobPart& each) { return each.states.contains(wanted); });
        const JobPart part =
            ended != profile.endedJobs.end() ? *ended : JobPart{jobsTable, profile.jobs, profile.states};
        const Fragment inState = part.states.value(state);
        const bool possible = inState && (state != JobState::Done || part.fields.contains("finished"));
        if (!general.isEmpty() && possible && !profile.actions.contains(idOf(action)))
            profile.actions[idOf(action)] = general;
        for (Case each : general.isEmpty() && inState ? profile.actions.value(idOf(action)) : QList<Case>()) {
            each.when = {'(' + inState.text + "\n) AND (" + (each.when ? each.when.text : "1 = 1") + "\n)",
                         inState.line};
            profile.actions[idOf(Action::Delete)] << each;
        }
    }
}

} // namespace

void readActions(Section actions, Profile& profile, FragmentReader& reader)
{
    const QList<db::Engine> only = FragmentReader::enginesIn(actions, "engines", Section::Optional);
    profile.lock = reader.sql(actions, "lock");
    ActionReader each(profile, reader);
    each.read(actions, held);
    for (const ActionInfo& action : allActions()) {
        if (action.inProfiles)
            each.read(actions, action.id);
    }
    fillInDeletions(profile);
    const QList<Case> fates = profile.actions.value(held);
    if (profile.actions.contains(idOf(Action::Evict)) && (fates.isEmpty() || fates.last().when))
        actions.complain(Tr::tr(
            "An eviction must say what happens to each of the worker's running jobs; end actions.held with a case that has no \"when\""));
    if (!only.isEmpty() && !only.contains(reader.engine()))
        profile.actions.clear();
}

} // namespace qs::profile
