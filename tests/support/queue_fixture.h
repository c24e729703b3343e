#pragma once

#include "model/domain/core/settings.h"
#include "model/domain/core/states.h"
#include "tests/support/database.h"

namespace qs::test {

/// Writes a watched system's rows the way that system does. A source joins the contract suite by having one.
class QueueFixture {
public:
    static constexpr Duration jobTimeout = 10min;

    struct JobSpec {
        JobState state = JobState::Pending;
        QString task = "Export";
        /// How long ago it was made, claimed or finished; if scheduled, how long until it is due.
        Duration age = 1s;
        QString worker = "long-gone";
        QString queue;
        QByteArray payload = R"({"n":1})";
    };

    /// What the system does not store.
    struct Gaps {
        QList<JobState> states;
        /// When a job that has ended began.
        bool runs = false;
        /// Which worker has or had a job.
        bool owners = false;
        bool hosts = false;
        bool payloads = false;
        /// Tasks whose names are not those of classes.
        bool oddTasks = false;
        /// A job's id, once it is retried.
        bool idsAcrossRetries = false;
    };

    virtual ~QueueFixture() = default;

    /// Throws unless it is in a SQL database.
    virtual Database& database() = 0;
    virtual db::Address address() { return database().address(); }
    /// Everything that an operator would tell the console.
    virtual Settings settings() const = 0;
    virtual QStringList tables() const = 0;

    virtual Gaps gaps() const { return {}; }
    /// The functions below name workers as a test likes; this is the key that the source then shows.
    virtual QString keyOf(const QString& name) { return name; }

    virtual void addWorker(const QString& key, Duration silence, const QString& host = "web-1") = 0;
    virtual void beat(const QString& key) = 0;
    /// Returns its id.
    virtual QString addJob(const JobSpec& job) = 0;
    virtual void claim(const QString& jobId, const QString& workerKey) = 0;

    virtual QString dump()
    {
        QString all;
        for (const QString& table : tables())
            all += database().dump(table) + '\n';
        return all;
    }
};

} // namespace qs::test
