#pragma once

#include "model/domain/core/settings.h"
#include "model/runtime/store/txn.h"

namespace qs::runtime {

struct StoreAccess {
    db::Address address;
    /// These outrank the store's own settings.
    Settings overrides;
    /// Replaces the database's clock; for tests.
    std::shared_ptr<const Clock> clock;
};

/// The settings that the runtime obeys, with their defaults.
struct RuntimeSettings {
    explicit RuntimeSettings(const Settings& settings = {});

    Duration staleThreshold;
    Duration requeueTimeout;
    Duration minTtl;
    Duration retention;
    int retries;
    int poolSize;
    std::optional<int> maxWorkers;
    bool orphanCleanup;
    bool selfHealing;

    Duration heartbeatInterval() const;
};

Settings readStoredSettings(Txn& txn);
/// An empty value unsets.
void storeSetting(Txn& txn, const QString& key, const QString& value);

/// One thread's connection to a store. It connects when first used, and again after losing the connection.
class Store {
public:
    static constexpr db::Deadlines patient{.statement = 60s, .lock = 30s};

    explicit Store(StoreAccess access, const db::Deadlines& deadlines = patient)
        : m_access(std::move(access)), m_deadlines(deadlines)
    {
    }

    /// Creates the store where there is none.
    void setUp();
    /// Throws unless the store exists, in a format that we know.
    void requireExisting();

    db::Connection& connection();
    bool isPostgres() const { return m_access.address.engine == db::Engine::Postgres; }
    const Clock* givenClock() const { return m_access.clock.get(); }
    /// One statement as a whole transaction.
    db::Rows runAlone(const db::Sql& statement);
    RuntimeSettings runtimeSettings(Txn& txn) const
    {
        return RuntimeSettings(m_access.overrides.over(readStoredSettings(txn)));
    }

    /// Commits if `work` returns.
    template <typename Work>
    auto write(Work&& work)
    {
        return transact(db::Access::ReadWrite, std::forward<Work>(work));
    }

    template <typename Work>
    auto read(Work&& work)
    {
        return transact(db::Access::ReadOnly, std::forward<Work>(work));
    }

private:
    template <typename Work>
    auto transact(db::Access access, Work&& work)
    {
        using Returned = std::invoke_result_t<Work, Txn&>;
        if constexpr (std::is_void_v<Returned>) {
            run(access, work);
        } else {
            std::optional<Returned> result;
            run(access, [&](Txn& txn) { result.emplace(work(txn)); });
            return std::move(*result);
        }
    }

    void run(db::Access access, const std::function<void(Txn&)>& work);

    StoreAccess m_access;
    db::Deadlines m_deadlines;
    std::unique_ptr<db::Connection> m_connection;
};

} // namespace qs::runtime
