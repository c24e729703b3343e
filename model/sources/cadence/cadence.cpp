#include "model/sources/cadence/cadence.h"

#include "model/db/dialect.h"
#include "model/domain/core/tr.h"
#include "model/sources/workflow/blob.h"
#include "model/sources/workflow/workflow_source.h"

namespace qs::cadence {

namespace {

using namespace workflow;

enum TaskType {
    DecisionTimeout,
    ActivityTimeout,
    UserTimer,
    WorkflowTimeout,
    DeleteHistory,
    ActivityRetry,
    WorkflowBackoff
};
enum State { Created, Running, Completed, Zombie, Void, Corrupted };
constexpr qint64 notStarted = -23;

/// The same field in a Thrift blob on SQL, and in a user-defined type on Cassandra.
struct Field {
    int number;
    const char* name;
};

class Record {
public:
    explicit Record(const Stored& stored) : m_value(stored.structured)
    {
        if (stored.encoding == "thriftrw")
            m_blob = Blob::fromThrift(stored.blob);
        else if (stored.encoding == "thriftrw_snappy")
            m_blob = Blob::fromSnappyThrift(stored.blob);
    }

    std::optional<qint64> number(Field field) const
    {
        return m_blob ? m_blob->number(field.number) : m_value.field(field.name).number();
    }
    QByteArray bytes(Field field) const
    {
        return m_blob ? m_blob->bytes(field.number) : m_value.field(field.name).bytes();
    }
    qint64 count(Field field) const
    {
        return m_blob ? m_blob->count(field.number) : m_value.field(field.name).elements().size();
    }
    /// "Never" is written as zero, or as some time long before 1970.
    std::optional<Instant> time(Field field) const
    {
        const qint64 stored = number(field).value_or(0);
        if (stored <= 0 || (!m_blob && stored > qint64{1} << 47))
            return {};
        return Instant(m_blob ? Duration(stored / 1000) : std::chrono::milliseconds(stored));
    }

private:
    cql::Value m_value;
    std::optional<Blob> m_blob;
};

bool severalIn(const Record& replication)
{
    return replication.count({36, "clusters"}) != 1 || !replication.bytes({64, "active_clusters_config"}).isEmpty();
}

class Cadence : public System {
public:
    Names names() const override
    {
        return {
            .system = "Cadence",
            .domainColumn = "domain_id",
            .domainTable = "domains",
            .stateColumn = "data",
            .heartbeatColumn = "last_heartbeat_updated_time",
            .cassandraDomainQuery =
                "SELECT name, domain, is_global_domain, replication_config FROM domains_by_name_v2 WHERE domains_partition = 0",
            .cassandraStateColumn = "execution"};
    }

    void describe(db::Engine engine, Traits& traits) const override
    {
        traits.changes.actions = {Action::DeleteOrphans};
        traits.times.zoneless = engine != db::Engine::Cassandra && db::Dialect(engine).dropsOffsets();
        traits.about.workersNote = Tr::phrase(
            "Cadence keeps no table of workers. These are the identities behind started activities; an idle worker does not show.");
        traits.about.orphanAdvice =
            engine == db::Engine::Cassandra
                ? Tr::phrase(
                      "From version 1.4.1, system.enableWorkflowTimerTaskCleanup deletes a run's far timers when its retention ends. It is off by default, and covers only timers written while it is on.")
                : Tr::phrase(
                      "Cadence's own setting, system.enableWorkflowTimerTaskCleanup, works only on Cassandra. Here only shorter timeouts help.");
    }

    std::optional<TimerTask> timerTask(const Stored& stored, qint64) const override
    {
        static const QStringList names{"DecisionTimeout",     "ActivityTimeout",    "UserTimer",
                                       "WorkflowTimeout",     "DeleteHistoryEvent", "ActivityRetryTimer",
                                       "WorkflowBackoffTimer"};
        const Record record(stored);
        // Zero is a real type, so an absent field must not read as one.
        const auto type = record.number({16, "type"});
        if (!type)
            return {};
        const bool known = *type >= DecisionTimeout && *type <= WorkflowBackoff;
        static const QStringList timeouts{"start-to-close", "schedule-to-start", "schedule-to-close", "heartbeat"};
        const qint64 timeout = record.number({18, "timeout_type"}).value_or(-1);
        const bool timesAnAttempt = type == DecisionTimeout || type == ActivityTimeout;
        const auto attempt = timesAnAttempt ? record.number({22, "schedule_attempt"}) : std::nullopt;
        return TimerTask{
            .owner = {0, record.bytes({10, "domain_id"}), record.bytes({12, "workflow_id"}),
                      record.bytes({14, "run_id"})},
            .typeName = known ? names[*type] : "type " + QString::number(*type),
            .ownerLink = known && type != DeleteHistory ? TimerTask::OwnerLink::ToRun : TimerTask::OwnerLink::None,
            .protection = known ? Tr::phrase("Retention: it removes the closed run's history")
                                : Tr::phrase("Its type is unknown"),
            .isUserTimer = type == UserTimer,
            .timeout = type == WorkflowBackoff ? QStringList{"retry", "cron"}.value(timeout)
                                               : timeouts.value(timesAnAttempt ? timeout : -1),
            .attempt = attempt ? std::optional(std::clamp<qint64>(*attempt, 0, 1 << 30) + 1) : std::nullopt};
    }

    Run run(const Stored& stored, const std::optional<Stored>&) const override
    {
        static const QStringList states{"created", "running", "completed", "zombie", "void", "corrupted"};
        static const QStringList endings{"closed",     "completed",        "failed",   "canceled",
                                         "terminated", "continued as new", "timed out"};
        const Record record(stored);
        const auto state = record.number({34, "state"});
        if (!state)
            return {RunState::Unreadable};
        Run found{RunState::InDoubt,
                  states.value(*state, QString::number(*state)),
                  QString::fromUtf8(record.bytes({100, "cron_schedule"})),
                  {},
                  record.time({56, "last_updated_time"})};
        if (state == Created || state == Running) {
            found.runState = RunState::Open;
        } else if (state == Completed) {
            found.runState = RunState::Closed;
            found.state = endings.value(record.number({36, "close_status"}).value_or(0), endings.first());
        }
        return found;
    }

    bool hasSeveralClusters(const Stored& domain) const override { return severalIn(Record(domain)); }

    std::optional<Domain> cassandraDomain(const QList<cql::Value>& row) const override
    {
        const QByteArray id = row.value(1).field("id").bytes();
        if (id.isEmpty())
            return {};
        return Domain{id, row[0].text(), row.value(2).number() != 0 && severalIn(Record({.structured = row.value(3)}))};
    }

    std::optional<PendingActivity> activity(const Stored& stored) const override
    {
        const Record record(stored);
        const auto startedId = record.number({20, "started_id"});
        if (!startedId)
            return {};
        const qint64 timeout = std::clamp<qint64>(record.number({38, "heart_beat_timeout"}).value_or(0), 0,
                                                  std::numeric_limits<qint32>::max());
        // Cadence keeps the identity here only for an activity with a retry policy.
        return PendingActivity{record.bytes({50, "started_identity"}),
                               record.bytes({48, "task_list"}),
                               std::chrono::seconds(timeout),
                               record.time({26, "started_time"}),
                               record.time({-1, "last_hb_updated_time"}),
                               startedId != notStarted,
                               record.time({18, "scheduled_time"}),
                               {},
                               std::clamp<qint64>(record.number({46, "attempt"}).value_or(0), 0, 1 << 30) + 1,
                               QString::fromUtf8(record.bytes({28, "activity_id"}))};
    }

    bool expectsARow(const Stored& userTimer) const override { return Record(userTimer).number({16, "task_id"}) == 1; }

    QString repairCommand(const QString& domain, const QString& workflow, const QString& run) const override
    {
        return QString("cadence --domain %1 admin workflow refresh-tasks --workflow_id %2 --run_id %3")
            .arg(domain, workflow, run);
    }
};

std::unique_ptr<Source> detect(const db::Address& address)
{
    static const Cadence system;
    return workflow::detect(system, address);
}

} // namespace

const Detector detector{.id = "cadence", .name = "Cadence", .table = "domain_metadata", .open = detect};

} // namespace qs::cadence
