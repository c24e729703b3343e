#include "tests/bench/floors.h"

#include "tests/bench/measure.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <sqlite3.h>

namespace qs::bench {

namespace {

constexpr int floorBatch = 500;
constexpr auto ready = "SELECT id FROM plain WHERE state = 0 AND due <= 1 ORDER BY priority, due, id LIMIT 500";
constexpr auto take = "UPDATE plain SET state = 1, attempts = attempts + 1, worker = 1, started = 1 WHERE id";

double onPostgres(test::Database& database, int jobs, const QString& finish, int clients)
{
    const QTemporaryDir folder;
    const QString script = folder.filePath("turn.sql");
    test::writeFile(script, QString("WITH taken AS (%1 = ANY (ARRAY(%2 FOR UPDATE SKIP LOCKED)) RETURNING id, payload)"
                                    " SELECT array_agg(id) AS ids, array_agg(payload) AS payloads FROM taken \\gset\n"
                                    "%3 WHERE id = ANY (:ids ::bigint[]);\n")
                                .arg(take, ready, finish)
                                .toUtf8());
    const QString said = test::mustRun("pgbench", {"-n", "-M", "prepared", "-f", script, "-c", QString::number(clients),
                                                   "-t", QString::number(jobs / floorBatch / clients), database.url()});
    return floorBatch * QRegularExpression(R"(tps = ([\d.]+))").match(said).captured(1).toDouble();
}

double onSqlite(const QString& path, int jobs, const QString& finish)
{
    sqlite3* handle = nullptr;
    sqlite3_open(path.toUtf8().constData(), &handle);
    const std::unique_ptr<sqlite3, decltype(&sqlite3_close)> owner(handle, sqlite3_close);
    const auto gatherId = [](void* ids, int, char** cells, char**) {
        static_cast<QByteArray*>(ids)->append(',').append(*cells);
        return 0;
    };
    QByteArray ids;
    const auto run = [&](const QByteArray& statement) {
        ids.clear();
        if (sqlite3_exec(handle, statement.constData(), gatherId, &ids, nullptr) != SQLITE_OK)
            throw std::runtime_error(sqlite3_errmsg(handle));
    };
    run("PRAGMA synchronous = FULL");
    return 1000.0 * jobs / millisecondsOf([&] {
               for (int turn = 0; turn < jobs / floorBatch; ++turn) {
                   run(QByteArray(take) + " IN (" + ready + ") RETURNING id, payload");
                   run(finish.toUtf8() + " WHERE id IN (SELECT value FROM json_each('[" + ids.mid(1) + "]'))");
               }
           });
}

} // namespace

double drainFloor(test::Database& database, int jobs, bool keep, int clients)
{
    const bool postgres = database.engine() == db::Engine::Postgres;
    database.runScript(
        ((postgres ? "" : "PRAGMA journal_mode = WAL;") +
         QString(
             "CREATE TABLE plain (id %1 PRIMARY KEY, state smallint NOT NULL DEFAULT 0, priority smallint NOT NULL DEFAULT 0,"
             " due bigint NOT NULL DEFAULT 0, attempts int NOT NULL DEFAULT 0, worker int, started bigint, finished bigint, payload text NOT NULL);"
             "CREATE INDEX plain_ready ON plain (priority, due, id) WHERE state = 0;"
             "INSERT INTO plain (id, payload) SELECT n, '0' FROM (SELECT %2 FROM generate_series(1, %3)%4) numbers; %5")
             .arg(postgres ? "bigint" : "integer", postgres ? "n" : "value AS n", QString::number(jobs),
                  postgres ? " n" : "", postgres ? "VACUUM ANALYZE;" : ""))
            .toUtf8());
    const QString finish = keep ? "UPDATE plain SET state = 2, finished = 2" : "DELETE FROM plain";
    const double rate =
        postgres ? onPostgres(database, jobs, finish, clients) : onSqlite(database.address().database, jobs, finish);
    if (database.runScript("SELECT COUNT(*) FROM plain WHERE state < 2; DROP TABLE plain;") != "0")
        throw std::runtime_error("The floor left jobs behind");
    return rate;
}

} // namespace qs::bench
