#include "model/sources/profile/row_mapper.h"

#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"

#include <QRegularExpression>
#include <cmath>

namespace qs::profile {

using db::Sql;

namespace {

constexpr int failureExcerpt = 300;
/// Where nothing else can show that a claim is lost.
constexpr Duration fallbackTimeout = 10min;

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
    Block,
    Ref
};
}

std::optional<Duration> spanOf(const Value& number, Duration unit)
{
    bool valid = false;
    const double count = number.bytes.toDouble(&valid) * static_cast<double>(unit.count());
    const bool sane = valid && std::abs(count) < static_cast<double>(Span::open.time_since_epoch().count());
    return sane ? std::optional(Duration(std::llround(count))) : std::nullopt;
}

} // namespace

RowMapper::RowMapper(const Installation& installation, const ReadContext& context, Instant since)
    : m_installation(installation), m_context(context), m_dialect(installation.engine),
      m_zone(profile().times == Times::Local ? context.zone : Zone())
{
    for (const auto& [key, table] : installation.tables.asKeyValueRange())
        m_replacements.insert(key, table.sqlName);
    m_replacements.insert("now", time(context.now));
    m_replacements.insert("since", time(since));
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
    return fragment ? '(' + expand(fragment) + ')' : "NULL";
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

QString RowMapper::exactly(const QString& expression) const
{
    // On SQLite the storage class belongs to the value.
    return m_installation.engine == db::Engine::Sqlite ? expression : m_dialect.exact(expression);
}

QString RowMapper::from(const Fields& section, const QString& alsoFrom) const
{
    return " FROM " + expand(section["from"]) + alsoFrom + " WHERE " +
           (section.contains("where") ? value(section["where"]) : "1 = 1");
}

QString RowMapper::time(Instant instant) const
{
    const bool postgres = m_installation.engine == db::Engine::Postgres;
    const QString wall = formatWallTime(m_zone.toWall(instant));
    switch (profile().times) {
    case Times::EpochSeconds: return QString::number(instant.time_since_epoch() / 1s);
    case Times::EpochMilliseconds: return QString::number(instant.time_since_epoch() / 1ms);
    case Times::WithZone:
        return postgres ? "TIMESTAMPTZ '" + wall + "+00'"
                        : '\'' + toDateTime(instant).toString(Qt::ISODateWithMs) + '\'';
    default: break;
    }
    return (postgres ? "TIMESTAMP '" : "'") + wall + '\'';
}

Timestamp RowMapper::stamp(const Value& stored) const
{
    Timestamp stamp{.stored = stored.toString()};
    if (stored.isNull())
        return stamp;
    if (profile().times == Times::EpochSeconds || profile().times == Times::EpochMilliseconds) {
        if (const auto span = spanOf(stored, profile().times == Times::EpochSeconds ? Duration(1s) : 1ms))
            stamp.at = Instant(*span);
    } else if (const auto wall = parseWallTime(stamp.stored)) {
        if (profile().times != Times::WithZone)
            stamp.at = m_zone.toInstant(*wall, m_context.now);
    } else if (profile().times == Times::WithZone) {
        // PostgreSQL leaves out an offset's minutes when they are zero.
        const bool brief =
            stamp.stored.size() > 19 && QStringView(u"+-").contains(stamp.stored.at(stamp.stored.size() - 3));
        stamp.at = attempt([&] {
                       return std::optional(parseInstant(brief ? stamp.stored + ":00" : stamp.stored));
                   }).value_or(std::nullopt);
    }
    return stamp;
}

QString RowMapper::minuteOf(const QString& time) const
{
    if (profile().times != Times::EpochSeconds && profile().times != Times::EpochMilliseconds)
        return m_dialect.prefix(time, 16);
    const QString whole =
        m_installation.engine == db::Engine::Mysql ? "FLOOR(" + time + ')' : "CAST(" + time + " AS bigint)";
    return whole + " - " + whole + (profile().times == Times::EpochSeconds ? " % 60" : " % 60000");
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
    const Fragment attemptsLeft = profile().jobs.value("attempts_left");
    columns << m_dialect.prefix(ofJob("error"), failureExcerpt) << state() << (attemptsLeft ? flag(attemptsLeft) : "1")
            << "CASE WHEN " + inState(JobState::Pending) + " OR " + inState(JobState::Scheduled) + " THEN " +
                   firstCase(profile().blocks) + " END"
            << refColumns(jobsTable, "j");
    return columns.join(", ");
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
    if (job.isClaimed() && job.timeout > 0s)
        job.assumptions << Tr::phrase("timeout %1").arg(Phrase::span(job.timeout));
}

Phrase RowMapper::reasonFor(const Job& job, const Value& block) const
{
    if (!block.isNull())
        return profile().blocks.value(block.toInteger()).says;
    switch (job.state) {
    case JobState::Done: return Tr::phrase("Finished");
    case JobState::Cancelled: return Tr::phrase("Cancelled");
    case JobState::Failed: return Tr::phrase("Failed with no attempt left");
    case JobState::Retrying: return Tr::phrase("Failed, and waits for its next attempt");
    case JobState::Scheduled: return Tr::phrase("Not due yet");
    case JobState::Pending: return Tr::phrase("Due, and waiting for a worker");
    default: return {};
    }
}

Job RowMapper::job(const db::Row& row) const
{
    using namespace field;
    Job job{.id = row[Id].toString(),
            .task = row[Task].toString(),
            .group = row[Group].toString(),
            .reference = row[Reference].toString(),
            .state = static_cast<JobState>(row[State].toInteger()),
            .created = stamp(row[Created]),
            .due = stamp(row[Due]),
            .claimed = stamp(row[Claimed]),
            .finished = stamp(row[Finished]),
            .attempts = static_cast<int>(row[Attempts].toInteger()),
            .attemptsLeft = row[AttemptsLeft].toBool(),
            .priority = static_cast<int>(row[Priority].toInteger()),
            .failure = row[Failure].toString().section('\n', 0, 0).trimmed(),
            .workerKey = row[Holder].toString(),
            .row = ref(jobsTable, row, Ref),
            .holderUnknown = row[Holder].isNull() && !profile().nullWorkerIsGone};
    job.reason = reasonFor(job, row[Block]);
    setTimeout(job, row[Timeout]);
    if (job.isClaimed() || job.state == JobState::Scheduled)
        job.assumptions = withAssumedZone(job.assumptions, m_context);
    return job;
}

QString RowMapper::workerColumns() const
{
    QStringList columns;
    for (const char* name : {"key", "host", "pid", "started", "heartbeat"})
        columns << m_dialect.exact(value(profile().workers.value(name)));
    return (columns << flag(profile().workers.value("stop_requested")) << refColumns(workersTable, "w")).join(", ");
}

Worker RowMapper::worker(const db::Row& row) const
{
    return {row[0].toString(), row[1].toString(), row[2].toString(),        stamp(row[3]),
            stamp(row[4]),     row[5].toBool(),   ref(workersTable, row, 6)};
}

} // namespace qs::profile
