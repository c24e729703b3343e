#include "model/sources/profile/authoring/plausibility.h"

#include "model/domain/core/tr.h"
#include "model/sources/profile/drafting/usual_words.h"
#include "model/sources/profile/reading/queue_reader.h"

namespace qs::profile {

namespace {

/// Some systems park a job in the year 3000.
constexpr Instant absurdlyLate{std::chrono::sys_days(std::chrono::year(4000) / 1 / 1)};
constexpr auto rowsCompared = " LIMIT 5000";

/// Whether a job in that state can have a word of that meaning in its column of states.
bool canBe(JobState state, drafting::Meaning meaning)
{
    using enum drafting::Meaning;
    const bool ended = state == JobState::Done || state == JobState::Failed || state == JobState::Cancelled;
    switch (meaning) {
    case Done: return ended;
    case Failed: return state == JobState::Failed || state == JobState::Retrying || state == JobState::Cancelled;
    case Cancelled: return state == JobState::Cancelled || state == JobState::Failed;
    case Running: return state == JobState::Running;
    default: return state != JobState::Done;
    }
}

class PlausibilityCheck {
public:
    PlausibilityCheck(db::Connection& connection, const Installation& installation, const ReadContext& context,
                      Implausible& found)
        : m_connection(connection), m_installation(installation), m_profile(installation.profile), m_context(context),
          m_mapper(installation, context, context.now), m_table(installation.tables.value(m_profile.ownTable)),
          m_found(found)
    {
    }

    void run()
    {
        const Fragment where = m_profile.jobs.value("where");
        if (where && rows("SELECT 1" + from() + " LIMIT 1").isEmpty() &&
            !rows("SELECT 1 FROM " + m_table.sqlName + " LIMIT 1").isEmpty())
            m_found.warnings << ProfileError{where.line,
                                             Tr::tr("This leaves out every row of %1").arg(m_table.name.text())};
        checkConstantStates();
        checkTimes();
        for (const db::Column& column : m_table.columns)
            checkAgainst(column);
    }

private:
    /// None if the server refuses the query.
    QList<db::Row> rows(const QString& query)
    {
        const auto read = attempt([&] { return QueueReader(m_connection, m_installation, m_context).run({}, query); });
        if (!read &&
            (read.error().kind() == ErrorKind::ConnectionLost || read.error().kind() == ErrorKind::Unreachable))
            throw Error(read.error());
        return read.value_or(QList<db::Row>());
    }

    QString from() const { return m_mapper.from(m_profile.jobs); }

    static bool isFor(const db::Column& column, const char* purpose)
    {
        return drafting::purposeOf(purpose).rankOf(drafting::plainName(column.name)) == 0;
    }

    /// A condition that can be worked out with no row is the same for all.
    void checkConstantStates()
    {
        const bool hasStates = std::ranges::any_of(m_table.columns, [](const db::Column& each) {
            return isFor(each, "state") || isFor(each, "claimed") || isFor(each, "finished");
        });
        for (const auto& [state, condition] : m_profile.states.asKeyValueRange()) {
            // SQLite takes a quoted name that it does not know for text.
            const QList<db::Row> constant =
                condition.text.contains('"') ? QList<db::Row>() : rows("SELECT " + m_mapper.flag(condition));
            if (constant.isEmpty())
                continue;
            if (!constant[0][0].toBool())
                m_found.mistakes << ProfileError{condition.line,
                                                 Tr::tr("No row can ever be in the state %1").arg(idOf(state))};
            else if (m_profile.ownTable == jobsTable)
                (hasStates ? m_found.mistakes : m_found.warnings) << ProfileError{
                    condition.line, Tr::tr("Every row is in the state %1, whatever it holds").arg(idOf(state))};
        }
    }

    void checkTimes()
    {
        const auto exact = [&](const QString& sql) { return m_mapper.dialect().exact(sql); };
        for (const char* key : {"created", "due", "claimed", "finished", "failed", "heartbeat"}) {
            const QString time = m_mapper.ofJob(key);
            const QList<db::Row> late =
                !m_profile.jobs.contains(key)
                    ? QList<db::Row>()
                    : rows("SELECT " + exact(m_mapper.ofJob("id")) + ", " + exact(time) + from() + " AND " + time +
                           " > " + m_mapper.time(absurdlyLate) + " LIMIT 1");
            if (!late.isEmpty())
                m_found.mistakes << ProfileError{
                    m_profile.jobs[key].line,
                    Tr::tr(
                        "The job %1 has the time \"%2\", thousands of years ahead. Check \"times\", or turn such a stand-in into NULL")
                        .arg(late[0][0].toString(), late[0][1].toString())};
        }
        if (!m_profile.jobs.contains("finished"))
            return;
        for (const char* key : {"created", "due", "claimed"}) {
            qsizetype balance = 0;
            for (const db::Row& row :
                 rows("SELECT " + exact(m_mapper.ofJob(key)) + ", " + exact(m_mapper.ofJob("finished")) + from() +
                      " AND " + m_mapper.inState(JobState::Done) + rowsCompared)) {
                const auto before = m_mapper.stamp(row[0]).at;
                const auto end = m_mapper.stamp(row[1]).at;
                if (before && end)
                    balance += *before > *end + 10min ? 1 : -1;
            }
            if (balance > 0)
                m_found.warnings << ProfileError{m_profile.jobs[key].line,
                                                 Tr::tr("Most done jobs finished before this time")};
        }
    }

    /// Compares the states with a column whose name says that it tells them.
    void checkAgainst(const db::Column& column)
    {
        const bool words = isFor(column, "state");
        if (!words && !isFor(column, "finished") && !isFor(column, "failed"))
            return;
        // Beside a column that names the state, such an id points to a record of it.
        const auto namesState = [](const db::Column& each) { return isFor(each, "state"); };
        if (words && column.name.endsWith("id", Qt::CaseInsensitive) &&
            std::ranges::count_if(m_table.columns, namesState) > 1)
            return;
        const QString own = "j." + m_mapper.dialect().quote(column.name);
        const QString told =
            words ? m_mapper.dialect().prefix(own, 60) : "CASE WHEN " + own + " IS NULL THEN 0 ELSE 1 END";
        const QList<db::Row> pairs = rows("SELECT DISTINCT state, told FROM (SELECT " + m_mapper.state() +
                                          " AS state, " + told + " AS told" + from() + " LIMIT 500000) p LIMIT 200");
        QSet<qint64> states;
        for (const db::Row& row : pairs)
            states << row[0].toInteger();
        for (const db::Row& row : pairs) {
            const auto state = static_cast<JobState>(row[0].toInteger());
            const auto usual = drafting::usualMeaningOf(row[1].toString());
            const int line = m_profile.states.value(state).line;
            if (words && usual && usual->sure && !canBe(state, usual->meaning)) {
                (states.size() == 1 && pairs.size() > 1 ? m_found.mistakes : m_found.warnings)
                    << ProfileError{line, Tr::tr("Rows whose %1 is \"%2\" are in the state %3")
                                              .arg(column.name, row[1].toString(), idOf(state))};
            } else if (states.size() == 1 && pairs.size() > 1 && &row == &pairs.first() && !usual &&
                       state != JobState::Failed) {
                m_found.warnings << ProfileError{
                    line,
                    Tr::tr("Every row is in the state %1, although they differ in %2").arg(idOf(state), column.name)};
            }
        }
    }

    db::Connection& m_connection;
    const Installation& m_installation;
    const Profile& m_profile;
    const ReadContext& m_context;
    RowMapper m_mapper;
    db::Table m_table;
    Implausible& m_found;
};

} // namespace

Implausible findImplausible(db::Connection& connection, const Installation& installation, const ReadContext& context)
{
    Implausible found;
    PlausibilityCheck(connection, installation, context, found).run();
    for (const Installation& part : installation.parts)
        PlausibilityCheck(connection, part, context, found).run();
    for (const Fragment& each : installation.profile.unknown)
        found.warnings << ProfileError{each.line, Tr::tr("Unknown: %1").arg(each.text)};
    std::ranges::stable_sort(found.mistakes, {}, &ProfileError::line);
    std::ranges::stable_sort(found.warnings, {}, &ProfileError::line);
    return found;
}

} // namespace qs::profile
