#pragma once

#include "model/sources/redis/queue_system.h"
#include "model/sources/redis/sidekiq/work_keeper.h"

namespace qs::redis::sidekiq {

/// Redis drops a process's keys this long after its last heartbeat.
inline constexpr Duration processLifetime = 60s;

/// From the JSON that is all there is of it.
StoredJob jobFrom(const QByteArray& json);
FailedJob failedJobFrom(const QByteArray& json, std::optional<Instant> at);

/// Reads the processes and what they run, and keeps the jobs of those that fall silent.
class Processes {
public:
    Processes(Client& client, QByteArray prefix, const QString& lostJobsFolder);

    Running read(const ReadContext& context);
    /// Empty where no process tells.
    QString version();
    /// For a process that is to be evicted, which looks like leaving in good order. False if there is no copy.
    bool keepAsDead(const QByteArray& identity) const;
    /// Those with a copy that left lately while nothing watched, so that they may have finished their jobs.
    const QStringList& leftUnseen() const { return m_leftUnseen; }
    /// Why a copy could not be kept.
    const QString& problem() const { return m_problem; }
    /// The key that says of a silent process's job that it was enqueued again or cancelled, for every console to see.
    QByteArray settledKey(const QByteArray& identity, const QByteArray& job) const;

private:
    struct Process {
        QByteArray identity;
        /// It is in the set of processes.
        bool listed = false;
        /// Its hash has not expired.
        bool stored = false;
        LastBeat last;
        QByteArray busy;
        bool quiet = false;
        /// Of its hash. Zero if that does not expire.
        Duration timeLeft{};

        Duration silence(const ReadContext& context) const;
    };

    QList<Process> readProcesses(const QByteArrayList& kept);
    /// Keeps or drops its copy. Where its keys have expired, gives it what is known of its last heartbeat.
    void keepUp(Process& process, const QMap<QByteArray, LastBeat>& kept, const ReadContext& context);
    Worker workerOf(const Process& process, const ReadContext& context) const;

    Client& m_client;
    QByteArray m_prefix;
    WorkKeeper m_keeper;
    /// From the reading before, in case a process's keys expire between two.
    QHash<QByteArray, LastBeat> m_earlier;
    Instant m_earlierAt;
    QString m_problem;
    QStringList m_leftUnseen;
};

} // namespace qs::redis::sidekiq
