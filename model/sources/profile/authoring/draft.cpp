#include "model/sources/profile/authoring/draft.h"
#include "model/db/dialect.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/records/states.h"
#include "model/sources/profile/authoring/table_sample.h"
#include "model/sources/profile/format/library.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace qs::profile {

namespace {

/// A field, and patterns for the names of its column, the likeliest first.
struct UsualNames {
    const char* field;
    QStringList patterns;
};

const QList<UsualNames>& usualTimeNames()
{
    const auto at = [](const QString& stems) {
        return "(date_|time_)?(" + stems + ")(_?(at|on|ts|time|date|timestamp|utc|ms|epoch))*";
    };
    static const QList<UsualNames> all{
        {"heartbeat", {at("(last_)?(heartbeat|beat|ping|seen)")}},
        {"failed", {at("(last_)?(failed|failure|errored|dead|discarded)")}},
        {"finished",
         {at("finished|completed|done|ended|finish|end|completion|succeeded"),
          at("processed|sent|delivered|published|handled|executed")}},
        {"claimed",
         {at("locked|claimed|reserved|leased|picked|picked_up|taken|fetched|dequeued|acquired"),
          at("started|start|began|attempted|processing")}},
        {"due",
         {at("run|due|available|scheduled|visible|next_run|next_attempt|next_try|next_retry|execute|process|perform|ready|eta|send"),
          "(run|process|start|execute|visible|available|deliver|send)_after|not_?before|scheduled_for|execution_time|delay(ed)?_until"}},
        {"created", {at("created|enqueued|inserted|queued|added|submitted|creation|create")}},
    };
    return all;
}

const QList<UsualNames>& usualOtherNames()
{
    static const QList<UsualNames> all{
        {"state", {"(job_|task_)?(status|state)", R"(\w+_(status|state)|(status|state)_\w+|phase|stage)"}},
        {"group", {"queue(_name)?", "(job_)?(channel|tube|topic|group|lane|pool)(_name)?"}},
        {"error",
         {"(last_)?(error|exception|failure|err)(_(message|msg|text|reason|details?))?",
          R"(\w*(error|exception|traceback|fail_reason)\w*)"}},
        {"attempts", {"(num_|n_)?(attempts?|tries|retries)(_(count|made))?|(retry|try|fail|failure)_count"}},
        {"priority", {"priority|prio"}},
        {"worker",
         {"(locked|claimed|reserved|leased|picked|taken|processed)_by|worker_(id|key|host)|(lock_)?owner|host(name)?|node|runner|consumer"}},
        {"payload",
         {"payload|args|arguments|params|parameters|(job_|task_)?data|body|input|kwargs",
          R"(message|content|\w+_(payload|args|json))"}},
        {"task",
         {"(task|job)(_?(name|type|class|kind))?|class(_name)?|kind|type|worker_class",
          R"(handler|name|action|command|method|function|func|template|event(_name)?|worker|\w+_(type|kind))"}},
    };
    return all;
}

/// The first word of each is the one that a draft adds, where no row is in that state yet.
const QMap<JobState, QStringList>& usualStateWords()
{
    using enum JobState;
    static const QMap<JobState, QStringList> all{
        {Pending,
         QString(
             "pending queued new waiting ready todo available created enqueued scheduled open retry retrying retryable delayed idle")
             .split(' ')},
        {Running,
         QString(
             "running processing working in_progress active started doing executing locked claimed reserved busy taken sending leased")
             .split(' ')},
        {Done,
         QString("done completed finished succeeded success successful complete processed sent delivered ok published")
             .split(' ')},
        {Failed, QString("failed error dead errored failure discarded buried dead_letter exhausted timeout timed_out")
                     .split(' ')},
        {Cancelled, QString("cancelled canceled aborted skipped expired revoked").split(' ')},
    };
    return all;
}

bool isNamed(const QString& words, const QString& pattern)
{
    return words.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
}

/// JSON's strings are TOML's too.
QString inToml(const QString& text)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

class Drafter {
public:
    Drafter(db::Transaction& transaction, const QString& table)
        : m_transaction(transaction), m_dialect(transaction.engine()), m_sample(sampleTable(transaction, table))
    {
        for (const UsualNames& names : usualTimeNames())
            assign(names, &SampledColumn::holdsTimes);
        for (const UsualNames& names : usualOtherNames())
            assign(names, [&](const SampledColumn& column) { return fits(names.field, column); });
        assign({"done_flag", {"(is_)?(done|processed|completed|finished|sent|published)"}}, &SampledColumn::holdsFlags);
        assign({"failed_flag", {"(is_|has_)?(failed|dead)"}}, &SampledColumn::holdsFlags);
    }

    Draft draft()
    {
        const QString name = m_sample.table.name.name;
        static const QRegularExpression odd("[^a-z0-9]+");
        m_draft.id = name.toLower().replace(odd, "-");
        m_draft.id += builtInTexts().contains(m_draft.id) ? "-own" : "";
        m_draft.text =
            "# " +
            Tr::tr(
                "A draft: check each line that is marked as a guess. docs/reference/profiles.md explains the keys.") +
            "\nformat = 3\nsystem = " + inToml(name) + "\nengines = [" + inToml(m_dialect.name()) + "]\n";
        writeTimes();
        m_draft.text += "\n[tables]\njobs = " + inToml(name) + "\n\n[jobs]\nfrom = \"{jobs} j\"\n";
        writeId();
        writeTask();
        for (const char* field : {"group", "priority", "created", "due", "claimed", "finished", "failed", "heartbeat",
                                  "worker", "attempts", "error", "payload"}) {
            if (const SampledColumn* column = m_columns.value(field))
                guess(field, tomlFor(field), Tr::tr("from the name of the column %1").arg(column->name));
        }
        writeStates();
        return m_draft;
    }

private:
    using Conditions = QMap<JobState, QString>;

    void assign(const UsualNames& names, const std::function<bool(const SampledColumn&)>& suits)
    {
        for (const QString& pattern : names.patterns) {
            for (const SampledColumn& column : std::as_const(m_sample.columns)) {
                if (!m_columns.contains(names.field) && m_columns.key(&column).isEmpty() &&
                    isNamed(column.words, pattern) && suits(column))
                    m_columns.insert(names.field, &column);
            }
        }
    }

    static bool fits(const QString& field, const SampledColumn& column)
    {
        if (field == "attempts" || field == "priority")
            return column.holdsNumbers();
        if (field == "error")
            return !column.holdsNumbers();
        return field != "task" || std::ranges::all_of(column.texts(), [](const QString& each) {
                   return each.size() < 200 && !each.contains('\n') && !each.startsWith('{');
               });
    }

    void guess(const QString& key, const QString& value, const QString& reason)
    {
        // The mark is the same in every language, so that it can be searched for.
        m_draft.text += key + " = " + value + "  # guess: " + reason.simplified() + '\n';
        m_draft.guesses.insert(m_draft.text.contains("\n[jobs.states]") ? "states." + key : key, reason);
    }

    QString sqlOf(const SampledColumn& column) const { return "j." + m_dialect.quote(column.name); }

    static QString formatOf(const SampledColumn& column)
    {
        if (column.holdsNumbers())
            return std::ranges::any_of(column.texts(), [](const QString& each) { return each.toDouble() > 1e11; })
                       ? "epoch-milliseconds"
                       : "epoch-seconds";
        return column.type.contains("with time zone") || column.type == "timestamptz" ? "with-zone" : "utc";
    }

    /// A column with no value yet is most likely stored as the others are.
    QString formatFor(const SampledColumn& column) const
    {
        const bool tells = !column.texts().isEmpty() || (m_dialect.hasTypedColumns() && !column.holdsNumbers());
        return tells || m_times.isEmpty() ? formatOf(column) : m_times;
    }

    /// Empty if no column was found for it.
    QString timeOf(const QString& field) const
    {
        const SampledColumn* column = m_columns.value(field);
        if (column == nullptr)
            return {};
        const QStringList texts = column->texts();
        if (column->holdsNumbers())
            return texts.contains("0") ? "NULLIF(" + sqlOf(*column) + ", 0)" : sqlOf(*column);
        const bool mayHaveOffsets =
            std::ranges::any_of(texts, [](const QString& each) { return each.contains('T') || each.contains('+'); });
        return mayHaveOffsets ? m_dialect.plainTime(sqlOf(*column)) : sqlOf(*column);
    }

    QString tomlFor(const QString& field) const
    {
        const SampledColumn& column = *m_columns[field];
        if (std::ranges::count(usualTimeNames(), field, &UsualNames::field) == 0)
            return inToml(sqlOf(column));
        return formatFor(column) == m_times
                   ? inToml(timeOf(field))
                   : "{ sql = " + inToml(timeOf(field)) + ", times = " + inToml(formatFor(column)) + " }";
    }

    void writeTimes()
    {
        for (const char* field : {"created", "due", "claimed", "finished"}) {
            if (const SampledColumn* column = m_columns.value(field); column != nullptr && m_times.isEmpty())
                m_times = formatOf(*column);
        }
        m_times = m_times.isEmpty() ? "utc" : m_times;
        guess("times", inToml(m_times),
              m_times == "utc" ? Tr::tr("no zone is stored; write \"local\" if the application uses another")
                               : Tr::tr("from the columns' types and values"));
    }

    void writeId()
    {
        const db::Table& table = m_sample.table;
        QStringList key;
        for (const db::Index& index : table.indexes)
            key = index.unique && (key.isEmpty() || index.columns.size() < key.size()) ? index.columns : key;
        if (const auto id = table.spellingOf("id"))
            key = {*id};
        if (key.isEmpty() && m_sample.columns.first().words.endsWith("id"))
            key = {m_sample.columns.first().name};
        if (key.isEmpty())
            throw Error(
                ErrorKind::Unsupported,
                Tr::tr("%1 has no id and no unique key, so nothing tells its rows apart").arg(table.name.text()));
        const SampledColumn& first = *std::ranges::find(m_sample.columns, key.first(), &SampledColumn::name);
        const bool integer = key.size() == 1 && first.holdsNumbers();
        for (QString& column : key)
            column = "j." + m_dialect.quote(column);
        guess("id", inToml(key.size() == 1 ? key.first() : "qs_join(" + key.join(", '/', ") + ')'),
              Tr::tr("it tells the rows apart"));
        if (!integer)
            m_draft.text += key.size() == 1 && first.type == "uuid" ? "id_type = \"uuid\"\n" : "id_type = \"text\"\n";
        if (const SampledColumn* created = m_columns.value("created");
            !integer && created != nullptr && !created->values.contains(Value()))
            guess("order", inToml(sqlOf(*created)), Tr::tr("from the name of the column %1").arg(created->name));
    }

    void writeTask()
    {
        if (const SampledColumn* column = m_columns.value("task")) {
            guess("task", inToml(sqlOf(*column)), Tr::tr("from the name of the column %1").arg(column->name));
            return;
        }
        const SampledColumn* payload = m_columns.value("payload");
        const QStringList texts = payload != nullptr ? payload->texts() : QStringList();
        for (const QString& key : QString("displayName job_class class task job type kind name").split(' ')) {
            if (!texts.isEmpty() &&
                texts.filter(QRegularExpression(R"(^\{.*")" + key + R"(": ?")")).size() == texts.size()) {
                guess("task", inToml("qs_json(" + sqlOf(*payload) + ", '" + key + "')"),
                      Tr::tr("each payload has the key %1").arg(key));
                return;
            }
        }
        guess("task", inToml("'job'"), Tr::tr("no column seems to name the task"));
    }

    /// For a value that is no usual word: by what most of its rows have filled in.
    JobState stateByItsRows(const SampledColumn& states, const QString& value) const
    {
        const auto mostlyHas = [&](const char* field) {
            const SampledColumn* column = m_columns.value(field);
            qsizetype balance = 0;
            for (qsizetype row = 0; column != nullptr && row < states.values.size(); ++row) {
                if (states.values[row].toString() == value)
                    balance += column->values[row].bytes.isEmpty() || column->values[row].bytes == "0" ? -1 : 1;
            }
            return balance > 0;
        };
        if (mostlyHas("failed") || (mostlyHas("error") && (mostlyHas("finished") || mostlyHas("claimed"))))
            return JobState::Failed;
        if (mostlyHas("finished"))
            return JobState::Done;
        return mostlyHas("claimed") ? JobState::Running : JobState::Pending;
    }

    Conditions conditionsByColumn(const SampledColumn& column)
    {
        const QStringList present = distinctValues(m_transaction, m_sample.table, column);
        QMap<JobState, QStringList> values;
        for (const QString& value : present) {
            const QList<JobState> states = usualStateWords().keys();
            const auto known = std::ranges::find_if(
                states, [&](JobState state) { return usualStateWords()[state].contains(wordsOf(value)); });
            values[known != states.end() ? *known : stateByItsRows(column, value)] << value;
        }
        const bool freeText = column.type.contains("char") || column.type.contains("text");
        const bool capitals = !present.isEmpty() && present.first() == present.first().toUpper();
        Conditions conditions;
        for (const auto& [state, words] : usualStateWords().asKeyValueRange()) {
            QStringList own = values.value(state);
            if (own.isEmpty() && freeText)
                own = (capitals ? words.join(' ').toUpper().split(' ') : words).mid(0, 4);
            for (QString& each : own)
                each =
                    column.holdsNumbers() ? each : '\'' + m_dialect.escapeBackslashes(each.replace('\'', "''")) + '\'';
            if (!own.isEmpty())
                conditions[state] = sqlOf(column) + " IN (" + own.join(", ") + ')';
        }
        return conditions;
    }

    Conditions conditionsByTimes() const
    {
        Conditions conditions;
        QStringList none;
        const auto add = [&](JobState state, const char* field, const char* flagField) {
            const SampledColumn* flag = m_columns.value(flagField);
            if (timeOf(field).isEmpty() && flag == nullptr)
                return;
            const QString is = flag != nullptr ? sqlOf(*flag) + (flag->type.startsWith("bool") ? " IS TRUE" : " = 1")
                                               : timeOf(field) + " IS NOT NULL";
            conditions[state] = (none + QStringList{is}).join(" AND ");
            none << (flag != nullptr ? '(' + is + ") IS NOT TRUE" : timeOf(field) + " IS NULL");
        };
        add(JobState::Failed, "failed", "failed_flag");
        add(JobState::Done, "finished", "done_flag");
        add(JobState::Running, "claimed", "");
        conditions[JobState::Pending] = none.isEmpty() ? "1 = 1" : none.join(" AND ");
        return conditions;
    }

    void writeStates()
    {
        using enum JobState;
        const SampledColumn* column = m_columns.value("state");
        Conditions conditions = column != nullptr ? conditionsByColumn(*column) : conditionsByTimes();
        const QString waits = conditions.value(Pending, "1 = 0");
        conditions[Pending] = waits;
        if (const QString due = timeOf("due"); !due.isEmpty()) {
            const QString format = formatFor(*m_columns["due"]);
            const QString now = format == m_times ? "{now}" : "{now_" + QString(format).replace('-', '_') + '}';
            conditions[Pending] = QString("%1 AND (%2 IS NULL OR %2 <= %3)").arg(waits, due, now);
            conditions[Scheduled] = QString("%1 AND %2 > %3").arg(waits, due, now);
            if (const SampledColumn* attempts = m_columns.value("attempts")) {
                conditions[Retrying] = conditions[Scheduled] + " AND " + sqlOf(*attempts) + " > 0";
                conditions[Scheduled] += " AND COALESCE(" + sqlOf(*attempts) + ", 0) = 0";
            }
        }
        if (conditions.contains(Running) && !m_columns.contains("claimed")) {
            assign({"claimed", {"(last_)?(updated|modified|changed)(_(at|on))?"}}, &SampledColumn::holdsTimes);
            guess("claimed", m_columns.contains("claimed") ? tomlFor("claimed") : inToml("NULL"),
                  Tr::tr("no column seems to say when a job began"));
        }
        m_draft.text += "\n[jobs.states]\n";
        for (const auto& [state, condition] : conditions.asKeyValueRange())
            guess(idOf(state), inToml(condition),
                  column != nullptr ? Tr::tr("from the values of the column %1").arg(column->name)
                                    : Tr::tr("from which columns are filled in"));
    }

    db::Transaction& m_transaction;
    db::Dialect m_dialect;
    TableSample m_sample;
    /// By field.
    QMap<QString, const SampledColumn*> m_columns;
    QString m_times;
    Draft m_draft;
};

} // namespace

Draft draftProfile(db::Connection& connection, const QString& table)
{
    db::Transaction transaction(connection, db::Access::ReadOnly);
    return Drafter(transaction, table).draft();
}

QStringList likelyJobTables(db::Connection& connection, const QList<db::TableName>& tables)
{
    constexpr qsizetype mostDescribed = 40;
    static const QRegularExpression queueLike("job|task|queue|outbox|work|message",
                                              QRegularExpression::CaseInsensitiveOption);
    QList<db::TableName> names = tables;
    std::ranges::stable_partition(names, [](const db::TableName& each) { return each.name.contains(queueLike); });
    db::Transaction transaction(connection, db::Access::ReadOnly);
    QMultiMap<int, QString> byScore;
    for (const db::TableName& name : names.mid(0, mostDescribed)) {
        const db::Table table = db::describeTable(transaction, name.name, name.schema).value_or(db::Table());
        int score = name.name.contains(queueLike) ? 2 : 0;
        for (const UsualNames& usual : usualTimeNames() + usualOtherNames())
            score += std::ranges::any_of(
                         table.columns,
                         [&](const db::Column& each) { return isNamed(wordsOf(each.name), usual.patterns.join('|')); })
                         ? 1
                         : 0;
        if (score >= 5)
            byScore.insert(-score, name.schema == "public" ? name.name : name.text());
    }
    return byScore.values();
}

} // namespace qs::profile
