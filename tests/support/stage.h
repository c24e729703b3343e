#pragma once

#include "model/domain/settings.h"
#include "model/domain/states.h"
#include "tests/support/database.h"

namespace qs::test {

/// Writes a watched system's rows the way that system does. A source joins the contract suite by having one.
class Stage {
public:
    static constexpr Duration jobTimeout = 10min;

    struct JobSpec {
        JobState state = JobState::Pending;
        QString task = "Export";
        /// How long ago it was made, claimed or finished; if scheduled, how long until it is due.
        Duration age = 1s;
        QString worker = "long-gone";
        QString group;
        QByteArray payload = R"({"n":1})";
    };

    virtual ~Stage() = default;

    virtual Database& database() = 0;
    /// Everything that an operator would tell the console.
    virtual Settings settings() const = 0;
    virtual QStringList tables() const = 0;

    virtual void addWorker(const QString& key, Duration silence, const QString& host = "web-1") = 0;
    virtual void beat(const QString& key) = 0;
    /// Returns its id.
    virtual QString addJob(const JobSpec& job) = 0;
    virtual void claim(const QString& jobId, const QString& workerKey) = 0;

    QString dump()
    {
        QString all;
        for (const QString& table : tables())
            all += database().dump(table) + '\n';
        return all;
    }
};

} // namespace qs::test
