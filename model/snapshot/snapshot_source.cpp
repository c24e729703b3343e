#include "model/snapshot/snapshot_source.h"

#include "model/domain/core/tr.h"
#include "model/recording/recorded_source.h"
#include "model/snapshot/snapshot.h"
#include "model/sources/reading_abilities.h"

namespace qs {

namespace {

class SnapshotSource : public RecordedSource, public JobLister, public GroupedFailures {
public:
    SnapshotSource(std::shared_ptr<const Snapshot> whole, std::shared_ptr<const SnapshotPart> part)
        : m_whole(std::move(whole)), m_part(std::move(part)), m_shown(m_part->taken)
    {
    }

    RecordedStatePtr moment(std::optional<Instant> instant) const override
    {
        if (!instant || *instant >= m_part->taken->assessment->now())
            return m_part->taken;
        RecordedStatePtr then = recordedStateAt(*m_part, *instant);
        if (!then)
            throw Error(
                ErrorKind::NotFound,
                Tr::tr("The snapshot holds nothing of %1. It was taken at %2; its timeline shows when it has history")
                    .arg(formatInstant(*instant), formatInstant(m_part->taken->assessment->now())));
        return then;
    }
    std::shared_ptr<const RecordingReader> recording() const override { return m_part; }

    const Traits& traits() const override { return seen().traits; }
    ServerState serverState() override { return {}; }
    Fleet readFleet(const ReadContext&) override { return seen().fleet; }
    Summary summarize(const ReadContext&) override { return seen().summary; }
    Page<Job> jobs(const JobQuery& query, const ReadContext& context) override
    {
        return rowsAt(context).listJobs(query);
    }
    std::optional<JobDetail> jobDetail(const QString& id, const ReadContext& context) override
    {
        return rowsAt(context).detail(id);
    }
    Page<Timer> timers(const TimerQuery& query, const ReadContext& context) override
    {
        return rowsAt(context).listTimers(query);
    }

    std::optional<Failures> storedFailures(const ReadContext& context) override { return rowsAt(context).failures; }

    void cancel() override {}

private:
    const Observation& seen() const { return m_part->taken->assessment->observation; }

    const StoredRows& rowsAt(const ReadContext& context)
    {
        if (context.now != m_shown->assessment->now())
            m_shown = moment(context.now);
        return m_shown->rows;
    }

    std::shared_ptr<const Snapshot> m_whole;
    std::shared_ptr<const SnapshotPart> m_part;
    RecordedStatePtr m_shown;
};

} // namespace

std::unique_ptr<Source> openSnapshot(const db::Address& address)
{
    const auto snapshot = readSnapshot(address.database);
    QStringList names;
    for (const auto& part : *snapshot) {
        if (address.part.isEmpty() || part->name == address.part)
            return std::make_unique<SnapshotSource>(snapshot, part);
        names << part->name;
    }
    throw Error(
        ErrorKind::BadSnapshot,
        Tr::tr("%1 holds no source named \"%2\"; it has %3").arg(address.database, address.part, names.join(", ")));
}

} // namespace qs
