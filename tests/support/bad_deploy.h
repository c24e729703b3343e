#pragma once

#include "model/domain/core/clock.h"
#include "tests/support/cakephp_fixture.h"

namespace qs::test {

/// A SQLite queue that ran a job every four seconds for three hours. Two hours ago 120 jobs in a row gave up, with
/// three errors: 60 with a TypeError, 40 with a GatewayError, and 20 with ENOENT.
class BadDeploy : public CakephpFixture {
public:
    BadDeploy() : CakephpFixture(db::Engine::Sqlite, {.zone = "UTC"})
    {
        addWorker("living", 0s);
        database().run(
            "INSERT INTO queued_jobs (job_task, job_group, created, fetched, completed, attempts, workerkey)"
            " WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2700),"
            " timed AS (SELECT i, datetime(" +
            db::Sql::bind(wallTime(3h)) +
            ", (4 * i) || ' seconds') AS at FROM n)"
            " SELECT CASE WHEN i % 3 = 0 THEN 'ChargeCard' ELSE 'CreateInvoice' END, 'billing', at, at, at, 1, 'living'"
            " FROM timed");
        database().run("UPDATE queued_jobs SET completed = NULL, attempts = 2, failure_message = CASE"
                       " WHEN id % 3 = 0 THEN 'GatewayError: the bank refused error-marker'"
                       " WHEN id % 6 = 1 THEN 'Error: ENOENT: no such file, error-marker'"
                       " ELSE 'TypeError: cannot read error-marker of undefined' END WHERE id BETWEEN 901 AND 1020");
    }

    /// Runs the jobs that were retried, as a worker would.
    void finishRetries()
    {
        const db::Sql now = db::Sql::bind(wallTime(0s));
        database().run("UPDATE queued_jobs SET fetched = " + now + ", completed = " + now +
                       ", attempts = attempts + 1, failure_message = NULL WHERE completed IS NULL AND fetched IS NULL");
    }
};

} // namespace qs::test
