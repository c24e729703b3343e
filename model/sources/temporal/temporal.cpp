#include "model/sources/temporal/temporal.h"

#include "model/domain/core/tr.h"
#include "model/sources/workflow/blob.h"
#include "model/sources/workflow/workflow_source.h"

namespace qs::temporal {

namespace {

using namespace workflow;
using OwnerLink = TimerTask::OwnerLink;

enum State { Created = 1, Running, Completed };
constexpr int userTimer = 14;
constexpr int deleteHistory = 16;
constexpr qint64 notStarted = 0;

// Field numbers, by message.
namespace timer {
enum {
    Namespace = 1,
    Workflow = 2,
    Run = 3,
    Type = 4,
    Timeout = 5,
    Backoff = 6,
    Attempt = 8,
    TaskId = 10,
    FirstRun = 15
};
}
namespace execution {
enum { State = 3, Status = 4, Updated = 21, Cron = 43, FirstRun = 55 };
}
namespace pending {
enum { StartedEvent = 5, Started = 7, HeartbeatTimeout = 13, TaskQueue = 18, Worker = 19, Heard = 32, HasRow = 4 };
enum { Due = 4, Id = 8, Attempt = 17, Type = 34, FirstDue = 39, Paused = 42 };
} // namespace pending

std::optional<Blob> decode(const Stored& stored)
{
    return stored.encoding == u"Proto3" ? Blob::fromProtobuf(stored.blob) : std::nullopt;
}

Blob nested(const Blob& message, int field)
{
    return Blob::fromProtobuf(message.bytes(field)).value_or(Blob());
}

Duration spanIn(const Blob& message, int field)
{
    const Blob parts = nested(message, field);
    return std::chrono::seconds(std::clamp<qint64>(parts.number(1).value_or(0), 0, qint64{1} << 37)) +
           Duration(std::clamp<qint64>(parts.number(2).value_or(0), 0, 999'999'999) / 1000);
}

std::optional<Instant> timeIn(const Blob& message, int field)
{
    const Duration sinceEpoch = spanIn(message, field);
    return sinceEpoch > 0s ? std::optional(Instant(sinceEpoch)) : std::nullopt;
}

class Temporal : public System {
public:
    Names names() const override
    {
        return {
            .system = "Temporal",
            .domainColumn = "namespace_id",
            .domainTable = "namespaces",
            .stateColumn = "state",
            .cassandraDomainQuery =
                "SELECT name, id, is_global_namespace, detail, detail_encoding FROM namespaces WHERE namespaces_partition = 0",
            .cassandraStateColumn = "execution_state",
            .blobsOnCassandra = true,
            .hasMembership = true};
    }

    void describe(db::Engine, Traits& traits) const override
    {
        traits.changes.actions = {Action::DeleteOrphans};
        traits.about.workersNote = Tr::phrase(
            "Temporal keeps no table of workers. These are its server processes, and the identities behind started activities; an idle worker does not show.");
    }

    std::optional<TimerTask> timerTask(const Stored& stored, qint64 taskId) const override
    {
        // Only types with a link to an owner can be orphans.
        static const QHash<qint64, std::pair<QString, OwnerLink>> types{
            {12, {"WorkflowTaskTimeout", OwnerLink::ToRun}},
            {13, {"ActivityTimeout", OwnerLink::ToRun}},
            {userTimer, {"UserTimer", OwnerLink::ToRun}},
            {15, {"WorkflowRunTimeout", OwnerLink::ToRun}},
            {deleteHistory, {"DeleteHistoryEvent", OwnerLink::None}},
            {17, {"ActivityRetryTimer", OwnerLink::ToRun}},
            {18, {"WorkflowBackoffTimer", OwnerLink::ToRun}},
            {28, {"StateMachineTimer", OwnerLink::None}},
            {29, {"WorkflowExecutionTimeout", OwnerLink::ToChain}},
            {32, {"ChasmPure", OwnerLink::None}},
            {33, {"Chasm", OwnerLink::None}}};
        const auto blob = decode(stored);
        if (!blob || blob->number(timer::TaskId) != taskId)
            return {};
        const qint64 type = blob->number(timer::Type).value_or(0);
        const auto known = types.find(type);
        const auto [name, ownerLink] =
            known != types.end() ? *known : std::pair(QString("type %1").arg(type), OwnerLink::None);
        Phrase protection;
        if (type == deleteHistory)
            protection = Tr::phrase("Retention: it removes the closed run's history");
        else if (ownerLink == OwnerLink::None)
            protection = known != types.end() ? Tr::phrase("This type may act on a closed run")
                                              : Tr::phrase("Its type is unknown");
        static const QStringList timeouts{{}, "start-to-close", "schedule-to-start", "schedule-to-close", "heartbeat"};
        static const QStringList backoffs{{}, "retry", "cron", "delayed start"};
        return TimerTask{{0, idFromText(blob->text(timer::Namespace)), blob->bytes(timer::Workflow),
                          idFromText(blob->text(timer::Run))},
                         name,
                         ownerLink,
                         protection,
                         type == userTimer,
                         idFromText(blob->text(timer::FirstRun)),
                         timeouts.value(blob->number(timer::Timeout).value_or(0)) +
                             backoffs.value(blob->number(timer::Backoff).value_or(0)),
                         blob->number(timer::Attempt)};
    }

    Run run(const Stored& state, const std::optional<Stored>& details) const override
    {
        static const QStringList states{"unspecified", "created", "running",  "completed",
                                        "zombie",      "void",    "corrupted"};
        static const QStringList endings{"closed",   "closed",     "completed",        "failed",
                                         "canceled", "terminated", "continued as new", "timed out"};
        const auto blob = decode(state);
        const auto more = details ? decode(*details) : Blob();
        if (!blob || !more)
            return {RunState::Unreadable};
        const qint64 number = blob->number(execution::State).value_or(0);
        Run found{RunState::InDoubt, states.value(number, QString::number(number)), more->text(execution::Cron),
                  idFromText(more->text(execution::FirstRun)), timeIn(*more, execution::Updated)};
        if (number == Created || number == Running) {
            found.runState = RunState::Open;
        } else if (number == Completed) {
            found.runState = RunState::Closed;
            found.state = endings.value(blob->number(execution::Status).value_or(0), endings.first());
        }
        return found;
    }

    bool hasSeveralClusters(const Stored& domain) const override
    {
        constexpr int replication = 3;
        constexpr int clusters = 2;
        return nested(decode(domain).value_or(Blob()), replication).count(clusters) != 1;
    }

    std::optional<Domain> cassandraDomain(const QList<cql::Value>& row) const override
    {
        if (row.value(1).isNull())
            return {};
        return Domain{row[1].bytes(), row[0].text(),
                      row.value(2).number() != 0 && hasSeveralClusters({row.value(3).bytes(), row.value(4).text()})};
    }

    std::optional<PendingActivity> activity(const Stored& stored) const override
    {
        const Blob blob = decode(stored).value_or(Blob());
        const QString type = nested(blob, pending::Type).text(1);
        return PendingActivity{blob.text(pending::Worker),
                               blob.text(pending::TaskQueue),
                               spanIn(blob, pending::HeartbeatTimeout),
                               timeIn(blob, pending::Started),
                               timeIn(blob, pending::Heard),
                               blob.number(pending::StartedEvent).value_or(notStarted) != notStarted,
                               blob.number(pending::Paused) == 1 ? std::nullopt : timeIn(blob, pending::Due),
                               timeIn(blob, pending::FirstDue),
                               blob.number(pending::Attempt).value_or(1),
                               type.isEmpty() ? blob.text(pending::Id) : type};
    }

    bool expectsARow(const Stored& stored) const override
    {
        return decode(stored).value_or(Blob()).number(pending::HasRow) == 1;
    }

    QString serverRole(qint64 role) const override
    {
        return QStringList{{}, "frontend", "history", "matching", "worker", "internal frontend"}.value(
            role, QString::number(role));
    }

    QString repairCommand(const QString& domain, const QString& workflow, const QString& run) const override
    {
        return QString("tdbg --namespace %1 workflow refresh-tasks --workflow-id %2 --run-id %3")
            .arg(domain, workflow, run);
    }
};

std::unique_ptr<Source> detect(const db::Address& address)
{
    static const Temporal system;
    return workflow::detect(system, address);
}

} // namespace

const Detector detector{.id = "temporal", .name = "Temporal", .table = "namespace_metadata", .open = detect};

} // namespace qs::temporal
