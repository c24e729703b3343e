#include "tests/support/runtime_fixture.h"

#include "model/runtime/services.h"
#include "model/runtime/store/store.h"

namespace qs::test {

using runtime::sql;

RuntimeFixture::RuntimeFixture(db::Engine engine) : m_database(engine)
{
    runtime::Store({.address = m_database.address()}).setUp();
}

void RuntimeFixture::addWorker(const QString& key, Duration silence, const QString& host)
{
    const Instant heard = Clock().now() - silence;
    m_database.run("INSERT INTO qs_workers (worker, host, pid, started, heartbeat, stop_requested) VALUES " +
                   runtime::tuple({sql(key), sql(host), sql(++m_lastPid), sql(Clock().now() - 48h), sql(heard), "0"}));
}

void RuntimeFixture::beat(const QString& key)
{
    m_database.run("UPDATE qs_workers SET heartbeat = " + sql(Clock().now()) + " WHERE worker = " + sql(key));
}

QString RuntimeFixture::addJob(const JobSpec& job)
{
    using enum JobState;
    const bool future = job.state == Scheduled || job.state == Retrying;
    const api::Job made{.work = api::Handler{job.task.toStdString(), job.payload.toStdString()},
                        .delay = future ? job.age : 0s,
                        .retries = 1};
    const qint64 id = runtime::Store({.address = m_database.address()}).write([&](runtime::Txn& txn) {
        return runtime::enqueue(txn, {made}).first();
    });
    if (job.state != Scheduled && job.state != Pending) {
        const Instant then = Clock().now() - job.age - (job.state == Stuck ? jobTimeout : 0s);
        const QString state =
            QMap<JobState, QString>{{Stuck, "running"}, {Retrying, "waiting"}}.value(job.state, idOf(job.state));
        const auto finished = job.state == Done || job.state == Failed ? std::optional(then) : std::nullopt;
        m_database.run("UPDATE qs_jobs SET state = " + sql(state) + ", attempts = " + sql(job.state == Failed ? 2 : 1) +
                       ", started = " + sql(then) + ", finished = " + sql(finished) + ", worker = " + sql(job.worker) +
                       " WHERE id = " + sql(id));
    }
    return QString::number(id);
}

void RuntimeFixture::claim(const QString& jobId, const QString& workerKey)
{
    m_database.run("UPDATE qs_jobs SET state = 'running', attempts = attempts + 1, finished = NULL, started = " +
                   sql(Clock().now()) + ", worker = " + sql(workerKey) + " WHERE id = " + sql(jobId.toLongLong()));
}

} // namespace qs::test
