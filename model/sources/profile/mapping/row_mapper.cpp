#include "model/sources/profile/mapping/row_mapper.h"

#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/sources/profile/format/portable_functions.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <cmath>

namespace qs::profile {

using db::Sql;

namespace {

constexpr int failureExcerpt = 300;
/// The timeout to assume where nothing else can show that a claim is lost.
constexpr Duration fallbackTimeout = 10min;

/// Arithmetic in a profile may give "2.0".
int wholeNumber(const Value& value)
{
    return value.bytes.left(value.bytes.contains('.') ? value.bytes.indexOf('.') : value.bytes.size()).toInt();
}

namespace field {
enum JobField {
    Id,
    Task,
    Group,
    Reference,
    Priority,
    Created,
    Due,
    Claimed,
    Finished,
    Attempts,
    Timeout,
    Holder,
    Failure,
    State,
    AttemptsLeft,
    Heartbeat,
    SilenceAllowed,
    Superseded,
    Abandoned,
    Ref
};
}

} // namespace

RowMapper::RowMapper(const Installation& installation, const ReadContext& context, Instant since)
    : m_installation(installation), m_context(context), m_dialect(installation.engine),
      m_times(formatOf(profile().times))
{
    for (const auto& [key, table] : installation.tables.asKeyValueRange())
        m_replacements.insert(key, table.sqlName);
    m_replacements.insert("now", time(context.now));
    m_replacements.insert("since", time(since));
    setDue(context.now);
    setUntil(context.now + 24h);
    // It is known only inside the write.
    m_replacements.insert("new_id", "NULL");
    static const QStringList formats{"with_zone", "utc", "local", "epoch_seconds", "epoch_milliseconds"};
    for (const QString& name : profile().text.contains("{now_", Qt::CaseInsensitive) ? formats : QStringList())
        m_replacements.insert("now_" + name, formatOf(static_cast<Times>(formats.indexOf(name))).literal(context.now));
    m_replacements.insert("live", context.ofThePast ? "(1 = 0)" : "(1 = 1)");
}

bool RowMapper::isCondition(const QString& field)
{
    static const QStringList conditions{"attempts_left", "recent",  "paused",  "stop_requested", "superseded",
                                        "abandoned",     "failing", "running", "needed",         "succeeded"};
    return conditions.contains(field);
}

bool RowMapper::isTime(const QString& field)
{
    static const QStringList times{"created",     "due",     "claimed",   "finished", "failed",
                                   "expires",     "started", "heartbeat", "fired",    "next",
                                   "known_since", "seen",    "since",     "began",    "ended"};
    return times.contains(field);
}

bool RowMapper::isNumber(const QString& field)
{
    static const QStringList numbers{"priority",        "attempts", "lost_attempts", "timeout",
                                     "silence_allowed", "number",   "slots"};
    return numbers.contains(field);
}

Advice RowMapper::expand(const Advice& advice) const
{
    // From the start of a day, so that the command stays the same from one look to the next.
    const Instant since = std::chrono::floor<std::chrono::days>(m_context.now - retention());
    return {advice.text, expand(Fragment{advice.command})
                             .trimmed()
                             .replace("{retained_since}", formatInstant(since), Qt::CaseInsensitive)};
}

Duration RowMapper::retention() const
{
    const Settings& settings = m_context.settings;
    return settings.duration(setting::retention)
        .value_or(profile().retention.keeps > 0s ? profile().retention.keeps : settings.retention());
}

QString RowMapper::expand(const Fragment& fragment) const
{
    static const QRegularExpression placeholder(R"(\{(\w+)\})");
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& each : placeholder.globalMatch(fragment.text)) {
        text += fragment.text.mid(copied, each.capturedStart() - copied) +
                m_replacements.value(each.captured(1).toLower(), each.captured());
        copied = each.capturedEnd();
    }
    // The line break ends a comment.
    return text + fragment.text.mid(copied) + '\n';
}

QString RowMapper::value(const Fragment& fragment) const
{
    if (!fragment)
        return "NULL";
    const QString expression = '(' + expand(fragment) + ')';
    return fragment.times ? m_times.converted(expression, formatOf(*fragment.times)) : expression;
}

QString RowMapper::flag(const Fragment& condition) const
{
    return condition ? "CASE WHEN " + value(condition) + " THEN 1 ELSE 0 END" : "0";
}

QString RowMapper::firstCase(const QList<Case>& cases) const
{
    QString choice;
    for (qsizetype place = 0; place < cases.size(); ++place)
        choice +=
            " WHEN " + (cases[place].when ? value(cases[place].when) : "1 = 1") + " THEN " + QString::number(place);
    return cases.isEmpty() ? "NULL" : "CASE" + choice + " END";
}

QString RowMapper::from(const Fields& section, const QString& alsoFrom) const
{
    return " FROM " + expand(section["from"]) + alsoFrom + " WHERE " +
           (section.contains("where") ? value(section["where"]) : "1 = 1");
}

QString RowMapper::inState(JobState state) const
{
    const Fragment condition = profile().states.value(state == JobState::Stuck ? JobState::Running : state);
    return condition ? value(condition) : "1 = 0";
}

QString RowMapper::state() const
{
    QString choice = "CASE";
    for (const JobState each : profile().states.keys())
        choice += " WHEN " + inState(each) + " THEN " + QString::number(static_cast<int>(each));
    return choice + " END";
}

std::optional<Sql> RowMapper::boundId(const QString& id) const
{
    static const QRegularExpression uuid(R"(\A[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (profile().idType != IdType::Integer)
        return profile().idType == IdType::Text || id.contains(uuid) ? std::optional(Sql::bind(id)) : std::nullopt;
    // Written out, since PostgreSQL would refuse a parameter that is too large for the column.
    return QString::number(id.toLongLong()) == id ? std::optional(Sql(id)) : std::nullopt;
}

Sql RowMapper::hasId(const QStringList& ids) const
{
    static const QRegularExpression hexDigits(R"(\A[0-9a-f]{32}\z)");
    const Fragment bareId = profile().jobs.value("bare_id");
    QList<Sql> bound;
    for (const QString& id : ids) {
        if (bareId) {
            if (const QString digits = id.toLower().remove('-'); digits.contains(hexDigits))
                bound << Sql::bind(digits);
        } else if (const auto each = boundId(id)) {
            bound << *each;
        }
    }
    if (bound.isEmpty())
        return "1 = 0";
    // No engine uses an index for a column inside COALESCE.
    QList<Sql> ways;
    QString earlierAreNull;
    for (const QString& each : coalescedValues((bareId ? bareId : profile().jobs["id"]).text)) {
        const QString column = value(Fragment{each});
        ways << Sql(earlierAreNull + column + " IN (") + Sql::join(bound, ", ") + ")";
        earlierAreNull += column + " IS NULL AND ";
    }
    return "(" + Sql::join(ways, " OR ") + ")";
}

QStringList RowMapper::refColumns(const QString& table, const QString& alias) const
{
    const TableSpec spec = profile().tables.value(table);
    QStringList columns;
    for (const QString& column : spec.key + spec.watch)
        columns << exactly(alias + '.' + m_dialect.quote(column));
    return columns;
}

RowRef RowMapper::ref(const QString& table, const db::Row& row, qsizetype first) const
{
    const TableSpec spec = profile().tables.value(table);
    RowRef ref{m_installation.tables.value(table).name.text()};
    for (const QString& column : spec.key)
        ref.key.insert(column, row[first++]);
    for (const QString& column : spec.watch)
        ref.seen.insert(column, row[first++]);
    return ref;
}

QStringList RowMapper::plainJobKeys()
{
    return {"id",  "task",    "group",    "reference", "priority", "created",
            "due", "claimed", "finished", "attempts",  "timeout",  "worker"};
}

QString RowMapper::jobColumns() const
{
    QStringList columns;
    for (const QString& name : plainJobKeys())
        columns << m_dialect.exact(value(profile().jobs.value(name)));
    const auto whileRunning = [this](const char* name) {
        return profile().jobs.contains(name)
                   ? "CASE WHEN " + inState(JobState::Running) + " THEN " + flag(profile().jobs[name]) + " END"
                   : "0";
    };
    const Fragment attemptsLeft = profile().jobs.value("attempts_left");
    columns << m_dialect.prefix(ofJob("error"), failureExcerpt) << state() << (attemptsLeft ? flag(attemptsLeft) : "1")
            << m_dialect.exact(ofJob("heartbeat")) << m_dialect.exact(ofJob("silence_allowed"))
            << whileRunning("superseded") << whileRunning("abandoned") << refColumns(profile().ownTable, "j");
    return db::Dialect::selectList(columns);
}

void RowMapper::setTimeout(Job& job, const Value& stored) const
{
    const Settings& settings = m_context.settings;
    for (const auto& given : {settings.duration(setting::taskTimeout(job.task)), spanOf(stored, 1s),
                              settings.duration(setting::requeueTimeout)}) {
        if (given > 0s) {
            job.timeout = *given;
            return;
        }
    }
    job.timeout = profile().jobTimeout.value_or(profile().heartbeatsDuringJobs ? 0s : fallbackTimeout);
    job.timeoutAssumed = job.timeout > 0s;
    if (job.isClaimed() && job.timeout > 0s)
        job.assumptions << Tr::phrase("timeout %1").arg(Phrase::span(job.timeout));
}

Phrase RowMapper::reasonFor(const Job& job)
{
    using enum JobState;
    static const QMap<JobState, Phrase> reasons{{Done, Tr::phrase("Finished")},
                                                {Cancelled, Tr::phrase("Cancelled")},
                                                {Failed, Tr::phrase("Failed with no attempt left")},
                                                {Retrying, Tr::phrase("Failed, and waits for its next attempt")},
                                                {Scheduled, Tr::phrase("Not due yet")},
                                                {Pending, Tr::phrase("Due, and waiting for a worker")}};
    return reasons.value(job.state);
}

Job RowMapper::job(const db::Row& row) const
{
    using namespace field;
    Job job{.id = row[Id].toString(),
            .task = row[Task].toString(),
            .queue = row[Group].toString(),
            .reference = row[Reference].toString(),
            .state = static_cast<JobState>(row[State].toInteger()),
            .created = stamp(row[Created]),
            .due = stamp(row[Due]),
            .claimed = stamp(row[Claimed]),
            .finished = stamp(row[Finished]),
            .attempts = wholeNumber(row[Attempts]),
            .attemptsLeft = row[AttemptsLeft].toBool(),
            .priority = wholeNumber(row[Priority]),
            .failure = row[Failure].firstLine(),
            .workerKey = row[Holder].toString(),
            .row = ref(profile().ownTable, row, Ref),
            .holderUnknown = row[Holder].isNull() && !profile().nullWorkerIsGone,
            .superseded = row[Superseded].toBool(),
            .abandoned = row[Abandoned].toBool(),
            .heartbeat = stamp(row[Heartbeat]).at,
            .silenceAllowed = spanOf(row[SilenceAllowed], 1s)};
    job.reason = reasonFor(job);
    setTimeout(job, row[Timeout]);
    if (job.isClaimed() || job.state == JobState::Scheduled)
        job.assumptions = withAssumedZone(job.assumptions, m_context);
    return job;
}

QString RowMapper::workerColumns() const
{
    QStringList columns;
    for (const char* name : {"key", "host", "pid", "started", "heartbeat", "role", "queues", "name", "slots"})
        columns << m_dialect.exact(value(profile().workers.value(name)));
    return (columns << flag(profile().workers.value("stop_requested")) << refColumns(workersTable, "w")).join(", ");
}

Worker RowMapper::worker(const db::Row& row) const
{
    Worker worker{row[0].toString(), row[1].toString(), row[2].toString(),         stamp(row[3]),
                  stamp(row[4]),     row[9].toBool(),   ref(workersTable, row, 10)};
    worker.name = row[7].toString();
    if (const int slotCount = wholeNumber(row[8]); slotCount > 0)
        worker.slotCount = slotCount;
    if (!row[5].isNull())
        worker.role = row[5].toString().toLower();
    if (row[6].bytes.startsWith('['))
        worker.queues = QJsonDocument::fromJson(row[6].bytes).toVariant().toStringList();
    else if (!row[6].isNull())
        worker.queues = row[6].toString().trimmed().split(QRegularExpression(R"(\s*,\s*)"), Qt::SkipEmptyParts);
    return worker;
}

} // namespace qs::profile
