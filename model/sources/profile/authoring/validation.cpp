#include "model/sources/profile/authoring/validation.h"

#include "model/domain/core/tr.h"
#include "model/sources/profile/actions/case_reader.h"
#include "model/sources/profile/reading/queue_reader.h"

namespace qs::profile {

namespace {

constexpr int sampleSize = 1000;

class Validator {
public:
    Validator(db::Connection& connection, const Installation& installation, const ReadContext& context)
        : m_connection(connection), m_installation(installation), m_profile(installation.profile), m_context(context),
          m_mapper(installation, context, context.now)
    {
    }

    QList<ProfileError> all()
    {
        const bool workers = checkSection(m_profile.workers, "key", workersTable, "w");
        checkJobs();
        for (const Installation& part : m_installation.parts)
            m_mistakes << Validator(m_connection, part, m_context).checkJobs();
        checkSection(m_profile.attempts, {}, {}, {});
        checkSection(m_profile.firings, {}, {}, {});
        checkSection(m_profile.schedules, "name", {}, {});
        checkSection(m_profile.queues, "name", {}, {});
        for (const FlawSpec& flaw : m_profile.flaws)
            checkSection(flaw.fields, {}, {}, {});
        for (const RoleSpec& role : m_profile.roles) {
            for (const auto& [key, fragment] : role.fields.asKeyValueRange()) {
                if (const auto rows = run(fragment.line, "SELECT " + columnFor(key, fragment)))
                    checkValues(key, fragment.line, *rows, false);
            }
        }
        if (m_profile.cleared)
            run(m_profile.cleared.line, "SELECT " + m_mapper.flag(m_profile.cleared));
        checkKeys();
        const Fields queue{{"from", {queueAsTable(m_installation.engine, "default")}}};
        for (const auto& [name, cases] : m_profile.actions.asKeyValueRange()) {
            for (const Case& each : isOnQueue(name) || (isOnWorker(name) && workers) ? cases : QList<Case>())
                checkCase(each, isOnQueue(name) ? queue : m_profile.workers);
        }
        std::ranges::stable_sort(m_mistakes, {}, &ProfileError::line);
        return m_mistakes;
    }

    QList<ProfileError> checkJobs()
    {
        if (!checkSection(m_profile.jobs, "id", m_profile.ownTable, "j"))
            return m_mistakes;
        checkStates();
        checkHolds();
        if (m_profile.lock && m_profile.ownTable == jobsTable)
            run(m_profile.lock.line,
                "SELECT " + m_mapper.flag(m_profile.lock) + m_mapper.from(m_profile.jobs) + " LIMIT 0");
        for (const QString& name : m_profile.actions.keys()) {
            for (const Case& each : isOnWorker(name) || isOnQueue(name) ? QList<Case>() : m_installation.casesOf(name))
                checkCase(each, m_profile.jobs);
        }
        return m_mistakes;
    }

private:
    /// Empty after noting the server's complaint.
    std::optional<QList<db::Row>> run(int line, const QString& query)
    {
        const auto rows = attempt([&] { return QueueReader(m_connection, m_installation, m_context).run({}, query); });
        if (!rows &&
            (rows.error().kind() == ErrorKind::ConnectionLost || rows.error().kind() == ErrorKind::Unreachable))
            throw Error(rows.error());
        if (!rows)
            m_mistakes << ProfileError{line, rows.error().message()};
        return rows ? std::optional(*rows) : std::nullopt;
    }

    std::optional<QList<db::Row>> sample(int line, const QStringList& columns, const Fields& section)
    {
        return run(line,
                   "SELECT " + columns.join(", ") + m_mapper.from(section) + " LIMIT " + QString::number(sampleSize));
    }

    /// Returns whether its rows can be read at all.
    bool checkSection(const Fields& section, const QString& identity, const QString& table, const QString& alias)
    {
        if (section.isEmpty() || !sample(section["from"].line, {"1"}, {{"from", section["from"]}}) ||
            !sample(section["where"].line, {"1"}, section))
            return false;
        for (const auto& [key, fragment] : section.asKeyValueRange()) {
            if (key == "from" || key == "where" || key == "next_up")
                continue;
            if (const auto rows = sample(fragment.line, {columnFor(key, fragment)}, section))
                checkValues(key, fragment.line, *rows, key == identity);
        }
        if (const QStringList columns = m_mapper.refColumns(table, alias);
            !columns.isEmpty() && !sample(m_profile.tables[table].line, columns, section))
            m_mistakes.last().message = Tr::tr("In \"from\", the table that has a key must go by the alias %1. %2")
                                            .arg(alias, m_mistakes.last().message);
        return true;
    }

    QString flawIn(const QString& key, const Value& value, bool isIdentity) const
    {
        static const QStringList past{"created", "claimed", "finished", "failed", "started", "heartbeat", "fired"};
        if (value.isNull())
            return isIdentity || key == "order" ? Tr::tr("%1 must never be NULL").arg(key) : QString();
        if (key == "id" && !m_mapper.boundId(value.toString()))
            return Tr::tr("The id \"%1\" is not of the kind that id_type says").arg(value.toString());
        const auto time = m_mapper.stamp(value).at;
        // Seconds taken for milliseconds land in 1970.
        if (RowMapper::isTime(key) && (!time || *time < Instant(std::chrono::years(1))))
            return Tr::tr("\"%1\" is not a time of the kind that \"times\" says").arg(value.toString());
        // With the zone unknown, any on Earth may be meant.
        if (past.contains(key) &&
            time > m_context.now + (m_profile.hasLocalTimes && !m_context.settings.zone() ? 15h : 10min))
            return Tr::tr("\"%1\" lies in the future; check \"times\" and the time zone").arg(value.toString());
        bool isNumber = false;
        value.bytes.toDouble(&isNumber);
        return RowMapper::isNumber(key) && !isNumber ? Tr::tr("\"%1\" is not a number").arg(value.toString())
                                                     : QString();
    }

    void checkValues(const QString& key, int line, const QList<db::Row>& rows, bool isIdentity)
    {
        QSet<QByteArray> seen;
        for (const db::Row& row : rows) {
            QString flaw = flawIn(key, row[0], isIdentity);
            if (flaw.isEmpty() && isIdentity && seen.contains(row[0].bytes))
                flaw = Tr::tr("Several rows have the %1 \"%2\"").arg(key, row[0].toString());
            seen << row[0].bytes;
            if (!flaw.isEmpty()) {
                m_mistakes << ProfileError{line, flaw};
                return;
            }
        }
    }

    QString columnFor(const QString& key, const Fragment& fragment) const
    {
        return RowMapper::isCondition(key) ? m_mapper.flag(fragment)
                                           : m_mapper.dialect().prefix(m_mapper.value(fragment), 200);
    }

    void checkHolds()
    {
        Fields section = m_profile.jobs;
        for (const HoldSpec& spec : m_profile.holds) {
            section["from"].text += '\n' + spec.join.text;
            if (spec.join && !sample(spec.join.line, {"1"}, section))
                return;
            sample(spec.when.line, {m_mapper.flag(spec.when)}, section);
            for (const Fragment& part : {spec.key, spec.holder}) {
                if (part)
                    sample(part.line, {columnFor({}, part)}, section);
            }
        }
    }

    /// A write by a key that several rows share would be refused at 3 a.m.
    void checkKeys()
    {
        for (const auto& [name, table] : m_installation.tables.asKeyValueRange()) {
            const TableSpec spec = m_profile.tables[name];
            if (spec.key.isEmpty() || table.isUniqueOn(spec.key) ||
                m_installation.unreadable.contains(table.name.text()))
                continue;
            QStringList columns;
            for (const QString& column : spec.key)
                columns << m_mapper.dialect().quote(column);
            const QString list = columns.join(", ");
            const auto shared =
                run(spec.line,
                    QString("SELECT 1 FROM (SELECT %1 FROM %2 LIMIT 500000) k GROUP BY %1 HAVING COUNT(*) > 1 LIMIT 1")
                        .arg(list, table.sqlName));
            if (shared && !shared->isEmpty())
                m_mistakes << ProfileError{spec.line, Tr::tr("The key %1 is not unique: several rows of %2 share one")
                                                          .arg(spec.key.join(", "), table.name.text())};
        }
    }

    void checkStates()
    {
        QStringList flags;
        for (const Fragment& condition : m_profile.states) {
            if (sample(condition.line, {m_mapper.flag(condition)}, m_profile.jobs))
                flags << m_mapper.flag(condition);
        }
        const QList<JobState> states = m_profile.states.keys();
        if (flags.size() < states.size() ||
            std::ranges::count(m_mistakes, m_profile.jobs["id"].line, &ProfileError::line) > 0)
            return;
        const int firstLine = std::ranges::min(m_profile.states.values(), {}, &Fragment::line).line;
        const QString astray = "SELECT " + flags.join(", ") + ", " + m_mapper.dialect().exact(m_mapper.ofJob("id")) +
                               m_mapper.from(m_profile.jobs) + " AND " + flags.join(" + ");
        if (const auto rows = run(firstLine, astray + " = 0 LIMIT 1"); rows && !rows->isEmpty())
            m_mistakes << ProfileError{firstLine, Tr::tr("The job %1 is in none of the states, and would not be shown")
                                                      .arg(rows->first().last().toString())};
        for (const db::Row& row : run(firstLine, astray + " > 1 LIMIT 1").value_or(QList<db::Row>())) {
            QStringList names;
            int line = 0;
            for (qsizetype place = 0; place < states.size(); ++place) {
                if (row[place].toBool()) {
                    names << idOf(states[place]);
                    line = std::max(line, m_profile.states[states[place]].line);
                }
            }
            m_mistakes << ProfileError{
                line, Tr::tr("The job %1 is in several states: %2").arg(row.last().toString(), names.join(", "))};
        }
    }

    void checkCase(const Case& each, const Fields& section)
    {
        if (each.when)
            sample(each.when.line, {m_mapper.flag(each.when)}, section);
        for (const Write& write : each.writes) {
            const db::Table table = m_installation.tables.value(write.table);
            const QString from = m_mapper.from(section, write.rows ? ", " + table.sqlName + " r" : QString());
            if (write.rows &&
                !run(write.rows.line, "SELECT 1" + from + " AND " + m_mapper.value(write.rows) + " LIMIT 0"))
                continue;
            for (const auto& [column, expression] : write.set.asKeyValueRange()) {
                if (!table.spellingOf(column))
                    m_mistakes << ProfileError{expression.line,
                                               Tr::tr("The table %1 has no column %2").arg(table.name.text(), column)};
                run(expression.line, "SELECT " + m_mapper.exactly(m_mapper.value(expression)) + from + " LIMIT 0");
            }
        }
    }

    db::Connection& m_connection;
    const Installation& m_installation;
    const Profile& m_profile;
    const ReadContext& m_context;
    RowMapper m_mapper;
    QList<ProfileError> m_mistakes;
};

} // namespace

QList<ProfileError> validate(db::Connection& connection, const Installation& installation, const ReadContext& context)
{
    prepareSession(connection, installation.profile);
    return Validator(connection, installation, context).all();
}

} // namespace qs::profile
