#include "model/domain/core/tr.h"
#include "model/sources/profile/drafting/guesses.h"
#include "model/sources/profile/format/library.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace qs::profile::drafting {

namespace {

/// JSON's strings and lists of them are TOML's too.
QString listInToml(const QStringList& texts)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(texts)).toJson(QJsonDocument::Compact));
}

QString inToml(const QString& text)
{
    const bool plain =
        text.contains('"') && fits(text, R"([^\x00-\x1f\x7f]*[^'\x00-\x1f\x7f])") && !text.contains("'''");
    const QString marks = text.contains('\'') ? "'''" : "'";
    return plain ? marks + text + marks : listInToml({text}).sliced(1).chopped(1);
}

class ProfileWriter {
public:
    ProfileWriter(const Guesses& guesses, Draft& draft)
        : m_guesses(guesses), m_draft(draft), m_dialect(guesses.sample.columns.first().engine)
    {
    }

    void write()
    {
        static const QRegularExpression odd("[^a-z0-9]+");
        const QString name = m_guesses.sample.table.name.name;
        m_draft.id = name.toLower().replace(odd, "-");
        m_draft.id += builtInTexts().contains(m_draft.id) ? "-own" : "";
        add("# " +
            Tr::tr(
                "A draft: check each line that is marked as a guess. docs/reference/profiles.md explains the keys."));
        add("format = 3\nsystem = " + inToml(name) + "\nengines = " + listInToml({m_dialect.name()}));
        guess("times", inToml(idOfTimes(m_guesses.times())), Tr::tr("from the columns' types and values"));
        writeTables();
        add("\n[jobs]\nfrom = \"{jobs} j\"");
        writeId();
        writeValues();
        writeTimes();
        add("\n[jobs.states]");
        for (const auto& [state, test] : m_guesses.states.asKeyValueRange())
            guess("states." + idOf(state), inToml(test.sql),
                  m_guesses.has("state") ? m_guesses.reasons["state"] : Tr::tr("from which columns are filled in"));
        writeFlaw();
        writeUnknown();
    }

private:
    void add(const QString& lines) { m_draft.text += lines + '\n'; }

    /// What a person chose has no reason, and is no guess.
    void guess(const QString& key, const QString& value, const QString& reason)
    {
        // The marks are the same in every language, so that they can be searched for.
        const QString mark =
            m_guesses.unknown.contains(key.section('.', -1)) ? "  # guess, see [unknown]: " : "  # guess: ";
        add(key.section('.', -1) + " = " + value + (reason.isEmpty() ? QString() : mark + reason.simplified()));
        if (!reason.isEmpty())
            m_draft.guesses.insert(key, reason);
    }

    void writeTables()
    {
        const db::Table& table = m_guesses.sample.table;
        QStringList columns;
        QMap<QString, QString> lookups;
        for (qsizetype place = 0; place < m_guesses.sample.columns.size(); ++place) {
            const SampledColumn& column = m_guesses.sample.columns[place];
            if (m_guesses.isUsed(place) && !column.derived)
                columns << column.name;
            if (m_guesses.isUsed(place))
                lookups.insert(column.lookup);
        }
        if (m_guesses.sample.hasNamesake && !table.sqlName.contains('\''))
            add("detect = " + inToml("'{jobs}' = '" + table.sqlName + '\''));
        // With its columns, it is not taken for another database's table of that name.
        add("\n[tables]\njobs = { name = " + inToml(table.name.name) +
            ", columns = " + listInToml(columns).replace("\",\"", "\", \"") + " }");
        for (const auto& [placeholder, name] : lookups.asKeyValueRange())
            add(placeholder + " = " + inToml(name));
    }

    void writeId()
    {
        QStringList parts;
        for (const qsizetype place : m_guesses.key) {
            const SampledColumn& column = m_guesses.sample.columns[place];
            parts << (fits(column.type, ".*(binary|blob).*") && !column.holdsNames() ? "HEX(" + column.sql + ')'
                                                                                     : column.sql);
        }
        const SampledColumn& first = m_guesses.sample.columns[m_guesses.key.first()];
        const bool single = parts.size() == 1;
        const bool integer =
            single && first.holdsNumbers() && std::ranges::all_of(first.distinct(), [](const QString& each) {
                return QString::number(each.toLongLong()) == each;
            });
        const bool uuid = single && first.type == "uuid" && m_dialect.hasTypedColumns();
        guess("id",
              inToml(integer || uuid || (single && first.isText()) ? parts.first()
                                                                   : "qs_join(" + parts.join(", '/', ") + ')'),
              m_guesses.reasons.value("id", Tr::tr("it tells the rows apart")));
        if (integer)
            return;
        add(uuid ? "id_type = \"uuid\"" : "id_type = \"text\"");
        if (m_guesses.has("created") && !(!m_guesses.isSet("created")).any())
            guess("order", inToml(m_guesses.column("created")->timeSql()), m_guesses.reasons["created"]);
    }

    void writeValues()
    {
        if (!m_guesses.has("task"))
            guess("task", inToml("'job'"), Tr::tr("no column seems to name the task"));
        for (const QString key :
             {"task", "group", "priority", "worker", "attempts", "timeout", "error", "output", "payload"}) {
            const SampledColumn* column = m_guesses.column(key);
            if (column == nullptr)
                continue;
            QString sql =
                purposeOf(key).holds == Purpose::Holds::Numbers || key == "payload" ? column->sql : column->textSql();
            if (key == "task" && (!column->isSet()).any())
                sql = "COALESCE(" + sql + ", 'job')";
            guess(key, inToml(sql), m_guesses.reasons[key]);
        }
        const RowTest failed = m_guesses.inState(JobState::Failed);
        if (!m_guesses.has("error") && (failed & m_guesses.isSet("output")).any())
            guess("error",
                  inToml("CASE WHEN " + failed.sql + " THEN " + m_guesses.column("output")->textSql() + " END"),
                  m_guesses.reasons["output"]);
    }

    void writeTime(const QString& key, const SampledColumn& column, const QString& reason)
    {
        const Times times = m_guesses.timesOf(column);
        guess(key,
              times == m_guesses.times()
                  ? inToml(column.timeSql())
                  : "{ sql = " + inToml(column.timeSql()) + ", times = " + inToml(idOfTimes(times)) + " }",
              reason);
    }

    /// By the first of the purposes that has a column.
    void writeTime(const QString& key, const QStringList& byPurposes, bool needed = false)
    {
        for (const QString& purpose : byPurposes) {
            if (m_guesses.has(purpose)) {
                writeTime(key, *m_guesses.column(purpose), m_guesses.reasons[purpose]);
                return;
            }
        }
        // PostgreSQL takes a bare NULL for text, and will not compare that with a time.
        const Times times = m_guesses.times();
        const bool epoch = times == Times::EpochSeconds || times == Times::EpochMilliseconds;
        if (needed)
            guess(
                key,
                inToml(epoch ? m_dialect.integer("NULL") : m_dialect.timeFromSeconds("NULL", times == Times::WithZone)),
                Tr::tr("no column seems to hold this time"));
    }

    void writeTimes()
    {
        const auto due = m_guesses.due();
        writeTime("created", QStringList{"created"}, !due);
        if (due)
            writeTime("due", *due, m_guesses.reasons.value(m_guesses.has("due") ? "due" : "retry_due"));
        else
            writeTime("due", QStringList(),
                      m_guesses.states.contains(JobState::Scheduled) || m_guesses.states.contains(JobState::Retrying));
        if (m_guesses.has("claimed") || m_guesses.has("heartbeat") || !m_guesses.has("updated")) {
            writeTime("claimed", QStringList{"claimed", "heartbeat"}, true);
        } else {
            // The last change of a job that has ended is not its start.
            SampledColumn changed = *m_guesses.column("updated");
            changed = {.sql = "CASE WHEN " + m_guesses.inState(JobState::Running).sql + " THEN " + changed.timeSql() +
                              " END",
                       .form = changed.form.transform([](const TimeForm& form) {
                           return TimeForm{.times = form.times, .zoneless = form.zoneless};
                       })};
            writeTime("claimed", changed, m_guesses.reasons["updated"]);
        }
        writeTime("finished", QStringList{"finished"});
        writeTime("failed", m_guesses.has("finished") ? QStringList{"failed"} : QStringList{"failed", "updated"});
        writeTime("heartbeat", QStringList{"heartbeat"});
        // How often it beats is not known, so this is as long as the timeout that is assumed without one.
        if (m_guesses.has("heartbeat"))
            add("stale_after = \"10m\"");
        if (const SampledColumn* lease = m_guesses.column("lease"))
            guess("abandoned", inToml(lease->timeSql() + " < " + m_guesses.nowFor(*lease)), m_guesses.reasons["lease"]);
    }

    /// A row with a value that turns up later is in no state, and must not vanish unnoticed.
    void writeFlaw()
    {
        const SampledColumn* column = m_guesses.column("state");
        if (column == nullptr || !m_guesses.knowsWaitingValue())
            return;
        QStringList known;
        for (const StateValue& each : m_guesses.values)
            known << each.text;
        add("\n[[flaws]]\nname = \"unknown-state\"\nfrom = \"{jobs} j\"");
        add("where = " + inToml((!column->isAmong(known)).sql));
        add("label = " + inToml("COALESCE(qs_join(" + column->sql + "), 'NULL')"));
        add("says = " + inToml(Tr::tr("Some jobs have a state that the profile does not know")));
        add("means = " + inToml(Tr::tr("They are neither shown nor counted.")));
        add("remedy.says = " +
            inToml(Tr::tr("In the profile, add the value to one of [jobs.states] and to the flaw unknown-state.")));
    }

    void writeUnknown()
    {
        if (m_guesses.unknown.isEmpty())
            return;
        add("\n# " + Tr::tr("While a line stands here, the source has a warning. Settle each, and then delete it.") +
            "\n[unknown]");
        QStringList keys;
        for (const auto& [about, sentence] : m_guesses.unknown.asKeyValueRange()) {
            static const QRegularExpression odd("[^a-z0-9]+");
            QString key = about.toLower().replace(odd, "_");
            while (keys.contains(key))
                key += '_';
            keys << key;
            add(key + " = " + inToml(sentence.left(1000)));
        }
    }

    const Guesses& m_guesses;
    Draft& m_draft;
    db::Dialect m_dialect;
};

} // namespace

void writeProfile(const Guesses& guesses, Draft& draft)
{
    ProfileWriter(guesses, draft).write();
}

} // namespace qs::profile::drafting
